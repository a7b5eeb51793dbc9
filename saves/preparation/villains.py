"""Characters of the GM's library that fight as opponents, and take no seat.

A villain's mark lies among its versions, and so follows a rename. It holds the name by which encounters know it.
"""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from rules.fight.state.bodies import Body
from saves.disk import file_stem, write_atomically
from saves.disk.owners import make_folder
from saves.library import Library, toml_files_in, versions
from saves.toml import Unreadable


def _mark_of(character_file: Path) -> Path:
    return versions.folder_of(character_file) / "villain.txt"


def is_a_villain(character_file: Path) -> bool:
    return _mark_of(character_file).exists()


def forget_villain(character_file: Path) -> None:
    _mark_of(character_file).unlink(missing_ok=True)


class Villains:
    def __init__(self, library: Library) -> None:
        self._library = library

    def _files(self) -> dict[str, Path]:
        """By the names that encounters have for them."""
        paths = (self._library.root / name for name in sorted(versions.names_in(self._library.root)))
        marked = (each for each in paths if is_a_villain(each) and each.exists())
        return {_mark_of(path).read_text("utf-8", "replace"): path for path in marked}

    def mark(self, path: Path) -> str:
        """Makes the character a villain, unless it is one, and returns the name that encounters have for it."""
        files = self._files()
        if known := next((name for name, each in files.items() if each == path), None):
            return known
        name = f"{path.stem}-{os.urandom(3).hex()}.toml" if path.name in files else path.name
        make_folder(_mark_of(path).parent, path)
        write_atomically(_mark_of(path), name.encode(errors="replace"))
        return name

    def file_of(self, villain: Body) -> Path:
        """A name that was typed by hand may be a file's, or a character's."""
        name = Path(villain.villain).name
        name = name if name.lower().endswith(".toml") else f"{file_stem(name)}.toml"
        return self._files().get(name, self._library.root / name)

    def _characters(self, game: str, paths: Iterable[Path]) -> Iterator[tuple[Path, Body]]:
        for path in paths:
            with suppress(Unreadable):
                if (character := self._library.open(path).document).game == game:
                    yield path, Body(character.renamed(character.name or path.stem))

    def of(self, game: str) -> list[Body]:
        names = {path: name for name, path in self._files().items()}
        return [Body(body.character, villain=names[path]) for path, body in self._characters(game, names)]

    def candidates(self, game: str) -> list[tuple[Path, Body]]:
        """The GM's own characters that are no villains yet."""
        paths = map(Path, toml_files_in(self._library.root))
        return list(self._characters(game, (each for each in paths if not is_a_villain(each))))

    def as_it_is_now(self, body: Body) -> Body:
        """Any opponent; a villain as its file has it, under its name in the encounter."""
        if body.villain:
            for _, found in self._characters(body.character.game, [self.file_of(body)]):
                return body.becomes(found.character.renamed(body.name))
        return body
