"""What an edd2 sheet shows, and what each figure is made of."""

import pytest

from rules.engine.actions.rolls import Roll
from rules.engine.career import Hit
from rules.engine.dice import Dice
from rules.engine.sheet import Fallen, Rollable
from rules.engine.sheet.roll_kinds import ATTACK
from rules.games.edd2.career import AwardExperience
from rules.games.edd2.figures import pool_of
from tests.support.characters import after, message_of, section, sheet, values
from tests.support.samples import (
    edd2_hero,
)

OLD, OWN, HOUSE, UNCONFIRMED = "another edition", "player's own", "house rule", "unconfirmed"


def follower(deity, powers, **keys):
    return edd2_hero(improvements={"faith": 1}, deity=deity, powers=powers, **keys)


def lines(of, title):
    return [line for section in sheet(of).sections if section.title == title for line in section.lines]


def parts(of, name):
    return list(sheet(of).values[name].parts)


@pytest.mark.parametrize(
    ("dice", "thrown", "counts"),
    [
        (1, 1, "highest"),
        (3, 3, "highest"),
        (41, 40, "highest"),
        (0, 2, "lowest"),
        (-1, 3, "lowest"),
        (-39, 40, "lowest"),
    ],
)
def test_a_pool_is_of_six_sided_dice_and_at_most_forty(dice, thrown, counts):
    assert pool_of(dice) == Dice((6,) * thrown, counts=counts)


@pytest.mark.parametrize(
    ("modifier", "result"),
    [
        (1, "Healing +1: 6 (D6: 3, D6: 2, D6: 6)."),
        (-1, "Healing -1: 3 (D6: 3)."),
        (-2, "Healing -2: 2 (D6: 3, D6: 2)."),
    ],
)
def test_a_modifier_adds_or_takes_away_dice(modifier, result):
    assert message_of(edd2_hero(skills={"healing": 2}), Roll("skill_healing", modifier=modifier), 3, 2, 6) == result


def test_a_modifier_adds_to_the_total_of_dice_that_are_not_a_figures_pool():
    someone = edd2_hero(own={"feats": {"Leap": {"roll": "2d6"}}}, from_book={"feats": ["Leap"]})
    assert message_of(someone, Roll("feat_leap_roll", modifier=1), 3, 2).startswith("Leap +1: 6 (")
    assert message_of(someone, Roll(Rollable("", "Luck", pool_of(2), ()), modifier=1), 3, 2).startswith("Luck +1: 4 (")


def test_the_summary_has_the_present_level_and_the_race():
    assert sheet(after(edd2_hero("dwarf"), AwardExperience(10))).summary == "Level 21 Dwarf"
    assert sheet(edd2_hero("")).summary == "Level 20"


def test_the_combat_figures_and_those_at_a_glance():
    guard = edd2_hero(equipment=["light-armor", "shield"], hit_dice=6)
    expected = {"Armor": "3", "Armor when held": "3", "Armor, prepared": "4", "Attacks": "1", "HD": "6", "Move": "10"}
    assert section(guard, "Combat") == expected
    assert [line.label for line in sheet(guard).glance] == [label for label in expected if label != "HD"]


def test_move_says_where_it_is_from():
    assert parts(edd2_hero("elf", equipment=["heavy-armor"]), "move") == [("Elf", 12, ""), ("Heavy armor", -2, "")]
    assert parts(edd2_hero(""), "move") == [("Assumed until a race is chosen", 10, "")]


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


@pytest.mark.parametrize(
    ("keys", "first"),
    [
        ({"hit_dice": 6}, ("Set by the GM", 6, "")),
        ({"figures": {"hit_dice": 6}}, ("From your book", 6, OWN)),
        ({"hit_dice": 6, "figures": {"hit_dice": 9}}, ("Set by the GM", 6, "")),
    ],
)
def test_health_levels_add_to_hd_and_at_that_much_damage_one_is_dying(keys, first):
    someone = edd2_hero(improvements={"health": 2}, **keys)
    assert parts(someone, "hit_dice") == [first, ("Health levels bought", 2, OLD)]
    assert "health_levels" not in sheet(someone).values
    tracks = [sheet(after(someone, Hit(damage))).tracks[0] for damage in (7, 8)]
    assert [(track.amount, track.size, track.fallen) for track in tracks] == [(7, 8, None), (8, 8, Fallen.DYING)]


def test_without_hd_health_levels_stand_alone_and_nobody_is_dying():
    someone = after(edd2_hero(improvements={"health": 2}), Hit(50))
    [track] = sheet(someone).tracks
    assert section(someone, "Combat")["Health levels"] == "+2"
    assert (track.amount, track.size, track.fallen) == (50, None, None)


