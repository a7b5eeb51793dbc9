"""What a single stored value may look like. A shape reads it from a file's data or from text, and writes it back."""

import re
from collections import ChainMap
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime, time
from typing import Generic, NamedTuple, TypeVar, cast

from rules.engine.errors import BadData, Location
from rules.engine.schema.reading import NO_NAMES, HasRows, Names, Reading, wrong_type
from rules.engine.words import as_sentence, fold, listed, spelling_hint, tidy

T_co = TypeVar("T_co", covariant=True)

_ANSWERS = {"y": True, "yes": True, "true": True, "n": False, "no": False, "false": False}


class Shape(Generic[T_co]):
    hint = ""
    """A hint at what may be typed."""
    is_secret = False
    """Whether the value may be another's secret, which the form for a ledger entry leaves out."""

    def read(self, raw: object, location: Location, reading: Reading) -> T_co:
        raise NotImplementedError

    def write(self, value: object) -> object:
        """Turns a value that `read` gave back into a file's data."""
        return value

    def from_text(self, text: str) -> object:
        return text

    def to_text(self, value: object) -> str:
        return str(value)

    def label(self, value: object, rows: HasRows) -> str:
        """The value as a sheet would name it, which is also a way to type it."""
        return self.to_text(value)

    def options(self, rows: HasRows | None) -> Sequence[str]:
        """The label of each value, if there is only a list of them to choose from."""
        return ()

    def parse(self, text: str, rows: HasRows | None = None) -> T_co:
        """Reads what someone typed."""
        reading = Reading(rows, is_typed=True)
        value = self.read(self.from_text(text.strip()), (), reading)
        if reading.unknown:
            key = reading.unknown[0]
            raise BadData((), f'"{key.location[-1]}" is not known; {key.hint}')
        return value

    def checked(self, value: object, rows: HasRows | None = None) -> T_co:
        """The value as it would be read back after a save. Raises BadData if it would not be."""
        return self.read(self.write(value), (), Reading(rows))


class Text(Shape[str]):
    def __init__(self, limit: int = 200, *, required: bool = False) -> None:
        self.limit = limit
        self.required = required

    def read(self, raw: object, location: Location, reading: Reading) -> str:
        if not isinstance(raw, str):
            raise wrong_type(location, 'text in "quotes"', raw)
        if len(raw) > self.limit:
            raise BadData(location, f"has {len(raw):,} characters; the limit is {self.limit:,}")
        if self.required and not raw.strip():
            raise BadData(location, "can't be empty")
        return raw.strip()


class _Amount(Shape[T_co]):
    def __init__(self, low: int, high: int, *, may_be_zero: bool = True) -> None:
        self.low, self.high, self._may_be_zero = low, high, may_be_zero

    def _check_range(self, amount: float, location: Location) -> None:
        if not self.low <= amount <= self.high:
            raise BadData(location, f"must be from {self.low:,} to {self.high:,}")
        if not amount and not self._may_be_zero:
            raise BadData(location, "can't be 0")

    @staticmethod
    def _unquoted(raw: object) -> object:
        if isinstance(raw, str):
            with suppress(ValueError):
                return float(re.sub(r"(?<=\d),(?=\d{3}\b)", "", raw.replace("−", "-")))
        return raw


class Whole(_Amount[int]):
    def __init__(self, low: int, high: int, *, may_be_zero: bool = True, hint: str = "") -> None:
        super().__init__(low, high, may_be_zero=may_be_zero)
        self.hint = hint or f"a whole number, {low:,} to {high:,}"

    def read(self, raw: object, location: Location, reading: Reading) -> int:
        amount = raw if type(raw) is int else self._unquoted(raw)
        if isinstance(amount, float) and amount.is_integer():
            amount = int(amount)
        if type(amount) is not int:
            raise wrong_type(location, "a whole number", raw)
        self._check_range(amount, location)
        return amount


class Number(_Amount[float]):
    hint = "a number, such as 12 or 0.5"

    def read(self, raw: object, location: Location, reading: Reading) -> float:
        amount = self._unquoted(raw)
        if isinstance(amount, bool) or not isinstance(amount, int | float):
            raise wrong_type(location, "a number", raw)
        self._check_range(amount, location)
        return tidy(amount)


class Flag(Shape[bool]):
    hint = "yes or no"

    def read(self, raw: object, location: Location, reading: Reading) -> bool:
        answer = _ANSWERS.get(fold(raw)) if isinstance(raw, str) else raw
        if not isinstance(answer, bool):
            raise wrong_type(location, self.hint if reading.is_typed else "true or false", raw)
        return answer

    def to_text(self, value: object) -> str:
        return "yes" if value else "no"

    def options(self, rows: HasRows | None) -> Sequence[str]:
        return "yes", "no"


