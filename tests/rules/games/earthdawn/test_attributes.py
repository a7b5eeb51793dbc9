"""The six attributes: the book's examples, and the limits on buying and placing scores."""

import pytest

from rules.engine.actions.choices import SetScore
from tests.support.adepts import novice, starting_with, suggested
from tests.support.characters import (
    EARTHDAWN_ATTRIBUTES,
    character,
    problem,
    problems_at,
    refusal,
    rules_of,
    sheet,
    values,
)
from tests.support.samples import pip


def scored(race, scores, method="manual", **attributes):
    table = dict(zip(EARTHDAWN_ATTRIBUTES, scores, strict=True))
    return character(game="earthdawn", race=race, attributes={"method": method, **table, **attributes})


def test_the_books_purchase_example():
    who = pip()
    assert values(who, *EARTHDAWN_ATTRIBUTES) == (11, 7, 15, 11, 11, 19)
    assert values(who, *(f"{name}_step" for name in EARTHDAWN_ATTRIBUTES)) == (5, 4, 6, 5, 5, 8)
    assert values(who, *(f"{name}_dice" for name in EARTHDAWN_ATTRIBUTES)) == (
        "1D8",
        "1D6",
        "1D10",
        "1D8",
        "1D8",
        "2D6",
    )
    assert values(who, "physical_defense", "spell_defense", "social_defense") == (9, 7, 10)
    assert values(who, "death_rating", "wound_threshold", "unconsciousness_rating") == (38, 10, 29)
    assert values(who, "recovery_tests", "recovery_dice", "mystic_armor", "initiative_dice") == (3, "1D10", 1, "1D8")
    assert values(who, "karma", "karma_maximum", "karma_dice", "karma_cost", "points_left") == (15, 60, "1D10", 5, 0)
    assert values(who, "full_movement", "combat_movement", "full_flight", "combat_flight") == (30, 15, 60, 30)
    assert values(who, "carrying_capacity", "lifting_limit") == (40, 85)
    assert not rules_of(who)


def test_the_books_rolled_example():
    jill = scored("windling", (14, 9, 17, 14, 5, 15), "roll", rolls=[15, 5, 14, 14, 17, 9])
    assert values(jill, *EARTHDAWN_ATTRIBUTES) == (15, 5, 14, 15, 5, 17)
    assert not rules_of(jill)
    assert "points_left" not in sheet(jill).values


def test_a_value_carries_its_parts():
    parts = sheet(pip()).values["physical_defense"].parts
    assert [part[:2] for part in parts] == [("Dexterity 11 on the Attribute Table", 7), ("Windling", 2)]


def test_lookups_stop_at_the_tables_ends():
    assert values(scored("windling", (5, 10, 10, 10, 10, 10)), "full_movement", "combat_movement") == (25, 13)
    assert values(scored("obsidiman", (10, 30, 10, 10, 10, 10)), "strength", "carrying_capacity") == (36, 1450)


def test_unspent_points_become_karma_up_to_the_maximum():
    some_left = scored("dwarf", (13, 13, 13, 13, 13, 13), "purchase")
    assert values(some_left, "karma") == (6 + 6,) and not problems_at(some_left, "attributes")
    many_left = scored("dwarf", (10,) * 6, "purchase")
    assert values(many_left, "karma") == (25,) and "points-wasted" in rules_of(many_left, "advice")


def test_no_points_count_as_karma_before_a_score_is_set():
    assert values(character(game="earthdawn", race="windling"), "karma", "karma_maximum") == (15, 60)


def test_many_unspent_points_are_advice_though_all_become_karma():
    windling = scored("windling", (10,) * 6, "purchase")
    assert values(windling, "karma") == (15 + 36,)
    assert rules_of(windling, "advice") == {"points-unspent", "talents-waiting"}


@pytest.mark.parametrize(
    ("race", "scores", "broken"),
    [
        ("human", (15,) * 6, {"points-overspent"}),
        ("human", (19, 5, 5, 5, 5, 1), {"attribute-range:dexterity", "attribute-range:charisma"}),
        ("windling", (10, 12, 10, 10, 10, 10), {"attribute-range:strength"}),
        ("windling", (10, 4, 3, 10, 10, 10), {"attribute-range:strength", "attribute-range:toughness"}),
        ("windling", (10, 5, 4, 10, 10, 18), set()),
        ("obsidiman", (10, 14, 10, 10, 10, 10), {"attribute-range:strength"}),
        ("troll", (10, 11, 10, 10, 10, 10), {"attribute-range:toughness"}),
    ],
)
def test_limits_apply_before_race(race, scores, broken):
    assert rules_of(scored(race, scores, "purchase")) == broken


