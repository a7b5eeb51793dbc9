"""The ideas that a hero can start from. No skill or improvement makes a talker."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from rules.engine.character import Character
from rules.games.edd2.callings import Calling, bought_with, worth_buying
from rules.games.edd2.career import points_at_creation
from rules.games.edd2.follow_ups import FOLLOW_UPS
from rules.games.edd2.skills import SKILL_POOL
from rules.games.edd2.tables import BOUGHT, IMPROVEMENTS, LEVEL, RACE, RACES, SKILL_LEVELS, starting_level


class _Recipe(NamedTuple):
    about: str
    calling: Calling
    skills: Sequence[str] = ()
    """The skills that are taken as high as they go."""

    def _races(self, character: Character) -> list[str]:
        """The races with which the calling's first improvement can be had, and is of use."""
        first, level = self.calling.first, starting_level(character)
        fresh = character.with_choices({LEVEL: level})
        cost = IMPROVEMENTS.get(character, first).cost
        races = []
        for name in RACES.permitted(character):
            count = worth_buying(fresh.set(RACE, name), {}, first, level)
            is_too_slow = first == "magic" and RACES.get(character, name).slow_spells
            if count and count * cost <= points_at_creation(fresh) and not is_too_slow:
                races.append(name)
        return races

    def is_open(self, character: Character) -> bool:
        return bool(self._races(character))

    def begin(self, character: Character, rng: Random) -> Character:
        character = character.set(RACE, rng.choice(self._races(character)))
        points, level = points_at_creation(character), starting_level(character)
        character = character.set(BOUGHT, bought_with(character, {}, self.calling, points, level, rng))
        for skill in self.skills:
            left = SKILL_POOL.budget(character) - int(SKILL_POOL.spent(character))
            character = character.put(SKILL_LEVELS, skill, min(SKILL_POOL.cap(character, skill), left))
        return FOLLOW_UPS.fill(character, rng)


RECIPES = {
    "sneaky": _Recipe(
        "Hides, climbs, and picks locks and pockets",
        Calling("agile", {"perceptive": 4, "skill": 3, "armor": 1, "attack": 1, "health": 1}),
        ("stealth", "sleight-of-hand", "acrobatics"),
    ),
    "tough": _Recipe(
        "Stands in front, and takes the blows",
        Calling("health", {"health": 6, "strong": 6, "armor": 2, "attack": 1, "resistance": 1}),
    ),
    "caster": _Recipe(
        "A mage; most spells are in your book",
        Calling("magic", {"magic": 12, "mental": 3, "health": 1, "skill": 1}),
        ("mystics",),
    ),
}
