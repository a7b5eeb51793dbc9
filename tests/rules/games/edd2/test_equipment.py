"""Equipment, weapons and magic items in edd2."""

import pytest

from rules import apply
from rules.engine.actions.choices import SetCount
from rules.engine.actions.own_rows import SetOwnRow
from rules.engine.dice import Dice
from rules.engine.sheet.roll_kinds import ATTACK
from rules.games.edd2.actions import Pack
from rules.games.edd2.career import AwardExperience
from rules.games.edd2.tables import EQUIPMENT, PACKED
from tests.support.characters import (
    LoadedDice,
    after,
    cells,
    kind_and_message,
    parts,
    refusal,
    rules_of,
    section,
    sheet,
    values,
)
from tests.support.samples import edd2_hero

OLD, OWN, HOUSE, UNCONFIRMED = "another edition", "player's own", "house rule", "unconfirmed"


def test_a_weapon_of_ones_own_rolls_from_0_to_40_dice():
    for dice in (0, 40):
        armed = after(
            edd2_hero(),
            SetOwnRow("equipment", "Axe", {"damage": 1, "attack_dice": dice}),
            SetCount("equipment", "Axe", 1),
        )
        assert values(armed, "weapon_axe_attack") == (dice,)
    assert all(refusal(edd2_hero(), SetOwnRow("equipment", "Axe", {"attack_dice": dice})) for dice in (-1, 41))


def test_some_equipment_is_asked_for_and_at_most_twenty_of_a_thing():
    assert kind_and_message(edd2_hero(), "equipment-missing")[0] == "unfinished"
    archer = after(edd2_hero(), SetCount("equipment", "bow", 20))
    assert not kind_and_message(archer, "equipment-missing") and not rules_of(archer)
    assert refusal(archer, SetCount("equipment", "bow", 21)) == "Bow can't go above 20."
    assert rules_of(edd2_hero(equipment=["bow"] * 21)) == {"equipment-cap:bow"}
    assert refusal(edd2_hero(level=50), SetCount("magic_items", "Ring", 21)) == "Ring can't go above 20."


@pytest.mark.parametrize(
    ("weapons", "kind", "named"),
    [
        (["bow", "big-weapon"], "illegal", "big weapon"),
        (["melee-weapon", "crossbow"], "advice", "crossbow"),
    ],
)
def test_the_weapon_that_a_shield_rules_out_is_named(weapons, kind, named):
    message = f"A shield in use rules out the {named}. Pack one of them."
    assert kind_and_message(edd2_hero(equipment=[*weapons, "shield"]), "shield-two-handed") == (kind, message)
    assert not kind_and_message(edd2_hero(equipment=weapons), "shield-two-handed")


def test_a_shield_goes_with_a_weapon_for_one_hand():
    assert not kind_and_message(edd2_hero(equipment=["melee-weapon", "shield"]), "shield-two-handed")


@pytest.mark.parametrize(("level", "expected"), [(10, None), (11, ("advice", "Magic items: 1 pick still open."))])
def test_magic_item_picks_go_by_the_starting_level(level, expected):
    assert kind_and_message(after(edd2_hero(level=level), AwardExperience(30)), "magic-items-unspent") == expected


def test_what_is_packed_is_out_of_use_until_it_is_taken_out():
    packed = apply(edd2_hero(equipment=["shield"]), Pack("shield", True), LoadedDice())
    assert values(packed.character, "armor") == (2,) and packed.message.startswith("Packed: ")
    at_hand = apply(packed.character, Pack("shield", False), LoadedDice())
    assert values(at_hand.character, "armor") == (3,) and at_hand.message == "At hand again."
    assert refusal(edd2_hero(), Pack("shield", True)) == "You can only pack equipment that you have."


def test_a_thing_stays_packed_until_the_last_one_is_dropped():
    one_left = after(edd2_hero(equipment=["bow", "bow"], packed=["bow"]), SetCount("equipment", "bow", 1))
    assert one_left[PACKED] == one_left[EQUIPMENT] == {"bow": 1}
    assert not after(one_left, SetCount("equipment", "bow", 0))[PACKED]


