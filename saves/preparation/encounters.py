"""Encounter files, in the library's `encounters` folder. They hold what the GM has prepared, and no fight."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from rules.engine.errors import BadData
from rules.engine.files.documents import header_value
from rules.engine.schema.reading import MOST_ITEMS, UnknownKey
from rules.engine.words import fold, match
from rules.fight.encounters import Encounter, encounter_data, read_encounter
from saves import toml
from saves.disk import file_stem, free_path
from saves.library import Conflict, Library, fingerprint_of, toml_files_in, versions, writing
from saves.library.hand_written import edited_or_plain
from saves.toml import Unreadable

_TEXTS_KEPT = 20
_TELLING_KEYS = ("opponents", "loot")


class EncounterFile(NamedTuple):
    encounter: Encounter
    path: Path
    fingerprint: str = ""
    unknown: Sequence[UnknownKey] = ()
    earlier_texts: tuple[bytes, ...] = ()
    """What the file held before each save since it was read."""


def _decoded(data: bytes, path: Path) -> EncounterFile:
    try:
        encounter, unknown = read_encounter(toml.parse(data, path))
    except BadData as error:
        raise Unreadable(path, str(error)) from None
    return EncounterFile(encounter._replace(name=encounter.name or path.stem), path, fingerprint_of(data), unknown)


def open_encounter(path: Path) -> EncounterFile:
    return _decoded(toml.read_bytes(path), path)


def save_encounter(file: EncounterFile, encounter: Encounter, *, is_undoing: bool = False) -> EncounterFile:
    """Writes it over what the file held when it was read. Comments, spellings and unknown keys stay.

    An undo gives back an earlier text, which has a removed opponent's comments, if no hand has changed it since.
    """
    path, wanted = file.path, encounter_data(encounter)

    def holds_it(data: bytes) -> bool:
        with suppress(Unreadable):
            found = encounter_data(_decoded(data, path).encounter)
            return found == wanted or repr(found) == repr(wanted)  # nan is unequal to itself.
        return False

    with writing.locked(path):
        earlier = path.read_bytes() if path.exists() else b""
        if earlier and fingerprint_of(earlier) != file.fingerprint:
            raise Conflict(path, fingerprint_of(earlier))
        texts = file.earlier_texts
        if is_undoing and texts and holds_it(texts[-1]):
            data, texts = texts[-1], texts[:-1]
        else:
            data = edited_or_plain(earlier, encounter_data(file.encounter), wanted, holds_it)
            texts = (*texts, earlier)[-_TEXTS_KEPT:]
        versions.write(path, earlier, data)
    return EncounterFile(encounter, path, fingerprint_of(data), file.unknown, texts)


class Encounters:
    def __init__(self, library: Library) -> None:
        self.root = library.root / "encounters"

    def files(self) -> list[Path]:
        return [Path(path) for path in toml_files_in(self.root)]

    def locate(self, text: str) -> Path | None:
        """The encounter that a path or a name means. A file elsewhere is one if it has opponents or loot."""
        if (path := Path(text)).is_file():
            if path.absolute().parent.name == self.root.name:
                return path
            keys = islice(toml.load(path), MOST_ITEMS)  # With more, it is refused whatever it is.
            return path if any(match(key, _TELLING_KEYS) for key in keys) else None
        stem = file_stem(text.removesuffix(".toml"))
        if by_file := next((each for each in self.files() if file_stem(each.stem) == stem), None):
            return by_file
        for path in self.files():
            with suppress(Unreadable):
                if fold(str(header_value(toml.load(path), "name"))) == fold(text):
                    return path
        return None

    def new(self, game: str, name: str) -> EncounterFile:
        """An encounter without opponents, whose file is still to be written."""
        return EncounterFile(Encounter(game, name), free_path(self.root, file_stem(name)))
