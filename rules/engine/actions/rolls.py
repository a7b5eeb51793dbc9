"""A plain roll, for games in which rolling costs nothing."""

from typing import NamedTuple

from rules.engine.actions.context import Context
from rules.engine.dice import Dice
from rules.engine.errors import Refusal
from rules.engine.result import Result
from rules.engine.sheet import Rollable, Sheet

MOST_DICE = 10


def rollable(sheet: Sheet, rollable_id: str) -> Rollable:
    if rollable_id not in sheet.rollables:
        raise Refusal("There is nothing to roll for that.")
    return sheet.rollables[rollable_id]


def _verdict(dice: Dice, total: int, difficulty: int | None) -> str:
    if dice.at_most is not None:
        return f" against {dice.at_most} or less: {'success' if total <= dice.at_most else 'failure'}"
    if difficulty is None:
        return ""
    return f" against {difficulty}: {'success' if total >= difficulty else 'failure'}"


class Roll(NamedTuple):
    rollable_id: str
    difficulty: int | None = None
    times: int = 1
    """For a roll in which the GM says how many of the dice are thrown."""

    def perform(self, context: Context) -> Result:
        found = rollable(context.sheet, self.rollable_id)
        if not 1 <= self.times <= MOST_DICE:
            raise Refusal(f"From 1 to {MOST_DICE} dice can be thrown.")
        dice = found.dice._replace(sides=found.dice.sides * self.times)
        total, faces = dice.roll(context.rng)
        return Result(context.character, f"{found.label}: {total}{_verdict(dice, total, self.difficulty)} ({faces}).")
