"""Typing in an adept from paper: what each answer is taken for."""

import pytest

from rules import Refusal
from rules.catalogue import data_of
from rules.engine.errors import BadData
from rules.games.earthdawn.paper.asking import NoMatch
from rules.games.earthdawn.paper.questions import QUESTIONS
from tests.support.adept_screens import adept, entries
from tests.support.characters import after, character

ASKED = {question.label: question for question in QUESTIONS}


def blank(discipline=""):
    circles = {"circles": {discipline: 3}} if discipline else {}
    return character(game="earthdawn", discipline=discipline, established={"legend_points": 0, **circles})


def answered(label, *lines, of=None, insists=False):
    of = of or blank("warrior")
    for line in lines:
        of = after(of, *ASKED[label].actions(of, line, insists=insists))
    return of


@pytest.mark.parametrize(
    ("label", "lines", "shown"),
    [
        ("Name", [], ""),
        ("Name", ["Brakka"], "Brakka"),
        ("Race", ["dw", "wind"], "Windling"),
        ("Race", ["tsk"], "T'skrang"),
        ("Dexterity", [], ""),
        ("Dexterity", ["17/7/D12"], "17"),
        ("Strength", ["1"], "1"),
        ("Charisma", ["99"], "99"),
        ("Increases", ["dex 2, tou 1"], "dexterity 2, toughness 1"),
        ("Increases", ["dex 2, tou 1", "dex 0"], "toughness 1"),
        ("Disciplines", ["thief 2nd circle"], "Warrior 3, Thief 2"),
        ("Disciplines", ["warrior circle 6"], "Warrior 6"),
        ("Talents", ["melee 1", "avoid: 4"], "Avoid Blow 4, Melee Weapons 1"),
        ("Talents", ["melee rank 7, , 3 avoid,"], "Avoid Blow 3, Melee Weapons 7"),
        ("Talents", ["melee (D) 7/14"], "Melee Weapons 7"),
        ("Talents", ["melee 7", "melee 5"], "Melee Weapons 5"),
        ("Talents", ["melee 7, avoid 2", "melee 0"], "Avoid Blow 2"),
        ("Talents", ["war weaving 4"], "Thread Weaving 4"),
        ("Talents", ["read & write/lang 2"], "Read and Write Language 2"),
        (
            "Talents",
            ["spell matrix 3, spell matrix 2", "spell matrix 1"],
            "Spell Matrix 3 1, Spell Matrix 2 2, Spell Matrix 3",
        ),
        ("Talents", ["spell matrix 3", "spell matrix 0"], ""),
        (
            "Talents",
            ["enhanced matrix 3, enhanced matrix 2, enhanced matrix 4"],
            "Enhanced Matrix 2 2, Enhanced Matrix 4",
        ),
        ("Talents", ['"melee" 2'], "Melee 2"),
        ("Talents", ['"Melee Weapons" 2'], "Melee Weapons 2"),
        ("Talents", ['"eye of the GM" 2'], "eye of the GM 2"),
        ("Skills", ["art: tattoos 1, horror lore 2, climb 3"], "Climbing 3, Horror Lore 2, Tattoos 1"),
        ("Skills", ["horror lore 2", "horror lore 0"], ""),
        ("Skills", ['"Climb" 2'], "Climb 2"),
        ("Spells", ["mind d", "ignite"], "Ignite, Mind Dagger"),
        ("Gear", ["dagger x3", "2x torch", "rope, per yard"], "Rope, per yard, Torch 2, Dagger 3"),
        ("Gear", ["2 clubs"], "Club 2"),
        ("Gear", ["dagger", "dagger 0"], ""),
        ("Gear", ["20 shortbow arrows"], "20 shortbow arrows"),
        ("Gear", ["erskin"], "Waterskin"),
        ("Gear", ["hide armor"], "Hide"),
        ("Gear", ["2 daggers +1"], "Dagger 2"),
        ("Gear", ["arrows 10"], "Shortbow arrow 10"),
        ("Gear", ["arrows 50"], "Shortbow arrow 50"),
        ("Gear", ["15 longbow arrows"], "Longbow arrow 15"),
        ("Gear", ["bolts 7"], "Light bolt 7"),
        ("Gear", ["arrows"], "20 shortbow arrows"),
        ("Gear", ["longbow arrows"], "20 longbow arrows"),
        ("Gear", ["20 shortbow arrows 2"], "20 shortbow arrows 2"),
        ("Gear", ["arrows, arrows 0"], ""),
        ("Thread items", ["frost 2"], "Frost Pouch 2"),
        ("Thread items", ["frost 0"], "Frost Pouch 0"),
        ("Thread items", ["frost 2", "frost 0"], "Frost Pouch 0"),
        ("Thread items", ["frost 0", "frost 1"], "Frost Pouch 1"),
        ("Thread items", ["frost 0", "frost 0"], ""),
        ("Knacks", ["acrobatics"], "Acrobatics"),
        ("Total Legend Points", ["58,000"], "58000"),
        ("Silver", ["12.5"], "12.5"),
    ],
)
def test_what_is_typed_is_shown_as_it_was_taken(label, lines, shown):
    assert ASKED[label].answer(answered(label, *lines)) == shown


