"""What only the GM's app does at a table: keeping its encounter, and taking acts back."""

from collections import deque
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import chain
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from msgspec.structs import replace

from rules import Refusal
from rules.engine.character import Character
from rules.engine.character.campaign import Campaign
from rules.engine.schema.reading import TableChanges
from rules.engine.words import joined, listed
from rules.fight import GM, Choice, Fight, Outcome
from rules.fight.bodies import Body
from rules.fight.encounters import Encounter, Opponent, with_free_names
from rules.fight.fighters import Standing
from rules.fight.leaving import with_the_party_of, without_fighters
from rules.fight.loot import LOOT, Loot
from rules.fight.reports import Happening, Report
from rules.fight.running import Award
from rules.fight.scene import Play
from rules.fight.views import lines_of
from saves import toml
from saves.disk import last_saved
from saves.library import Conflict, Stored, fingerprint_of
from saves.preparation.encounters import EncounterFile, Encounters, open_encounter, save_encounter
from saves.preparation.kits import KitFile
from saves.preparation.villains import Villains
from saves.table.changes import before_of, taken_back
from saves.table.folder import GmTableFolder
from saves.table.logs import gms_stamp
from saves.table.migration import with_the_former_fight
from saves.table.preparing import as_they_came, encounter_with, prepared_in, synced_with_encounter
from saves.table.records import Delivery, FightRecord, LoggedAct, SeatRecord, TableRecord
from saves.table.shared import SharedTable
from saves.text import shortened
from saves.toml import Unreadable

if TYPE_CHECKING:
    from rules.downtime.rehearsal import Rehearsal

_MOST_TAKEN_BACK = 5000
_LONGEST_QUOTE = 90


def for_the_gm(text: str) -> Report:
    return Report(Happening.NOTE, text)


def _with_standings_of(fight: Fight, record: FightRecord) -> FightRecord:
    standings = record.standings | {each.id: each.standing for each in fight.fighters.values()}
    standings = {fighter_id: each for fighter_id, each in standings.items() if each != Standing()}
    return replace(record, turn=fight.turn, standings=standings)


