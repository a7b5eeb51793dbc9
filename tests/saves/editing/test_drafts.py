"""Unsaved work on disk."""

import os
import tempfile
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest

from rules.engine.character.keys import NOTES
from saves.disk import last_saved
from saves.editing.drafts import DraftKeeper, draft_of, drafts_in, read_draft
from saves.library import Library, Quota, Stored, writing
from tests.support.characters import PIP
from tests.support.samples import pip

UNSAVED = Stored(pip(notes="unsaved"))
LATER = Stored(pip(notes="later"))


@pytest.fixture(autouse=True)
def timers(monkeypatch):
    """Those that were started. None goes off by itself."""
    started = []

    def timer(_, function):
        made = SimpleNamespace(go_off=function, daemon=False, start=lambda: started.append(made))
        return made

    monkeypatch.setattr(threading, "Timer", timer)
    return started


def keeper_of(library, stored):
    keeper = DraftKeeper(library)
    keeper.keep(stored)
    return keeper


def drafted(library, stored):
    return keeper_of(library, stored).flush()


def test_a_burst_of_edits_is_written_once_and_the_next_edit_again(library, timers):
    keeper = keeper_of(library, None)
    assert not timers
    keeper.keep(LATER)
    keeper.keep(UNSAVED)
    assert not drafts_in(library) and [timer.daemon for timer in timers] == [True]
    timers.pop().go_off()
    keeper.keep(UNSAVED)
    assert read_draft(library, keeper.path) == UNSAVED and not timers
    keeper.keep(LATER)
    timers.pop().go_off()
    assert read_draft(library, keeper.path) == LATER
    keeper.keep(None)
    timers.pop().go_off()
    assert not drafts_in(library)


def test_a_draft_that_cannot_be_written_is_reported_and_tried_again(library, folder, timers):
    failures = []
    keeper = DraftKeeper(library, failures.append)
    (folder / ".drafts").touch()
    keeper.keep(UNSAVED)
    timers.pop().go_off()
    assert [type(each) for each in failures] == [FileExistsError]
    (folder / ".drafts").unlink()
    assert read_draft(library, keeper.flush()) == UNSAVED


def test_an_unchanged_draft_is_written_again_only_if_it_has_gone(library):
    keeper = keeper_of(library, UNSAVED)
    os.utime(keeper.flush(), (1000, 1000))
    assert last_saved(keeper.flush()) == 1000
    keeper.path.unlink()
    assert keeper.flush().exists()
    keeper.path.unlink()
    keeper.keep(None)
    assert keeper.flush() is None


def test_a_dropped_draft_is_gone_and_one_handed_over_stays(library):
    dropped, handed_over = keeper_of(library, UNSAVED), keeper_of(library, LATER)
    dropped.flush()
    handed_over.hand_over()
    for keeper in (dropped, handed_over):
        keeper.drop()
    assert [read_draft(library, Path(path)) for path in drafts_in(library)] == [LATER]
    assert not writing.trashed(library)


def test_a_discarded_draft_is_in_the_trash_under_its_name_and_does_not_come_back(library):
    keeper = keeper_of(library, UNSAVED)
    keeper.discard()
    keeper.discard()
    assert keeper.flush() is None and [path.name for path in writing.trashed(library)] == ["pip.toml"]


def test_a_resumed_draft_becomes_the_editors_own(library):
    old, keeper = drafted(library, UNSAVED), keeper_of(library, UNSAVED)
    keeper.take_over(old)
    assert drafts_in(library) == [str(keeper.path)]
    keeper.take_over(old)
    keeper.drop()
    assert drafts_in(library) == []


def test_a_guests_drafts_may_take_twice_the_quota(folder):
    guest = Library(folder, Quota(2, 10**6))
    for _ in range(4):
        drafted(guest, UNSAVED)
    with pytest.raises(OSError, match="at its limit"):
        drafted(guest, UNSAVED)


