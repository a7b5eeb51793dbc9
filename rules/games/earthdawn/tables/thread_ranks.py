"""The ranks of a thread item, as a file holds them and as a GM types them."""

import re
from collections.abc import Mapping
from typing import NamedTuple, cast

from rules.engine.schema.containers import ListOf, MapOf, Record
from rules.engine.schema.reading import Fields
from rules.engine.schema.shapes import Text
from rules.engine.words import joined
from rules.games.earthdawn.tables.usages import Usage, UsageShape

MOST_RANKS = 15


class ThreadRank(NamedTuple):
    effects: Mapping[str, int]
    """The rank's effects, each of which replaces a lower rank's on the same number."""
    about: str
    key: str
    """The key knowledge that must be learned first."""
    usage: Usage | None = None
    """Its power, which replaces a lower rank's that begins with the same effect."""

    @staticmethod
    def of(stored: Fields) -> "ThreadRank":
        effects = cast("Mapping[str, int]", stored.get("effects", {}))
        usage = Usage.of(cast("Fields", stored["when_used"])) if stored.get("when_used") else None
        return ThreadRank(effects, str(stored.get("about", "")), str(stored.get("key", "")), usage)


def _reads_as_effects(piece: str) -> bool:
    return re.search(r"^\s*[+-]\d|\d\s*$", piece) is not None


class _Rank(Record):
    hint = "such as: damage 1, physical defense 1; glows near Horrors; key: its name"

    def __init__(self, effects: MapOf[int]) -> None:
        self._effects, self._usage = effects, UsageShape(effects)
        super().__init__({"effects": effects, "about": Text(500), "when_used": self._usage, "key": Text(500)})

    def from_text(self, text: str) -> object:
        """Reads a typed rank. Its first piece is the effects if it ends in a number, or begins with a signed one."""
        text, key, *_ = [*re.split(r"\bkey(?: knowledge)?\s*:", text, maxsplit=1, flags=re.IGNORECASE), ""]
        text, used, *_ = [*re.split(r"\bwhen used\s*:", text, maxsplit=1, flags=re.IGNORECASE), ""]
        first, _, rest = text.partition(";")
        has_effects = _reads_as_effects(first)
        effects, about = (self._effects.from_text(first), rest) if has_effects else ({}, text)
        usage = self._usage.from_text(used)
        fields = {"effects": effects, "about": about.strip("; "), "when_used": usage, "key": key.strip()}
        return {name: value for name, value in fields.items() if value}

    def to_text(self, value: object) -> str:
        stored = cast("Fields", value)
        effects, about, key, _ = ThreadRank.of(stored)
        first, used = self._effects.to_text(effects), self._usage.to_text(stored.get("when_used", {}))
        pieces = joined("; ", first, about, f"when used: {used}" if used else "", f"key: {key}" if key else "")
        return f"; {pieces}" if not first and _reads_as_effects(about.partition(";")[0]) else pieces


class ThreadRanks(ListOf[Fields]):
    line_label = "Rank"

    def __init__(self, effects: MapOf[int]) -> None:
        super().__init__(_Rank(effects), MOST_RANKS, between=" | ")
