"""Languages and skills."""

from collections.abc import Callable, Sequence
from random import Random

from rules.engine.character import Character
from rules.engine.containers import Counts
from rules.engine.creation.spend import Pool, Spend
from rules.engine.keys import Key
from rules.games.quest_of_destiny import tables
from rules.games.quest_of_destiny.attributes import ATTRIBUTES
from rules.games.quest_of_destiny.tables import CharacterClass, Race, banded, class_of, race_of


class _Named(Pool):
    """The game's lists of skills and languages were not found, so the player types the names."""

    takes_own = True
    unspent = "advice"

    def fill(self, character: Character, rng: Random) -> Character:
        return character


class _Languages(_Named):
    id = "languages"
    title = "Extra languages"
    unit = "language"
    key = tables.LANGUAGES

    def held_already(self, character: Character) -> Sequence[str]:
        return ("Common", race_of(character).language)

    def budget(self, character: Character) -> int:
        modifier = ATTRIBUTES.modifier(character, "intelligence")
        return banded("languages", ATTRIBUTES.scores(character)["intelligence"] + modifier)


class _Skills(_Named):
    unit = "point"
    most = 3

    def __init__(
        self, key: Key[Counts], title: str, points: int, origin: Callable[[Character], Race | CharacterClass]
    ) -> None:
        self.id, self.key, self.title = f"{key.path[-1]}-skills", key, title
        self._points, self._origin = points, origin

    def budget(self, character: Character) -> int | None:
        return self._points if self._origin(character).hit_point_scores else None

    def cost(self, character: Character, item: str, count: int) -> int:
        return sum(banded("rank_cost", rank) for rank in range(1, count + 1))


class _Training(Spend):
    suggests = False


TRAINING = _Training(
    "skills",
    "Skills",
    _Languages(),
    _Skills(tables.RACE_SKILLS, "Race skills", 16, race_of),
    _Skills(tables.CLASS_SKILLS, "Class skills", 32, class_of),
)
