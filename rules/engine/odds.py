"""Exact odds. Importing icepool is slow, so import this module where odds are asked for."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache

import icepool

from rules.engine.dice import Dice, ScoreDice


def _chance(die: "icepool.Die[int]", comparison: str, outcome: int) -> Fraction:
    return Fraction(die.quantity(comparison, outcome), die.denominator())


def chances_to_reach(dice: Dice, difficulties: Iterable[int]) -> dict[int, Fraction]:
    """The chance that a roll is each difficulty or more."""
    targets = list(difficulties)
    needed = max(max(targets) - dice.bonus, 0)
    # Once a die has exploded past the highest target, further explosions change no answer.
    singles = [icepool.d(sides).explode(depth=needed // sides if dice.explodes else 0) for sides in dice.sides]
    if dice.counts == "sum":
        result = sum(singles[1:], singles[0])
    else:
        result = icepool.highest(singles) if dice.counts == "highest" else icepool.lowest(singles)
    return {target: _chance(result, ">=", target - dice.bonus) for target in targets}


@cache
def _total_of_scores(dice: ScoreDice, scores: int) -> "icepool.Die[int]":
    pool = icepool.d6.pool(dice.thrown)
    score = (pool.highest(3) if dice.keeps == "highest" else pool.lowest(3)).sum()
    return scores @ score


def share_of_sets_below(dice: ScoreDice, rolls: tuple[int, ...]) -> Fraction:
    """How a set of rolls ranks: the share of all sets that add up to less."""
    return _chance(_total_of_scores(dice, len(rolls)), "<", sum(rolls))


def usual_totals(dice: ScoreDice, scores: int) -> tuple[int, int, int]:
    """The totals at the 10th, 50th and 90th percentile."""
    total = _total_of_scores(dice, scores)
    return total.quantile_low(10), total.quantile_low(50), total.quantile_low(90)
