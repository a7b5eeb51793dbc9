"""Typing in an adept from paper: what each answer is taken for, and the keys around it."""

import pytest

from rules import Refusal
from rules.catalogue import data_of
from rules.engine.errors import BadData
from rules.games.earthdawn.paper.asking import NoMatch
from rules.games.earthdawn.paper.questions import QUESTIONS
from tests.support.adept_screens import adept, entries
from tests.support.characters import after, character
from tests.support.player import on
from tests.support.screen_parts import key_bar
from tests.support.stage import role_of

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
        ("Spells", ["mind d", "ignite"], "Ignite, Mind Dagger"),
        ("Gear", ["dagger x3", "2x torch", "rope, per yard"], "Rope, per yard, Torch 2, Dagger 3"),
        ("Gear", ["2 clubs"], "Club 2"),
        ("Gear", ["dagger", "dagger 0"], ""),
        ("Gear", ["20 shortbow arrows"], "20 shortbow arrows"),
        ("Gear", ["skin"], "Waterskin"),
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
def test_what_cannot_be_taken_is_told(label, line, message):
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


def test_a_new_one_from_paper_starts_without_legend_points(play):
    player = play().press("down", "enter")
    assert player.value("legend_points") == 0 and "finish" not in key_bar(player.resize(120, 24))


def test_the_arrows_take_what_is_typed_and_move_by_one(play):
    player = play(on(blank(), "established"))
    assert "What the character is called." in player.words and "✓ Name" not in player.words
    player.type(" Bo ").press("down")
    assert "✓ Name Bo" in player.words and "Race" in player.selected and "━ Race ━" in player.screen
    assert role_of(player, "Name  ") == "good" and role_of(player, "Willpower") == "text"
    assert "dwarf" in player.screen
    assert "Name" in player.type("ork").press("up").selected and "✓ Race Ork" in player.words
    assert "is called. Bo" not in player.words
    assert "Race" in player.press("enter").selected
    assert "Disciplines" in player.type("elf").press("enter").selected
    assert "✓ Strength 12" in player.click("Strength").type("12").press("enter").words


def test_the_notes_tell_what_enter_takes_and_a_list_in_full(play):
    player = play(on(adept(talents={"melee-weapons": 3, "wood-skin": 2, "air-dance": 1}), "established"))
    player.press(*["down"] * 10)
    assert "Enter alone goes on. Air Dance 1, Wood Skin 2, Melee Weapons 3" in player.words
    assert "Enter takes Unarmed Combat 2." in player.type("unar 2").words and "Else" not in player.words
    assert "Write art: before an artisan skill." in player.press("ctrl+u", "down").words
    player.press("down")
    assert "Enter takes Shortbow. Else: Shortbow arrow, 20 shortbow arrows." in player.type("shortb").words
    assert "Enter takes Short sword. Else: Dwarf sword, Troll sword, Two-handed sword, Windling sword." in (
        player.press("ctrl+u").type("sw").words
    )
    assert "Enter takes Sap. Else: Short sword, Spear, Spiked mace, Sling." in player.press("backspace").words


def test_saving_takes_what_is_typed(play, folder):
    player = play(on(blank(), "established")).type("Brakka").press("ctrl+s")
    assert 'name = "Brakka"' in (folder / "brakka.toml").read_text() and not player.file.is_dirty


def test_only_the_same_text_entered_again_is_insisted_on(play):
    player = play(on(blank("warrior"), "established")).press(*["down"] * 12).type("qq").press("enter", "q", "enter")
    assert 'No item is called "qqq"' in player.words and "equipment" not in player.data
    assert player.press("enter").data["equipment"] == {"Qqq": 1} and "Gear" in player.selected
