"""How a game's characters grow."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from rules.engine.character import Character
from rules.engine.character.events import AnyEvent
from rules.engine.character.settings import Setting
from rules.engine.sheet import Sheet
from rules.engine.sheet.builder import SheetBuilder

ADVANCE_STEP = "advance"


class Purchase(NamedTuple):
    """Something to buy next. Its event says what it costs, and whether it may be."""

    label: str
    now: str
    event: AnyEvent
    value_id: str = ""
    """The id of the value that the purchase raises."""
    group: str = ""
    about: str = ""


class Advancement:
    level_id = "level"
    award_name = "Experience"

    def __init__(self, starting_level: Setting | None = None) -> None:
        """The `starting_level` is None in a game where the level is a choice at creation."""
        self.starting_level = starting_level

    def award(self, amount: int) -> AnyEvent | None:
        """The event that awards points, or None in a game that has none to award."""
        return None

    def purchases(self, character: Character, sheet: Sheet) -> Iterator[Purchase]:
        return iter(())

    def recommended(self, character: Character, rng: Random) -> Sequence[AnyEvent]:
        """The purchases that a suggestion would make next. All can be afforded."""
        return ()

    def with_starting_level(self, character: Character, level: int) -> Character:
        """The new character with its level chosen, in a game where that is a choice at creation."""
        return character

    def raised_to(self, character: Character, sheet: Sheet, level: int, rng: Random) -> Character:
        """The character with the awards and purchases of that level."""
        return character

    def check(self, character: Character, sheet: SheetBuilder) -> None:
        start = self.starting_level
        if start and start.is_set(character) and sheet.values[self.level_id].number < start.of(character):
            wanted = f"{self.level_id} {start.of(character)}"
            message = f"The campaign starts at {wanted}. Advance that far, or take the suggestion."
            sheet.problem("level-below-campaign", "unfinished", ADVANCE_STEP, message)
