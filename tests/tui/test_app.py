"""What can be done everywhere."""

import pytest
from textual import events

from saves.editing.drafts import drafts_in
from tests.support.characters import PIP
from tests.support.player import on_file
from tui.base.settings import Settings, built_in_palette


def keys(*names):
    return [events.Key(name, name if len(name) == 1 else None) for name in names]


def test_the_window_needs_80_columns_and_24_rows_and_takes_no_keys_until_then(pip_on):
    player = pip_on("attributes").resize(79, 24).until("this window has 79 and 24")
    assert "this window has 79 and 24" in player.press("left", "f1").words
    player.resize(80, 23).until("this window has 80 and 23")
    player.resize(80, 24).until("66 of 66")
    player.press("f1").resize(80, 23).until("this window has 80 and 23")
    player.resize(80, 24).until("Help: ")


def test_quitting_in_too_small_a_window_keeps_a_draft_without_asking(play, pip_file):
    player = play(on_file(pip_file, "attributes")).press("left").resize(60, 20).press("ctrl+c")
    assert player.has_quit and len(drafts_in(player.library)) == 1


def test_quitting_in_too_small_a_library(play):
    assert play(size=(60, 20)).press("ctrl+q").has_quit


def test_quitting_closes_the_dialogs_and_then_asks(play, pip_file):
    player = play(on_file(pip_file, "attributes")).press("left", "m", "f1", "ctrl+c")
    assert "Unsaved changes" in player.screen and not player.has_quit
    assert "How are the scores made?" not in player.press("escape").screen and player.step == "attributes"


def test_quitting_from_the_palette_screen(play):
    assert play().press("ctrl+p", "ctrl+c").has_quit


def test_a_key_that_does_nothing_says_so_until_the_next(pip_on):
    player = pip_on("attributes")
    assert "f9 does nothing here. ? lists the keys." in player.press("f9").words
    assert "does nothing" in player.wheel(1).words
    assert "does nothing" not in player.press("down").words
    assert "does nothing" not in player.press("f9").click("Charisma").words
    assert "^b does nothing here. F1 lists the keys." in player.go_to("Details").press("ctrl+b").words
    assert "does nothing" not in player.press("x").words
    assert "does nothing" not in player.press("f9").paste("y").words and player.character.name == "Pipxy"


def test_help_is_typed_in_a_field_and_opens_again_outside_it(pip_on):
    player = pip_on("details").type("?")
    assert player.character.name == "Pip?" and "Help: " in player.press("f1").screen
    assert "Help: " in player.press("f1").go_to("Race").press("?").screen


def test_keys_that_come_together_each_reach_the_place_that_the_last_one_opened(pip_on):
    player = pip_on("attributes")
    player.send(*keys("ctrl+p", *"go to det", "enter", "a"), events.Paste("b"), *keys("ctrl+t", *"race", "enter"))
    assert (player.character.name, player.step) == ("Pipab", "race")


def test_keys_after_the_one_that_quits_do_nothing(play, pip_file):
    player = play(on_file(pip_file, "attributes")).send(*keys("ctrl+c", "left", "ctrl+s"))
    assert player.has_quit and pip_file.read_text().endswith(PIP) and not drafts_in(player.library)


def test_the_palette_has_our_commands_and_places_but_not_the_obvious_keys(pip_on):
    player = pip_on("attributes")
    offered = {command.title: command.help for command in player.app.get_system_commands(player.app.screen)}
    assert [offered[title] for title in ("Save", "Save in another place", "Go to Race")] == ["^s", "", ""]
    assert not {"Search all commands", "Select the row above", "Screenshot"} & set(offered)
    assert player.command("Ledger").step == "ledger"


def test_the_first_two_mistakes_in_the_config_are_told(play, config):
    (config / "keys.toml").write_text('sugest = "a"\nundoo = "b"\nredoo = "c"')
    words = play(size=(240, 50)).words
    assert "sugest" in words and "undoo" in words and "redoo" not in words


def test_the_theme_changes_at_once_and_the_menu_marks_the_one_in_use(play):
    player = play().command("theme")
    assert "dark in use" in player.words and player.screen.count("in use") == 1
    dark = player.press("escape").app.screen.styles.background
    player.command("theme").select("light").press("enter")
    assert player.app.screen.styles.background.brightness > 0.5 > dark.brightness
    assert "too few colours" not in player.words and "light in use" in player.command("theme").words


@pytest.mark.parametrize(
    ("variable", "value", "palette"),
    [("TERM", "xterm", built_in_palette("terminal")), ("NO_COLOR", "1", built_in_palette("terminal").without_colour())],
    ids=["16 colours", "no colour"],
)
def test_a_theme_that_the_terminal_cannot_show_is_only_remembered(play, config, monkeypatch, variable, value, palette):
    monkeypatch.setenv(variable, value)
    player = play().command("theme").press("3")
    assert "light is remembered, but this terminal shows too few colours for it." in player.words
    assert (player.app.palette, Settings(config).theme_name) == (palette, "light")


def test_a_theme_of_sixteen_colours_is_shown_on_a_terminal_of_sixteen(play, config, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    (config / "themes/green.toml").write_text('text = "green on black"')
    (config / "settings.toml").write_text('theme = "green"')
    assert play().app.screen.styles.color.ansi == 2


def test_a_failure_of_the_disk_is_a_message(play, tmp_path):
    (tmp_path / "config").write_text("in the way")
    assert "That failed: File exists." in play().command("theme").select("light").press("enter").words


def test_a_draft_that_cannot_be_written_is_told_unasked(play, pip_file, folder):
    (folder / ".drafts").write_text("in the way")
    player = play(on_file(pip_file, "attributes")).press("left")
    assert "Save in another place." in player.until("The draft could not be kept").words
    (folder / ".drafts").unlink()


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
