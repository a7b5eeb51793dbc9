"""A sheet to move about in: its banner, its problems, what can be done with it, and its boxes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual import events
from textual.geometry import Size

from rules.engine.sheet import Line, Problem, Section, Sheet
from saves.sheets.layout import Spot
from saves.sheets.printout import first_problems, marks_legend
from saves.text import pad, width
from tui.base.keys import Hint, bind
from tui.widgets.lines import ScrollingLines, Span, TextLine, length, wrapped
from tui.widgets.sheet.boxes import Boxes, Cell, banner
from tui.widgets.sheet.explanations import problem_lines

Subject = Hint | Problem | Line
_WIDEST_COLUMN = 40
_SCROLLBAR = 1


class Page(NamedTuple):
    sheet: Sheet
    sections: Sequence[Section]
    problems: Sequence[Problem] = ()
    verdict: Span = ("", "text")
    buttons: Sequence[Hint] = ()


class _Item(NamedTuple):
    spot: Spot
    subject: Subject
    rows: int = 1


def _set_in(text: str, size: int, role: str) -> list[TextLine]:
    return [((" ", "text"), *line) for line in wrapped(text, size - 1, role)]


class SheetView(ScrollingLines, can_focus=True, inherit_bindings=False):
    margin = 0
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
        super().__init__()
        self._on_move = on_move
        self._page: Page | None = None
        self._laid_out_for: Size | None = None
        self._head: list[TextLine] = []
        self._foot: list[TextLine] = []
        self._boxes = Boxes((), 0)
        self._items: list[_Item] = []
        self._index = 0

    def show(self, page: Page) -> None:
        if page != self._page:
            self._page = page
            self._lay_out()

    @property
    def subject(self) -> Subject | None:
        return self._items[self._index].subject if self._items else None

    # Layout

    def on_resize(self) -> None:
        self._fit()
        self._select(self._index)

    def _fit(self) -> None:
        if self._laid_out_for != self._room():
            self._lay_out()

    def _room(self) -> Size:
        """The room for the sheet, less a scrollbar whether or not it shows. Before the first layout, the window's."""
        size = self.content_size if self.content_size.width else self.app.size
        return size.with_width(size.width - _SCROLLBAR)

    def _lay_out(self) -> None:
        if (page := self._page) is None:
            return
        room = self._laid_out_for = self._room()
        verdict, role = page.verdict
        self._head, self._items = [*banner(page.sheet, room.width), *_set_in(verdict, room.width, role)], []
        for problem in first_problems(page.problems):
            lines = problem_lines(problem, room.width - 1)
            self._items.append(_Item(Spot(0, len(self._head), room.width), problem, len(lines)))
            self._head += [((" " + pad(text, room.width - 1), role),) for ((text, role),) in lines]
        self._add_buttons(page.buttons)
        # As few columns as keep it on one page, so that the page is filled.
        self._boxes = Boxes(page.sections, room.width, room.width // _WIDEST_COLUMN + 1)
        if len(self._head) + self._boxes.height >= room.height:
            self._boxes = Boxes(page.sections, room.width)
        self._items += [
            _Item(spot._replace(y=spot.y + len(self._head)), line, rows) for spot, line, rows in self._boxes.located()
        ]
        self._foot = _set_in(
            marks_legend(line for section in page.sections for line in section.lines), room.width, "faint"
        )
        self.set_line_count(len(self._head) + self._boxes.height + len(self._foot))
        self._select(self._index)

    def _add_buttons(self, buttons: Sequence[Hint]) -> None:
        line: TextLine = ()
        x = 0
        for button in buttons:
            text = f" [ {button.label} ] "
            self._items.append(_Item(Spot(x, len(self._head), width(text)), button))
            line, x = (*line, (text, "key")), x + width(text)
        self._head += [line] if line else []

    def _head_line(self, y: int) -> TextLine:
        if not self._items or not 0 <= y - (item := self._items[self._index]).spot.y < item.rows:
            return self._head[y]
        line: TextLine = ()
        for text, role in self._head[y]:
            marker = "▸" if y == item.spot.y else " "
            line += ((marker + text[1:], "selected") if length(line) == item.spot.x else (text, role),)
        return line

    def _restyled(self, cell: Cell) -> TextLine:
        if cell.line is None or cell.line is not self.subject:
            return cell.spans
        left, (label, _), (value, _), right = cell.spans
        return left, (f"{' ' if cell.is_continued else '▸'}{label[1:]}{value}", "selected"), right

    def _line(self, y: int) -> TextLine:
        if y < len(self._head):
            return self._head_line(y)
        if (y := y - len(self._head)) < self._boxes.height:
            return self._boxes.row(y, self._restyled)
        return self._foot[y - self._boxes.height]

    def lines(self, size: Size, top: int) -> Sequence[TextLine]:
        self._fit()  # The first frame comes before the first resize.
        count = len(self._head) + self._boxes.height + len(self._foot)
        return [self._line(y) for y in range(top, min(top + size.height, count))]

    # Keys and the mouse

    def _select(self, index: int) -> None:
        self._index = max(0, min(index, len(self._items) - 1))
        top, height = self.scroll_offset.y, self._room().height
        if self._items:
            spot, _, rows = self._items[self._index]
            if not top - rows < spot.y < top + height:
                top = spot.y - height // 2
        self.scroll_to_line(top)
        self.redraw()

    def _go_to(self, index: int) -> None:
        self._select(index)
        self._on_move()

    def select_first(self, is_wanted: Callable[[Subject], bool]) -> None:
        self.scroll_to_line(0)
        self._go_to(next((index for index, item in enumerate(self._items) if is_wanted(item.subject)), 0))

    def action_first(self) -> None:
        self.select_first(bool)

    def action_last(self) -> None:
        self.scroll_to_line(self.virtual_size.height)
        self._go_to(max(range(len(self._items)), key=lambda index: self._items[index].spot.y, default=0))

    def action_move(self, by: int) -> None:
        """Selects the next item. Within one that runs out of the window, and past the ends, it scrolls instead."""
        top, height = self.scroll_offset.y, self._room().height
        edge = top + height if by > 0 else top - 1
        runs_on = 0 <= edge < self.virtual_size.height and any(role == "selected" for _, role in self._line(edge))
        if runs_on or not 0 <= self._index + by < len(self._items):
            self.scroll_to_line(top + by * (height // 2))
        else:
            self._go_to(self._index + by)

    def action_jump(self, across: int, pages: int) -> None:
        """Selects the nearest item in that direction."""
        if not self._items:
            return
        here, down = self._items[self._index].spot, pages * self._room().height
        self.scroll_to_line(self.scroll_offset.y + down)

        def distance(index: int) -> tuple[int, int]:
            spot = self._items[index].spot
            return abs(spot.y - here.y - down), abs(spot.x - here.x)

        others = [index for index, item in enumerate(self._items) if not across or (item.spot.x - here.x) * across > 0]
        self._go_to(min(others, key=distance, default=self._index))

    def on_click(self, event: events.Click) -> None:
        """A click selects. On a button, or on what is selected already, it also does as Enter does."""
        y = event.y + self.scroll_offset.y
        for index, (spot, subject, rows) in enumerate(self._items):
            if spot.y <= y < spot.y + rows and spot.x <= event.x < spot.x + spot.width:
                if index == self._index or isinstance(subject, Hint):
                    self.app.command("accept")
                self._go_to(index)
