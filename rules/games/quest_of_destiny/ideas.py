"""The ideas that a hero can start from."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from rules.engine.character import Character
from rules.engine.creation.ideas import by_fit, with_best_scores
from rules.games.quest_of_destiny.attributes import ATTRIBUTES
from rules.games.quest_of_destiny.skills import RACE_SKILL_POOL
from rules.games.quest_of_destiny.tables import BONUS, CLASS, CLASSES, RACE, RACES, Race


class _Recipe(NamedTuple):
    about: str
    class_id: str
    attributes: Sequence[str]
    skills: Sequence[str] = ()

    def _races(self, character: Character) -> list[Race]:
        """The races whose figures are known, since only they have points for skills."""
        races = (RACES.get(character, name) for name in RACES.permitted(character))
        return [race for race in races if race.hit_point_scores]

    def is_open(self, character: Character) -> bool:
        return CLASSES.permits(character, self.class_id) and bool(self._races(character))

    def _fit(self, race: Race) -> int:
        """A penalty to any attribute of the idea outweighs a bonus to another."""
        modifiers = [race.modifiers.get(name, 0) - (name in race.penalty_among) for name in self.attributes]
        return min(modifiers) if min(modifiers) < 0 else sum(modifiers)

    def begin(self, character: Character, rng: Random) -> Character:
        best = self.attributes[0]
        fits = {race.id: self._fit(race) for race in self._races(character)}
        race = RACES.get(character, by_fit(fits, rng))
        character = character.set(CLASS, self.class_id).set(RACE, race.id)
        if best in race.bonus_among:
            character = character.put(BONUS, best, 1)
        character = with_best_scores(ATTRIBUTES, character, self.attributes, rng)
        return RACE_SKILL_POOL.fill_with(character, self.skills, rng)


RECIPES = {
    "sneaky": _Recipe("A Rogue, whose figures are in your book", "rogue", ("dexterity",), ("Stealth", "Balance")),
    "tough": _Recipe("A Barbarian, with hit points to spare", "barbarian", ("constitution", "strength")),
    "caster": _Recipe("A Cleric, whose spells are in your book", "cleric", ("wisdom",)),
    "talker": _Recipe(
        "A Cleric who sways people", "cleric", ("charisma", "wisdom"), ("Coercion", "Deception", "Intuition")
    ),
}
