"""Finding rows by what was typed, and the search on a step."""

import pytest

from tests.support.samples import pip
from tests.support.screen_parts import key_bar, notes, selected_row
from tui.base.searching import best_matches

ROWS = [("Short sword", "melee"), ("Sword", "melee"), ("Épée", "a thin sword"), ("Short bow", "missile")]


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ([], ["Short sword", "Sword", "Épée", "Short bow"]),
        (["sword"], ["Sword", "Short sword", "Épée"]),
        (["sword", "melee"], ["Sword", "Short sword"]),
        (["melee", "sword"], ["Short sword", "Sword"]),
        (["epee"], ["Épée"]),
        (["bow", "melee"], []),
    ],
)
def test_rows_with_all_the_words_are_found_and_those_that_begin_with_the_first_lead(words, found):
    assert [name for name, _ in best_matches(ROWS, words, lambda row: row)] == found


def test_a_search_selects_its_first_match_and_the_arrows_move_among_the_matches(pip_on):
    player = pip_on("race").press("/")
    assert "Windling" in player.selected and "⏎ go to it" in key_bar(player)
    assert "Obsidiman" in player.type("o").selected
    assert "Ork" in player.press("down").selected
    assert "Obsidiman" in player.press("down", "up", "up").selected
    player.press("down", "escape")
    assert "Ork" in player.selected and "Human" in player.screen and player.step == "race"
    assert "go to it" not in key_bar(player) and notes(player).startswith("Ork:")
    assert player.press("enter").step == "discipline" and "Ork Beastmaster" in player.screen


def test_a_search_that_finds_nothing_says_so_and_gives_the_selection_back(pip_on):
    player = pip_on("equipment").press("down", "down", "/").type("zz")
    assert "Nothing matches." in player.screen and "Melee weapons" not in player.screen
    assert notes(player.press("enter")).startswith("Nothing matches. Esc ends the search.")
    assert selected_row(player.press("escape")).startswith("Sap") and notes(player).startswith("Sap:")
    assert "Nothing matches" not in player.screen and "zz" not in player.screen


def test_a_search_reads_the_cells_too_and_erasing_it_brings_all_rows_back(pip_on):
    player = pip_on("talents").press("/").type("may")
    assert "Tracking" in player.screen and "Karma Ritual" not in player.screen
    player.press("down", "ctrl+u")
    assert "Karma Ritual" in player.screen and "Claw Shape" in player.selected


def test_a_search_is_over_when_one_comes_back_to_the_step(pip_on):
    player = pip_on("talents").press("/").type("claw").press("tab")
    assert player.step == "skills"
    assert "Karma Ritual" in player.press("shift+tab").screen
    assert player.press("right").value("talent_claw_shape_rank") == 1


def test_the_key_bar_offers_the_search_from_ten_rows_on(pip_on):
    player = pip_on("ledger", ledger=[{"kind": "silver", "amount": 1}] * 10)
    assert "/ search" in key_bar(player) and "/ search" not in key_bar(player.press("d"))


@pytest.mark.parametrize(
    ("step", "typed", "found"),
    [
        ("race", "obs", "Obsidiman"),
        ("discipline", "sword", "Swordmaster"),
        ("equipment", "short sw", "Short sword"),
        ("play", "will", "Willpower"),
    ],
)
def test_a_search_selects_and_changes_nothing(pip_on, step, typed, found):
    player = pip_on(step).type(f"/{typed}").press("enter")
    assert found in player.selected and player.step == step and player.character == pip()
