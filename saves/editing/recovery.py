"""Entries that vanished from a file when something other than Charwright wrote over it."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from rules import Refusal
from rules.catalogue import load
from rules.engine.character import Character
from rules.engine.character.ledger import Entry, Ledger, free_id
from rules.engine.errors import BadData
from rules.engine.files.documents import reread
from saves import toml
from saves.library import Folder, versions, writing
from saves.toml import Unreadable


def notice_outside_change(path: Path) -> None:
    """Keeps what Charwright last wrote as a version, if the file no longer holds it."""
    with suppress(OSError, Unreadable):
        if versions.is_changed_from_outside(path, toml.read_bytes(path)):
            with writing.locked(path):  # Another Charwright may be between the file and its copy.
                versions.set_aside(path, toml.read_bytes(path))


def _vanished(earlier: Ledger, now: Ledger) -> dict[int, Entry]:
    """The entries that are gone, by their positions. One that was only edited is not gone."""
    ids = {entry.id for entry in now}
    gone = {at: entry for at, entry in enumerate(earlier) if entry.id not in ids and not entry.has_no_own_id}
    # An entry without an id of its own is known only by what it says.
    unnamed = {at: entry for at, entry in enumerate(earlier) if entry.has_no_own_id}
    left = Counter(repr(entry[1:]) for entry in now if entry.has_no_own_id)
    if len(unnamed) > left.total():
        for at, entry in unnamed.items():
            left[repr(entry[1:])] -= 1
            if left[repr(entry[1:])] < 0:
                gone[at] = entry
    return dict(sorted(gone.items()))


def _overwritten(library: Folder[Character], path: Path, game: str) -> list[Character]:
    """The character as it was before each change from outside, the newest first."""
    found = (library.open(each).document for each in reversed(versions.all_overwritten(path)))
    return [each for each in found if each.game == game]


def _put_back(earlier_ones: Iterable[Character], now: Ledger) -> tuple[Ledger, list[Entry]]:
    """The ledger with the vanished entries in their old places, and those entries."""
    found: list[Entry] = []
    for earlier in earlier_ones:
        entries, taken = list(now), {entry.id for entry in now}
        gone = _vanished(earlier.ledger, now)
        for position, entry in gone.items():
            if entry.id in taken:
                entry = entry._replace(id=free_id(position, taken))
            taken.add(entry.id)
            entries.insert(position, entry)
        now, found = Ledger().plus(entries), [*gone.values(), *found]
    return now, found


def vanished_entries(library: Folder[Character], path: Path) -> list[Entry]:
    """The entries that Charwright wrote and that the file has since lost, until that is settled."""
    notice_outside_change(path)
    if not versions.overwritten(path).exists():
        return []
    with suppress(Unreadable):
        now = library.open(path).document
        if gone := _put_back(_overwritten(library, path, now.game), now.ledger)[1]:
            return gone
        leave_out(path)
    return []


def leave_out(path: Path) -> None:
    """Stops offering the vanished entries. They stay in a version."""
    with suppress(OSError):
        versions.forget_overwritten(path)


def with_vanished_entries(library: Folder[Character], path: Path, now: Character) -> Character:
    """The character with those entries in their old places, and with the own rows that it lost too."""
    earlier_ones = _overwritten(library, path, now.game)
    ledger, _ = _put_back(earlier_ones, now.ledger)
    for earlier in earlier_ones:
        for table, rows in earlier.own.items():
            now = now.with_own(table, {**rows, **now.own.get(table, {})})
    try:
        return reread(load(now.game), now.with_ledger(ledger))
    except BadData as error:
        raise Refusal(f"They need something that the file has lost too, at {error}. Restore the version.") from None
