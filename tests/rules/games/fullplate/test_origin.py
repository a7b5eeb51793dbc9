"""FullPlate's races and classes."""

from random import Random

import pytest

from rules.catalogue import data_of
from rules.engine.actions.suggestions import Suggest
from rules.engine.errors import BadData
from tests.support.characters import after, character, rules_of, sheet, values
from tests.support.samples import average_fullplate_hero, blank_fullplate_hero, scored_fullplate_hero


@pytest.mark.parametrize(
    ("keys", "open_ones", "summary"),
    [
        ({}, {"race", "class"}, "Heroic adventurer"),
        ({"race": "unmodified", "class": "undecided"}, {"race", "class"}, "Heroic adventurer"),
        ({"race": "elf"}, {"class"}, "Heroic Elf"),
        ({"race": "elf", "class": "Knight"}, set(), "Heroic Elf Knight"),
    ],
)
def test_a_race_and_a_class_wait_for_the_book_until_they_are_named(keys, open_ones, summary):
    someone = average_fullplate_hero("heroic", own={"classes": {"Knight": {}}}, **keys)
    waiting = {each.step: each.message for each in sheet(someone).problems if each.rule.endswith("-not-named")}
    assert waiting == {noun: f"Type in your {noun}. Its name is enough." for noun in open_ones}
    assert sheet(someone).summary == summary and rules_of(someone, "unfinished") == {"name-missing"}


def test_a_summary_needs_no_style():
    assert sheet(blank_fullplate_hero()).summary == "adventurer"


def test_a_race_that_the_campaign_does_not_allow_is_illegal():
    assert rules_of(blank_fullplate_hero(race="elf", campaign={"allowed": {"races": ["unmodified"]}})) == {
        "race-not-allowed"
    }


def test_a_suggestion_prefers_what_was_typed_in_to_what_holds_the_place():
    def races(**keys):
        return {
            data_of(after(blank_fullplate_hero(**keys), Suggest("race"), rng=Random(seed)))["race"]
            for seed in range(12)
        }

    assert races() == {"unmodified", "elf"}
    assert races(own={"races": {"Gnoll": {}}}) == {"Gnoll", "elf"}


def test_a_suggested_name_suits_the_race():
    def name(style):
        own = {"races": {"Folk": {"names": style}}, "classes": {"Knight": {"names": "troll"}}}
        return after(blank_fullplate_hero(race="Folk", own=own, **{"class": "Knight"}), Suggest("details")).name

    assert name("elf") == after(blank_fullplate_hero(race="elf"), Suggest("details")).name != name("dwarf")


def test_in_a_campaign_the_unconfirmed_elf_may_be_corrected():
    def corrected(race):
        return blank_fullplate_hero(campaign={"name": "Vale"}, own={"races": {race: {"modifiers": {"wisdom": 1}}}})

    assert not rules_of(corrected("elf")) and rules_of(corrected("unmodified"))


def with_origins(race, calling, **scores):
    own = {"races": {"Ogre": {"modifiers": race, "about": "Big."}}, "classes": {"Sage": {"modifiers": calling}}}
    return average_fullplate_hero(scores=scores, race="Ogre", own=own, **{"class": "Sage"})


@pytest.mark.parametrize(
    ("base", "of_race", "of_class", "score", "damage"),
    [("18/75", 1, -1, "18/75", 3), ("18/75", -1, 0, 17, 2), (17, 1, 0, 18, 2), (17, 1, 2, 20, 8)],
)
def test_race_and_class_change_the_whole_score(base, of_race, of_class, score, damage):
    someone = with_origins({"strength": of_race}, {"strength": of_class}, strength=base)
    assert values(someone, "strength", "melee_damage") == (score, damage)


@pytest.mark.parametrize(("base", "change", "will"), [(25, 1, 4), (0, -1, -10)])
def test_a_score_past_the_tables_is_illegal_and_has_the_figures_of_their_end(base, change, will):
    someone = with_origins({"wisdom": change}, {}, wisdom=base)
    message = f"Wisdom comes to {base + change}, outside the game's range of 0 to 25. Change it."
    assert [each.message for each in sheet(someone).problems if each.kind == "illegal"] == [message]
    assert values(someone, "will") == (will,) and not rules_of(with_origins({}, {}, wisdom=base))


def test_a_modifier_is_from_minus_18_to_18():
    assert values(with_origins({"wisdom": 18}, {"wisdom": -18}), "wisdom") == (10,)
    for amount in (19, -19):
        with pytest.raises(BadData):
            with_origins({"wisdom": amount}, {})


def test_race_applies_to_the_whole_score():
    assert values(scored_fullplate_hero((10, 18, 10, 10, 10, 10), race="elf"), "dexterity", "constitution") == (19, 9)
    own = {"races": {"Half-Ogre": {"modifiers": {"strength": 1}}}}
    ogre = character(game="fullplate", race="half ogre", own=own, attributes={"method": "manual", "strength": "18/75"})
    assert values(ogre, "strength", "melee_damage") == (19, 7)
