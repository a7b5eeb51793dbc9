"""The ranks that a new adept spends on talents."""

import pytest

from rules.engine.actions.choices import SetCount
from rules.games.earthdawn.creation.talents import TALENT_STEP
from tests.support.adepts import OFF, novice, ours, starting_with, suggested, veteran
from tests.support.characters import after, offered_labels, problem, refusal, rules_of
from tests.support.samples import strong_human

WARRIORS = ["Acrobatic Strike", "Air Dance", "Melee Weapons", "Unarmed Combat", "Wood Skin", "Karma Ritual"]


def test_which_talents_a_new_adept_is_offered():
    assert offered_labels(novice(race="elf"), "talents") == WARRIORS
    assert offered_labels(novice(), "talents") == [*WARRIORS, "Versatility"]
    assert not offered_labels(novice(""), "talents") and not offered_labels(veteran(discipline="warrior"), "talents")
    versatile, [pool] = novice(talents={"versatility": 1}), TALENT_STEP.pools
    assert "Lock Pick" in offered_labels(versatile, "talents") and "Lock Sense" not in offered_labels(
        versatile, "talents"
    )
    assert "Missile Weapons" not in offered_labels(novice("thief", {"versatility": 1}), "talents")
    assert [pool.group(who, name) for who in (novice(), versatile) for name in ("wood-skin", "lock-pick")] == [
        *("", ""),
        *("Your own", "Through Versatility, from other disciplines"),
    ]


@pytest.mark.parametrize(("rule", "most"), [({}, 3), ({"figures": [5]}, 5), (OFF, 15)])
def test_the_highest_starting_rank(rule, most):
    who = after(novice(rules={"starting-ranks": rule}), SetCount("talents", "wood-skin", most))
    assert refusal(who, SetCount("talents", "wood-skin", most + 1)) == f"Wood Skin can't start above rank {most}."


def test_versatility_allows_a_talent_a_rank():
    who = novice(talents={"versatility": 1, "taunt": 1, "lock-pick": 2, "climbing": 0})
    message = "Versatility rank 1 allows 1 talent of other disciplines, not 2. Raise it, or drop one."
    assert problem(who, "versatility") == ("illegal", "talents", message)
    assert problem(novice(talents={"versatility": 1, "taunt": 1}), "versatility") is None
    assert problem(novice(talents={"taunt": 1, "lock-pick": 1}), "versatility") is None


def test_ranks_are_open_only_while_an_own_talent_can_take_one():
    full, campaign = dict.fromkeys(WARRIORS, 3), starting_with(talent_ranks=30)
    assert problem(novice(talents=full, campaign=campaign), "talents-unspent") is None
    assert problem(novice(talents=full | {"Air Dance": 2}, campaign=campaign), "talents-unspent")
    assert suggested(novice(campaign=campaign), "talents")["talents"] == {
        name.lower().replace(" ", "-"): 3 for name in WARRIORS
    }
    own = {"disciplines": {"Scout": {"talents": {"tracking": 1}}}}
    assert problem(novice("Scout", {"tracking": 3}, own=own), "talents-unspent") is None
    eager = ours(house={"rules": {"starting-ranks": {"figures": [1]}}})
    assert problem(novice("Scout", own=own, campaign=eager), "talents-unspent")


@pytest.mark.parametrize(
    ("ranks", "held", "wanted"),
    [
        (2, {}, {"melee-weapons": 1, "wood-skin": 1}),
        (5, {}, {"melee-weapons": 1, "wood-skin": 1, "air-dance": 1, "karma-ritual": 1, "unarmed-combat": 1}),
        (6, {}, {"melee-weapons": 2, "wood-skin": 1, "air-dance": 1, "karma-ritual": 1, "unarmed-combat": 1}),
        (7, {}, {"melee-weapons": 3, "wood-skin": 1, "air-dance": 1, "karma-ritual": 1, "unarmed-combat": 1}),
        (5, {"wood-skin": 3}, {"melee-weapons": 1, "wood-skin": 3, "air-dance": 1}),
    ],
)
def test_suggested_ranks_go_first_to_each_usual_talent_and_then_to_the_main_one(ranks, held, wanted):
    who = novice(talents=held, campaign=starting_with(talent_ranks=ranks))
    assert suggested(who, "talents")["talents"] == wanted


def test_suggested_ranks_keep_to_the_campaigns_lists_and_highest_rank():
    assert set(suggested(novice(rules={"starting-ranks": {"figures": [1]}}), "talents")["talents"].values()) == {1}
    changed = ours(house={"disciplines": {"warrior": {"talents": {"wood-skin": 1, "melee-weapons": 2}}}})
    assert suggested(novice(campaign=changed), "talents")["talents"] == {"wood-skin": 3}


def test_spare_ranks_go_mostly_by_worth():
    campaign = ours(start={"talent_ranks": 27}, house={"rules": {"starting-ranks": OFF}})
    spreads = [suggested(novice(campaign=campaign), "talents", seed)["talents"] for seed in range(10)]
    melee, wood, unarmed = (
        sum(each[name] - usual for each in spreads)
        for name, usual in (("melee-weapons", 3), ("wood-skin", 1), ("unarmed-combat", 1))
    )
    assert melee > 1.5 * wood > 3 * unarmed


@pytest.mark.parametrize(
    ("talents", "broken"),
    [
        ({"melee-weapons": 3, "wood-skin": 3, "air-dance": 2}, set()),
        ({"melee-weapons": 4}, {"talents-cap:melee-weapons"}),
        ({"melee-weapons": 3, "wood-skin": 3, "air-dance": 3}, {"talents-overspent"}),
        ({"durability": 1}, {"talents-not-offered:durability"}),
        ({"lock-pick": 1}, {"talents-not-offered:lock-pick"}),
        ({"versatility": 1, "lock-pick": 3}, set()),
        ({"versatility": 1, "lock-pick": 1, "taunt": 1}, {"versatility"}),
        # A Warrior gets Avoid Blow at third circle, so Versatility can't bring it sooner.
        ({"versatility": 1, "avoid-blow": 1}, {"talents-not-offered:avoid-blow"}),
    ],
)
def test_talent_ranks(talents, broken):
    assert rules_of(strong_human(talents=talents)) == broken


def test_only_humans_are_versatile():
    assert "talents-not-offered:versatility" in rules_of(strong_human(race="elf", talents={"versatility": 1}))
