"""The tables that are read by a number: attributes, steps and prices."""

from math import ceil
from typing import TypedDict, cast

from rules.engine.dice import Dice, exploding
from rules.engine.tables.packaged import read_packaged

LAST_KNOWN_STEP = 46
_STEPS_A_D20 = 11
_MOST_D20S = 20


class _Lookups(TypedDict):
    attribute_costs: list[int]
    step_dice: list[str]
    rank_costs: list[int]
    increase_costs: list[int]
    circle_needs: list[list[int]]
    attribute: dict[str, list[int]]


LOOKUPS = cast(_Lookups, read_packaged(__file__, "lookups"))


def by_attribute(column: str, value: int) -> int:
    """Looks a value up in the Attribute Table. One outside the table reads the nearest row."""
    rows = LOOKUPS["attribute"][column]
    return rows[min(max(value, 1), len(rows)) - 1]


def dice_of_step(step: int, *, goes_on: bool = True) -> Dice:
    """A step's dice. From step 14 a D20 is added each 11 steps; past the table that `goes_on`, or a bonus does."""
    rows = LOOKUPS["step_dice"]
    if step <= len(rows):
        return exploding(rows[max(step, 1) - 1])
    if step > LAST_KNOWN_STEP and not goes_on:
        return dice_of_step(LAST_KNOWN_STEP)._replace(bonus=step - LAST_KNOWN_STEP)
    more = min(ceil((step - len(rows)) / _STEPS_A_D20), _MOST_D20S)
    dice = dice_of_step(min(step - more * _STEPS_A_D20, len(rows)))
    return dice._replace(sides=(20,) * more + dice.sides)


def rank_cost(rank: int, dearer: int = 0) -> int:
    """A rank's cost in Legend Points. `dearer` moves it that far along the series."""
    series = LOOKUPS["rank_costs"]
    return series[min(rank + dearer, len(series)) - 1]
