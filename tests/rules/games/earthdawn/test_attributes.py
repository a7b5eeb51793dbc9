import pytest

from tests.support.characters import EARTHDAWN_ATTRIBUTES, character, rules_of, sheet, values
from tests.support.samples import (
    pip,
)


def adept(race, scores, method="manual", **attributes):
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
    jill = adept("windling", (14, 9, 17, 14, 5, 15), "roll", rolls=[15, 5, 14, 14, 17, 9])
    assert values(jill, *EARTHDAWN_ATTRIBUTES) == (15, 5, 14, 15, 5, 17)
    assert not rules_of(jill)
    assert "points_left" not in sheet(jill).values


def test_a_value_carries_its_parts():
    parts = sheet(pip()).values["physical_defense"].parts
    assert [part[:2] for part in parts] == [("Dexterity 11 on the Attribute Table", 7), ("Windling", 2)]


def test_lookups_stop_at_the_tables_ends():
    assert values(adept("windling", (5, 10, 10, 10, 10, 10)), "full_movement", "combat_movement") == (25, 13)
    assert values(adept("obsidiman", (10, 30, 10, 10, 10, 10)), "strength", "carrying_capacity") == (36, 1450)


def test_unspent_points_become_karma_up_to_the_maximum():
    some_left = adept("dwarf", (13, 13, 13, 13, 13, 13), "purchase")
    assert values(some_left, "karma") == (6 + 6,) and not rules_of(some_left, "advice")
    many_left = adept("dwarf", (10,) * 6, "purchase")
    assert values(many_left, "karma") == (25,) and rules_of(many_left, "advice") == {"points-wasted"}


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
    assert rules_of(adept(race, scores, "purchase")) == broken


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
    someone = adept(race, placed, "roll", rolls=rolls)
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
    assert rules_of(adept("obsidiman", placed, "roll", rolls=rolls))


def test_one_point_too_many_is_illegal():
    assert not rules_of(adept("human", (18, 13, 13, 13, 13, 8), "purchase"))  # 23 + 4 * 10 + 3 = 66
    assert rules_of(adept("human", (18, 13, 13, 13, 13, 9), "purchase")) == {"points-overspent"}
