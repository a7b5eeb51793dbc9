"""Odd but honest input: it is read as it is meant, or refused."""

import pytest

from rules import Refusal
from rules.catalogue import data_of
from rules.encounters import creatures_of, read_encounter
from rules.engine.actions.book import KeepInCampaign
from rules.engine.actions.choices import PlaceRolls, SetChoice
from rules.engine.actions.own_rows import RenameOwnRow
from rules.engine.actions.rounds import SwitchCondition
from rules.engine.dice.odds import chances_to_reach
from rules.engine.errors import BadData
from rules.games.earthdawn.rolling import StepRolling
from rules.games.earthdawn.tables import RULES
from tests.support.characters import after, campaign, character, values
from tests.support.samples import (
    pip,
)


def test_odds_of_exploding_dice_whose_bonus_beats_the_difficulty():
    assert chances_to_reach(StepRolling().plain_dice("d6+10"), [5]) == {5: 1}


@pytest.mark.parametrize(
    "attack", [{"name": "Breath", "damage": "9"}, {"name": "Claw 2", "attack": "8", "damage": "9"}]
)
def test_an_attack_with_damage_alone_or_a_number_in_its_name_survives_the_form(attack):
    shape = creatures_of("earthdawn").record.fields["attacks"].item
    assert {key: text for key, text in shape.parse(shape.to_text(attack)).items() if text} == attack


def test_a_refusal_about_an_item_of_a_list_has_no_stray_bracket():
    with pytest.raises(Refusal) as refusal:
        after(character(game="earthdawn", attributes={"method": "roll"}), PlaceRolls((2, 9, 9, 9, 9, 9)))
    assert str(refusal.value).count("[") == str(refusal.value).count("]"), str(refusal.value)


@pytest.mark.parametrize(
    ("typed", "figures"),
    [("1,000", (1000,)), ("100,200,300", (100, 200, 300)), ("1,500, 2", (1500, 2))],
)
def test_a_comma_in_figures_is_read_as_it_is_meant(typed, figures):
    assert RULES.record.fields["figures"].parse(typed) == figures


def test_a_renamed_condition_that_holds_keeps_its_effects():
    who = pip(own={"conditions": {"Cursed": {"effects": {"physical_defense": -2}}}})
    who = after(who, SwitchCondition("Cursed"))
    assert values(who, "physical_defense") == (7,)
    assert values(after(who, RenameOwnRow("conditions", "Cursed", "Hexed")), "physical_defense") == (7,)


def test_a_campaigns_row_is_not_renamed_as_ones_own():
    with pytest.raises(Refusal, match="Hat is the campaign's name"):
        after(pip(campaign={"house": {"items": {"Hat": {}}}}), RenameOwnRow("items", "Hat", "Cap"))


def test_renaming_a_talent_leaves_a_weapon_of_that_name():
    ledger = [{"kind": "item", "what": "dagger", "amount": 1, "name": "Thorn"}]
    who = pip(own={"talents": {"Thorn": {}}}, ledger=ledger)
    assert data_of(after(who, RenameOwnRow("talents", "Thorn", "Briar")))["ledger"] == ledger


def test_a_kept_row_with_a_typo_leaves_no_own_row():
    who = character(game="quest-of-destiny", own={"races": {"Imp": {"modifiers": {"strenght": 1}}}})
    assert not after(who, KeepInCampaign(campaign(game="quest-of-destiny", name="Vale"))).own


def test_a_huge_step_with_leading_zeros_is_refused():
    with pytest.raises(BadData, match="initiative"):
        read_encounter({"game": "earthdawn", "opponents": [{"initiative": "0000000010000"}]})


def test_a_number_for_a_table_is_refused():
    with pytest.raises(Refusal):
        after(pip(), SetChoice("talents", 3))


def test_a_comma_that_could_be_either_is_asked_about():
    with pytest.raises(BadData, match="one number or two"):
        RULES.record.fields["figures"].parse("50,100")
