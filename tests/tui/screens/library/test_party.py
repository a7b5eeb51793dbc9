"""Marking characters in the library, and showing them as a party."""

import re

from tests.support.characters import PIP
from tests.support.libraries import GUEST, write_pips
from tests.support.library_screen import listed, name_selected, notes
from tests.support.player import on_file
from tests.support.stage import box, box_words, role_of, topic


def test_marking_goes_on_to_the_next_row_and_counts(play, party):
    player = play().press("w", "tab")
    assert notes(player) == ["1 marked. ^f shows them side by side."] and name_selected(player) == "Bo"
    assert listed(player)[0].startswith("✓ Ann") and role_of(player, "✓ Ann") == "good"
    assert notes(player.press("space"))[0].startswith("2 marked.")
    assert notes(player.press("home", "space"))[0].startswith("1 marked.") and listed(player)[0].startswith("Ann")


def test_the_party_is_in_the_order_of_marking_and_without_the_deleted(play, party):
    player = play(quota=GUEST).press("end", "tab", "up", "up", "tab", "tab", "up", "ctrl+x", "ctrl+f")
    assert topic(player) == "The party" and box(player)[0].split() == ["EARTHDAWN", "Cy", "Ann"]
    assert "x export  y copy  esc close" in player.screen and "\n┃ EARTHDAWN" in player.screen
    assert re.search("EARTHDAWN +Cy +Ann", player.press("y").clipboard)
    assert "export cy.toml ann.toml -o the-party.pdf" in box_words(player.press("x"))


def test_a_party_has_twenty_at_most(play, folder):
    write_pips(folder, *(f"H{number:02}" for number in range(21)))
    player = play().press("down", "down", *["tab"] * 21, "ctrl+f")
    assert notes(player) == ["A party can have 20 characters at most. Unmark some."]
    assert topic(player.press("tab", "ctrl+f")) == "The party"


def test_the_party_is_shown_and_exported(play, folder, tmp_path):
    (folder / "ann.toml").write_text(PIP.replace("Pip", "Ann").replace("windling", "human"))
    (folder / "pip.toml").write_text(PIP)
    player = play().select("Ann").press("tab", "tab", "ctrl+f")
    assert "Physical Defense 6 9" in player.words and "Unfinished" in player.press("end").screen
    player.press("x", "3")
    assert "Ann" in (tmp_path / "the-party.html").read_text()


def test_a_mark_follows_a_rename(play, folder):
    write_pips(folder, "Ann", "Bo")
    player = play().select("Ann").press("tab", "tab", "ctrl+r", "Z", "enter", "ctrl+f")
    assert box(player)[0].split() == ["EARTHDAWN", "Ann", "Z"]


def test_a_deleted_file_is_not_counted_as_marked(play, folder):
    write_pips(folder, "Ann", "Bo")
    assert "1 marked" in play().select("Ann").press("tab", "up", "ctrl+x", "tab").words


def test_a_draft_is_not_marked_unseen(play, pip_file):
    player = play(on_file(pip_file, "attributes")).press("left", "ctrl+l", "2").select("Resume").press("tab")
    assert "That is a draft" in player.words
