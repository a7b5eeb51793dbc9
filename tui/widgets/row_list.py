"""A list with a selected row. Only the rows in view are made, so a long list costs no more than a short one."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import chain
from typing import Generic, NamedTuple, TypeVar

from textual import events
from textual.geometry import Offset, Size

from saves.sheets.printout import is_number
from saves.text import one_line, pad, shortened, width
from tui.base.keys import bind
from tui.widgets.gauges import Gauge, gauge_lines
from tui.widgets.lines import BLANK, ScrollingLines, TextLine, wrapped

K = TypeVar("K")

_MARKER_WIDTH = 4
_GAP = 2
_ROWS_MEASURED = 100
_LEAST_SQUEEZED = 14
_DROPPED = -1
_SPARE_LINES = 8
_AMOUNTS = re.compile(r"(-?[\d,.]+ [a-z]+ ?)+")
"""Numbers with their units, which line up on the right as numbers do."""


class Heading(NamedTuple):
    title: str


class Row(NamedTuple):
    label: str
    cells: Sequence[str] = ()
    mark: str = ""
    role: str = "text"


class Columns(NamedTuple):
    headings: Sequence[str]
    """A heading for the labels, then one for each cell."""
    spare: int = 0
    """How many of the last columns show only where there is room."""
    dial: int | None = None
    """The cell that left and right change."""
    ends_matter: bool = False
    """Whether labels are told apart by their last words, as `Sword attack` is from `Sword damage`."""
    first_to_go: Sequence[str] = ()
    """The headings of further columns that show only where there is room."""


def _with_its_end(label: str, size: int) -> str:
    start, _, end = one_line(label).rpartition(" ")
    room = size - width(end) - 1
    return f"{shortened(start, room)} {end}" if start and room >= _LEAST_SQUEEZED // 2 else label


@lru_cache(maxsize=256)
def _in_columns(
    cells: tuple[str, ...], widths: tuple[int, ...], to_right: tuple[bool, ...], gap: int, dial: int | None
) -> str:
    text = ""
    for index, (cell, size, right) in enumerate(zip(cells, widths, to_right, strict=False)):
        if size == _DROPPED:
            continue
        shown = shortened(one_line(cell), size)
        if index - 1 == dial:
            text = text[:-1] + pad(f"◂{shown or ' '}▸", size + 2, right=right) + " " * (gap - 1)
        else:
            text += pad(shown, size, right=right) + " " * gap
    return text


class RowList(ScrollingLines, Generic[K], can_focus=True, inherit_bindings=False):
    BINDINGS = [
        bind("up", "move(-1)"),
        bind("down", "move(1)"),
        bind("page-up", "page(-1)"),
        bind("page-down", "page(1)"),
        bind("first"),
        bind("last"),
    ]

    is_typed: Callable[[str], bool] | None = None
    """Tells which characters its owner takes as text, so that they are no action's keys."""
    foot: Callable[[int], list[TextLine]] | None = None
    """Lays out what stands in the rows that a short list leaves free."""
    is_filtered = False
    when_resized: Callable[[], object] | None = None

    def __init__(self, row_of: Callable[[K], Row], on_move: Callable[[], object]) -> None:
        super().__init__(classes="panel main")
        self._row_of, self._on_move = row_of, on_move
        self.keys: Sequence[K | Heading] = ()
        self.index = 0
        self._rows_tall: int | None = None
        self._columns = Columns(())
        self._gauges: tuple[Gauge, ...] = ()
        self._empty_text = ""
        self._widths: list[int] = []
        self._is_numeric: list[bool] = []
        self._measured: set[K] = set()

    def fill(
        self, columns: Columns, keys: Sequence[K | Heading], gauges: Sequence[Gauge] = (), empty_text: str = ""
    ) -> None:
        """Keeps the same row selected if it is still there."""
        selected = self.selected
        is_new = columns != self._columns or (keys is not self.keys and keys != self.keys)
        if columns != self._columns:
            self._widths, self._measured = [width(heading) for heading in columns.headings], set()
            self._is_numeric = [index > 0 for index in range(len(columns.headings))]
        self._columns, self.keys, self._gauges, self._empty_text = columns, keys, tuple(gauges), empty_text
        if is_new:
            unmeasured = [
                key for key in keys[:_ROWS_MEASURED] if not isinstance(key, Heading) and key not in self._measured
            ]
            self._measure(map(self._row_of, unmeasured))
            self._measured.update(unmeasured)
            index = keys.index(selected) if selected is not None and selected in keys else self.index
            self.index = self._nearest_row(index, 1)
        self._show_selected()

    @property
    def selected(self) -> K | None:
        key = self.keys[self.index] if self.index < len(self.keys) else None
        return None if isinstance(key, Heading) else key

    def keys_in_view(self) -> list[K]:
        top = self.scroll_offset.y
        return [key for key in self.keys[top : top + self._page_size()] if not isinstance(key, Heading)]

    def set_height(self, rows: int | None) -> None:
        """None leaves the height to the stylesheet."""
        if rows != self._rows_tall:
            self._rows_tall = self.styles.height = rows

    def select(self, key: K) -> None:
        if key in self.keys:
            self.go_to_row(self.keys.index(key))

    def go_to_row(self, index: int, direction: int = 1) -> None:
        self.index = self._nearest_row(index, direction)
        self._show_selected()

    def _nearest_row(self, index: int, direction: int) -> int:
        last = len(self.keys) - 1
        index = max(0, min(index, last))
        onward, backward = range(index, last + 1), range(min(index, last), -1, -1)
        candidates = chain(onward, backward) if direction > 0 else chain(backward, onward)
        return next((each for each in candidates if not isinstance(self.keys[each], Heading)), 0)

    # Keys and the mouse

    def action_move(self, by: int) -> None:
        self.go_to_row(self.index + by, by)
        self._on_move()

    def action_page(self, direction: int) -> None:
        self.action_move(direction * self._page_size())

    def action_first(self) -> None:
        self.action_move(-len(self.keys))

    def action_last(self) -> None:
        self.action_move(len(self.keys))

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        event.stop().prevent_default()
        self.action_move(1)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        event.stop().prevent_default()
        self.action_move(-1)

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is None or (row := offset.y - len(self._header(self.room.width))) < 0:
            return
        if (index := row + self.scroll_offset.y) == self.index:
            self.app.command(self._action_at(offset))
        elif index < len(self.keys):
            self.action_move(index - self.index)

    def _action_at(self, offset: Offset) -> str:
        """What a click on the selected row does. A finger needs a cell to spare around an arrow."""
        text, x = "".join(text for text, _ in self._shown[offset.y]), offset.x - self.margin
        before, has_dial, rest = text.rpartition("◂")
        left, right = width(before), width(before + rest.partition("▸")[0]) + 1
        if has_dial and left - 1 <= x <= right + 1:
            return "left" if x - left < right - x else "right"
        return "accept"

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return bool(character and self.is_typed and self.is_typed(character))

    # Layout

    @property
    def free_rows(self) -> int:
        return self._page_size() - len(self.keys)

    def header_height(self, size: int) -> int:
        return len(gauge_lines(self._gauges, size)) + any(self._columns.headings)

    def _page_size(self) -> int:
        return max(self.room.height - self.header_height(self.room.width), 1)

    def on_resize(self) -> None:
        self._show_selected()
        if self.when_resized:
            self.when_resized()

    def _count_lines(self, count: int, height: int) -> None:
        """A new count has the whole screen laid out again. So a long list has some to spare, and a search keeps it."""
        counted = self.virtual_size.height
        if count <= height:
            self.set_line_count(counted if self.is_filtered else count)
        elif count > counted or not (self.is_filtered or count > counted - 2 * _SPARE_LINES):
            self.set_line_count(count + _SPARE_LINES if height > 0 and count > 2 * height else count)

    def _show_selected(self) -> None:
        room = self.room
        # Also before the first layout, which then knows whether a scrollbar is needed.
        header = self.header_height(room.width if room.width > 0 else self.app.size.width // 2)
        self._count_lines(header + len(self.keys), room.height)
        if room.height > 0:
            page, top = max(room.height - header, 1), self.scroll_offset.y
            has_heading = self.index > 0 and isinstance(self.keys[self.index - 1], Heading)
            # By half a page, since each scroll sends every row again.
            is_in_view = top <= self.index - has_heading and self.index < top + page
            self.scroll_to_line(
                min(top, len(self.keys) - page) if is_in_view else min(self.index - page // 2, len(self.keys) - page)
            )
        self.redraw()

    def _measure(self, rows: Iterable[Row]) -> None:
        """Columns only ever widen, so that they hold still while numbers change."""
        widths, is_numeric = self._widths, self._is_numeric
        for row in rows:
            if not row.cells and len(widths) > 1:
                continue  # It has the whole line.
            for index, cell in enumerate((row.label, *row.cells)):
                if (size := width(cell)) > widths[index]:
                    widths[index] = size
                if is_numeric[index] and not is_number(cell) and not _AMOUNTS.fullmatch(cell):
                    is_numeric[index] = False

    def _fitted(self, size: int) -> tuple[list[int], int]:
        """The widths of the columns, and the gap between them."""
        columns, room = self._columns, size - _MARKER_WIDTH
        widths = dict(enumerate(self._widths))
        spare = [*range(len(widths) - 1, len(widths) - 1 - columns.spare, -1)]
        spare += [columns.headings.index(each) for each in columns.first_to_go if each in columns.headings]
        for index in spare:
            if sum(min(each, 2 * _LEAST_SQUEEZED) + 1 for each in widths.values()) > room:
                del widths[index]
        gap = min(max((room - sum(widths.values())) // len(widths), 1), _GAP + 1)
        ends_with_the_dial = columns.dial is not None and columns.dial + 1 == max(widths)
        excess = sum(widths.values()) + gap * (len(widths) - 1) + ends_with_the_dial - room
        for index in sorted(widths, key=lambda index: -widths[index]):
            cut = max(min(excess, widths[index] - _LEAST_SQUEEZED), 0)
            widths[index] -= cut
            excess -= cut
        return [widths.get(index, _DROPPED) for index in range(len(self._widths))], gap

    def _text(self, cells: Sequence[str], widths: list[int], gap: int, dial: int | None = None) -> str:
        if len(cells) == 1 < len(widths):
            widths, gap = [self.room.width - _MARKER_WIDTH - 1], 1  # A row without cells has the whole line.
        elif self._columns.ends_matter:
            cells = (_with_its_end(cells[0], widths[0]), *cells[1:])
        return _in_columns(tuple(cells), tuple(widths), tuple(self._is_numeric), gap, dial)

    def _header(self, size: int) -> list[TextLine]:
        lines = list(gauge_lines(self._gauges, size))
        if any(self._columns.headings):
            headings = self._text(self._columns.headings, *self._fitted(size)).rstrip() if self.keys else ""
            lines.append(((" " * _MARKER_WIDTH + headings, "heading"),))
        return lines

    def lines(self, size: Size, top: int) -> Sequence[TextLine]:
        if not self._widths:
            return []
        keys = self.keys[top : top + max(size.height - self.header_height(size.width), 0)]
        rows = [key if isinstance(key, Heading) else self._row_of(key) for key in keys]
        self._measure(row for row in rows if isinstance(row, Row))
        widths, gap = self._fitted(size.width)
        lines = self._header(size.width)
        for index, row in enumerate(rows, top):
            if isinstance(row, Heading):
                lines.append(((f"  {shortened(one_line(row.title), size.width - 2)}", "title"),))
            elif index == self.index:
                text = self._text((row.label, *row.cells), widths, gap, self._columns.dial)
                lines.append(((f"▸ {row.mark or ' '} {text}", "selected"),))
            else:
                text = self._text((row.label, *row.cells), widths, gap).rstrip()
                lines.append(((f"  {row.mark or ' '} {text}", row.role),))
        if not keys:
            lines += wrapped(self._empty_text, size.width, "faint")
        foot = self.foot(size.width) if self.foot else []
        return [*lines, *[BLANK] * (size.height - len(lines) - len(foot)), *foot] if foot else lines
