"""The encounter that a table's fight is made from: following its file, writing to it, and going on to another."""

from msgspec.structs import replace

from rules import Refusal
from rules.engine.words import joined
from rules.fight.encounters import Encounter, with_free_names
from rules.fight.state.leaving import without_fighters
from rules.fight.state.loot import LOOT, Loot
from rules.fight.state.reports import for_the_gm
from saves import toml
from saves.library import Conflict, fingerprint_of
from saves.preparation.encounters import EncounterFile, Encounters, open_encounter, save_encounter
from saves.table.changes import before_of
from saves.table.gm.departures import moved_to, without_the_gone
from saves.table.gm.migration import with_the_former_fight
from saves.table.gm.preparing import as_they_came, encounter_with, prepared_in, synced_with_encounter
from saves.table.records import FightRecord, LoggedAct, TableRecord
from saves.table.shared import SharedTable
from saves.toml import Unreadable


def _overtaken(file: EncounterFile) -> Refusal:
    return Refusal(f"{file.path.name} has just changed. Do that again.")


class Staging:
    def __init__(self, table: SharedTable) -> None:
        self._table = table
        self.encounters = Encounters(table.library)
        self._file: EncounterFile | None = None

    def _encounter_file(self) -> EncounterFile:
        """The fight's encounter as it is now. Raises Unreadable."""
        fight = self._table.record.fight
        path = self.encounters.root / fight.encounter
        if not fight.encounter or not path.exists():
            return self.encounters.new(self._table.record.game, fight.name)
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
        with self._table.locked():
            fight, file = self._table.record.fight, self._encounter_file()
            if not file.fingerprint:
                fight, file = self._written(fight, file), self._file or file
            file = self._save(file, file.encounter._replace(notes=notes, loot=loot))
            self._table.commit(replace(self._table.record, fight=replace(fight, fingerprint=file.fingerprint)))

    def _checked(self, file: EncounterFile) -> EncounterFile:
        if file.encounter.game != self._table.record.game:
            raise Unreadable(file.path, "is for another game")
        return file

    def _is_encounter_changed(self) -> bool:
        fight = self._table.record.fight
        path = self.encounters.root / fight.encounter
        return path.is_file() and fingerprint_of(toml.read_bytes(path)) != fight.fingerprint

    def follow_the_encounter(self) -> None:
        """Takes in what has been changed in the encounter's file. Raises Unreadable, and the fight goes on."""
        if self._is_encounter_changed():
            with self._table.locked():
                if self._is_encounter_changed():
                    self._take_in_the_encounter(self._encounter_file())

    def _take_in_the_encounter(self, file: EncounterFile) -> None:
        earlier = self._table.record.fight
        fight, remarks = synced_with_encounter(earlier, file, self._table.opponents)
        record, dropped = without_the_gone(self._table, replace(self._table.record, fight=fight))
        remarks += [f"The {key.complaint}" for key in file.unknown[:1]]
        logged = self._table.new_act(
            for_the_gm(joined(" ", f"{file.path.name} has changed, and is read anew.", *remarks)), *dropped
        )
        if (record.fight.opponents, record.fight.standings) != (earlier.opponents, earlier.standings):
            self._table.commit(record, replace(logged, before=before_of(earlier, record.fight, {})))
        else:
            self._table.commit(record, logged if remarks else None)

    def _save(self, file: EncounterFile, encounter: Encounter, *, is_undoing: bool = False) -> EncounterFile:
        try:
            self._file = save_encounter(file, encounter, is_undoing=is_undoing)
        except Conflict:
            raise _overtaken(file) from None
        return self._file

    def _written(self, fight: FightRecord, file: EncounterFile, *, is_undoing: bool = False) -> FightRecord:
        """Writes the fight's opponents into the encounter."""
        file = self._save(file, encounter_with(fight, file.encounter, self._table.opponents), is_undoing=is_undoing)
        return replace(fight, encounter=file.path.name, fingerprint=file.fingerprint, prepared=prepared_in(fight))

    def save_act(self, record: TableRecord, logged: LoggedAct) -> None:
        """Until the fight is begun, a change to its opponents goes into the encounter first.

        If a crash comes between the two writes, the table takes the change in from that file.
        """
        fight = record.fight
        if not fight.is_begun and prepared_in(fight) not in (prepared_in(self._table.record.fight), fight.prepared):
            file = self._encounter_file()
            if file.fingerprint not in ("", fight.fingerprint):
                raise _overtaken(file)
            others = (each.fight for each in self._table.folder.others())
            if any(each.round and each.encounter == file.path.name for each in others):
                text = f"Another table is fighting {file.path.name}, so changes to it stay at this one."
                logged = replace(logged, reports=(*logged.reports, replace(for_the_gm(text), at=logged.at)))
                record = replace(record, fight=replace(fight, is_begun=True))
            else:
                record = replace(record, fight=self._written(fight, file, is_undoing=bool(logged.takes_back)))
        self._table.commit(record, logged)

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
        with self._table.locked():
            left = self._table.record.fight
            if left.encounter == file.path.name and file.fingerprint:
                return
            is_renamed = self._was_renamed_to(left, file)
            if not (keeps_the_opponents or is_renamed) and (left.encounter or left.opponents):
                self._table.folder.park(left if left.encounter else self._written(left, self._encounter_file()))
            if keeps_the_opponents and LOOT in left.given:  # The loot stays with the encounter that is left.
                self._table.folder.park(FightRecord(left.name, left.encounter, given={LOOT: left.given[LOOT]}))
                left = replace(left, given={key: each for key, each in left.given.items() if key != LOOT})
            earlier = left if is_renamed else self._parked_for(file)
            remarks: list[str] = []
            if not file.fingerprint:
                name = file.encounter.name
                fight = self._written(replace(left, name=name) if keeps_the_opponents else FightRecord(name), file)
            elif earlier:
                fight, remarks = synced_with_encounter(earlier, file, self._table.opponents)
            else:
                fight, _ = synced_with_encounter(FightRecord(), file, self._table.opponents)
                fight = with_the_former_fight(fight, file.encounter)
            record, dropped = moved_to(self._table, fight)
            logged = self._table.new_act(
                for_the_gm(joined(" ", f"The encounter is now {fight.name}.", *remarks)), *dropped
            )
            self._table.commit(record, replace(logged, is_final=True))
            if earlier and earlier.encounter != fight.encounter:
                self._table.folder.forget_parked(earlier.encounter)

    def _parked_for(self, file: EncounterFile) -> FightRecord | None:
        renamed = (each for each in self._table.folder.all_parked() if self._was_renamed_to(each, file))
        return (self._table.folder.parked(file.path.name) or next(renamed, None)) if file.fingerprint else None

    def run_again(self) -> None:
        """Puts the opponents back as they were prepared."""
        with self._table.locked():
            earlier = self._table.record.fight
            if earlier.round:
                raise Refusal("End the fight first.")
            if (file := self._encounter_file()).fingerprint:
                fight, _ = synced_with_encounter(FightRecord(), file, self._table.opponents)
            else:
                fight = as_they_came(earlier)
            _, dropped = without_fighters(self._table.fight, self._table.fight.opponents)
            record, _ = moved_to(self._table, fight)
            logged = self._table.new_act(for_the_gm(f"{fight.name} starts afresh."), *dropped)
            self._table.commit(record, replace(logged, before=before_of(earlier, record.fight, {})))
