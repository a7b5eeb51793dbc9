"""The form in which a player types a row of their own, or a GM a house rule."""

from collections.abc import Callable, Mapping, Sequence

from rules import Refusal
from rules.engine.actions.context import Action
from rules.engine.actions.own_rows import RenameOwnRow, SetOwnRow
from rules.engine.character import Character
from rules.engine.schema.containers import ListOf
from rules.engine.schema.reading import Fields, HasRows
from rules.engine.schema.shapes import LABEL, Shape
from rules.engine.tables import AnyTable
from rules.engine.tables.row_changes import row_name
from rules.engine.words import with_article
from tui.dialogs.form import Field, Form


def _fields_for(key: str, shape: Shape[object], value: object) -> list[Field[object]]:
    if not (isinstance(shape, ListOf) and shape.line_label and isinstance(value, Sequence)):
        return [Field(key.replace("_", " ").capitalize(), shape, shape.to_text(value), optional=True)]
    texts = [shape.item.to_text(item) for item in value]
    blanks = max(shape.least_lines - len(texts), 1)
    texts += [""] * min(blanks, shape.limit - len(texts))
    return [Field(f"{shape.line_label} {n}", shape.item, text, optional=True) for n, text in enumerate(texts, 1)]


def _value_of(fields: Sequence[Field[object]], if_blank: object) -> object:
    """The value of one field, or of a list's numbered fields without the blank ones at the end."""
    filled = [position for position, field in enumerate(fields) if not field.is_blank]
    if not filled:
        return if_blank
    return fields[0].value if len(fields) == 1 else tuple(field.value for field in fields[: filled[-1] + 1])


class RowFields:
    def __init__(self, table: AnyTable, current: Mapping[str, object]) -> None:
        shapes = table.record.fields
        self._asked = {key: _fields_for(key, shapes[key], current[key]) for key in table.keys_to_ask(current)}
        self._blank = table.blank()._asdict()
        self.fields = [field for each in self._asked.values() for field in each]

    def values(self) -> Fields:
        return {key: _value_of(each, self._blank[key]) for key, each in self._asked.items()}


def row_form(
    table: AnyTable, of: HasRows, row_id: str, store: Callable[[str, Fields], object], new_name: str = ""
) -> Form:
    """The form for a row. `store` gets the name as it was typed, and the fields. A packaged row keeps its name."""
    name = Field("Name", LABEL, row_id or new_name)
    asked = RowFields(table, table.get(of, row_id)._asdict())
    fields = asked.fields

    def submit() -> None:
        if not row_id and row_name(table, name.value, of) in table.rows(of):
            raise Refusal(f"There is already {with_article(table.noun)} called {name.value}. Choose another name.")
        store(row_id if row_id in table.packaged else name.value, asked.values())

    if not row_id:
        text = "Only the name is needed. The other fields start at what is usual."
        return Form(f"Add {with_article(table.noun)}", [name, *fields], submit, text, of)
    shown = fields if row_id in table.packaged else [name, *fields]
    return Form(f"Change {table.get(of, row_id).label}", shown, submit, rows=of)


def own_row_form(
    table: AnyTable,
    character: Character,
    row_id: str,
    store: Callable[[str, Sequence[Action]], object],
    new_name: str = "",
) -> Form:
    """The form for a player's own row. `store` gets its id, and the actions that make or change it."""

    def submit(name: str, fields: Fields) -> None:
        setting = SetOwnRow(table.name, name, fields)
        if row_id and name != row_id:
            store(name, [RenameOwnRow(table.name, row_id, name), setting])
        else:
            store(row_name(table, name, character), [setting])

    return row_form(table, character, row_id, submit, new_name)
