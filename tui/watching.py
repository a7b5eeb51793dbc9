"""Learning that files have changed, without asking."""

import os
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from watchdog.observers.api import BaseObserver, ObservedWatch

_SECONDS_AFTER_THE_FIRST_FRAME = 0.05
_SECONDS_BETWEEN_LOOKS = 0.25
_OF_INTEREST = (".toml", ".json", ".jsonl")


class Watcher:
    """It watches for one place at a time. Changes that come in a burst are told together."""

    def __init__(self, run_in_the_app: Callable[[Callable[[], None]], object]) -> None:
        """`run_in_the_app` is called from other threads."""
        self._run_in_the_app, self._lock = run_in_the_app, threading.Lock()
        self._tell: Callable[[set[Path]], object] = lambda _: None
        self._wanted: frozenset[Path] = frozenset()
        self._delay = 0.0
        self._changed: set[Path] = set()
        self._setting_up = threading.Lock()
        self._observer: BaseObserver | None = None
        self._watches: dict[Path, ObservedWatch] = {}

    def watch(self, folders: Iterable[Path], tell: Callable[[set[Path]], object], *, seconds_late: float = 0) -> None:
        """Once a folder is watched, it is told as changed itself, for what happened meanwhile."""
        self._delay = seconds_late
        self._tell, wanted = tell, frozenset(folder for folder in folders if folder.is_dir())
        if wanted != self._wanted:
            self._wanted = wanted
            timer = threading.Timer(0 if self._observer else _SECONDS_AFTER_THE_FIRST_FRAME, self._set_up)
            timer.daemon = True
            timer.start()

    def stop(self) -> None:
        self._wanted = frozenset()
        with self._setting_up:
            self._watches = {}  # A timer that is still due then finds nothing to do.
            if self._observer:
                self._observer.stop()

    def _set_up(self) -> None:
        with self._setting_up:
            if not self._wanted and not self._watches:
                return
            from watchdog.observers import Observer

            try:
                self._follow_the_wanted(self._observer or Observer())
            except OSError:  # The system has no more watches to give.
                from watchdog.observers.polling import PollingObserver

                if self._observer:
                    self._observer.stop()
                self._watches = {}
                with suppress(OSError):
                    self._follow_the_wanted(PollingObserver(timeout=_SECONDS_BETWEEN_LOOKS))

    def _follow_the_wanted(self, observer: "BaseObserver") -> None:
        from watchdog import events

        class Handler(events.FileSystemEventHandler):
            def on_any_event(_, event: events.FileSystemEvent) -> None:
                paths = (Path(os.fsdecode(each)) for each in (event.src_path, event.dest_path) if each)
                self._note(
                    path
                    for path in paths
                    if path.name[:1] != "." and (event.is_directory or path.suffix.lower() in _OF_INTEREST)
                )

        if observer is not self._observer:
            self._observer = observer
            observer.start()
        kinds: list[type[events.FileSystemEvent]] = [
            events.FileCreatedEvent,
            events.FileModifiedEvent,
            events.FileMovedEvent,
            events.FileDeletedEvent,
            events.DirCreatedEvent,
        ]
        wanted = self._wanted
        for folder in self._watches.keys() - wanted:
            observer.unschedule(self._watches.pop(folder))
        for folder in wanted - self._watches.keys():
            self._watches[folder] = observer.schedule(Handler(), str(folder), event_filter=kinds)
            self._note([folder])

    def _note(self, paths: Iterable[Path]) -> None:
        with self._lock:
            was_quiet = not self._changed
            self._changed.update(paths)
            is_news = was_quiet and bool(self._changed)
        if is_news:
            time.sleep(self._delay)
            self._run_in_the_app(self._tell_of_changes)

    def _tell_of_changes(self) -> None:
        with self._lock:
            changed, self._changed = self._changed, set()
        self._tell(changed)
