"""The live sheet beside a step, with what the last key changed."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import zip_longest

from textual.geometry import Size

from rules.engine.sheet import Line, Section, Sheet
from rules.engine.words import number
from saves.sheets.layout import Piece, lay_out
from saves.sheets.printout import block_of
from saves.text import one_line, pad, shortened, width
from tui.widgets.lines import BLANK, Lines, TextLine, length

COLUMN_WIDTH = 26
_LEAST_FOR_TABLES = 76
_MARK_WIDTH = 3
_MOST_CELLS = 3
_USUAL_DICE = len("1D10")
_LEAST_LABEL = 6


def changed_lines(before: Sheet, after: Sheet, kinds: Sequence[str] = ("figures",)) -> dict[str, tuple[Line, str]]:
    """The lines that differ, by label, each with a short mark: `▲2`, or `•` where no one number says it."""
    earlier = {section.title: section.lines for section in before.sections}
    changed: dict[str, tuple[Line, str]] = {}
    for section in after.sections:
        if section.kind not in kinds or section.lines == earlier.get(section.title):
            continue
        old = {line.label: line for line in earlier.get(section.title, ())}
        for line in section.lines:
            was = old.get(line.label)
            if was is None or (was.cells != line.cells and was.texts != line.texts):
                changed.setdefault(line.label, (line, _mark(was, line)))
    return changed


def _mark(was: Line | None, line: Line) -> str:
    if was and was.values and line.values:
        earlier, now = was.values[0].value, line.values[0].value
        if not isinstance(earlier, str) and not isinstance(now, str) and now != earlier:
            arrow, amount = "▲" if now > earlier else "▼", number(abs(now - earlier))
            return arrow + amount if len(amount) < _MARK_WIDTH else arrow
    return "•"


def _short_text(line: Line, section: Section, room: int) -> str:
    """Of a table's row, the first number with its dice, or else the first few. The label comes before all but one."""
    if not section.columns:
        return line.text
    dice = [pad(value.text, _USUAL_DICE) for value in line.values[1:] if value.dice]
    texts = [value.text for value in line.values][:_MOST_CELLS] or line.texts[:1]
    texts = [texts[0], dice[0]] if dice else texts
    return " ".join(texts) if width(line.label) + width(" ".join(texts)) < room else texts[-1]


_Entry = tuple[Section, Line | None]
"""A line of the sheet, or with None its section's title."""


def _in_columns(sections: Sequence[Section], height: int, *, with_titles: bool) -> list[list[_Entry | None]]:
    columns: list[list[_Entry | None]] = [[]]
    for section in sections:
        entries: list[_Entry | None] = [(section, None)] if with_titles else []
        entries += [(section, line) for line in section.lines]
        if columns[-1] and len(columns[-1]) + len(entries) > height:
            columns.append([])
        columns[-1] += entries
    return columns


def _spaced(column: list[_Entry | None], height: int) -> list[_Entry | None]:
    """With a blank line before each title, if there is room for all of them."""
    spaced = [each for entry in column for each in ((None, entry) if entry and entry[1] is None else (entry,))]
    return spaced[1:] if spaced[:1] == [None] and len(spaced) <= height + 1 else column


