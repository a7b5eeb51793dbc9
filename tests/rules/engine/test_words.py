"""Matching names as people type them, and the English of messages."""

import re
from random import Random

import pytest

from rules.engine import words
from rules.engine.errors import BadData, location_text
from rules.engine.sheet.effects import effects_text
from rules.engine.tables.names import NAME_STYLE, invent_name


@pytest.mark.parametrize(
    "typed", ["Sky Raider", "sky_raider", "SKY-RAIDER", "sky\traider", "Sky’raider", "sky–raider", "Ｓky raider"]
)
def test_case_spaces_and_dashes_make_no_difference(typed):
    assert words.match(typed, ["thief", "sky-raider"]) == "sky-raider"


@pytest.mark.parametrize(
    ("name", "spellings"),
    [
        ("strength", "Str"),
        ("dexterity", "DEX"),
        ("toughness", "tou tough tgh"),
        ("perception", "per perc"),
        ("willpower", "wil will"),
        ("charisma", "cha chr"),
        ("constitution", "con"),
        ("intelligence", "int"),
        ("wisdom", "wis"),
        ("physical_defense", "PD physical-defence"),
        ("spell_defense", "SD"),
        ("level", "lvl"),
        ("hit_dice", "HD"),
        ("experience", "XP exp"),
        ("legend", "LP legend_points"),
        ("quest-of-destiny", "QoD"),
        ("maneuver", "manoeuvre manoeuver"),
        ("hypnotize", "hypnotise"),
        ("focused", "focussed"),
        ("aging", "ageing"),
    ],
)
def test_short_forms_and_british_spellings_find_the_name(name, spellings):
    assert {words.match(typed, ["other", name]) for typed in spellings.split()} == {name}


def test_a_name_that_looks_like_a_short_form_is_itself():
    assert words.match("Will", ["willpower", "will"]) == "will"
    assert words.match("Wit", ["willpower", "will"]) is None


def test_ids_are_made_from_labels():
    assert words.id_of("Traveler's garb, worn (Mount)") == "travelers-garb-worn-mount"
    assert words.value_id("Weapon", "Two-handed Sword", "attack") == "weapon_two_handed_sword_attack"


@pytest.mark.parametrize(
    ("typed", "known", "hint"),
    [
        ("Dwarv", ["elf", "dwarf", "dwarfs"], "did you mean dwarf?"),
        ("abcdefgxyz", ["abcdefghij"], "did you mean abcdefghij?"),
        ("abcdefwxyz", ["abcdefghij"], "use abcdefghij."),
        ("gnome", ["elf", "ork", "troll"], "use elf, ork or troll."),
        ("gnome", [], "check its spelling."),
        ("42", "abcdefghijklm", "use a, b, c, d, e, f, g, h, i, j, k, l or m."),
        ("42", "abcdefghijklmn", "check its spelling."),
    ],
)
def test_a_hint_is_a_near_name_or_a_short_list(typed, known, hint):
    assert words.spelling_hint(typed, list(known)) == hint


@pytest.mark.parametrize(("items", "text"), [([], ""), ([1], "1"), ([1, 2], "1 and 2"), ([1, 2, 3], "1, 2 and 3")])
def test_a_list_reads_as_english(items, text):
    assert words.listed(items) == text


@pytest.mark.parametrize(
    ("amount", "text"), [(3, "3"), (3.0, "3"), (0.1 + 0.2, "0.3"), (0.125, "0.125"), (0.1234, "0.123"), (-2.5, "-2.5")]
)
def test_a_number_has_no_needless_decimals(amount, text):
    assert words.number(amount) == text


def test_only_one_takes_the_singular():
    assert [words.counted(count, "rank") for count in (0, 1, 2.0)] == ["0 ranks", "1 rank", "2 ranks"]
    assert [words.counted(count, "die", "dice") for count in (1, 2)] == ["1 die", "2 dice"]


@pytest.mark.parametrize("phrase", ["an Archer", "an elf", "an item", "an ork", "an uncle", "a dwarf", "a Yeti"])
def test_the_article_suits_the_noun(phrase):
    assert words.with_article(phrase.split()[1]) == phrase


def test_modifiers_carry_their_signs():
    assert [words.signed(amount) for amount in (2, 0, -1)] == ["+2", "0", "-1"]
    assert words.signed_list([("Str", 2), ("Dex", 0), ("Cha", -1)]) == "Str +2, Cha -1"
    assert effects_text({"physical_defense": 2, "avoid-blow": -1}) == "Physical Defense +2, Avoid Blow -1"
    assert words.short_name("dexterity") == "Dex"


def test_a_location_counts_from_one_and_cuts_a_long_key():
    assert str(BadData(("ledger", 2, "amount"), "too big")) == "ledger[3].amount: too big"
    assert str(BadData((), "too big")) == "too big"
    assert location_text(("own", "x" * 99)) == "own." + "x" * 60


def test_every_style_that_the_hint_lists_invents_two_part_names():
    for style in re.split(", | or ", NAME_STYLE.hint):
        names = {invent_name(NAME_STYLE.parse(style), Random(seed)) for seed in range(5)}
        assert len(names) > 1 and all(name[0].isupper() and " " in name for name in names)