@pytest.mark.parametrize(("level", "picks"), [(7, 0), (10, 0), (13, 3)])
def test_one_magic_item_for_each_level_beyond_ten(level, picks):
    assert values(edd2_hero(level=level), "magic_items") == (picks,)
    assert rules_of(edd2_hero(level=level, magic_items=["ring"] * (picks + 1))) == {"magic-items-overspent"}


def test_side_effects_of_equipment():
    keys = {"equipment": ["big-weapon", "heavy-armor", "helmet"], "skills": {"stealth": 3}}
    assert values(edd2_hero(**keys), "weapon_big_weapon_damage", "skill_stealth", "perceptive_test") == (1, 1, 0)
    assert values(edd2_hero(**keys, improvements={"strong": 1}), "weapon_big_weapon_damage") == (2,)
    assert values(edd2_hero(**keys, packed=["heavy-armor"]), "armor", "skill_stealth") == (2, 3)


def test_a_shield_in_use_rules_out_a_big_weapon():
    assert rules_of(edd2_hero(equipment=["bow", "shield", "big-weapon"])) == {"shield-two-handed"}
    assert not rules_of(edd2_hero(equipment=["shield", "big-weapon"], packed=["shield"]))
    assert "shield-two-handed" in rules_of(edd2_hero(equipment=["shield", "bow"]), "advice")


@pytest.mark.parametrize(
    ("improvements", "packed", "attacks"),
    [({"attack": 2}, [], 2), ({}, [], 1), ({"attack": 2, "strong": 1}, [], 3), ({"attack": 2}, ["big-weapon"], 3)],
)
def test_a_big_weapon_without_strong_costs_an_attack_but_not_the_last(improvements, packed, attacks):
    assert values(edd2_hero(improvements=improvements, equipment=["big-weapon"], packed=packed), "attacks") == (
        attacks,
    )


def test_each_weapon_has_its_own_attacks():
    armed = edd2_hero(improvements={"attack": 2}, equipment=["big-weapon", "melee-weapon"])
    assert values(armed, "weapon_big_weapon_attacks", "weapon_melee_weapon_attacks") == (2, 3)


def test_an_item_that_gives_only_a_name_changes_no_figure():
    laden = edd2_hero(
        equipment=["Rope"], own={"equipment": {"Rope": {}}}, improvements={"agile": 1, "attack": 1, "magic": 1}
    )
    assert values(laden, "armor", "armor_held", "attacks", "move", "agile_test", "perceptive_test") == (
        3,
        2,
        2,
        10,
        2,
        1,
    )
    assert section(laden, "Equipment") == {"Rope": "carried"}
    assert not {"Swimming", "Spellcasting"} & section(laden, "Traits").keys()


def test_equipment_is_listed_with_its_number_and_whether_it_is_packed():
    someone = edd2_hero(
        equipment=["thrown-weapon", "thrown-weapon", "bow", "helmet"], packed=["helmet"], magic_items=["Wand", "Ring"]
    )
    assert cells(someone, "Weapons") == {
        "Bow": ["1", "1", "1", "50 m", "reload: one attack"],
        "Thrown weapon ×2": ["1", "1", "1", "10-20 m", ""],
    }
    assert section(someone, "Equipment") == {
        "Helmet (packed)": "Guards against some special attacks.",
        "Magic items": "Ring and Wand",
    }


def test_a_weapon_of_ones_own_has_its_own_dice_and_does_1_if_it_is_too_big():
    own = {"equipment": {"Maul": {"damage": 3, "big": True, "attack_dice": 2}}}
    someone = edd2_hero(equipment=["Maul", "bow"], own=own)
    assert parts(someone, "weapon_maul_damage") == [("Maul", 3, OWN), ("Not strong", -2, "")]
    assert parts(someone, "weapon_maul_attack") == [("Maul", 2, OWN)]
    assert parts(someone, "weapon_bow_attack") == [("Bow", 1, UNCONFIRMED)]
    attack = sheet(someone).rollables["weapon_maul_attack"]
    assert (attack.label, attack.damage) == ("Maul, attack", 1)


def test_only_a_hero_without_a_weapon_has_a_plain_attack():
    attack = sheet(edd2_hero(equipment=["helmet"])).rollables["attack"]
    assert (attack.label, attack.kind, attack.dice) == ("Attack", ATTACK, Dice((6,), counts="highest"))
    assert "attack" not in sheet(edd2_hero(equipment=["bow"])).rollables
