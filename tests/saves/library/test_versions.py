"""The earlier versions that are kept of a file, and restoring them."""

import os

import pytest

from rules.engine.character.keys import NOTES
from saves.disk import last_saved
from saves.editing.version_contrasts import VersionContrasts
from saves.library import versions, writing
from saves.library.versions import versions_of
from saves.toml import Unreadable
from tests.saves.files import mode, saved_with_notes
from tests.support.characters import PIP


@pytest.mark.parametrize(("of_file", "of_version"), [(0o600, 0o600), (0o664, 0o664), (0o640, 0o640), (0o644, 0o644)])
def test_a_version_has_the_files_time_and_is_as_private(pip_file, usual_umask, of_file, of_version):
    pip_file.chmod(of_file)
    os.utime(pip_file, (1000, 1000))
    versions.keep(pip_file, b"one")
    [version] = versions_of(pip_file)
    assert (version.name, mode(version), last_saved(version)) == ("00000001.toml", of_version, 1000)


def test_a_version_is_not_kept_twice_in_a_row(pip_file):
    for data in (b"a", b"a", b"b", b"b", b"a"):
        versions.keep(pip_file, data)
    assert [(int(path.stem), path.read_bytes()) for path in versions_of(pip_file)] == [(1, b"a"), (2, b"b"), (3, b"a")]


def test_a_save_of_no_change_leaves_no_version(library, stored):
    assert writing.save(library, stored.document, stored.path, stored.fingerprint) == stored
    assert versions_of(stored.path) == []


def test_a_file_deleted_under_its_editor_is_saved_again_with_its_versions(library, stored):
    stored = saved_with_notes(library, stored)
    stored.path.unlink()
    assert library.holds(saved_with_notes(library, stored, "again")) and len(versions_of(stored.path)) == 2


def test_a_version_is_restored_only_if_it_can_be_read(library, stored):
    versions.keep(stored.path, b"game =")
    changed = saved_with_notes(library, stored)
    broken, good = versions_of(stored.path)
    with pytest.raises(Unreadable):
        writing.restore_version(library, stored.path, broken)
    assert library.holds(changed) and writing.restore_version(library, stored.path, good) == stored


def test_a_version_is_described_by_what_restoring_it_would_change(library, stored, folder):
    def contrast(text, path=stored.path):
        (folder / "version.toml").write_text(text)
        return VersionContrasts(library, path).of(folder / "version.toml")

    assert contrast(PIP) == contrast("game =") == contrast(PIP, folder / "gone.toml") == ""
    assert contrast(PIP.replace("Pip", "Tam")) == "Name: Tam"
    assert contrast('notes = "a\\nb"\n' + PIP.replace("Pip", "Tam")) == "Name: Tam; Notes: none → a b"
    assert contrast(PIP.replace("Pip", "x" * 200)) == f"Name: {'x' * (140 - 7)}…"


def test_the_first_version_and_the_last_ten_are_kept(library, stored):
    for number in range(15):
        stored = saved_with_notes(library, stored, str(number))
    first, *recent = versions_of(stored.path)
    assert [library.open(each).document[NOTES] for each in recent] == [str(number) for number in range(4, 14)]
    writing.restore_version(library, stored.path, first)
    assert stored.path.read_text() == "# By hand.\n" + PIP
    assert library.open(versions_of(stored.path)[-1]).document[NOTES] == "14"
