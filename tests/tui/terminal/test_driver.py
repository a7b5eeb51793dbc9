"""The real program, in a real pseudo-terminal."""

import re
import termios

import pytest

from rules.catalogue import catalogue, sheet_of
from rules.engine.character.keys import NOTES, PLAYER
from saves.library import Library
from tests.support.characters import PIP
from tests.support.libraries import text_of_drafts
from tests.support.terminal import (
    BACKSPACE,
    CHARWRIGHT,
    DOWN,
    ENTER,
    ESCAPE,
    LEFT,
    RIGHT,
    Terminal,
    ctrl,
    environment,
)


def test_pip_is_made_saved_and_opened_again_with_all_keys_typed_ahead(start, folder):
    with start() as terminal:
        terminal.expect("New character").send(ENTER, ENTER, "wind", ENTER, DOWN, ENTER)
        terminal.send(DOWN, RIGHT, DOWN, "18", DOWN, DOWN, RIGHT, DOWN, "17", "gdet", ENTER, "Pip", ENTER, ctrl("s"))
        terminal.expect("Saved as").send(ctrl("c"))
        assert terminal.exit_code() == 0 and termios.tcgetattr(terminal.inner)[3] & termios.ECHO
    with start("open", "Pip", "--step", "characteristics") as terminal:
        terminal.expect("Death Rating 38").expect("Social Defense 10").send(ESCAPE).expect("66 of 66")


@pytest.mark.parametrize(
    "variables",
    [{"TERM": "xterm"}, {"TERM": "linux"}, {"NO_COLOR": "1"}],
    ids=str,
)
def test_plain_terminals_get_only_what_they_can_show(start, pip_file, variables):
    with start("open", "Pip", "--step", "attributes", **variables) as terminal:
        terminal.expect("Dexterity").send(DOWN, LEFT).expect("65 of 66").expect("35/75")
        codes = {int(code) for found in re.findall(rb"\x1b\[([\d;]+)m", terminal.output) for code in found.split(b";")}
        assert 7 in codes and not codes & {38, 48}
        assert "NO_COLOR" not in variables or max(codes - {39, 49}) < 30  # Those two are "no colour".
        assert ("> Strength" if variables.get("TERM") == "linux" else "▸ Strength") in " ".join(terminal.screen.split())


def test_updates_leave_the_screen_as_a_full_redraw_would(start, pip_file):
    with start("open", "Pip", "--step", "details") as terminal:
        terminal.expect("Name").send("李小龍", LEFT, LEFT, "a", ENTER).expect("Pip李a小龍 ·")
        terminal.send("\x1bOP").expect("Details: all actions").send(ENTER).expect("The arrows select.").send(ENTER)
        terminal.send(ctrl("t"), "att", ENTER, RIGHT).expect("1 over").settle(0.2, 0.2)
        updated = terminal.screen
        terminal.resize(60, 19).expect("needs 40 columns and 20 rows; this window has 60 and 19")
        terminal.resize(80, 24).expect("1 over").expect("? all actions")
        terminal.until(lambda: terminal.screen == updated, f"the same screen as before:\n{updated}\nbut")


def test_bytes_that_are_not_utf8_do_no_harm(start, pip_file):
    with start("open", "Pip", "--step", "details") as terminal:
        terminal.expect("Name").send(b"\xe9x\xff\xc3", b"(", "é").expect("Pip\ufffdx\ufffd\ufffd(é")


