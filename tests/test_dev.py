"""The `dev` script, and the test run itself."""

import os
import runpy
import signal
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def test_on_windows_dev_run_waits_for_the_app_and_gives_its_exit_code(monkeypatch):
    main = runpy.run_path(str(ROOT / "dev"))["main"]
    monkeypatch.setitem(main.__globals__, "prepare", lambda _: None)
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setattr(os, "execv", lambda *_: pytest.fail("exec would give the console back to the shell"))
    monkeypatch.setattr(subprocess, "call", lambda command: 2 if command[1:] == ["check", "pip"] else 0)
    with pytest.raises(SystemExit) as stop:
        main("run", "check", "pip")
    assert stop.value.code == 2


@pytest.mark.parametrize(("options", "code"), [("", 0), ("--no-skips", 1)])
def test_a_test_that_lacks_its_program_is_skipped_with_the_cure_but_fails_in_ci(options, code):
    test = "tests/tui/commands/test_completion.py::test_fish_completes_commands_games_options_and_files"
    bare = {**os.environ, "PATH": "", "PYTEST_ADDOPTS": options}
    command = [sys.executable, "-m", "pytest", "--assert=plain", test]
    done = subprocess.run(command, cwd=ROOT, env=bare, capture_output=True, text=True)
    assert done.returncode == code and "apt-get install fish" in done.stdout
