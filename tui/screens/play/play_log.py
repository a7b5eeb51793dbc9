"""The log of a character in play, and its seat at a GM's table if it has one."""

import time
from collections import deque
from contextlib import ExitStack, suppress
from operator import attrgetter
from pathlib import Path

from rules import Refusal
from rules.engine.character import Character
from rules.engine.result import FollowUp, Outcome
from rules.engine.sheet.roll_kinds import INITIATIVE
from saves.disk.owners import make_folder
from saves.editing.open_file import OpenFile
from saves.table.logs import LINES_IN_MEMORY, Log, LogLine, log_of
from saves.table.seats import GMS_SEAT, Seat, Turns, seat_of

ROLLS_A_SECOND, ROLLS_AT_ONCE = 5, 30
"""The rate of rolls at a GM's table, where all others have to read them."""


class PlayLog:
    def __init__(self, file: OpenFile[Character], player: str) -> None:
        self._file, self._player = file, player
        self.lines: deque[LogLine] = deque(maxlen=LINES_IN_MEMORY)
        self.seat: Seat | None = None
        self.turns = Turns()
        self.folders: list[Path] = []
        """The folders in which news come: the character's own log and seat, and the GM's table."""
        self.open_call: FollowUp | None = None
        """The GM's call for a roll, if nothing has happened to the character since."""
        self._own: Log | None = None
        self._from_others: list[LogLine] = []
        self._presence = ExitStack()
        self._rolls_left, self._counted_at = float(ROLLS_AT_ONCE), time.monotonic()
        self.catch_up()

    def _own_log(self) -> Log | None:
        path = self._file.stored.path
        if path and (self._own is None or self._own.path != log_of(path)):
            self._own = Log(log_of(path))
            with suppress(OSError):
                make_folder(self._own.path.parent)
        return self._own

    def _find_seat(self) -> None:
        """Takes the character's seat, which counts only while the GM's table lists it."""
        seat = seat_of(self._file.stored.path) if self._file.stored.path else None
        self.folders = [each.path.parent for each in (self._own_log(), seat and seat.gm_table.log) if each]
        turns = seat.gm_table.turns() if seat else Turns()
        if seat is None or seat.id not in turns.seats:
            self.leave()
            return
        if self.seat is None or self.seat.id != seat.id:
            self.leave()
            self.seat = seat
            with suppress(OSError):
                self._presence.enter_context(seat.taken())
        self.turns = turns

    def leave(self) -> None:
        self.seat, self.turns = None, Turns()
        self._presence.close()

    def catch_up(self) -> list[LogLine]:
        """Reads what is new, and gives the lines that others wrote for this character alone."""
        self._find_seat()
        own = self._own_news()
        shared = [line for line in self.seat.gm_table.log.news() if line.seat != self.seat.id] if self.seat else []
        self.lines += sorted([*own, *shared], key=attrgetter("at"))
        news, self._from_others = self._from_others, []
        return news

    def _own_news(self) -> list[LogLine]:
        news = log.news() if (log := self._own_log()) else []
        self._from_others += [line for line in news if line.by]
        if news:
            self.open_call = news[-1].call
        return news

    @property
    def last_line(self) -> LogLine | None:
        return self.lines[-1] if self.lines else None

    @property
    def is_my_turn(self) -> bool:
        return self.seat is not None and self.turns.whose == self.seat.id

    @property
    def is_led_by_the_gm(self) -> bool:
        """Whether the GM is here and runs a fight. One that the GM has left open holds nobody up."""
        return self.seat is not None and bool(self.turns.round) and GMS_SEAT in self.seat.gm_table.present()

    def count_a_roll(self) -> None:
        now = time.monotonic()
        self._rolls_left = min(self._rolls_left + (now - self._counted_at) * ROLLS_A_SECOND, ROLLS_AT_ONCE)
        self._counted_at = now
        if self.seat and self._rolls_left < 1:
            raise Refusal(f"The table takes {ROLLS_A_SECOND} rolls a second from each player. Wait a moment.")
        self._rolls_left = max(self._rolls_left - 1, 0)

    def add(self, text: str, outcome: Outcome | None = None) -> None:
        """Logs a line. A roll is shared with all at the GM's table, and anything else with the GM alone."""
        line, log = LogLine(time.time(), text), self._own_log()
        signed = line._replace(who=self._file.document.name or "Unnamed", by=self._player)
        try:
            if self.seat and outcome:
                initiative = outcome.total if outcome.kind == INITIATIVE else None
                self.seat.gm_table.log.add(signed._replace(text=outcome.text, seat=self.seat.id, initiative=initiative))
            elif self.seat:
                self.seat.gm_table.secret_log.add(signed)
            if log:
                log.add(line)
                self.lines += self._own_news()
                return
        except OSError:  # A library that can't be written is reported when a character is saved. Rolls go on.
            pass
        self.lines.append(line)

    def whole(self) -> list[LogLine]:
        """The log, as far back as anyone would read on a screen."""
        own = Log(self._own.path).news(1_000_000) if self._own else []
        shared = Log(self.seat.gm_table.log.path).news(1_000_000) if self.seat else []
        shared = [line for line in shared if self.seat and line.seat != self.seat.id]
        return sorted([*own, *shared], key=attrgetter("at")) or list(self.lines)
