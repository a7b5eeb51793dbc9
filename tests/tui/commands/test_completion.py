import subprocess

import pytest

from tests.support import machine
from tests.support.terminal import environment


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("charwright ex", ["export"]),
        ("charwright new ea", ["earthdawn"]),
        ("charwright export pip --pa", ["--paper"]),
        ("charwright export pip --paper l", ["letter"]),
        ("charwright show her", ["hero.toml"]),
        ("charwright invite ann her", ["hero.toml"]),
    ],
)
def test_fish_completes_commands_games_options_and_files(cli, tmp_path, typed, offered):
    (tmp_path / "hero.toml").touch()
    (tmp_path / "script.fish").write_text(cli("completion", "fish")[1])
    command = [machine.program("fish"), "--no-config", "-c", f"source script.fish; complete --do-complete '{typed}'"]
    fish = subprocess.run(command, env=environment(tmp_path), capture_output=True, text=True, check=True)
    assert [line.split("\t")[0] for line in fish.stdout.splitlines()] == offered
    assert fish.stderr == ""
