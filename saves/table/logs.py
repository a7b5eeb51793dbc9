"""Logs, of one JSON line for each thing that happened. A character's lies apart from its file, which stays small."""

import os
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated, Generic, TypeVar

import msgspec

from rules.engine.character.ledger import GM, Stamp
from saves.disk import replace
from saves.disk.locks import holding
from saves.disk.owners import give_to_folders_users, make_folder
from saves.library import versions

T = TypeVar("T")

MOST_BYTES = 10_000_000
"""Past this size a log starts anew, and the one before it is kept."""
_TAIL_BYTES = 200_000
_LONGEST_TEXT = 600
_SECONDS_FOR_THE_LOCK = 1
_LAST_SECOND = 2**33


class Log(Generic[T]):
    """A log that several writers add to. They take turns, so that no line mixes with another."""

    def __init__(self, path: Path, line_type: type[T]) -> None:
        self.path, self._earlier = path, path.with_suffix(".earlier.jsonl")
        self._decoder = msgspec.json.Decoder(line_type)
        self._read_to: tuple[int, int] | None = None

    def add(self, *lines: T) -> None:
        make_folder(self.path.parent)
        # An append is not atomic on Windows, nor on a network share.
        with holding(self.path.with_name(".log.lock"), _SECONDS_FOR_THE_LOCK):
            with suppress(FileNotFoundError):
                if self.path.stat().st_size > MOST_BYTES:
                    replace(self.path, self._earlier)
            if not self.path.exists():
                self.path.touch()
                give_to_folders_users(self.path)
            with open(self.path, "ab+") as file:
                file.seek(max(file.tell() - 1, 0))
                is_torn = file.read(1) not in (b"", b"\n")  # By a full disk.
                file.write((b"\n" if is_torn else b"") + msgspec.json.Encoder().encode_lines(lines))

    def _decoded(self, lines: Iterable[bytes]) -> Iterator[T]:
        for line in lines:
            with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
                yield self._decoder.decode(line)

    def news(self) -> list[T]:
        """The lines since the last call; at the first, only the newest."""
        try:
            with open(self.path, "rb") as file:
                status = os.fstat(file.fileno())
                inode, start = self._read_to or (status.st_ino, max(status.st_size - _TAIL_BYTES, 0))
                start = start if inode == status.st_ino and start <= status.st_size else 0
                file.seek(start)
                data = file.read(2 * MOST_BYTES)
        except OSError:
            return []
        whole = data.rfind(b"\n") + 1
        self._read_to = (status.st_ino, start + whole)
        return list(self._decoded(data[:whole].splitlines()))

    def newest_first(self) -> Iterator[T]:
        """All the lines, each decoded only when it is wanted."""
        for path in (self.path, self._earlier):
            data = b""
            with suppress(OSError), open(path, "rb") as file:
                data = file.read(2 * MOST_BYTES)
            yield from self._decoded(reversed(data.splitlines()))


class Note(msgspec.Struct, frozen=True, omit_defaults=True):
    """A line of a character's own log."""

    at: Annotated[float, msgspec.Meta(ge=0, lt=_LAST_SECOND)]
    text: str
    who: str = ""
    by: str = ""


def log_of(character_file: Path) -> Log[Note]:
    """A character's own log: among its versions, so that it follows a rename and the trash."""
    return Log(versions.folder_of(character_file) / "log.jsonl", Note)


def gms_stamp() -> Stamp:
    return Stamp.at(datetime.now(), GM)


def log_for_player(character_file: Path, text: str) -> None:
    """Writes a line from the GM into the character's own log."""
    with suppress(OSError):
        log_of(character_file).add(Note(time.time(), text[:_LONGEST_TEXT], by=GM))
