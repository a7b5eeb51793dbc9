"""Which file a user means by what they typed."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from rules.catalogue import Document
from rules.engine.files.documents import header_value
from rules.engine.words import caseless, fold, listed, nearest
from saves import toml
from saves.library import D_co, Folder, Stored
from saves.toml import Unreadable


def _is_named(path: str, name: str) -> bool:
    with suppress(Unreadable):
        return fold(str(header_value(toml.load(Path(path)), "name"))) == fold(name)
    return False


def _candidates(library: Folder[Document], text: str) -> list[str]:
    """The first of these that finds anything: the file of that name if its character has it too,
    the characters of that name, the file of that name."""
    from saves.disk import file_stem  # A path never needs it.

    files, (owner, _, rest) = library.files(), text.lower().rpartition("/")
    if owner and (theirs := [path for path in files if library.owner(Path(path)) == owner]):
        files, text = theirs, rest
    stem = caseless(text).removesuffix(".toml")
    is_a_name = any(map(str.isalnum, stem)) and not any(mark in stem for mark in "/\\*")
    stems = (stem, caseless(file_stem(stem))) if is_a_name else (stem,)
    by_file = [path for path in files if caseless(os.path.basename(path)[:-5]) in stems]
    by_file = [path for path in by_file if not library.owner(Path(path))] or by_file
    if by_file and text.lower().endswith(".toml"):
        return by_file
    return (
        [path for path in by_file if _is_named(path, text)]
        or [path for path in files if _is_named(path, text)]
        or by_file
    )


def _several(library: Folder[Document], text: str, found: list[Path]) -> Unreadable:
    choices = listed((f"{library.owner(path)}/{path.name}".lstrip("/") for path in found[:5]), "or")
    return Unreadable(text, f"several files match; say {choices}")


def locate(library: Folder[Document], text: str) -> Path:
    """A path, a character's name, or a file's name in the library: `pip-2`, or a player's `alice/pip`."""
    if not library.is_confined and os.path.isfile(text):
        return Path(text)
    found = [Path(path) for path in _candidates(library, text)]
    if len(found) == 1:
        return found[0]
    if found:
        raise _several(library, text, found)
    if not library.is_confined and os.path.isdir(text):
        raise Unreadable(text, "is a folder, not a file")
    cause = (
        "no such name in your library" if library.is_confined else f"no such file, and no such name in {library.root}"
    )
    stems = [os.path.basename(path)[:-5] for path in library.files()]
    # A first name is only offered, since it could give an award to the wrong one.
    whole_name = next((stem for stem in stems if caseless(stem).startswith(f"{caseless(text)}-")), "")
    guess = whole_name or nearest(text, stems)
    raise Unreadable(text, f"{cause}; did you mean {guess}?" if guess else cause)


def _matches(pattern: str) -> list[str]:
    import glob

    folder, name = os.path.split(pattern)
    if os.path.isdir(folder):  # A real folder may have brackets in its name.
        pattern = os.path.join(glob.escape(folder), name)
    return sorted(filter(os.path.isfile, glob.glob(os.path.expanduser(pattern))))


def expanded(library: Folder[Document], texts: Iterable[str]) -> list[str]:
    """Windows' shells leave `party/*.toml` to the program. A guest can name nothing outside their library."""
    found = []
    for text in texts:
        is_pattern = not library.is_confined and any(mark in text for mark in "*?[") and not os.path.lexists(text)
        found += (_matches(text) if is_pattern else []) or [text]
    return found


def find_only(library: Folder[D_co], text: str) -> Stored[D_co]:
    """For a command that changes the file, and so takes a name only if no other character has it."""
    path = locate(library, text)
    if not os.path.isfile(text) and not text.lower().endswith(".toml"):
        namesakes = [Path(each) for each in library.files() if Path(each) != path and _is_named(each, text)]
        if namesakes:
            raise _several(library, text, [path, *namesakes])
    return library.open(path)


def find(library: Folder[D_co], text: str) -> Stored[D_co]:
    return library.open(locate(library, text))
