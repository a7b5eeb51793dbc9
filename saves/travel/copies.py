"""The copies of a character that have left or reached a library. A later import merges from the newest in common.

Each is known by a mark that is made from what it holds and from the one before.
It lies among the character's versions.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from rules.engine.character import Character
from rules.engine.character.keys import COPY_OF
from rules.engine.character.ledger import MOST_ENTRIES, Ledger
from saves.disk import write_atomically
from saves.disk.owners import make_folder
from saves.library import Library, versions, writing

MOST_MARKS = 40
_MOST_KEPT_WHOLE = 8
_ENTRY_IDS = "entries.txt"
_MARK = re.compile("[0-9a-f]{16}")


def marks_in(character: Character) -> list[str]:
    return [mark for mark in character[COPY_OF] if _MARK.fullmatch(mark)]


class Copy(NamedTuple):
    data: bytes
    marks: list[str]
    """Those of the copies that it descends from, and last its own."""

    @classmethod
    def of(cls, character: Character, marks: Sequence[str]) -> "Copy":
        """An export's last mark is its own until it is changed, so a copy that is changed back is still a new one."""
        data = writing.encode(character.without(COPY_OF))

        def following(parents: Sequence[str]) -> str:
            return sha256(data + "".join(parents[-1:]).encode()).hexdigest()[:16]

        own = marks[-1] if marks and marks[-1] == following(marks[:-1]) else following(marks)
        return cls(data, [*(each for each in marks if each != own), own])


class Copies:
    def __init__(self, character_file: Path) -> None:
        self._folder = versions.folder_of(character_file) / "copies"

    def _files(self) -> dict[str, Path]:
        """By their marks, the oldest first. A file is empty where only the mark is known."""
        return {path.stem.partition("-")[2]: path for path in sorted(self._folder.glob("[0-9]*-*.toml"))}

    @property
    def marks(self) -> list[str]:
        return list(self._files())

    def whole(self, library: Library, marks: Iterable[str]) -> Iterator[Character]:
        """Those of the copies that are still kept whole. Raises Unreadable."""
        files = self._files()
        return (library.open(files[mark]).document for mark in marks if mark in files and files[mark].stat().st_size)

    def _add(self, mark: str, data: bytes) -> None:
        files = self._files()
        number = max((int(path.name.partition("-")[0]) for path in files.values()), default=0) + 1
        make_folder(self._folder)
        write_atomically(self._folder / f"{number:08}-{mark}.toml", data)
        if mark in files:
            files[mark].unlink()

    @property
    def entry_ids(self) -> set[str]:
        """The ids of the entries of all copies, even of those that are no longer kept whole."""
        path = self._folder / _ENTRY_IDS
        return set(path.read_text("utf-8", "replace").splitlines()) if path.exists() else set()

    def keep(self, library: Library, copy: Copy, ledger: Ledger) -> None:
        """Keeps the copy, and the marks of those that it descends from. In a full library, only its mark."""
        (data, (*parents, own)), known = copy, self.marks
        try:
            library.make_room(len(data))
        except OSError:
            data = b""
        for mark in (each for each in parents if each not in known):
            self._add(mark, b"")
        self._add(own, data)
        ids = {entry.id for entry in ledger if not entry.has_no_own_id}
        listed = sorted(ids) + sorted(self.entry_ids - ids)[:MOST_ENTRIES]
        write_atomically(self._folder / _ENTRY_IDS, "\n".join(listed).encode(errors="replace"))
        files = list(self._files().values())
        for path in [each for each in files if each.stat().st_size][:-_MOST_KEPT_WHOLE]:
            write_atomically(path, b"")
        for path in files[1:-MOST_MARKS]:  # The first tells all of them for one character.
            path.unlink()
