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


def test_bash_completes_commands_and_games(cli):
    script = cli("completion", "bash")[1]
    for words, expected in (("charwright ex", "export"), ("charwright new ea", "earthdawn")):
        probe = f'COMP_WORDS=({words}); COMP_CWORD={words.count(" ")}; _shtab_charwright; echo "${{COMPREPLY[@]}}"'
        assert (
            subprocess.run(
                [machine.program("bash"), "-c", f"{script}\n{probe}"], capture_output=True, text=True
            ).stdout.strip()
            == expected
        )


@pytest.mark.parametrize(("shell", "mark"), [("zsh", "#compdef charwright"), ("tcsh", "complete charwright")])
def test_each_shell_gets_a_script_of_its_own(cli, shell, mark):
    code, script, _ = cli("completion", shell)
    assert code == 0 and mark in script and "quest-of-destiny" in script


def test_fish_offers_folders_for_the_library(cli, tmp_path):
    (tmp_path / "heroes").mkdir()
    (tmp_path / "script.fish").write_text(cli("completion", "fish")[1])
    command = [
        machine.program("fish"),
        "--no-config",
        "-c",
        "source script.fish; complete --do-complete 'charwright list --saves her'",
    ]
    fish = subprocess.run(command, env=environment(tmp_path), capture_output=True, text=True, check=True)
    assert [line.split("\t")[0] for line in fish.stdout.splitlines()] == ["heroes/"]