@pytest.mark.parametrize(
    ("label", "line", "message"),
    [
        ("Dexterity", "0", "1.*99"),
        ("Dexterity", "100", "1.*99"),
        ("Talents", "melee", "Type the rank after the name, as in: melee 7."),
        ("Skills", "horror lore", "Type the rank after the name, as in: horror lore 2."),
        ("Thread items", "frost", "Type the thread's rank after the name"),
        ("Talents", "spelcasting 2", 'No talent is called "spelcasting". Enter again takes Spellcasting; in "quotes"'),
        ("Gear", "kin", 'No item is called "kin". Enter again adds it as your own.'),
        ("Gear", '"qqq', "No item is called"),
        ("Gear", "q" * 61, f'is called "{"q" * 60}".'),
    ],
)
def test_what_cannot_be_taken_is_reported(label, line, message):
    with pytest.raises((Refusal, BadData, NoMatch), match=message):
        answered(label, line)


@pytest.mark.parametrize(
    ("line", "shown"), [("brodsword 2", "Broadsword 2"), ("lucky pebble", "Lucky Pebble"), ('"brodsword"', "Brodsword")]
)
def test_insisting_takes_the_near_miss_or_else_a_row_of_ones_own(line, shown):
    assert ASKED["Gear"].answer(answered("Gear", line, insists=True)) == shown


def test_a_row_of_ones_own_keeps_its_figures_when_it_is_typed_again():
    hero = adept(own={"items": {"Pebble": {"weight": 3}}})
    assert data_of(answered("Gear", '"Pebble" 2', of=hero))["own"] == {"items": {"Pebble": {"weight": 3}}}


def test_a_name_in_quotes_that_the_book_has_adds_no_row():
    assert "own" not in data_of(answered("Gear", '"Dagger"'))


@pytest.mark.parametrize(
    ("label", "typed", "matches"),
    [
        ("Race", "w", ["Windling"]),
        ("Gear", "spear", ["Spear"]),
        ("Gear", "spears", ["Spear"]),
        ("Gear", "torch, shortb 2", ["Shortbow 2", "Shortbow arrow", "20 shortbow arrows"]),
        ("Gear", "club 0", ["Club 0"]),
        ("Gear", "torch,", []),
        ("Gear", "cross", ["Light crossbow", "Medium crossbow"]),
        ("Gear", "hand", ["Hand-axe", "Two-handed sword"]),
        ("Gear", "dwarf sw +2", ["Dwarf sword, forged +2"]),
        ("Gear", "qqq +2", []),
        ("Talents", "spell matrix 2", ["Spell Matrix 2"]),
        ("Skills", "climb 2", ["Climbing 2"]),
        ("Skills", "climb 2, horror lore 1", ["horror lore, as a knowledge skill"]),
        ("Skills", "wood skin 1", ["wood skin, as a knowledge skill"]),
        ("Skills", "sculpting 1", ["Sculpting, as an artisan skill"]),
        ("Skills", "Artisan: hats 1", ["hats, as an artisan skill"]),
        ("Skills", "knowledge: sculpting 1", ["sculpting, as a knowledge skill"]),
        ("Skills", "history: Throal 1", ["history: Throal, as a knowledge skill"]),
        ("Skills", "art", ["art, as a knowledge skill"]),
        ("Name", "Pip", []),
    ],
)
def test_what_a_text_could_stand_for(label, typed, matches):
    assert list(ASKED[label].matches(blank("warrior"), typed)) == matches


