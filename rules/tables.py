"""A game's tables: packaged rows, plus a campaign's changes and a player's own additions."""

import os
from collections.abc import Callable, Mapping
from functools import cache, cached_property
from typing import Any, Generic, Protocol, TypeVar

import tomli

from rules.character import CAMPAIGN, LABEL, Character, Key
from rules.shapes import Bag, Flag, MapOf, Number, OneOf, Place, Reading, Record, Shape, Text, Whole
from rules.words import fold, id_of, listed, standard_form

# Where a rule is from. The game's own book is the empty string, and needs no mention.
OTHER_EDITION = "another edition"
UNCONFIRMED = "unconfirmed"
HOUSE = "house rule"
OWN = "player's own"

_PLAIN_SHAPES: dict[object, Shape[Any]] = {
    str: Text(2000),
    int: Whole(-999, 999),
    float: Number(0, 1_000_000),
    bool: Flag(),
}
_NOT_STORED = ("id", "label", "source", "bonus_source")


@cache
def packaged(module_file: str, name: str) -> dict[str, Any]:
    """The TOML file `name` that lies beside a module."""
    with open(os.path.join(os.path.dirname(module_file), f"{name}.toml"), "rb") as file:
        return tomli.load(file)


class TableRow(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def label(self) -> str: ...
    @property
    def source(self) -> str: ...


R = TypeVar("R", bound=TableRow)
Changes = Mapping[str, Mapping[str, Any]]


class _RowName(Shape[str]):
    """Names a packaged row by its id, in whatever spelling; any other name starts a new row."""

    def __init__(self, table: "Table[Any]", form: Callable[[str], str]) -> None:
        self.table, self._form = table, form

    @cached_property
    def _ids(self) -> dict[str, str]:
        return {fold(row_id): row_id for row_id in self.table.book}

    def read(self, raw: object, place: Place, reading: Reading) -> str:
        name = LABEL.read(raw, place, reading)
        return self._ids.get(self._form(name), name)


class _RowFields(Record):
    """The fields of a row type. Most files never ask, so they are worked out on first use."""

    def __init__(self, row_type: type) -> None:
        self._row_type = row_type
        self.required = ()

    @cached_property
    def fields(self) -> Mapping[str, Shape[Any]]:  # type: ignore[override]
        return {
            name: _PLAIN_SHAPES.get(annotation) or annotation.__metadata__[0]
            for name, annotation in self._row_type.__annotations__.items()
            if name not in _NOT_STORED
        }


class Table(Generic[R]):
    """Rows of a NamedTuple type whose fields have defaults. `Annotated` gives a field its shape.

    The packaged file is `Label = { fields }`, with an optional `source` on top for all of its rows.
    """

    def __init__(self, module_file: str, name: str, noun: str, row_type: type[R]) -> None:
        self._module_file = module_file
        self.name, self.noun = name, noun
        self._make: Any = row_type
        self._merged: tuple[tuple[Changes, Changes, Mapping[str, R]], ...] = ()
        self.choice = OneOf(noun, self.rows)
        self.row_name = _RowName(self, fold)  # A player's "Light armour" is a thing of their own.
        self.record = _RowFields(row_type)
        self.own: Key[Changes] = Key(f"own.{name}", MapOf(self.row_name, self.record), {})
        self.house: Key[Changes] = Key(f"house.{name}", MapOf(_RowName(self, standard_form), self.record), {})
        self.allowed: Key[Mapping[str, int]] = Key(f"allowed.{name}", Bag(self.choice), {})

    @cached_property
    def book(self) -> Mapping[str, R]:
        data = dict(packaged(self._module_file, self.name))
        source = data.pop("source", "")
        rows = (
            self._make(**{"id": id_of(label), "label": label, "source": source, **fields})
            for label, fields in data.items()
        )
        return {row.id: row for row in rows}

    def rows(self, character: Character) -> Mapping[str, R]:
        choices = character.choices
        if self.own not in choices and self.house not in choices and CAMPAIGN not in choices:
            return self.book  # The usual case, and the most often run line of the rules.
        own, house = character[self.own], character.house_rules[self.house]
        if not own and not house:
            return self.book
        for known_own, known_house, rows in self._merged:
            if known_own is own and known_house is house:
                return rows
        merged = self._merge(own, house)
        self._merged = ((own, house, merged), *self._merged[:3])
        return merged

    def _merge(self, own: Changes, house: Changes) -> Mapping[str, R]:
        rows: dict[str, Any] = dict(self.book)
        for source, changes in ((OWN, own), (HOUSE, house)):
            for name, fields in changes.items():
                known = {field: value for field, value in fields.items() if field in self.record.fields}
                rows[name] = (self.book.get(name) or self.blank(name))._replace(source=source, **known)  # type: ignore[attr-defined]
        return rows

    def blank(self, name: str = "") -> R:
        row: R = self._make(id=name, label=name)
        return row

    def get(self, character: Character, row_id: str) -> R:
        """The row, or a blank one while the choice is open."""
        return self.rows(character).get(row_id) or self.blank()

    def permits(self, character: Character, row_id: str) -> bool:
        allowed = character.house_rules[self.allowed]
        return not allowed or row_id in allowed

    def permitted(self, character: Character) -> list[str]:
        allowed = character.house_rules[self.allowed]
        return [row_id for row_id in self.rows(character) if not allowed or row_id in allowed]

    def permitted_text(self, character: Character) -> str:
        return listed((self.get(character, each).label for each in self.permitted(character)), "or")


class Setting:
    """A number of the book's that a campaign may change: a budget, or the starting level."""

    def __init__(self, name: str, label: str, default: int, limits: tuple[int, int], source: str = "") -> None:
        self.name, self.label, self.default, self.limits = name, label, default, limits
        self._source = source
        self.key: Key[int | None] = Key(f"start.{name}", Whole(*limits), None)

    def of(self, character: Character) -> int:
        chosen = character.house_rules[self.key]
        return self.default if chosen is None else chosen

    def is_set(self, character: Character) -> bool:
        return character.house_rules[self.key] is not None

    def source(self, character: Character) -> str:
        return HOUSE if self.is_set(character) else self._source
