"""Instant characters, in any number."""

import contextlib
import errno
from pathlib import Path

import pytest

from rules import new_character
from saves.editing.drafts import DraftKeeper
from saves.library import Stored, writing
from saves.library.batch import NewFiles, made_characters
from tests.saves.files import saved_with_notes
from tests.support.samples import pip


def test_a_made_character_depends_on_its_seed_and_position_alone():
    def made(seed, count):
        return [writing.encode(each) for each in made_characters(new_character("edd2"), seed, count, None)]

    assert made(1, 3)[:2] == made(1, 2) and len({*made(1, 3), *made(2, 3)}) == 6


def test_a_batch_takes_no_name_that_a_file_its_versions_or_a_draft_bears(library, stored, folder):
    for name in ("PIP-2.toml", "tam.toml"):
        saved_with_notes(library, writing.save(library, pip(), folder / name)).path.unlink()
    for path in (folder / "Pip-3.toml", None):
        keeper = DraftKeeper(library)
        keeper.keep(Stored(pip(), path))
        keeper.flush()
    files = NewFiles(folder)
    (folder / "pip-4.toml").write_text("Come since.")
    written = [files.write(pip()) for _ in range(2)]
    assert [path.name for path in written] == ["pip-5.toml", "pip-6.toml"]
    assert library.open(written[0]).document == pip() and (folder / "pip-4.toml").read_text() == "Come since."


def test_a_batch_on_a_full_disk_names_the_file_and_leaves_no_part_of_it(tmp_path, monkeypatch):
    class Full(contextlib.nullcontext):
        def write(self, _):
            raise OSError(errno.ENOSPC, "No space left on device")

    files = NewFiles(tmp_path / "new/npcs")
    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space") as error:
        patch.setattr(Path, "open", lambda path, _: path.touch() or Full())
        files.write(pip())
    assert error.value.filename == str(tmp_path / "new/npcs/pip.toml") and not any((tmp_path / "new/npcs").iterdir())
