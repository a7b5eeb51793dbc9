"""Conditions, and the rounds that end them."""

import pytest

from rules import Refusal
from rules.catalogue import data_of
from rules.engine.actions.rounds import PassRound, StopFighting, SwitchCondition
from rules.engine.career.conditions import EndCondition, EndFight, NextRound, StartCondition
from rules.games.earthdawn.events.health import NewDay
from tests.rules.alone import read_after
from tests.support.characters import after, character, message_of, recorded, rules_of, sheet, values
from tests.support.samples import (
    pip,
    quest_hero,
    unarmored_fullplate_hero,
)


def holding(of):
    return {condition.label: condition.rounds for condition in sheet(of).conditions}


def test_a_condition_changes_its_numbers_and_is_listed_until_it_ends():
    hero = after(unarmored_fullplate_hero(), StartCondition("In Cover", {"Armor Class": 2}), StartCondition("Sad"))
    [section] = [each for each in sheet(hero).sections if each.title == "Conditions"]
    assert {line.label: line.text for line in section.lines} == {"In Cover": "Armor Class +2", "Sad": "holds"}
    assert values(hero, "armor_class") == (12,) and sheet(hero).values["armor_class"].parts[-1].label == "In Cover"
    ended = after(hero, EndCondition("in-cover"))
    assert values(ended, "armor_class") == (10,) and holding(ended) == {"Sad": 0}


def test_a_condition_that_begins_again_replaces_itself():
    hero = after(unarmored_fullplate_hero(), StartCondition("Cover", {"armor_class": 2}), StartCondition("Sad"))
    hero = after(hero, StartCondition("COVER", {"armor_class": 4}, 3))
    assert values(hero, "armor_class") == (14,) and list(holding(hero).items()) == [("Sad", 0), ("COVER", 3)]


def test_each_round_counts_down_and_says_what_it_ends():
    hero = after(
        unarmored_fullplate_hero(),
        *(StartCondition(name, rounds=rounds) for name, rounds in zip("ABCD", (1, 1, 3, 0), strict=True)),
    )
    for message, left in (
        ("Round 2. Ended: A and B.", {"C": 2, "D": 0}),
        ("Round 3.", {"C": 1, "D": 0}),
        ("Round 4. Ended: C.", {"D": 0}),
    ):
        assert read_after(hero, PassRound()) == message
        hero = after(hero, PassRound())
        assert holding(hero) == left
    assert read_after(hero, StopFighting()) == "The fight is over."
    assert (sheet(hero).round, sheet(after(hero, StopFighting())).round) == (4, 1)


def test_a_fight_ends_what_is_timed_or_of_the_fight_and_a_day_what_is_of_the_day():
    own = [StartCondition("Dazed", rounds=1), StartCondition("Fed", today=True), StartCondition("Cursed")]
    who = after(pip(), *own, SwitchCondition("Harried"))
    assert read_after(who, StopFighting()) == "The fight is over. Ended: Dazed and Harried."
    assert holding(after(who, EndFight())) == {"Fed": 0, "Cursed": 0}
    assert holding(after(who, EndFight(), NewDay())) == {"Cursed": 0}


def test_a_games_own_condition_is_switched_with_its_strain_and_its_time():
    """Pip's Physical Defense is 9."""
    who = pip()
    assert message_of(who, SwitchCondition("giving-ground")) == "Giving ground: Physical Defense +1, 1 Strain."
    assert message_of(who, SwitchCondition("Splitting movement")) == "Splitting movement: Physical Defense -2."
    assert message_of(who, SwitchCondition("Attack to stun")) == "Attack to stun."
    giving = after(who, SwitchCondition("giving-ground"))
    assert values(giving, "physical_defense", "damage") == (9 + 1, 1) and holding(giving) == {"Giving ground": 1}
    assert message_of(giving, SwitchCondition("GIVING GROUND")) == "Giving ground ends."
    for end in (SwitchCondition("Giving ground"), NextRound()):
        assert values(after(giving, end), "physical_defense", "damage") == (9, 1)


def test_effects_that_are_given_take_the_place_of_the_usual_ones():
    who = pip()
    assert values(after(who, StartCondition("Full cover")), "physical_defense", "damage") == (9 + 4, 0)
    assert values(after(who, StartCondition("Full cover", {"physical_defense": 1})), "physical_defense") == (9 + 1,)


def test_the_greatest_figures_are_taken():
    hero = after(
        unarmored_fullplate_hero(), StartCondition("Odd", {"armor_class": 9999, "move": -9999}, 9999, strain=99)
    )
    assert (values(hero, "armor_class"), holding(hero), sheet(hero).tracks[0].amount) == ((10_009,), {"Odd": 9999}, 99)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (SwitchCondition("Harried"), "There is no condition called Harried"),
        (EndCondition("Harried"), "It did not hold then"),
        (StartCondition(" "), "Can't be empty"),
        (StartCondition("Odd", rounds=-1), "from 0 to 9,999"),
        (StartCondition("Odd", strain=100), "from 0 to 99"),
        (StartCondition("Odd", {"move": 10_000}), "from -9,999 to 9,999"),
    ],
)
def test_a_condition_that_cannot_be_is_refused(action, reason):
    with pytest.raises(Refusal, match=reason):
        after(unarmored_fullplate_hero(), action)


def test_forty_conditions_may_hold_at_once():
    hero = recorded(unarmored_fullplate_hero(), *(StartCondition(f"Curse {number}") for number in range(39)))
    hero = after(hero, StartCondition("The last"))
    with pytest.raises(Refusal, match="The limit is 40 conditions at once"):
        after(hero, StartCondition("One more"))
    assert "ledger:41:condition" in rules_of(recorded(hero, StartCondition("One more")), "advice")


def test_a_condition_counts_for_the_entries_that_are_made_while_it_holds():
    hero = quest_hero()
    [stamina] = values(hero, "stamina")
    spend = [{"kind": "stamina", "amount": 1}, {"kind": "stamina", "amount": stamina}]
    for start, end in (
        ({"kind": "condition", "what": "Rage", "effects": {"stamina": 5}}, {"kind": "condition-ended", "what": "Rage"}),
        (
            {"kind": "adjustment", "to": "stamina", "amount": 5},
            {"kind": "adjustment-ended", "to": "stamina", "amount": 5},
        ),
    ):
        later = character(**data_of(hero), ledger=[spend[0], start, spend[1], end, spend[0]])
        assert rules_of(later) == {"ledger:5:stamina"}
