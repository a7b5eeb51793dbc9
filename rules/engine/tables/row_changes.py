"""Changing, renaming and removing the rows that a player or a GM has written."""

from collections.abc import Mapping
from typing import cast

from rules.engine.errors import Refusal
from rules.engine.schema.containers import ListOf, MapOf, Record
from rules.engine.schema.reading import Fields, HasRows, RowChanges, UnknownKey
from rules.engine.schema.shapes import LABEL, Blankable, IfItFits, OneOf, OneOfBoth, Shape
from rules.engine.tables import AnyTable
from rules.engine.words import fold, with_article


def row_name(table: AnyTable, typed: str, of: HasRows) -> str:
    """The id of the row that has this name in any spelling, or else the name of a new one."""
    name, rows = LABEL.checked(typed), table.rows(of).values()
    ids = {fold(row.label): row.id for row in rows} | {fold(row.id): row.id for row in rows}
    if fold(name) not in ids and not table.takes_new_rows:
        raise Refusal(f"There is no {table.noun} called {name}.")
    return ids.get(fold(name), name)


def with_row(table: AnyTable, rows: RowChanges, name: str, fields: Fields, of: HasRows) -> RowChanges:
    """Stores only the fields that differ from the book's. A book row with none changed is the book's again."""
    shapes = table.record.fields
    usual = (table.packaged.get(name) or table.blank())._asdict()
    if unknown := [field for field in fields if field not in shapes]:
        raise Refusal(f"{table.noun.capitalize()} rows have no field {unknown[0]}.")
    stored = {field: value for field, value in rows.get(name, {}).items() if field not in fields}
    for field, value in fields.items():
        if shapes[field].write(value) != shapes[field].write(usual[field]):
            stored[field] = shapes[field].checked(value, of)
    return {**rows, name: stored} if stored or name not in table.packaged else without_row(rows, name)


def without_row(rows: RowChanges, name: str) -> RowChanges:
    return {each: fields for each, fields in rows.items() if each != name}


def unknown_after(unknown: tuple[UnknownKey, ...], path: tuple[str, str], old: str, new: str) -> tuple[UnknownKey, ...]:
    """The unknown keys after a row is renamed; or, with no new name, after it is removed."""
    row = [fold(name) for name in (*path, old)]
    kept = []
    for key in unknown:
        if [fold(str(name)) for name in key.location[:3]] != row:
            kept.append(key)
        elif new:
            kept.append(key._replace(location=(*path, new, *key.location[3:])))
    return tuple(kept)


class Renaming:
    """Gives a row its new name wherever it is named."""

    def __init__(self, table: AnyTable, old: str, typed: str, of: HasRows) -> None:
        self.table, self.old, self.new = table, old, LABEL.checked(typed)
        if old in table.packaged:
            raise Refusal(f"{table.packaged[old].label} is the book's name, and stays.")
        if old not in table.rows(of):
            raise Refusal(f"There is no {table.noun} called {old}.")
        if row_name(table, typed, of) != old and row_name(table, typed, of) in table.rows(of):
            raise Refusal(f"There is already {with_article(table.noun)} called {self.new}.")

    def name(self, name: str) -> str:
        return self.new if name == self.old else name

    def in_value(self, shape: Shape[object], value: object) -> object:
        if isinstance(shape, Blankable | IfItFits):
            return self.in_value(shape.shape, value)
        if isinstance(shape, OneOfBoth):
            return self.in_value(shape.table, value)
        if isinstance(shape, OneOf):
            return self.name(str(value)) if shape is self.table.choice else value
        if isinstance(shape, ListOf) and isinstance(value, tuple):
            return tuple(self.in_value(shape.item, item) for item in value)
        if isinstance(shape, MapOf) and isinstance(value, Mapping):
            return {self.in_value(shape.key, key): self.in_value(shape.item, item) for key, item in value.items()}
        if isinstance(shape, Record) and isinstance(value, Mapping):
            return {key: self.in_value(shape.fields.get(key, Shape()), item) for key, item in value.items()}
        return value

    def in_rows(self, table: AnyTable, rows: RowChanges) -> RowChanges:
        return {
            self.name(name) if table is self.table else name: cast("Fields", self.in_value(table.record, fields))
            for name, fields in rows.items()
        }