class SheetPanel(Lines):
    def __init__(self) -> None:
        super().__init__(classes="panel")
        self.border_title = "Sheet"
        self._sheet: Sheet | None = None
        self._earlier: Sheet | None = None
        self._topic = ""

    def show(self, sheet: Sheet, earlier: Sheet | None, topic: str) -> None:
        """`topic` is the title of the section that matters most, for when not all fit."""
        if sheet is not self._sheet or earlier is not self._earlier or topic != self._topic:
            self._sheet, self._earlier, self._topic = sheet, earlier, topic
            self.redraw()

    def lines(self, size: Size, top: int) -> Sequence[TextLine]:
        if (sheet := self._sheet) is None:
            return []
        changed = changed_lines(self._earlier, sheet, ("figures", "list")) if self._earlier else {}
        # Laying it all out is slow, and not worth trying where two columns of it could never fit.
        may_fit = sum(len(section.lines) for section in sheet.sections) <= 2 * size.height
        if size.width >= _LEAST_FOR_TABLES and may_fit:
            whole = whole_sheet(sheet, size.width, changed)
            if len(whole) <= size.height:
                return whole
        count = max((size.width + 1) // COLUMN_WIDTH, 1)
        pitch = (size.width + 1) // count
        columns = [
            [_entry_line(entry, pitch, changed) for entry in _spaced(column, size.height)]
            for column in self._columns(sheet, count, size.height, changed)
        ]
        blank: TextLine = ((" " * pitch, "text"),)
        return [tuple(span for line in row for span in line) for row in zip_longest(*columns, fillvalue=blank)]

    def _columns(self, sheet: Sheet, count: int, height: int, changed: Collection[str]) -> list[list[_Entry | None]]:
        """The whole sheet if it fits, else its figures, else those that matter now."""
        figures = [section for section in sheet.sections if section.kind == "figures"]
        others = [section for section in sheet.sections if section.kind == "list"]
        for kept in range(len(others), -1, -1):
            sections = [
                section
                for section in sheet.sections
                if section.kind == "figures" or any(section is each for each in others[:kept])
            ]
            if kept and sum(len(section.lines) + 1 for section in sections) > count * height:
                continue
            columns = _in_columns(sections, height, with_titles=True)
            if len(columns) <= count and all(len(column) <= height for column in columns):
                return columns
        if len(untitled := _in_columns(figures, height, with_titles=False)) <= count:
            return untitled

        def relevance(index: int) -> tuple[bool, bool]:
            entries = [entry for entry in columns[index] if entry]
            has_changed = any(line and line.label in changed for _, line in entries)
            return any(section.title == self._topic for section, _ in entries), has_changed

        first = min(max(range(len(columns)), key=relevance), len(columns) - count)
        return columns[first : first + count]


def _entry_line(entry: _Entry | None, size: int, changed: Mapping[str, tuple[Line, str]]) -> TextLine:
    if entry is None or entry[1] is None:
        return ((pad(entry[0].title if entry else "", size), "heading"),)
    section, line = entry[0], entry[1]
    mark = changed[line.label][1] if line.label in changed and changed[line.label][0] is line else ""
    return _figure_line(line.label, _short_text(line, section, size - _MARK_WIDTH - 1), mark, size)


@lru_cache(maxsize=256)
def _figure_line(label: str, text: str, mark: str, size: int) -> TextLine:
    room = size - _MARK_WIDTH - 1
    text = shortened(one_line(text), room - _LEAST_LABEL)
    # A long line takes what its mark leaves free.
    room = min(max(room, width(label) + width(text) + 1), size - 1 - len(mark))
    label = pad(shortened(one_line(label), room - width(text) - 1), room - width(text))
    if mark:
        return (label, "text"), (pad(f"{text} {mark}", size - width(label)), "changed")
    return ((pad(label + text, size), "text"),)


def whole_sheet(sheet: Sheet, size: int, changed: Collection[str] = ()) -> list[TextLine]:
    sections = [section for section in sheet.sections if section.title != "Details"]

    def spans_of(piece: Piece) -> TextLine:
        if piece.row is None:
            return (" ", "text"), (piece.text, "heading")
        is_changed = sections[piece.block].lines[piece.row].label in changed
        return ((f"•{piece.text}", "changed"),) if is_changed else ((f" {piece.text}", "text"),)

    return lines_of(lay_out([block_of(section) for section in sections], size - 1), spans_of)


def lines_of(pieces: Iterable[Piece], spans_of: Callable[[Piece], TextLine]) -> list[TextLine]:
    """Puts laid-out pieces side by side."""
    lines: list[TextLine] = []
    for piece in sorted(pieces, key=lambda piece: (piece.y, piece.x)):
        lines += [BLANK] * (piece.y + 1 - len(lines))
        lines[piece.y] += ((" " * (piece.x - length(lines[piece.y])), "text"), *spans_of(piece))
    return lines
