"""What a race and a class leave to choose in Quest of Destiny, and its skills and languages."""

from random import Random

import pytest

from rules import offers
from rules.catalogue import data_of
from rules.engine.actions.choices import SetCount
from rules.engine.actions.own_rows import SetOwnRow
from rules.engine.actions.suggestions import Finish, Suggest
from rules.engine.errors import BadData
from tests.support.characters import CLASSIC_ATTRIBUTES, after, refusal, rules_of, sheet, values
from tests.support.samples import (
    blank_quest_hero,
    quest_hero,
)


def problems(of, step):
    return [(each.kind, each.message) for each in sheet(of).problems if each.step == step]


def suggested(of, step, seeds=20):
    return [data_of(after(of, Suggest(step), rng=Random(seed))) for seed in range(seeds)]


def test_a_race_or_class_of_the_books_whose_figures_are_not_known_is_pointed_out():
    def advice(race, calling):
        someone = blank_quest_hero(race, calling, own={"races": {"Kobold": {}}})
        return [message.split(". ")[0] for step in ("race", "class") for _, message in problems(someone, step)]

    assert advice("dwarf", "cleric") == []
    assert advice("human", "rogue") == ["The Human's figures are not known", "The Rogue's figures are not known"]
    assert advice("Kobold", "") == ["Kobold is the player's own race", "Choose a class."]


def test_only_races_and_classes_with_figures_are_suggested():
    assert {each["race"] for each in suggested(blank_quest_hero(), "race", 30)} == {
        "dwarf",
        "elf",
        "gnome",
        "half-elf",
        "half-orc",
    }
    assert {each["class"] for each in suggested(blank_quest_hero(), "class")} == {"barbarian", "cleric"}


def test_in_a_campaign_only_a_class_without_figures_may_be_filled_in():
    def filled_in(calling):
        return quest_hero(campaign={"name": "Vale"}, own={"classes": {calling: {"hit_points": 4}}})

    assert not rules_of(filled_in("rogue")) and rules_of(filled_in("cleric"))