@pytest.mark.parametrize("game", catalogue()[:2], ids=lambda game: game.id)
def test_all_keys_to_a_saved_character_may_come_in_one_write(start, folder, game):
    choose_game = [ENTER, "/", game.title, ENTER]
    name_it = [
        ctrl("u"),
        "Ægir 李",
        ENTER,
        ctrl("t"),
        "details",
        ENTER,
        DOWN,
        "Jo",
        DOWN,
        DOWN,
        "one",
        ctrl("j"),
        "two",
    ]
    go_to_review = [ctrl("t"), "review", ENTER]
    with start() as terminal:
        terminal.expect("New character").send(*choose_game, ctrl("f"), *name_it, *go_to_review, ctrl("s"), ctrl("c"))
        assert terminal.exit_code() == 0
    [path] = folder.glob("*.toml")
    saved = Library(folder).open(path).document
    assert (saved.game, saved.name, saved[PLAYER], saved[NOTES]) == (game.id, "Ægir 李", "Jo", "one\ntwo")
    assert sheet_of(saved).status == ("ready" if game.id == "earthdawn" else "needs book") and not text_of_drafts(
        folder
    )


def caret_after(terminal, text):
    """Waits until the terminal's own cursor is shown just after the text."""

    def is_there():
        cursor = terminal.screen and terminal.display.cursor
        before = "".join(terminal.display.buffer[cursor.y][x].data for x in range(cursor.x))
        return not cursor.hidden and before.endswith(text)

    return terminal.until(is_there, f"the cursor after {text!r}")


def no_caret(terminal):
    terminal.settle(0.2, 0.2)
    return terminal.until(lambda: terminal.screen and terminal.display.cursor.hidden, "the cursor go")


def test_the_cursor_is_at_the_caret_in_a_text_field_and_hidden_elsewhere(start, pip_file):
    with start("open", "Pip", "--step", "details") as terminal:
        caret_after(terminal.expect("Name"), "Pip")
        caret_after(terminal.send("李小", LEFT), "Pip李")
        caret_after(terminal.send(DOWN, DOWN, "one", ctrl("j"), "two", LEFT), " tw")
        caret_after(terminal.send(ctrl("t"), "att"), "att")
        no_caret(terminal.send(ENTER).expect("66 of 66"))
        no_caret(terminal.send(ctrl("s"), ctrl("l")).expect("New character"))
        caret_after(terminal.send("wind"), "wind")
        no_caret(terminal.send(DOWN))
        terminal.send(ctrl("c")).exit_code()
        assert terminal.output.rindex(b"\x1b[?25h") > terminal.output.rindex(b"\x1b[?25l")


def test_alt_keys_move_by_words_as_a_terminal_sends_them(start, pip_file):
    with start("open", "Pip", "--step", "details") as terminal:
        terminal.expect("Name").send(" the Bold", "\x1bb", "\x1bb", "of ", "\x1bf", "!").expect("Pip of the! Bold ·")
        terminal.send("\x1b\x7f", "X").until(lambda: "!" not in terminal.screen, "the word go")


def test_the_cursor_follows_text_that_scrolls(start, pip_file):
    with start("open", "Pip", "--step", "details") as terminal:
        caret_after(terminal.expect("Name").send("x李" * 40, "end"), "李end")
        caret_after(terminal.send(ctrl("a"), RIGHT), " P")
        caret_after(terminal.send(DOWN * 3, ("line" + ctrl("j")) * 12, "word " * 30, "last"), "last")


@pytest.mark.parametrize("to_field", [DOWN, DOWN * 3], ids=["field", "notes"])
def test_erased_emoji_and_devanagari_leave_no_stray_letters(start, pip_file, to_field):
    with start("open", "Pip", "--step", "details") as terminal:
        caret_after(terminal.expect("Name").send(to_field, "abc", LEFT), "ab").expect("unsaved").settle(0.3, 0.3)
        before = terminal.screen
        for letter in ("❤️", "👍🏽", "👩\u200d🚀", "ते"):
            terminal.send(letter).settle(0.1)
            terminal.send(BACKSPACE).until(lambda: terminal.screen == before, f"this again:\n{before}\nbut")


