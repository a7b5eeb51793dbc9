import pytest

from rules.engine.actions.rolls import Roll
from rules.games.quest_of_destiny.career import AwardExperience
from tests.support.characters import CLASSIC_ATTRIBUTES, message_of, recorded, rules_of, sheet, values
from tests.support.samples import (
    by_attribute,
    quest_hero,
)


@pytest.mark.parametrize(("intelligence", "languages"), [(6, 0), (10, 0), (11, 1), (15, 2), (19, 3)])
def test_extra_languages(intelligence, languages):
    someone = quest_hero(scores={"intelligence": intelligence})
    assert values(someone, "extra_languages") == (languages,)
    assert ("illiterate" in str(sheet(someone).sections)) == (intelligence <= 6)


def test_a_dwarf_barbarians_figures():
    dwarf = quest_hero(scores=by_attribute((16, 12, 14, 10, 10, 10)), choices={"class_rank": ["physical"]})
    assert values(dwarf, "constitution", "wisdom", "charisma") == (16, 12, 8)
    assert values(dwarf, "hit_points", "healing_value") == ((16 + 12 + 16 + 16) // 3 + 5 + 9, 34 // 5 + 3)
    assert values(dwarf, "stamina", "resolve") == (1 + 3 + 2 + 3 + 3 + 3 + 3, 1 + 1 + 2 + 1 + 1 + 1 + 1)
    assert values(dwarf, "strength_save", "wisdom_save", "resilience", "morale", "skill_points") == (19, 13, 4, 1, 7)


def test_chosen_racial_modifiers():
    assert {"bonus-unspent", "penalty-unspent"} <= rules_of(quest_hero("half-orc"), "unfinished")
    choices = {"bonus": ["wisdom"], "penalty": ["intelligence"]}
    assert values(quest_hero("half-orc", choices=choices), *CLASSIC_ATTRIBUTES) == (12, 10, 10, 8, 12, 10)
    assert rules_of(quest_hero("half-orc", choices={"bonus": ["strength"]})) == {"bonus-cap:strength"}
    gnome = quest_hero("gnome", choices=choices)
    assert values(gnome, *CLASSIC_ATTRIBUTES) == (8, 10, 12, 12, 10, 10) and not rules_of(gnome)


def test_figures_that_are_not_known_are_left_off():
    assert "hit_points" not in sheet(quest_hero(calling="wizard")).values
    assert not {"hit_points", "strength_save", "skirmish"} & set(sheet(quest_hero("human")).values)


def test_a_race_of_ones_own_is_marked():
    kobold = quest_hero("Kobold", own={"races": {"Kobold": {"modifiers": {"dexterity": 2}}}})
    assert sheet(kobold).values["dexterity"].parts[1] == ("Kobold", 2, "player's own")


def test_skill_ranks_cost_by_tier():
    assert not rules_of(quest_hero(skills={"race": {"A": 3, "B": 3, "C": 3, "D": 1}}))
    assert rules_of(quest_hero(skills={"race": {"A": 3, "B": 3, "C": 3, "D": 2}})) == {"race-skills-overspent"}


def test_experience_against_the_rating():
    start = quest_hero(scores=by_attribute((16, 16, 16, 10, 10, 10)))
    assert values(recorded(start, AwardExperience(2124)), "level") == (1,)
    second = recorded(start, AwardExperience(2200))
    assert values(second, "level", "experience", "next_level_experience") == (2, 75, 4250)
    assert values(second, "hit_points")[0] - values(start, "hit_points")[0] == 5 + 9


def test_a_save_is_rolled_under():
    dwarf = quest_hero()
    assert "12 against 12 or less: success" in message_of(dwarf, Roll("strength_save", times=2), 5, 7)


def test_speeds_are_labelled_as_base_speeds():
    found = sheet(quest_hero(scores=by_attribute((18,) * 6))).values
    assert [(found[name].label, found[name].value) for name in ("skirmish", "sprint")] == [
        ("Base skirmish", 25),
        ("Base sprint", 45),
    ]


def test_a_human_chooses_where_a_bonus_goes():
    assert "bonus-unspent" in rules_of(quest_hero("human"), "unfinished")
    wise = quest_hero("human", choices={"bonus": ["wisdom"]})
    assert values(wise, "wisdom") == (12,) and sheet(wise).values["wisdom"].parts[1].source == "unconfirmed"
