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
    """The files that the text may mean.

    The first of these that finds anything counts: the file of that name if its character has the name too,
    the characters of that name, the file of that name.
    """
    from saves.disk import file_stem  # A path never needs it.

    files = library.files()
    owner, _, rest = text.lower().rpartition("/")
    if owner and (theirs := [path for path in files if library.owner(Path(path)) == owner]):
        files, text = theirs, rest
    stem = caseless(text).removesuffix(".toml")
    is_a_name = any(map(str.isalnum, stem)) and not any(mark in stem for mark in "/\\*")
    stems = (stem, caseless(file_stem(stem))) if is_a_name else (stem,)
    by_file = [path for path in files if caseless(os.path.basename(path)[:-5]) in stems]
    by_file = [path for path in by_file if not library.owner(Path(path))] or by_file
    if by_file and text.lower().endswith(".toml"):
        return by_file
    named_alike = [path for path in by_file if _is_named(path, text)]
    return named_alike or [path for path in files if _is_named(path, text)] or by_file


def _ambiguous(library: Folder[Document], text: str, found: list[Path]) -> Unreadable:
    choices = listed((f"{library.owner(path)}/{path.name}".lstrip("/") for path in found[:5]), "or")
    return Unreadable(text, f"several files match; say {choices}")


def locate(library: Folder[Document], text: str) -> Path:
    """The file meant by a path, a character's name, or a file's name: `pip-2`, or a player's `alice/pip`."""
    if not library.is_confined and os.path.isfile(text):
        return Path(text)
    found = [Path(path) for path in _candidates(library, text)]
    if len(found) == 1:
        return found[0]
    if found:
        raise _ambiguous(library, text, found)
    if not library.is_confined and os.path.isdir(text):
        raise Unreadable(text, "is a folder, not a file")
    cause = f"no such file, and no such name in {library.root}"
    if library.is_confined:
        cause = "no such name in your library"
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
    """Expands patterns such as `party/*.toml`, which Windows' shells leave to the program.

    A guest's are left as they are, since a guest can name nothing outside their library.
    """
    found = []
    for text in texts:
        is_pattern = not library.is_confined and any(mark in text for mark in "*?[") and not os.path.lexists(text)
        matches = _matches(text) if is_pattern else []
        found += matches or [text]
    return found


def find_only(library: Folder[D_co], text: str) -> Stored[D_co]:
    """Like `find`, but refuses a name that another character has too. It is for commands that change the file."""
    path = locate(library, text)
    if not os.path.isfile(text) and not text.lower().endswith(".toml"):
        namesakes = [Path(each) for each in library.files() if Path(each) != path and _is_named(each, text)]
        if namesakes:
            raise _ambiguous(library, text, [path, *namesakes])
    return library.open(path)


def find(library: Folder[D_co], text: str) -> Stored[D_co]:
    return library.open(locate(library, text))