@pytest.mark.parametrize(
    ("race", "keys", "saves"),
    [
        ("human", {}, [("All", "3")]),
        ("hobbit", {}, [("Poison", "4"), ("Any other", "3")]),
        ("hobbit", {"resistances": ["poison", "fire"]}, [("Fire", "4"), ("Poison", "5"), ("Any other", "3")]),
        ("elf", {}, [("Aging", "4"), ("Death", "2"), ("Disease", "4"), ("Sleep", "4"), ("Any other", "3")]),
        (
            "elf",
            {"improvements": {"buy-off-vulnerability": 1}},
            [("Aging", "4"), ("Disease", "4"), ("Sleep", "4"), ("Any other", "3")],
        ),
    ],
)
def test_a_save_is_one_die_and_the_bonus_with_a_line_for_each_harm_that_differs(race, keys, saves):
    assert [
        (line.label, line.text) for line in lines(edd2_hero(race, figures={"save_bonus": 2}, **keys), "Saves")
    ] == saves
    assert not lines(edd2_hero(race, **keys), "Saves")


def test_the_figures_of_a_level_say_how_they_come_about():
    veteran = after(edd2_hero(level=12, improvements={"magic": 5, "skill": 2, "faith": 1}), AwardExperience(19))
    expected = {
        "level": [("At creation", 12, ""), ("Gained with experience", 2, "")],
        "experience": [("Awarded", 19, ""), ("Human: one for each ten", 1, "")],
        "improvement_points": [("Level 14 × 2", 28, ""), ("Spent on improvements and powers", -8, OLD)],
        "skill_levels": [("One free for each level", 14, HOUSE), ("Bought as improvements", 2, OLD)],
        "skill_cap": [("Level 14 ÷ 3, rounded up", 5, "")],
        "magic_level": [("Bought", 5, "")],
        "faith_level": [("Bought", 1, "")],
        "spell_level": [("Magic level 5 ÷ 3, to the nearest", 2, "")],
        "magic_items": [("Starting levels beyond 10", 2, "")],
    }
    assert {line.values[0].id: list(line.values[0].parts) for line in lines(veteran, "Levels")} == expected
    assert not {"magic_level", "faith_level"} & sheet(edd2_hero()).values.keys()


def test_a_campaigns_points_and_costs_are_marked_as_house_rules():
    rules = {"start": {"points_per_level": 3}, "house": {"improvements": {"agile": {"cost": 5}}}}
    assert parts(edd2_hero(improvements={"agile": 1}, campaign=rules), "improvement_points") == [
        ("Level 20 × 3", 60, HOUSE),
        ("Spent on improvements and powers", -5, HOUSE),
    ]


@pytest.mark.parametrize(
    ("attribute", "label", "source"),
    [
        ("strong", "Strength", OLD),
        ("agile", "Agility", OLD),
        ("mental", "Mind", UNCONFIRMED),
        ("perceptive", "Perception", OLD),
    ],
)
def test_an_attribute_adds_a_die_to_its_own_test(attribute, label, source):
    someone = edd2_hero(improvements={attribute: 1})
    assert section(someone, "Tests") == {"Strength": "1", "Agility": "1", "Mind": "1", "Perception": "1", label: "2"}
    assert parts(someone, f"{attribute}_test")[1] == (attribute.capitalize(), 1, source)


def test_only_skills_that_are_held_and_rolled_are_listed():
    someone = edd2_hero("hobbit", skills={"language": 2, "healing": 3}, equipment=["light-armor"])
    assert section(someone, "Skills") == {"Healing": "3", "Survival": "1"}
    assert section(someone, "Care") == {"Patients": "3 a day"} and not lines(edd2_hero(), "Care")


def test_spells_are_listed_by_level_and_then_by_name():
    mage = edd2_hero(spells=["wall-of-fire", "Zap", "gain-resistance", "cure"], own={"spells": {"Zap": {}}})
    expected = [("Zap", "1"), ("Gain Resistance", "2"), ("Cure", "4"), ("Wall of Fire", "4")]
    assert list(section(mage, "Spells").items()) == expected
    assert not lines(mage, "Magic rolls")


def test_spells_and_powers_with_dice_are_rolled_as_attacks():
    own = {"spells": {"Bolt": {"dice": 2}}, "powers": {"Smite": {"dice": 3}, "Blast": {"dice": 1}, "Calm": {}}}
    priest = follower("light", {"Smite": 1, "Calm": 1, "Blast": 0}, spells=["Bolt"], own=own)
    assert section(priest, "Magic rolls") == {"Bolt": "2", "Smite": "3"}
    smite = sheet(priest).rollables["power_smite_roll"]
    assert (smite.kind, smite.dice) == (ATTACK, Dice((6, 6, 6), counts="highest"))


