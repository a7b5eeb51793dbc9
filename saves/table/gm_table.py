"""What only the GM's app does at a table: keeping its encounter, and taking acts back."""

from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from random import Random

import msgspec
from msgspec.structs import replace

from rules import Refusal
from rules.engine.character import Character
from rules.fight import GM, Choice, Outcome
from rules.fight.bodies import Body
from rules.fight.fighters import Standing
from rules.fight.reports import Happening, Report
from rules.fight.scene import Play
from rules.fight.views import lines_of
from saves import toml
from saves.library import Conflict, Stored, fingerprint_of
from saves.table.changes import before_of, taken_back
from saves.table.encounters import EncounterFile, Encounters, open_encounter, save_encounter
from saves.table.folder import GmTableFolder, write_json
from saves.table.logs import gms_stamp
from saves.table.preparing import encounter_with, following, prepared_in, resumed_from_release_1_2
from saves.table.records import Act, Delivery, FightRecord, TableRecord
from saves.table.shared import SharedTable
from saves.text import shortened
from saves.toml import Unreadable

_MOST_TAKEN_BACK = 5000
_LONGEST_QUOTE = 90


def for_the_gm(text: str) -> Report:
    return Report(Happening.NOTE, text)


class GmTable(SharedTable):
    def __init__(self, folder: GmTableFolder, known: Iterable[Stored[Character]] = ()) -> None:
        self._undoable: deque[Act] = deque(maxlen=_MOST_TAKEN_BACK)
        super().__init__(folder, known)
        self._undoable.clear()  # What happened on another evening stays.
        self.encounters = Encounters(self.library)
        self._file: EncounterFile | None = None

    def do(self, fighter: str, choice: Choice | Play, rng: Random) -> Outcome:
        return self.act(fighter, choice, rng, gms_stamp(), by_gm=True)[0]

    def as_it_came(self, opponent: str) -> Body:
        return self.opponents.as_it_came(self.record.fight.opponents[opponent])

    # Taking back

    def _take_in_act(self, logged: Act) -> None:
        super()._take_in_act(logged)
        if logged.is_final:
            self._undoable.clear()
        while self._undoable and self._undoable[-1].id in logged.takes_back:
            self._undoable.pop()
        if logged.before and not logged.is_a_players_own:
            self._undoable.append(logged)

    def _last_whole_act(self) -> list[Act]:
        """The last act, and if it is an answer, those that led up to it without a break. The newest comes first."""
        acts: list[Act] = []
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
                record = replace(record, deliveries=(*record.deliveries, *removals))
            logged = self.new_act(self._report_of_undoing(acts))
            self._save_act(record, replace(logged, takes_back=tuple(each.id for each in acts)))

    def _report_of_undoing(self, acts: list[Act]) -> Report:
        """The players hear of it only if they could see the act, or if it changed one of their characters."""
        reports = [report for each in reversed(acts) for report in each.reports]
        first = next(iter(lines_of(self.fight, reports, GM)), None)
        quote = shortened(f"{first.who}: {first.text}" if first.who else first.text, _LONGEST_QUOTE) if first else ""
        is_seen = any(lines_of(self.fight, reports, each.id) for each in self.fight.party)
        is_felt = any(each.before and each.before.entry_ids for each in acts)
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
                    file = self._encounter_file()
                    fight = self._with_a_turn(following(self.record.fight, file, self.opponents))
                    logged = self.new_act(for_the_gm(f"{file.path.name} has changed, and is read anew."))
                    is_same = fight.opponents == self.record.fight.opponents
                    self.commit(replace(self.record, fight=fight), None if is_same else replace(logged, is_final=True))

    def _with_a_turn(self, fight: FightRecord) -> FightRecord:
        """Passes the turn on if whoever had it is gone."""
        now = self._fight_of(replace(self.record, fight=fight))
        if not fight.turn or fight.turn in now.fighters:
            return fight
        return replace(fight, turn=next((each.id for each in now.still_to_act()), ""))

    def _written(self, fight: FightRecord, file: EncounterFile) -> FightRecord:
        """Writes the fight's opponents into the encounter."""
        try:
            file = self._file = save_encounter(file, encounter_with(fight, file.encounter, self.opponents))
        except Conflict:
            raise Refusal(f"{file.path.name} has just changed. Do that again.") from None
        return replace(fight, encounter=file.path.name, fingerprint=file.fingerprint, prepared=prepared_in(fight))

    def _save_act(self, record: TableRecord, logged: Act) -> None:
        fight = record.fight
        if (
            not fight.is_begun
            and prepared_in(fight) != prepared_in(self.record.fight)
            and prepared_in(fight) != fight.prepared
        ):
            file = self._encounter_file()
            if file.fingerprint not in ("", fight.fingerprint):
                raise Refusal(f"{file.path.name} has just changed. Do that again.")
            record = replace(record, fight=self._written(fight, file))
        self.commit(record, logged)

    def _parked(self, encounter: str) -> Path:
        return self.folder.path / "fights" / f"{encounter}.json"

    def switch_to(self, file: EncounterFile, *, keeps_the_opponents: bool = False) -> None:
        """Leaves the fight to be resumed, and takes up that of another encounter, or makes a new one."""
        self._checked(file)
        with self.locked():
            left, fight = self.record.fight, FightRecord(file.encounter.name)
            if left.encounter == file.path.name and file.fingerprint:
                return
            if keeps_the_opponents:
                fight = replace(left, name=fight.name)
            elif left.encounter or left.opponents:
                left = left if left.encounter else self._written(left, self._encounter_file())
                write_json(self._parked(left.encounter), left)
            fight = self._resumed(file) if file.fingerprint else self._written(fight, file)
            logged = self.new_act(for_the_gm(f"The encounter is now {fight.name}."))
            self.commit(replace(self.record, fight=fight), replace(logged, is_final=True))

    def _resumed(self, file: EncounterFile) -> FightRecord:
        with suppress(OSError, msgspec.DecodeError):
            parked = msgspec.json.decode(self._parked(file.path.name).read_bytes(), type=FightRecord)
            return parked if parked.fingerprint == file.fingerprint else following(parked, file, self.opponents)
        return resumed_from_release_1_2(following(FightRecord(), file, self.opponents), file.encounter)

    def run_again(self) -> None:
        """Puts the opponents back as they were prepared."""
        with self.locked():
            earlier = self.record.fight
            if earlier.round:
                raise Refusal("End the fight first.")
            if (file := self._encounter_file()).fingerprint:
                fight = following(FightRecord(), file, self.opponents)
            else:
                opponents = {name: replace(each, entries=()) for name, each in earlier.opponents.items()}
                hidden = {
                    name: Standing(is_hidden=True)
                    for name in opponents
                    if earlier.standings.get(name, Standing()).is_hidden
                }
                fight = FightRecord(earlier.name, opponents=opponents, standings=hidden)
            logged = self.new_act(for_the_gm(f"{fight.name} starts afresh."))
            self.commit(
                replace(self.record, fight=fight),
                replace(logged, before=before_of(earlier, fight, {})),
            )
