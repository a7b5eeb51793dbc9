"""What all commands share: bad input, failed output, and what they load."""

import contextlib
import io
import os
import subprocess
import sys

import pytest

from saves.library import EXAMPLES
from tests.support.terminal import CHARWRIGHT, environment
from tui.output import result


def test_output_to_a_full_disk_is_a_message(tmp_path):
    with open("/dev/full", "wb") as full:
        command = [CHARWRIGHT, "list", "--saves", EXAMPLES]
        done = subprocess.run(command, env=environment(tmp_path), stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (2, b"charwright: No space left on device\n")


@pytest.mark.parametrize(
    ("encoding", "written"), [("utf-8", "Zoë 李\ufffd[2J"), ("latin-1", "Zoë ??[2J"), ("ascii", "Zo? ??[2J")]
)
def test_output_holds_no_escapes_and_nothing_that_its_encoding_lacks(encoding, written):
    with contextlib.redirect_stdout(io.TextIOWrapper(io.BytesIO(), encoding, write_through=True)) as stream:
        result("Zoë 李\x1b[2J")
    assert stream.buffer.getvalue().decode(encoding) == written + "\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("show", "nobody"), "no such file, and no such name"),
        (("show", "."), "is a folder"),
        (("open", "Pip", "--step", "hats"), 'no step "hats"'),
        (("open", "Pip"), "ssh -t"),
        (("new", "chess"), 'unknown game "chess"'),
        (("export", "Pip", "-o", "pip.doc"), "must end in .pdf"),
        (("export", "Pip", "-o", "nowhere/pip.md"), "nowhere/pip.md: No such file"),
        (("random", "edd2", "--race", "troll"), 'Unknown race "troll"'),
        (("random", "edd2", "--class", "bard"), "has no class"),
        (("random", "earthdawn", "--level", "16"), "from 1 to 15"),
        (("random", "earthdawn", "--count", "100001"), "100,000"),
        (("invite", "../x", "key.pub"), "can't be a login name"),
        (("invite", "ann", "library/pip.toml"), "is not a public key"),
        (("revoke", "ann"), "not invited"),
    ],
)
def test_bad_input_is_a_message_and_exit_2(cli, pip_file, arguments, message):
    code, out, err = cli(*arguments)
    assert (code, out) == (2, "") and message in err


@pytest.mark.parametrize("command", ["show", "check"])
def test_reading_one_game_loads_neither_textual_nor_another_game(command):
    code = (
        f"import sys; from tui.cli import main; main([{command!r}, {str(EXAMPLES / 'maelis.toml')!r}]); "
        "print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "rules.games.edd2" in loaded
    assert not {
        "textual",
        "typst",
        "icepool",
        "asyncssh",
        "rules.games.earthdawn",
        "rules.games.fullplate",
        "rules.games.quest_of_destiny",
    } & set(loaded)


def test_output_that_nobody_reads_ends_the_command_in_silence(tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "wb") as closed:
        command = [CHARWRIGHT, "list", "--saves", EXAMPLES]
        done = subprocess.run(command, env=environment(tmp_path), stdout=closed, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (128 + 13, b"")
