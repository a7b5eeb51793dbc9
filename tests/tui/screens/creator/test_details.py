"""The step on which text is filled in."""

from rules import new_character
from rules.engine.character.keys import LOOKS, NAME, NOTES, PLAYER
from tests.support.characters import PIP
from tests.support.player import on, on_file
from tests.support.samples import pip
from tests.support.screen_parts import notes, title_bar

HINTS = ["What the character is called.", "Your own name.", "Age, height", "History, goals"]


def field(player):
    """The position of the field that has the focus, known by its hint."""
    return next(position for position, hint in enumerate(HINTS) if hint in notes(player))


def texts(player):
    return [player.character[key] for key in (NAME, PLAYER, LOOKS, NOTES)]


def test_the_arrows_and_enter_stop_at_the_ends_and_tab_goes_on_to_the_next_step(pip_on):
    player = pip_on("details")
    assert [field(player.press(key)) for key in ("up", *["down"] * 4, *["up"] * 3)] == [0, 1, 2, 3, 3, 2, 1, 0]
    assert [field(player.press(key)) for key in ("enter", "up", *["enter"] * 4)] == [1, 0, 1, 2, 3, 3]
    assert player.press("tab").step == "review"
    assert texts(player.press("shift+tab", "x", "enter", "y")) == ["Pip", "", "", "x\ny"]
    assert player.press("shift+tab").step == "equipment"


def test_each_field_is_stored_and_undone_by_itself(pip_on):
    player = pip_on("details").type("s").press("down").type("Ann").press("down")
    player.type("red").press("ctrl+j").type("tall").press("down").type("owes")
    assert texts(player) == ["Pips", "Ann", "red\ntall", "owes"] and title_bar(player).startswith("Pips ·")
    assert texts(player.press("ctrl+z", "ctrl+z")) == ["Pips", "Ann", "", ""] and "tall" not in player.screen
    assert "tall" in player.press("ctrl+y").screen and "owes" not in player.screen
    assert "owes" in player.press("ctrl+y").screen


def test_a_space_at_the_end_stays_in_the_field_but_not_in_the_file(pip_on):
    player = pip_on("details").type(" ")
    assert player.character == pip() and player.type("II").character.name == "Pip II"


def test_a_click_chooses_the_field(pip_on):
    player = pip_on("details", looks="red hair").click("red hair")
    assert field(player) == 2 and texts(player.press("up", "x"))[1] == "x"


def test_the_step_is_ticked_with_the_first_letter_of_a_name(play):
    player = play(on(new_character("earthdawn"), "details"), (120, 24))
    assert title_bar(player).startswith("New character") and "▸ Details Review" in player.words
    assert "▸ Details ✓" in player.press("A").words and title_bar(player).startswith("A ·")
    assert "▸ Details Review" in player.press("backspace").words


def test_typing_replaces_a_suggested_name_from_whichever_field(pip_on):
    player = pip_on("details", name="").press("down", "ctrl+g")
    assert player.character.name and player.character.name in player.screen.split("\n")[3]
    assert texts(player.type("Al"))[:2] == ["Al", ""]


def test_a_refused_letter_leaves_the_field_as_it_was(play, pip_file):
    pip_file.write_text(f"#{'x' * 1_995_000}\n{PIP}")
    player = play(on_file(pip_file, "details")).type("q")
    assert "past its limit" in notes(player) and "Pipq" not in player.screen
    assert "Pip" in player.screen.split("\n")[3] and player.character.name == "Pip"
