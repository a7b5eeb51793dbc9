"""A game's tables: packaged rows, plus a campaign's changes and a player's own additions."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Generic, NamedTuple, Protocol, TypeVar, cast, get_type_hints

from rules.engine.character import Character
from rules.engine.errors import Location
from rules.engine.schema.containers import MapOf, Record
from rules.engine.schema.reading import Fields, HasRows, Names, Reading, RowChanges
from rules.engine.schema.shapes import LABEL, Flag, Number, OneOf, Shape, Text, Unfit, Whole
from rules.engine.sheet.sources import HOUSE, OWN
from rules.engine.tables.packaged import RowsByLine, read_packaged
from rules.engine.words import fold, id_of, listed

_PLAIN_SHAPES: dict[object, Shape[object]] = {
    str: Text(2000),
    int: Whole(-999, 999),
    float: Number(0, 1_000_000),
    bool: Flag(),
}
_NOT_STORED = ("id", "label", "in_short", "source", "bonus_source", "abilities_source", "gives_way", "is_often_changed")
RARE = "rare"
"""Follows the shape of a field that a form asks for only if the row has it already."""
_MERGES_REMEMBERED = 4
_NO_CHANGES: RowChanges = {}


class TableRow(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def label(self) -> str: ...
    @property
    def source(self) -> str: ...
    def _asdict(self) -> Mapping[str, object]: ...


R_co = TypeVar("R_co", bound=TableRow, covariant=True)


class _RowClass(Protocol[R_co]):
    def __call__(self, **fields: object) -> R_co: ...


class PlainRow(NamedTuple):
    """A row that is only a name, such as a method's."""

    id: str
    label: str
    about: str = ""
    source: str = ""


class _RowName(Shape[str]):
    """Names a packaged row, if `find` knows the spelling; any other name starts a new row."""

    def __init__(self, find: Callable[[str], str | None]) -> None:
        self._find = find

    def read(self, raw: object, location: Location, reading: Reading) -> str:
        name = LABEL.read(raw, location, reading)
        return self._find(name) or name


