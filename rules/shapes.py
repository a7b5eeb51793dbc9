"""What a stored choice may look like. A shape reads it from TOML data or typed text, and writes it back."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from datetime import date, datetime
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from rules.words import fold, listed, spelling_hint, standard_form, tidy

if TYPE_CHECKING:
    from rules.character import Character

T = TypeVar("T")
Place = tuple[str | int, ...]

MOST_ITEMS = 1000
_ANSWERS = {"y": True, "yes": True, "true": True, "n": False, "no": False, "false": False}


def place_text(place: Place) -> str:
    """`("ledger", 2, "amount")` reads `ledger[3].amount`: people count from one."""
    return "".join(f"[{key + 1}]" if isinstance(key, int) else f".{key[:60]}" for key in place)[1:]


class Misfit(Exception):
    """Data that does not have the shape which its place asks for."""

    def __init__(self, place: Place, cause: str) -> None:
        super().__init__(f"{place_text(place)}: {cause}" if place else cause)
        self.cause = cause


class Stray(NamedTuple):
    """A key that we don't know, with the keys that could have stood there."""

    place: Place
    known: Collection[str]
    cure: str = ""

    @property
    def hint(self) -> str:
        return self.cure or spelling_hint(str(self.place[-1]), self.known)


class Names:
    """Known names, to be found by any spelling."""

    def __init__(self, known: Collection[str]) -> None:
        self.known = known
        self._by_form = {fold(name): name for name in known}
        for name, row in known.items() if isinstance(known, Mapping) else ():
            if isinstance(label := getattr(row, "label", None), str):
                self._by_form.setdefault(fold(label), name)

    def find(self, text: str) -> str | None:
        return text if text in self.known else self._by_form.get(fold(text)) or self._by_form.get(standard_form(text))

    def of_keys(self, keys: Collection[str], place: Place) -> dict[str, str]:
        """The name behind each key that has one. A short form gives way to the key that is written in full."""
        spellings: dict[str, str] = {}
        for key in keys:
            if (name := self.find(key)) is None:
                continue
            other = spellings.setdefault(name, key)
            if other != key and fold(other) == fold(key):
                raise _same_key(place, other, key)
            if fold(key) == fold(name):
                spellings[name] = key
        return {key: name for name, key in spellings.items()}


def _same_key(place: Place, one: str, other: str) -> Misfit:
    return Misfit(place, f'"{one}" and "{other}" are the same key; keep one of them')


class Reading:
    """One pass over a document: the choices read so far, and what was not understood."""

    def __init__(self, character: "Character", top_keys: Collection[str] = (), *, is_typed: bool = False) -> None:
        self.character, self.is_typed = character, is_typed
        self.top_keys = Names(top_keys)
        self.strays: list[Stray] = []
        self.unknown: list[tuple[Place, object]] = []

    def report(self, place: Place, names: Names) -> None:
        key, cure = str(place[-1]), ""
        if name := names.find(key):
            cure = f"it is another spelling of {name}, which is there too. Keep one of them."
        elif self.top_keys.find(key) and not isinstance(place[-2], int):
            cure = "below a [heading] it does nothing. Move it up, above the file's first [heading]."
        self.strays.append(Stray(place, names.known, cure))

    def keep(self, place: Place, raw: object, names: Names) -> None:
        self.report(place, names)
        self.unknown.append((place, raw))


def wrong_type(place: Place, expected: str, raw: object) -> Misfit:
    names: dict[type, str] = {dict: "a table", list: "a list", bool: str(raw).lower()}
    found = f'the text "{raw[:40]}"' if isinstance(raw, str) else names.get(type(raw), str(raw)[:40])
    return Misfit(place, f"expected {expected}, found {found}")


def as_table(raw: object, place: Place) -> dict[str, Any]:
    if not isinstance(raw, dict):
        raise wrong_type(place, "a table", raw)
    if len(raw) > MOST_ITEMS:
        raise Misfit(place, f"has {len(raw):,} keys; the limit is {MOST_ITEMS:,}")
    return raw


