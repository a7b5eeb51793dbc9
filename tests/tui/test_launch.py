"""Starting and ending the real program, and what it exchanges with the terminal."""

import re
import signal
import sys
import termios

import pytest

from tests.support.characters import PARLAINTH, PIP
from tests.support.terminal import CHARWRIGHT, ENTER, LEFT, PATIENCE, ctrl


def last_words(terminal):
    """What is left on the terminal once the app has given it back."""
    after = terminal.output.rpartition(b"\x1b[?1049l")[2].decode()
    return re.sub(r"\x1b\[[?<>]?[\d;]*[a-zA-Z]", "", after).strip()


@pytest.mark.parametrize("command", [(), ("new",), ("new", "edd2"), ("table",)])
def test_without_a_terminal_the_app_names_the_commands_that_need_none(cli, pip_file, folder, command):
    code, _, err = cli(*command)
    assert code == 2 and "try list, show, check or export" in err and list(folder.iterdir()) == [pip_file]


@pytest.mark.parametrize("step", ["Race", "characteristics", "review", "play", "LEDGER"])
def test_open_takes_the_steps_of_creation_and_of_play(cli, pip_file, step):
    assert "needs a terminal" in cli("open", "Pip", "--step", step)[2]


@pytest.mark.parametrize("redirection", ["</dev/null", "2>&1 | cat"])
def test_both_the_keyboard_and_the_screen_must_be_a_terminal(start, redirection):
    with start(program=("sh", "-c", f'"$0" {redirection}', CHARWRIGHT)) as terminal:
        assert "the app needs a terminal" in terminal.expect("ssh -t").screen


def test_new_without_a_game_asks_for_one_and_a_clean_exit_says_nothing(start):
    with start("new") as terminal:
        terminal.expect("⏎ choose").expect("Quest of Destiny").send(ctrl("c"))
        assert (terminal.exit_code(), last_words(terminal)) == (0, "")
    for mode in (b"1000", b"1002", b"1006"):
        assert terminal.output.rindex(b"\x1b[?%sh" % mode) < terminal.output.rindex(b"\x1b[?%sl" % mode)
    assert b"\x1b[?1003h" not in terminal.output


def test_new_with_a_game_starts_on_its_first_step_under_the_campaign_and_ones_own_keys(start, tmp_path):
    (tmp_path / "rules.toml").write_text(PARLAINTH)
    (tmp_path / ".config/charwright").mkdir(parents=True)
    (tmp_path / ".config/charwright/keys.toml").write_text('suggest = "u"')
    with start("new", "earthdawn", "--campaign", "rules.toml") as terminal:
        assert "─ Race ─" in terminal.expect("Jubruq").expect("u suggest").screen


def test_a_table_seats_the_files_that_are_named(start, pip_file, folder):
    for name in ("Ann", "Abe"):
        (folder / f"{name}.toml").write_text(PIP.replace("Pip", name))
    with start("table", folder / "A*.toml") as terminal:
        assert "Pip" not in terminal.expect("Ann").expect("Abe").expect("help").screen


def test_a_table_for_a_campaign_seats_only_its_characters(start, cli, pip_file, folder, tmp_path):
    (tmp_path / "rules.toml").write_text(PARLAINTH)
    cli("random", "--campaign", "rules.toml", "--seed", 1, "-o", folder)
    pip_file.write_text(PIP)
    with start("table", "--campaign", "rules.toml") as terminal:
        assert "Pip" not in terminal.expect("Parlainth").expect("help").screen


def test_quitting_twice_says_where_the_draft_is(start, pip_file, folder):
    with start("open", "Pip", "--step", "attributes") as terminal:
        assert terminal.expect("66 of 66").send(LEFT, ctrl("c"), ctrl("c")).exit_code() == 0
    [draft] = folder.glob(".drafts/*.toml")
    assert last_words(terminal) == f"Your unsaved work is kept as a draft, which the library offers to resume: {draft}"


