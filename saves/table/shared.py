"""A table as every app at it has it. One act is saved whole or not at all, though it changes several files.

Under the table's lock, the act is written into the table's record, which is one step. Then it goes to each
character's file, by the ids of its entries, and to the log. Whoever takes the lock next finishes what is left.
"""

import os
import time
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import islice
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from msgspec.structs import replace

from rules.engine.character import Character
from rules.engine.character.ledger import Entry, Stamp
from rules.fight import Choice, Fight, Outcome, act
from rules.fight.answers import Answer
from rules.fight.scene import Play
from rules.fight.state.fighters import REPORTS_KEPT, Fighter, Standing
from rules.fight.state.reports import Happening, Report
from rules.fight.views import Line, lines_of
from saves.library import Library, Stored
from saves.table.changes import before_of, can_undo_alone
from saves.table.folder import GMS_SEAT, GmTableFolder, at_the_end_of, seat_of, way_to, write_json
from saves.table.logs import Log
from saves.table.members import Member, delivery_of_rows, entries_text
from saves.table.opponents import OpponentFiles
from saves.table.records import Before, Delivery, FightRecord, LoggedAct, TableRecord
from saves.toml import Unreadable

if TYPE_CHECKING:
    from rules.downtime.recap import Recap

_TICK = 0.0001
_MOST_ACTS_RECALLED = 10_000


def _entries_gained(earlier: Fight, later: Fight) -> dict[str, list[Entry]]:
    """The entries that each seat's character has gained."""
    gained = {}
    for each in earlier.party:
        ledger = later.fighters[each.id].body.character.ledger
        if entries := list(ledger.since(len(each.body.character.ledger))):
            gained[each.id] = entries
    return gained


def _rows_changed(earlier: Fight, later: Fight) -> list[Delivery]:
    """Besides its entries, an act changes nothing of a character but its own rows."""
    pairs = ((each.id, each.body.character, later.fighters[each.id].body.character) for each in earlier.party)
    return [each for pair in pairs if (each := delivery_of_rows(*pair)) != Delivery(each.seat)]


