"""Where an export may go."""

import errno
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from rules.engine.words import match
from saves import toml
from saves.disk import namesake
from saves.toml import Unreadable


def _is_character_file(path: Path) -> bool:
    with suppress(Unreadable):
        return match("game", toml.load(path)) is not None
    return False


def replaced_by_export(target: Path, sources: Iterable[Path] = ()) -> Path | None:
    """The file that an export to `target` would replace, if any: its name may differ in case.

    Raises OSError if that is one of the sources, any other character or campaign, or a link to one.
    """
    found = namesake(target)
    if found and found.is_file() and (any(map(found.samefile, sources)) or _is_character_file(found)):
        cause = "That is a character's own file, which an export never replaces; choose another name"
        raise OSError(errno.EEXIST, cause, str(found))
    return found
