"""Skills and languages in Quest of Destiny."""

import pytest

from rules import offers
from rules.catalogue import data_of
from rules.engine.actions.book import SetFigure
from rules.engine.actions.choices import SetCount
from rules.engine.actions.suggestions import Finish, Suggest
from rules.engine.errors import BadData
from tests.support.characters import (
    after,
    open_blanks,
    problems_at,
    random_character,
    refusal,
    rules_of,
    sheet,
    suggestions,
    values,
)
from tests.support.samples import AXE_AND_BOW, quest_hero


def test_extra_languages_go_by_intelligence_after_race_and_are_not_those_that_one_has():
    gnome = quest_hero("gnome", scores={"intelligence": 13})
    assert ("advice", "Extra languages: 2 languages still open.") in problems_at(gnome, "skills")
    for language in ("Common", "Gnomish"):
        assert refusal(gnome, SetCount("languages", language, 1)) == f"You have {language} already."
    fluent = after(gnome, SetCount("languages", "Orcish", 1), SetCount("languages", "Elven", 1))
    assert not rules_of(fluent) and rules_of(after(fluent, SetCount("languages", "Giant", 1))) == {
        "languages-overspent"
    }


@pytest.mark.parametrize(
    ("race", "calling", "skills", "messages"),
    [
        ("dwarf", "cleric", {}, ["Race skills: 16 points still open.", "Class skills: 32 points still open."]),
        (
            "dwarf",
            "cleric",
            {"race": dict.fromkeys("ABC", 3), "class": {"D": 2}},
            ["Race skills: 1 point still open.", "Class skills: 29 points still open."],
        ),
        (
            "dwarf",
            "rogue",
            {"race": {**dict.fromkeys("ABC", 3), "D": 1}},
            ["Class skills: type them in from your book."],
        ),
        ("human", "rogue", {"class": dict.fromkeys("ABCDEFG", 3)}, ["Race skills: type them in from your book."]),
    ],
)
def test_open_skill_points_wait_for_the_book(race, calling, skills, messages):
    assert problems_at(quest_hero(race, calling, skills=skills), "skills") == [
        ("advice", message) for message in messages
    ]


def test_a_skill_starts_at_rank_3_at_most():
    assert refusal(quest_hero(), SetCount("skills.race", "Stealth", 4)) == "Stealth can't go above 3."
    for origin in ("race", "class"):
        assert f"{origin}-skills-cap:Stealth" in rules_of(quest_hero(skills={origin: {"Stealth": 15}}))
        with pytest.raises(BadData):
            quest_hero(skills={origin: {"Stealth": 16}})


def test_a_skill_that_is_spelled_another_way_is_offered_once():
    someone = quest_hero(skills={"race": {"stealth": 1, "Balance": 1}})
    labels = [offer.label for offer in offers(someone, "skills") if offer.group == "Race skills"]
    assert labels == ["Awareness", "Balance", "Coercion", "Deception", "Intuition", "Investigate", "Orienteering"]


def test_suggested_skills_go_as_high_as_the_points_allow_and_first_where_the_race_has_a_bonus():
    for each in map(data_of, suggestions(quest_hero(), "skills", 5)):
        of_race, of_class = each["skills"]["race"], each["skills"]["class"]
        assert sorted(of_race.values()) == [1, 3, 3, 3] and of_race["Orienteering"] == 3
        assert list(of_class.values()) == [3] * 4 and not of_race.keys() & of_class.keys()


def test_no_skills_are_suggested_for_an_origin_whose_points_are_not_known():
    assert data_of(after(quest_hero("human"), Suggest("skills")))["skills"].keys() == {"class"}


def test_a_suggestion_replaces_listed_skills_but_finishing_keeps_them_and_both_keep_the_languages():
    known = ("Awareness", "Balance", "Coercion", "Deception", "Intuition", "Investigate", "Orienteering", "Stealth")
    for begun in ({"Stealth": 1}, dict.fromkeys(known, 1)):
        someone = quest_hero(scores={"intelligence": 15}, skills={"race": begun}, languages=["Orcish"])
        fresh, finished = (data_of(after(someone, action)) for action in (Suggest("skills"), Finish()))
        assert len(fresh["skills"]["race"]) == 4 and finished["skills"]["race"] == begun
        assert fresh["languages"] == finished["languages"] == ["Orcish"]


def test_open_skill_points_keep_a_character_from_being_ready():
    hero = quest_hero("dwarf", "cleric", name="Hero", choices={"class_rank": ["mental"]}, **AXE_AND_BOW)
    hero = after(hero, *(SetFigure(name, 1) for name in open_blanks(hero)))
    assert sheet(hero).status == "needs book" and "class-skills-unspent" in rules_of(hero, "advice")


def test_suggesting_skills_keeps_those_that_were_typed():
    hero = after(quest_hero("elf", "cleric", skills={"class": {"Herbs": 2}}), Suggest("skills"))
    assert data_of(hero)["skills"]["class"] == {"Herbs": 2}
    assert data_of(hero)["skills"]["race"].keys() == {"Balance", "Stealth", "Investigate", "Awareness"}


def test_a_made_hero_can_take_a_hit_and_has_no_skill_twice():
    for seed in range(30):
        hero = random_character("quest-of-destiny", seed)
        skills = data_of(hero)["skills"]
        assert sheet(hero).tracks[0].size and skills["race"] and skills["class"]
        assert not skills["race"].keys() & skills["class"].keys()


@pytest.mark.parametrize(("intelligence", "languages"), [(6, 0), (10, 0), (11, 1), (15, 2), (19, 3)])
def test_extra_languages(intelligence, languages):
    someone = quest_hero(scores={"intelligence": intelligence})
    assert values(someone, "extra_languages") == (languages,)
    assert ("illiterate" in str(sheet(someone).sections)) == (intelligence <= 6)


def test_skill_ranks_cost_by_tier():
    assert not rules_of(quest_hero(skills={"race": {"A": 3, "B": 3, "C": 3, "D": 1}}))
    assert rules_of(quest_hero(skills={"race": {"A": 3, "B": 3, "C": 3, "D": 2}})) == {"race-skills-overspent"}
