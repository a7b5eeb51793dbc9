"""Who sits at which GM's table, and what the table shares with them.

A table is a folder in the GM's library. A player's app reads its `log.jsonl` and its `turns.json`, and nothing else.
"""

import json
import os
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from rules.engine.character.ledger import Stamp
from rules.engine.result import FollowUp
from saves.disk import last_saved, write_atomically
from saves.disk.locks import holding, is_held
from saves.disk.owners import make_folder
from saves.library import versions
from saves.table.logs import Log, LogLine, log_of

THE_GM = "the GM"
"""The GM as an author. No player can be invited under a name with a space."""
GMS_SEAT = "gm"
_SECONDS_TO_SIT_DOWN = 10
"""A lock file that is free and older than this was left by a crash."""


def gms_stamp() -> Stamp:
    return Stamp.at(datetime.now(), THE_GM)


class Turns(NamedTuple):
    """All that the players learn of a fight."""

    seats: Sequence[str] = ()
    round: int = 0
    names: Sequence[str] = ()
    """The fighters, in the order of their turns."""
    turn: int | None = None
    whose: str = ""
    """The seat whose turn it is."""


class GmsState(NamedTuple):
    encounter: str
    """The name of the encounter's file."""
    is_secret: bool


def _read_json(path: Path) -> Mapping[str, object]:
    with suppress(OSError, ValueError, RecursionError):
        if isinstance(data := json.loads(path.read_bytes()), dict):
            return data
    return {}


def _write_json(path: Path, data: Mapping[str, object]) -> None:
    make_folder(path.parent)
    write_atomically(path, json.dumps(data).encode())


class GmTableFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.log, self.secret_log = Log(path / "log.jsonl"), Log(path / "secret" / "log.jsonl")

    def turns(self) -> Turns:
        data = _read_json(self.path / "turns.json")
        seats, names, round_, turn = (data.get(key) for key in ("seats", "names", "round", "turn"))
        if (
            isinstance(seats, list)
            and isinstance(names, list)
            and isinstance(round_, int)
            and isinstance(turn, int | None)
        ):
            return Turns(tuple(map(str, seats)), round_, tuple(map(str, names)), turn, str(data.get("whose", "")))
        return Turns()

    def show_turns(self, turns: Turns) -> None:
        if turns != self.turns():
            _write_json(self.path / "turns.json", turns._asdict())

    def gms_state(self) -> GmsState:
        data = _read_json(self.secret_log.path.with_name("state.json"))
        return GmsState(str(data.get("encounter", "")), bool(data.get("is_secret")))

    def remember(self, state: GmsState) -> None:
        if state != self.gms_state():
            _write_json(self.secret_log.path.with_name("state.json"), state._asdict())

    def seat(self, character_file: Path) -> "Seat":
        """Gives the character a seat, unless it has one here."""
        if (held := seat_of(character_file)) and held.gm_table.path == self.path:
            return held
        seat, pointer = Seat(self, os.urandom(5).hex()), _pointer(character_file)
        try:
            table = os.path.relpath(self.path, pointer.parent)
        except ValueError:  # On Windows, no relative path leads to another drive.
            table = str(self.path)
        _write_json(pointer, {"table": table, "seat": seat.id})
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
    gm_table: GmTableFolder
    id: str

    @contextmanager
    def taken(self) -> Iterator[None]:
        lock = self.gm_table.path / "present" / f"{self.id}-{os.urandom(4).hex()}.lock"
        make_folder(lock.parent)
        try:
            with holding(lock, 1):
                yield
        finally:
            _remove(lock)


def _remove(lock: Path) -> None:
    with suppress(OSError):
        lock.unlink()


def _pointer(character_file: Path) -> Path:
    """The file that leads from a character to its seat. Only a GM's app writes it."""
    return versions.folder_of(character_file) / "seat.json"


def seat_of(character_file: Path) -> Seat | None:
    pointer = _pointer(character_file)
    data = _read_json(pointer)
    if not isinstance(table := data.get("table"), str) or not isinstance(seat := data.get("seat"), str):
        return None
    return Seat(GmTableFolder(Path(os.path.normpath(pointer.parent / table))), seat)


def is_in_play(character_file: Path) -> bool:
    seat = seat_of(character_file)
    return seat is not None and seat.id in seat.gm_table.present()


def log_for_player(character_file: Path, text: str, call: FollowUp | None = None) -> None:
    """Writes a line from the GM into the character's own log."""
    with suppress(OSError):
        Log(log_of(character_file)).add(LogLine(time.time(), text, "", THE_GM, "", None, *(call or ())))
