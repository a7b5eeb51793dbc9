"""Waivers and adjustments."""

import pytest

from rules import Refusal
from rules.catalogue import data_of, load
from rules.engine.actions.exceptions import Adjust, JoinCampaign, Unadjust, Unwaive, Waive
from rules.engine.career import EndAdjustment, Hit, StartAdjustment
from rules.engine.character.adjustments import Adjustment
from rules.engine.errors import BadData
from rules.engine.sheet import Part
from tests.support.characters import PARLAINTH, after, campaign, recorded, rules_of, sheet, values
from tests.support.samples import pip, unarmored_fullplate_hero

BLESSING = Adjustment("armor_class", 2, "Blessed")
STRICT = {"allow_waivers": False}


def listed(of):
    return [(line.label, line.text) for line in sheet(of).exceptions]


def test_a_waiver_is_listed_with_its_problem_until_it_is_taken_back():
    waived = after(unarmored_fullplate_hero(), Waive("name-missing", "shy"))
    assert "name-missing" in rules_of(unarmored_fullplate_hero(), "unfinished") - rules_of(waived, "unfinished")
    assert listed(waived) == [("Waived", "Give the character a name. Reason: shy")]
    assert [(each.rule, each.reason, each.problem.step) for each in sheet(waived).waivers] == [
        ("name-missing", "shy", "details")
    ]
    assert after(waived, Unwaive("name-missing")) == unarmored_fullplate_hero()


def test_a_waiver_whose_problem_has_gone_says_so():
    named = after(unarmored_fullplate_hero(name="Ash"), Waive("name-missing", ""))
    assert listed(named) == [("Waived", "name-missing, which no longer arises. Reason: none given")]


def test_a_waiver_of_a_wider_rule_is_listed_with_the_fault():
    who = pip(ledger=[{"kind": "item", "what": "club", "amount": -1}], waivers={"item-negative:club": ""})
    assert sheet(who).waivers[0].problem.rule == "ledger:1:item"


def test_adjustments_add_up_and_are_listed_by_the_numbers_label():
    adjusted = after(unarmored_fullplate_hero(), Adjust(*BLESSING), Adjust("Armour Class", -5))
    assert values(adjusted, "armor_class") == (10 + 2 - 5,) and not adjusted.ledger
    assert sheet(adjusted).values["armor_class"].parts[-1] == Part("No reason given", -5, "adjustment")
    assert listed(adjusted) == [
        ("Adjusted", "Armor Class +2. Reason: Blessed"),
        ("Adjusted", "Armor Class -5. Reason: none given"),
    ]
    assert not [rule for rule in rules_of(adjusted, "advice") if rule.startswith("adjustment")]


@pytest.mark.parametrize("start", ["weapon", "knowledge", "artisan"])
def test_a_players_own_name_keeps_its_spelling(start):
    assert Adjustment(f"{start} Armour-Lore rank", 1).target == f"{start}_armour_lore_rank"


def test_an_adjustment_to_no_number_is_advice_once():
    lost = after(unarmored_fullplate_hero(), Adjust("Armor Clas", 1), Adjust("armor_clas", 2))
    [problem] = [each for each in sheet(lost).problems if each.step == "review"]
    message = "No number is called armor_clas, so its adjustment does nothing; did you mean armor_class?"
    assert (problem.rule, problem.kind, problem.message) == ("adjustment-unused:armor_clas", "advice", message)
    assert listed(lost)[0] == ("Adjusted", "Armor Clas +1. Reason: none given")


def test_before_play_an_adjustment_is_taken_back_without_a_trace():
    other = Adjust("armor_class", 2, "Cloak")
    assert after(unarmored_fullplate_hero(), other, *[Adjust(*BLESSING)] * 2, Unadjust(BLESSING)) == after(
        unarmored_fullplate_hero(), other, Adjust(*BLESSING)
    )


def test_in_play_an_adjustment_is_begun_and_ended_by_entries():
    played = after(unarmored_fullplate_hero(), Adjust(*BLESSING), Hit(1), Adjust(*BLESSING), Unadjust(BLESSING))
    assert [entry.kind.name for entry in played.ledger] == ["hit", "adjustment", "adjustment-ended"]
    assert values(played, "armor_class") == (12,) and len(data_of(played)["adjustments"]) == 1
    assert listed(after(played, Unadjust(BLESSING))) == []