class Day(Shape[date]):
    hint = "year-month-day, such as 2027-01-31"

    def read(self, raw: object, location: Location, reading: Reading) -> date:
        if isinstance(raw, str):
            with suppress(ValueError):
                raw = date.fromisoformat(raw.strip())
        if not isinstance(raw, date):
            raise wrong_type(location, "a date such as 2027-01-31", raw)
        return raw.date() if isinstance(raw, datetime) else raw


class TimeOfDay(Shape[time]):
    def read(self, raw: object, location: Location, reading: Reading) -> time:
        if not isinstance(raw, time):
            raise wrong_type(location, "a time such as 20:15:00", raw)
        return raw


class OneOf(Shape[str]):
    """An id out of a fixed list, or out of a table that a player or a campaign may have added to."""

    def __init__(self, noun: str, ids: Collection[str] | Callable[[HasRows], Collection[str]]) -> None:
        self.noun = noun
        self._ids = ids
        self._names = NO_NAMES
        self.hint = "" if callable(ids) else listed(ids, "or")

    def ids(self, rows: HasRows) -> Collection[str]:
        return self._ids(rows) if callable(self._ids) else self._ids

    def names(self, rows: HasRows) -> Names:
        names, ids = self._names, self.ids(rows)
        if names.known is not ids:
            names = self._names = Names(ids)
        return names

    def label(self, value: object, rows: HasRows) -> str:
        ids, found = self.ids(rows), str(value)
        row = ids.get(found) if isinstance(ids, Mapping) else None
        return str(getattr(row, "label", found.capitalize()))

    def options(self, rows: HasRows | None) -> Sequence[str]:
        reading = Reading(rows)
        return [self.label(each, reading) for each in self.ids(reading)]

    def find(self, text: str, reading: Reading) -> str | None:
        """The id that the text names. In a form, a start that only one id has will do: `tou` for `toughness`."""
        ids = self.ids(reading)
        found = text if text in ids else self.names(reading).find(text)
        if found or not reading.is_typed or not fold(text):
            return found
        begun = [each for each in ids if fold(each).startswith(fold(text))]
        return begun[0] if len(begun) == 1 else None

    def read(self, raw: object, location: Location, reading: Reading) -> str:
        if not isinstance(raw, str):
            raise wrong_type(location, f'a {self.noun} in "quotes"', raw)
        if (found := self.find(raw, reading)) is not None:
            return found
        hint = spelling_hint(raw, self.ids(reading)).removesuffix(".")
        if heading := reading.headings.get(self):
            hint = f"{as_sentence(hint)} One that Charwright lacks goes under {heading}"
        raise BadData(location, f'unknown {self.noun} "{raw[:60]}"; {hint}')


class OneOfBoth(OneOf):
    """One of some fixed ids, or else a row of a table."""

    def __init__(self, noun: str, fixed: Mapping[str, object], table: OneOf) -> None:
        def ids(rows: HasRows) -> Collection[str]:
            return ChainMap(cast("dict[str, object]", table.ids(rows)), dict(fixed))

        super().__init__(noun, ids)
        self.table = table


class Blankable(Shape[str]):
    """A choice that may still be open: `race = ""` is the same as no race."""

    def __init__(self, shape: Shape[str]) -> None:
        self.shape, self.hint = shape, shape.hint

    def read(self, raw: object, location: Location, reading: Reading) -> str:
        return "" if isinstance(raw, str) and not raw.strip() else self.shape.read(raw, location, reading)

    def label(self, value: object, rows: HasRows) -> str:
        return self.shape.label(value, rows)

    def options(self, rows: HasRows | None) -> Sequence[str]:
        return ("", *options) if (options := self.shape.options(rows)) else ()


class Unfit(NamedTuple):
    """A file's value under a key that means something else to us. It is kept as it is."""

    value: object


class IfItFits(Shape[T_co]):
    """A shape that keeps an unfit value, for a key that a player may have used before it had a meaning."""

    def __init__(self, shape: Shape[T_co]) -> None:
        self.shape, self.hint = shape, shape.hint

    def read(self, raw: object, location: Location, reading: Reading) -> T_co:
        kept_before = len(reading.unknown)
        try:
            return self.shape.read(raw, location, reading)
        except BadData:
            if not location:  # It was typed into a form.
                raise
        del reading.unknown[kept_before:]  # The whole value is kept, with any unknown keys in it.
        reading.keep_unfit(location, raw)
        return cast("T_co", Unfit(raw))

    def write(self, value: object) -> object:
        return value.value if isinstance(value, Unfit) else self.shape.write(value)

    def from_text(self, text: str) -> object:
        return self.shape.from_text(text)

    def options(self, rows: HasRows | None) -> Sequence[str]:
        return self.shape.options(rows)

    def to_text(self, value: object) -> str:
        return str(value.value) if isinstance(value, Unfit) else self.shape.to_text(value)


LABEL = Text(required=True)
LONG_TEXT = Text(100_000)
COUNT = Whole(1, 9999)
