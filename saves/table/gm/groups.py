"""Which characters play together, and which table is theirs."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import NamedTuple, TypeVar

from rules import Refusal
from rules.engine.character import Character
from rules.engine.character.campaign import Campaign
from rules.engine.words import fold
from saves.disk import file_stem, last_saved
from saves.editing.sharing import commit
from saves.invitations import Invitations
from saves.library import PLAYERS, Library, Stored
from saves.merging import Disagreement
from saves.table.folder import TABLES, GmTableFolder, seat_of, way_to
from saves.table.gm.migration import former_seats
from saves.table.records import TableRecord
from saves.toml import Unreadable

T = TypeVar("T")


class Group(NamedTuple):
    """Those who may play together: one campaign's characters, or a game's that follow none."""

    game: str
    campaign_name: str


def group_of(character: Character) -> Group:
    return Group(character.game, fold(character.campaign.name) if character.campaign else "")


def characters_in(library: Library) -> Iterator[Stored[Character]]:
    """The readable characters, the last to be saved first."""
    for path in sorted(map(Path, library.files()), key=last_saved, reverse=True):
        with suppress(Unreadable):
            yield library.open(path)


def _may_have_guests(library: Library) -> bool:
    return (library.root / PLAYERS).is_dir() or Invitations(library.root).folder.is_dir()


def _record_in(folder: GmTableFolder) -> TableRecord | None:
    return folder.decode(folder.read()) if folder.record_file.exists() else None


def stays_out(library: Library, path: Path) -> bool:
    """Whether it is the GM's own where guests may come, and nobody has played it at a table that seats by itself."""
    if library.owner(path) or not _may_have_guests(library):
        return False
    with suppress(Unreadable):
        if (seat := seat_of(path)) and (record := _record_in(seat.folder)) and seat.id in record.seats:
            return not (record.is_open and record.seats[seat.id].is_played)
    return True


def folder_of_a_group(library: Library, like: Character) -> GmTableFolder:
    stem = file_stem(like.campaign.name) if like.campaign else "party"
    name = f"{stem}-{sha256(os.fsencode(' '.join(group_of(like)))).hexdigest()[:12]}"
    folders = (GmTableFolder(library.root / TABLES / f"{name}{'+' * each}") for each in count())
    return next(folder for folder in folders if (record := _record_in(folder)) is None or record.is_open)


def folder_of_a_party(library: Library, party: Sequence[Stored[Character]]) -> GmTableFolder:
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


def renaming(library: Library, campaign: Campaign, name: str, write: Callable[[], T]) -> T:
    """Has the campaign written under a new name. Its table and its characters go along, since both go by that."""
    like = Character(campaign.game).with_campaign(campaign)
    old, new = (folder_of_a_group(library, like.with_campaign(each)) for each in (campaign, campaign.renamed(name)))
    if old != new and old.present():
        raise Refusal(f"{campaign.name} is being played. To rename it, everyone has to leave its table.")
    written = write()
    if library.campaigns.named_like(campaign):  # The name is only spelled another way, or another campaign has it too.
        return written
    if is_moved := old.record_file.exists() and not new.path.exists():
        old.path.rename(new.path)
    for member in list(characters_in(library)):
        character = member.document
        if member.path and character.campaign and group_of(character) == group_of(like):
            with suppress(OSError, Unreadable, Disagreement):  # It can still join by hand.
                if is_moved and (seat := seat_of(member.path)) and seat.folder == old:
                    new.lead_to(member.path, seat.id)
                commit(library, member, character.with_campaign(character.campaign.renamed(name)))
    return written
