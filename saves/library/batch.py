"""Instant characters, in any number."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from random import Random

from rules import apply
from rules.engine.actions.suggestions import MakeUp
from rules.engine.character import Character
from rules.engine.words import caseless
from saves.disk import file_stem, numbered, taken_names
from saves.disk.owners import give_to_folders_users, make_folder
from saves.library import versions
from saves.library.draft_origins import origins_in
from saves.library.writing import encode


def made_characters(start: Character, seed: int, count: int, level: int | None) -> Iterator[Character]:
    """Makes `count` characters. Each has a seed of its own, so the fifth is the same however many are made."""
    for position in range(count):
        yield apply(start, MakeUp(level), Random(seed << 32 | position)).character


class NewFiles:
    """Writes characters to new files, never over one. It skips the slow sync, since the seed can make them again."""

    def __init__(self, folder: Path) -> None:
        make_folder(folder)
        self._folder = folder
        # A name is taken too while a deleted file's versions or draft still bear it.
        drafted = [origin.path.name for _, origin in origins_in(folder) if origin.path]
        self._taken = taken_names(folder) | set(map(caseless, [*versions.names_in(folder), *drafted]))

    def write(self, character: Character) -> Path:
        names = numbered(file_stem(character.name))
        while True:
            name = next(names)
            if caseless(name) not in self._taken:
                self._taken.add(caseless(name))
                with suppress(FileExistsError):
                    return _create(self._folder / name, encode(character))


def _create(path: Path, data: bytes) -> Path:
    file = path.open("xb")
    try:
        with file:
            file.write(data)
    except OSError as error:
        with suppress(OSError):
            path.unlink()
        error.filename = str(path)
        raise
    give_to_folders_users(path)
    return path
