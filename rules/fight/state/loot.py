"""Things and money, as a GM writes them down."""

import re
from collections import Counter
from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from rules.engine.errors import Location
from rules.engine.schema.containers import ListOf, MapOf
from rules.engine.schema.reading import Reading
from rules.engine.schema.shapes import LABEL, Whole
from rules.engine.words import match

LOOT = "loot"
"""The id under which a fight counts what has been given of its encounter's loot."""


class Loot(NamedTuple):
    things: Mapping[str, int] = MappingProxyType({})
    """How many there are of each, by its name."""
    money: float = 0


class _Things(MapOf[int]):
    """Names with their counts. In a list or a line, a count stands before its name."""

    def __init__(self) -> None:
        super().__init__(LABEL, Whole(0, 9_999_999), "such as: 2 healing potions, broadsword, a silver ring")

    def read(self, raw: object, location: Location, reading: Reading) -> Mapping[str, int]:
        if isinstance(raw, str):
            raw = [piece for piece in re.split(";" if ";" in raw else r",(?!\d{3})", raw) if piece.strip()]
        if isinstance(raw, list):
            counts: Counter[str] = Counter()
            for text in ListOf(LABEL).read(raw, location, reading):
                found = re.fullmatch(r"(\d[\d,]{0,9}) *[x×]? +(.+)", text)
                name = found[2] if found else text
                counts[match(name, counts) or name] += int(found[1].replace(",", "")) if found else 1
            raw = dict(counts)
        return super().read(raw, location, reading)

    def from_text(self, text: str) -> object:
        return text

    def to_text(self, value: object) -> str:
        assert isinstance(value, Mapping)
        pieces = [name if count == 1 and not name[0].isdigit() else f"{count} {name}" for name, count in value.items()]
        return "; ".join(pieces) + ";" if any("," in name for name in value) else ", ".join(pieces)


THINGS = _Things()
