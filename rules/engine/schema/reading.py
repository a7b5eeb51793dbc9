"""One pass over a file's data: finding keys by any spelling, and keeping those that are not known."""

from collections.abc import Collection, Mapping
from functools import cached_property
from typing import NamedTuple, Protocol

from rules.engine.errors import BadData, Location, location_text
from rules.engine.words import fold, spelling_hint, standard_form

MOST_ITEMS = 1000

Fields = Mapping[str, object]
RowChanges = Mapping[str, Fields]
"""For each row of a table that is added or changed, its fields."""
TableChanges = Mapping[str, RowChanges]


class HasRows(Protocol):
    """Whatever adds rows to a game's tables: a character, a campaign, or a file that is being read."""

    @property
    def own(self) -> TableChanges: ...
    @property
    def house(self) -> TableChanges: ...


class UnknownKey(NamedTuple):
    location: Location
    value: object
    known: Collection[str]
    """The keys that could have stood there."""
    cure: str = ""
    is_inline: bool = False
    """Whether the row or the entry around the key writes it back."""

    @property
    def hint(self) -> str:
        return self.cure or spelling_hint(str(self.location[-1]), self.known)

    @property
    def complaint(self) -> str:
        """It follows "The" or "the"."""
        return f"key {location_text(self.location)} is unknown; {self.hint}"


class Names:
    """Known names, to be found by any spelling."""

    def __init__(self, known: Collection[str]) -> None:
        self.known = known

    @cached_property
    def _by_form(self) -> Mapping[str, str]:
        by_form = {fold(name): name for name in self.known}
        for name, row in self.known.items() if isinstance(self.known, Mapping) else ():
            if isinstance(label := getattr(row, "label", None), str):
                by_form.setdefault(fold(label), name)
        return by_form

    def find(self, text: str) -> str | None:
        if text in self.known:
            return text
        return self._by_form.get(fold(text)) or self._by_form.get(standard_form(text))

    def of_keys(self, keys: Collection[str], location: Location) -> dict[str, str]:
        """The name behind each key that has one. A short form gives way to the key that is written in full."""
        spellings: dict[str, str] = {}
        for key in keys:
            if (name := self.find(key)) is None:
                continue
            other = spellings.setdefault(name, key)
            if other != key and fold(other) == fold(key):
                raise same_key(location, other, key)
            if other != key and fold(key) == fold(name):
                spellings[name] = key
        return {key: name for name, key in spellings.items()}


NO_NAMES = Names(())


class Reading:
    def __init__(self, rows: HasRows | None = None, top_keys: Names = NO_NAMES, *, is_typed: bool = False) -> None:
        """A reading `is_typed` when it is of a form, where the start of a name will do."""
        self.own: TableChanges = rows.own if rows else {}
        self.house: TableChanges = rows.house if rows else {}
        self.top_keys, self.is_typed = top_keys, is_typed
        self.unknown: list[UnknownKey] = []
        self.headings: Mapping[object, str] = {}
        """For each table's choice, the heading under which this file can add a row to the table."""

    def keep(self, location: Location, value: object, names: Names, *, is_inline: bool = False) -> None:
        key = str(location[-1])
        cure = ""
        if name := names.find(key):
            cure = f"it is another spelling of {name}, which is there too. Keep one of them."
        elif self.top_keys.find(key):
            cure = "below a [heading] it does nothing. Move it up, above the file's first [heading]."
        self.unknown.append(UnknownKey(location, value, names.known, cure, is_inline))

    def keep_unfit(self, location: Location, value: object) -> None:
        self.unknown.append(UnknownKey(location, value, (), "its value is not what that key holds.", is_inline=True))


def same_key(location: Location, one: str, other: str) -> BadData:
    return BadData(location, f'"{one}" and "{other}" are the same key; keep one of them')


def wrong_type(location: Location, expected: str, raw: object) -> BadData:
    names: dict[type, str] = {dict: "a table", list: "a list", bool: str(raw).lower()}
    found = f'the text "{raw[:40]}"' if isinstance(raw, str) else names.get(type(raw), str(raw)[:40])
    return BadData(location, f"expected {expected}, found {found}")


def as_mapping(raw: object, location: Location) -> Mapping[str, object]:
    if not isinstance(raw, dict):
        raise wrong_type(location, "a table", raw)
    if len(raw) > MOST_ITEMS:
        raise BadData(location, f"has {len(raw):,} keys; the limit is {MOST_ITEMS:,}")
    return raw


def as_list(raw: object, location: Location, limit: int = MOST_ITEMS) -> list[object]:
    if not isinstance(raw, list):
        raise wrong_type(location, "a list in [ ]", raw)
    if len(raw) > limit:
        raise BadData(location, f"has {len(raw):,} entries; the limit is {limit:,}")
    return raw
