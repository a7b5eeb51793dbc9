"""Owners and modes, in libraries that several accounts share."""

import errno
import os

import pytest

from rules.engine.character.keys import NOTES
from saves.disk import write_atomically
from saves.library import Library, batch, writing
from saves.library.versions import versions_of
from saves.table.logs import Note, log_of
from tests.saves.files import drafted_with_notes, mode, saved_with_notes
from tests.support.samples import pip

needs_root = pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid() != 0, reason="needs root")


def owners(paths):
    return {(path.stat().st_uid, path.stat().st_gid) for path in paths}


@pytest.fixture
def private_umask():
    usual = os.umask(0o077)
    yield
    os.umask(usual)


def test_a_new_file_has_the_usual_mode_and_an_old_one_keeps_its_own(library, folder, usual_umask):
    stored = writing.save_copy(library, pip(), folder)
    assert mode(stored.path) == 0o644
    stored.path.chmod(0o664)
    assert mode(saved_with_notes(library, stored).path) == 0o664


@needs_root
def test_a_players_file_in_roots_folder_stays_theirs_with_its_versions(library, stored, folder):
    os.chown(stored.path, 1234, 5678)
    saved_with_notes(library, stored)
    assert owners([stored.path, folder / ".versions", *(folder / ".versions").glob("pip*/*")]) == {(1234, 5678)}
    writing.move_to_trash(library, stored.path)
    assert owners((folder / ".trash").rglob("*")) == {(1234, 5678)}


@needs_root
def test_in_a_players_folder_a_file_keeps_its_owner_and_what_is_new_is_the_players(library, stored, folder):
    os.chown(folder, 1, 2)
    os.chown(stored.path, 1234, 5678)
    saved_with_notes(library, stored)
    log_of(stored.path).add(Note(1, "one"))
    assert owners([stored.path, *versions_of(stored.path)]) == {(1234, 5678)}
    assert owners([folder / ".versions", log_of(stored.path).path]) == {(1, 2)}


@needs_root
def test_anyone_but_root_keeps_only_the_group_and_gives_nothing_away(folder, pip_file, monkeypatch):
    os.chown(folder, 1, 2)
    os.chown(pip_file, 1234, 5678)
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    write_atomically(pip_file, b"")
    write_atomically(folder / "new", b"")
    assert (owners([pip_file]), owners([folder / "new"])) == ({(0, 5678)}, {(0, os.getegid())})


def test_a_save_keeps_links_and_permissions(library, stored, tmp_path):
    stored.path.chmod(0o600)
    (tmp_path / "link.toml").symlink_to(stored.path)
    saved_with_notes(library, library.open(tmp_path / "link.toml"), "through the link")
    assert "through the link" in stored.path.read_text() and stored.path.stat().st_mode & 0o777 == 0o600


@needs_root
def test_all_that_root_makes_in_a_players_folder_is_the_players(library, stored, folder):
    for path in (folder, stored.path):
        os.chown(path, 1234, 5678)
    drafted_with_notes(library, stored, "unsaved")
    writing.rename(library, saved_with_notes(library, stored, "new"), "Pippa")
    writing.move_to_trash(library, writing.save_copy(library, pip(), folder).path)
    batch.NewFiles(folder).write(pip(name="NPC"))
    assert {(path.stat().st_uid, path.stat().st_gid) for path in folder.rglob("*")} == {(1234, 5678)}


def test_a_save_works_where_modes_owners_and_times_are_unsupported(library, stored, monkeypatch):
    def unsupported(*_, **__):
        raise OSError(errno.ENOTSUP, "Operation not supported")

    stored.path.chmod(0o600)
    for name in ("chmod", "fchmod", "chown", "utime"):
        monkeypatch.setattr(os, name, unsupported, raising=False)
    assert library.open(saved_with_notes(library, stored, "new").path).document[NOTES] == "new"
    assert len(versions_of(stored.path)) == 1 and stored.path.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("of_library", "of_files", "of_folders"),
    [(0o775, 0o660, 0o770), (0o777, 0o666, 0o777), (0o755, 0o600, 0o700), (0o1777, 0o600, 0o700)],
    ids=["group", "all", "own", "sticky"],
)
def test_whoever_may_write_in_the_library_may_write_all_that_a_save_makes(
    folder, private_umask, of_library, of_files, of_folders
):
    folder.chmod(of_library)
    library = Library(folder)
    first = writing.save(library, pip(), folder / "pip.toml")
    writing.save(library, pip(notes="more"), first.path, first.fingerprint)
    log_of(first.path).add(Note(1, "A roll"))
    made = {(path.is_dir(), path.stat().st_mode & 0o777, path.stat().st_gid) for path in folder.rglob("*")}
    assert made == {(False, of_files, folder.stat().st_gid), (True, of_folders, folder.stat().st_gid)}
