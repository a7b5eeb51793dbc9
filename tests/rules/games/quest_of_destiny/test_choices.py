"""What a race and a class leave to choose in Quest of Destiny."""

import pytest

from rules import offers
from rules.catalogue import data_of
from rules.engine.actions.choices import SetCount
from tests.support.characters import (
    CLASSIC_ATTRIBUTES,
    after,
    problems_at,
    refusal,
    rules_of,
    sheet,
    suggestions,
    values,
)
from tests.support.samples import quest_hero


@pytest.mark.parametrize(
    ("race", "calling", "expected"),
    [
        ("dwarf", "rogue", {}),
        ("dwarf", "cleric", {"Your class's rank": "Divine Physical Mental"}),
        (
            "half-orc",
            "barbarian",
            {
                "Attribute to lower by 2": "Intelligence Charisma",
                "Attribute to raise by 2": "Dexterity Constitution Intelligence Wisdom Charisma",
                "Your class's rank": "Martial Physical Mental",
            },
        ),
        (
            "half-elf",
            "wizard",
            {
                "Attribute to raise by 2": "Strength Constitution Intelligence Wisdom Charisma",
                "Defense to raise by 1": "Reflex Fortitude Will",
                "Your race's rank": "Physical Mental",
            },
        ),
    ],
)
def test_each_choice_that_race_and_class_leave_is_offered_and_open(race, calling, expected):
    someone, found = quest_hero(race, calling), {}
    for offer in offers(someone, "choices"):
        found.setdefault(offer.group, []).append(offer.label)
    assert found == {title: labels.split() for title, labels in expected.items()}
    assert problems_at(someone, "choices") == [("unfinished", f"{title}: 1 choice still open.") for title in expected]


def test_a_single_choice_moves_to_what_is_taken_next():
    wise = quest_hero("half-orc", choices={"bonus": ["wisdom"]})
    assert data_of(after(wise, SetCount("choices.bonus", "dexterity", 1)))["choices"] == {"bonus": ["dexterity"]}
    assert after(wise, SetCount("choices.bonus", "dexterity", 0)) == wise


def test_a_choice_is_taken_once_and_only_where_it_may_go():
    twice = quest_hero("half-orc", choices={"penalty": ["charisma", "charisma"]})
    assert values(twice, "charisma") == (8,) and rules_of(twice) == {"penalty-cap:charisma", "penalty-overspent"}
    message = "Attribute to lower by 2 can go to Intelligence or Charisma, once."
    assert refusal(quest_hero("half-orc"), SetCount("choices.penalty", "charisma", 2)) == message
    assert (
        refusal(quest_hero(), SetCount("choices.penalty", "charisma", 1)) == "Charisma is not open to this character."
    )


def test_several_ranks_to_place_may_be_shared_out():
    own = {"races": {"Sage": {"ranks_to_place": 3, "hit_point_scores": ["wisdom"]}}}
    actions = [SetCount("choices.race_rank", "physical", 1), SetCount("choices.race_rank", "mental", 2)]
    sage = after(quest_hero("Sage", "rogue", own=own), *actions)
    assert values(sage, "physical_rank", "mental_rank") == (1, 2) and not problems_at(sage, "choices")


def test_a_choice_that_no_longer_applies_is_kept_and_counts_for_nothing():
    rogue = quest_hero(
        calling="rogue", choices={"class_rank": ["mental"], "race_rank": ["mental"], "defense": ["will"]}
    )
    assert values(rogue, "mental_rank") == (1,) and not problems_at(rogue, "choices")
    assert "Philosophy" in [offer.label for offer in offers(rogue, "choices")]


def test_a_suggested_bonus_favours_the_primary_attributes_and_a_penalty_spares_them():
    chosen = [each["choices"] for each in map(data_of, suggestions(quest_hero("half-orc", "cleric"), "choices", 40))]
    assert all(each["penalty"] == ["intelligence"] != each["bonus"] for each in chosen)
    assert sum(each["bonus"] in (["wisdom"], ["charisma"]) for each in chosen) > 32


def test_a_suggested_bonus_does_not_undo_the_penalty():
    chosen = [each["choices"] for each in map(data_of, suggestions(quest_hero("half-orc", "rogue"), "choices", 30))]
    assert all(each["bonus"] != each["penalty"] for each in chosen)


def test_chosen_racial_modifiers():
    assert {"bonus-unspent", "penalty-unspent"} <= rules_of(quest_hero("half-orc"), "unfinished")
    choices = {"bonus": ["wisdom"], "penalty": ["intelligence"]}
    assert values(quest_hero("half-orc", choices=choices), *CLASSIC_ATTRIBUTES) == (12, 10, 10, 8, 12, 10)
    assert rules_of(quest_hero("half-orc", choices={"bonus": ["strength"]})) == {"bonus-cap:strength"}
    gnome = quest_hero("gnome", choices=choices)
    assert values(gnome, *CLASSIC_ATTRIBUTES) == (8, 10, 12, 12, 10, 10) and not rules_of(gnome)


def test_a_human_chooses_where_a_bonus_goes():
    assert "bonus-unspent" in rules_of(quest_hero("human"), "unfinished")
    wise = quest_hero("human", choices={"bonus": ["wisdom"]})
    assert values(wise, "wisdom") == (12,) and sheet(wise).values["wisdom"].parts[1].source == "unconfirmed"
