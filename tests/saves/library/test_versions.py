"""Versions, the trash, quotas, locks, owners and modes."""

import contextlib
import errno
import os
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from rules import new_character
from rules.engine.character.keys import NOTES
from saves.disk import last_saved, when, write_atomically
from saves.editing.drafts import DraftKeeper
from saves.editing.version_contrasts import VersionContrasts
from saves.invitations import Invitations, player_name
from saves.library import Conflict, Library, Quota, Stored, size_in, versions, writing
from saves.library.batch import NewFiles, made_characters
from saves.library.versions import versions_of
from saves.table.logs import Log, LogLine, log_of
from saves.toml import Unreadable
from tests.support.characters import PARLAINTH, PIP, campaign
from tests.support.samples import (
    pip,
)

needs_root = pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid() != 0, reason="needs root")


@pytest.fixture
def library(folder):
    return Library(folder)


@pytest.fixture
def stored(library, pip_file):
    return library.open(pip_file)


@pytest.fixture
def usual_umask():
    earlier = os.umask(0o022)
    yield
    os.umask(earlier)


def edited(library, stored, notes="new"):
    return writing.save(library, stored.document.set(NOTES, notes), stored.path, stored.fingerprint)


def mode(path):
    return path.stat().st_mode & 0o7777


def owners(paths):
    return {(path.stat().st_uid, path.stat().st_gid) for path in paths}


def test_a_stamp_tells_the_size_and_any_change(library, stored):
    assert (size_in(stored.fingerprint), size_in("")) == (stored.path.stat().st_size, 0)
    assert library.holds(stored) and not library.holds(Stored(stored.document))
    stored.path.write_text(stored.path.read_text().replace("Pip", "Pop"))
    assert not library.holds(stored)
    stored.path.unlink()
    assert not library.holds(stored)


def test_a_files_time_is_shown_to_the_second(pip_file):
    moment = time.mktime((2027, 1, 31, 20, 15, 9, 0, 0, -1))
    os.utime(pip_file, (0, moment))
    assert (when(pip_file), last_saved(pip_file)) == ("2027-01-31 20:15:09", moment)
    assert last_saved(pip_file.with_name("gone")) == 0


def test_a_folder_or_a_read_only_file_is_not_written_over(folder, pip_file, monkeypatch):
    with pytest.raises(OSError, match="That is not a file"):
        write_atomically(folder, b"")
    monkeypatch.setattr(os, "access", lambda path, wanted: wanted != os.W_OK)
    with pytest.raises(PermissionError, match="read-only"):
        write_atomically(pip_file, b"")
    assert PIP in pip_file.read_text()


def test_all_the_data_is_in_the_file_when_it_is_synced(tmp_path, monkeypatch):
    sizes = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: sizes.append(os.fstat(descriptor).st_size))
    write_atomically(tmp_path / "x", b"abc")
    assert sizes[0] == 3


def test_a_new_file_has_the_usual_mode_and_an_old_one_keeps_its_own(library, folder, usual_umask):
    stored = writing.save_copy(library, pip(), folder)
    assert mode(stored.path) == 0o644
    stored.path.chmod(0o664)
    assert mode(edited(library, stored).path) == 0o664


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


@pytest.mark.parametrize("name", ["pip.toml", "PIP.toml"])
def test_a_conflict_carries_what_it_takes_to_replace_the_file(library, stored, folder, name):
    with pytest.raises(Conflict, match=r"pip\.toml") as error:
        writing.save(library, pip(name="Tam"), folder / name)
    writing.save(library, pip(name="Tam"), error.value.path, error.value.fingerprint)
    assert library.open(stored.path).document.name == "Tam"


def test_a_folder_with_the_name_in_another_case_is_no_conflict(library, folder):
    (folder / "PIP.toml").mkdir()
    assert library.holds(writing.save(library, pip(), writing.path_for(folder, pip())))


def test_a_file_deleted_under_its_editor_is_saved_again_with_its_versions(library, stored):
    stored = edited(library, stored)
    stored.path.unlink()
    assert library.holds(edited(library, stored, "again")) and len(versions_of(stored.path)) == 2


def test_a_version_is_restored_only_if_it_can_be_read(library, stored):
    versions.keep(stored.path, b"game =")
    changed = edited(library, stored)
    broken, good = versions_of(stored.path)
    with pytest.raises(Unreadable):
        writing.restore_version(library, stored.path, broken)
    assert library.holds(changed) and writing.restore_version(library, stored.path, good) == stored


