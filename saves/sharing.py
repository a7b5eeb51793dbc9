"""Saving a character that others may be changing too: the GM, the player, and commands."""

from contextlib import suppress
from pathlib import Path

from rules.engine.character import Character
from rules.engine.ledger_data import entry_data
from saves import toml_files, versions, writing
from saves.disk import write_atomically
from saves.hand_written import encode_like
from saves.library import Folder, Stored, stamp_of
from saves.merging import Side, merged
from saves.toml_files import Unreadable

_LEDGER_START = b"\nledger = [\n"
_LEDGER_END = b"\n]\n"


def _with_ledgers_end_changed(data: bytes, held: Character, wanted: Character) -> bytes | None:
    """Where the file has an entry on each line, and only the last ones change, nothing else need be encoded."""
    old, new = held.ledger, wanted.ledger
    kept = min(len(old), len(new))
    is_at_the_end = new.begins_with(old) or old.begins_with(new)
    if not kept or not is_at_the_end or held.with_ledger(new) != wanted or (start := data.find(_LEDGER_START)) < 0:
        return None
    end = data.find(_LEDGER_END, start)
    above, lines = data[:start], data[start + len(_LEDGER_START) : end]
    is_plain = lines.count(b"\n") == lines.count(b" },\n    { ") == len(old) - 1 and lines.endswith(b" },")
    if end < 0 or not is_plain or b'"""' in above or b"'''" in above or b"#" in lines.rpartition(b"\n")[2]:
        return None
    for _ in range(len(old) - kept):
        end = data.rfind(b"\n", 0, end)
    added = [entry_data(entry, position) for position, entry in enumerate(new.since(kept), kept)]
    changed = b"".join((data[:end], b"\n", toml_files.entry_lines(added), data[data.find(_LEDGER_END, start) + 1 :]))
    return changed if len(changed) <= toml_files.MOST_WRITTEN else None


def commit(
    library: Folder[Character],
    base: Stored[Character],
    ours: Character,
    *,
    keeps_version: bool = True,
    prefer: Side | None = None,
) -> Stored[Character]:
    """Saves what has changed since `base` into the file as it is now. Raises Disagreement, Unreadable or OSError."""
    path = base.path
    assert path
    with writing.locked(path):
        data = toml_files.read_bytes(path)
        theirs = base.document if stamp_of(data) == base.stamp else library.decode(data, path)
        character = merged(base.document, ours, theirs, prefer)
        if character != theirs:
            earlier, data = data, _with_ledgers_end_changed(data, theirs, character) or encode_like(data, character)
            if keeps_version:
                library.make_room(len(data))
                versions.keep(path, earlier)
            write_atomically(path, data)
    return Stored(character, path, stamp_of(data))


def version_stamped(library: Folder[Character], path: Path, stamp: str) -> Character | None:
    """What the file held when it had that stamp, if it still does or a version does."""
    for candidate in (path, *reversed(versions.versions_of(path))):
        with suppress(Unreadable):
            if stamp_of(data := toml_files.read_bytes(candidate)) == stamp:
                return library.decode(data, candidate)
    return None
