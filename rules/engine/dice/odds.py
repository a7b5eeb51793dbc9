"""The odds of a roll.

icepool, which the tests check these against, keeps whole numbers of any size, and takes seconds over `10d999`.
Here a die is added in one pass, since all its faces are equally likely.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate
from math import prod
from operator import add, sub

from rules.engine.dice import Dice

MOST_SIDES = 10_000
"""The limit on the sides of all a roll's dice together. Past it, the odds would take too long."""


def has_odds(dice: Dice) -> bool:
    return 0 < sum(dice.sides) <= MOST_SIDES


def _with_die(chances: list[float], sides: int, explodes: bool) -> list[float]:
    """The chance of each total from 0 on, once one more die is added."""
    last_faces = sides - 1 if explodes else sides
    below = [0.0, *accumulate(chances[:-1])]
    added = [each / sides for each in map(sub, below, [0.0] * last_faces + below)]
    if explodes:
        for start in range(sides, len(added), sides):
            again = (each / sides for each in added[start - sides : start])
            added[start : start + sides] = map(add, added[start : start + sides], again)
    return added


@lru_cache(maxsize=64)
def _chances_below(sides: tuple[int, ...], explodes: bool, highest: int) -> list[float]:
    """For each total up to the highest, the chance that the dice add up to less."""
    chances = [1.0]
    for each in sides:
        reach = highest if explodes else min(len(chances) + each, highest)
        chances = _with_die(chances + [0.0] * (reach - len(chances)), each, explodes)
    below = [0.0, *accumulate(chances)]
    return below + [1.0] * (highest + 1 - len(below))


def _chance(dice: Dice, needed: int, highest: int) -> float:
    if needed <= (len(dice.sides) if dice.counts == "sum" else 1):
        return 1
    if dice.counts != "sum":
        misses = [_chances_below((sides,), dice.explodes, highest)[needed] for sides in dice.sides]
        return 1 - prod(misses) if dice.counts == "highest" else prod(1 - each for each in misses)
    if needed > sum(dice.sides) and not dice.explodes:
        return 0
    # However near it comes, rounding must not make a roll look certain or impossible.
    return min(max(1 - _chances_below(dice.sides, dice.explodes, highest)[needed], 1e-12), 1 - 1e-12)


def chances_to_reach(dice: Dice, difficulties: Iterable[int]) -> dict[int, float]:
    """The chance that a roll is each difficulty or more."""
    needed = {difficulty: difficulty - dice.bonus for difficulty in difficulties}
    highest = max(needed.values())
    return {difficulty: _chance(dice, each, highest) for difficulty, each in needed.items()}


def chances_of_totals(dice: Dice) -> dict[int, float]:
    """The chance to reach each total from 2 on, or from the least if that is lower, as far as is worth showing."""
    highest = sum(dice.sides) if dice.counts == "sum" else max(dice.sides)
    if dice.explodes:
        highest += len(dice.sides) + 2 * max(dice.sides)
    return chances_to_reach(dice, range(min(1 + dice.bonus, 2), max(highest + dice.bonus, 2) + 1))
