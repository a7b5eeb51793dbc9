"""Dice, as they are typed and as they fall."""

from random import Random

import pytest

from rules import Refusal
from rules.engine.dice import Dice, ScoreDice, exploding, typed_dice
from tests.support.characters import LoadedDice


@pytest.mark.parametrize(
    ("dice", "faces", "total", "text"),
    [
        (Dice((8, 6)), (8, 2), 8 + 2, "D8: 8, D6: 2"),
        (Dice((8, 6), explodes=True), (8, 8, 3, 5), 8 + 8 + 3 + 5, "D8: 8+8+3, D6: 5"),
        (Dice((4,), -1, explodes=True), (4, 1), 4 + 1 - 1, "D4: 4+1, -1"),
        (Dice((6, 6), 2, counts="highest"), (1, 5), 5 + 2, "D6: 1, D6: 5, +2"),
        (Dice((6, 6), counts="lowest"), (5, 2), 2, "D6: 5, D6: 2"),
    ],
)
def test_a_throw_shows_every_die(dice, faces, total, text):
    assert dice.roll(LoadedDice(*faces)) == (total, text)


@pytest.mark.parametrize(
    ("typed", "sides", "bonus", "shown"),
    [
        ("d20", (20,), 0, "1D20"),
        ("2d6+1", (6, 6), 1, "2D6+1"),
        ("D8 + D6 - 2", (8, 6), -2, "1D8+1D6-2"),
        ("40d2", (2,) * 40, 0, "40D2"),
        ("d999+9999", (999,), 9999, "1D999+9999"),
    ],
)
def test_dice_are_read_as_typed_and_shown_as_the_books_do(typed, sides, bonus, shown):
    assert typed_dice(typed) == Dice(sides, bonus, explodes=False) and str(typed_dice(typed)) == shown


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        *((typed, "From 1 to 40 dice can be rolled, each of 2 sides or more.") for typed in ("41d6", "0d6", "d6+d1")),
        *((typed, f'"{typed}" is not dice such as 2d6+1.') for typed in ("", "7", "D1000", "D6-D4", "D6+10000")),
        ("X" * 41, f'"{"X" * 40}" is not dice such as 2d6+1.'),
    ],
)
def test_other_dice_are_refused(typed, reason):
    with pytest.raises(Refusal) as refusal:
        typed_dice(typed)
    assert str(refusal.value) == reason


def test_a_steps_dice_explode():
    assert exploding("2D10+1D8") == Dice((10, 10, 8), 0, explodes=True)
    assert exploding("1D4-2") == Dice((4,), -2, explodes=True)


@pytest.mark.parametrize(
    ("dice", "name", "faces", "score"),
    [
        (ScoreDice(), "3d6", (2, 6, 1), 2 + 6 + 1),
        (ScoreDice(4), "4d6, drop the lowest", (2, 6, 1, 5), 2 + 6 + 5),
        (ScoreDice(4, "lowest"), "4d6, drop the highest", (2, 6, 1, 5), 2 + 1 + 5),
    ],
)
def test_three_dice_make_a_score(dice, name, faces, score):
    throws = [dice.throw(Random(seed)) for seed in range(30)]
    assert (str(dice), dice.score(faces)) == (name, score)
    assert {len(each) for each in throws} == {len(faces)} and set().union(*throws) == {1, 2, 3, 4, 5, 6}