def test_a_version_is_told_by_what_restoring_it_would_change(library, stored, folder):
    def contrast(text, path=stored.path):
        (folder / "version.toml").write_text(text)
        return VersionContrasts(library, path).of(folder / "version.toml")

    assert contrast(PIP) == contrast("game =") == contrast(PIP, folder / "gone.toml") == ""
    assert contrast(PIP.replace("Pip", "Tam")) == "Name: Tam"
    assert contrast('notes = "a\\nb"\n' + PIP.replace("Pip", "Tam")) == "Name: Tam; Notes: none → a b"
    assert contrast(PIP.replace("Pip", "x" * 200)) == f"Name: {'x' * (140 - 7)}…"


def test_only_an_unnamed_file_in_the_library_takes_its_characters_name(library, folder, tmp_path):
    def named(path, name):
        return writing.named_if_unnamed(library, writing.save(library, pip(name=name), path)).path

    assert named(folder / "unnamed-2.toml", "") == folder / "unnamed-2.toml"
    assert named(folder / "hero.toml", "Pip") == folder / "hero.toml"
    assert named(tmp_path / "unnamed.toml", "Pip") == tmp_path / "unnamed.toml"
    assert named(folder / "unnamed-3.toml", "Pip") == folder / "pip.toml"
    assert writing.named_if_unnamed(library, Stored(pip())).path is None


def test_a_rename_within_the_files_name_keeps_file_and_versions(library, stored):
    renamed = writing.rename(library, stored, "PIP")
    assert renamed.path == stored.path and library.holds(renamed) and len(versions_of(stored.path)) == 1


def test_a_renamed_campaign_keeps_its_file(library):
    shelf = library.campaigns
    stored = writing.save_copy(shelf, campaign(PARLAINTH), shelf.root)
    assert writing.rename(shelf, stored, "Throal").path == stored.path
    assert shelf.open(stored.path).document.name == "Throal"


def test_the_trash_lists_the_newest_first_though_the_clock_stands_still(library, folder, monkeypatch):
    monkeypatch.setattr(time, "time_ns", lambda: 500)
    for name in "bca":
        writing.move_to_trash(library, writing.save_copy(library, pip(name=name), folder).path)
    assert [path.stem for path in writing.trashed(library)] == ["a", "c", "b"]


def test_a_restored_file_goes_back_to_its_player_and_leaves_nothing_in_the_trash(library, folder):
    home = folder / "players/ann"
    stored = edited(library, writing.save_copy(library, pip(), home))
    writing.move_to_trash(library, stored.path)
    writing.empty_trash(library)
    assert writing.restore_from_trash(library, *writing.trashed(library)) == stored.path
    assert list((home / ".trash").iterdir()) == [] and len(versions_of(stored.path)) == 1


def test_emptying_the_trash_leaves_nothing_to_restore(library, stored):
    writing.move_to_trash(library, stored.path)
    writing.empty_trash(library)
    assert writing.trashed(library) == []


def test_a_deleted_namesakes_versions_go_to_the_trash_and_come_back_whole(library, folder):
    for name in ("PIP.toml", "tam.toml"):
        stored = writing.save(library, pip(notes="1"), folder / name)
        edited(library, edited(library, edited(library, stored, "2"), "3"), "4").path.unlink()
    writing.save_copy(library, pip(), folder)
    restored = writing.restore_from_trash(library, *writing.trashed(library))
    assert [library.open(path).document[NOTES] for path in (*versions_of(restored), restored)] == ["1", "2", "3", "4"]
    assert len(versions_of(folder / "tam.toml")) == 3


def test_a_new_file_does_not_inherit_a_deleted_namesakes_log(library, folder):
    Log(log_of(folder / "pip.toml")).add(LogLine(1, "old"))
    writing.save_copy(library, pip(), folder)
    assert Log(log_of(folder / "pip.toml")).news() == [] and writing.trashed(library) == []


def test_a_moved_file_brings_its_own_log(pip_file, folder):
    for name in ("pip", "tam"):
        Log(log_of(folder / f"{name}.toml")).add(LogLine(1, name))
    versions.move(pip_file, folder / "tam.toml")
    assert Log(log_of(folder / "tam.toml")).news() == [LogLine(1, "pip")]


