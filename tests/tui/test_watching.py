import errno
import queue

import pytest
from watchdog.observers import Observer

from tests.support.terminal import PATIENCE
from tui.watching import Watcher


class Listener:
    """Stands where the app does: it runs the watcher's jobs on its own thread."""

    def __init__(self):
        self.jobs, self.told = queue.SimpleQueue(), set()
        self.watcher = Watcher(self.jobs.put)

    def watch(self, *folders):
        self.watcher.watch(folders, self.told.update)
        return self

    def until(self, *paths):
        """All that was told up to those."""
        while not self.told.issuperset(paths):
            self.jobs.get(timeout=PATIENCE)()
        told = set(self.told)
        self.told.clear()
        return told


@pytest.fixture
def listener():
    listening = Listener()
    yield listening
    listening.watcher.stop()


def test_a_folder_is_told_as_changed_once_it_is_watched(listener, folder, tmp_path):
    assert listener.watch(tmp_path / "missing", folder).until(folder) == {folder}


def test_only_data_files_and_folders_that_are_not_hidden_are_told(listener, folder):
    listener.watch(folder).until(folder)
    for name in ("a.txt", ".b.toml", "c.TOML", "d.json", "e.jsonl"):
        (folder / name).touch()
    for name in (".drafts", "players"):
        (folder / name).mkdir()
    assert {path.name for path in listener.until(folder / "players")} == {"c.TOML", "d.json", "e.jsonl", "players"}


def test_a_write_a_deletion_and_both_ends_of_a_move_are_told(listener, folder):
    written, deleted, old, new, last = (folder / f"{name}.toml" for name in "abcde")
    for path in (written, deleted, old):
        path.touch()
    listener.watch(folder).until(folder)
    written.write_text("more")
    deleted.unlink()
    old.rename(new)
    assert listener.until(written, deleted, old, new) == {written, deleted, old, new}
    last.touch()
    assert last in listener.until(last)


def test_the_watch_moves_from_place_to_place(listener, tmp_path):
    left, kept, new = folders = [tmp_path / name for name in ("left", "kept", "new")]
    for folder in folders:
        folder.mkdir()
    listener.watch(left, kept).until(left, kept)
    assert listener.watch(kept, new).until(new) == {new}
    for folder in folders:
        (folder / "a.toml").touch()
    assert left / "a.toml" not in listener.until(kept / "a.toml", new / "a.toml")
    assert left in listener.watch(left).until(left)


def test_where_the_system_has_no_more_watches_all_folders_are_polled(listener, folder, tmp_path, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.ENOSPC, "inotify watch limit reached")

    listener.watch(folder).until(folder)
    monkeypatch.setattr(Observer, "schedule", refuse)
    listener.watch(folder, tmp_path).until(tmp_path, folder)
    for place in (folder, tmp_path):
        (place / "a.toml").touch()
    assert listener.until(folder / "a.toml", tmp_path / "a.toml") == {folder / "a.toml", tmp_path / "a.toml"}
