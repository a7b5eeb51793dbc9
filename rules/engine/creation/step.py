"""What every step of creation is."""

from collections.abc import Sequence
from random import Random

from rules.engine.character import Character
from rules.engine.character.keys import StoredKey
from rules.engine.sheet.builder import SheetBuilder


class CreationStep:
    id = ""
    title = ""
    keys: Sequence[StoredKey] = ()
    """The choices that the step makes."""
    suggests = True
    outlasts_ideas = False
    """Whether the choices stay when the character starts afresh from an idea."""

    def applies(self, character: Character) -> bool:
        return True

    def check(self, character: Character, sheet: SheetBuilder) -> None:
        """Adds the problems that this step mends."""

    def fill(self, character: Character, rng: Random) -> Character:
        """Makes the choices that are still open, and no others."""
        return character

    def cleared(self, character: Character) -> Character:
        """The character without what a fresh suggestion replaces."""
        return character.without(*self.keys)
