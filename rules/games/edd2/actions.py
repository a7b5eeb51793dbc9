"""What is particular to edd2 among the things that a player does."""

from typing import NamedTuple

from rules.engine.actions.context import Context
from rules.engine.errors import Refusal
from rules.engine.result import Result
from rules.games.edd2.tables import EQUIPMENT, PACKED

USUAL_DIFFICULTY = 4


class Pack(NamedTuple):
    item: str
    is_packed: bool

    def perform(self, context: Context) -> Result:
        if self.item not in context.character[EQUIPMENT]:
            raise Refusal("You can only pack equipment that you have.")
        character = context.character.put(PACKED, self.item, int(self.is_packed))
        if self.is_packed:
            return Result(character, "Packed: safe from attacks, but it takes an action to get out.")
        return Result(character, "At hand again.")
