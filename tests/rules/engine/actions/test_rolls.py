"""Plain rolls, in a game without rules of its own for them."""

from random import Random

import pytest

from rules import Refusal, apply, new_character
from rules.engine.actions.rolls import Roll
from rules.engine.dice import Dice
from rules.engine.errors import BadData
from rules.engine.result import FollowUp, RollResult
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


def test_a_roll_has_an_outcome_for_the_gms_table():
    outcome = apply(HERO, Roll(SWING), LoadedDice(9)).outcome
    assert outcome == RollResult("Swing", 11, "D20: 9, +2", ATTACK) and outcome.text == "Swing: 11 (D20: 9, +2)."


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
