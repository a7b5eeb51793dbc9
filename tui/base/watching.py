"""Learning that files have changed, without asking.

The system's events come at once, but not all come: none from a network share, and none for a folder that is made or
replaced later. So the folders are also looked through every second or so.
"""

import os
import sys
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from watchdog.observers.api import BaseObserver, ObservedWatch

_SECONDS_AFTER_THE_FIRST_FRAME = 0.05
_SECONDS_BETWEEN_LOOKS = 1
_REST_AFTER_A_LOOK = 100
"""The least rest after a look, as a multiple of the time that it took, so that a large library slows nothing."""
_OF_INTEREST = (".toml", ".json", ".jsonl")


def _is_of_interest(name: str, is_folder: bool) -> bool:
    return not name.startswith(".") and (is_folder or name.lower().endswith(_OF_INTEREST))


def _contents(folder: Path) -> dict[str, int]:
    """For each name, a number that changes with its file."""
    found = {}
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                if _is_of_interest(entry.name, entry.is_dir()):
                    status = entry.stat()
                    fingerprint = hash((status.st_ino, status.st_size, status.st_mtime_ns))
                    found[entry.name] = 0 if entry.is_dir() else fingerprint
    return found


def _identity(folder: Path) -> int | None:
    try:
        return folder.stat().st_ino
    except OSError:
        return None


class _Watched(NamedTuple):
    identity: int | None
    watch: "ObservedWatch | None"
    contents: dict[str, int]


class Watcher:
    """Watches the folders of one place at a time. Changes that come in a burst are reported together."""

    def __init__(self, run_in_the_app: Callable[[Callable[[], None]], object]) -> None:
        """`run_in_the_app` is called from other threads."""
        self._run_in_the_app, self._lock = run_in_the_app, threading.Lock()
        self._report: Callable[[set[Path]], object] = lambda _: None
        self._wanted: frozenset[Path] = frozenset()
        self._changed: set[Path] = set()
        self._watched: dict[Path, _Watched] = {}
        self._thread = threading.Thread(target=self._keep_watch, daemon=True)
        self._is_due, self._is_stopped = threading.Event(), threading.Event()

    def watch(self, folders: Iterable[Path], report: Callable[[set[Path]], object]) -> None:
        """Watches these folders alone. Each is first reported as changed itself, for what happened meanwhile."""
        self._report = report
        if (wanted := frozenset(folders)) != self._wanted:
            self._wanted = wanted
            self._is_due.set()
            if self._thread.ident is None:
                self._thread.start()

    def stop(self) -> None:
        self._is_stopped.set()
        self._is_due.set()

    def _keep_watch(self) -> None:
        if self._is_stopped.wait(_SECONDS_AFTER_THE_FIRST_FRAME):
            return
        from watchdog.observers import Observer

        if sys.platform == "linux":
            from watchdog.observers.inotify_move_event_grouper import InotifyMoveEventGrouper

            # Every save is a rename. Waiting to pair its halves can hold all events for 0.5 s; either half will do.
            InotifyMoveEventGrouper.delay = 0
        observer = Observer()
        observer.start()
        while not self._is_stopped.is_set():
            self._is_due.clear()
            began = time.thread_time()
            self._look(observer)
            self._is_due.wait(max(_SECONDS_BETWEEN_LOOKS, _REST_AFTER_A_LOOK * (time.thread_time() - began)))
        observer.stop()

    def _look(self, observer: "BaseObserver") -> None:
        wanted = self._wanted
        changed = []
        for folder, known in list(self._watched.items()):
            if folder not in wanted or _identity(folder) != known.identity:
                if known.watch:
                    with suppress(KeyError):  # Two names of one folder share a watch.
                        observer.unschedule(known.watch)
                if folder not in wanted:
                    del self._watched[folder]
        for folder in wanted:
            earlier, identity = self._watched.get(folder), _identity(folder)
            if earlier and earlier.identity == identity:
                watch = earlier.watch
            else:
                watch = self._listen(observer, folder) if identity else None
                if earlier or identity:
                    changed.append(folder)
            now = self._watched[folder] = _Watched(identity, watch, _contents(folder))
            if earlier:
                changed += [folder / name for name, _ in now.contents.items() ^ earlier.contents.items()]
        self._note(changed)

    def _listen(self, observer: "BaseObserver", folder: Path) -> "ObservedWatch | None":
        """Asks for a folder's events. Gives None if the system has no more watches."""
        from watchdog import events

        class Handler(events.FileSystemEventHandler):
            def on_any_event(_, event: events.FileSystemEvent) -> None:
                names = (os.path.basename(os.fsdecode(each)) for each in (event.src_path, event.dest_path) if each)
                self._note([folder / name for name in names if _is_of_interest(name, event.is_directory)])

        kinds: list[type[events.FileSystemEvent]] = [
            events.FileCreatedEvent,
            events.FileModifiedEvent,
            events.FileMovedEvent,
            events.FileDeletedEvent,
            events.DirCreatedEvent,
        ]
        with suppress(OSError):
            return observer.schedule(Handler(), os.path.realpath(folder), event_filter=kinds)
        return None

    def _note(self, paths: Iterable[Path]) -> None:
        with self._lock:
            was_quiet = not self._changed
            self._changed.update(paths)
            is_news = was_quiet and bool(self._changed)
        if is_news:
            self._run_in_the_app(self._report_changes)

    def _report_changes(self) -> None:
        with self._lock:
            changed, self._changed = self._changed, set()
        self._report(changed)
