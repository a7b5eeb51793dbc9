"""Ideas to start a character from, such as a sneaky one. A game's `ideas` module has a recipe for each of its own."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from random import Random
from typing import NamedTuple, Protocol

from rules.engine.character import Character
from rules.engine.creation.score_rolls import Rolled
from rules.engine.creation.scores import SetScores

_LABELS = {"sneaky": "Sneaky", "tough": "Tough", "caster": "A caster", "talker": "A talker"}


class Idea(NamedTuple):
    id: str
    label: str
    about: str


class Recipe(Protocol):
    @property
    def about(self) -> str: ...

    def is_open(self, character: Character) -> bool:
        """Whether the campaign and the level leave a way to the idea."""

    def begin(self, character: Character, rng: Random) -> Character:
        """Makes the choices that the idea turns on. The others are left to the steps' suggestions."""


@cache
def recipes_of(game_id: str) -> Mapping[str, Recipe]:
    module = f"rules.games.{game_id.replace('-', '_')}.ideas"
    recipes: Mapping[str, Recipe] = import_module(module).RECIPES if find_spec(module) else {}
    return recipes


def ideas_for(character: Character) -> Sequence[Idea]:
    recipes = recipes_of(character.game).items()
    return [Idea(name, _LABELS[name], recipe.about) for name, recipe in recipes if recipe.is_open(character)]


def by_fit(fits: Mapping[str, int], rng: Random) -> str:
    """Picks an id by chance, the better fits more often. One below 0 is picked only if none is better."""
    least = min(0, max(fits.values()))
    names = [name for name, fit in fits.items() if fit >= least]
    return rng.choices(names, [1 + fits[name] - least for name in names])[0]


def with_best_scores(step: SetScores, character: Character, names: Sequence[str], rng: Random) -> Character:
    """Suggests the scores, and swaps the best to those attributes, in order, as far as the race's limits allow."""
    character = step.fill(character, rng)
    method = step.method(character)
    scores = dict(method.placement_to_change(character) if isinstance(method, Rolled) else method.scores(character))

    def takes(name: str, score: int) -> bool:
        return not method.out_of_range(character, step.attributes[name], score)

    others = list(scores)
    for name in names:
        partners = [each for each in others if takes(name, scores[each]) and takes(each, scores[name])]
        best = max((name, *partners), key=scores.__getitem__)
        scores[name], scores[best] = scores[best], scores[name]
        others.remove(name)
    return method.place(character, scores, rng) if isinstance(method, Rolled) else step.with_scores(character, scores)
