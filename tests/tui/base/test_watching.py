import errno
import queue

import pytest
from watchdog.observers import Observer

from tests.support.characters import PIP
from tests.support.terminal import PATIENCE
from tui.base import watching
from tui.base.watching import Watcher


class Listener:
    """Stands where the app does: it runs the watcher's jobs on its own thread."""

    def __init__(self):
        self.jobs, self.changed = queue.SimpleQueue(), set()
        self.watcher = Watcher(self.jobs.put)

    def watch(self, *folders):
        self.watcher.watch(folders, self.changed.update)
        return self

    def until(self, *paths):
        """All that was reported up to those."""
        while not self.changed.issuperset(paths):
            self.jobs.get(timeout=PATIENCE)()
        changed = set(self.changed)
        self.changed.clear()
        return changed


@pytest.fixture
def listener(monkeypatch):
    monkeypatch.setattr(watching, "_SECONDS_BETWEEN_LOOKS", 0.05)
    listening = Listener()
    yield listening
    listening.watcher.stop()


def test_a_folder_is_reported_as_changed_once_it_is_watched(listener, folder, tmp_path):
    assert listener.watch(tmp_path / "missing", folder).until(folder) == {folder}


def test_only_data_files_and_folders_that_are_not_hidden_are_reported(listener, folder):
    listener.watch(folder).until(folder)
    for name in ("a.txt", ".b.toml", "c.TOML", "d.json", "e.jsonl"):
        (folder / name).touch()
    for name in (".drafts", "players"):
        (folder / name).mkdir()
    assert {path.name for path in listener.until(folder / "players")} == {"c.TOML", "d.json", "e.jsonl", "players"}


def test_a_write_a_deletion_and_both_ends_of_a_move_are_reported(listener, folder):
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


def refuse(*_, **__):
    raise OSError(errno.ENOSPC, "inotify watch limit reached")


@pytest.mark.parametrize("schedule", [refuse, lambda *_, **__: None], ids=["no more watches", "no events come"])
def test_a_change_is_found_without_the_systems_help(listener, folder, monkeypatch, schedule):
    """As on a network share, and when events are lost."""
    monkeypatch.setattr(Observer, "schedule", schedule)
    (folder / "a.toml").write_text("1")
    (folder / "b.toml").touch()
    listener.watch(folder).until(folder)
    (folder / "a.toml").write_text("22")
    (folder / "b.toml").unlink()
    assert listener.until(folder / "a.toml", folder / "b.toml") == {folder / "a.toml", folder / "b.toml"}


def test_a_linked_folder_gives_events_under_the_links_name(listener, folder, tmp_path, monkeypatch):
    monkeypatch.setattr(watching, "_SECONDS_BETWEEN_LOOKS", 1000)
    (link := tmp_path / "link").symlink_to(folder)
    listener.watch(link).until(link)
    (folder / "a.toml").touch()
    assert listener.until(link / "a.toml") == {link / "a.toml"}


def test_a_folder_that_is_made_later_or_replaced_is_watched(listener, folder, tmp_path):
    late = tmp_path / "late"
    listener.watch(folder, late).until(folder)
    late.mkdir()
    (late / "a.toml").touch()
    listener.until(late, late / "a.toml")
    folder.rename(tmp_path / "old")
    late.rename(folder)
    assert listener.until(folder, folder / "a.toml") >= {folder, folder / "a.toml"}


def test_the_library_shows_what_comes_into_a_new_folder_and_a_new_players(play, tmp_path):
    player, root = play(), tmp_path / "library"
    (root / "players/alice").mkdir(parents=True)
    (root / "players/alice/pip.toml").write_text(PIP)
    player.until("Pip (alice)")
    (root / "players/bob").mkdir()
    (root / "players/bob/pip.toml").write_text(PIP)
    player.until("Pip (bob)")
    (root / "players/bob/pip.toml").write_text(PIP.replace("Pip", "Tam"))
    assert "Pip (bob)" not in player.until("Tam (bob)").words
