"""The shapes of lists and mappings."""

import re
from collections import Counter, OrderedDict
from collections.abc import Collection, Mapping, Sequence

from rules.engine.errors import BadData, Location
from rules.engine.schema.reading import MOST_ITEMS, NO_NAMES, Fields, Names, Reading, as_list, as_mapping, same_key
from rules.engine.schema.shapes import OneOf, Shape, T_co, Text, Whole
from rules.engine.words import fold

Counts = Mapping[str, int]


def _split(text: str, between: str = ",") -> list[str]:
    return [piece.strip() for piece in text.split(between) if piece.strip()]


def _between_numbers(text: str) -> str:
    """The separator of a typed list. Where commas mark thousands, it is a comma with a space after it."""
    if re.search(r"\d,\d{3}\b" if ", " in text else r"\d,0\d\d\b", text):
        return ", "
    if re.fullmatch(r"\d\d?,\d{3}", text.strip()):
        raise BadData((), f"is {text.strip()} one number or two? Leave the comma out, or put a space after it")
    return ","


class ListOf(Shape[tuple[T_co, ...]]):
    least_lines = 8
    line_label = ""
    """The label of a form's numbered line for each item. Without one, the list is typed on one line."""

    def __init__(self, item: Shape[T_co], limit: int = MOST_ITEMS, *, exact: bool = False, between: str = ", ") -> None:
        self.item, self.limit, self.exact, self._between = item, limit, exact, between
        self.hint = f"with commas between: {item.hint}" if item.hint else "with commas between"

    def read(self, raw: object, location: Location, reading: Reading) -> tuple[T_co, ...]:
        if isinstance(raw, str):
            raw = self._list_of_one(raw, location, reading)
        items = as_list(raw, location, self.limit)
        if self.exact and len(items) != self.limit:
            raise BadData(location, f"needs {self.limit} entries, not {len(items)}")
        return tuple(self.item.read(item, (*location, index), reading) for index, item in enumerate(items))

    def _list_of_one(self, text: str, location: Location, reading: Reading) -> list[str]:
        if "," in text and not (isinstance(self.item, OneOf) and self.item.find(text, reading)):
            raise BadData(location, f'is "{text[:40]}" one or several? Write a list, such as ["one", "another"]')
        return [text] if text.strip() else []

    def write(self, value: object) -> object:
        assert isinstance(value, Sequence)
        return [self.item.write(item) for item in value]

    def from_text(self, text: str) -> object:
        between = _between_numbers(text) if self._between == ", " else self._between.strip()
        return [self.item.from_text(piece) for piece in _split(text, between)]

    def to_text(self, value: object) -> str:
        assert isinstance(value, Sequence)
        return self._between.join(self.item.to_text(item) for item in value)


class MapOf(Shape[Mapping[str, T_co]]):
    def __init__(self, key: Shape[str], item: Shape[T_co], hint: str = "") -> None:
        self.key, self.item, self.hint = key, item, hint

    def read(self, raw: object, location: Location, reading: Reading) -> Mapping[str, T_co]:
        mapping = as_mapping(raw, location)
        names = self.key.names(reading) if isinstance(self.key, OneOf) else NO_NAMES
        named = self._named(mapping, names, location, reading)
        found = {}
        for key, item in mapping.items():
            if key in named and not self._is_misplaced(key, item, reading):
                found[named[key]] = self.item.read(item, (*location, key), reading)
            else:
                reading.keep((*location, key), item, names)
        return found

    def _named(self, keys: Collection[str], names: Names, location: Location, reading: Reading) -> dict[str, str]:
        if not isinstance(self.key, OneOf):
            spellings: dict[str, str] = {}
            for key in keys:
                if (other := spellings.setdefault(fold(key), key)) != key:
                    raise same_key(location, other, key)
            return {key: self.key.read(key, location, reading) for key in keys}
        if reading.is_typed:
            return {key: name for key in keys if (name := self.key.find(key, reading))}
        return names.of_keys(keys, location)

    def _is_misplaced(self, key: str, item: object, reading: Reading) -> bool:
        """Whether the key belongs at the file's top, and was typed below this mapping's heading."""
        if not reading.top_keys.find(key):
            return False
        try:
            self.item.read(item, (), Reading(reading))
        except BadData:
            return True
        return isinstance(self.item, Text)

    def write(self, value: object) -> object:
        assert isinstance(value, Mapping)
        return {key: self.item.write(item) for key, item in value.items()}

    def from_text(self, text: str) -> object:
        """Reads `damage 1`, or `+1 to damage` as books write it."""
        pieces = _split(re.sub(r" and (?=[+-]\d)", ",", text))
        pairs = [re.sub(r"^([+-]\d+) (?:to |on )?(\D+)$", r"\2 \1", piece).rpartition(" ") for piece in pieces]
        if not all(name for name, _, _ in pairs):
            raise BadData((), f"type a name, a space and a number; {self.hint}")
        return {name.strip(): self.item.from_text(item) for name, _, item in pairs}

    def to_text(self, value: object) -> str:
        assert isinstance(value, Mapping)
        return ", ".join(f"{key.replace('_', ' ')} {self.item.to_text(item)}" for key, item in value.items())


class InOrder(MapOf[T_co]):
    """A mapping whose order means something, so that two in different orders are unequal."""

    def read(self, raw: object, location: Location, reading: Reading) -> Mapping[str, T_co]:
        return OrderedDict(super().read(raw, location, reading))


class CountOf(MapOf[int]):
    """A mapping of things to their counts. A list that names a thing once for each will do."""

    def __init__(self, key: Shape[str], most: int, hint: str = "") -> None:
        super().__init__(key, Whole(0, most), hint)

    def read(self, raw: object, location: Location, reading: Reading) -> Counts:
        if isinstance(raw, list | str):
            raw = dict(Counter(ListOf(self.key).read(raw, location, reading)))
        return super().read(raw, location, reading)


class Bag(CountOf):
    """Counts that are written as a list."""

    def __init__(self, item: Shape[str]) -> None:
        super().__init__(item, MOST_ITEMS)

    def read(self, raw: object, location: Location, reading: Reading) -> Counts:
        if isinstance(raw, dict):
            raw = self.write(super().read(raw, location, reading))
        return dict(Counter(ListOf(self.key).read(raw, location, reading)))

    def write(self, value: object) -> object:
        assert isinstance(value, Mapping)
        return [item for item, count in value.items() for _ in range(count)]


class Record(Shape[Fields]):
    """A mapping with named fields. Fields that we don't know are reported, and stay in the value."""

    def __init__(self, fields: Mapping[str, Shape[object]], required: Collection[str] = ()) -> None:
        self.fields, self.required = fields, required
        self._names = Names(fields.keys())

    def read(self, raw: object, location: Location, reading: Reading) -> Fields:
        mapping = as_mapping(raw, location)
        is_clean = mapping.keys() <= self.fields.keys()
        named = {key: key for key in mapping} if is_clean else self._names.of_keys(mapping, location)
        found = {}
        for key, item in mapping.items():
            if name := named.get(key):
                found[name] = self.fields[name].read(item, (*location, key), reading)
            else:
                reading.keep((*location, key), item, self._names, is_inline=True)
                found[key] = item
        for name in self.required:
            if name not in found:
                raise BadData(location, f'needs the key "{name}"')
        return found

    def write(self, value: object) -> object:
        assert isinstance(value, Mapping)
        return {key: self.fields[key].write(item) if key in self.fields else item for key, item in value.items()}
