"""A GM's table: its characters as their files have them now, the encounter, and the GM's actions on both."""

import os
import time
from collections import deque
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from itertools import zip_longest
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from rules import Refusal, derive
from rules.encounters import Encounter
from rules.engine.character import Character
from rules.engine.words import counted, fold, listed
from saves.disk import file_stem, last_saved
from saves.disk.owners import make_folder
from saves.editing.sharing import commit
from saves.library import PLAYERS, Library, Stored, toml_files_in
from saves.table.encounters import EncounterFile, Encounters
from saves.table.logs import LINES_IN_MEMORY, LogLine
from saves.table.seats import THE_GM, GmsState, GmTableFolder, Turns, seat_of
from saves.text import shortened
from saves.toml import Unreadable

MOST_SEATS = 20
_LONGEST_LIST = 100
_SECONDS_TO_OPEN = 10
"""What was saved so shortly before may have been missed as the library was read."""


class Member:
    def __init__(self, stored: Stored[Character], seat: str, player: str) -> None:
        assert stored.path
        self.stored, self.path, self.seat, self.player = stored, stored.path, seat, player
        self.sheet, self.has_version = derive(stored.document), False

    def becomes(self, stored: Stored[Character]) -> None:
        self.stored, self.sheet = stored, derive(stored.document)


class Group(NamedTuple):
    """Those who play together: one campaign's characters, or a game's that follow none."""

    game: str
    campaign_name: str


def group_of(character: Character) -> Group:
    return Group(character.game, fold(character.campaign.name) if character.campaign else "")


def _characters_in(library: Library) -> Iterator[Stored[Character]]:
    """The readable characters, the last to be saved first."""
    for path in sorted(map(Path, library.files()), key=last_saved, reverse=True):
        with suppress(Unreadable):
            yield library.open(path)


def gm_table_of(library: Library, like: Character | None = None) -> "GmTable":
    """The table for that character's group, or else for that of the last one saved. Later ones are seated too."""
    like = like or next((each.document for each in _characters_in(library)), None)
    if like is None:
        raise Refusal("A table needs a character, or a campaign.")
    by_player: dict[str, list[Stored[Character]]] = {}
    for stored in _characters_in(library):
        if stored.path and group_of(stored.document) == group_of(like):
            by_player.setdefault(library.owner(stored.path), []).append(stored)
    gms_own = by_player.pop("", []) if len(by_player) > 1 else []  # Such as a villain.
    newest_of_each_first = [each for rank in zip_longest(*by_player.values()) for each in rank if each]
    party = sorted(newest_of_each_first[:MOST_SEATS], key=lambda each: fold(each.document.name))
    table = GmTable(library, party, like)
    if gms_own:
        names = shortened(listed(each.document.name or "Unnamed" for each in gms_own), _LONGEST_LIST)
        table.log(f"Your own stay out: {names}. To seat one, mark all who play in the library.")
    if left_out := len(newest_of_each_first) - len(party):
        older = counted(left_out, "older one")
        table.log(f"A table seats {MOST_SEATS} characters, which leaves out {older}. Mark those who play.")
    return table


