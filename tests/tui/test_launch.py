"""Starting and ending the real program."""

import re
import signal
import sys
import termios

import pytest

from tests.support.characters import PARLAINTH, PIP
from tests.support.libraries import text_of_drafts
from tests.support.machine import program
from tests.support.terminal import CHARWRIGHT, ESCAPE, LEFT, PATIENCE, ctrl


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
    with start(program=(program("sh"), "-c", f'"$0" {redirection}', CHARWRIGHT)) as terminal:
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
        assert "─ Race ─" in terminal.expect("Jubruq").expect("Suggest one").screen


def test_a_table_seats_the_files_that_are_named(start, pip_file, folder):
    for name in ("Ann", "Abe"):
        (folder / f"{name}.toml").write_text(PIP.replace("Pip", name))
    with start("table", folder / "A*.toml") as terminal:
        assert "Pip" not in terminal.expect("Ann").expect("Abe").expect("all actions").screen
        terminal.send("h8", ctrl("s")).expect("Abe Hit for 8").expect("8/38")


def test_a_table_for_a_campaign_seats_only_its_characters(start, cli, pip_file, folder, tmp_path):
    (tmp_path / "rules.toml").write_text(PARLAINTH)
    cli("random", "--campaign", "rules.toml", "--seed", 1, "-o", folder)
    pip_file.write_text(PIP)
    with start("table", "--campaign", "rules.toml") as terminal:
        assert "Pip" not in terminal.expect("Parlainth").expect("all actions").screen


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
    broken = "import sys, tui.dialogs.actions as a, tui.cli; a.ActionsMenu = None; sys.exit(tui.cli.main())"
    with start("--saves", "not/yet", program=(sys.executable, "-c", broken)) as terminal:
        assert terminal.expect("New character").send(ctrl("p")).exit_code() == 1
    log = tmp_path / "not/yet/.crash.log"
    assert last_words(terminal).splitlines() == [
        "Charwright stopped on a fault of its own.",
        f"The details are in {log}",
    ]
    assert "TypeError" in log.read_text()


def test_a_hang_up_keeps_the_last_key_shown_and_ends_the_process(start, pip_file, folder):
    with start("open", "Pip", "--step", "details") as terminal:
        terminal.expect("Name").send("pa").expect("Pippa ·").hang_up()
        assert terminal.process.wait(10) == 128 + signal.SIGHUP
    assert 'name = "Pippa"' in text_of_drafts(folder)


def test_sigterm_keeps_the_draft_and_restores_the_terminal(start, pip_file, folder):
    with start("open", "Pip", "--step", "details") as terminal:
        terminal.expect("Name").send("pa").expect("Pippa ·").process.terminate()
        assert terminal.exit_code() == 128 + signal.SIGTERM and termios.tcgetattr(terminal.inner)[3] & termios.ECHO
    assert 'name = "Pippa"' in text_of_drafts(folder)


def test_a_crash_keeps_the_draft_restores_the_terminal_and_says_where(start, pip_file, folder):
    broken = "import sys, tui.cli, tui.screens.editor.screen as e; e.Editor.go_on = None; sys.exit(tui.cli.main())"
    with start("open", "Pip", "--step", "details", program=(sys.executable, "-c", broken)) as terminal:
        terminal.expect("Name").send("pa", ESCAPE)
        assert terminal.exit_code() == 1 and termios.tcgetattr(terminal.inner)[3] & termios.ECHO
        last_words = terminal.output.rpartition(b"\x1b[?1049l")[2].decode()
    [draft] = folder.glob(".drafts/*.toml")
    assert str(draft) in last_words and "Traceback" not in last_words and "Pippa" in draft.read_text()
    assert ".crash.log" in last_words and "NoneType" in (folder / ".crash.log").read_text()


def test_a_signal_to_stop_while_the_first_screen_is_made_ends_it_cleanly(start, pip_file):
    program = """
import os, signal, sys
from tui import cli, launch
from tui.screens.editor.screen import Editor
make = Editor.__init__
Editor.__init__ = lambda *arguments: (make(*arguments), os.kill(os.getpid(), signal.SIGTERM))[0]
sys.exit(cli.main())
"""
    with start("open", pip_file, program=(sys.executable, "-c", program)) as terminal:
        assert terminal.exit_code() == 128 + signal.SIGTERM
        assert b"stopped on a fault" not in terminal.output
