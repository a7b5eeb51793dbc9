"""What can be done everywhere."""

from textual import events

from saves.editing.drafts import drafts_in
from tests.support.characters import PIP
from tests.support.player import key_event, on_file
from tests.support.samples import pip
from tests.support.stage import box, topic

TALL = (80, 70)


def menu_rows(player):
    return {" ".join(line.split()) for line in box(player.press("?"))}


def test_the_window_needs_40_columns_and_20_rows_and_takes_no_keys_until_then(pip_on):
    player = pip_on("attributes").resize(39, 20).press("left", "z", "ctrl+p", "f1")
    assert "Charwright needs 40 columns and 20 rows; this window has 39 and 20." in player.words
    assert "does nothing" not in player.words
    player.resize(40, 19).until("this window has 40 and 19")
    assert player.resize(40, 20).until("66 of 66").character == pip() and "Dexterity" in player.selected
    player.press("f1").resize(40, 19).until("this window has 40 and 19")
    player.resize(40, 20).until("Attributes: all actions")


def test_quitting_in_too_small_a_window_keeps_a_draft_without_asking(play, pip_file):
    player = play(on_file(pip_file, "attributes")).press("left").resize(30, 20).press("ctrl+c")
    assert player.has_quit and len(drafts_in(player.library)) == 1


def test_quitting_in_too_small_a_library(play):
    assert play(size=(30, 20)).press("ctrl+q").has_quit


def test_quitting_closes_the_dialogs_and_then_asks(play, pip_file):
    player = play(on_file(pip_file, "attributes")).press("left", "m", "f1", "ctrl+c")
    assert "Unsaved changes" in player.screen and not player.has_quit
    assert "How are the scores made?" not in player.press("escape").screen and player.step == "attributes"


def test_quitting_from_the_menu(play):
    assert play().press("ctrl+p", "ctrl+c").has_quit


def test_a_key_that_does_nothing_says_so_until_the_next(pip_on):
    player = pip_on("attributes")
    assert "f9 does nothing here. ? shows what does." in player.press("f9").words
    assert "does nothing" in player.wheel(1).words
    assert "does nothing" not in player.press("down").words
    assert "does nothing" not in player.press("f9").click("Charisma").words
    assert "^b does nothing here. F1 shows what does." in player.go_to("Details").press("ctrl+b").words
    assert "does nothing" not in player.press("x").words
    assert "does nothing" not in player.press("f9").paste("y").words and player.character.name == "Pipxy"


def test_a_question_mark_is_typed_in_a_field_and_opens_the_menu_outside_it(pip_on):
    player = pip_on("details").type("?")
    assert player.character.name == "Pip?" and topic(player.press("f1")) == "Details: all actions"
    assert topic(player.press("escape").go_to("Race").press("?")) == "Race: all actions"


def test_keys_that_come_together_each_reach_the_place_that_the_last_one_opened(pip_on):
    player = pip_on("attributes")
    to_details, to_race = ["ctrl+p", *"go to det", "enter", "a"], ["ctrl+t", *"race", "enter"]
    player.send(*map(key_event, to_details), events.Paste("b"), *map(key_event, to_race))
    assert (player.character.name, player.step) == ("Pipab", "race")


def test_keys_after_the_one_that_quits_do_nothing(play, pip_file):
    player = play(on_file(pip_file, "attributes")).send(*map(key_event, ("ctrl+c", "left", "ctrl+s")))
    assert player.has_quit and pip_file.read_text().endswith(PIP) and not drafts_in(player.library)


def test_the_menu_has_our_actions_and_places_but_not_the_obvious_keys(pip_on):
    player = pip_on("attributes", size=TALL)
    offered = menu_rows(player)
    assert {"Save ^s", "Save in another place", "Go to Race"} <= offered
    assert not [row for row in offered if row.startswith(("Show all actions", "Select the row", "Screenshot"))]
    assert player.press("escape").command("Ledger").step == "ledger"


def test_a_failure_of_the_disk_is_a_message(play, tmp_path):
    (tmp_path / "config").write_text("in the way")
    assert "That failed: File exists." in play().command("theme").select("light").press("enter").words


def test_a_toast_outlasts_a_key_but_not_a_dialog_or_the_next_toast(play, pip_file):
    player = play(on_file(pip_file, "attributes")).press("left", "ctrl+s", "left", "ctrl+s", "down")
    assert len(player.app.screen.query("Toast")) == 1 and "Saved as" in player.words
    assert "Saved as" not in player.press("m").words + player.press("escape").words


def test_what_a_closed_place_drew_is_let_go(play, pip_file):
    """Textual's own cache of drawn lines is the only place where that can be seen."""
    player = play(on_file(pip_file, "attributes"))
    notes = player.app.place.pane.notes
    assert notes._styles_cache._cache
    player.press("ctrl+l")
    assert not notes._styles_cache._cache


def test_the_menus_search_is_typed_and_erased(pip_on):
    player = pip_on("race").press("ctrl+p").type("zz").press("ctrl+u").type("go to attz").press("backspace", "enter")
    assert "Dexterity" in player.selected


def test_the_menu_offers_no_step_of_play_that_the_character_lacks(pip_on):
    offered = menu_rows(pip_on("attributes", size=TALL))
    assert "Go to Gear" in offered and not [row for row in offered if "Spells" in row]


def test_a_window_that_was_too_small_from_the_start_can_be_made_larger(play):
    player = play(size=(39, 20))
    player.resize(40, 20).until("New character")
