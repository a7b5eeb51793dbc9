"""The live sheet beside a step, with what the last key changed."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from itertools import zip_longest

from textual.geometry import Size

from rules.engine.sheet import Line, Section, Sheet
from rules.engine.words import number
from saves.sheets.layout import lay_out
from saves.sheets.printout import block_of
from saves.text import one_line, pad, shortened, width
from tui.widgets.lines import BLANK, Lines, TextLine, length

COLUMN_WIDTH = 26
_LEAST_FOR_GRIDS = 76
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
    """A line's text. For a grid's row it is the first number with its dice, or else the first few numbers.

    Where they would crowd the label, only the last of them shows.
    """
    if not section.columns:
        return line.text
    dice = [pad(value.text, _USUAL_DICE) for value in line.values[1:] if value.dice]
    texts = [value.text for value in line.values][:_MOST_CELLS] or line.texts[:1]
    texts = [texts[0], dice[0]] if dice else texts
    return " ".join(texts) if width(line.label) + width(" ".join(texts)) < room else texts[-1]


_Entry = tuple[Section, Line | None]
"""A line of the sheet, or with None its section's title."""


def _in_columns(sections: Sequence[Section], height: int, *, with_titles: bool) -> list[list[_Entry]]:
    columns: list[list[_Entry]] = [[]]
    for section in sections:
        entries: list[_Entry] = [(section, None)] if with_titles else []
        entries += [(section, line) for line in section.lines]
        if columns[-1] and len(columns[-1]) + len(entries) > height:
            columns.append([])
        columns[-1] += entries
    return columns


def _spaced(column: list[_Entry], height: int) -> Sequence[_Entry | None]:
    """The column with a blank line before each title, if there is room for all of them."""
    spaced: list[_Entry | None] = []
    for section, line in column:
        if spaced and line is None:
            spaced.append(None)
        spaced.append((section, line))
    return spaced if len(spaced) <= height else column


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
        if size.width >= _LEAST_FOR_GRIDS and may_fit:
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

    def _columns(self, sheet: Sheet, count: int, height: int, changed: Collection[str]) -> list[list[_Entry]]:
        """The whole sheet if it fits, else its figures, else those that matter now."""
        figures = [section for section in sheet.sections if section.kind == "figures"]
        others = [section for section in sheet.sections if section.kind == "list"]
        for kept in range(len(others), -1, -1):
            shown = {id(section) for section in (*figures, *others[:kept])}
            sections = [section for section in sheet.sections if id(section) in shown]
            if kept and sum(len(section.lines) + 1 for section in sections) > count * height:
                continue
            columns = _in_columns(sections, height, with_titles=True)
            if len(columns) <= count and all(len(column) <= height for column in columns):
                return columns
        if len(untitled := _in_columns(figures, height, with_titles=False)) <= count:
            return untitled

        def relevance(index: int) -> tuple[bool, bool]:
            has_changed = any(line and line.label in changed for _, line in columns[index])
            return any(section.title == self._topic for section, _ in columns[index]), has_changed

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
    pieces = lay_out([block_of(section) for section in sections], size - 1)
    lines: list[TextLine] = []
    for piece in sorted(pieces, key=lambda piece: (piece.y, piece.x)):
        lines += [BLANK] * (piece.y + 1 - len(lines))
        lines[piece.y] += ((" " * (piece.x - length(lines[piece.y])), "text"),)
        if piece.row is None:
            lines[piece.y] += ((" ", "text"), (piece.text, "heading"))
        elif sections[piece.block].lines[piece.row].label in changed:
            lines[piece.y] += ((f"•{piece.text}", "changed"),)
        else:
            lines[piece.y] += ((f" {piece.text}", "text"),)
    return lines
