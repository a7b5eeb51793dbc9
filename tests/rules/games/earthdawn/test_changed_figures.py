"""The rules follow a figure that an adjustment, a condition or an own row has changed."""

import pytest

from rules.catalogue import load
from rules.engine.actions.exceptions import Adjust
from rules.engine.career.conditions import StartCondition
from rules.engine.result import FollowUp
from rules.games.earthdawn.actions import MakeTest
from rules.games.earthdawn.events.health import Recovery, Strain
from rules.games.earthdawn.events.karma import BuyKarma
from tests.support.adepts import OFF, audit, cells, lines, novice, result_of, veteran
from tests.support.characters import after, recorded, sheet, values


def test_karma_is_bought_at_the_price_on_the_sheet():
    who = after(veteran(), Adjust("karma_cost", -2))
    assert values(who, "karma_cost") == (4,)
    assert values(after(who, BuyKarma(1)), "legend_points") == (100_000 - 4,)


def test_printed_steps_past_46_follow_the_campaign_before_any_test_is_that_high():
    who = novice(adjustments=[{"to": "willpower_step", "amount": 44 - 9}], rules={"high-steps": OFF})
    assert load("earthdawn").reference(sheet(who))[0].lines[47 - 1].text == "2D20+1D12+2D10+1D8+1"


def test_one_who_has_no_recovery_tests_makes_none():
    who = recorded(veteran(), StartCondition("Cursed", {"recovery_tests": -2}))
    assert values(who, "recovery_tests") == (0,) and audit(who, Strain(5), Recovery(1))


def test_one_and_a_half_recovery_tests_are_not_two_every_day():
    who = veteran(circles={"warrior": 10}, scores={"toughness": 2})
    assert sheet(who).tracks[2].size == 1 and audit(who, Strain(5), Recovery(1), Recovery(1))


def test_a_life_check_is_offered_when_a_talents_strain_kills():
    who = veteran({"life-check": 1, "Burn": 1}, own={"talents": {"Burn": {"attribute": "willpower", "strain": 10}}})
    assert result_of(recorded(who, Strain(21)), MakeTest("talent_burn", total=5)).follow_up == FollowUp(
        "talent_life_check"
    )


def test_a_weapon_used_with_a_skill_does_not_take_the_talents_gift():
    who = veteran(
        skills={"general": {"melee-weapons": 1}},
        equipment=["club"],
        own={"talents": {"melee-weapons": {"gives": {"damage": 1}}}},
    )
    assert not sheet(after(who, MakeTest("weapon_club_attack"))).conditions


def test_one_hour_is_singular():
    assert cells(veteran({"spellcasting": 1}, spells=["mental-library"]), "Spells")["Mental Library"][-2] == "1 hour"


def test_a_higher_ranks_power_replaces_its_lower_form():
    ranks = [{"about": "Leaps 2 yards."}, {"about": "It glows."}, {"about": "Leaps 4 yards."}]
    who = veteran(own={"thread_items": {"Orb": {"ranks": ranks}}}, past={"threads": {"Orb": 3}})
    assert lines(who, "Thread items")["Orb"].about == "Leaps 4 yards. It glows."


@pytest.mark.parametrize(
    ("talent", "needs_karma", "shown"),
    [
        ("melee-weapons", True, "must"),
        ("melee-weapons", False, "may"),
        ("tracking", True, "must"),
        ("tracking", False, "no"),
    ],
)
def test_karma_that_a_talent_needs_is_a_must_whether_or_not_it_is_the_disciplines(talent, needs_karma, shown):
    who = veteran({talent: 1}, own={"talents": {talent: {"needs_karma": needs_karma}}})
    assert [row[-1] for row in cells(who, "Talents").values()] == [shown]