def as_list(raw: object, place: Place, limit: int = MOST_ITEMS) -> list[Any]:
    if not isinstance(raw, list):
        raise wrong_type(place, "a list in [ ]", raw)
    if len(raw) > limit:
        raise Misfit(place, f"has {len(raw):,} entries; the limit is {limit:,}")
    return raw


class Shape(Generic[T]):
    hint = ""
    """How to type it, for a form."""

    def read(self, raw: object, place: Place, reading: Reading) -> T:
        raise NotImplementedError

    def write(self, value: T) -> object:
        return value

    def from_text(self, text: str) -> object:
        return text

    def to_text(self, value: T) -> str:
        return str(value)

    def parse(self, text: str, character: "Character") -> T:
        """Reads what a player typed."""
        reading = Reading(character, is_typed=True)
        value = self.read(self.from_text(text.strip()), (), reading)
        for stray in reading.strays:
            raise Misfit((), f'"{stray.place[-1]}" is not known; {stray.hint}')
        return value

    def verify(self, value: T, character: "Character") -> None:
        """Raises Misfit if `value`, once saved, would not read back."""
        self.read(self.write(value), (), Reading(character))


class Text(Shape[str]):
    def __init__(self, limit: int = 200, *, required: bool = False) -> None:
        self.limit = limit
        self.required = required

    def read(self, raw: object, place: Place, reading: Reading) -> str:
        if not isinstance(raw, str):
            raise wrong_type(place, 'text in "quotes"', raw)
        if len(raw) > self.limit:
            raise Misfit(place, f"has {len(raw):,} characters; the limit is {self.limit:,}")
        if self.required and not raw.strip():
            raise Misfit(place, "can't be empty")
        return raw.strip()


def _number_from_text(text: str, convert: Callable[[str], float]) -> object:
    try:
        return convert(text.replace("−", "-"))
    except ValueError:
        return text  # `read` then says what is wrong with it.


def _check_range(amount: float, low: float, high: float, place: Place) -> None:
    if not low <= amount <= high:
        raise Misfit(place, f"must be from {low:,} to {high:,}")


class Whole(Shape[int]):
    def __init__(self, low: int, high: int) -> None:
        self.low, self.high = low, high
        self.hint = f"a whole number, {low:,} to {high:,}"

    def read(self, raw: object, place: Place, reading: Reading) -> int:
        raw = _number_from_text(raw, int) if isinstance(raw, str) else raw
        raw = int(raw) if isinstance(raw, float) and raw.is_integer() else raw
        if type(raw) is not int:
            raise wrong_type(place, "a whole number", raw)
        _check_range(raw, self.low, self.high, place)
        return raw

    def from_text(self, text: str) -> object:
        return _number_from_text(text, int)


class Number(Shape[float]):
    hint = "a number, such as 12 or 0.5"

    def __init__(self, low: float, high: float) -> None:
        self.low, self.high = low, high

    def read(self, raw: object, place: Place, reading: Reading) -> float:
        raw = _number_from_text(raw, float) if isinstance(raw, str) else raw
        if isinstance(raw, bool) or not isinstance(raw, int | float):
            raise wrong_type(place, "a number", raw)
        _check_range(raw, self.low, self.high, place)
        return tidy(raw)

    def from_text(self, text: str) -> object:
        return _number_from_text(text, float)


class Change(Shape[float]):
    """A gain or a loss: a number that is not zero."""

    hint = "a number; with a minus sign for the opposite"

    def __init__(self, amount: Whole | Number) -> None:
        self._amount = amount

    def read(self, raw: object, place: Place, reading: Reading) -> float:
        if not (amount := self._amount.read(raw, place, reading)):
            raise Misfit(place, "can't be 0")
        return amount

    def from_text(self, text: str) -> object:
        return self._amount.from_text(text)


class Flag(Shape[bool]):
    hint = "yes or no"

    def read(self, raw: object, place: Place, reading: Reading) -> bool:
        raw = _ANSWERS.get(fold(raw), raw) if isinstance(raw, str) else raw
        if not isinstance(raw, bool):
            raise wrong_type(place, "true or false", raw)
        return raw

    def from_text(self, text: str) -> object:
        if fold(text) not in _ANSWERS:
            raise Misfit((), "type yes or no")
        return text

    def to_text(self, value: bool) -> str:
        return "yes" if value else "no"


