"""Taking over a table that release 1.2 kept: its seats, its secrecy, its encounter and its two logs."""

from contextlib import suppress
from itertools import takewhile
from operator import attrgetter
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from rules.catalogue import load
from rules.engine.character.ledger import Ledger
from rules.fight import GM
from rules.fight.encounters import Encounter, with_free_names
from rules.fight.state.bodies import Body
from rules.fight.state.fighters import Standing
from rules.fight.state.reports import Happening, Report, Secrecy
from saves.table.folder import GmTableFolder
from saves.table.logs import Log, Note
from saves.table.members import entries_text
from saves.table.records import FightRecord, LoggedAct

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
    return Report(Happening.NOTE, line.text, name=line.who, secrecy=Secrecy.HIDDEN, by=line.by, at=line.at)


def take_over_the_logs(folder: GmTableFolder) -> None:
    """The GM read the secret log and the players' rolls; the players read the shared log."""
    reports = []
    for line in _lines_in(folder.path):
        # A player's own lines are in their character's log too, and the GM's in the secret one.
        reports.append(Report(Happening.NOTE, "", line.text, line.seat, line.who, by=line.by, at=line.at))
        if line.by != GM:
            reports.append(_for_the_gm(line))
    reports += map(_for_the_gm, _lines_in(folder.path / "secret"))
    log = Log(folder.path / "acts.jsonl", LoggedAct)
    if reports and not log.path.exists():
        log.add(*(LoggedAct("", each.at, (each,)) for each in sorted(reports, key=attrgetter("at"))))


def as_prepared(body: Body, encounter: Encounter) -> Body:
    """The body without what befell it at a table of release 1.2, which wrote that into the encounter.

    A whole character may have the GM's entries from a life of its own, so they go only if the file has that fight.
    """
    if body.figures is None and not any(encounter.former_fight):
        return body
    entries = list(body.character.ledger)
    award = type(load(body.character.game).advancement.award(1))
    while entries and entries[-1].stamp.author == GM and not isinstance(entries[-1].event, award):
        entries.pop()
    if len(entries) == len(body.character.ledger):
        return body
    return body.becomes(body.character.with_ledger(Ledger().plus(entries)))


def with_the_former_fight(fight: FightRecord, encounter: Encounter) -> FightRecord:
    """Release 1.2 kept the fight in the encounter: the round, the turn, the initiatives and the opponents' entries."""
    opponents, ids = dict(fight.opponents), {each.name: opponent_id for opponent_id, each in fight.opponents.items()}
    for body, *_ in with_free_names(encounter.opponents):
        if entries := entries_text(body.character.ledger.since(len(as_prepared(body, encounter).character.ledger))):
            opponents[ids[body.name]] = replace(opponents[ids[body.name]], entries=(entries,))
    round_, turn, initiatives = encounter.former_fight
    order = sorted(initiatives, key=lambda name: (-initiatives[name], name in ids))
    have_acted = list(takewhile(lambda name: name != turn, order)) if turn else []
    standings = dict(fight.standings)
    for name, initiative in initiatives.items():
        fighter = ids.get(name, name)
        standing = standings.get(fighter, Standing())
        standings[fighter] = replace(standing, initiative=initiative, has_acted=name in have_acted)
    is_begun = round_ > 0 or opponents != fight.opponents
    fight = replace(fight, round=round_, turn=ids.get(turn, turn), standings=standings)
    return replace(fight, is_begun=is_begun, opponents=opponents)