@pytest.mark.parametrize(
    ("discipline", "label", "typed", "best"),
    [
        ("warrior", "Talents", "air", "Air Dance"),
        ("sky-raider", "Talents", "air", "Air Sailing"),
        ("warrior", "Talents", "b", "Body Blade"),
        ("wizard", "Spells", "a", "Astral Sense"),
        ("elementalist", "Spells", "a", "Air Armor"),
        ("warrior", "Gear", "li", "Light crossbow"),
    ],
)
def test_the_disciplines_own_and_a_like_first_word_match_best(discipline, label, typed, best):
    assert ASKED[label].matches(blank(discipline), typed)[0] == best


def test_an_art_that_is_held_is_known_without_its_prefix():
    assert data_of(answered("Skills", "art: hats 1", "hats 2"))["skills"] == {"artisan": {"Hats": 2}}


@pytest.mark.parametrize(
    ("lines", "first"),
    [
        (["thief 2", "wizard 1"], "thief"),
        (["thief 2", "wizard 1", "thief 3"], "thief"),
        (["thief 2", "wizard 1", "thief 0"], "wizard"),
        (["thief 2", "wizard 1", "wizard 0"], "thief"),
        (["thief 2", "thief 0"], None),
    ],
)
def test_the_first_discipline_that_is_left_is_the_adepts_own(lines, first):
    assert data_of(answered("Disciplines", *lines, of=blank())).get("discipline") == first


def test_spells_are_asked_of_magicians_alone():
    assert ASKED["Spells"].applies(blank("wizard")) and not ASKED["Spells"].applies(blank("warrior"))


@pytest.mark.parametrize(
    ("lines", "equipment", "forged"),
    [
        (["dagger +1", "dagger +3"], {"dagger": 2}, [("Forged dagger", 1), ("Forged dagger 2", 3)]),
        (["dagger 3", "dagger +1"], {"dagger": 3}, [("Forged dagger", 1)]),
        (["dagger +1, club +2"], {"dagger": 1, "club": 1}, [("Forged dagger", 1), ("Forged club", 2)]),
        (["dagger +1", "dagger +3", "dagger 1"], {"dagger": 1}, [("Forged dagger", 1)]),
        (["dagger +1", "club +2", "dagger 0"], {"club": 1}, [("Forged club", 2)]),
    ],
)
def test_each_forged_weapon_is_a_thing_apart(lines, equipment, forged):
    hero = answered("Gear", *lines, of=adept(ledger=[{"kind": "silver", "amount": 5}]))
    assert data_of(hero)["equipment"] == equipment
    assert [(each["name"], each["amount"]) for each in entries(hero)[1:]] == forged


@pytest.mark.parametrize(("label", "line"), [("Gear", "broadsword, (worn)"), ("Gear", "&"), ("Skills", "(x) 2")])
def test_an_entry_without_a_name_is_refused(label, line):
    with pytest.raises(Refusal):
        answered(label, line)


@pytest.mark.parametrize("name", ["10 foot pole", "Mark 2"])
def test_a_number_that_is_part_of_an_items_name_is_no_count(name):
    assert ASKED["Gear"].answer(answered("Gear", name, of=adept(own={"items": {name: {}}}))) == name
