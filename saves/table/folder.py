"""A table's folder in the GM's library, and the seats that lead to it from characters' files."""

import os
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from saves.disk import last_saved, write_atomically
from saves.disk.locks import holding, is_held
from saves.disk.owners import make_folder
from saves.library import versions
from saves.library.writing import LOCK_SECONDS
from saves.table.records import FORMAT, FightRecord, TableRecord
from saves.toml import Unreadable, reason

TABLES = ".tables"
GMS_SEAT = "gm"
_SECONDS_TO_SIT_DOWN = 10
"""A lock file that is free and older than this was left by a crash."""


class _Pointer(msgspec.Struct):
    table: str
    seat: str


class _Format(msgspec.Struct):
    format: int


def write_json(path: Path, record: object, *, syncs: bool = True) -> bytes:
    make_folder(path.parent)
    write_atomically(path, data := msgspec.json.encode(record), syncs=syncs)
    return data


def way_to(target: Path, start: Path) -> str:
    """A relative path, so that a library can be moved whole."""
    try:
        return Path(os.path.relpath(target, start)).as_posix()
    except ValueError:  # On Windows, no relative path leads to another drive.
        return str(target)


def at_the_end_of(way: str, start: Path) -> Path:
    return Path(os.path.normpath(start / way))


class GmTableFolder(NamedTuple):
    path: Path

    @property
    def record_file(self) -> Path:
        return self.path / "table.json"

    def locked(self, patience: float = LOCK_SECONDS) -> AbstractContextManager[None]:
        make_folder(self.path)
        return holding(self.path / ".lock", patience)

    def read(self) -> bytes:
        try:
            return self.record_file.read_bytes()
        except OSError as error:
            raise Unreadable("The table", reason(error)) from None

    def decode(self, data: bytes) -> TableRecord:
        try:
            if msgspec.json.decode(data, type=_Format).format > FORMAT:
                raise Unreadable("The table", "a newer Charwright has saved it; upgrade this one")
            return msgspec.json.decode(data, type=TableRecord)
        except (msgspec.DecodeError, UnicodeError):
            raise Unreadable("The table", f"{TABLES}/{self.path.name}/{self.record_file.name} is damaged") from None

    def others(self) -> Iterator[TableRecord]:
        """The records of the library's other tables, as far as they can be read."""
        for folder in map(GmTableFolder, self.path.parent.glob("*/")):
            if folder != self:
                with suppress(Unreadable):
                    yield folder.decode(folder.read())

    # Fights that wait to be resumed, by the names of their encounters' files

    def _parking(self, encounter: str) -> Path:
        return self.path / "fights" / f"{Path(encounter).name}.json"

    def park(self, fight: FightRecord) -> None:
        write_json(self._parking(fight.encounter), fight)

    def parked(self, encounter: str) -> FightRecord | None:
        with suppress(OSError, msgspec.DecodeError):
            return msgspec.json.decode(self._parking(encounter).read_bytes(), type=FightRecord)
        return None

    def all_parked(self) -> Iterator[FightRecord]:
        return filter(None, (self.parked(each.stem) for each in sorted((self.path / "fights").glob("*.json"))))

    def forget_parked(self, encounter: str) -> None:
        _remove(self._parking(encounter))

    # Seats

    def seat(self, character_file: Path) -> str:
        """Leads the character's file to a seat here, unless it leads to one, and returns the seat's id."""
        if (held := seat_of(character_file)) and held.folder == self:
            return held.id
        return self.lead_to(character_file, os.urandom(5).hex())

    def lead_to(self, character_file: Path, seat: str) -> str:
        pointer = _pointer(character_file)
        write_json(pointer, _Pointer(way_to(self.path, pointer.parent), seat))
        return seat

    def present(self) -> set[str]:
        """The seats whose players have them open."""
        seats = set()
        for path in (self.path / "present").glob("*.lock"):
            if is_held(path):
                seats.add(path.name.partition("-")[0])
            elif time.time() - last_saved(path) > _SECONDS_TO_SIT_DOWN:
                _remove(path)
        return seats


class Seat(NamedTuple):
    folder: GmTableFolder
    id: str

    @contextmanager
    def taken(self) -> Iterator[None]:
        lock = self.folder.path / "present" / f"{self.id}-{os.urandom(4).hex()}.lock"
        make_folder(lock.parent)
        try:
            with holding(lock, 1):
                yield
        finally:
            _remove(lock)


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def _pointer(character_file: Path) -> Path:
    """The file that leads from a character to its seat. Only a GM's app writes it."""
    return versions.folder_of(character_file) / "seat.json"


def seat_of(character_file: Path) -> Seat | None:
    pointer = _pointer(character_file)
    try:
        found = msgspec.json.decode(pointer.read_bytes(), type=_Pointer)
    except (OSError, msgspec.DecodeError, UnicodeError):
        return None
    return Seat(GmTableFolder(at_the_end_of(found.table, pointer.parent)), found.seat)


def is_in_play(character_file: Path) -> bool:
    seat = seat_of(character_file)
    return seat is not None and seat.id in seat.folder.present()
