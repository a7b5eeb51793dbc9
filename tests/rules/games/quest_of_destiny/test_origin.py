"""Quest of Destiny's races and classes, and those that a player fills in."""

import pytest

from rules.catalogue import data_of
from rules.engine.actions.own_rows import SetOwnRow
from rules.engine.errors import BadData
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
from tests.support.samples import blank_quest_hero, quest_hero


def test_a_race_or_class_of_the_books_whose_figures_are_not_known_is_pointed_out():
    def advice(race, calling):
        someone = blank_quest_hero(race, calling, own={"races": {"Kobold": {}}})
        return [message.split(". ")[0] for step in ("race", "class") for _, message in problems_at(someone, step)]

    assert advice("dwarf", "cleric") == []
    assert advice("human", "rogue") == ["The Human's figures are not known", "The Rogue's figures are not known"]
    assert advice("Kobold", "") == ["Kobold is the player's own race", "Choose a class."]


def test_only_races_and_classes_with_figures_are_suggested():
    assert {each["race"] for each in map(data_of, suggestions(blank_quest_hero(), "race", 30))} == {
        "dwarf",
        "elf",
        "gnome",
        "half-elf",
        "half-orc",
    }
    assert {each["class"] for each in map(data_of, suggestions(blank_quest_hero(), "class"))} == {"barbarian", "cleric"}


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
    for each in map(data_of, suggestions(rolled, "attributes", 5)):
        assert {each["attributes"]["strength"], each["attributes"]["constitution"]} == {16, 17}


def test_a_race_of_ones_own_is_marked():
    kobold = quest_hero("Kobold", own={"races": {"Kobold": {"modifiers": {"dexterity": 2}}}})
    assert sheet(kobold).values["dexterity"].parts[1] == ("Kobold", 2, "player's own")


def test_filling_in_a_race_that_we_lack_is_legal_in_a_campaign_but_changing_a_known_one_is_not():
    rules = {"game": "quest-of-destiny", "name": "Vale"}
    fields = {"hit_point_scores": ["constitution", "strength"], "hit_points": 4}
    assert not rules_of(quest_hero("human", "cleric", campaign=rules, own={"races": {"human": fields}}))
    assert rules_of(quest_hero("elf", "cleric", campaign=rules, own={"races": {"elf": fields}}))
