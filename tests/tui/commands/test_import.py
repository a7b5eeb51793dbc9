"""The command import, and export to a .toml file."""

import io
import subprocess
from argparse import Namespace

from saves.library import Library, writing
from saves.table.gm.seating import seating_of_a_group
from saves.travel.exporting import file_to_take_away
from tests.support.characters import PIP
from tests.support.fights import warrior
from tests.support.libraries import GUEST
from tests.support.terminal import CHARWRIGHT, environment
from tui.cli import dispatch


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


def test_a_players_import_is_theirs_and_is_logged_at_the_table_once(folder, monkeypatch, capsys):
    library = Library(folder / "players/ann", GUEST)
    stored = writing.save_copy(library, warrior(), library.root)
    table = seating_of_a_group(Library(folder)).table
    data = b'ledger = [{ kind = "strain", amount = 1, by = "the GM" }]\n' + file_to_take_away(library, stored)
    guest = Namespace(player="ann", campaign=None)
    for source in ("-", "-", str(stored.path)):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
        dispatch(Namespace(run="travel.bring", library=library, guest=guest, source=source, prefer=None, restore=False))
    assert "can't read your files" in capsys.readouterr().err
    assert library.open(stored.path).document.ledger[0].stamp.author == "ann"
    table.catch_up()
    assert [(each.text, each.by) for each in table.fight.log] == [("Imported. Merged into Ada: 1 entry added.", "ann")]


def test_a_backup_is_restored_by_its_flag(cli, pip_file):
    plain = pip_file.read_text()
    cli("award", 5, "Pip")
    assert cli("export", "Pip", "-o", "backup.toml")[0] == 0 and cli("import", "backup.toml")[2] == ""
    pip_file.write_text(plain)
    assert "--restore" in cli("import", "backup.toml")[2]
    assert cli("import", "backup.toml", "--restore")[1] == "Merged into Pip: 1 entry added.\n"


def test_the_characters_table_logs_an_import_that_changes_it(cli, pip_file, tmp_path):
    table = seating_of_a_group(Library(pip_file.parent)).table
    cli("export", "Pip", "-o", away := tmp_path / "away.toml")
    away.write_text("looks = 'Tall'\n" + away.read_text())
    cli("import", away), cli("import", away), table.catch_up()
    assert [(each.name, each.text) for each in table.fight.log] == [
        ("Pip", "Imported. Merged into Pip: looks changed.")
    ]
