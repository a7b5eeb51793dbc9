"""Picks and single choices, and how they are offered."""

import pytest

from rules import Refusal, offers
from rules.catalogue import data_of
from rules.engine.actions.choices import Pick, SetChoice, SetCount, SetEntry
from rules.engine.actions.offers import Offer
from rules.games.fullplate.career import GainLevel, RaiseAttribute
from tests.support.characters import after, recorded, rules_of, sheet
from tests.support.samples import average_fullplate_hero, blank_adept, pip

NO_TROLLS = {"allowed": {"races": ["ork", "elf"]}}
REFUSED = "The campaign does not allow Troll. Choose Elf or Ork."


def heroic(**keys):
    return average_fullplate_hero("heroic", scores={"wisdom": 12}, name="Ash", **keys)


def problems(of, step):
    return [(each.rule, each.kind, each.message) for each in sheet(of).problems if each.step == step]


@pytest.mark.parametrize(
    ("who", "expected"),
    [
        (blank_adept(), [("race-missing", "unfinished", "Choose a race.")]),
        (blank_adept(race="elf", campaign=NO_TROLLS), []),
        (blank_adept(race="troll", campaign=NO_TROLLS), [("race-not-allowed", "illegal", REFUSED)]),
        (blank_adept(race="elf", own={"races": {"elf": {"karma": 9}}}), []),
        (blank_adept(race="Imp", campaign={"house": {"races": {"Imp": {}}}}), []),
        (
            blank_adept(race="Imp", own={"races": {"Imp": {}}}),
            [("race-own", "advice", "Imp is the player's own race. Show it to the GM.")],
        ),
    ],
)
def test_a_pick_is_checked(who, expected):
    assert problems(who, "race") == expected


def test_a_pick_that_is_not_required_may_stay_open():
    assert "race-missing" not in rules_of(heroic(), "unfinished")


def test_every_row_is_offered_for_nothing_or_with_the_reason_against_it():
    found = {offer.label: offer for offer in offers(blank_adept(campaign=NO_TROLLS), "race")}
    assert len(found) == 8 and found["Elf"] == Offer("race", "Elf", Pick("race", "elf"), 0, "")
    assert found["Troll"].refusal == REFUSED


def test_offers_are_of_one_step_or_of_all_that_apply():
    def steps(who, step=""):
        return {offer.step for offer in offers(who, step)}

    assert steps(pip()) >= {"race", "discipline", "talents", "skills", "advance"}
    assert steps(pip(), "advance") == {"advance"} and steps(pip(), "talents") == {"talents"}
    assert not steps(pip(established={"karma": 1}), "talents")


def test_an_advance_is_offered_with_what_it_raises():
    [offer] = [each for each in offers(recorded(heroic(), *[GainLevel()] * 3), "advance") if each.label == "Wisdom"]
    assert offer == Offer("advance", "Wisdom", RaiseAttribute("wisdom"), 1, "", "12", "wisdom", "Attribute points")


@pytest.mark.parametrize(
    ("actions", "keys"),
    [
        ([Pick("Race", "wind")], {"race": "windling"}),
        (
            [SetChoice("player", " Ann "), SetChoice("established.karma", "0")],
            {"player": "Ann", "established": {"karma": 0}},
        ),
        ([SetChoice("name", "Pip"), SetChoice("name", "")], {}),
        (
            [SetEntry("talents", "Tracking", 0), SetEntry("talents", "taunt", 2)],
            {"talents": {"tracking": 0, "taunt": 2}},
        ),
        ([SetEntry("talents", "taunt", 2), SetEntry("talents", "Taunt", None), SetEntry("talents", "taunt", None)], {}),
    ],
)
def test_a_choice_is_stored_in_its_clean_form(actions, keys):
    assert data_of(after(blank_adept(), *actions)) == {"format": 1, "game": "earthdawn", **keys}


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (Pick("race", "troll"), REFUSED),
        (Pick("race", "dwarv"), 'Unknown race "dwarv"; did you mean dwarf?'),
        (SetChoice("luck", 1), "Earthdawn has no choice called luck."),
        (SetChoice("name", 1), 'Expected text in "quotes", found 1.'),
        (SetEntry("luck", "x", 1), "Earthdawn has no table called luck."),
        (SetEntry("name", "x", 1), "Earthdawn has no table called name."),
        (SetEntry("established.talents", "taunt", 16), "Taunt: must be from 0 to 15."),
        (SetCount("luck", "x", 1), "Earthdawn has no list called luck."),
    ],
)
def test_a_choice_that_cannot_be_made_is_refused(action, reason):
    with pytest.raises(Refusal) as refusal:
        after(blank_adept(campaign=NO_TROLLS), action)
    assert str(refusal.value) == reason


def test_a_number_for_a_table_is_refused():
    with pytest.raises(Refusal):
        after(pip(), SetChoice("talents", 3))
