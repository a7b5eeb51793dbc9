"""What a suggestion buys: only what the sheet has something to show for."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from rules.engine.character import Character
from rules.games.edd2.armor import armor_to_gain, in_use
from rules.games.edd2.career import ban_on, most_of
from rules.games.edd2.tables import IMPROVEMENTS, spell_level


class Calling(NamedTuple):
    first: str
    """The improvement that makes this kind of hero."""
    weights: Mapping[str, float]
    """How much the calling favours each improvement after the first."""


CALLINGS = (
    Calling("strong", {"attack": 3, "armor": 2, "health": 3, "resistance": 1, "skill": 0.2}),
    Calling("agile", {"perceptive": 4, "skill": 5, "armor": 1, "attack": 1, "health": 1}),
    Calling("magic", {"magic": 9, "mental": 3, "health": 1, "resistance": 1, "skill": 1}),
    Calling("faith", {"mental": 1, "health": 2, "armor": 1, "attack": 1, "resistance": 1, "skill": 0.2}),
)
# Only the first faith level is known to grant anything, and no spell above level 7 is known.
_MOST_SUGGESTED = {"armor": 2, "attack": 3, "resistance": 3, "magic": 20, "faith": 1}


def worth_buying(character: Character, held: Mapping[str, int], name: str, level: int) -> int:
    """How many more of an improvement it takes to have an effect, or 0 if no more should be bought."""
    count = held.get(name, 0)
    more = 1
    if name == "magic":
        while spell_level(count + more) == spell_level(count):
            more += 1
    if ban_on(character, name) or count + more > min(most_of(character, name, level), _MOST_SUGGESTED.get(name, level)):
        return 0
    if name in ("armor", "agile") and armor_to_gain(character, {**held, name: count + 1}, in_use(character)) < 0:
        return 0
    return more


def bought_with(
    character: Character, held: Mapping[str, int], calling: Calling, points: int, level: int, rng: Random
) -> dict[str, int]:
    """The improvements that are held, and as many more as the points pay for."""
    bought, weights = dict(held), dict(calling.weights)
    wanted: Sequence[str] = [calling.first]
    while wanted:
        name = wanted[0]
        more = worth_buying(character, bought, name, level)
        price = more * IMPROVEMENTS.get(character, name).cost
        if more and price <= points:
            bought[name] = bought.get(name, 0) + more
            points -= price
        else:
            weights.pop(name, None)
        wanted = rng.choices(list(weights), list(weights.values())) if weights else ()
    return bought
