"""The derived characteristics, each with where it comes from."""

from collections.abc import Sequence
from typing import NamedTuple

from rules import Refusal
from rules.engine.actions.exceptions import Adjust
from rules.engine.sheet import Line, Value
from saves.sheets.printout import marks, marks_legend
from tui.base.keys import bind
from tui.panes.character_list import CharacterListPane
from tui.panes.digits import Digits
from tui.widgets.explanations import origin_text, parts_text
from tui.widgets.row_list import Columns, Heading, Row

_MOST_ON_PAPER = 9999
_ROOM_FOR_ORIGINS = 90


class Figure(NamedTuple):
    section: str
    label: str


class CharacteristicsPane(CharacterListPane[Figure]):
    BINDINGS = [bind("adjust")]
    help_text = (
        "What follows from your choices. Select a number to see where it comes from. "
        "To compare it with a paper sheet's, type that one."
    )

    def prepare(self) -> None:
        super().prepare()
        self._on_paper: dict[Figure, int] = {}
        self._digits = Digits(self.app, _MOST_ON_PAPER)

    def fill(self) -> None:
        paper = ["Paper"] if self._on_paper else []
        self.columns = Columns(("Figure", "Value", *paper, "Comes from"))
        super().fill()

    def row_keys(self) -> Sequence[Figure | Heading]:
        self._lines: dict[Figure, Line] = {}
        keys: list[Figure | Heading] = []
        last: list[Figure | Heading] = []
        for index, section in enumerate(self.sheet.sections):
            if section.kind == "figures" or index == 0:
                lines = {Figure(section.title, line.label): line for line in section.lines}
                self._lines |= lines
                part = keys if section.kind == "figures" else last  # The attributes, which are known by now.
                part += [Heading(section.title), *lines]
        return keys + last

    def row(self, key: Figure) -> Row:
        line = self._lines[key]
        label = line.label + marks(line.sources)
        origin = parts_text(line.values[0]) if line.values else ""
        if key not in self._on_paper:
            return Row(label, (line.text, "", origin) if self._on_paper else (line.text, origin))
        cells = (line.text, str(self._on_paper[key]), origin)
        return Row(label, cells, "!", "warning") if self._difference(key) else Row(label, cells, "✓", "good")

    def legend(self) -> str:
        hint = "Type a paper's number to compare" if self._is_from_paper() else ""
        return f"{hint}  {marks_legend(self._lines.values())}".strip()

    def values_of(self, key: Figure) -> Sequence[Value]:
        return self._lines[key].values

    def about(self, key: Figure) -> str:
        origin = " ".join(origin_text(value) for value in self.values_of(key)[:1])
        if difference := self._difference(key):
            return f"The paper has {difference:+}. {self.app.key_for('adjust')} makes that an adjustment.\n{origin}"
        return origin

    # Comparing with a paper sheet

    def _is_from_paper(self) -> bool:
        return any(step.id == "established" and step.applies(self.document) for step in self.game.steps)

    def _number(self, key: Figure) -> Value | None:
        return next((value for value in self.values_of(key) if not isinstance(value.value, str)), None)

    def _difference(self, key: Figure) -> int:
        value = self._number(key)
        return self._on_paper[key] - value.whole if value and key in self._on_paper else 0

    def takes(self, text: str) -> bool:
        return text.isascii() and text.isdigit()

    def type_number(self, text: str) -> None:
        if self._number(key := self.selected()) is None:
            raise Refusal("There is no number here to compare.")
        self._on_paper[key] = self._digits.add(text)
        self.fill()
        self.host.show()

    def widths(self) -> tuple[int, int] | None:
        return _ROOM_FOR_ORIGINS, _ROOM_FOR_ORIGINS

    def action_adjust(self) -> None:
        from tui.screens.creator.exceptions import ask_to_adjust

        key = self.selected()
        value, difference = self._number(key), self._difference(key)
        if value and difference:
            adjust = Adjust(value.id, difference, "As on paper")
            self.do(adjust, message=f"{value.label} is adjusted by {difference:+}.")
        else:
            ask_to_adjust(self.app, self.values_of(key), self.do)