class GmTable:
    def __init__(self, library: Library, party: Sequence[Stored[Character]], open_to: Character | None = None) -> None:
        """`open_to` stands for the group whose later characters are seated too."""
        party = list({each.path: each for each in party}.values())
        if len(party) > MOST_SEATS:
            raise Refusal(f"A table seats {MOST_SEATS} characters. Name or mark those who play.")
        first = open_to or party[0].document
        self.library, self.game, self._open_to = library, first.game, open_to and group_of(open_to)
        is_one_group = all(group_of(each.document) == group_of(first) for each in party)
        self.campaign = first.campaign if is_one_group else None
        self.folder = GmTableFolder(library.root / ".tables" / self._folder_name(party, group_of(first)))
        make_folder(self.folder.secret_log.path.parent)
        self.is_secret = self.folder.gms_state().is_secret
        self._opened_at = time.time() - _SECONDS_TO_OPEN
        self.members: dict[str, Member] = {}
        for stored in party:
            self._seat(stored)
        self.encounters = Encounters(library)
        self.file = self._last_encounter()
        self.lines: deque[LogLine] = deque(maxlen=LINES_IN_MEMORY)
        self._published: Turns | None = None
        self._initiatives: dict[str, int] = {}
        """The initiatives that players have rolled, and that are not yet in the encounter."""
        self._read_logs(since=last_saved(self.file.path) or time.time())
        self.publish()

    def _folder_name(self, party: Sequence[Stored[Character]], group: Group) -> str:
        """The name of the table's folder. No two groups share one, so none sees another's log."""
        whose = group if self.campaign or self._open_to else sorted(str(each.path) for each in party)
        name = file_stem(self.campaign.name) if self.campaign else "party"
        return f"{name}-{sha256(os.fsencode(' '.join(whose))).hexdigest()[:12]}"

    def _seat(self, stored: Stored[Character]) -> None:
        assert stored.path
        seat = self.folder.seat(stored.path).id
        self.members[seat] = Member(stored, seat, self.library.owner(stored.path))

    def _last_encounter(self) -> EncounterFile:
        with suppress(Unreadable):
            file = EncounterFile(self.encounters.root / self.folder.gms_state().encounter)
            if file.encounter.game == self.game:
                return file
        return self.new_encounter_file("Tonight")

    def new_encounter_file(self, name: str) -> EncounterFile:
        return EncounterFile(self.encounters.free_path(name), Encounter(self.game, name))

    @property
    def encounter(self) -> Encounter:
        return self.file.encounter

    def name_of(self, who: str) -> str:
        """`who` is a seat, or an opponent's name."""
        return self.members[who].sheet.name or "Unnamed" if who in self.members else who

    def order(self) -> list[str]:
        return self.encounter.in_order(self.members)

    # What others do

    def folders(self) -> list[Path]:
        """The folders in which a change concerns the table."""
        folders = [*self.library.folders(), self.library.root / PLAYERS] if self._open_to else []
        homes = (each.path.parent for each in self.members.values())
        return [self.folder.path, self.folder.secret_log.path.parent, self.encounters.root, *folders, *homes]

    def take_in(self, changed: Collection[Path]) -> None:
        """`changed` are files, and folders in which any may have changed."""
        by_path = {member.path: member for member in self.members.values()}
        in_folders = (Path(path) for each in changed if not each.is_file() for path in toml_files_in(each))
        for path in {*changed, *(each for each in in_folders if last_saved(each) > self._opened_at)}:
            if path.suffix.lower() == ".toml" and path.parent != self.encounters.root:
                self._take_in_file(path, by_path.get(path))
        has_guests = self._open_to and any(each.player for each in self.members.values())
        for member in [*self.members.values()]:
            if not member.path.exists() or (has_guests and not member.player):
                del self.members[member.seat]
        self._read_logs()
        self.file.catch_up()
        self.save(self.encounter._replace(initiatives={**self.encounter.initiatives, **self._initiatives}))
        self._initiatives = {}
        self.publish()

    def _take_in_file(self, path: Path, member: Member | None) -> None:
        if member and self.library.holds(member.stored):
            return
        with suppress(Unreadable):
            stored, seat = self.library.open(path), seat_of(path)
            is_the_gms_own = not self.library.owner(path) and any(each.player for each in self.members.values())
            is_welcome = group_of(stored.document) == self._open_to and not is_the_gms_own
            if member and self._open_to and not is_welcome:
                del self.members[member.seat]
            elif member:
                member.becomes(stored)
            elif (seat and seat.id in self.members) or (is_welcome and len(self.members) < MOST_SEATS):
                self._seat(stored)  # It is renamed, or new.

    def _read_logs(self, since: float = 0) -> None:
        """The GM's own lines are read from the secret log, which has them in full."""
        players = [line for line in self.folder.log.news() if line.by != THE_GM]
        self.lines += sorted([*players, *self.folder.secret_log.news()], key=attrgetter("at"))
        for line in players:
            is_too_late = self.encounter.turn and line.seat in self.encounter.initiatives
            if line.initiative is not None and line.at >= since and line.seat in self.members and not is_too_late:
                self._initiatives[line.seat] = line.initiative

    # What the GM does

    def publish(self) -> None:
        encounter = self.encounter
        known = {*self.members, *(() if self.is_secret else encounter.initiatives)}
        order = [who for who in self.order() if who in known] if encounter.round else []
        turn = order.index(encounter.turn) if encounter.turn in order else None
        whose = encounter.turn if encounter.turn in self.members else ""
        turns = Turns(tuple(self.members), encounter.round, tuple(map(self.name_of, order)), turn, whose)
        if turns != self._published:  # So that two windows on one table don't answer each other for ever.
            self.folder.show_turns(turns)
            self._published = turns

    def save(self, encounter: Encounter) -> None:
        if encounter != self.encounter:
            self.file.save(encounter)
            self._remember()

    def _remember(self) -> None:
        self.folder.remember(GmsState(self.file.path.name, self.is_secret))
        self.publish()

    def switch_secrecy(self) -> None:
        self.is_secret = not self.is_secret
        self._remember()

    def switch_to(self, file: EncounterFile) -> None:
        if file.encounter.game != self.game:
            raise Refusal(f"{file.encounter.name} is for another game.")
        if not file.path.exists():
            file.save(file.encounter)
        self.file = file
        self._remember()
        self.log(f"The encounter is now {file.encounter.name}.")

    def refresh(self, member: Member) -> None:
        if not self.library.holds(member.stored):
            member.becomes(self.library.open(member.path))

    def change(self, member: Member, character: Character) -> None:
        member.becomes(commit(self.library, member.stored, character, keeps_version=not member.has_version))
        member.has_version = True

    def log(self, text: str, who: str = "", in_public: str = "") -> None:
        """Logs `text` for the GM alone, and `in_public` for the players."""
        now = time.time()
        self.folder.secret_log.add(LogLine(now, text, who))
        if in_public:
            self.folder.log.add(LogLine(now, in_public, who, THE_GM))
        self.lines += self.folder.secret_log.news()