@pytest.mark.parametrize(
    ("quota", "headroom", "fits"),
    [
        (Quota(3, 1010), 1, True),
        (Quota(2, 1010), 1, False),
        (Quota(3, 1009), 1, False),
        (Quota(2, 505), 2, True),
        (Quota(1, 505), 2, False),
        (Quota(2, 504), 2, False),
    ],
)
def test_a_quota_counts_hidden_files_and_the_new_one(folder, quota, headroom, fits):
    (folder / ".trash").mkdir()
    (folder / "a").write_bytes(b"x" * 600)
    (folder / ".trash/b").write_bytes(b"x" * 400)
    if fits:
        Library(folder, quota).make_room(10, headroom)
    else:
        with pytest.raises(OSError, match=f"limit of {quota.files} files and {quota.bytes:,} bytes"):
            Library(folder, quota).make_room(10, headroom)


def test_a_save_may_fill_a_guests_quota_but_not_pass_it(folder):
    size = len(writing.encode(pip()))
    with pytest.raises(OSError, match="at its limit"):
        writing.save_copy(Library(folder, Quota(9, size - 1)), pip(), folder)
    assert writing.save_copy(Library(folder, Quota(9, size)), pip(), folder).path.name == "pip.toml"


def test_a_save_gives_up_while_another_holds_the_folder(library, stored, folder, tmp_path, monkeypatch):
    monkeypatch.setattr(writing, "LOCK_SECONDS", 0.01)
    with writing.locked(folder / "other.toml"), ThreadPoolExecutor() as pool:
        error = pool.submit(edited, library, stored).exception()
        assert pool.submit(writing.save_copy, library, stored.document, tmp_path).result().path.exists()
    assert error.errno == errno.EBUSY and "Another Charwright is saving" in error.strerror
    assert library.holds(stored) and library.holds(edited(library, stored))


@needs_root
def test_a_players_file_in_roots_folder_stays_theirs_with_its_versions(library, stored, folder):
    os.chown(stored.path, 1234, 5678)
    edited(library, stored)
    assert owners([stored.path, folder / ".versions", *(folder / ".versions").glob("pip*/*")]) == {(1234, 5678)}
    writing.move_to_trash(library, stored.path)
    assert owners((folder / ".trash").rglob("*")) == {(1234, 5678)}


@needs_root
def test_in_a_players_folder_a_file_keeps_its_owner_and_what_is_new_is_the_players(library, stored, folder):
    os.chown(folder, 1, 2)
    os.chown(stored.path, 1234, 5678)
    edited(library, stored)
    Log(log_of(stored.path)).add(LogLine(1, "one"))
    assert owners([stored.path, *versions_of(stored.path)]) == {(1234, 5678)}
    assert owners([folder / ".versions", log_of(stored.path)]) == {(1, 2)}


@needs_root
def test_anyone_but_root_keeps_only_the_group_and_gives_nothing_away(folder, pip_file, monkeypatch):
    os.chown(folder, 1, 2)
    os.chown(pip_file, 1234, 5678)
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    write_atomically(pip_file, b"")
    write_atomically(folder / "new", b"")
    assert (owners([pip_file]), owners([folder / "new"])) == ({(0, 5678)}, {(0, os.getegid())})


def test_a_made_character_depends_on_its_seed_and_place_alone():
    def made(seed, count):
        return [writing.encode(each) for each in made_characters(new_character("edd2"), seed, count, None)]

    assert made(1, 3)[:2] == made(1, 2) and len({*made(1, 3), *made(2, 3)}) == 6


def test_a_batch_takes_no_name_that_a_file_its_versions_or_a_draft_bears(library, stored, folder):
    for name in ("PIP-2.toml", "tam.toml"):
        edited(library, writing.save(library, pip(), folder / name)).path.unlink()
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


def test_a_players_name_is_short_plain_and_in_lower_case():
    assert [player_name(text) for text in (" Ann ", "7-of_9", "a" * 32)] == ["ann", "7-of_9", "a" * 32]
    assert {player_name(text) for text in ("", "a" * 33, "-a", "the GM", "a/b", "..", "zoë")} == {None}


def test_invitations_are_lines_in_a_private_folder(tmp_path, usual_umask):
    invitations = Invitations(tmp_path / "new/library")
    assert invitations.players() == [] and invitations.lines_of("bo") == []
    invitations.write("bo", ["one", " ", "two"])
    invitations.write("al", ["three"])
    assert invitations.players() == ["al", "bo"] and invitations.lines_of("bo") == ["one", "two"]
    assert mode(tmp_path / "new/library/.server") == 0o700
    invitations.file_of("al").write_bytes(b"key \xff\r\n")
    assert invitations.lines_of("al") == ["key \ufffd"]
