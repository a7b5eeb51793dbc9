"""The ledger: every entry, to mend or remove. A row's key is its position."""

from collections.abc import Sequence

from rules.engine.actions.entries import MendEntry, RemoveEntry
from rules.engine.career.history import LEDGER_STEP
from rules.engine.schema.shapes import Day, Shape, Text
from tui.base.keys import bind
from tui.dialogs.form import Field, Form
from tui.screens.play.play_pane import PlayPane
from tui.widgets.explanations import PROBLEM_MARKS
from tui.widgets.row_list import Columns, Row


class LedgerPane(PlayPane[int]):
    BINDINGS = [bind("press", label="mend"), bind("remove-entry")]
    help_text = (
        "All that has happened since creation, newest first. The sheet is worked out from these entries, "
        "so mending or removing a wrong one puts everything after it right."
    )
    columns = Columns(("Entry", "Amount", "Cost", "Date", "Note"), spare=1)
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
        silver = fields.get("silver")
        paid = -silver if isinstance(silver, int | float) and silver else cost
        cells = (str(fields.get("amount", "")), f"{paid:,}" if paid else "", str(entry.stamp.date or ""), entry.note)
        flags = "".join(f", {name.capitalize()}" for name, value in fields.items() if value is True)
        label = f"{key + 1}. {entry.kind.describe(entry.event, self.document)}{flags}"
        if fault := self._faults.get(entry.rule):
            return Row(label, cells, *PROBLEM_MARKS[fault.kind])
        return Row(label, cells)

    def about(self, key: int) -> str:
        entry = self.document.ledger[key]
        day, moment, author = entry.stamp
        parts = (str(day or ""), f"at {moment:%H:%M}" if moment else "", f"by {author}" if author else "")
        made = " ".join(filter(None, parts))
        fault = self._faults.get(entry.rule)
        return "\n".join(filter(None, (fault.message if fault else "", entry.note, made and f"Entered {made}.")))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "explain" and super().check_action(action, parameters)

    def _field(self, key: str, shape: Shape[object], value: object) -> Field[object]:
        return Field(key.replace("_", " ").capitalize(), shape, shape.label(value, self.document))

    def action_press(self) -> None:
        position = self.selected()
        entry = self.document.ledger[position]
        kind, stored = entry.kind, entry.kind.fields_of(entry.event)
        fields = {key: self._field(key, shape, stored[key]) for key, shape in kind.shapes.items()}
        note, day = Field("Note", Text(), entry.note), Field("Date", Day(), str(entry.stamp.date or ""), optional=True)

        def mend() -> None:
            event = kind.event_of({key: field.value for key, field in fields.items()})
            self.do(MendEntry(entry.id, event, note.value, None if day.is_blank else day.value))

        topic = f"Mend entry {position + 1}: {kind.label}"
        self.app.show(Form(topic, [*fields.values(), note, day], mend, rows=self.document))

    def action_remove_entry(self) -> None:
        index = self.row_list.index
        self.do(RemoveEntry(self.document.ledger[self.selected()].id))
        self.row_list.go_to_row(index)
        self.host.show()
