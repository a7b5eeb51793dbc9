"""Encounter files, in the library's `encounters` folder."""

from collections.abc import Sequence
from pathlib import Path

from rules import Refusal
from rules.encounters import Encounter, encounter_data, read_encounter
from rules.engine.errors import BadData
from rules.engine.schema.reading import UnknownKey
from saves import toml
from saves.disk import file_stem, free_path, write_atomically
from saves.library import Library, fingerprint_of, toml_files_in, versions, writing
from saves.toml import Unreadable


class Encounters:
    def __init__(self, library: Library) -> None:
        self.root = library.root / "encounters"

    def files(self) -> list[Path]:
        return [Path(path) for path in toml_files_in(self.root)]

    def free_path(self, name: str) -> Path:
        return free_path(self.root, file_stem(name))


class EncounterFile:
    """An encounter whose every change is saved at once. What its file held at first is kept as a version."""

    def __init__(self, path: Path, new: Encounter | None = None) -> None:
        self.path, self._fingerprint, self._has_version = path, "", False
        self.unknown: Sequence[UnknownKey] = ()
        self.edition = object()
        """A token that changes on each read, so that undo can stop there."""
        self.encounter = new or self._read()

    def catch_up(self) -> bool:
        """Reads the file anew if another has changed it, and says so."""
        if not self.path.exists() or fingerprint_of(toml.read_bytes(self.path)) == self._fingerprint:
            return False
        self.encounter = self._read()
        return True

    def refuse_if_changed(self) -> None:
        if self.catch_up():
            raise Refusal("The encounter's file had changed, and is now read anew. Do that again.")

    def _read(self) -> Encounter:
        data = toml.read_bytes(self.path)
        try:
            encounter, self.unknown = read_encounter(toml.parse(data, self.path))
        except BadData as error:
            raise Unreadable(self.path, str(error)) from None
        self._fingerprint, self._has_version, self.edition = fingerprint_of(data), False, object()
        return encounter._replace(name=encounter.name or self.path.stem)

    def save(self, encounter: Encounter) -> None:
        data = toml.encode(encounter_data(encounter))
        with writing.locked(self.path):
            self.refuse_if_changed()
            if self.path.exists() and not self._has_version:
                versions.keep(self.path, self.path.read_bytes())
            write_atomically(self.path, data)
        self.encounter, self._fingerprint, self._has_version = encounter, fingerprint_of(data), True