class Table(Generic[R_co]):
    """Rows of a NamedTuple class whose fields have defaults. `Annotated` gives a field its shape."""

    def __init__(
        self,
        module_file: str,
        name: str,
        noun: str,
        row_class: type[R_co],
        *,
        takes_new_rows: bool = True,
        names_things: bool = False,
        is_long: bool = False,
        is_secret: bool = False,
        may_be_corrected: Callable[[R_co], bool] = lambda _: False,
    ) -> None:
        """`may_be_corrected` picks out the stand-in rows that a player may type over, even in a campaign.

        With `names_things`, a thing in the ledger that has the name of a row is renamed with the row.
        A file that `is_long` has each row on one line, so that only those in use need be parsed.
        With `is_secret`, the rows that a campaign adds are the GM's alone until they are given.
        """
        self._module_file, self._row_class, self._may_be_corrected = module_file, row_class, may_be_corrected
        self.name, self.noun, self.takes_new_rows, self.names_things = name, noun, takes_new_rows, names_things
        self._make, self._is_long = cast("_RowClass[R_co]", row_class), is_long
        self.is_secret = is_secret
        self._merges: tuple[tuple[RowChanges, RowChanges, Mapping[str, R_co]], ...] = ()
        self.choice = OneOf(noun, self.rows)

    @cached_property
    def packaged(self) -> Mapping[str, R_co]:
        """The rows that come with the game, by id. The keys above a file's first row hold for all of its rows."""
        if self._is_long:
            return RowsByLine(self._module_file, self.name, self._packaged_row)
        data = read_packaged(self._module_file, self.name)
        rows = {}
        shared = {key: value for key, value in data.items() if not isinstance(value, dict)}
        for label, fields in data.items():
            if isinstance(fields, dict):
                row = self._packaged_row(label, {**shared, **fields})
                rows[row.id] = row
        return rows

    def _packaged_row(self, label: str, fields: Fields) -> R_co:
        return self._make(**{"id": id_of(label), "label": label, **fields})

    @cached_property
    def record(self) -> Record:
        """The shape of a row that a player or a GM writes."""
        hints = get_type_hints(self._row_class, include_extras=True)
        stored = (name for name in hints if name not in _NOT_STORED)
        return Record({name: _PLAIN_SHAPES.get(hints[name]) or hints[name].__metadata__[0] for name in stored})

    def keys_to_ask(self, row: Mapping[str, object]) -> list[str]:
        hints, blank = get_type_hints(self._row_class, include_extras=True), self.blank()._asdict()
        rare = {name for name, hint in hints.items() if RARE in getattr(hint, "__metadata__", ())}
        return [name for name in self.record.fields if name not in rare or row[name] != blank[name]]

    @cached_property
    def _reserved(self) -> Mapping[str, R_co]:
        """The rows that own their name in any spelling.

        A row that `gives_way` came after files could have one of that name, so only its exact id means it.
        """
        return {row.id: row for row in self.packaged.values() if not getattr(row, "gives_way", False)}

    @cached_property
    def own_shape(self) -> MapOf[Fields]:
        """The shape of a player's rows. Their "Light armour" is a new row, and not the book's light armor."""
        if not self.takes_new_rows:
            return self.house_shape
        ids = {fold(row_id): row_id for row_id in self._reserved}
        return MapOf(_RowName(lambda name: ids.get(fold(name))), self.record)

    @cached_property
    def house_shape(self) -> MapOf[Fields]:
        name = _RowName(Names(self._reserved).find) if self.takes_new_rows else OneOf(self.noun, self.packaged)
        return MapOf(name, self.record)

    def rows(self, of: HasRows) -> Mapping[str, R_co]:
        own, house = of.own.get(self.name, _NO_CHANGES), of.house.get(self.name, _NO_CHANGES)
        if not own and not house:
            return self.packaged
        for known_own, known_house, rows in self._merges:
            if known_own is own and known_house is house:
                return rows
        rows = self._merge(own, house)
        self._merges = ((own, house, rows), *self._merges)[:_MERGES_REMEMBERED]
        return rows

    def _merge(self, own: RowChanges, house: RowChanges) -> Mapping[str, R_co]:
        rows: dict[str, R_co] = {}
        for source, changes in ((OWN, own), (HOUSE, house)):
            for name, fields in changes.items():
                fitting = {field: value for field, value in fields.items() if not isinstance(value, Unfit)}
                known = {field: value for field, value in fitting.items() if field in self.record.fields}
                usual = self.packaged.get(name) or self.blank(name)
                rows[name] = self.with_fields(usual, {**known, "source": source})
        return {**self.packaged, **rows}

    def with_fields(self, row: TableRow, fields: Fields) -> R_co:
        return self._make(**{**row._asdict(), **fields})

    def changed(self, of: HasRows) -> list[R_co]:
        """The rows that a player or a campaign has added or changed."""
        rows = self.rows(of)
        return [rows[name] for name in {**of.own.get(self.name, _NO_CHANGES), **of.house.get(self.name, _NO_CHANGES)}]

    def blank(self, name: str = "") -> R_co:
        return self._make(id=name, label=name)

    def get(self, of: HasRows, row_id: str) -> R_co:
        """The row, or a blank one while the choice is open."""
        return self.rows(of).get(row_id) or self.blank()

    def secret_rows(self, of: HasRows) -> RowChanges:
        rows = of.house.get(self.name, _NO_CHANGES) if self.is_secret else _NO_CHANGES
        return {name: fields for name, fields in rows.items() if name not in self.packaged}

    def own_rows(self, character: Character) -> RowChanges:
        return character.own.get(self.name, _NO_CHANGES)

    def may_be_corrected(self, row_id: str) -> bool:
        return self._may_be_corrected(self.packaged[row_id])

    def permits(self, character: Character, row_id: str) -> bool:
        allowed = character.campaign.allowed.get(self.name) if character.campaign else None
        return not allowed or row_id in allowed

    def permitted(self, character: Character) -> list[str]:
        return [row_id for row_id in self.rows(character) if self.permits(character, row_id)]

    def permitted_text(self, character: Character) -> str:
        return listed((self.get(character, each).label for each in self.permitted(character)), "or")


AnyTable = Table[TableRow]
