"""Who sits at a GM's table."""

import time
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import zip_longest
from pathlib import Path

from msgspec.structs import replace

from rules import Refusal
from rules.engine.character import Character
from rules.engine.words import counted, fold, listed
from rules.fight.state.reports import Report, for_the_gm
from saves.disk import last_saved
from saves.editing.recovery import vanished_entries
from saves.library import PLAYERS, Library, Stored, toml_files_in
from saves.preparation.encounters import open_encounter
from saves.preparation.villains import is_a_villain
from saves.table.folder import seat_of, way_to, write_json
from saves.table.gm import GmTable
from saves.table.gm.groups import characters_in, folder_of_a_group, folder_of_a_party, group_of, stays_out
from saves.table.gm.migration import former_seats, former_state, take_over_the_logs
from saves.table.members import Member
from saves.table.records import FORMAT, SeatRecord, TableRecord
from saves.text import shortened
from saves.toml import Unreadable

MOST_SEATS = 20
_LONGEST_LIST = 100
_SECONDS_TO_OPEN = 10
"""What was saved so shortly before may have been missed as the library was read."""


def _left_out_note(names: Iterable[str]) -> Report:
    text = shortened(listed(each or "Unnamed" for each in names), _LONGEST_LIST)
    return for_the_gm(
        f"Your own stay out: {text}. To seat one, hand it to a player, or mark the whole party in the library."
    )


