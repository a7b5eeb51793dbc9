from itertools import product
from random import Random

import pytest

from rules.engine.actions.suggestions import Finish
from rules.games.earthdawn.tables import DISCIPLINES, RACES
from tests.support.characters import EARTHDAWN_ATTRIBUTES, after, character, rules_of, sheet, values
from tests.support.samples import (
    even_adept,
    pip,
)


def human(discipline="warrior", **keys):
    """Every step is 6, but for Strength's 7."""
    return even_adept(scores={"strength": 16}, discipline=discipline, **keys)


def test_suggestions_alone_finish_every_race_in_every_discipline():
    assert (len(RACES.packaged), len(DISCIPLINES.packaged)) == (8, 13)
    for seed, (race, discipline) in enumerate(product(RACES.packaged, DISCIPLINES.packaged)):
        done = after(character(game="earthdawn", race=race, discipline=discipline), Finish(), rng=Random(seed))
        assert {problem.rule for problem in sheet(done).problems} <= {"discipline-barred"}, (race, discipline)
        assert values(done, "points_left") == (0,)
        assert min(values(done, *EARTHDAWN_ATTRIBUTES)) >= 4
        if race == "human":
            assert min(values(done, *DISCIPLINES.packaged[discipline].important)) >= 12


def test_a_character_from_before_these_steps_is_unfinished_and_legal():
    who = pip()
    assert {problem.step for problem in sheet(who).problems} == {"talents", "skills", "equipment"}
    assert sheet(who).status == "unfinished"


def test_a_talents_step_is_rank_plus_attribute_step_plus_bonus():
    who = pip(talents={"claw-shape": 2, "Animal Bond": 3})
    assert values(who, "talent_claw_shape_step", "talent_claw_shape_dice") == (2 + 4 + 3, "1D8+1D6")
    assert values(who, "talent_animal_bond_step", "talent_animal_bond_dice") == (11, "1D10+1D8")


@pytest.mark.parametrize(
    ("talents", "broken"),
    [
        ({"melee-weapons": 3, "wood-skin": 3, "air-dance": 2}, set()),
        ({"melee-weapons": 4}, {"talents-cap:melee-weapons"}),
        ({"melee-weapons": 3, "wood-skin": 3, "air-dance": 3}, {"talents-overspent"}),
        ({"durability": 1}, {"talents-not-offered:durability"}),
        ({"lock-pick": 1}, {"talents-not-offered:lock-pick"}),
        ({"versatility": 1, "lock-pick": 3}, set()),
        ({"versatility": 1, "lock-pick": 1, "taunt": 1}, {"versatility"}),
        # A Warrior gets Avoid Blow at third circle, so Versatility can't bring it sooner.
        ({"versatility": 1, "avoid-blow": 1}, {"talents-not-offered:avoid-blow"}),
    ],
)
def test_talent_ranks(talents, broken):
    assert rules_of(human(talents=talents)) == broken


def test_only_humans_are_versatile():
    assert "talents-not-offered:versatility" in rules_of(human(race="elf", talents={"versatility": 1}))


def test_skills_take_any_name_within_their_ranks():
    skilled = human(skills={"knowledge": {"Kaer Doors": 2}, "artisan": {"Juggling": 1}})
    assert values(skilled, "knowledge_kaer_doors_step", "artisan_juggling_dice") == (8, "1D12")
    assert rules_of(human(skills={"knowledge": {"A": 2, "B": 1}})) == {"knowledge-overspent"}


def test_spell_points_equal_the_perception_step():
    six = ["astral-sense", "crushing-will", "dispel-magic", "divine-aura", "flame-flash", "mind-dagger"]
    wizard = human("wizard", spells=six, talents={"spellcasting": 2})
    assert not rules_of(wizard) and "spells-unspent" not in rules_of(wizard, "unfinished")
    assert values(wizard, "spell_astral_sense_step", "spell_astral_sense_duration") == (6 + 6, 2 + 10)
    assert rules_of(human("wizard", spells=[*six, "ignite"])) == {"spells-overspent"}
    assert rules_of(human("wizard", spells=["putrefy"])) == {"spells-not-offered:putrefy"}


def test_worn_armor_and_shields_feed_armor_and_initiative():
    equipment = {"hide": 1, "leather": 1, "ferndask": 1}
    names = ("physical_armor", "mystic_armor", "initiative_step", "silver", "load")
    assert values(human(equipment=equipment), *names) == (5 + 1, 1 + 1 + 2, 6 - 1 - 1, 120 - 82, 45)
    assert values(human(equipment=equipment, stowed=["hide"]), *names) == (3 + 1, 1 + 2, 6 - 1, 120 - 82, 45)


def test_weapons_show_attack_and_damage():
    warrior = human(equipment={"broadsword": 1, "shortbow": 1}, talents={"melee-weapons": 3})
    assert values(warrior, "weapon_broadsword_attack_dice", "weapon_broadsword_damage_dice") == ("1D8+1D6", "2D10")
    assert values(warrior, "weapon_shortbow_attack_step") == (6,)


@pytest.mark.parametrize(
    ("race", "item", "kind", "rule"),
    [
        ("human", "chain-mail", "illegal", "silver-overspent"),
        ("troll", "dagger", "illegal", "item-size:dagger"),
        ("dwarf", "longbow", "illegal", "item-size:longbow"),
        ("obsidiman", "leather", "illegal", "item-living:leather"),
        ("windling", "broadsword", "illegal", "item-size:broadsword"),
        ("human", "elven-warbow", "advice", "item-dexterity:elven-warbow"),
    ],
)
def test_what_a_character_may_not_use(race, item, kind, rule):
    assert rule in rules_of(human(race=race, equipment={item: 1}), kind)


def test_minimum_strength_and_load_are_advice():
    who = pip(equipment={"short-sword": 1, "bedroll": 10})
    assert rules_of(who, "advice") == {"item-strength:short-sword", "overloaded"} and not rules_of(who)


def test_an_item_of_ones_own_counts_and_is_marked():
    owner = human(
        own={"items": {"Bone mail": {"kind": "armor", "physical": 4, "price": 30}}}, equipment={"bone mail": 1}
    )
    assert values(owner, "physical_armor", "silver") == (4, 90)
    assert sheet(owner).values["physical_armor"].parts[0].source == "player's own"


@pytest.mark.parametrize(
    ("discipline", "talent", "karma"),
    [
        ("warrior", "Acrobatic Strike", "must"),
        ("warrior", "Poison Resistance", "may"),
        ("troubadour", "Avoid Blow", "may"),
        ("thief", "Bank Shot", "may"),
        ("swordmaster", "Called Shot", "may"),
        ("illusionist", "Hypnotize", "may"),
        ("cavalryman", "Heal Animal Servant", "may"),
        ("sky-raider", "Spirit Strike", "may"),
        ("swordmaster", "Avoid Blow", "no"),
    ],
)
def test_karma_follows_the_first_editions_discipline_talents(discipline, talent, karma):
    sections = sheet(human(discipline, talents={talent: 1})).sections
    [row] = next(section.lines for section in sections if section.title == "Talents")
    assert row.texts[-1] == karma
