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
    assert "Windling" in player.selected and "esc show all" in key_bar(player)
    assert "Obsidiman" in player.type("o").selected
    assert "Ork" in player.press("down").selected
    assert "Obsidiman" in player.press("down", "up", "up").selected
    player.press("down", "escape")
    assert "Ork" in player.selected and "Human" in player.screen and player.step == "race"
    assert "show all" not in key_bar(player) and notes(player).startswith("Ork Tusked")
    assert player.press("enter").step == "discipline" and "Ork Beastmaster" in player.screen


def test_a_search_that_finds_nothing_says_so_and_gives_the_selection_back(pip_on):
    player = pip_on("talents").press("down", "down").type("zz")
    assert "Nothing matches." in player.screen and "Find zz_" in player.words and "Tracking" not in player.screen
    assert notes(player.press("enter")).startswith("Nothing matches.") and player.character == pip()
    assert selected_row(player.press("escape")).startswith("Dominate") and notes(player).startswith("Dominate Beast")
    assert "Nothing matches" not in player.screen and "zz" not in player.screen


def test_a_letter_starts_a_search_in_which_a_space_is_text_and_enter_takes_the_match(pip_on):
    player = pip_on("talents").type("karma r")
    assert "Find karma r_" in player.words and player.character == pip()
    assert player.press("enter").data["talents"] == {"karma-ritual": 1} and "Tracking" in player.screen


def test_a_search_reads_the_cells_too_and_erasing_it_brings_all_rows_back(pip_on):
    player = pip_on("attributes").press("/").type("1d8")
    assert "Willpower" in player.screen and "Strength" not in player.screen
    player.press("down", "ctrl+u")
    assert "Strength" in player.screen and "Perception" in player.selected


def test_a_search_is_over_when_one_comes_back_to_the_step(pip_on):
    player = pip_on("talents").press("/").type("claw").press("tab")
    assert player.step == "skills"
    assert "Karma Ritual" in player.press("shift+tab").screen
    assert player.press("right").value("talent_claw_shape_rank") == 1


def test_the_key_bar_says_where_typing_finds(pip_on):
    assert "type to find" in key_bar(pip_on("race")) and "type to find" not in key_bar(pip_on("attributes"))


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
    player = pip_on(step).type(f"/{typed}").press("escape")
    assert found in player.selected and player.step == step and player.character == pip()
