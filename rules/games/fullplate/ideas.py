"""The ideas that an adventurer can start from. Without classes, skills or spells, only those that scores can serve."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from rules.engine.character import Character
from rules.engine.creation.ideas import by_fit, with_best_scores
from rules.games.fullplate.attributes import ATTRIBUTES
from rules.games.fullplate.style import STYLE_STEP
from rules.games.fullplate.tables import CHOSEN_OPTIONS, RACE, RACES


class _Recipe(NamedTuple):
    about: str
    attributes: Sequence[str]

    def is_open(self, character: Character) -> bool:
        return True

    def begin(self, character: Character, rng: Random) -> Character:
        character = STYLE_STEP.fill(character, rng).put(CHOSEN_OPTIONS, "natural", 0)  # Natural rolls can't be placed.
        races = [RACES.get(character, name) for name in RACES.permitted(character)]
        fits = {race.id: race.modifiers.get(self.attributes[0], 0) for race in races}
        return with_best_scores(ATTRIBUTES, character.set(RACE, by_fit(fits, rng)), self.attributes, rng)


RECIPES = {
    "tough": _Recipe("Hardy and strong; the class is your book's", ("constitution", "strength")),
    "talker": _Recipe("Wins followers; the class is your book's", ("charisma", "intelligence")),
}
