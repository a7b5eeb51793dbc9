"""Characters of the GM's library that fight as opponents. An encounter keeps each as it last was."""

from contextlib import suppress
from pathlib import Path

from rules.engine.character import Character
from rules.fight.bodies import Body
from saves.disk import file_stem
from saves.library import Library
from saves.toml import Unreadable


def file_of(library: Library, villain: Body) -> Path:
    """A file's name is taken as it is, and any other as a character's."""
    name = Path(villain.villain).name
    return library.root / (name if name.lower().endswith(".toml") else f"{file_stem(name)}.toml")


def updated(villain: Body, character: Character) -> Body:
    """The villain as that character, under its name in the encounter."""
    return villain.becomes(character.renamed(villain.name)) if character.game == villain.character.game else villain


def as_it_is_now(library: Library, body: Body) -> Body:
    if body.villain:
        with suppress(Unreadable):
            return updated(body, library.open(file_of(library, body)).document)
    return body
