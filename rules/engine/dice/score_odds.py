"""The exact odds of rolled scores. Importing icepool is slow, so import this module where they are asked for."""

from fractions import Fraction
from functools import cache

import icepool

from rules.engine.dice import ScoreDice


@cache
def _total_of_scores(dice: ScoreDice, scores: int) -> "icepool.Die[int]":
    pool = icepool.d6.pool(dice.thrown)
    score = (pool.highest(3) if dice.keeps == "highest" else pool.lowest(3)).sum()
    return scores @ score


def share_of_sets_below(dice: ScoreDice, rolls: tuple[int, ...]) -> Fraction:
    """The share of all sets of rolls that add up to less than this one."""
    total = _total_of_scores(dice, len(rolls))
    return Fraction(total.quantity("<", sum(rolls)), total.denominator())


def usual_totals(dice: ScoreDice, scores: int) -> tuple[int, int, int]:
    """The totals at the 10th, 50th and 90th percentile."""
    total = _total_of_scores(dice, scores)
    return total.quantile_low(10), total.quantile_low(50), total.quantile_low(90)
