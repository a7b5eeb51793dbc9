"""The odds, against a plain enumeration."""

from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest

from rules.engine.dice import Dice, ScoreDice
from rules.engine.dice.odds import chances_of_totals, chances_to_reach, has_odds
from rules.engine.dice.score_odds import share_of_sets_below, usual_totals
from rules.games.earthdawn.rolling import StepRolling
from rules.games.earthdawn.tables.lookups import dice_of_step


def chance_of_at_least(sides, needed):
    """Follows every face of every die, and every explosion."""
    if needed <= len(sides):
        return Fraction(1)
    if not sides:
        return Fraction(0)
    first = sides[0]
    outcomes = (
        chance_of_at_least(sides if face == first else sides[1:], needed - face) for face in range(1, first + 1)
    )
    return sum(outcomes) / first


@pytest.mark.parametrize("step", [1, 2, 5, 8, 9, 14, 20])
def test_exploding_steps(step):
    dice = dice_of_step(step)
    for difficulty, chance in chances_to_reach(dice, range(2, 28)).items():
        assert chance == pytest.approx(chance_of_at_least(dice.sides, difficulty - dice.bonus))


@pytest.mark.parametrize(("counts", "pick"), [("highest", max), ("lowest", min)])
def test_pools(counts, pick):
    hits = sum(pick(faces) >= 4 for faces in product(range(1, 7), repeat=3))
    assert chances_to_reach(Dice((6, 6, 6), counts=counts), [4]) == {4: pytest.approx(hits / 216)}


@pytest.mark.parametrize("explodes", [False, True])
@pytest.mark.parametrize("sides", [(2,), (100,), (2, 2, 2), (6, 6, 6), (20, 12, 4), (30, 50)])
def test_sums_agree_with_icepool(sides, explodes):
    singles = [icepool.d(each).explode(depth=150 // each if explodes else 0) for each in sides]
    total = sum(singles[1:], singles[0]) + 3
    for difficulty, chance in chances_to_reach(Dice(sides, 3, explodes), range(150)).items():
        assert chance == pytest.approx(float(total.probability(">=", difficulty)), abs=1e-9)


@pytest.mark.parametrize("step", [1, 4, 8, 14, 30, 46, 100, 300])
def test_the_totals_of_a_step_go_on_until_they_are_rare(step):
    *_, last = chances_of_totals(dice_of_step(step)).values()
    assert last < 0.02


def test_odds_have_a_limit():
    assert has_odds(Dice((999,) * 10)) and has_odds(Dice((100,) * 40)) and not has_odds(Dice((999,) * 11))


def test_a_large_pool_is_symmetrical_and_only_its_ends_are_certain():
    chances = chances_to_reach(Dice((999,) * 10), [10, 11, 5000, 5001, 9990, 9991])
    assert chances[5000] + chances[5001] == pytest.approx(1)
    assert chances[10] == 1 > chances[11] and chances[9990] > 0 == chances[9991]


@pytest.mark.parametrize(
    ("dice", "kept"), [(ScoreDice(), slice(0, 3)), (ScoreDice(4), slice(1, 4)), (ScoreDice(4, "lowest"), slice(0, 3))]
)
def test_how_a_set_of_rolls_ranks(dice, kept):
    one = Counter(sum(sorted(faces)[kept]) for faces in product(range(1, 7), repeat=dice.thrown))
    totals = Counter({0: 1})
    for _ in range(6):
        totals = sum(
            (Counter({total + score: ways * more for score, more in one.items()}) for total, ways in totals.items()),
            Counter(),
        )

    def below(limit):
        return Fraction(sum(ways for total, ways in totals.items() if total < limit), totals.total())

    assert share_of_sets_below(dice, (15, 5, 14, 14, 17, 9)) == below(74)
    median = usual_totals(dice, 6)[1]
    assert below(median) < Fraction(1, 2) <= below(median + 1)


def test_plain_dice_have_plain_odds():
    """D20+2 reaches 22 on a 20 alone, and 13 on the ten faces from 11."""
    chances = chances_to_reach(Dice((20,), 2), [3, 13, 22, 23])
    assert chances == {3: 1, 13: pytest.approx(10 / 20), 22: pytest.approx(1 / 20), 23: 0}


def test_usual_totals_are_the_tenth_the_middle_and_the_ninetieth():
    """Of the 216 throws of 3d6, 20 are below 7 and 35 below 8; 108 are below 11; 181 below 14 and 196 below 15."""
    assert usual_totals(ScoreDice(), 1) == (7, 10, 14)


def test_odds_of_exploding_dice_whose_bonus_beats_the_difficulty():
    assert chances_to_reach(StepRolling().plain_dice("d6+10"), [5]) == {5: 1}
