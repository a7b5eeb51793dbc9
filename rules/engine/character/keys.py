"""The keys under which a character's choices are stored."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from rules.engine.schema.containers import ListOf, MapOf
from rules.engine.schema.shapes import LONG_TEXT, IfItFits, Shape, Text

T = TypeVar("T")


class StoredKey:
    """A choice's location in the file, and its shape."""

    def __init__(self, path: str, shape: Shape[object]) -> None:
        self.path = tuple(path.split("."))
        self.shape = shape

    def __repr__(self) -> str:
        return ".".join(self.path)


class Key(StoredKey, Generic[T]):
    shape: Shape[T]

    def __init__(self, path: str, shape: Shape[T], default: T) -> None:
        super().__init__(path, shape)
        self.default = default


NAME = Key("name", Text(), "")
PLAYER = Key("player", Text(), "")
LOOKS = Key("looks", LONG_TEXT, "")
NOTES = Key("notes", LONG_TEXT, "")
WAIVERS: Key[Mapping[str, str]] = Key("waivers", MapOf(Text(500, required=True), Text()), {})
COPY_OF: Key[tuple[str, ...]] = Key("copy_of", IfItFits(ListOf(Text(40, required=True), 100)), ())
"""In a file that was exported, the marks of the copies that it descends from, the oldest first."""