@pytest.mark.parametrize("step", ["attributes", "details", "review"])
def test_the_first_frame_of_a_wide_window_is_the_one_that_stays(tmp_path, pip_file, step):
    with Terminal([CHARWRIGHT, "open", pip_file, "--step", step], environment(tmp_path), (200, 60)) as terminal:
        terminal.seconds_until(b"all actions")
        terminal.settle(0.3, 0.3)
        whole = terminal.output
        terminal.output = whole[: whole.index(b"all actions") + len("all actions")]
        first, terminal.output = terminal.screen, whole
        assert first == terminal.screen


def test_the_size_is_the_terminals_and_one_beyond_the_largest_is_ignored(start, pip_file):
    def reported(columns, rows):
        return f"\x1b[48;{rows};{columns};0;0t"

    with start("open", "Pip", "--step", "attributes", COLUMNS="50", LINES="10") as terminal:
        terminal.expect("66 of 66").resize(60, 19).expect("this window has 60 and 19")
        terminal.send(reported(39, 300)).until(lambda: b"39 and 300" in terminal.output, "39")
        terminal.send(reported(39, 301), reported(1001, 19)).settle(0.2, 0.2)
        terminal.send(reported(1000, 19)).until(lambda: b"1000 and 19" in terminal.output, "1000")
    assert b"39 and 301" not in terminal.output and b"1001 and 19" not in terminal.output


def test_a_click_selects_a_row(start, pip_file):
    with start("open", "Pip", "--step", "attributes") as terminal:
        row = next(
            y for y, line in enumerate(terminal.expect("? all actions").screen.split("\n"), 1) if "Willpower" in line
        )
        terminal.send(f"\x1b[<0;10;{row}M\x1b[<0;10;{row}m")
        assert "▸ Dexterity" not in " ".join(terminal.expect("▸ Willpower").screen.split())


def test_a_terminal_without_utf8_gets_lines_and_marks_in_ascii(start, pip_file):
    pip_file.write_text(PIP.replace("Pip", "Zoë"), "utf-8")
    with start("open", pip_file, "--step", "attributes", PYTHONIOENCODING="ascii") as terminal:
        terminal.expect("Zo? . Windling").expect("+- Attributes -").expect("> Dexterity <10>").expect("<> change")
    assert terminal.output.isascii()


def test_text_of_doubtful_width_is_drawn_in_the_cells_that_were_counted_for_it(start, pip_file):
    pip_file.write_text(PIP.replace("Pip", "李 👍🏽"), "utf-8")
    with start("open", pip_file, "--step", "details") as terminal:
        sent = terminal.expect("F1 all actions").send(ENTER).expect("? all actions").output.decode()
    save, restore = "\x1b7", "\x1b8"
    assert f"李 {save}  {restore}{save}👍🏽{restore}\x1b[2C" in sent and f"{save}李" not in sent


def test_a_frame_does_not_name_its_colours_again_for_each_piece(start, pip_file):
    with start("open", "Pip", "--step", "attributes") as terminal:
        sent = terminal.expect("? all actions").output
    assert sent.count(b"48;5;234") < sent.count(b"38;5;") / 2


def test_a_text_field_paints_no_cursor_beside_the_terminals_own(start, pip_file):
    with start("open", "Pip", "--step", "details") as terminal:
        terminal.expect("F1 all actions").send("pa", LEFT).until(lambda: "┃ Pippa" in terminal.screen, "the name")
        lines = terminal.screen.split("\n")
        y = next(y for y, line in enumerate(lines) if "┃ Pippa" in line)
        terminal.until(lambda: terminal.screen and terminal.display.cursor.x == len("┃ Pipp"), "the caret")
        assert terminal.display.buffer[y][len("┃ Pipp")] == terminal.display.buffer[y][2]._replace(data="a")


def test_a_real_terminal_that_was_too_small_from_the_start_can_be_made_larger(tmp_path):
    with Terminal([CHARWRIGHT], environment(tmp_path), (70, 19)) as terminal:
        terminal.expect("70 and 19").resize(100, 30).expect("New character")
