"""The command import, and export to a .toml file."""

import subprocess

from tests.support.characters import PIP
from tests.support.terminal import CHARWRIGHT, environment


def test_an_edited_export_merges_back_and_a_dispute_names_the_cure(cli, pip_file, tmp_path):
    assert cli("export", "Pip", "-o", "away.TOML") == (0, "", "Wrote away.TOML\n")
    away = tmp_path / "away.TOML"
    away.write_text(
        away.read_text().replace("dexterity = 10", "dexterity = 9").replace("strength = 11", "strength = 8")
    )
    pip_file.write_text(pip_file.read_text().replace("dexterity = 10", "dexterity = 12"))
    code, _, err = cli("import", away)
    assert code == 2 and "both changed attributes.dexterity" in err and "--prefer file" in err
    assert cli("import", away, "--prefer", "Library") == (0, "Merged into Pip: attributes.strength changed.\n", "")
    assert pip_file.read_text() == "# By hand.\n" + PIP.replace("y = 10", "y = 12").replace("h = 11", "h = 8")
    assert cli("import", away)[1] == "Nothing in it is new to Pip.\n"


def test_an_own_file_holds_one_character_and_replaces_nothing(cli, pip_file):
    assert "one by one" in cli("export", "Pip", "Pip", "-o", "two.toml")[2]
    code, _, err = cli("export", "Pip", "-o", pip_file, "--force")
    assert code == 2 and "already there" in err and pip_file.read_text() == "# By hand.\n" + PIP


def test_a_dash_is_standard_input_within_the_limit_of_a_file(tmp_path, folder):
    def run(data):
        env = environment(tmp_path, CHARWRIGHT_SAVES=str(folder))
        return subprocess.run([CHARWRIGHT, "import", "-"], input=data, env=env, capture_output=True)

    assert b"larger than 2,000,000 bytes" in run(PIP.encode() + b" " * 2_000_000).stderr
    assert run(PIP.encode()).stdout == b"Pip is added, as pip.toml.\n" and (folder / "pip.toml").read_text() == PIP
