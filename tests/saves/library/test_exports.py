"""Which files an export may replace."""

import os

import pytest

from saves.library.exports import replaced_by_export
from tests.saves.files import write_files
from tests.support.characters import PARLAINTH, PIP


@pytest.mark.parametrize("text", ["A sheet.", "title = 'no game'"])
def test_an_export_may_replace_any_other_file_but_its_own_source(tmp_path, text):
    old, other = write_files(tmp_path, "Sheet.txt", text=text), write_files(tmp_path, "pip.toml")
    assert replaced_by_export(tmp_path / "sheet.txt", [other]) == old
    assert replaced_by_export(tmp_path / "new.txt", [other]) is None
    with pytest.raises(FileExistsError, match="never replaces"):
        replaced_by_export(old, [other, old])


@pytest.mark.parametrize("text", [PIP, PARLAINTH, 'Game = "chess"'])
def test_an_export_never_replaces_a_file_that_names_a_game_or_a_link_to_one(tmp_path, text):
    os.symlink(write_files(tmp_path, "x.toml", text=text), tmp_path / "x.txt")
    with pytest.raises(FileExistsError, match="never replaces") as error:
        replaced_by_export(tmp_path / "X.txt")
    assert error.value.filename == str(tmp_path / "x.txt")


def test_a_link_to_nothing_is_a_name_that_an_export_would_replace(tmp_path):
    (tmp_path / "x.txt").symlink_to("gone")
    assert replaced_by_export(tmp_path / "x.txt", [write_files(tmp_path, "pip.toml")]) == tmp_path / "x.txt"
