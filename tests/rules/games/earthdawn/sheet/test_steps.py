"""The dice of each step, and the steps and the key that a printed sheet adds."""

import pytest

from rules.catalogue import load
from rules.games.earthdawn.tables.lookups import dice_of_step, rank_cost
from tests.support.adepts import OFF, novice, veteran
from tests.support.characters import EARTHDAWN_ATTRIBUTES, parts, sheet, values
from tests.support.samples import pip


def reference(who):
    steps, key = load("earthdawn").reference(sheet(who))
    return steps.lines, {line.label: line.text for line in key.lines}


def with_best_step(step, **keys):
    return novice(adjustments=[{"to": "willpower_step", "amount": step - 9}], **keys)


@pytest.mark.parametrize(("step", "origin", "dice"), [(-3, 1, "1D4-2"), (1, 1, "1D4-2"), (2, 2, "1D4-1")])
def test_a_step_below_the_table_reads_its_first_row(step, origin, dice):
    assert parts(with_best_step(step), "willpower_dice") == [(f"Step {origin} on the Step/Action Dice Table", dice, "")]


@pytest.mark.parametrize(
    ("step", "goes_on", "dice"),
    [
        (45, False, "2D20+3D10+1D8"),
        (46, False, "2D20+1D12+2D10+1D8"),
        (47, False, "2D20+1D12+2D10+1D8+1"),
        (51, True, "3D20+1D12+1D10+1D8"),
        (52, True, "3D20+1D10+1D8+2D6"),
        (40 + 20 * 11, True, "22D20+1D12+1D10+1D8"),
        (9999, True, "22D20+1D12+1D10+1D8"),
    ],
)
def test_the_dice_of_high_steps(step, goes_on, dice):
    assert str(dice_of_step(step, goes_on=goes_on)) == dice


def test_by_default_steps_go_on_and_ranks_cost_the_plain_series_up_to_its_end():
    assert str(dice_of_step(47)) == "3D20+1D10+1D8+1D4"
    assert (rank_cost(3), rank_cost(15, 9)) == (300, 418_100)


@pytest.mark.parametrize(("best", "last"), [(14, 20), (15, 30), (24, 30), (25, 40), (44, 50), (94, 100), (200, 100)])
def test_the_printed_steps_go_six_past_the_best_in_runs_of_ten(best, last):
    steps, _ = reference(with_best_step(best))
    assert [line.label for line in steps] == [str(step) for step in range(1, last + 1)]
    assert [line.source for line in steps] == [*[""] * min(last, 46), *["unconfirmed"] * (last - 46)]


def test_at_least_twenty_steps_are_printed():
    feeble = novice(scores=dict.fromkeys(EARTHDAWN_ATTRIBUTES, 1))
    assert [line.text for line in reference(feeble)[0]][::19] == ["1D4-2", "1D20+1D8+1D6"]
    assert len(reference(feeble)[0]) == 20


@pytest.mark.parametrize(
    ("rules", "dice"), [(None, "3D20+1D10+1D8+1D6"), ({"high-steps": OFF}, "2D20+1D12+2D10+1D8+2")]
)
def test_the_printed_steps_past_the_table_are_the_campaigns(rules, dice):
    who = with_best_step(48, rules=rules, scores={"charisma": 1})
    assert reference(who)[0][48 - 1].text == dice and values(who, "willpower_dice") == (dice,)


def test_the_printed_key_has_the_sheets_own_figures_and_only_the_forms_that_it_uses():
    figures = ["1D8", "(7) 1D12", "Move 75/38", "Carry/Lift", "Recovery 2 × 1D8", "Karma 10/40 1D8", "Legend Points"]
    terms = [*figures, "Damage", "Wounds", "Rank", "Action", "Strain", "Karma may/must"]
    _, key = reference(novice())
    assert list(key) == terms and key["Rank"] == "your training, counted into Step."
    _, key = reference(veteran(spells=["seal"]))
    assert list(key) == [*terms, "Threads", "Weave 6/14", "Cast", "SD", "Will", "physical, mystic"]
    assert key["Threads"] == "to weave before casting." and "Spellcasting rank" in key["Rank"]
    _, key = reference(veteran(spells=["multi-mind-dagger"]))
    assert "special" in key and key["Threads"].endswith("? means that the number varies.")


@pytest.mark.parametrize(
    ("step", "dice"),
    [(41, "2D20+1D10+1D8+2D6"), (46, "2D20+1D12+2D10+1D8"), (47, "3D20+1D10+1D8+1D4"), (58, "4D20+1D10+1D8+1D4")],
)
def test_steps_past_forty(step, dice):
    who = pip(adjustments=[{"to": "dexterity_step", "amount": step - 5}])
    assert values(who, "dexterity_dice") == (dice,)
    assert sheet(who).values["dexterity_dice"].parts[0].source == ("unconfirmed" if step > 46 else "")


def test_printed_steps_past_46_follow_the_campaign_before_any_test_is_that_high():
    who = novice(adjustments=[{"to": "willpower_step", "amount": 44 - 9}], rules={"high-steps": OFF})
    assert load("earthdawn").reference(sheet(who))[0].lines[47 - 1].text == "2D20+1D12+2D10+1D8+1"
