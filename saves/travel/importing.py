"""Adding a character's file to a library, or merging it into the character that it was taken from."""

from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from random import Random
from typing import NamedTuple

from rules import Refusal, apply
from rules.catalogue import load
from rules.engine.actions.exceptions import JoinCampaign
from rules.engine.character import Character
from rules.engine.character.campaign import Campaign
from rules.engine.character.keys import COPY_OF
from rules.engine.character.ledger import Entry, Ledger
from rules.engine.errors import BadData
from rules.engine.files.documents import reread
from rules.engine.words import counted, joined
from saves import toml
from saves.library import Library, versions, writing
from saves.library.hand_written import encode_like
from saves.merging import Side, common_ground, merged
from saves.toml import Unreadable
from saves.travel.copies import Copies, mark_of, marks_in


class Guest(NamedTuple):
    """A player on a server, whose own act the import is."""

    name: str
    campaign: Campaign | None = None


class Effect(Enum):
    ADDED = auto()
    MERGED = auto()
    NONE = auto()


class Imported(NamedTuple):
    path: Path
    character: Character
    effect: Effect
    new_entries: int = 0
    kept_entries: int = 0
    """How many entries of others the file had changed or dropped, to no effect."""

    @property
    def message(self) -> str:
        name = self.character.name or "Unnamed"
        if self.effect is Effect.ADDED:
            return f"{name} is added, as {self.path.name}."
        news = f"Merged into {name}: {counted(self.new_entries, 'new entry', 'new entries')}."
        kept = f"What others recorded stays: {counted(self.kept_entries, 'entry', 'entries')}."
        return joined(
            " ",
            f"{name} has all of that already." if self.effect is Effect.NONE else news,
            kept if self.kept_entries else "",
        )


def _original_of(library: Library, brought: Character) -> Path | None:
    """The character that shares the newest copy with the file, or that is the same as it."""
    paths = (folder / name for folder in library.folders() for name in versions.names_in(folder))
    known = {path: Copies(path).marks for path in paths if path.exists()}
    for mark in (mark_of(brought), *reversed(marks_in(brought))):
        if path := next((path for path, marks in known.items() if mark in marks), None):
            return path
    with suppress(Unreadable):
        namesake = library.open(writing.path_for(library.root, brought))
        is_akin = set(marks_in(namesake.document)) & set(marks_in(brought))  # It was copied in by hand.
        return namesake.path if is_akin or namesake.document == brought else None
    return None


def _base_of(library: Library, copies: Copies, brought: Character, held: Character) -> Character:
    """The newest copy in common, with those of the file's entries that an earlier import has brought already."""
    base = next(copies.whole(library, reversed(marks_in(brought))), None) or common_ground(brought, held)
    ids = {entry.id for entry in brought.ledger} - {entry.id for entry in base.ledger}
    seen = {entry.id: entry for copy in copies.whole(library, copies.marks) for entry in copy.ledger if entry.id in ids}
    again = (each for each in brought.ledger if each.id in seen and (each == seen[each.id] or not each.has_no_own_id))
    return base.without(COPY_OF).with_ledger(base.ledger.plus(seen[each.id] for each in again))


def _signed(entry: Entry, player: str) -> Entry:
    return entry._replace(stamp=entry.stamp._replace(author=player))


def _as_the_players_act(base: Character, brought: Character, held: Character, player: str) -> tuple[Character, int]:
    """The file with no more than the player may change, and the number of others' entries that it tried to."""
    was, now = ({entry.id: entry for entry in each.ledger} for each in (base, held))
    others = {entry_id for entry_id, entry in now.items() if entry.stamp.author not in ("", player)}
    in_file = {entry.id: entry for entry in brought.ledger}
    guarded = {entry_id for entry_id in others & was.keys() if in_file.get(entry_id) != was[entry_id]}
    entries = []
    for entry in (each for each in brought.ledger if each.id not in guarded):
        if entry.id not in was and entry.id in now and (entry.id in others or not entry.has_no_own_id):
            entries.append(now[entry.id])
        else:
            entries.append(entry if entry == was.get(entry.id) else _signed(entry, player))
    for position, entry in enumerate(base.ledger):
        if entry.id in guarded:
            entries.insert(position, entry)
    brought = brought.with_ledger(Ledger().plus(entries)).with_campaign(base.campaign)
    for table, rows in base.own.items() if guarded else ():
        brought = brought.with_own(table, {**rows, **brought.own.get(table, {})})
    return brought, len(guarded)


def _readable(character: Character) -> Character:
    try:
        return reread(load(character.game), character)
    except BadData as error:
        raise Refusal(f"That can't be put together with the character here, at {error}") from None


def _merge(library: Library, path: Path, brought: Character, guest: Guest | None, prefer: Side | None) -> Imported:
    with writing.locked(path):
        data, copies = toml.read_bytes(path), Copies(path)
        held = library.decode(data, path)
        if mark_of(brought) in copies.marks or held == brought:
            return Imported(path, held, Effect.NONE)
        if held.game != brought.game:
            raise Refusal(f"{path.name}, which it was taken from, now holds a character of another game.")
        base, ours, kept = _base_of(library, copies, brought, held), brought.without(COPY_OF), 0
        if guest:
            ours, kept = _as_the_players_act(base, ours, held, guest.name)
        character = merged(base, ours, held, prefer)
        character = _readable(character.with_campaign(held.campaign) if guest else character)
        if character != held:
            written = encode_like(data, character)
            library.make_room(len(written))
            versions.write(path, data, written)
        with suppress(OSError):
            copies.keep(library, brought)
    known = {entry.id for entry in held.ledger}
    new = sum(entry.id not in known for entry in character.ledger)
    return Imported(path, character, Effect.NONE if character == held else Effect.MERGED, new, kept)


def _add(library: Library, data: bytes, brought: Character, guest: Guest | None) -> Imported:
    character = brought.without(COPY_OF)
    if guest:
        entries = (_signed(each, guest.name) if each.stamp.author else each for each in character.ledger)
        character = character.with_ledger(Ledger().plus(entries))
        if guest.campaign:
            character = apply(character, JoinCampaign(guest.campaign), Random()).character
    path = writing.free_path_for(library.root, character)
    writing.save_bytes(library, encode_like(data, character), path, "")
    with writing.locked(path):
        Copies(path).keep(library, brought)
    return Imported(path, character, Effect.ADDED)


def import_file(
    library: Library, data: bytes, name: str, guest: Guest | None = None, prefer: Side | None = None
) -> Imported:
    """`prefer` is "ours" for the file. Disagreement, Refusal, Unreadable or OSError leave all as it was."""
    brought = library.decode(data, Path(name))
    if (path := _original_of(library, brought)) is None:
        return _add(library, data, brought, guest)
    return _merge(library, path, brought, guest, prefer)