class GmTable(SharedTable):
    def __init__(self, folder: GmTableFolder, known: Iterable[Stored[Character]] = ()) -> None:
        self._undoable: deque[LoggedAct] = deque(maxlen=_MOST_TAKEN_BACK)
        super().__init__(folder, known)
        self._undoable.clear()  # What happened on another evening stays.
        self.encounters = Encounters(self.library)
        self.kit = KitFile(self.library, self.record.game)
        self.villains = Villains(self.library)
        self._followed: dict[str, tuple[str, float]] = {}
        """For each villain in the fight, its definition and the time of its file when they were last compared."""
        self._file: EncounterFile | None = None

    def do(self, fighter: str, choice: Choice | Play, rng: Random) -> Outcome:
        outcome, _ = self.act(fighter, choice, rng, gms_stamp(), by_gm=True)
        if isinstance(choice, Award) and (gone := [each.path.name for each in self.members.values() if not each.body]):
            with suppress(OSError):
                self.note(for_the_gm(f"Not to {listed(gone)}: in the trash, or gone."))
        return outcome

    def as_it_came(self, opponent: str) -> Body:
        return self.opponents.as_it_came(self.record.fight.opponents[opponent])

    def rehearsal(self, seed: int) -> "Rehearsal":
        """Of those who are present as they are now, against the opponents as they came."""
        from rules.downtime.rehearsal import Rehearsal

        opponents = [Opponent(self.as_it_came(each.id)) for each in self.fight.opponents]
        return Rehearsal([each.body for each in self.fight.present], opponents, seed)

    # Who is in the fight

    def _without_the_gone(self, record: TableRecord) -> tuple[TableRecord, list[Report]]:
        """The record with nothing that waits on a fighter whom it has lost."""
        kept = {*record.seats, *record.fight.opponents}
        gone = [each for each in self.fight.fighters.values() if each.id not in kept]
        fight, reports = without_fighters(self._fight_of(record), gone)
        return replace(record, fight=_with_standings_of(fight, record.fight)), reports

    def _moved_to(self, fight: FightRecord) -> tuple[TableRecord, list[Report]]:
        """The record with the party in another fight, which may have waited for some who have since left."""
        there = with_the_party_of(self.fight, self._fight_of(replace(self.record, fight=fight)))
        there, reports = without_fighters(there, ())
        return replace(self.record, fight=_with_standings_of(there, fight)), reports

    def set_seats(self, seats: Mapping[str, SeatRecord]) -> None:
        """The caller holds the lock."""
        record, logged = replace(self.record, seats=dict(seats)), None
        if self.record.seats.keys() - seats.keys():
            record, reports = self._without_the_gone(record)
            if record.fight != self.record.fight or reports:
                logged = replace(self.new_act(*reports), is_final=True)
        self.commit(record, logged)

    # Taking back

    def _take_in_act(self, logged: LoggedAct) -> None:
        super()._take_in_act(logged)
        if logged.is_final:
            self._undoable.clear()
        while self._undoable and self._undoable[-1].id in logged.takes_back:
            self._undoable.pop()
        if (logged.before or logged.chain) and not logged.is_a_players_own:
            self._undoable.append(logged)

    def _last_whole_act(self) -> list[LoggedAct]:
        """The last act, and if it is an answer, those that led up to it without a break. The newest comes first."""
        acts: list[LoggedAct] = []
        for each in reversed(self._undoable):
            if acts and not (acts[-1].is_an_answer and acts[-1].chain == each.chain):
                break
            acts.append(each)
        return acts

    def undo(self) -> None:
        """Takes back the last act, whoever made it, with the answers to its questions."""
        with self.locked():
            if not self._undoable:
                raise Refusal("There is nothing to undo.")
            record, acts = self.record, self._last_whole_act()
            for before in (each.before for each in acts if each.before):
                removals = (Delivery(seat, removed=ids) for seat, ids in before.entry_ids.items())
                record = replace(record, fight=taken_back(record.fight, before))
                record = replace(record, deliveries=(*record.deliveries, *removals, *before.rows))
                if before.is_secret is not None:
                    record = replace(record, is_secret=before.is_secret)
            logged = self.new_act(self._report_of_undoing(acts))
            self._save_act(record, replace(logged, takes_back=tuple(each.id for each in acts)))

    def _report_of_undoing(self, acts: list[LoggedAct]) -> Report:
        """The players hear of it only if they could see the act, or if it changed one of their characters."""
        reports = [report for each in reversed(acts) for report in each.reports]
        lines = lines_of(self.fight, reports, GM)
        announcements = (each for each in lines if not each.who and each.kind is Happening.TURN)
        main = next(chain(announcements, lines), None)
        quote = shortened(joined(": ", main.who, main.text), _LONGEST_QUOTE) if main else ""
        is_seen = any(lines_of(self.fight, reports, each.id) for each in self.fight.party)
        is_felt = any(each.before and (each.before.entry_ids or each.before.rows) for each in acts)
        text = f"Taken back: {quote}" if quote else "The last change is taken back."
        return Report(Happening.NOTE, text, "The GM took that back." if is_seen or is_felt else "")

    # The encounter

    def _encounter_file(self) -> EncounterFile:
        """The fight's encounter as it is now. Raises Unreadable."""
        fight = self.record.fight
        path = self.encounters.root / fight.encounter
        if not fight.encounter or not path.exists():
            return self.encounters.new(self.record.game, fight.name)
        known = self._file
        if known is None or (known.path, known.fingerprint) != (path, fingerprint_of(toml.read_bytes(path))):
            known = self._file = self._checked(open_encounter(path))
        return known

    @property
    def encounter(self) -> Encounter:
        """Raises Unreadable."""
        return self._encounter_file().encounter

    def set_notes_and_loot(self, notes: str, loot: Loot) -> None:
        """Changes the encounter's notes and loot, and leaves its opponents as they are prepared."""
        self.follow_the_encounter()
        with self.locked():
            fight, file = self.record.fight, self._encounter_file()
            if not file.fingerprint:
                fight, file = self._written(fight, file), self._file or file
            try:
                file = self._file = save_encounter(file, file.encounter._replace(notes=notes, loot=loot))
            except Conflict:
                raise Refusal(f"{file.path.name} has just changed. Do that again.") from None
            self.commit(replace(self.record, fight=replace(fight, fingerprint=file.fingerprint)))

    def follow_the_villains(self) -> set[Path]:
        """Takes in what has changed in the files of the villains who are in the fight, and returns those files."""
        files = {each.id: self.villains.file_of(each.body) for each in self.fight.opponents if each.body.villain}
        for opponent_id, path in files.items():
            opponent = self.record.fight.opponents.get(opponent_id)
            if (
                opponent
                and path.exists()
                and self._followed.get(opponent_id) != (opponent.definition, last_saved(path))
            ):
                self._followed[opponent_id] = opponent.definition, last_saved(path)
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

    def _checked(self, file: EncounterFile) -> EncounterFile:
        if file.encounter.game != self.record.game:
            raise Unreadable(file.path, "is for another game")
        return file

    def _is_encounter_changed(self) -> bool:
        fight = self.record.fight
        path = self.encounters.root / fight.encounter
        return path.is_file() and fingerprint_of(toml.read_bytes(path)) != fight.fingerprint

    def follow_the_encounter(self) -> None:
        """Takes in what has been changed in the encounter's file. Raises Unreadable, and the fight goes on."""
        if self._is_encounter_changed():
            with self.locked():
                if self._is_encounter_changed():
                    self._take_in_the_encounter(self._encounter_file())

    def _take_in_the_encounter(self, file: EncounterFile) -> None:
        earlier = self.record.fight
        fight, remarks = synced_with_encounter(earlier, file, self.opponents)
        record, dropped = self._without_the_gone(replace(self.record, fight=fight))
        remarks += [f"The {key.complaint}" for key in file.unknown[:1]]
        logged = self.new_act(
            for_the_gm(joined(" ", f"{file.path.name} has changed, and is read anew.", *remarks)), *dropped
        )
        if (record.fight.opponents, record.fight.standings) != (earlier.opponents, earlier.standings):
            self.commit(record, replace(logged, before=before_of(earlier, record.fight, {})))
        else:
            self.commit(record, logged if remarks else None)

    def _written(self, fight: FightRecord, file: EncounterFile, *, is_undoing: bool = False) -> FightRecord:
        """Writes the fight's opponents into the encounter."""
        try:
            encounter = encounter_with(fight, file.encounter, self.opponents)
            file = self._file = save_encounter(file, encounter, is_undoing=is_undoing)
        except Conflict:
            raise Refusal(f"{file.path.name} has just changed. Do that again.") from None
        return replace(fight, encounter=file.path.name, fingerprint=file.fingerprint, prepared=prepared_in(fight))

    def _save_act(self, record: TableRecord, logged: LoggedAct) -> None:
        fight = record.fight
        if not fight.is_begun and prepared_in(fight) not in (prepared_in(self.record.fight), fight.prepared):
            file = self._encounter_file()
            if file.fingerprint not in ("", fight.fingerprint):
                raise Refusal(f"{file.path.name} has just changed. Do that again.")
            if any(each.fight.round and each.fight.encounter == file.path.name for each in self.folder.others()):
                text = f"Another table is fighting {file.path.name}, so changes to it stay at this one."
                logged = replace(logged, reports=(*logged.reports, replace(for_the_gm(text), at=logged.at)))
                record = replace(record, fight=replace(fight, is_begun=True))
            else:
                record = replace(record, fight=self._written(fight, file, is_undoing=bool(logged.takes_back)))
        self.commit(record, logged)

    def _was_renamed_to(self, fight: FightRecord, file: EncounterFile) -> bool:
        """Whether the fight's own encounter is gone, and this one has the same text or the same opponents."""
        if not fight.encounter or not file.fingerprint or (self.encounters.root / fight.encounter).exists():
            return False
        names = {each.body.name for each in with_free_names(file.encounter.opponents)}
        is_alike = bool(names) and names == fight.prepared.keys() and file.encounter.name == fight.name
        return is_alike or fight.fingerprint == file.fingerprint

    def switch_to(self, file: EncounterFile, *, keeps_the_opponents: bool = False) -> None:
        """Leaves the fight to be resumed, and takes up that of another encounter, or makes a new one."""
        self._checked(file)
        with self.locked():
            left = self.record.fight
            if left.encounter == file.path.name and file.fingerprint:
                return
            is_renamed = self._was_renamed_to(left, file)
            if not (keeps_the_opponents or is_renamed) and (left.encounter or left.opponents):
                self.folder.park(left if left.encounter else self._written(left, self._encounter_file()))
            if keeps_the_opponents and LOOT in left.given:  # The loot stays with the encounter that is left.
                self.folder.park(FightRecord(left.name, left.encounter, given={LOOT: left.given[LOOT]}))
                left = replace(left, given={key: each for key, each in left.given.items() if key != LOOT})
            earlier = left if is_renamed else self._parked_for(file)
            remarks: list[str] = []
            if not file.fingerprint:
                name = file.encounter.name
                fight = self._written(replace(left, name=name) if keeps_the_opponents else FightRecord(name), file)
            elif earlier:
                fight, remarks = synced_with_encounter(earlier, file, self.opponents)
            else:
                fight, _ = synced_with_encounter(FightRecord(), file, self.opponents)
                fight = with_the_former_fight(fight, file.encounter)
            record, dropped = self._moved_to(fight)
            logged = self.new_act(for_the_gm(joined(" ", f"The encounter is now {fight.name}.", *remarks)), *dropped)
            self.commit(record, replace(logged, is_final=True))
            if earlier and earlier.encounter != fight.encounter:
                self.folder.forget_parked(earlier.encounter)

    def _parked_for(self, file: EncounterFile) -> FightRecord | None:
        renamed = (each for each in self.folder.all_parked() if self._was_renamed_to(each, file))
        return (self.folder.parked(file.path.name) or next(renamed, None)) if file.fingerprint else None

    def run_again(self) -> None:
        """Puts the opponents back as they were prepared."""
        with self.locked():
            earlier = self.record.fight
            if earlier.round:
                raise Refusal("End the fight first.")
            if (file := self._encounter_file()).fingerprint:
                fight, _ = synced_with_encounter(FightRecord(), file, self.opponents)
            else:
                fight = as_they_came(earlier)
            _, dropped = without_fighters(self.fight, self.fight.opponents)
            record, _ = self._moved_to(fight)
            logged = self.new_act(for_the_gm(f"{fight.name} starts afresh."), *dropped)
            self.commit(record, replace(logged, before=before_of(earlier, record.fight, {})))
