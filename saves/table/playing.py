"""A character in play: a fight of one, or a seat at a GM's table. Its screen sees no difference."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from heapq import merge
from operator import attrgetter
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from rules import Refusal
from rules.engine.character import Character
from rules.engine.character.ledger import UNSTAMPED, Stamp
from rules.fight import Choice, Fight, Outcome, View, act, choices, view
from rules.fight.answers import StillOwe
from rules.fight.scene import Play
from rules.fight.state.bodies import Body
from rules.fight.state.fighters import REPORTS_KEPT, Fighter
from rules.fight.state.questions import RollOwed
from rules.fight.state.reports import Happening, Report, SeenRoll
from rules.fight.views import Line, Sighting, lines_of
from saves.disk.owners import make_folder
from saves.editing.open_file import NotSaved, OpenFile
from saves.table.folder import Seat, seat_of
from saves.table.logs import Log, Note, log_of
from saves.table.shared import SharedTable
from saves.toml import Unreadable

if TYPE_CHECKING:
    from rules.downtime.recap import Recap
    from rules.downtime.treasure import Stock

ACTS_A_SECOND, ACTS_AT_ONCE = 5, 30
"""The rate of acts at a GM's table, where all others have to read them."""
_ALONE = "me"


class _OwnLine(Note, frozen=True):
    """A line of the character's own log, with the parts that play adds."""

    kind: Happening = Happening.NOTE
    roll: SeenRoll | None = None
    after_the_roll: str = ""

    @classmethod
    def of(cls, line: Line) -> "_OwnLine":
        return cls(line.at, line.text, kind=line.kind, roll=line.roll, after_the_roll=line.after_the_roll)


def _lines_of(kept: Iterable[_OwnLine]) -> Iterator[Line]:
    return (Line(each.at, each.text, each.who, each.by, each.kind, each.roll, each.after_the_roll) for each in kept)


