"""What counts toward an edd2 hero's Armor."""

import pytest

from rules.games.edd2.armor import armor_to_gain, in_use
from tests.support.characters import parts, sheet, values
from tests.support.samples import edd2_hero


def test_armor_past_five_is_shown_as_cut_off():
    knight = edd2_hero("hobbit", improvements={"armor": 2}, equipment=["heavy-armor"])
    assert [part[:2] for part in parts(knight, "armor")] == [
        ("Everyone has", 2),
        ("Heavy armor", 2),
        ("Armor skill", 2),
        ("Hobbit", 1),
        ("The most is 5", -2),
    ]


@pytest.mark.parametrize(
    ("improvements", "equipment", "prepared"),
    [
        ({}, ["light-armor"], ""),
        ({}, ["shield"], ""),
        ({"agile": 1}, ["light-armor", "shield"], "4"),
        ({"agile": 2}, ["light-armor", "shield"], "5"),
        ({"armor": 1}, ["light-armor", "shield"], "5"),
        ({"armor": 1}, ["heavy-armor", "shield"], "5"),
    ],
)
def test_armor_against_a_prepared_attack_needs_both_a_shield_and_worn_armor(improvements, equipment, prepared):
    assert sheet(edd2_hero(improvements=improvements, equipment=equipment)).text_of("armor_prepared") == prepared


def test_of_two_armors_only_the_better_is_worn():
    someone = edd2_hero(equipment=["light-armor", "heavy-armor", "helmet"], skills={"stealth": 5})
    assert values(someone, "armor", "armor_held", "skill_stealth", "perceptive_test") == (4, 4, 5 - 2, 0)


@pytest.mark.parametrize(("improvements", "armor", "dice"), [({}, 3, 1), ({"agile": 1}, 3, 1), ({"agile": 2}, 4, 2)])
def test_what_cancels_agile_takes_nothing_from_one_who_is_not(improvements, armor, dice):
    own = {"equipment": {"Chains": {"agile": -1}}}
    someone = edd2_hero(improvements=improvements, equipment=["Chains", "shield"], own=own)
    assert values(someone, "armor", "agile_test") == (armor, dice)


@pytest.mark.parametrize(
    ("race", "improvements", "equipment", "armor"),
    [
        ("human", {"agile": 1, "armor": 1}, ["light-armor"], (4, 3)),
        ("elf", {"armor": 2}, ["heavy-armor", "shield"], (5, 4)),
        ("human", {"agile": 1, "armor": 2}, [], (5, 2)),
        ("human", {"agile": 1}, ["shield"], (4, 2)),
        ("hobbit", {}, [], (3, 2)),
        ("hobbit", {"armor": 2}, ["heavy-armor"], (5, 4)),
    ],
)
def test_armor(race, improvements, equipment, armor):
    assert values(edd2_hero(race, improvements=improvements, equipment=equipment), "armor", "armor_held") == armor


@pytest.mark.parametrize(
    ("race", "improvements", "equipment", "room"),
    [
        ("human", {}, [], 3),
        ("hobbit", {"armor": 1}, [], 1),
        ("human", {"agile": 1}, ["shield"], 1),
        ("human", {"agile": 1}, ["light-armor"], 2),
        ("human", {"agile": 2}, ["heavy-armor", "shield"], 1),
        ("human", {}, ["Chains", "shield"], 2),
        ("human", {"armor": 2}, ["heavy-armor"], -1),
        ("Cat", {}, [], 2),
    ],
)
def test_how_far_armor_is_below_five(race, improvements, equipment, room):
    own = {"races": {"Cat": {"attributes": ["agile"]}}, "equipment": {"Chains": {"agile": -1}}}
    someone = edd2_hero(race, equipment=equipment, own=own)
    assert armor_to_gain(someone, improvements, in_use(someone)) == room