def test_a_class_that_is_filled_in_adds_only_what_it_says():
    own = {"classes": {"rogue": {"hit_point_scores": ["dexterity"]}}}
    # A gnome has Strength 8, Constitution 12 and Intelligence 12.
    expected = ((12 + 12 + 10) // 3 + 4, 1 + 4 + 1 + 1, 1 + 4 + 3 + 2)
    assert values(quest_hero("gnome", "rogue", own=own), "hit_points", "stamina", "resolve") == expected


@pytest.mark.parametrize(
    ("field", "fits", "does_not"),
    [
        ("modifiers", {"wisdom": 18, "strength": -18}, {"wisdom": 19}),
        ("modifiers", {}, {"wisdom": -19}),
        ("hit_points", 0, -1),
        ("hit_points", 999, 1000),
        ("ranks_to_place", 0, -1),
        ("ranks_to_place", 9, 10),
        ("rating", 0.25, 0),
        ("rating", 99, 100),
    ],
)
def test_the_figures_of_a_race_of_ones_own_have_limits(field, fits, does_not):
    assert not rules_of(quest_hero("Orc", own={"races": {"Orc": {field: fits}}}))
    with pytest.raises(BadData):
        quest_hero("Orc", own={"races": {"Orc": {field: does_not}}})


@pytest.mark.parametrize(
    ("table", "fits", "does_not"),
    [
        (
            "races",
            {"defenses": {"will": 99, "reflex": -99}},
            [{"defenses": {"will": 100}}, {"defenses": {"will": -100}}],
        ),
        ("races", {"defense_among": ["will", "reflex", "fortitude"]}, [{"defense_among": ["will"] * 4}]),
        ("classes", {"primary": list(CLASSIC_ATTRIBUTES)}, [{"primary": ["wisdom"] * 7}]),
        ("classes", {"rating": 99}, [{"rating": 100}]),
    ],
)
def test_a_row_that_is_typed_in_is_refused_past_its_limits(table, fits, does_not):
    assert after(quest_hero(), SetOwnRow(table, "Odd", fits)).own[table]["Odd"].keys() == fits.keys()
    assert all(refusal(quest_hero(), SetOwnRow(table, "Odd", fields)) for fields in does_not)


def test_the_best_rolls_are_suggested_for_the_primary_attributes():
    rolled = blank_quest_hero("dwarf", "barbarian", attributes={"rolls": [8, 17, 9, 16, 10, 11]})
    for each in suggested(rolled, "attributes", 5):
        assert {each["attributes"]["strength"], each["attributes"]["constitution"]} == {16, 17}


@pytest.mark.parametrize(
    ("race", "calling", "expected"),
    [
        ("dwarf", "rogue", {}),
        ("dwarf", "cleric", {"Class: rank": "Divine Physical Mental"}),
        (
            "half-orc",
            "barbarian",
            {
                "Race: -2": "Intelligence Charisma",
                "Race: +2": "Dexterity Constitution Intelligence Wisdom Charisma",
                "Class: rank": "Martial Physical Mental",
            },
        ),
        (
            "half-elf",
            "wizard",
            {
                "Race: +2": "Strength Constitution Intelligence Wisdom Charisma",
                "Race: defense +1": "Reflex Fortitude Will",
                "Race: rank": "Physical Mental",
            },
        ),
    ],
)
def test_each_choice_that_race_and_class_leave_is_offered_and_open(race, calling, expected):
    someone, found = quest_hero(race, calling), {}
    for offer in offers(someone, "choices"):
        found.setdefault(offer.group, []).append(offer.label)
    assert found == {title: labels.split() for title, labels in expected.items()}
    assert problems(someone, "choices") == [("unfinished", f"{title}: 1 choice still open.") for title in expected]


def test_a_single_choice_moves_to_what_is_taken_next():
    wise = quest_hero("half-orc", choices={"bonus": ["wisdom"]})
    assert data_of(after(wise, SetCount("choices.bonus", "dexterity", 1)))["choices"] == {"bonus": ["dexterity"]}
    assert after(wise, SetCount("choices.bonus", "dexterity", 0)) == wise


def test_a_choice_is_taken_once_and_only_where_it_may_go():
    twice = quest_hero("half-orc", choices={"penalty": ["charisma", "charisma"]})
    assert values(twice, "charisma") == (8,) and rules_of(twice) == {"penalty-cap:charisma", "penalty-overspent"}
    message = "Race: -2 can go to Intelligence or Charisma, once."
    assert refusal(quest_hero("half-orc"), SetCount("choices.penalty", "charisma", 2)) == message
    assert (
        refusal(quest_hero(), SetCount("choices.penalty", "charisma", 1)) == "Charisma is not open to this character."
    )


def test_several_ranks_to_place_may_be_shared_out():
    own = {"races": {"Sage": {"ranks_to_place": 3, "hit_point_scores": ["wisdom"]}}}
    acts = [SetCount("choices.race_rank", "physical", 1), SetCount("choices.race_rank", "mental", 2)]
    sage = after(quest_hero("Sage", "rogue", own=own), *acts)
    assert values(sage, "physical_rank", "mental_rank") == (1, 2) and not problems(sage, "choices")


def test_a_choice_that_no_longer_applies_is_kept_and_counts_for_nothing():
    rogue = quest_hero(
        calling="rogue", choices={"class_rank": ["mental"], "race_rank": ["mental"], "defense": ["will"]}
    )
    assert values(rogue, "mental_rank") == (1,) and not problems(rogue, "choices")
    assert "Philosophy" in [offer.label for offer in offers(rogue, "choices")]


def test_a_suggested_bonus_favours_the_primary_attributes_and_a_penalty_spares_them():
    chosen = [each["choices"] for each in suggested(quest_hero("half-orc", "cleric"), "choices", 40)]
    assert all(each["penalty"] == ["intelligence"] != each["bonus"] for each in chosen)
    assert sum(each["bonus"] in (["wisdom"], ["charisma"]) for each in chosen) > 32


def test_a_suggested_bonus_does_not_undo_the_penalty():
    chosen = [each["choices"] for each in suggested(quest_hero("half-orc", "rogue"), "choices", 30)]
    assert all(each["bonus"] != each["penalty"] for each in chosen)


def test_extra_languages_go_by_intelligence_after_race_and_are_not_those_that_one_has():
    gnome = quest_hero("gnome", scores={"intelligence": 13})
    assert ("advice", "Extra languages: 2 languages still open.") in problems(gnome, "skills")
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
    assert problems(quest_hero(race, calling, skills=skills), "skills") == [("advice", message) for message in messages]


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
    for each in suggested(quest_hero(), "skills", 5):
        of_race, of_class = each["skills"]["race"], each["skills"]["class"]
        assert sorted(of_race.values()) == [1, 3, 3, 3] and of_race["Orienteering"] == 3
        assert list(of_class.values()) == [3] * 4 and not of_race.keys() & of_class.keys()


def test_no_skills_are_suggested_for_an_origin_whose_points_are_not_known():
    assert suggested(quest_hero("human"), "skills", 1)[0]["skills"].keys() == {"class"}


def test_a_suggestion_replaces_listed_skills_but_finishing_keeps_them_and_both_keep_the_languages():
    known = ("Awareness", "Balance", "Coercion", "Deception", "Intuition", "Investigate", "Orienteering", "Stealth")
    for begun in ({"Stealth": 1}, dict.fromkeys(known, 1)):
        someone = quest_hero(scores={"intelligence": 15}, skills={"race": begun}, languages=["Orcish"])
        fresh, finished = (data_of(after(someone, act)) for act in (Suggest("skills"), Finish()))
        assert len(fresh["skills"]["race"]) == 4 and finished["skills"]["race"] == begun
        assert fresh["languages"] == finished["languages"] == ["Orcish"]
