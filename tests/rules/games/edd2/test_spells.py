"""Which spells an edd2 mage may and must take, and how the sheet shows them."""

import pytest

from rules.engine.actions.choices import SetCount
from rules.engine.actions.rolls import Roll
from rules.engine.dice import Dice
from rules.engine.errors import BadData
from rules.engine.sheet.roll_kinds import ATTACK
from rules.games.edd2.career import Improve
from tests.support.characters import (
    after,
    character,
    kind_and_message,
    lines,
    message_of,
    offered_labels,
    refusal,
    rules_of,
    section,
    sheet,
    values,
)
from tests.support.samples import edd2_follower, edd2_hero


def test_a_spells_level_is_from_1_to_99():
    def mage(level):
        return edd2_hero(own={"spells": {"Zap": {"level": level}}}, spells=["Zap"], improvements={"magic": 2})

    assert not rules_of(mage(1)) and rules_of(mage(99)) == {"spells-not-offered:Zap"}
    for level in (0, 100):
        with pytest.raises(BadData):
            mage(level)


@pytest.mark.parametrize(("magic", "spells"), [(1, []), (2, ["Detect Evil"]), (5, ["Detect Evil", "Gain Resistance"])])
def test_spells_are_offered_up_to_the_spell_level(magic, spells):
    assert offered_labels(edd2_hero(improvements={"magic": magic}), "choices", "Spells") == spells


def test_a_spell_is_learned_once():
    mage = edd2_hero(improvements={"magic": 2})
    assert refusal(mage, SetCount("spells", "detect-evil", 2)) == "Detect Evil can be learned only once."


@pytest.mark.parametrize(
    ("levels", "wanted"),
    [
        ([], "6 more of level 1 or lower are open, and the list has 1 left: type them in from your book"),
        ([1] * 5 + [2], "Choose 1 more of level 1 or lower"),
        ([1] * 7 + [2, 3], "4 more of level 2 or lower are open, and the list has 2 left: type them in from your book"),
    ],
)
def test_a_mages_problem_names_the_first_level_that_lacks_spells(levels, wanted):
    own = {f"Spell {index}": {"level": level} for index, level in enumerate(levels)}
    mage = edd2_hero(improvements={"magic": 8}, own={"spells": own}, spells=list(own))
    message = f"Each level below 3 takes 6 spells. {wanted}, or leave the rest unchosen."
    assert kind_and_message(mage, "spells-missing") == ("unfinished", message)


def test_a_mage_who_has_all_the_listed_spells_is_not_asked_to_choose_from_the_list():
    message = kind_and_message(edd2_hero(improvements={"magic": 5}, spells=["detect-evil"]), "spells-missing")[1]
    assert "5 more of level 1 or lower are open, and the list has none left: type them in" in message


@pytest.mark.parametrize(("improvements", "bought"), [({"magic": 4}, 1), ({}, 5)])
def test_magic_that_is_bought_later_opens_spells_but_demands_none(improvements, bought):
    mage = after(edd2_hero(improvements=improvements), *[Improve("magic")] * bought)
    assert "Gain Resistance" in offered_labels(mage, "choices", "Spells") and not kind_and_message(
        mage, "spells-missing"
    )


@pytest.mark.parametrize(("magic", "highest"), [(1, 0), (2, 1), (4, 1), (5, 2), (10, 3), (11, 4)])
def test_highest_spell_level(magic, highest):
    assert values(edd2_hero(improvements={"magic": magic}), "spell_level") == (highest,)


def test_the_level_ten_mage_takes_six_spells_of_levels_one_and_two():
    def mage(*levels, **keys):
        own = {f"Spell {index}": {"level": level} for index, level in enumerate(levels)}
        return edd2_hero(level=10, improvements={"magic": 10}, own={"spells": own}, spells=list(own), **keys)

    assert "spells-missing" not in rules_of(mage(*[1] * 6, *[2] * 6, 3), "unfinished")
    assert "spells-missing" not in rules_of(mage(*[1] * 12), "unfinished")
    assert "spells-missing" in rules_of(mage(*[1] * 5, *[2] * 7, 3), "unfinished")
    assert "spells-missing" not in rules_of(mage(1, spells_left_open=True), "unfinished")
    assert rules_of(mage(4)) == {"spells-not-offered:Spell 0"}


def test_spells_are_listed_by_level_and_then_by_name():
    mage = edd2_hero(spells=["wall-of-fire", "Zap", "gain-resistance", "cure"], own={"spells": {"Zap": {}}})
    expected = [("Zap", "1"), ("Gain Resistance", "2"), ("Cure", "4"), ("Wall of Fire", "4")]
    assert list(section(mage, "Spells").items()) == expected
    assert not lines(mage, "Magic rolls")


def test_spells_and_powers_with_dice_are_rolled_as_attacks():
    own = {"spells": {"Bolt": {"dice": 2}}, "powers": {"Smite": {"dice": 3}, "Blast": {"dice": 1}, "Calm": {}}}
    priest = edd2_follower("light", {"Smite": 1, "Calm": 1, "Blast": 0}, spells=["Bolt"], own=own)
    assert section(priest, "Magic rolls") == {"Bolt": "2", "Smite": "3"}
    smite = sheet(priest).rollables["power_smite_roll"]
    assert (smite.kind, smite.dice) == (ATTACK, Dice((6, 6, 6), counts="highest"))


def test_a_spell_with_dice_is_rolled():
    own = {"spells": {"Bolt": {"dice": 2}}}
    mage = character(game="edd2", improvements={"magic": 3}, spells=["Bolt"], own=own)
    assert "5 against 4: success" in message_of(mage, Roll("spell_bolt_roll", 4), 2, 5)