class Seating:
    """A GM's table, with the rule for who sits at it."""

    def __init__(self, library: Library, party: Sequence[Stored[Character]], open_to: Character | None = None) -> None:
        """`open_to` stands for the group whose later characters are seated too."""
        party = list({each.path: each for each in party}.values())
        if len(party) > MOST_SEATS:
            raise Refusal(f"A table seats {MOST_SEATS} characters. Name or mark those who play.")
        first = open_to or party[0].document
        self._library, self._open_to = library, open_to and group_of(open_to)
        self.campaign = first.campaign if all(group_of(each.document) == group_of(first) for each in party) else None
        self.opened_at = time.time()
        folder = folder_of_a_group(library, open_to) if open_to else folder_of_a_party(library, party)
        with folder.locked():
            is_new = not folder.record_file.exists()
            if is_new:
                take_over_the_logs(folder)
                record = TableRecord(FORMAT, first.game, bool(open_to), is_secret=former_state(folder).is_secret)
                write_json(folder.record_file, record)
        self.table = GmTable(folder, party)
        self._seat_only({each.path: each.document for each in party if each.path})
        if is_new:
            self._resume_the_former_encounter()

    def _resume_the_former_encounter(self) -> None:
        table = self.table
        if (path := table.staging.encounters.root / former_state(table.folder).encounter).is_file():
            try:
                table.staging.switch_to(open_encounter(path))
            except Unreadable as error:
                table.note(for_the_gm(f"The last encounter is not resumed. {path.name}: {error.cause}"))

    def _seat_only(self, party: Mapping[Path, Character]) -> None:
        """One whose file is away keeps the seat for as long as a fight is on, or something is owed to it."""
        table = self.table
        with table.locked():
            record, known = table.record, {member.path: seat for seat, member in table.members.items()}
            awaited = {each.seat for each in record.deliveries}
            seats: dict[str, Path] = {}
            for path, character in party.items():
                held = seat_of(path)
                seat = known[path] if path in known and held and held.folder != table.folder else ""
                if path not in known and held is None:
                    seat = self._seat_left_by(path, character, taken=seats)
                seats[table.folder.lead_to(path, seat) if seat else table.folder.seat(path)] = path
            records = {seat: self._seat_record(seat, path) for seat, path in seats.items()}
            for seat, member in table.members.items():
                if member.is_away and (seat in awaited or (member.body and record.fight.round)):
                    records.setdefault(seat, record.seats[seat])
            table.set_seats(records)
        table.catch_up()  # A file that has come back gets what it missed.

    def _seats_without_a_file(self, folder: Path) -> dict[str, Member]:
        members = self.table.members.items()
        return {seat: each for seat, each in members if each.path.parent == folder and not each.path.exists()}

    def _seat_left_by(self, path: Path, character: Character, taken: Collection[str] = ()) -> str:
        """Another program leaves a renamed file's versions behind, and with them the way to its seat."""
        left = (each for each in self._seats_without_a_file(path.parent).items() if each[0] not in taken)
        return next((seat for seat, each in left if each.body and each.body.name == character.name), "")

    def _seat_record(self, seat: str, path: Path) -> SeatRecord:
        folder, earlier = self.table.folder, self.table.record.seats.get(seat)
        seated_at = 0 if seat in former_seats(folder) else time.time()
        return replace(earlier or SeatRecord("", seated_at), path=way_to(path, folder.path))

    # While it is open

    def folders(self) -> list[Path]:
        """The folders in which a change concerns the table."""
        table, library = self.table, self._library
        folders = [*library.folders(), library.root / PLAYERS] if self._open_to else [library.root]
        return [
            table.folder.path,
            table.staging.encounters.root,
            *folders,
            *(each.path.parent for each in table.members.values()),
        ]

    def _is_welcome(self, path: Path, character: Character) -> bool:
        return group_of(character) == self._open_to and not stays_out(self._library, path) and not is_a_villain(path)

    def take_in(self, changed: Collection[Path]) -> None:
        """`changed` are files, and folders in which any may have changed. Raises Unreadable or OSError."""
        table = self.table
        table.catch_up()
        homes = {*self._library.folders(), *(each.path.parent for each in table.members.values())}
        in_folders = (Path(path) for each in changed if each in homes for path in toml_files_in(each))
        saved = {*changed, *(each for each in in_folders if last_saved(each) > self.opened_at - _SECONDS_TO_OPEN)}
        for path in sorted(saved - {each.path for each in table.members.values()}):
            if path.suffix.lower() == ".toml" and path.parent in homes:
                self._consider(path)
        self._tell_of_lost_entries()
        try:
            table.staging.follow_the_encounter()
        finally:
            self._unseat_the_unwelcome(table.follow_the_villains())

    def _unseat_the_unwelcome(self, opponents_files: Collection[Path]) -> None:
        def is_unwelcome(member: Member) -> bool:
            is_a_stranger = self._open_to and member.body and not self._is_welcome(member.path, member.body.character)
            return bool(is_a_stranger) or member.path in opponents_files

        if seats := {seat: member for seat, member in self.table.members.items() if is_unwelcome(member)}:
            own = [each.body.name for each in seats.values() if each.body and stays_out(self._library, each.path)]
            with self.table.locked():
                taken = self.table.record.seats
                self.table.set_seats({seat: each for seat, each in taken.items() if seat not in seats})
            if own and self._open_to:
                self.table.note(_left_out_note(own))

    def _tell_of_lost_entries(self) -> None:
        for member in [each for each in self.table.members.values() if each.may_have_lost_entries]:
            member.may_have_lost_entries = False
            if member.body and (gone := vanished_entries(self.table.library, member.path)):
                lost = counted(len(gone), "entry", "entries")
                text = f"Another program saved over {member.path.name}, and it lost {lost}."
                self.table.note(for_the_gm(f"{text} Open {member.body.name} to put back what is lost."))

    def _consider(self, path: Path) -> None:
        """Seats a file that is new, or lets the seat follow one that is renamed."""
        table, held = self.table, seat_of(path)
        if held and held.folder == table.folder and held.id in table.members:
            table.follow_a_rename(held.id, path)
            return
        if not self._seats_without_a_file(path.parent) and not (self._open_to and len(table.fight.party) < MOST_SEATS):
            return
        try:
            character = self._library.open(path).document
        except Unreadable:
            return
        if seat := self._seat_left_by(path, character):
            table.follow_a_rename(table.folder.lead_to(path, seat), path)
        elif self._is_welcome(path, character) and len(table.fight.party) < MOST_SEATS:
            with table.locked():
                seat = table.folder.seat(path)
                table.set_seats({**table.record.seats, seat: self._seat_record(seat, path)})


def seating_of_a_group(library: Library, like: Character | None = None) -> Seating:
    """The table for that character's group, or else for that of the last one saved. Later ones are seated too."""
    like = like or next((each.document for each in characters_in(library)), None)
    if like is None:
        raise Refusal("A table needs a character, or a campaign. To prepare without either, open it from the library.")
    by_player: dict[str, list[Stored[Character]]] = {}
    gms_own = []
    for stored in characters_in(library):
        if stored.path and not is_a_villain(stored.path) and group_of(stored.document) == group_of(like):
            if stays_out(library, stored.path):
                gms_own.append(stored.document.name)
            else:
                by_player.setdefault(library.owner(stored.path), []).append(stored)
    newest_of_each_first = [each for rank in zip_longest(*by_player.values()) for each in rank if each]
    party = sorted(newest_of_each_first[:MOST_SEATS], key=lambda each: fold(each.document.name))
    seating = Seating(library, party, like)
    if gms_own:
        seating.table.note(_left_out_note(gms_own))
    if left_out := len(newest_of_each_first) - len(party):
        older = counted(left_out, "older one")
        text = f"A table seats {MOST_SEATS} characters, which leaves out {older}. Mark those who play."
        seating.table.note(for_the_gm(text))
    return seating
