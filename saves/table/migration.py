"""Taking over a table that release 1.2 kept: its seats, its secrecy, its encounter and its two logs."""

from contextlib import suppress
from operator import attrgetter
from pathlib import Path
from typing import TypeVar

import msgspec

from rules.fight import GM
from rules.fight.reports import Cover, Happening, Report
from saves.table.folder import GmTableFolder
from saves.table.logs import Log, Note
from saves.table.records import Act

T = TypeVar("T", bound=msgspec.Struct)


class _Turns(msgspec.Struct):
    seats: list[str] = []


class _Line(Note, frozen=True):
    seat: str = ""


class GmsState(msgspec.Struct):
    encounter: str = ""
    is_secret: bool = False


def _read(path: Path, record_type: type[T]) -> T:
    with suppress(OSError, msgspec.DecodeError, UnicodeError):
        return msgspec.json.decode(path.read_bytes(), type=record_type)
    return record_type()


def former_seats(folder: GmTableFolder) -> list[str]:
    return _read(folder.path / "turns.json", _Turns).seats


def former_state(folder: GmTableFolder) -> GmsState:
    return _read(folder.path / "secret" / "state.json", GmsState)


def _lines_in(folder: Path) -> list[_Line]:
    return list(Log(folder / "log.jsonl", _Line).newest_first())[::-1]


def _for_the_gm(line: _Line) -> Report:
    return Report(Happening.NOTE, line.text, name=line.who, cover=Cover.HIDDEN, by=line.by, at=line.at)


def take_over_the_logs(folder: GmTableFolder) -> None:
    """The GM read the secret log and the players' rolls; the players read the shared log."""
    reports = []
    for line in _lines_in(folder.path):
        # A player's own lines are in their character's log too, and the GM's in the secret one.
        reports.append(Report(Happening.NOTE, "", line.text, line.seat, line.who, by=line.by, at=line.at))
        if line.by != GM:
            reports.append(_for_the_gm(line))
    reports += map(_for_the_gm, _lines_in(folder.path / "secret"))
    log = Log(folder.path / "acts.jsonl", Act)
    if reports and not log.path.exists():
        log.add(*(Act("", each.at, (each,)) for each in sorted(reports, key=attrgetter("at"))))