def test_a_draft_that_the_library_cannot_take_goes_to_the_temporary_folder(start, pip_file, folder, tmp_path):
    (folder / ".drafts").write_text("in the way")
    with start("open", "Pip", "--step", "details", TMPDIR=str(tmp_path)) as terminal:
        terminal.expect("Name").send("pa").expect("Pippa ·").process.terminate()
        terminal.exit_code()
    cause, _, path = last_words(terminal).partition(". It is in ")
    assert cause.startswith("The library could not take the draft: ") and "Pippa" in (tmp_path / path).read_text()


def test_sigterm_ends_the_app_even_if_the_terminal_takes_no_more(start, pip_file, folder):
    with start("open", "Pip", "--step", "details") as terminal:
        terminal.expect("Name").send("pa").expect("Pippa ·")
        termios.tcflow(terminal.inner, termios.TCOOFF)
        terminal.process.terminate()
        assert terminal.process.wait(PATIENCE) == 128 + signal.SIGALRM
    assert "Pippa" in next(folder.glob(".drafts/*.toml")).read_text()


def test_a_crash_is_logged_even_before_there_is_a_library(start, tmp_path):
    broken = "import sys, textual.app as a, tui.cli; a.App.action_command_palette = None; sys.exit(tui.cli.main())"
    with start("--saves", "not/yet", program=(sys.executable, "-c", broken)) as terminal:
        assert terminal.expect("New character").send(ctrl("p")).exit_code() == 1
    log = tmp_path / "not/yet/.crash.log"
    assert last_words(terminal).splitlines() == [
        "Charwright stopped on a fault of its own.",
        f"The details are in {log}",
    ]
    assert "TypeError" in log.read_text()


def test_the_size_is_the_terminals_and_one_beyond_the_largest_is_ignored(start, pip_file):
    def reported(columns, rows):
        return f"\x1b[48;{rows};{columns};0;0t"

    with start("open", "Pip", "--step", "attributes", COLUMNS="50", LINES="10") as terminal:
        terminal.expect("66 of 66").resize(60, 20).expect("this window has 60 and 20")
        terminal.send(reported(79, 300)).until(lambda: b"79 and 300" in terminal.output, "79")
        terminal.send(reported(79, 301), reported(1001, 23)).settle(0.2, 0.2)
        terminal.send(reported(1000, 23)).until(lambda: b"1000 and 23" in terminal.output, "1000")
    assert b"79 and 301" not in terminal.output and b"1001 and 23" not in terminal.output


def test_a_click_selects_a_row(start, pip_file):
    with start("open", "Pip", "--step", "attributes") as terminal:
        row = next(y for y, line in enumerate(terminal.expect("? help").screen.split("\n"), 1) if "Willpower" in line)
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
        sent = terminal.expect("F1 help").send(ENTER).expect("? help").output.decode()
    save, restore = "\x1b7", "\x1b8"
    assert f"李 {save}  {restore}{save}👍🏽{restore}\x1b[2C" in sent and f"{save}李" not in sent


def test_a_frame_does_not_name_its_colours_again_for_each_piece(start, pip_file):
    with start("open", "Pip", "--step", "attributes") as terminal:
        sent = terminal.expect("? help").output
    assert sent.count(b"48;5;234") < sent.count(b"38;5;") / 2


def test_a_text_field_paints_no_cursor_beside_the_terminals_own(start, pip_file):
    with start("open", "Pip", "--step", "details") as terminal:
        lines = terminal.expect("F1 help").send("pa", LEFT).expect("Pippa ·").screen.split("\n")
        y = next(y for y, line in enumerate(lines) if "┃ Pippa" in line)
        terminal.until(lambda: terminal.screen and terminal.display.cursor.x == len("┃ Pipp"), "the caret")
        assert terminal.display.buffer[y][len("┃ Pipp")] == terminal.display.buffer[y][2]._replace(data="a")