class Day(Shape[date]):
    hint = "year-month-day, such as 2027-01-31"

    def read(self, raw: object, place: Place, reading: Reading) -> date:
        raw = self.from_text(raw.strip()) if isinstance(raw, str) else raw
        if not isinstance(raw, date):
            raise wrong_type(place, "a date such as 2027-01-31", raw)
        return raw.date() if isinstance(raw, datetime) else raw

    def from_text(self, text: str) -> object:
        try:
            return date.fromisoformat(text)
        except ValueError:
            return text


class OneOf(Shape[str]):
    """An id out of a fixed list, or out of a table that the character's campaign may have added to."""

    def __init__(self, noun: str, ids: Collection[str] | Callable[["Character"], Collection[str]]) -> None:
        self.noun = noun
        self._ids = ids
        self._names = Names(())
        self.hint = "" if callable(ids) else listed(ids, "or")

    def ids(self, character: "Character") -> Collection[str]:
        return self._ids(character) if callable(self._ids) else self._ids

    def names(self, character: "Character") -> Names:
        names, ids = self._names, self.ids(character)
        if names.known is not ids:
            names = self._names = Names(ids)
        return names

    def label(self, found: str, character: "Character") -> str:
        ids = self.ids(character)
        return str(getattr(ids.get(found) if isinstance(ids, Mapping) else None, "label", found.capitalize()))

    def find(self, text: str, reading: Reading) -> str | None:
        """In a form, a start that only one id has will do: `tou` for `toughness`."""
        ids = self.ids(reading.character)
        found = text if text in ids else self.names(reading.character).find(text)
        if found or not reading.is_typed or not fold(text):
            return found
        begun = [each for each in ids if fold(each).startswith(fold(text))]
        return begun[0] if len(begun) == 1 else None

    def read(self, raw: object, place: Place, reading: Reading) -> str:
        if not isinstance(raw, str):
            raise wrong_type(place, f'a {self.noun} in "quotes"', raw)
        if (found := self.find(raw, reading)) is not None:
            return found
        hint = spelling_hint(raw, self.ids(reading.character)).removesuffix(".")
        raise Misfit(place, f'unknown {self.noun} "{raw[:60]}"; {hint}')


class Blankable(Shape[str]):
    """A choice that may still be open: `race = ""` is the same as no race."""

    def __init__(self, shape: Shape[str]) -> None:
        self.shape, self.hint = shape, shape.hint

    def read(self, raw: object, place: Place, reading: Reading) -> str:
        return "" if isinstance(raw, str) and not raw.strip() else self.shape.read(raw, place, reading)


def _split(text: str) -> list[str]:
    return [piece.strip() for piece in text.split(",") if piece.strip()]


class ListOf(Shape[tuple[T, ...]]):
    def __init__(self, item: Shape[T], limit: int = MOST_ITEMS, *, exact: bool = False) -> None:
        self.item, self.limit, self.exact = item, limit, exact
        self.hint = f"with commas between{': ' + item.hint if item.hint else ''}"

    def read(self, raw: object, place: Place, reading: Reading) -> tuple[T, ...]:
        if isinstance(raw, str):
            raw = self._list_of_one(raw, place, reading)
        items = as_list(raw, place, self.limit)
        if self.exact and len(items) != self.limit:
            raise Misfit(place, f"needs {self.limit} entries, not {len(items)}")
        return tuple(self.item.read(item, (*place, index), reading) for index, item in enumerate(items))

    def _list_of_one(self, text: str, place: Place, reading: Reading) -> list[str]:
        if "," in text and not (isinstance(self.item, OneOf) and self.item.find(text, reading)):
            raise Misfit(place, f'is "{text[:40]}" one or several? Write a list, such as ["one", "another"]')
        return [text] if text.strip() else []

    def write(self, value: tuple[T, ...]) -> object:
        return [self.item.write(item) for item in value]

    def from_text(self, text: str) -> object:
        return [self.item.from_text(piece) for piece in _split(text)]

    def to_text(self, value: tuple[T, ...]) -> str:
        return ", ".join(self.item.to_text(item) for item in value)


