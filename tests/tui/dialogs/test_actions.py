"""The menu of all that can be done on a screen."""

import pytest

from tests.support.samples import pip
from tests.support.stage import box, box_words, topic

TALL = (80, 70)


def rows(player):
    return [" ".join(line.split()) for line in box(player)]


@pytest.mark.parametrize("key", ["?", "f1", "ctrl+p"])
def test_three_keys_open_it_and_escape_changes_nothing(pip_on, key):
    player = pip_on("race").press(key)
    assert topic(player) == "Race: all actions"
    assert topic(player.press("escape")) == "" and player.character == pip() and player.step == "race"


def test_it_groups_the_actions_with_their_keys_and_leaves_out_the_obvious(pip_on):
    listed = rows(pip_on("attributes", size=TALL).press("?"))
    assert listed[1:4] == ["Here", "Help: what is this screen?", "Next ⏎"]
    order = [
        "Change how the scores are made m",
        "This file",
        "Save ^s",
        "Go to",
        "Go to Talents",
        "Charwright",
        "Quit ^c",
    ]
    assert [each for each in listed if each in order] == order and "Go to the step before shift+tab" in listed
    assert not [each for each in listed if each.endswith(("↑", "↓", "home", "end"))]


def test_it_names_the_key_that_works_where_letters_are_typed(pip_on):
    assert "Explain the selected row e" in rows(pip_on("attributes", size=TALL).press("?"))
    assert "Explain the selected row ^e" in rows(pip_on("talents", size=TALL).press("?"))


def test_it_offers_only_what_can_be_done_now(pip_on):
    assert "Roll the scores r" not in rows(pip_on("attributes", size=TALL).press("?"))
    assert "Roll the scores r" in rows(pip_on("attributes", size=TALL).press("m", "2", "?"))


def test_typing_finds_an_action_and_enter_or_a_click_runs_it_on_the_selected_row(pip_on):
    player = pip_on("talents").press("down", "?").type("take").press("enter")
    assert player.data["talents"] == {"claw-shape": 1}
    assert player.press("?").type("und").click("Undo").character == pip()
    assert player.press("?").type("go to skills").press("enter").step == "skills"


def test_its_first_row_is_the_screens_help(pip_on):
    words = box_words(pip_on("attributes").press("?", "enter"))
    assert words.startswith("Set each base score") and "Tab goes on, and Esc goes back." in words
