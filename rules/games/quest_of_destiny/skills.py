"""Languages and skills."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from rules.engine.character import Character
from rules.engine.character.keys import Key
from rules.engine.creation.spend import Pool, Spend
from rules.engine.schema.containers import Counts
from rules.engine.sheet import Severity
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.words import match
from rules.games.quest_of_destiny import tables
from rules.games.quest_of_destiny.attributes import ATTRIBUTES
from rules.games.quest_of_destiny.tables import CharacterClass, Race, banded, class_of, race_of

KNOWN_SKILLS = ("Awareness", "Balance", "Coercion", "Deception", "Intuition", "Investigate", "Orienteering", "Stealth")
"""The skills that the races' pages name. Which of them are a race's or a class's own is not known."""


class _Named(Pool):
    """A pool whose names the player types, since the game's lists of skills and languages were not found."""

    takes_own = True
    unspent: Severity | None = "advice"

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
    unspent = None

    def __init__(
        self, key: Key[Counts], title: str, points: int, origin: Callable[[Character], Race | CharacterClass]
    ) -> None:
        self.id, self.key, self.title = f"{key.path[-1]}-skills", key, title
        self._points, self._origin = points, origin

    def budget(self, character: Character) -> int | None:
        return self._points if self._origin(character).hit_point_scores else None

    def cost(self, character: Character, item: str, count: int) -> int:
        return sum(banded("rank_cost", rank) for rank in range(1, count + 1))

    def offered(self, character: Character) -> Mapping[str, str]:
        """The known skills, less any that the player has spelled another way, so that each is listed once."""
        held = character[self.key]
        return {name: name for name in KNOWN_SKILLS if name in held or not match(name, held)}

    def check(self, character: Character, sheet: SheetBuilder, step: str) -> None:
        super().check(character, sheet, step)
        budget, rule = self.budget(character), f"{self.id}-unspent"
        if budget is None and not character[self.key]:
            sheet.await_book(rule, step, f"{self.title}: type them in from your book.", self.id)
        elif budget and (left := budget - self.spent(character)) > 0:
            sheet.await_book(rule, step, f"{self.title}: {self.amount(left)} still open.", self.id)

    def fill(self, character: Character, rng: Random) -> Character:
        return self.fill_with(character, (), rng)

    def fill_with(self, character: Character, wanted: Sequence[str], rng: Random) -> Character:
        """Takes a few skills as high as they go: those wanted, then the race's best. None goes on both lists."""
        budget = self.budget(character)
        taken = [*character[tables.RACE_SKILLS], *character[tables.CLASS_SKILLS]]
        if budget is None or character[self.key]:
            return character
        names = [name for name in rng.sample(KNOWN_SKILLS, len(KNOWN_SKILLS)) if not match(name, taken)]
        names.sort(key=lambda name: (name not in wanted, name not in race_of(character).features))
        ranks = {}
        for name in names:
            if rank := max(rank for rank in range(self.most + 1) if self.cost(character, name, rank) <= budget):
                ranks[name] = rank
                budget -= self.cost(character, name, rank)
        return character.set(self.key, ranks)


class _Training(Spend):
    def cleared(self, character: Character) -> Character:
        """Clears the lists that a suggestion could bring back: those with a budget, and no typed name."""
        pools = (pool for pool in self.pools if isinstance(pool, _Skills) and pool.budget(character) is not None)
        return character.without(*(pool.key for pool in pools if character[pool.key].keys() <= set(KNOWN_SKILLS)))


RACE_SKILL_POOL = _Skills(tables.RACE_SKILLS, "Race skills", 16, race_of)
TRAINING = _Training(
    "skills",
    "Skills",
    _Languages(),
    RACE_SKILL_POOL,
    _Skills(tables.CLASS_SKILLS, "Class skills", 32, class_of),
)
