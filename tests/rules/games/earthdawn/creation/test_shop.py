"""What a new adept can buy, and the kit that is suggested."""

from random import Random

import pytest

from rules import offers
from rules.catalogue import data_of
from rules.engine.actions.choices import SetCount
from rules.games.earthdawn.creation.shop import SHOP, first_that_fits
from rules.games.earthdawn.creation.spells import SPELL_STEP
from tests.support.adepts import novice, starting_with, suggested, veteran
from tests.support.characters import after, character, problem, refusal, rules_of, values
from tests.support.samples import strong_human


def test_the_shop():
    who, [pool] = novice(race="troll", own={"items": {"Pike": {"kind": "melee"}}}), SHOP.pools
    groups = [pool.group(who, name) for name in pool.offered(who)]
    assert [group for group, before in zip(groups, ["", *groups], strict=False) if group != before] == [
        *("Melee weapons", "Missile weapons", "Throwing weapons", "Armor", "Shields", "Gear"),
        *("Healing aids", "Blood charms", "Mounts"),
    ]
    assert {each.label: each.cost for each in offers(who, "equipment")}["Leather"] == 11
    assert refusal(who, SetCount("equipment", "torch", 999), SetCount("equipment", "torch", 1000)).endswith(
        "above 999."
    )
    assert pool.takes_own and SPELL_STEP.pools[0].takes_own


def test_what_is_given_back_is_no_longer_stowed():
    who = novice(equipment={"club": 2}, stowed=["club"])
    assert data_of(after(who, SetCount("equipment", "club", 1)))["stowed"] == ["club"]
    assert "stowed" not in data_of(after(who, SetCount("equipment", "club", 0)))


def test_equipment_is_missing_only_if_a_kit_could_be_had():
    assert problem(novice(), "equipment-missing")[:2] == ("unfinished", "equipment")
    assert problem(novice(campaign=starting_with(silver=0)), "equipment-missing") is None


def kit(discipline, silver=120, **keys):
    return suggested(novice(discipline, campaign=starting_with(silver=silver), **keys), "equipment").get("equipment")


def test_the_starting_kits():
    usual = {"adventurers-kit": 1, "travelers-garb": 1, "weeks-trail-rations": 1}
    assert kit("warrior") == {"broadsword": 1, "hardened-leather": 1, "buckler": 1, **usual}
    assert kit("thief") == {"short-sword": 1, "leather": 1, "dagger": 1, "rope-per-yard": 10, **usual}
    assert kit("archer") == {"shortbow": 1, "leather": 1, "quiver": 1, "20-shortbow-arrows": 1, "dagger": 1, **usual}
    own = {"disciplines": {"Scout": {"kit_weapons": ["sling"], "kit_armor": [], "kit_gear": {"quiver": 1}}}}
    assert kit("Scout", own=own) == {"sling": 1, **usual}
    own = {"disciplines": {"Scout": {"kit_weapons": ["trispear"], "kit_gear": {"buckler": 1}}}}
    assert kit("Scout", own=own) == {"trispear": 1, "padded-cloth": 1, **usual}


def test_the_kit_keeps_within_the_purse_and_the_load():
    assert kit("warrior", 25 + 40) == {"broadsword": 1, "hardened-leather": 1}
    assert kit("warrior", 25 + 39) == {"broadsword": 1, "padded-leather": 1, "adventurers-kit": 1}
    assert "rope-per-yard" not in kit("thief", 16 + 10 + 15 + 30)
    # Strength 4 carries 25 lb.
    weak = {"scores": {"strength": 4}, "own": {"items": {"knife": {"weight": 5}, "windling-spear": {"price": 999}}}}
    assert kit("warrior", **weak) == {"knife": 1, "hardened-leather": 1}
    assert "rope-per-yard" not in kit("thief", scores={"strength": 7})


def test_a_kit_is_not_put_in_place_of_what_was_bought():
    who = novice(equipment=["club"])
    assert SHOP.fill(who, Random(0)) == who


def test_a_kit_for_a_character_from_paper_goes_by_its_strength():
    who = veteran(past={"attributes": {"strength": 7}})
    assert "club" in suggested(who, "equipment")["equipment"]


@pytest.mark.parametrize(
    ("race", "names", "order"),
    [
        ("human", "quarterstaff trispear longbow broadsword", "quarterstaff longbow broadsword trispear"),
        ("human", "trispear club", "trispear club"),
        ("human", "broadsword club", "broadsword club"),
        ("windling", "club hand-axe windling-sword", "windling-sword hand-axe club"),
        ("windling", "windling-sword knife", "windling-sword knife"),
        ("windling", "sling knife", "sling knife"),
        ("Imp", "broadsword knife", "knife broadsword"),
    ],
)
def test_a_weapon_for_two_hands_comes_last_unless_it_is_first_and_meant_for_two(race, names, order):
    who = character(game="earthdawn", race=race, own={"races": {"Imp": {"one_handed_size": 2}}})
    assert [item.id for item in first_that_fits(who, names.split(), lambda _: 18)] == order.split()


def test_a_campaign_sets_the_silver_and_the_circle():
    who = novice(campaign=starting_with(silver=300, level=2))
    assert values(who, "silver") == (300,) and problem(who, "level-below-campaign")


@pytest.mark.parametrize(
    ("race", "item", "kind", "rule"),
    [
        ("human", "chain-mail", "illegal", "silver-overspent"),
        ("troll", "dagger", "illegal", "item-size:dagger"),
        ("dwarf", "longbow", "illegal", "item-size:longbow"),
        ("obsidiman", "leather", "illegal", "item-living:leather"),
        ("windling", "broadsword", "illegal", "item-size:broadsword"),
        ("human", "elven-warbow", "advice", "item-dexterity:elven-warbow"),
    ],
)
def test_what_a_character_may_not_use(race, item, kind, rule):
    assert rule in rules_of(strong_human(race=race, equipment={item: 1}), kind)


def test_a_windling_archers_kit_has_windling_arrows():
    kit = suggested(novice("archer", race="windling", scores={"strength": 11}), "equipment")["equipment"]
    assert {"windling-bow", "20-windling-arrows"} <= kit.keys() and "20-shortbow-arrows" not in kit
