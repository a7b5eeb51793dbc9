"""A roll's odds, in a few words."""

from functools import lru_cache

from rules.engine.dice import Dice
from rules.engine.dice.odds import chances_of_totals, chances_to_reach


@lru_cache(maxsize=256)
def _chance(dice: Dice, difficulty: int) -> float:
    if dice.at_most is not None:
        return 1 - chances_to_reach(dice, [dice.at_most + 1])[dice.at_most + 1]
    return chances_to_reach(dice, [difficulty])[difficulty]


def percent(dice: Dice, difficulty: int) -> str:
    """The chance to succeed. It reads 0% or 100% only if that is exact."""
    chance = _chance(dice, difficulty)
    return f"{chance if chance in (0, 1) else min(max(chance, 0.01), 0.99):.0%}"


def chance_text(dice: Dice, difficulty: int) -> str:
    return f"{percent(dice, difficulty)} chance"


@lru_cache(maxsize=256)
def usual_result(dice: Dice) -> int:
    """The highest total that half of all rolls reach."""
    chances = chances_of_totals(dice)
    return max(total for total, chance in chances.items() if round(chance, 9) >= 0.5)
