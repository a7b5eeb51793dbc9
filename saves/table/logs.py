"""What has been rolled and done, one JSON line each. It lies apart from the character, whose file stays small."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from rules.engine.result import FollowUp
from saves.disk import replace
from saves.disk.locks import holding
from saves.disk.owners import give_to_folders_users, make_folder
from saves.library import versions

MOST_BYTES = 10_000_000
"""Past this size a log starts anew, and the one before it is kept."""
LINES_IN_MEMORY = 300
_TAIL_BYTES = 60_000
_LONGEST_TEXT = 600
_SECONDS_FOR_THE_LOCK = 1


class LogLine(NamedTuple):
    at: float
    """In seconds since the epoch."""
    text: str
    who: str = ""
    """The character or opponent."""
    by: str = ""
    """The player, or the GM."""
    seat: str = ""
    initiative: int | None = None
    calls_for: str = ""
    """The roll that the character is to make next."""
    difficulty: int | None = None

    @property
    def call(self) -> FollowUp | None:
        return FollowUp(self.calls_for, self.difficulty) if self.calls_for else None


def log_of(path: Path) -> Path:
    """The path of a file's log: among its versions, so that it follows a rename and the trash."""
    return versions.folder_of(path) / "log.jsonl"


def _line(data: bytes) -> LogLine | None:
    with suppress(ValueError, TypeError, RecursionError):
        line = LogLine(**json.loads(data))
        is_text = all(isinstance(each, str) for each in (line.text, line.who, line.by, line.seat, line.calls_for))
        if (
            is_text
            and isinstance(line.at, int | float)
            and isinstance(line.initiative, int | None)
            and isinstance(line.difficulty, int | None)
            and 0 <= line.at < 2**33
        ):
            return line
    return None


class Log:
    """A log that several writers add to. They take turns, so that no line mixes with another."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._read_to = (0, 0)

    def add(self, line: LogLine) -> None:
        fields = {
            key: value
            for key, value in line._replace(text=line.text[:_LONGEST_TEXT])._asdict().items()
            if value or value == 0
        }
        make_folder(self.path.parent)
        # An append is not atomic on Windows, nor on a network share.
        with holding(self.path.with_name(".log.lock"), _SECONDS_FOR_THE_LOCK):
            with suppress(FileNotFoundError):
                if self.path.stat().st_size > MOST_BYTES:
                    replace(self.path, self.path.with_suffix(".earlier.jsonl"))
            if not self.path.exists():
                self.path.touch()
                give_to_folders_users(self.path)
            with open(self.path, "ab", buffering=0) as file:
                file.write(json.dumps(fields).encode() + b"\n")

    def news(self, most_bytes: int = _TAIL_BYTES) -> list[LogLine]:
        """The lines since the last call. Of a flood, only the newest."""
        try:
            with open(self.path, "rb") as file:
                status = os.fstat(file.fileno())
                inode, start = self._read_to
                start = max(
                    start if inode == status.st_ino and start <= status.st_size else 0, status.st_size - most_bytes
                )
                file.seek(start)
                data = file.read(most_bytes)
        except OSError:
            return []
        whole = data.rfind(b"\n") + 1
        self._read_to = (status.st_ino, start + whole)
        return [line for each in data[:whole].splitlines() if (line := _line(each))]
