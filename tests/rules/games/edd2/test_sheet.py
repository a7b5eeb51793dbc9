"""What an edd2 sheet shows, and what each figure is made of."""

import pytest

from rules.engine.actions.rolls import Roll
from rules.engine.career import Hit
from rules.engine.dice import Dice
from rules.engine.sheet import Fallen, Rollable
from rules.games.edd2.career import AwardExperience
from rules.games.edd2.rolling import pool_of
from tests.support.characters import after, character, lines, message_of, parts, section, sheet, values
from tests.support.samples import edd2_hero

OLD, OWN, HOUSE, UNCONFIRMED = "another edition", "player's own", "house rule", "unconfirmed"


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
    assert list(section(edd2_hero(race, figures={"save_bonus": 2}, **keys), "Saves").items()) == saves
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
    assert {line.values[0].id: list(line.values[0].parts) for line in lines(veteran, "Levels").values()} == expected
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
def test_a_casters_sheet_says_what_hinders_spells(improvement, race, equipment, hindrance):
    caster = edd2_hero(race, improvements={improvement: 1}, equipment=equipment)
    assert section(caster, "Traits").get("Spellcasting") == hindrance


def test_a_race_of_ones_own_has_none_of_the_other_races_gifts():
    gnoll = after(edd2_hero("Gnoll", own={"races": {"Gnoll": {}}}, improvements={"magic": 1}), AwardExperience(10))
    assert values(gnoll, "armor", "experience") == (2, 10)
    assert section(gnoll, "Traits") == {"Improvements": "Magic level 1", "Languages": "Common"}


def test_a_race_of_ones_own_moves_like_a_human_unless_it_says_otherwise():
    own = {"races": {"Gnoll": {}, "Gnome": {"move": 6}}}
    assert values(edd2_hero("Gnoll", own=own), "move") + values(edd2_hero("Gnome", own=own), "move") == (10, 6)


def test_the_best_die_counts_and_with_none_the_worse_of_two():
    someone = edd2_hero(equipment=["helmet"], skills={"healing": 2})
    assert "5 against 4: success" in message_of(someone, Roll("skill_healing", 4), 2, 5)
    assert "2 against 4: failure" in message_of(someone, Roll("perceptive_test", 4), 2, 5)


def test_what_hinders_swimming_and_spells_is_on_the_sheet():
    mage = edd2_hero("dwarf", improvements={"magic": 3}, equipment=["heavy-armor"])
    traits = {line.label: line.text for section in sheet(mage).sections for line in section.lines}
    assert traits["Swimming"].startswith("impossible")
    assert "hard" in traits["Spellcasting"] and "ritual" in traits["Spellcasting"]


def test_saves_count_resistances_and_vulnerabilities():
    elf = character(game="edd2", race="elf", figures={"save_bonus": 3})
    assert values(elf, "save", "save_sleep", "save_death") == (4, 5, 3)
