"""A character's own file, to take away."""

import errno
from contextlib import suppress
from pathlib import Path

from rules.downtime.taking_home import without_secrets
from rules.engine.character import Character
from rules.engine.character.keys import COPY_OF
from saves import toml
from saves.disk import namesake, write_atomically
from saves.editing.excerpts import edited_in_part
from saves.library import Library, Stored, fingerprint_of, writing
from saves.library.hand_written import encode_like
from saves.travel.copies import MOST_MARKS, Copies, Copy, marks_in


def file_to_take_away(library: Library, stored: Stored[Character]) -> bytes:
    """The file with its comments and without the GM's secrets. It is marked, so that an import finds its way back."""
    assert stored.path
    character, copies = without_secrets(stored.document), Copies(stored.path)
    copy = Copy.of(character, list(dict.fromkeys([*marks_in(character), *copies.marks])))
    del copy.marks[1:-MOST_MARKS]
    with suppress(OSError), writing.locked(stored.path):  # A read-only library still lets it go.
        copies.keep(library, copy, character.ledger)
    data, marked = toml.read_bytes(stored.path), character.set(COPY_OF, tuple(copy.marks))
    is_as_read = fingerprint_of(data) == stored.fingerprint
    return (is_as_read and edited_in_part(data, stored.document, marked)) or encode_like(data, marked)


def require_free(target: Path) -> None:
    if taken := namesake(target):
        cause = "That file is already there, and may hold newer play; choose another name"
        raise OSError(errno.EEXIST, cause, str(taken))


def take_away(library: Library, stored: Stored[Character], target: Path) -> None:
    """Raises OSError."""
    require_free(target)
    write_atomically(target, file_to_take_away(library, stored))
