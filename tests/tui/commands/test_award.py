import tomllib

import pytest

from saves.library import versions
from saves.table.logs import log_of
from tests.support.characters import PIP


def ledger(path):
    return tomllib.loads(path.read_text()).get("ledger", [])


def test_each_character_is_awarded_once_in_its_games_own_points(cli, pip_file, folder):
    (folder / "mage.toml").write_text('game = "quest-of-destiny"')
    code, out, err = cli("award", 1200, "Pip", folder / "*.toml", "--note", "the kaer")
    assert (code, err) == (0, "")
    assert out.splitlines() == ["Pip: 1,200 Legend Points", f"{folder / 'mage.toml'}: 1,200 Experience"]
    for path in (pip_file, folder / "mage.toml"):
        assert [(each["amount"], each["note"], each["by"]) for each in ledger(path)] == [(1200, "the kaer", "the GM")]


@pytest.mark.parametrize(("note", "message"), [("", ""), ("the kaer", " the kaer")])
def test_the_player_finds_the_award_in_their_log(cli, pip_file, note, message):
    cli("award", 1200, "Pip", "--note", note)
    assert [line.text for line in log_of(pip_file).news()] == [f"Awarded: 1,200 Legend Points.{message}"]


def test_nobody_is_awarded_if_one_game_has_no_points(cli, pip_file, folder):
    (folder / "knight.toml").write_text('game = "fullplate"')
    code, out, err = cli("award", 5, "Pip", "knight")
    assert (code, out, ledger(pip_file)) == (2, "", [])
    assert cli("award", 5, "Pip", "nobody")[0] == 2 and ledger(pip_file) == []
    assert "knight.toml: FullPlate has no points to award" in err


def test_a_file_that_cannot_be_saved_is_named_and_the_others_are_awarded(cli, pip_file, folder):
    (folder / "bob.toml").write_text(PIP.replace("Pip", "Bob"))
    versions.folder_of(pip_file).parent.mkdir()
    versions.folder_of(pip_file).write_text("in the way")
    code, out, err = cli("award", 5, "Pip", "Bob")
    assert (code, out) == (2, "Bob: 5 Legend Points\n") and err.startswith(f"charwright: not awarded to {pip_file}: ")
    assert (len(ledger(pip_file)), len(ledger(folder / "bob.toml"))) == (0, 1)


@pytest.mark.parametrize("other", ["players/alice/pip.toml", "players/alice/mine.toml", "pip-2.toml"])
def test_a_name_that_two_characters_have_is_refused(cli, pip_file, folder, other):
    (folder / other).parent.mkdir(parents=True, exist_ok=True)
    (folder / other).write_text(PIP)
    code, _, err = cli("award", 500, "Pip")
    assert code == 2 and f"several files match; say pip.toml or {other.removeprefix('players/')}" in err
    assert "ledger" not in pip_file.read_text() + (folder / other).read_text()
    assert cli("award", 500, "pip.toml")[0] == cli("award", 7, other.removeprefix("players/"))[0] == 0
    assert [ledger(path)[0]["amount"] for path in (pip_file, folder / other)] == [500, 7]


def test_no_file_is_changed_if_one_cannot_take_the_award(cli, pip_file, folder):
    (folder / "mage.toml").write_text('game = "edd2"')
    code, _, err = cli("award", 1200, pip_file, folder / "mage.toml")
    assert code == 2 and "mage.toml: That makes level 140, and the highest is 100." in err
    assert "ledger" not in pip_file.read_text()