class Playing:
    def __init__(self, file: OpenFile[Character], player: str, on_not_saved: Callable[[NotSaved], None]) -> None:
        """Each change is saved at once. Play goes on after one that can't be, and `on_not_saved` is told."""
        self._file, self._player, self._on_not_saved = file, player, on_not_saved
        self._alone = Fight(file.document.game, {_ALONE: Fighter(_ALONE, Body(file.document))})
        self._seat: Seat | None = None
        self._table: SharedTable | None = None
        self._presence = ExitStack()
        self._own_log: Log[_OwnLine] | None = None
        self._own_lines: deque[Line] = deque(maxlen=REPORTS_KEPT)
        self._acts_left, self._counted_at = float(ACTS_AT_ONCE), time.monotonic()
        self._seen: tuple[Fight, View, Sequence[Choice]] | None = None
        self.folders: list[Path] = []
        """The folders in which news come: that of the character's own log and seat, and the table's."""
        self._acts_on_others: list[str] = []
        self._unwritten: list[Line] = []
        self.catch_up()

    # Where the character plays

    def leave(self) -> None:
        self._seat = self._table = None
        self._presence.close()

    def _sit_down(self, path: Path) -> None:
        """A seat counts only while the table lists it."""
        seat = seat_of(path)
        self.folders = [log_of(path).path.parent, *([seat.folder.path] if seat else [])]
        try:
            table = self._table if seat == self._seat else None
            if table:
                table.catch_up()
            elif seat and seat.id in seat.folder.decode(seat.folder.read()).seats:
                table = SharedTable(seat.folder, [] if self._file.is_dirty else [self._file.stored])
            if seat and table:
                table.follow_a_rename(seat.id, path)
        except (Unreadable, OSError):
            table = None
        if not (seat and table and seat.id in table.fight.fighters):
            self.leave()
        elif table is not self._table:
            self.leave()
            self._seat, self._table = seat, table
            with suppress(OSError):
                self._presence.enter_context(seat.taken())
            self._bring_owed_rolls(table, seat.id)

    def _bring_owed_rolls(self, table: SharedTable, seat: str) -> None:
        alone = self._alone.fighters[_ALONE]
        if owed := tuple(each for each in alone.questions if isinstance(each, RollOwed)):
            with suppress(OSError, Unreadable, Refusal):
                table.act(seat, StillOwe(owed), Random(), UNSTAMPED, by_gm=False)
                self._alone = self._alone.with_fighter(Fighter(_ALONE, alone.body))

    def catch_up(self) -> None:
        if (path := self._file.stored.path) is None:
            return
        if self._own_log is None or self._own_log.path != log_of(path).path:
            self._own_log = Log(log_of(path).path, _OwnLine)
            with suppress(OSError):
                make_folder(self._own_log.path.parent)
        self._sit_down(path)
        self._own_lines += _lines_of(self._own_log.news())

    @property
    def is_at_a_table(self) -> bool:
        return self._table is not None

    @property
    def is_led_by_the_gm(self) -> bool:
        """Whether a fight is on at a table that the GM has open."""
        return self._table is not None and bool(self._table.fight.round) and self._table.is_the_gm_there

    @property
    def me(self) -> str:
        return self._seat.id if self._seat else _ALONE

    # What the player sees

    def _fight(self) -> Fight:
        if self._table:
            return self._table.fight
        alone = self._alone.fighters[_ALONE]
        if alone.body.character is not self._file.document:
            self._alone = self._alone.with_fighter(alone._replace(body=alone.body.becomes(self._file.document)))
        return self._alone

    def _sight(self) -> tuple[Fight, View, Sequence[Choice]]:
        fight = self._fight()
        if self._seen is None or self._seen[0] is not fight:
            self._seen = fight, view(fight, self.me), choices(fight, self.me)
        return self._seen

    @property
    def view(self) -> View:
        return self._sight()[1]

    @property
    def sighting(self) -> Sighting:
        """The character itself."""
        return next(each for each in self.view.fighters if each.id == self.me)

    @property
    def choices(self) -> Sequence[Choice]:
        return self._sight()[2]

    def newest_lines(self) -> Iterator[Line]:
        return merge(reversed(self._own_lines), reversed(self.view.log), key=attrgetter("at"), reverse=True)

    def whole_log(self) -> Iterator[Line]:
        """The newest line first."""
        own = _lines_of(self._own_log.newest_first()) if self._own_log else ()
        shared = self._table.whole_log(self.me) if self._table else ()
        return merge(own, reversed(self._unwritten), shared, key=attrgetter("at"), reverse=True)

    def recap(self) -> "Recap":
        if self._table is None:
            raise Refusal("A recap is of a GM's table, and this character sits at none.")
        return self._table.recap(self.me)

    # What the player does

    def _save(self) -> None:
        """Raises Refusal, after taking the change back, if another's has overtaken it."""
        try:
            self._file.save_action()
        except NotSaved as cause:
            self._on_not_saved(cause)
        self.catch_up()

    def _keep(self, lines: Sequence[Line]) -> None:
        """A library that can't be written is reported when a character is saved. Rolls go on."""
        with suppress(OSError):
            if self._own_log:
                self._own_log.add(*map(_OwnLine.of, lines))
                self._own_lines += _lines_of(self._own_log.news())
                return
        self._own_lines += lines
        self._unwritten += lines

    def note(self, text: str) -> None:
        """Logs what was done apart from the fight. At a table, the GM reads it too."""
        if self._file.stored.path is None:
            self._save()  # The log lies beside the file.
        with suppress(OSError, Unreadable):
            if self._table:
                name = self._file.document.name or "Unnamed"
                self._table.note(Report(Happening.NOTE, text, fighter=self.me, name=name, by=self._player))
                return
        self._keep([Line(time.time(), text)])

    def stock(self) -> "Stock":
        """What the character could hand to another."""
        from rules.downtime.treasure import Belongings

        return Belongings(self.me).stock(self._fight())

    def act(self, choice: Choice | Play, rng: Random, stamp: Stamp, step: str) -> Outcome:
        """Does it, saves it and logs it. Raises Refusal, Unreadable or OSError, and then nothing has happened."""
        if self._table and self._file.is_dirty:
            self._save()  # The table acts on what the file holds. Saving may show that the seat is gone.
        if self._table:
            return self._act_at(self._table, choice, rng, stamp, step)
        outcome = act(self._fight(), _ALONE, choice, rng, stamp)
        self._file.change(outcome.fight.fighters[_ALONE].body.character, step)
        self._save()
        self._alone = outcome.fight._replace(log=())
        now, lines = time.time(), lines_of(outcome.fight, outcome.reports, _ALONE)
        self._keep([each._replace(at=now, who="", by="", name="") for each in lines])
        return outcome

    def _count_an_act(self) -> None:
        now = time.monotonic()
        self._acts_left = min(self._acts_left + (now - self._counted_at) * ACTS_A_SECOND, ACTS_AT_ONCE)
        self._counted_at = now
        if self._acts_left < 1:
            raise Refusal(f"The table takes {ACTS_A_SECOND} acts a second from each player. Wait a moment.")
        self._acts_left -= 1

    def _act_at(self, table: SharedTable, choice: Choice | Play, rng: Random, stamp: Stamp, step: str) -> Outcome:
        self._count_an_act()
        outcome, logged = table.act(self.me, choice, rng, stamp, by_gm=False)
        self._file.take_in()
        if logged.before:
            if logged.is_a_players_own:
                self._file.count_as_own(logged.before.entry_ids.get(self.me, ()), step)
                self._acts_on_others.clear()
            else:
                self._acts_on_others.append(logged.id)
        return outcome

    def change(self, character: Character, step: str, run: object = None) -> None:
        """Saves a change that was made apart from the fight, such as a purchase."""
        self._file.change(character, step, run)
        self._acts_on_others.clear()
        self._save()

    def undo(self) -> str:
        """Returns the step on which the change was made."""
        if self._table and not all(map(self._table.is_taken_back, self._acts_on_others)):
            raise Refusal("Your last act was not yours alone. The GM can take it back.")
        step = self._file.undo()
        self._save()
        return step

    def redo(self) -> str:
        step = self._file.redo()
        self._save()
        return step