def test_an_adjustment_that_does_not_hold_cannot_be_ended():
    with pytest.raises(Refusal, match="no such adjustment to end"):
        after(unarmored_fullplate_hero(), Adjust("armor_class", 2), Unadjust(BLESSING))
    assert "ledger:1:adjustment-ended" in rules_of(
        recorded(unarmored_fullplate_hero(), EndAdjustment(*BLESSING)), "advice"
    )


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (Adjust("move", 10_000), "Adjustments: must be from -9,999 to 9,999."),
        (Adjust(" ", 1), "Adjustments: can't be empty."),
        (Adjust("x" * 501, 1), "Adjustments: has 501 characters; the limit is 500."),
        (Waive(" ", "why"), "Waivers: can't be empty."),
        (Waive("x" * 501, "why"), "Waivers: has 501 characters; the limit is 500."),
        (Waive("rule", "x" * 201), "Waivers: has 201 characters; the limit is 200."),
    ],
)
def test_one_that_could_not_be_read_back_is_refused(action, reason):
    with pytest.raises(Refusal) as refusal:
        after(unarmored_fullplate_hero(), action)
    assert str(refusal.value) == reason


@pytest.mark.parametrize(("stored", "key"), [({"to": "move"}, "amount"), ({"amount": 1}, "to")])
def test_an_adjustment_in_a_file_needs_its_number_and_its_amount(stored, key):
    with pytest.raises(BadData, match=f'needs the key "{key}"'):
        unarmored_fullplate_hero(adjustments=[stored])


@pytest.mark.parametrize("action", [Waive("name-missing", "shy"), Adjust(*BLESSING)])
def test_a_campaign_may_forbid_making_them(action):
    assert listed(after(unarmored_fullplate_hero(campaign={}), action))
    with pytest.raises(Refusal, match="forbids waivers and adjustments"):
        after(unarmored_fullplate_hero(campaign=STRICT), action)


def test_forbidden_ones_do_nothing_and_can_be_removed():
    adjustments = [BLESSING._asdict(), {"to": "luck", "amount": 1}]
    strict = unarmored_fullplate_hero(campaign=STRICT, waivers={"name-missing": "shy"}, adjustments=adjustments)
    assert [label for label, _ in listed(strict)] == ["Not waived", "Not adjusted", "Not adjusted"]
    assert values(strict, "armor_class") == (10,) and "name-missing" in rules_of(strict, "unfinished")
    assert [(each.rule, each.kind) for each in sheet(strict).problems if each.step == "review"] == [
        ("waivers-forbidden", "illegal")
    ]
    assert not rules_of(after(strict, Unwaive("name-missing"), Unadjust(BLESSING), Unadjust(Adjustment("luck", 1))))


@pytest.mark.parametrize(
    ("rules", "events", "in_all", "for_purchases"),
    [
        ({}, [], 1 - 10 - 1, 1),
        ({}, [StartAdjustment("points", -100)], 1 - 10 - 1 - 100, 1 - 100),
        ({}, [EndAdjustment("points", -10)], 1 - 1, 1),
        (STRICT, [], 0, 0),
    ],
)
def test_points_for_purchases_leave_out_only_the_undated_penalties_that_hold(rules, events, in_all, for_purchases):
    adjustments = [*({"to": "points", "amount": amount} for amount in (1, -10, -1)), {"to": "move", "amount": -7}]
    career = load("fullplate").ledger.career(
        recorded(unarmored_fullplate_hero(campaign=rules, adjustments=adjustments), *events)
    )
    assert (career.adjusted_by("points"), career.points_adjusted_by("points")) == (in_all, for_purchases)


def test_leaving_a_campaign_gives_back_the_books_rules():
    joined = after(pip(), JoinCampaign(campaign(PARLAINTH)))
    assert values(joined, "points_left") == (75 - 66,) and after(joined, JoinCampaign(None)) == pip()


def test_a_waiver_sets_one_problem_aside():
    keys = {"talents": {"tracking": 4, "claw-shape": 4}, "waivers": {"talents-cap:tracking": "born to it"}}
    who = pip(**keys)
    assert rules_of(who) == {"talents-cap:claw-shape"}
    assert "born to it" in sheet(who).exceptions[0].text
    assert len(rules_of(pip(**keys, campaign={"allow_waivers": False}))) == 3


def test_an_adjustment_is_a_part_and_carries_on():
    keys = {"adjustments": [{"to": "toughness", "amount": 1, "reason": "Blood magic"}]}
    who = pip(**keys)
    assert sheet(who).values["toughness"].parts[-1] == ("Blood magic", 1, "adjustment")
    assert values(who, "toughness", "death_rating") == (16, 39)
    forbidden = pip(**keys, campaign={"allow_waivers": False})
    assert values(forbidden, "toughness") == (15,) and rules_of(forbidden) == {"waivers-forbidden"}
