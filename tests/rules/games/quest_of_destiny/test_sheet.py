"""What a Quest of Destiny sheet shows, and what each figure is made of."""

import pytest

from rules.engine.actions.book import SetFigure
from rules.engine.actions.choices import SetScore
from rules.games.quest_of_destiny.career import AwardExperience
from rules.games.quest_of_destiny.tables import banded
from tests.support.characters import after, parts, refusal, rules_of, section, sheet, values
from tests.support.samples import by_attribute, quest_hero

OWN, UNCONFIRMED = "player's own", "unconfirmed"


def tracks(of):
    return [track[:3] for track in sheet(of).tracks]


def test_a_dwarf_barbarians_sheet():
    """With the race: Strength 10, Dexterity 10, Constitution 12, Intelligence 10, Wisdom 12, Charisma 8."""
    dwarf = quest_hero(choices={"class_rank": ["philosophy"]}, figures={"patience": 2, "carrying_capacity": 90})
    assert sheet(dwarf).summary == "Dwarf Barbarian" and sheet(quest_hero("")).summary == "Barbarian"
    assert section(dwarf, "Attributes").items() >= {"Constitution": "12 +0 +1", "Charisma": "8 -1 -1"}.items()
    assert section(dwarf, "Experience") == {"Level": "1", "Rating": "4", "Experience": "0/2000"}
    assert section(dwarf, "Vitality") == {
        "Hit points": str((12 + 12 + 10 + 12) // 3 + 5 + 9),
        "Healing Value": str(29 // 5 + 1),
        "Stamina": str(1 + 1 + 1 + 2 + 3 + 3 + 2),
        "Resolve": str(1 + 1 + 2 + 1 + 1 + 1 + 1),
        "Resilience": "+3",
        "Morale": "1",
        "Patience": "2",
    }
    assert list(section(dwarf, "Saves").values()) == ["12", "12", "14", "11", "13", "9"]
    assert section(dwarf, "Ranks") == {"Physical rank": "2", "Mental rank": "1", "Martial rank": "3"}
    assert section(dwarf, "Learning") == {"Extra languages": "0", "Skill points": "7", "Highest rank": "3"}
    assert list(section(dwarf, "Base speeds").values()) == ["5 ft", "25 ft", "45 ft", "25 mi a day"]
    assert section(dwarf, "Load") == {"Carrying capacity": "90"}
    assert tracks(dwarf) == [("Damage", 0, 29), ("Stamina", 0, 13), ("Resolve", 0, 8)]


def test_hit_points_say_when_they_are_rounded_and_at_which_level():
    assert parts(quest_hero(), "hit_points") == [
        ("(12 + 12 + 10 + 12) ÷ 3, rounded down", 15, UNCONFIRMED),
        ("Dwarf", 5, ""),
        ("Barbarian", 9, ""),
    ]
    assert parts(after(quest_hero(scores={"strength": 12}), AwardExperience(2000)), "hit_points") == [
        ("(12 + 12 + 12 + 12) ÷ 3", 16, ""),
        ("Dwarf × level 2", 10, ""),
        ("Barbarian × level 2", 18, ""),
    ]


def test_that_wisdom_and_charisma_add_to_resolve_is_marked_as_unconfirmed():
    marked = [part.label for name in ("stamina", "resolve") for part in parts(quest_hero(), name) if part.source]
    assert marked == ["Wisdom 12", "Charisma 8"]


def test_a_score_below_the_tables_has_their_first_figure():
    assert [banded(name, -1) for name in ("accuracy", "power", "vitality")] == [-2, -5, 0]


def test_the_gm_may_set_a_score_from_1_to_30():
    assert not rules_of(quest_hero(scores={"strength": 1, "dexterity": 30}))
    assert refusal(quest_hero(), SetScore("strength", 0)) and refusal(quest_hero(), SetScore("strength", 31))


def test_a_score_has_the_parts_of_race_choice_and_class():
    own = {
        "races": {"Orc": {"modifiers": {"wisdom": 1}, "bonus_among": ["wisdom"]}},
        "classes": {"Monk": {"modifiers": {"wisdom": 3}}},
    }
    assert parts(quest_hero("Orc", "Monk", own=own, choices={"bonus": ["wisdom"]}), "wisdom")[1:] == [
        ("Orc", 1, OWN),
        ("Orc, as chosen", 2, OWN),
        ("Monk", 3, OWN),
    ]


ALWAYS = "patience armor_class base_fortitude base_reflex base_will attack_bonus initiative carrying_capacity"
RESERVES = "hit_points stamina resolve"
OF_RACE = "physical_rank mental_rank skill_points skirmish sprint overland"


@pytest.mark.parametrize(
    ("race", "calling", "figures", "blanks"),
    [
        ("dwarf", "cleric", {}, ALWAYS),
        ("dwarf", "rogue", {}, f"{ALWAYS} {RESERVES}"),
        ("human", "cleric", {}, f"{ALWAYS} {RESERVES} {OF_RACE}"),
        ("Blank", "Blank", {}, f"{ALWAYS} {RESERVES} {OF_RACE}"),
        ("human", "cleric", dict.fromkeys(OF_RACE.split(), 1), f"{ALWAYS} {RESERVES}"),
    ],
)
def test_the_blanks_are_what_the_race_and_class_leave_unknown(race, calling, figures, blanks):
    someone = quest_hero(race, calling, figures=figures, own={"races": {"Blank": {}}, "classes": {"Blank": {}}})
    assert {each.id for each in sheet(someone).missing} == set(blanks.split())


def test_each_blank_has_its_least():
    human = quest_hero("human", "rogue")
    least = dict.fromkeys(f"{RESERVES} {OF_RACE} carrying_capacity".split(), 0) | {"hit_points": 1}
    for blank in sheet(human).missing:
        lowest = least.get(blank.id, -99)
        assert values(after(human, SetFigure(blank.id, lowest)), blank.id) == (lowest,)
        assert refusal(human, SetFigure(blank.id, lowest - 1))


def test_a_rank_that_is_placed_adds_to_a_typed_one_and_brings_its_saves():
    human = quest_hero("human", "cleric", figures={"mental_rank": 1}, choices={"class_rank": ["mental"]})
    assert section(human, "Ranks") == {"Mental rank": "2", "Divine rank": "2"}
    assert section(human, "Saves") == {"Intelligence save": "12", "Wisdom save": "12", "Charisma save": "12"}
    assert list(section(quest_hero(calling="rogue"), "Ranks")) == ["Physical rank", "Mental rank"]


def test_a_race_of_ones_own_adds_only_what_it_says():
    own = {"races": {"Orc": {"hit_point_scores": ["strength", "wisdom"]}}}
    orc = quest_hero("Orc", "cleric", {"constitution": 18}, own=own, choices={"race_rank": ["mental"]})
    expected = {"hit_points": 10 + 6, "healing_value": 3, "stamina": 1 + 5 + 2, "resolve": 1 + 3 + 2, "morale": 1}
    assert values(orc, *expected, "physical_rank", "mental_rank") == (*expected.values(), 0, 0)
    assert "damage_reduction" not in sheet(orc).values


def test_speeds_that_a_race_of_ones_own_leaves_out_are_0():
    orc = quest_hero("Orc", own={"races": {"Orc": {"skirmish": 30}}})
    assert values(orc, "skirmish", "sprint", "overland") == (30, 0, 0)


def test_the_traits():
    half_elf = quest_hero("half-elf", "rogue", languages=["Orcish", "Draconic"], choices={"defense": ["will"]})
    traits = section(half_elf, "Traits")
    assert traits["Languages"] == "Common, Elven, Draconic and Orcish"
    assert traits["Half-Elf"].startswith("Medium; Low-light vision; Will +1; +2 Balance")
    assert traits["Rogue"] == "Backstab" and "Strength" in traits["Speeds"]
    assert section(quest_hero("human", "", {"intelligence": 7}), "Traits") == {"Languages": "Common"}


def test_a_dwarf_barbarians_figures():
    dwarf = quest_hero(scores=by_attribute((16, 12, 14, 10, 10, 10)), choices={"class_rank": ["physical"]})
    assert values(dwarf, "constitution", "wisdom", "charisma") == (16, 12, 8)
    assert values(dwarf, "hit_points", "healing_value") == ((16 + 12 + 16 + 16) // 3 + 5 + 9, 34 // 5 + 3)
    assert values(dwarf, "stamina", "resolve") == (1 + 3 + 2 + 3 + 3 + 3 + 3, 1 + 1 + 2 + 1 + 1 + 1 + 1)
    assert values(dwarf, "strength_save", "wisdom_save", "resilience", "morale", "skill_points") == (19, 13, 4, 1, 7)


def test_figures_that_are_not_known_are_left_off():
    assert "hit_points" not in sheet(quest_hero(calling="wizard")).values
    assert not {"hit_points", "strength_save", "skirmish"} & set(sheet(quest_hero("human")).values)


def test_speeds_are_labelled_as_base_speeds():
    found = sheet(quest_hero(scores=by_attribute((18,) * 6))).values
    assert [(found[name].label, found[name].value) for name in ("skirmish", "sprint")] == [
        ("Base skirmish", 25),
        ("Base sprint", 45),
    ]


def test_a_blank_never_overrides_what_the_rules_give():
    """A dwarf cleric: (Con 14 + Wis 12 + Wis 12) ÷ 3 + 5 + 6, and Will +1."""
    hero = quest_hero("dwarf", "cleric", {"constitution": 12}, figures={"hit_points": 99, "base_will": 10})
    assert values(hero, "hit_points", "will") == (12 + 11, 11)
    assert "figure-unused:hit_points" in rules_of(hero, "advice")
