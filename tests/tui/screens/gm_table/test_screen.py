"""What the GM's table shows of those at it."""

import pytest

from saves.library.writing import encode
from tests.support.adept_screens import WIDE, adept, house_rules
from tests.support.characters import character
from tests.support.gm_screen import gms_notes, roster, until_listed
from tests.support.player import on_file
from tests.support.samples import pip
from tests.support.screen_parts import key_bar
from tests.support.stage import role_of, topic


@pytest.fixture
def table_of(play, folder):
    def start(*party, size=(80, 24)):
        for number, each in enumerate(party or [adept()]):
            (folder / f"{number}.toml").write_bytes(encode(each))
        return play(size=size).press("f2")

    return start


def rows_in_view(gm):
    return gm.screen.partition("╰")[0].count("\n│") - 1


def test_a_row_has_the_tracks_that_matter_and_the_state(table_of):
    gm = table_of(adept(equipment={"leather": 1}), size=(100, 24)).press("n", "5", "ctrl+s", "n", "3", "ctrl+s")
    assert "Name Init Damage State Defense Armor Karma Hero ░░░░░░░░░░ 0/39 9/9/9 3/2 6 Spectral" in gm.words
    assert role_of(gm, "Hero  ") == "good" and role_of(gm, "Spectral dancer  ") == "text"
    gm.press("o", "a", "h").type("23").press("ctrl+s", "up")
    assert until_listed(gm, "Bog gob 16/24 ✚ UNCONSCIOUS, Harried") and role_of(gm, "Bog gob   ") == "faint"


def test_the_notes_sum_up_whoever_is_selected(table_of):
    gm = table_of(adept(), pip())
    assert gms_notes(gm) == "Hero: Dwarf Warrior (established)"
    assert gms_notes(gm.press("down")) == "Pip: Windling Beastmaster; unfinished"
    assert gms_notes(gm.press("n", "3", "2", "ctrl+s")) == "Bog gob 2"
    assert gms_notes(gm.press("o", "a", "down")) == "Bog gob 2; Harried"
    assert gms_notes(gm.type("99")) == "Bog gob 2; difficulty 99; Harried"
    assert gms_notes(gm.press("down").type("100")) == "Bog gob 2; Harried"
    assert gms_notes(gm.press("down", "7", "backspace")) == "Bog gob 2; Harried"


def test_a_guest_is_named_beside_their_character_and_counted_while_connected(play, folder):
    (path := folder / "players/bob/hero.toml").parent.mkdir(parents=True)
    path.write_bytes(encode(adept(campaign=house_rules())))
    gm = play().press("f2")
    assert "The table · Ours 0 connected" in gm.words and "●" not in gm.words
    assert gms_notes(gm).startswith("Hero: Dwarf Warrior (established) (bob)")
    bob = play(on_file(path, "play"))
    assert "● Hero" in gm.until("1 connected").words
    bob.close()
    assert "●" not in gm.until("0 connected").words


def test_the_key_bar_offers_what_the_fight_has_come_to(table_of):
    gm = table_of()
    assert key_bar(gm).startswith(" n opponents  ⏎ act  h hit  a award  ")
    assert key_bar(gm.press("n", "3", "ctrl+s")).startswith(" i initiative  ⏎ act  h hit  n opponents  ")
    assert key_bar(gm.press("i")).startswith(" ⏎ act  t next turn  h hit  ") and "initiative" not in key_bar(gm)


def test_enter_acts_and_what_the_key_bar_lacks_is_in_the_menu(table_of):
    gm = table_of().press("n", "3", "ctrl+s")
    assert topic(gm.press("enter")) == "Bog gob" and "Blow attack" in gm.selected
    assert "Bog gob 2" in gm.press("escape").command("another like").selected
    assert "hidden" in roster(gm.command("hide"))[-1]
    assert len(roster(gm.command("remove"))) == 2


def test_a_wide_window_shows_the_selected_sheet_beside(table_of):
    gm = table_of(size=WIDE).press("n", "3", "ctrl+s")
    assert "Blow damage" in gm.words and "Melee Weapons" not in gm.words
    assert "Melee Weapons" in gm.press("up").words and "Blow damage" not in gm.words


def test_the_list_grows_with_its_rows_and_leaves_room_for_the_log(table_of):
    gm = table_of()
    assert rows_in_view(gm) == 2
    assert rows_in_view(gm.press("n", "3", "2", "ctrl+s")) == 3
    assert rows_in_view(gm.press("n", "3", "2", "0", "ctrl+s")) == 10
    assert rows_in_view(gm.resize(80, 30)) == 16


def test_the_sheet_the_party_the_log_and_help_open_over_the_table(table_of):
    gm = table_of(pip()).press("s")
    assert (
        "Pip · Windling Beastmaster" in gm.words and "Physical Defense" in gm.words and "8 ranks still open" in gm.words
    )
    assert topic(gm.press("escape").click("0/38")) == "Pip"
    assert "The party" in gm.press("escape", "ctrl+f").words
    assert "esc close" in gm.press("escape", "f", "l").words and "The fight is over." in gm.words
    assert "Everyone in the fight" in gm.press("escape", "?", "enter").words
    assert "The table" not in gm.press("escape", "escape").words and "Pip" in gm.words


def test_an_empty_table_says_so(table_of, play):
    gm = table_of(size=WIDE)
    play().select("Hero").press("ctrl+x")
    gm.until("The campaign's characters come by themselves.")
    assert gm.words.count("Nobody is here yet.") == 2
    for key in ("space", "ctrl+f"):
        assert gm.press("down", key).words.count("Nobody is here yet.") == 4


def test_a_players_character_is_not_copied_changed_removed_or_hidden(table_of):
    gm = table_of()
    for key in ("ctrl+d", "e", "d", "x"):
        assert gms_notes(gm.press("down", key)) == "That is a player's character. Select an opponent."


def test_an_encounter_that_is_spoilt_by_hand_is_named_and_not_written_over(table_of, folder):
    gm = table_of().press("n", "3", "ctrl+s")
    path = folder / "encounters/tonight.toml"
    whole = path.read_text()
    path.write_text("game = ")
    gm.until("tonight.toml: ").press("i", "ctrl+z", "ctrl+d")
    assert path.read_text() == "game = " and "round 1" not in gm.screen.split("\n")[1] and len(roster(gm)) == 2
    assert gms_notes(gm.press("down")).startswith("tonight.toml: ") and role_of(gm, "tonight.toml: ") == "bad"
    again = table_of()
    assert gms_notes(again).startswith("tonight.toml: ") and roster(again) == roster(gm)
    path.write_text(whole)
    gm.until_true(lambda: "tonight.toml" not in gms_notes(gm), "the fault go")


def test_a_character_without_hit_points_has_a_row_all_the_same(table_of):
    gm = table_of(character(game="fullplate", name="Blank")).press("i", "t")
    assert "★ Blank" in gm.words