@pytest.mark.parametrize(
    ("race", "rolls", "placed", "strength_and_toughness"),
    [
        ("obsidiman", [14, 12, 10, 9, 8, 7], (12, 14, 10, 9, 8, 7), (21, 14)),
        ("obsidiman", [14, 12, 10, 9, 8, 7], (12, 15, 10, 9, 8, 7), (21, 14)),
        ("troll", [13, 10, 9, 9, 8, 7], (9, 13, 10, 9, 8, 7), (17, 13)),
        ("windling", [18, 17, 16, 15, 14, 13], (18, 13, 16, 15, 14, 17), (7, 13)),
    ],
)
def test_the_nearest_roll_is_moved_into_range(race, rolls, placed, strength_and_toughness):
    someone = scored(race, placed, "roll", rolls=rolls)
    assert not rules_of(someone)
    assert values(someone, "strength", "toughness") == strength_and_toughness


@pytest.mark.parametrize(
    ("rolls", "placed"),
    [
        ([16, 12, 10, 9, 8, 7], (16, 7, 10, 9, 8, 12)),
        ([16, 12, 10, 9, 8, 7], (16, 15, 10, 9, 8, 12)),
        ([14, 12, 10, 9, 8, 7], (14, 15, 10, 9, 8, 12)),
        ([16, 12, 10, 9, 8, 7], (16, 16, 10, 9, 8, 7)),
    ],
)
def test_no_other_roll_may_be_moved_or_used_twice(rolls, placed):
    assert rules_of(scored("obsidiman", placed, "roll", rolls=rolls))


def test_one_point_too_many_is_illegal():
    assert not rules_of(scored("human", (18, 13, 13, 13, 13, 8), "purchase"))  # 23 + 4 * 10 + 3 = 66
    assert rules_of(scored("human", (18, 13, 13, 13, 13, 9), "purchase")) == {"points-overspent"}


@pytest.mark.parametrize(
    ("race", "method", "attribute", "score", "cause"),
    [
        ("human", "manual", "strength", 0, "at least 1, where the tables start"),
        ("human", "manual", "strength", 31, "at most 30, where the tables end"),
        ("human", "purchase", "strength", 1, "at least 2 when it is bought"),
        ("ork", "purchase", "dexterity", 1, "at least 2 when it is bought"),
        ("ork", "purchase", "willpower", 2, "at least 3, or the ork's -2 takes it below 1"),
        ("obsidiman", "manual", "strength", 14, "at least 15 for an obsidiman"),
        ("windling", "manual", "strength", 12, "at most 11 for a windling"),
        ("Imp", "purchase", "strength", 1, "at least 2 when it is bought"),
        ("Imp", "purchase", "strength", 19, "at most 18 when it is bought"),
    ],
)
def test_why_a_score_is_out_of_range(race, method, attribute, score, cause):
    own = {"races": {"Imp": {"minimums": {"strength": 2}, "maximums": {"strength": 18}}}}
    who = novice(race=race, attributes={"method": method}, own=own)
    assert refusal(who, SetScore(attribute, score)).endswith(f" be {cause}.")


@pytest.mark.parametrize(("points", "wasted"), [(30, None), (31, "1 point"), (33, "3 points")])
def test_points_are_wasted_once_they_pass_the_room_for_karma(points, wasted):
    attributes = {"method": "purchase", **dict.fromkeys(EARTHDAWN_ATTRIBUTES, 5)}
    who = novice(attributes=attributes, campaign=starting_with(attribute_points=points))
    message = f"Unspent points become Karma, but {wasted} would be past its maximum and wasted. Raise a score."
    assert problem(who, "points-wasted") == (wasted and ("advice", "attributes", message))


def test_suggested_scores_follow_the_disciplines_order_but_for_neighbours():
    order, firsts = ["dexterity", "strength", "toughness", "perception", "willpower", "charisma"], set()
    for seed in range(20):
        scores = suggested(novice(), "attributes", seed)["attributes"]
        ranked = sorted(order, key=lambda name: -scores[name])
        assert all(abs(ranked.index(name) - position) <= 1 for position, name in enumerate(order))
        firsts.add(ranked[0])
    assert firsts == {"dexterity", "strength"}


def test_rolled_scores_take_four_dice():
    dice = suggested(novice(attributes={"method": "roll"}), "attributes")["attributes"]["dice"]
    assert [len(each.split()) for each in dice] == [4] * 6


def test_a_score_out_of_range_is_named_as_it_is_before_the_race():
    troll = novice(race="troll", scores={"toughness": 10})
    message = "Toughness must be at least 11 for a troll, and is 10 before its +2. Change it."
    assert values(troll, "toughness") == (12,) and problem(troll, "attribute-range:toughness")[2] == message
