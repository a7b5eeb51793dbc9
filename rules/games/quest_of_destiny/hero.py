"""A hero at one moment of a career."""

from typing import NamedTuple

from rules.engine.career import Career
from rules.engine.character import Character


class Reserves(NamedTuple):
    """The sizes of stamina and resolve, or None where the race's or the class's figures are not known."""

    stamina: int | None
    resolve: int | None


class Hero(Career):
    def __init__(self, character: Character) -> None:
        super().__init__(character)
        self.experience = 0
        self.stamina_spent = self.resolve_spent = 0
        self.reserves: Reserves | None = None
        """The reserves, kept from one event to the next until something changes them."""

    def figures_changed(self) -> None:
        self.reserves = None