class SharedTable:
    def __init__(self, folder: GmTableFolder, known: Iterable[Stored[Character]] = ()) -> None:
        """`known` are characters that have been read already. Raises Unreadable."""
        self.folder, self.library = folder, Library(folder.path.parents[1])
        self._known = {each.path: each for each in known}
        self._data = folder.read()
        self.record = folder.decode(self._data)
        self.members: dict[str, Member] = {}
        self.opponents = OpponentFiles(folder.path / "opponents", self.record.game)
        self._log = Log(folder.path / "acts.jsonl", LoggedAct)
        self._logged: deque[LoggedAct] = deque(maxlen=REPORTS_KEPT)
        self._reports: deque[Report] = deque(maxlen=REPORTS_KEPT)
        self._log_fault: OSError | None = None
        self.fight = Fight(self.record.game)
        self._read()

    # Reading

    def _read(self) -> None:
        """The log is read first, so that the fight is never behind it."""
        for logged in self._log.news():
            self._take_in_act(logged)
        if (data := self.folder.read()) != self._data:
            self.record, self._data = self.folder.decode(data), data
        members = {}
        for seat, record in self.record.seats.items():
            path, member = at_the_end_of(record.path, self.folder.path), self.members.get(seat)
            if member is None or member.path != path:
                member = Member(self.library, path, self._known.pop(path, None))
            member.catch_up()
            members[seat] = member
        self.members = members
        if (fight := self.fight_of(self.record)) != self.fight:  # Else what is worked out from it still holds.
            self.fight = fight

    def _take_in_act(self, logged: LoggedAct) -> None:
        self._logged.append(logged)
        self._reports += logged.reports

    def fight_of(self, record: TableRecord) -> Fight:
        fight, fighters = record.fight, {}
        for seat, member in self.members.items():
            body = member.with_deliveries(each for each in record.deliveries if each.seat == seat)
            if body and seat in record.seats:
                standing = fight.standings.get(seat, Standing())
                fighters[seat] = Fighter(seat, body, False, standing, record.seats[seat].seated_at)
        for opponent_id, opponent in sorted(fight.opponents.items(), key=lambda each: each[1].position):
            body = self.opponents.body_of(opponent_id, opponent)
            fighters[opponent_id] = Fighter(opponent_id, body, True, fight.standings.get(opponent_id, Standing()))
        log = (*self._reports, *(self._unlogged.reports if self._unlogged else ()))
        return Fight(record.game, fighters, fight.round, fight.turn, record.is_secret, log, fight.given)

    @property
    def _unlogged(self) -> LoggedAct | None:
        last = self.record.last
        if last is None or any(each.id == last.id or each.at > last.at for each in reversed(self._logged)):
            return None
        return last

    def catch_up(self) -> None:
        """Takes in what others have done, and finishes an act that a crash left half done. Raises Unreadable."""
        self._read()
        if self._is_unfinished:
            with suppress(OSError), self.locked(patience=0):  # Whoever holds the lock is finishing it.
                pass

    @property
    def is_the_gm_there(self) -> bool:
        return GMS_SEAT in self.folder.present()

    def is_taken_back(self, act_id: str) -> bool:
        return any(act_id in each.takes_back for each in self._logged)

    def whole_log(self, viewer: str) -> Iterator[Line]:
        """All that the viewer may read, the newest first."""
        for logged in self._log.newest_first():
            yield from reversed(lines_of(self.fight, logged.reports, viewer))

    def _reports_that_stand(self) -> Iterator[Report]:
        taken_back: set[str] = set()
        for logged in islice(self._log.newest_first(), _MOST_ACTS_RECALLED):
            taken_back.update(logged.takes_back)
            if logged.id not in taken_back:
                yield from reversed(logged.reports)

    def recap(self, viewer: str) -> "Recap":
        from rules.downtime.recap import recap  # A player seldom asks for it.

        return recap(self.fight, self._reports_that_stand(), viewer, datetime.fromtimestamp)

    # Writing

    @contextmanager
    def locked(self, patience: float = 5) -> Iterator[None]:
        with self.folder.locked(patience):
            self._read()
            if self._is_unfinished:
                self._finish()
                self._read()
            yield

    def new_act(self, *reports: Report) -> LoggedAct:
        """Each act is later than the one before, even if the clock steps back. The caller holds the lock.

        Raises OSError while the log lacks the last act, since the record has room for only one.
        """
        if self._unlogged and self._log_fault:
            raise self._log_fault.with_traceback(None)
        earlier = [each.at for each in (self.record.last, *islice(reversed(self._logged), 1)) if each]
        now = max([time.time(), *(each + _TICK for each in earlier)])
        return LoggedAct(os.urandom(5).hex(), now, tuple(replace(each, at=now) for each in reports))

    def _write(self, record: TableRecord, *, syncs: bool = True) -> None:
        self._data, self.record = write_json(self.folder.record_file, record, syncs=syncs), record

    @property
    def _is_unfinished(self) -> bool:
        return bool(self.record.deliveries or self._unlogged)

    def _finish(self) -> None:
        left: list[Delivery] = []
        for delivery in self.record.deliveries:
            member = self.members.get(delivery.seat)
            if any(each.seat == delivery.seat for each in left) or (member and not member.try_to_deliver(delivery)):
                left.append(delivery)
        try:
            if self._unlogged:
                self._log.add(self._unlogged)
            self._log_fault = None
        except OSError as error:  # The record has it, so it is only put off.
            self._log_fault = error
        if len(left) < len(self.record.deliveries):
            with suppress(OSError):  # A second delivery does nothing.
                self._write(replace(self.record, deliveries=tuple(left)), syncs=False)

    def commit(self, record: TableRecord, logged: LoggedAct | None = None) -> None:
        """Saves the record, and then all that follows from it. The caller holds the lock."""
        if record != self.record:
            self._write(replace(record, last=logged or record.last))
            if self._is_unfinished:
                self._finish()
        elif logged and logged.reports:
            self._log.add(logged)
        self._read()

    def _fight_record_of(self, outcome: Outcome) -> FightRecord:
        earlier, fight = self.record.fight, outcome.fight
        first_free = max((each.position for each in earlier.opponents.values()), default=0) + 1
        opponents = {
            each.id: self.opponents.record_of(each.id, each.body, earlier.opponents.get(each.id), position)
            for position, each in enumerate(fight.opponents, first_free)
        }
        standings = {each.id: each.standing for each in fight.fighters.values() if each.standing != Standing()}
        later = replace(earlier, is_begun=earlier.is_begun or outcome.is_fighting, round=fight.round, turn=fight.turn)
        return replace(later, standings=standings, opponents=opponents, given=dict(fight.given))

    def _save_act(self, record: TableRecord, logged: LoggedAct) -> None:
        self.commit(record, logged)

    def _act_of(
        self, outcome: Outcome, fighter: str, before: Before | None, *, is_an_answer: bool, by_gm: bool
    ) -> LoggedAct:
        asked_by = (each for each in self._logged if is_an_answer and each.chain == outcome.act_id)
        is_own = not by_gm and all(each.is_a_players_own for each in asked_by)
        is_own = is_own and outcome.aimed_at <= {fighter} and can_undo_alone(fighter, before, outcome.fight.turn)
        logged = replace(self.new_act(*outcome.reports), chain=outcome.act_id, is_an_answer=is_an_answer)
        return replace(logged, before=before, is_a_players_own=is_own)

    def act(
        self, fighter: str, choice: Choice | Play, rng: Random, stamp: Stamp, *, by_gm: bool
    ) -> tuple[Outcome, LoggedAct]:
        """Does it to the fight as it is now, and saves it. Raises Refusal, Unreadable or OSError, and then does not."""
        play = choice.play if isinstance(choice, Choice) else choice
        with self.locked():
            is_gm_away = not by_gm and not self.is_the_gm_there
            outcome = act(self.fight._replace(is_gm_away=is_gm_away), fighter, play, rng, stamp, by_gm=by_gm)
            gained, fight = _entries_gained(self.fight, outcome.fight), self._fight_record_of(outcome)
            before = before_of(self.record.fight, fight, gained, _rows_changed(outcome.fight, self.fight))
            if outcome.fight.is_secret != self.record.is_secret:
                before = replace(
                    before or Before(fight.round, fight.turn, fight.is_begun), is_secret=self.record.is_secret
                )
            logged = self._act_of(outcome, fighter, before, is_an_answer=isinstance(play, Answer), by_gm=by_gm)
            deliveries = (
                *self.record.deliveries,
                *_rows_changed(self.fight, outcome.fight),
                *(Delivery(seat, entries_text(each)) for seat, each in gained.items()),
            )
            record = replace(self.record, is_secret=outcome.fight.is_secret, fight=fight, deliveries=deliveries)
            if not by_gm and (seat := record.seats.get(fighter)):
                record = replace(record, seats={**record.seats, fighter: replace(seat, is_played=True)})
            self._save_act(record, logged)
        return outcome, logged

    def note(self, report: Report) -> None:
        """Logs what was done apart from the fight, such as a purchase."""
        with self.locked():
            self.commit(self.record, self.new_act(report))

    def follow_a_rename(self, seat: str, path: Path) -> None:
        """Lets a seat know that its character's file is now at that path, if it is no longer at the old one."""
        if seat in self.members and self.members[seat].path != path and not self.members[seat].path.exists():
            with self.locked():
                if seat in self.record.seats:
                    moved = replace(self.record.seats[seat], path=way_to(path, self.folder.path))
                    self.commit(replace(self.record, seats={**self.record.seats, seat: moved}))


def tell_the_table(character_file: Path, text: str, by: str) -> None:
    """Logs what has become of a character away from its table, if it has a seat."""
    if seat := seat_of(character_file):
        with suppress(OSError, Unreadable):
            table = SharedTable(seat.folder)
            if fighter := table.fight.fighters.get(seat.id):
                table.note(Report(Happening.NOTE, text, fighter=fighter.id, name=fighter.name, by=by))