def test_the_last_resort_is_a_private_temporary_file_but_not_for_a_guest(library, folder, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    path = Path(keeper_of(library, UNSAVED).rescue())
    assert library.open(path).document == UNSAVED.document
    assert (path.parent, path.suffix, path.stat().st_mode & 0o777) == (tmp_path, ".toml", 0o600)
    for keeper in (keeper_of(library, None), keeper_of(Library(folder, Quota(9, 10**6)), UNSAVED)):
        with pytest.raises(OSError, match="no other place"):
            keeper.rescue()


def test_the_newest_draft_comes_first_and_is_the_files(library, pip_file):
    paths = [drafted(library, UNSAVED._replace(path=path)) for path in (pip_file, pip_file, None)]
    for moment, path in enumerate(paths):
        os.utime(path, (moment, moment))
    assert drafts_in(library) == [str(path) for path in reversed(paths)]
    assert draft_of(library, pip_file) == paths[1]
    assert draft_of(library, None) is None and draft_of(library, pip_file.with_name("tam.toml")) is None


def test_a_draft_finds_its_file_after_the_library_has_moved(library, folder, tmp_path):
    inside, outside = (drafted(library, UNSAVED._replace(path=each / "x.toml")) for each in (folder, tmp_path))
    moved = Library(folder.rename(tmp_path / "moved"))
    assert read_draft(moved, moved.root / ".drafts" / inside.name).path == moved.root / "x.toml"
    assert read_draft(moved, moved.root / ".drafts" / outside.name).path == tmp_path / "x.toml"


def test_a_guests_draft_is_of_no_file_outside_the_library(library, folder, tmp_path):
    inside, outside = (drafted(library, UNSAVED._replace(path=each / "x.toml")) for each in (folder, tmp_path))
    guest = Library(folder, Quota(9, 10**6))
    assert (read_draft(guest, inside).path, read_draft(guest, outside).path) == (folder / "x.toml", None)


@pytest.mark.parametrize(
    "first_line", ["", "# Draft of [1, 2]", "# Draft of 5", '# Draft of ["", "x"]', "# Draft of ["]
)
def test_a_draft_with_a_damaged_first_line_is_of_no_file(library, folder, first_line):
    (folder / "draft.toml").write_text(f"{first_line}\n{PIP}")
    assert read_draft(library, folder / "draft.toml") == Stored(pip())


def test_the_draft_of_a_file_in_the_trash_is_of_no_file_until_that_is_restored(library, folder):
    player = Library(folder / "players/ann")
    stored = writing.save_copy(player, pip(), player.root)
    draft = drafted(player, stored._replace(document=UNSAVED.document))
    writing.move_to_trash(library, stored.path)
    assert read_draft(player, draft) == UNSAVED
    writing.restore_from_trash(library, *writing.trashed(library))
    assert read_draft(player, draft) == stored._replace(document=UNSAVED.document)


def test_a_rename_leaves_a_draft_its_own_name_its_time_and_its_conflict(library, pip_file):
    stored = library.open(pip_file)
    renamed_there = stored._replace(document=stored.document.renamed("Tam"))
    draft, other = drafted(library, renamed_there), drafted(library, UNSAVED._replace(path=pip_file.with_stem("x")))
    os.utime(draft, (1000, 1000))
    changed = writing.save(library, stored.document.set(NOTES, "since"), pip_file, stored.fingerprint)
    renamed = writing.rename(library, changed, "Pippa")
    assert read_draft(library, draft) == renamed_there._replace(path=renamed.path) and last_saved(draft) == 1000
    assert read_draft(library, other) == UNSAVED._replace(path=pip_file.with_stem("x"))
    assert draft.read_text().count("# Draft of") == 1


def test_a_draft_is_an_ordinary_file_that_remembers_its_origin(library, stored):
    changed = stored._replace(document=stored.document.set(NOTES, "new"))
    keeper = DraftKeeper(library)
    keeper.keep(changed)
    path = keeper.flush()
    assert library.open(path).document == changed.document and read_draft(library, path) == changed
    keeper.discard()
    assert not drafts_in(library) and library.open(*writing.trashed(library)).document == changed.document


def test_a_guests_quota_stops_saves_before_drafts(folder):
    guest = Library(folder, Quota(files=3, bytes=100_000))
    with pytest.raises(OSError, match="limit of 3 files"):
        for _ in range(4):
            writing.save_copy(guest, pip(), folder)
    keeper = DraftKeeper(guest)
    keeper.keep(Stored(pip()))
    assert keeper.flush().exists()