def test_equipment_is_listed_with_its_number_and_whether_it_is_packed():
    someone = edd2_hero(
        equipment=["thrown-weapon", "thrown-weapon", "bow", "helmet"], packed=["helmet"], magic_items=["Wand", "Ring"]
    )
    assert {line.label: line.texts for line in lines(someone, "Weapons")} == {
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
    assert sheet(someone).rollables["weapon_maul_attack"].label == "Maul, attack (1 damage)"


def test_only_a_hero_without_a_weapon_has_a_plain_attack():
    attack = sheet(edd2_hero(equipment=["helmet"])).rollables["attack"]
    assert (attack.label, attack.kind, attack.dice) == ("Attack", ATTACK, Dice((6,), counts="highest"))
    assert "attack" not in sheet(edd2_hero(equipment=["bow"])).rollables


def test_the_traits():
    someone = edd2_hero(
        "elf",
        concept="A scout.",
        improvements={"strong": 1, "attack": 1, "resistance": 2, "health": 0},
        resistances=["fire", "cold"],
        languages=["Orc", "Dwarf"],
        equipment=["light-armor", "shield"],
    )
    assert section(someone, "Traits") == {
        "Concept": "A scout.",
        "Elf": "night vision; perceptive; resists sleep, disease and aging; vulnerable to death",
        "Improvements": "Attack 1, Resistance 2, Strong",
        "Resistances": "cold and fire",
        "Languages": "Elf, Common, Dwarf and Orc",
        "Swimming": "hard, in light armor",
    }
    assert section(edd2_hero("hobbit"), "Traits")["Hobbit"].endswith("; resists poison; can't be strong")
    assert section(edd2_hero(), "Traits")["Human"] == "one extra experience point for each ten gained"


@pytest.mark.parametrize("improvement", ["magic", "faith"])
@pytest.mark.parametrize(
    ("race", "equipment", "hindrance"),
    [
        ("human", ["light-armor"], None),
        ("human", ["shield", "helmet"], "hard, for the shield"),
        ("dwarf", [], "each spell is a ritual of a minute or more"),
    ],
)
def test_a_caster_is_told_what_hinders_spells(improvement, race, equipment, hindrance):
    caster = edd2_hero(race, improvements={improvement: 1}, equipment=equipment)
    assert section(caster, "Traits").get("Spellcasting") == hindrance


def test_a_race_of_ones_own_has_none_of_the_other_races_gifts():
    gnoll = after(edd2_hero("Gnoll", own={"races": {"Gnoll": {}}}, improvements={"magic": 1}), AwardExperience(10))
    assert values(gnoll, "armor", "experience") == (2, 10)
    assert section(gnoll, "Traits") == {"Improvements": "Magic level 1", "Languages": "Common"}


def test_miracles_are_shown_to_one_who_has_faith_or_a_power():
    assert not lines(edd2_hero(deity="light"), "Miracles") and not lines(edd2_hero(deity="light"), "Powers")
    assert list(section(follower("light", {}), "Miracles")) == ["Light deity"]
    assert list(section(edd2_hero(deity="light", powers={"cure": 1}), "Miracles")) == ["Light deity", "Cure"]


def test_a_power_has_its_uses_among_the_figures_and_its_text_among_the_miracles():
    priest = follower("light", {"banish-evil": 1, "bless": 2, "regenerate": 1, "healing-touch": 1, "holy-word": 0})
    assert section(priest, "Powers") == {"Healing Touch": "10 an hour", "Bless": "2 a day", "Regenerate": "1 a day"}
    assert list(section(priest, "Miracles").items())[1:] == [
        ("Banish Evil", "granted"),
        ("Regenerate", "As the level 7 spell."),
    ]


def test_only_major_powers_are_pooled():
    druid = follower("nature", {"any-major-power": 1, "metamorph": 2, "call-lightning": 3, "cure": 1})
    expected = {"Healing Touch": "5 an hour", "Any major power": "2 a day", "Call Lightning": "3 a day"}
    assert section(druid, "Powers") == expected
    assert list(section(druid, "Miracles")) == ["Nature deity", "Cure", "Metamorph"]


def test_any_major_power_without_a_major_power_is_named_but_has_no_uses():
    priest = follower("light", {"any-major-power": 1})
    assert "Any major power" in section(priest, "Miracles") and list(section(priest, "Powers")) == ["Healing Touch"]


def test_a_deity_and_a_power_of_ones_own_give_only_what_they_say():
    own = {"deities": {"Moon": {}}, "powers": {"Calm": {}}}
    priest = follower("Moon", {"Calm": 1}, own=own)
    assert not lines(priest, "Powers") and section(priest, "Miracles") == {"Calm": "granted"}
    assert values(priest, "improvement_points") == (40 - 1 - 2,)
    assert section(follower("Moon", {"healing-touch": 2}, own=own), "Powers") == {"Healing Touch": "10 an hour"}
