"""A table as the GM's app has it, which alone seats characters, reads the GM's files and takes others' acts back."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from msgspec.structs import replace

from rules import Refusal
from rules.engine.character import Character
from rules.engine.character.campaign import Campaign
from rules.engine.schema.reading import TableChanges
from rules.engine.words import listed
from rules.fight import Choice, Outcome
from rules.fight.encounters import Opponent
from rules.fight.running import Award
from rules.fight.scene import Play
from rules.fight.state.bodies import Body
from rules.fight.state.reports import for_the_gm
from rules.fight.views import report_of_undoing
from saves.disk import last_saved
from saves.library import Stored
from saves.preparation.kits import KitFile
from saves.preparation.villains import Villains
from saves.table.folder import GmTableFolder
from saves.table.gm.departures import without_the_gone
from saves.table.gm.staging import Staging
from saves.table.gm.undoing import UndoableActs, without_acts
from saves.table.logs import gms_stamp
from saves.table.records import LoggedAct, SeatRecord, TableRecord
from saves.table.shared import SharedTable

if TYPE_CHECKING:
    from rules.downtime.rehearsal import Rehearsal


class GmTable(SharedTable):
    def __init__(self, folder: GmTableFolder, known: Iterable[Stored[Character]] = ()) -> None:
        self._undoable = UndoableActs()
        super().__init__(folder, known)
        self._undoable.clear()  # What happened on another evening stays.
        self.staging = Staging(self)
        self.kit = KitFile(self.library, self.record.game)
        self.villains = Villains(self.library)
        self._followed: dict[str, tuple[str, float]] = {}
        """For each villain in the fight, its definition and the time of its file when they were last compared."""

    def do(self, fighter: str, choice: Choice | Play, rng: Random) -> Outcome:
        outcome, _ = self.act(fighter, choice, rng, gms_stamp(), by_gm=True)
        if isinstance(choice, Award) and (gone := [each.path.name for each in self.members.values() if not each.body]):
            with suppress(OSError):
                self.note(for_the_gm(f"Not to {listed(gone)}: in the trash, or gone."))
        return outcome

    def _save_act(self, record: TableRecord, logged: LoggedAct) -> None:
        self.staging.save_act(record, logged)

    def as_it_came(self, opponent: str) -> Body:
        return self.opponents.as_it_came(self.record.fight.opponents[opponent])

    def rehearsal(self, seed: int) -> "Rehearsal":
        """Of those who are present as they are now, against the opponents as they came."""
        from rules.downtime.rehearsal import Rehearsal

        opponents = [Opponent(self.as_it_came(each.id)) for each in self.fight.opponents]
        return Rehearsal([each.body for each in self.fight.present], opponents, seed)

    def set_seats(self, seats: Mapping[str, SeatRecord]) -> None:
        """The caller holds the lock."""
        record, logged = replace(self.record, seats=dict(seats)), None
        if self.record.seats.keys() - seats.keys():
            record, reports = without_the_gone(self, record)
            if record.fight != self.record.fight or reports:
                logged = replace(self.new_act(*reports), is_final=True)
        self.commit(record, logged)

    # Taking back

    def _take_in_act(self, logged: LoggedAct) -> None:
        super()._take_in_act(logged)
        self._undoable.take_in(logged)

    def undo(self) -> None:
        """Takes back the last act, whoever made it, with the answers to its questions."""
        with self.locked():
            if not (acts := self._undoable.last()):
                raise Refusal("There is nothing to undo.")
            reports = [report for each in reversed(acts) for report in each.reports]
            is_felt = any(each.before and (each.before.entry_ids or each.before.rows) for each in acts)
            logged = self.new_act(report_of_undoing(self.fight, reports, is_felt=is_felt))
            self._save_act(without_acts(self.record, acts), replace(logged, takes_back=tuple(each.id for each in acts)))

    # The GM's own files

    def follow_the_villains(self) -> set[Path]:
        """Takes in what has changed in the files of the villains who are in the fight, and returns those files."""
        files = {each.id: self.villains.file_of(each.body) for each in self.fight.opponents if each.body.villain}
        for opponent_id, path in files.items():
            opponent = self.record.fight.opponents.get(opponent_id)
            if not (opponent and path.exists()):
                continue
            if (state := (opponent.definition, last_saved(path))) != self._followed.get(opponent_id):
                self._followed[opponent_id] = state
                self.villains.mark(path)
                self._redefine(opponent_id, self.villains.as_it_is_now(self.as_it_came(opponent_id)))
        return set(files.values())

    def _redefine(self, opponent_id: str, body: Body) -> None:
        with self.locked():
            fight = self.record.fight
            if opponent := fight.opponents.get(opponent_id):
                opponents = {**fight.opponents, opponent_id: replace(opponent, definition=self.opponents.define(body))}
                self.commit(replace(self.record, fight=replace(fight, opponents=opponents)))

    def secrets(self, campaigns: Iterable[Campaign]) -> TableChanges:
        from rules.downtime.treasure import secrets_in

        game = self.record.game
        return secrets_in(game, campaigns, [*self.villains.of(game), *(each.body for each in self.fight.opponents)])
