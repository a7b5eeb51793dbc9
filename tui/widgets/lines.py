"""Widgets on Textual's line API. They say what their lines hold, and only the lines that changed are sent."""

from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile, zip_longest
from typing import Self

from rich.segment import Segment
from rich.style import Style
from textual import getters
from textual.geometry import Region, Size
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.widget import Widget

from saves.text import width, wrap
from tui.base.app import BaseApp

Span = tuple[str, str]
"""A text, and its role in the theme. It is never markup."""
TextLine = tuple[Span, ...]
BLANK: TextLine = ()


def wrapped(text: str, size: int, role: str = "text") -> list[TextLine]:
    return [((line, role),) for line in wrap(text, size)] if text else []


def hanging(text: str, size: int, role: str) -> list[TextLine]:
    """Wraps the text, with the lines after the first set in."""
    return [((f"{'  ' if depth else ''}{line}", role),) for depth, line in enumerate(wrap(text, size - 2))]


def spaced(blocks: Iterable[Sequence[TextLine]]) -> list[TextLine]:
    """The blocks' lines, with a blank one between each two."""
    return [line for block in blocks for line in (BLANK, *block)][1:]


def length(line: Iterable[Span]) -> int:
    return width("".join([text for text, _ in line]))


def _difference(old: TextLine, new: TextLine) -> Region:
    """The cells of a line from the first span that differs to the last."""
    start, ends = length(_shared(old, new)), (length(old), length(new))
    end = max(ends) - (length(_shared(old[::-1], new[::-1])) if ends[0] == ends[1] else 0)
    return Region(start, 0, max(end - start, 0), 1)


def _shared(old: TextLine, new: TextLine) -> list[Span]:
    return [span for span, _ in takewhile(lambda pair: pair[0] == pair[1], zip(old, new, strict=False))]


def _shows_only_its_ground(style: Style) -> bool:
    return not (style.reverse or style.underline or style.strike)


def _append(segments: list[Segment], text: str, style: Style) -> None:
    """Adds a segment. Blanks join a neighbour on the same ground, since each change of style costs some 30 bytes."""
    last_text, last_style, _ = segments[-1] if segments else Segment("")
    if last_style and last_style.bgcolor == style.bgcolor and all(map(_shows_only_its_ground, (last_style, style))):
        if last_style is style or not text.strip(" "):
            segments[-1] = Segment(last_text + text, last_style)
            return
        if not last_text.strip(" "):
            segments[-1] = Segment(last_text + text, style)
            return
    if text:
        segments.append(Segment(text, style))


class Lines(Widget):
    app = getters.app(BaseApp)
    margin = 1
    """Blank cells before each line. CSS padding would cost an escape sequence on each side."""
    _shown: Sequence[TextLine] = ()
    _drawn_for: tuple[Size, int] | None = None
    _role_styles: dict[str, Style] | None = None

    def lines(self, size: Size, top: int) -> Sequence[TextLine]:
        """The lines that are in view. `size` is without the margins."""
        raise NotImplementedError

    @property
    def room(self) -> Size:
        columns, rows = self.scrollable_content_region.size
        return Size(columns - 2 * self.margin, rows)

    def redraw(self) -> None:
        self.app.after_the_action(self._refresh_changed_lines)

    def _refresh_changed_lines(self) -> None:
        if self._drawn_for is None or self._drawn_for[1] != self.scroll_offset.y:
            self.refresh()
            return
        room, top = self._drawn_for
        earlier, self._shown = self._shown, self.lines(room, top)
        changed = [
            Region(0, y, room.width + 2 * self.margin, 1).intersection(
                _difference(old, new).translate((self.margin, y))
            )
            for y, (old, new) in enumerate(zip_longest(earlier, self._shown, fillvalue=BLANK))
            if old != new and y < room.height
        ]
        if changed:
            self.refresh(*changed)

    def render_lines(self, crop: Region) -> list[Strip]:
        view = (self.room, self.scroll_offset.y)
        if view != self._drawn_for and view[0].width > 0:
            self._drawn_for, self._shown = view, self.lines(*view)
        return super().render_lines(crop)

    def refresh(self, *regions: Region, repaint: bool = True, layout: bool = False, recompose: bool = False) -> Self:
        if not regions and repaint:
            self._drawn_for = self._role_styles = None
        return super().refresh(*regions, repaint=repaint, layout=layout, recompose=recompose)

    def render_line(self, y: int) -> Strip:
        if self._role_styles is None:
            ground = self.rich_style
            self._role_styles = {role: ground + style for role, style in self.app.palette.styles.items()}
            self._role_styles["text"] = ground
        styles = self._role_styles
        size = self._drawn_for[0].width + 2 * self.margin if self._drawn_for else 0
        spans = self._shown[y] if y < len(self._shown) else BLANK
        segments: list[Segment] = []
        for text, role in ((" " * self.margin, "text"), *spans, (" " * (size - self.margin - length(spans)), "text")):
            _append(segments, text, styles[role])
        return Strip(segments).adjust_cell_length(size, styles["text"])


class ScrollingLines(ScrollView, Lines, inherit_bindings=False):
    """Lines that scroll, with Textual's scrollbar."""

    def set_line_count(self, count: int) -> None:
        if count != self.virtual_size.height:
            self.virtual_size = Size(0, count)

    def scroll_to_line(self, top: int) -> None:
        if (top := max(0, min(top, self.max_scroll_y))) != self.scroll_offset.y:
            self.scroll_to(y=top, animate=False, immediate=True, force=True)


class Notes(Lines):
    """Text that its owner lays out for the room that there is."""

    def __init__(
        self, lay_out: Callable[[Size], Sequence[TextLine]], title: str = "", *, id: str | None = None
    ) -> None:
        super().__init__(id=id, classes="panel")
        self._lay_out, self.border_title = lay_out, title

    def lines(self, size: Size, top: int) -> Sequence[TextLine]:
        return self._lay_out(size)[: size.height]
