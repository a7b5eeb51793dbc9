"""The ideas that an adept can start from."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from rules.engine.character import Character
from rules.engine.creation.ideas import by_fit, with_best_scores
from rules.games.earthdawn.adept.choices import DISCIPLINE, RACE, TALENT_RANKS, is_established
from rules.games.earthdawn.attributes import ATTRIBUTES
from rules.games.earthdawn.creation.origin import is_barred
from rules.games.earthdawn.creation.talents import TALENT_POOL
from rules.games.earthdawn.tables import DISCIPLINES, RACES, Discipline, Race

_LEAST_RANK = 2


class _Recipe(NamedTuple):
    about: str
    attributes: Sequence[str]
    talents: Sequence[str]
    """Any discipline that starts with one of these serves the idea."""

    def _talents_of(self, discipline: Discipline) -> list[str]:
        return [name for name in self.talents if discipline.talents.get(name) == 1]

    def _races_for(self, character: Character, discipline: Discipline) -> list[Race]:
        names = RACES.permitted(character)
        return [RACES.get(character, name) for name in names if not is_barred(character, name, discipline)]

    def _disciplines(self, character: Character) -> list[Discipline]:
        rows = (DISCIPLINES.get(character, name) for name in DISCIPLINES.permitted(character))
        return [each for each in rows if self._talents_of(each) and self._races_for(character, each)]

    def is_open(self, character: Character) -> bool:
        return not is_established(character) and TALENT_RANKS.of(character) > 0 and bool(self._disciplines(character))

    def begin(self, character: Character, rng: Random) -> Character:
        discipline = rng.choice(self._disciplines(character))
        fits = {race.id: race.modifiers.get(self.attributes[0], 0) for race in self._races_for(character, discipline)}
        character = character.set(DISCIPLINE, discipline.id).set(RACE, by_fit(fits, rng))
        character = with_best_scores(ATTRIBUTES, character, self.attributes, rng)
        talent = self._talents_of(discipline)[0]
        rank = min(_LEAST_RANK, TALENT_POOL.cap(character, talent), TALENT_POOL.budget(character))
        return TALENT_POOL.held(character, talent, rank)


RECIPES = {
    "sneaky": _Recipe("Moves unheard, and picks locks and pockets", ("dexterity", "perception"), ("silent-walk",)),
    "tough": _Recipe("Stands in front, and takes the blows", ("toughness", "dexterity"), ("wood-skin", "fireblood")),
    "caster": _Recipe("Weaves and casts spells", ("perception", "willpower"), ("spellcasting",)),
    "talker": _Recipe("Wins people over, or gets under their skin", ("charisma",), ("first-impression", "taunt")),
}
