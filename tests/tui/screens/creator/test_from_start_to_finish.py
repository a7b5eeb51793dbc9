"""Making a character by keyboard, from the library to its file."""

import json

import pytest
from pypdf import PdfReader

from rules import new_character
from rules.catalogue import load
from tests.support.characters import GAMES, rules_of, sheet
from tests.support.samples import pip


def test_the_books_windling_is_made_saved_and_opened_again(play, folder):
    player = play().press("enter", "enter").select("Windling").press("enter").select("Beastmaster").press("enter")
    player.press("down", "right", "down").type("18").press("down", "down", "right", "down").type("17")
    assert "66 of 66 points" in player.screen
    player.go_to("Details").type("Pip").press("tab", "ctrl+s", "ctrl+c")
    assert player.has_quit and player.library.open(folder / "pip.toml").document == pip()
    again = play().type("pi").press("enter")
    assert again.step == "review" and again.character == pip()


def test_from_the_start_to_a_saved_and_printed_character_in_few_keys(play, folder, tmp_path):
    player = play().press("enter", "enter", "enter", "enter", "f").type("Brandr").press("enter", "ctrl+s", "x", "enter")
    assert player.keys_pressed == 9 <= 15
    assert sheet(player.library.open(folder / "brandr.toml").document).problems == ()
    assert "Brandr" in PdfReader(tmp_path / "brandr.pdf").pages[0].extract_text()


@pytest.mark.parametrize("game", GAMES)
def test_each_game_is_walked_through_with_suggestions_and_back_by_undo(play, cli, game):
    """The same two keys work on every step."""
    player = play().press("ctrl+n").select(load(game).title).press("enter")
    while (step := player.step) != "review":
        assert player.press("ctrl+g", "tab").step != step, player.screen
    assert ("Ready, and no rule is broken" if game == "earthdawn" else "but play needs your book") in player.screen
    made = player.press("ctrl+s").character
    assert not rules_of(made) and not rules_of(made, "unfinished")
    assert cli("check", made.name)[0] == 0 and json.loads(cli("show", made.name, "--json")[1])["game"] == game
    assert play().paste(made.name).press("enter").character == made
    assert player.press("tab").step == "play"
    player.press("h", "5", "ctrl+s")
    while "nothing to undo" not in player.words:
        player.press("ctrl+z")
    assert player.character == new_character(game)
