"""What restoring an earlier version would change."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path

from rules.catalogue import Document, sheet_of
from rules.engine.sheet import Sheet, differences
from saves.library import Folder
from saves.text import one_line, shortened
from saves.toml import Unreadable

_LONGEST = 140
_MOST_BYTES_COMPARED = 100_000
"""About a thousand entries. Reading more would hold up each key."""


class VersionContrasts:
    """How each version differs from the file. Each is read only when asked about: a long ledger takes a while."""

    def __init__(self, library: Folder[Document], path: Path) -> None:
        self._library, self._path = library, path
        self._known: dict[Path, str] = {}

    def _sheet_in(self, path: Path) -> Sheet | None:
        try:
            document = self._library.open(path).document
        except Unreadable:
            return None
        return sheet_of(document)

    @cached_property
    def _now(self) -> Sheet | None:
        return self._sheet_in(self._path)

    def _contrast(self, version: Path) -> str:
        with suppress(OSError):
            if version.stat().st_size > _MOST_BYTES_COMPARED:
                lines = [each.read_bytes().count(b"\n") for each in (version, self._path)]
                return f"It has {lines[0]:,} lines, and the file {lines[1]:,}. They are too long to compare here."
        if self._now is None or (then := self._sheet_in(version)) is None:
            return ""
        renamed = [f"Name: {then.name}"] if then.name != self._now.name else []
        return shortened(one_line("; ".join([*renamed, *differences(self._now, then)])), _LONGEST)

    def of(self, version: Path) -> str:
        if version not in self._known:
            self._known[version] = self._contrast(version)
        return self._known[version]