class MapOf(Shape[Mapping[str, T]]):
    def __init__(self, key: Shape[str], item: Shape[T], hint: str = "") -> None:
        self.key, self.item, self.hint = key, item, hint

    def read(self, raw: object, place: Place, reading: Reading) -> Mapping[str, T]:
        table, found = as_table(raw, place), {}
        names = self.key.names(reading.character) if isinstance(self.key, OneOf) else Names(())
        named = self._named(table, names, place, reading)
        for key, item in table.items():
            if key in named and not self._is_misplaced(key, item, reading):
                found[named[key]] = self.item.read(item, (*place, key), reading)
            else:
                reading.keep((*place, key), item, names)
        return found

    def _named(self, keys: Collection[str], names: Names, place: Place, reading: Reading) -> dict[str, str]:
        if not isinstance(self.key, OneOf):
            spellings: dict[str, str] = {}
            for key in keys:
                if (other := spellings.setdefault(fold(key), key)) != key:
                    raise _same_key(place, other, key)
            return {key: self.key.read(key, place, reading) for key in keys}
        if reading.is_typed:
            return {key: name for key in keys if (name := self.key.find(key, reading))}
        return names.of_keys(keys, place)

    def _is_misplaced(self, key: str, item: object, reading: Reading) -> bool:
        """Whether it is a key of the file's top that was typed below this table's heading."""
        if not reading.top_keys.find(key):
            return False
        try:
            self.item.read(item, (), Reading(reading.character))
        except Misfit:
            return True
        return isinstance(self.item, Text)

    def write(self, value: Mapping[str, T]) -> object:
        return {key: self.item.write(item) for key, item in value.items()}

    def from_text(self, text: str) -> object:
        pairs = [piece.rpartition(" ") for piece in _split(text)]
        if not all(name for name, _, _ in pairs):
            raise Misfit((), f"type a name, a space and a number; {self.hint}")
        return {name.strip(): self.item.from_text(item) for name, _, item in pairs}

    def to_text(self, value: Mapping[str, T]) -> str:
        return ", ".join(f"{key} {self.item.to_text(item)}" for key, item in value.items())


class CountOf(MapOf[int]):
    """How many there are of each thing. A list that names a thing once for each will do."""

    def __init__(self, key: Shape[str], most: int, hint: str = "") -> None:
        super().__init__(key, Whole(0, most), hint)

    def read(self, raw: object, place: Place, reading: Reading) -> Mapping[str, int]:
        if isinstance(raw, list | str):
            raw = dict(Counter(ListOf(self.key).read(raw, place, reading)))
        return super().read(raw, place, reading)


class Bag(CountOf):
    """Counts that are written as a list."""

    def __init__(self, item: Shape[str]) -> None:
        super().__init__(item, MOST_ITEMS)

    def read(self, raw: object, place: Place, reading: Reading) -> Mapping[str, int]:
        if isinstance(raw, dict):
            raw = self.write(super().read(raw, place, reading))
        return dict(Counter(ListOf(self.key).read(raw, place, reading)))

    def write(self, value: Mapping[str, int]) -> object:
        return [item for item, count in value.items() for _ in range(count)]


class Record(Shape[Mapping[str, Any]]):
    """A table with named fields. Fields that we don't know are reported, and stay in the value."""

    def __init__(self, fields: Mapping[str, Shape[Any]], required: Collection[str] = ()) -> None:
        self.fields, self.required = fields, required

    @cached_property
    def _names(self) -> Names:
        return Names(self.fields)

    def read(self, raw: object, place: Place, reading: Reading) -> Mapping[str, Any]:
        found: dict[str, Any] = {}
        table = as_table(raw, place)
        named = self._names.of_keys(table, place)
        for key, item in table.items():
            if (name := named.get(key)) is None:
                reading.report((*place, key), self._names)
                found[key] = item
            else:
                found[name] = self.fields[name].read(item, (*place, key), reading)
        for name in self.required:
            if name not in found:
                raise Misfit(place, f'needs the key "{name}"')
        return found

    def write(self, value: Mapping[str, Any]) -> object:
        return {key: self.fields[key].write(item) if key in self.fields else item for key, item in value.items()}
