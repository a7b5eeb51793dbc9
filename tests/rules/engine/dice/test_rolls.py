"""Dice, and plain rolls."""

from random import Random

import pytest

from rules import Refusal, apply, new_character
from rules.engine.actions.rolls import Roll
from rules.engine.dice import Dice, ScoreDice, exploding, typed_dice
from rules.engine.dice.odds import chances_to_reach
from rules.engine.dice.score_odds import usual_totals
from rules.engine.errors import BadData
from rules.engine.result import FollowUp, Outcome
from rules.engine.rolling import Rolling
from rules.engine.sheet import Part, Rollable
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.roll_kinds import ATTACK, DAMAGE, EFFECT, HEALING, INITIATIVE, PLAIN, RECOVERY
from tests.support.characters import LoadedDice

HERO = new_character("fullplate")
SWING = Rollable("swing", "Swing", Dice((20,), 2), (), kind=ATTACK, leads_to="cut")
CLIMB = Rollable("climb", "Climb", Dice((100,), at_most=40), (), leads_to="cut")
CUT = Rollable("cut", "Cut", Dice((6,)), (), kind=DAMAGE)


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


def test_plain_dice_have_plain_odds():
    """D20+2 reaches 22 on a 20 alone, and 13 on the ten faces from 11."""
    chances = chances_to_reach(Dice((20,), 2), [3, 13, 22, 23])
    assert chances == {3: 1, 13: pytest.approx(10 / 20), 22: pytest.approx(1 / 20), 23: 0}


def test_usual_totals_are_the_tenth_the_middle_and_the_ninetieth():
    """Of the 216 throws of 3d6, 20 are below 7 and 35 below 8; 108 are below 11; 181 below 14 and 196 below 15."""
    assert usual_totals(ScoreDice(), 1) == (7, 10, 14)


@pytest.mark.parametrize(
    ("roll", "faces", "message", "leads_on"),
    [
        (Roll(SWING), [9], "Swing: 11 (D20: 9, +2).", True),
        (Roll(SWING, 11), [9], "Swing: 11 against 11: success (D20: 9, +2).", True),
        (Roll(SWING, 12), [9], "Swing: 11 against 12: failure (D20: 9, +2).", False),
        (Roll(SWING, 12, modifier=1), [9], "Swing +1: 12 against 12: success (D20: 9, +3).", True),
        (Roll(SWING, 12, total=0), [], "Swing: 0 against 12: failure (real dice).", False),
        (Roll(CLIMB), [40], "Climb: 40 against 40 or less: success (D100: 40).", True),
        (Roll(CLIMB, 5, modifier=-1), [40], "Climb -1: 40 against 39 or less: failure (D100: 40).", False),
        (Roll(CUT, 5, times=2), [1, 3], "Cut: 4 (D6: 1, D6: 3).", False),
    ],
)
def test_a_roll_is_judged_and_leads_on_unless_it_fails(roll, faces, message, leads_on):
    result = apply(HERO, roll, LoadedDice(*faces))
    assert (result.message, result.character) == (message, HERO)
    assert result.follow_up == (FollowUp("cut") if leads_on else None)


def test_the_table_is_told_the_outcome():
    outcome = apply(HERO, Roll(SWING), LoadedDice(9)).outcome
    assert outcome == Outcome("Swing", 11, "Swing: 11 (D20: 9, +2).", ATTACK)


def test_up_to_ten_of_a_rolls_dice_are_thrown():
    assert apply(HERO, Roll(CUT, times=10), LoadedDice(*[2] * 10)).outcome.total == 20
    for times in (0, 11):
        with pytest.raises(Refusal, match="From 1 to 10 dice can be thrown"):
            apply(HERO, Roll(CUT, times=times), Random(0))


def test_what_the_sheet_lacks_cannot_be_rolled():
    with pytest.raises(Refusal, match="nothing to roll for that"):
        apply(HERO, Roll("luck"), Random(0))


def test_only_a_test_takes_a_difficulty():
    kinds = (PLAIN, ATTACK, DAMAGE, EFFECT, INITIATIVE, RECOVERY, HEALING)
    assert [kind for kind in kinds if kind.takes_difficulty] == [PLAIN, ATTACK]


def test_a_game_without_steps_takes_a_bare_number_for_a_die():
    assert [str(Rolling().plain_dice(text)) for text in ("20", "2", "1", "2d4+1")] == ["1D20", "1D2", "1D2", "2D4+1"]
    assert Rolling().any_roll(HERO, "2d4 + 1") == Rollable("", "2D4+1", Dice((4, 4), 1), ())


def test_a_condition_of_ones_own_may_change_any_number_but_no_text():
    builder = SheetBuilder()
    builder.fact("size", "Size", "large")
    builder.total("armor_class", "Armor Class", Part("Base", 10))
    builder.total("move", "Move", Part("Base", 6))
    shape = Rolling().effects_shape(builder.finished("", "", ""))
    assert shape.hint == "such as: armor class 2"
    assert shape.parse("armor 999, move -999") == {"armor_class": 999, "move": -999}
    for typed in ("size 1", "move 1000", "move -1000"):
        with pytest.raises(BadData):
            shape.parse(typed)
