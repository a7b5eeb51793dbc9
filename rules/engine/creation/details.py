"""Who the character is."""

from collections.abc import Callable
from random import Random

from rules.engine.character import Character
from rules.engine.character.keys import LOOKS, NAME, NOTES, PLAYER
from rules.engine.creation.step import CreationStep
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.tables.names import invent_name


class Details(CreationStep):
    id = "details"
    title = "Details"
    keys = (NAME, PLAYER, LOOKS, NOTES)
    outlasts_ideas = True

    def __init__(self, name_style: Callable[[Character], str]) -> None:
        self._name_style = name_style

    def check(self, character: Character, sheet: SheetBuilder) -> None:
        if not character.name:
            sheet.problem("name-missing", "unfinished", self.id, "Give the character a name.")

    def cleared(self, character: Character) -> Character:
        return character.without(NAME)

    def fill(self, character: Character, rng: Random) -> Character:
        return character.renamed(character.name or invent_name(self._name_style(character), rng))
