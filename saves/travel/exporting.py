"""A character's own file, to take away."""

import errno
from contextlib import suppress
from pathlib import Path

from rules.downtime.taking_home import without_secrets
from rules.engine.character import Character
from rules.engine.character.keys import COPY_OF
from saves import toml
from saves.disk import namesake, write_atomically
from saves.library import Library, Stored, writing
from saves.library.hand_written import encode_like
from saves.travel.copies import MOST_MARKS, Copies, mark_of, marks_in


def file_to_take_away(library: Library, stored: Stored[Character]) -> bytes:
    """The file with its comments and without the GM's secrets. It is marked, so that an import finds its way back."""
    assert stored.path
    character, copies = without_secrets(stored.document), Copies(stored.path)
    marks = list(dict.fromkeys([*marks_in(character), *copies.marks]))
    del marks[1:-MOST_MARKS]
    own = mark_of(character.set(COPY_OF, tuple(marks)))
    marked = character.set(COPY_OF, tuple(dict.fromkeys([*marks, own])))
    with suppress(OSError), writing.locked(stored.path):  # A read-only library still lets it go.
        copies.keep(library, marked)
    return encode_like(toml.read_bytes(stored.path), marked)


def take_away(library: Library, stored: Stored[Character], target: Path) -> None:
    """Raises OSError, also if something is there already: it may be a copy that was played since."""
    if taken := namesake(target):
        raise OSError(
            errno.EEXIST, "That file is already there, and may hold newer play; choose another name", str(taken)
        )
    write_atomically(target, file_to_take_away(library, stored))
