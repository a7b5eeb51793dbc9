"""The ledger: every entry, to mend or remove. A row's key is its position."""

from collections.abc import Sequence

from rules.engine.actions.entries import MendEntry, RemoveEntry
from rules.engine.career.history import LEDGER_STEP
from rules.engine.schema.shapes import Day, Shape, Text
from rules.engine.words import joined
from tui.base.keys import Hint, bind
from tui.dialogs.form import Field, Form
from tui.screens.play.play_pane import PlayPane
from tui.widgets.row_list import Columns, Row
from tui.widgets.sheet.explanations import PROBLEM_MARKS


class LedgerPane(PlayPane[int]):
    BINDINGS = [bind("press"), bind("remove-entry")]
    help_text = (
        "All that has happened since creation, newest first. The sheet is worked out from these entries, "
        "so mending or removing a wrong one puts everything after it right."
    )
    columns = Columns(("Entry", "Amount", "Cost", "Date", "Note"), spare=3)
    main_label = "mend"
    extra_hints = (Hint("remove-entry", "remove"),)
    empty_text = "Nothing has happened yet."

    def row_keys(self) -> Sequence[int]:
        self._faults = {problem.rule: problem for problem in self.sheet.problems if problem.step == LEDGER_STEP}
        return range(len(self.document.ledger) - 1, -1, -1)

    def enter(self) -> None:
        super().enter()
        self.row_list.go_to_row(0)

    def row(self, key: int) -> Row:
        entry = self.document.ledger[key]
        fields, cost = entry.kind.fields_of(entry.event), self.game.ledger.history(self.document).costs.get(entry.id)
        shapes, paid = entry.kind.shapes, f"{cost:,}" if cost else ""
        if isinstance(silver := fields.get("silver"), int | float) and silver:
            paid = shapes["silver"].label(-silver, self.document)
        amount = shapes["amount"].label(fields["amount"], self.document) if "amount" in fields else ""
        cells = (amount, paid, str(entry.stamp.date or ""), entry.note)
        flags = "".join(f", {name.capitalize()}" for name, value in fields.items() if value is True)
        label = f"{key + 1}. {entry.kind.describe(entry.event, self.document)}{flags}"
        if fault := self._faults.get(entry.rule):
            return Row(label, cells, *PROBLEM_MARKS[fault.kind])
        return Row(label, cells)

    def searched_texts(self, key: int) -> Sequence[str]:
        entry = self.document.ledger[key]
        return f"{key + 1}. {entry.kind.describe(entry.event, self.document)}", entry.note, str(entry.stamp.date or "")

    def about(self, key: int) -> str:
        entry = self.document.ledger[key]
        day, moment, author = entry.stamp
        parts = (str(day or ""), f"at {moment:%H:%M}" if moment else "", f"by {author}" if author else "")
        made = " ".join(filter(None, parts))
        fault = self._faults.get(entry.rule)
        amount, paid, *_ = self.row(key).cells
        figures = joined(", ", amount and f"Amount {amount}", paid and f"cost {paid}")
        return "\n".join(
            filter(None, (fault.message if fault else "", figures, entry.note, made and f"Entered {made}."))
        )

    def show_subject(self, subject: Sequence[str]) -> None:
        for position, entry in enumerate(self.document.ledger):
            if entry.id == subject[0]:
                self.row_list.select(position)

    def _field(self, key: str, shape: Shape[object], value: object) -> Field[object]:
        return Field(key.replace("_", " ").capitalize(), shape, shape.label(value, self.document))

    def action_press(self) -> None:
        position = self.selected()
        entry = self.document.ledger[position]
        kind, stored = entry.kind, entry.kind.fields_of(entry.event)
        fields = {
            key: self._field(key, shape, stored[key]) for key, shape in kind.shapes.items() if not shape.is_secret
        }
        note, day = Field("Note", Text(), entry.note), Field("Date", Day(), str(entry.stamp.date or ""), optional=True)

        def mend() -> None:
            event = kind.event_of(stored | {key: field.value for key, field in fields.items()})
            self.do(MendEntry(entry.id, event, note.value, None if day.is_blank else day.value))

        topic = f"Mend entry {position + 1}: {kind.label}"
        self.app.show(Form(topic, [*fields.values(), note, day], mend, rows=self.document))

    def action_remove_entry(self) -> None:
        index = self.row_list.index
        self.do(RemoveEntry(self.document.ledger[self.selected()].id))
        self.row_list.go_to_row(index)
        self.host.show()
