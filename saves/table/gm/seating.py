"""Which table a GM opens, and who sits at it."""

import os
import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from itertools import count, zip_longest
from pathlib import Path
from typing import NamedTuple

from rules import Refusal
from rules.engine.character import Character
from rules.engine.words import counted, fold, listed
from rules.fight.state.reports import for_the_gm
from saves.disk import file_stem, last_saved
from saves.editing.recovery import vanished_entries
from saves.invitations import Invitations
from saves.library import PLAYERS, Library, Stored, toml_files_in
from saves.preparation.encounters import open_encounter
from saves.preparation.villains import is_a_villain
from saves.table.folder import TABLES, GmTableFolder, seat_of, way_to, write_json
from saves.table.gm import GmTable
from saves.table.gm.migration import former_seats, former_state, take_over_the_logs
from saves.table.members import Member
from saves.table.records import FORMAT, SeatRecord, TableRecord
from saves.text import shortened
from saves.toml import Unreadable

MOST_SEATS = 20
_LONGEST_LIST = 100
_SECONDS_TO_OPEN = 10
"""What was saved so shortly before may have been missed as the library was read."""


class Group(NamedTuple):
    """Those who may play together: one campaign's characters, or a game's that follow none."""

    game: str
    campaign_name: str


def group_of(character: Character) -> Group:
    return Group(character.game, fold(character.campaign.name) if character.campaign else "")


def _characters_in(library: Library) -> Iterator[Stored[Character]]:
    """The readable characters, the last to be saved first."""
    for path in sorted(map(Path, library.files()), key=last_saved, reverse=True):
        with suppress(Unreadable):
            yield library.open(path)


def _may_have_guests(library: Library) -> bool:
    return (library.root / PLAYERS).is_dir() or Invitations(library.root).folder.is_dir()


def _record_in(folder: GmTableFolder) -> TableRecord | None:
    return folder.decode(folder.read()) if folder.record_file.exists() else None


def _folder_of_a_group(library: Library, like: Character) -> GmTableFolder:
    stem = file_stem(like.campaign.name) if like.campaign else "party"
    name = f"{stem}-{sha256(os.fsencode(' '.join(group_of(like)))).hexdigest()[:12]}"
    folders = (GmTableFolder(library.root / TABLES / f"{name}{'+' * each}") for each in count())
    return next(folder for folder in folders if (record := _record_in(folder)) is None or record.is_open)


def _folder_of_a_party(library: Library, party: Sequence[Stored[Character]]) -> GmTableFolder:
    """The table that the party was last chosen for, with some more or some fewer; or else a new one."""
    seats = [seat for each in party if each.path and (seat := seat_of(each.path))]
    for folder in dict.fromkeys(seat.folder for seat in seats if seat.folder.path.parent == library.root / TABLES):
        record = _record_in(folder)
        theirs = set(record.seats if record else former_seats(folder))
        ours = {seat.id for seat in seats if seat.folder == folder} & theirs
        away = {
            seat for seat, each in (record.seats if record else {}).items() if not (folder.path / each.path).exists()
        }
        is_for_them = record is None or (not record.is_open and record.game == party[0].document.game)
        if is_for_them and ours and (ours | away == theirs or len(ours) == len(party)):
            return folder
    paths = {way_to(each.path, library.root / TABLES / "any") for each in party if each.path}
    for path in sorted((library.root / TABLES).glob("*/")):  # They may have sat at another table meanwhile.
        with suppress(Unreadable):
            record = _record_in(GmTableFolder(path))
            if record and not record.is_open and {each.path for each in record.seats.values()} == paths:
                return GmTableFolder(path)
    return GmTableFolder(library.root / TABLES / f"party-{os.urandom(6).hex()}")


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
        folder = _folder_of_a_group(library, open_to) if open_to else _folder_of_a_party(library, party)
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
        return SeatRecord(way_to(path, folder.path), earlier.seated_at if earlier else seated_at)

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
        is_the_gms_own = not self._library.owner(path) and _may_have_guests(self._library)
        return group_of(character) == self._open_to and not is_the_gms_own and not is_a_villain(path)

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

        if seats := {seat for seat, member in self.table.members.items() if is_unwelcome(member)}:
            with self.table.locked():
                taken = self.table.record.seats
                self.table.set_seats({seat: each for seat, each in taken.items() if seat not in seats})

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
    like = like or next((each.document for each in _characters_in(library)), None)
    if like is None:
        raise Refusal("A table needs a character, or a campaign. To prepare without either, open it from the library.")
    by_player: dict[str, list[Stored[Character]]] = {}
    for stored in _characters_in(library):
        if stored.path and not is_a_villain(stored.path) and group_of(stored.document) == group_of(like):
            by_player.setdefault(library.owner(stored.path), []).append(stored)
    gms_own = by_player.pop("", []) if _may_have_guests(library) else []  # Such as a villain.
    newest_of_each_first = [each for rank in zip_longest(*by_player.values()) for each in rank if each]
    party = sorted(newest_of_each_first[:MOST_SEATS], key=lambda each: fold(each.document.name))
    seating = Seating(library, party, like)
    if gms_own:
        names = shortened(listed(each.document.name or "Unnamed" for each in gms_own), _LONGEST_LIST)
        seating.table.note(for_the_gm(f"Your own stay out: {names}. To seat one, mark the whole party in the library."))
    if left_out := len(newest_of_each_first) - len(party):
        older = counted(left_out, "older one")
        text = f"A table seats {MOST_SEATS} characters, which leaves out {older}. Mark those who play."
        seating.table.note(for_the_gm(text))
    return seating
