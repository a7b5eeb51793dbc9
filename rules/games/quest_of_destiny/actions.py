"""What is particular to Quest of Destiny among the things that a player does."""

from typing import NamedTuple

from rules.engine.actions.context import Context
from rules.engine.career import Hit
from rules.engine.result import Result


class TakeHit(NamedTuple):
    damage: int
    is_physical: bool = True
    """Whether the hit slashes, chops, bludgeons or pierces, so that damage reduction counts."""
    note: str = ""

    def perform(self, context: Context) -> Result:
        reduction = context.sheet.values.get("damage_reduction")
        stopped = max(0, min(reduction.whole, self.damage)) if reduction and self.is_physical else 0
        message = f"Hit for {self.damage}, {stopped} stopped: {self.damage - stopped} damage."
        if stopped == self.damage:
            return Result(context.character, message)
        return context.record(Hit(self.damage - stopped), message, self.note)
