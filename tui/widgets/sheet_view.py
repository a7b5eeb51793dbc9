"""The whole sheet under its problems, with one line selected."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual import events
from textual.geometry import Size

from rules.engine.sheet import Line, Problem, Sheet
from saves.sheets.layout import lay_out
from saves.sheets.printout import block_of, first_problems, footnote_for
from saves.text import pad, width
from tui.base.keys import bind
from tui.widgets.explanations import problem_lines
from tui.widgets.lines import ScrollingLines, TextLine, length

_WIDEST_COLUMN = 46


class _Selectable(NamedTuple):
    x: int
    y: int
    subject: Line | Problem


class _Text(NamedTuple):
    x: int
    text: str
    role: str
    item: int | None = None


class SheetView(ScrollingLines, can_focus=True, inherit_bindings=False):
    BINDINGS = [
        bind("up", "move(-1)"),
        bind("down", "move(1)"),
        bind("left", "jump(-1, 0)"),
        bind("right", "jump(1, 0)"),
        bind("page-up", "jump(0, -1)"),
        bind("page-down", "jump(0, 1)"),
        bind("first"),
        bind("last"),
    ]

    def __init__(self, on_move: Callable[[], object]) -> None:
        super().__init__(classes="panel main")
        self._on_move = on_move
        self._sheet: Sheet | None = None
        self._verdict = ""
        self._laid_out_for: Size | None = None
        self._rows: list[list[_Text]] = []
        self._items: list[_Selectable] = []
        self._index = 0

    def show(self, sheet: Sheet, verdict: str) -> None:
        if sheet is not self._sheet:
            self._sheet, self._verdict = sheet, verdict
            self._lay_out()

    @property
    def subject(self) -> Line | Problem | None:
        return self._items[self._index].subject if self._items else None

    # Layout

    def on_resize(self) -> None:
        self._fit_the_page()
        self._select(self._index)

    def _fit_the_page(self) -> None:
        if self._laid_out_for != self._page():
            self._lay_out()

    def _page(self) -> Size:
        """The room for the sheet, less a scrollbar whether or not it shows. Before the first layout, the least."""
        size = self.content_size
        return Size(size.width - 4, size.height) if size.width else Size(74, 15)

    def _add(self, y: int, text: _Text) -> None:
        self._rows += [[] for _ in range(y + 1 - len(self._rows))]
        self._rows[y].append(text)

    def _lay_out(self) -> None:
        if (sheet := self._sheet) is None:
            return
        page = self._laid_out_for = self._page()
        self._rows, self._items = [], []
        if self._verdict:
            self._add(0, _Text(0, self._verdict, "good" if sheet.status == "ready" else "warning"))
        for problem in first_problems(sheet.problems):
            self._items.append(_Selectable(0, len(self._rows), problem))
            for ((text, role),) in problem_lines(problem, page.width):
                self._add(len(self._rows), _Text(0, pad(text, page.width), role, len(self._items) - 1))
        self._add_sections(sheet, page, len(self._rows) + 1)
        if footnote := footnote_for([sheet]):
            self._add(len(self._rows) + 1, _Text(0, footnote, "faint"))
        self.set_line_count(len(self._rows))
        self._select(self._index)

    def _add_sections(self, sheet: Sheet, page: Size, top: int) -> None:
        blocks = [block_of(section) for section in sheet.sections]
        # As few columns as keep it on one page, so that the page is filled.
        pieces = lay_out(blocks, page.width, page.width // _WIDEST_COLUMN + 1)
        if max((piece.y for piece in pieces), default=0) + top + 2 >= page.height:
            pieces = lay_out(blocks, page.width)
        seen = None
        for piece in pieces:
            if piece.row is None:
                self._add(top + piece.y, _Text(piece.x, piece.text, "heading"))
                continue
            if (piece.block, piece.row) != seen:
                seen = (piece.block, piece.row)
                self._items.append(_Selectable(piece.x, top + piece.y, sheet.sections[piece.block].lines[piece.row]))
            self._add(top + piece.y, _Text(piece.x, piece.text, "text", len(self._items) - 1))

    def lines(self, size: Size, top: int) -> Sequence[TextLine]:
        self._fit_the_page()  # The first frame comes before the first resize.
        lines = []
        for y, row in enumerate(self._rows[top : top + size.height], top):
            line: TextLine = ()
            for x, text, role, item in sorted(row):
                marker = "▸" if item == self._index and y == self._items[item].y else " "
                shown = (marker + text, "selected" if item == self._index else role)
                line += ((" " * (x - length(line)), "text"), shown)
            lines.append(line)
        return lines

    # Keys and the mouse

    def _select(self, index: int) -> None:
        self._index = max(0, min(index, len(self._items) - 1))
        top, height = self.scroll_offset.y, self._page().height
        if not any(text.item == self._index for row in self._rows[top : top + height] for text in row):
            top = self._items[self._index].y - height // 2 if self._items else 0
        self.scroll_to_line(top)
        self.redraw()

    def _go_to(self, index: int) -> None:
        self._select(index)
        self._on_move()

    def rewind(self) -> None:
        self.scroll_to_line(0)
        self._select(0)

    def action_first(self) -> None:
        self.rewind()
        self._on_move()

    def action_last(self) -> None:
        self.scroll_to_line(len(self._rows))
        self._go_to(max(range(len(self._items)), key=lambda index: self._items[index].y, default=0))

    def action_move(self, by: int) -> None:
        """Selects the next item. Within one that is taller than the window, and past the ends, it scrolls instead."""
        top = self.scroll_offset.y
        edge = top + self._page().height if by > 0 else top - 1
        runs_on = 0 <= edge < len(self._rows) and any(text.item == self._index for text in self._rows[edge])
        if runs_on or not 0 <= self._index + by < len(self._items):
            self.scroll_to_line(top + by * (self._page().height // 2))
        else:
            self._go_to(self._index + by)

    def action_jump(self, across: int, pages: int) -> None:
        """Selects the nearest item in that direction."""
        here, down = self._items[self._index], pages * self._page().height
        self.scroll_to_line(self.scroll_offset.y + down)

        def distance(index: int) -> tuple[int, int]:
            return abs(self._items[index].y - here.y - down), abs(self._items[index].x - here.x)

        others = [index for index, item in enumerate(self._items) if not across or (item.x - here.x) * across > 0]
        self._go_to(min(others, key=distance, default=self._index))

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is not None and (y := offset.y + self.scroll_offset.y) < len(self._rows):
            for x, text, _, item in self._rows[y]:
                if item is not None and x <= offset.x - self.margin <= x + width(text):
                    self._go_to(item)
