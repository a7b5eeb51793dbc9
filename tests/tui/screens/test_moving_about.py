"""Moving about: among rows, steps and help, on each kind of screen."""

import re

import pytest

from tests.support.characters import PIP
from tests.support.samples import pip
from tests.support.stage import box


def selected_number(player):
    """Of a row called Hero 07 or the like."""
    return int(re.search(r"Hero (\d\d)", player.selected)[1])


@pytest.fixture(params=["library", "step", "menu", "sheet"])
def long_list(request, play, pip_on, folder):
    """A player at the third of sixty rows called Hero 00 to Hero 59, on each kind of screen that lists things."""
    names = [f"Hero {number:02}" for number in range(60)]
    if request.param == "library":
        for number, name in enumerate(names):
            (folder / f"hero-{number:02}.toml").write_text(PIP.replace("Pip", name))
        player = play().type("hero").press("down")  # From the search to the list.
    elif request.param == "step":
        player = pip_on("ledger", ledger=[{"kind": "knowledge", "what": name} for name in reversed(names)])
    elif request.param == "menu":
        player = pip_on("advance", own={"knacks": {name: {} for name in names}}).press("alt+n", "enter").type("hero")
    else:
        player = pip_on("review", skills={"knowledge": dict.fromkeys(names, 1)}).press("end")
        for _ in range(200):
            if "Hero 00" in player.selected:
                break
            player.press("up")
    player.press("down", "down")
    assert selected_number(player) == 2
    return player


def test_the_arrows_the_page_keys_and_the_wheel_move_through_a_long_list(long_list):
    def first_in_view():
        return min(re.findall(r"Hero (\d\d)", long_list.screen))

    assert [selected_number(long_list.press(key)) for key in ("down", "up", "up", "down")] == [3, 2, 1, 2]
    assert 2 + 5 < selected_number(long_list.press("pagedown")) < 59
    assert selected_number(long_list.press("pageup")) == 2
    at_first = first_in_view()
    long_list.wheel(16)
    below = first_in_view()
    long_list.wheel(-16)
    assert at_first < below > first_in_view()


@pytest.mark.parametrize(("step", "first", "last"), [("attributes", "Dexterity", "Charisma"), ("race", "Dwarf", "own")])
def test_home_and_end_on_a_step(pip_on, step, first, last):
    player = pip_on(step)
    assert last in player.press("end").selected and first in player.press("home").selected


def test_home_and_end_in_the_library_and_in_a_menu(play, party):
    player = play()
    assert "Cy" in player.press("end").selected and "New character" in player.press("home").selected
    player.press("ctrl+e")
    assert "Sir Aldous" in player.press("end").selected and "Brunna" in player.press("home").selected


def test_home_and_end_on_the_sheet(pip_on):
    player = pip_on("review", race="troll", attributes={"strength": 10}, notes="The last word")
    assert "The last word" in player.press("end").selected
    assert "Strength must be at least 11" in player.press("home").selected


def test_scrolling_in_an_explanation(pip_on):
    def shows_the_top():
        return box(player)[0] == "Dexterity"

    player = pip_on("attributes").press("e")
    for away, back in (("end", "home"), ("pagedown", "pageup"), ("down", "up")):
        assert shows_the_top()
        player.press(away)
        assert not shows_the_top(), away
        player.press(back)
    player.wheel(1)
    assert not shows_the_top()
    player.wheel(-1)
    assert shows_the_top()


def test_enter_chooses_and_goes_on(pip_on):
    player = pip_on("race").select("Dwarf").press("enter")
    assert player.data["race"] == "dwarf" and "Beastmaster" in player.selected


@pytest.mark.parametrize("back", ["shift+tab", "escape"])
def test_tab_goes_on_without_choosing_and_two_keys_go_back(pip_on, back):
    player = pip_on("race").select("Dwarf").press("tab")
    assert player.character == pip() and "Beastmaster" in player.selected
    assert "Dexterity" in player.press("tab").selected
    assert "Beastmaster" in player.press(back).selected


@pytest.mark.parametrize("key", ["g", "ctrl+t"])
def test_going_to_any_step(pip_on, key):
    assert "Dexterity" in pip_on("review").press(key).type("attrib").press("enter").selected


def test_clicks_select_rows_steps_and_keys(pip_on):
    player = pip_on("race", size=(119, 24)).click("Attributes").click("Willpower")
    assert "Willpower" in player.selected
    assert player.click("change").value("willpower") == 12


@pytest.mark.parametrize("key", ["?", "f1"])
def test_help_opens_and_closes(pip_on, key):
    player = pip_on("attributes").press(key, "enter")
    assert "Set each base score" in player.words
    assert "Set each base score" not in player.press("escape").words and "Dexterity" in player.selected
