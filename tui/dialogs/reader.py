"""Text to read."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.geometry import Size

from tui.base.keys import bind
from tui.dialogs.dialog import Dialog
from tui.widgets.lines import ScrollingLines, TextLine

LayOut = Callable[[int], Sequence[TextLine]]
_EDGES_WHEN_WIDE = (4, 2)
_SCROLLBAR = 1


class TextView(ScrollingLines, can_focus=True, inherit_bindings=False):
    margin = 0
    BINDINGS = [
        bind("up", "scroll_up"),
        bind("down", "scroll_down"),
        bind("page-up", "page_up"),
        bind("page-down", "page_down"),
        bind("press", "page_down"),
        bind("first", "scroll_home"),
        bind("last", "scroll_end"),
    ]
    _text: Sequence[TextLine] = ()

    def show(self, text: Sequence[TextLine], most_rows: int) -> None:
        self._text, self.styles.height = text, min(len(text), most_rows)
        self.set_line_count(len(text))
        self.refresh()

    def lines(self, size: Size, top: int) -> Sequence[TextLine]:
        return self._text[top : top + size.height]


class Reader(Dialog):
    help_text = "Up and down scroll. Esc closes."
    hints: Sequence[tuple[str, str]] = (("back", "close"),)
    BINDINGS = [bind("back", "cancel"), bind("accept", "cancel")]

    def __init__(self, topic: str, lay_out: LayOut) -> None:
        super().__init__(topic)
        self._lay_out, self.view = lay_out, TextView()
        self._laid_out_for: Size | None = None

    def contents(self) -> ComposeResult:
        self.on_resize()
        yield self.view

    def on_resize(self) -> None:
        if self.app.size != self._laid_out_for:
            self.lay_out()

    def lay_out(self) -> None:
        size = self._laid_out_for = self.app.size
        columns, rows = size - _EDGES_WHEN_WIDE if self.has_class("wide") else self.room
        self.view.show(self._lay_out(columns - _SCROLLBAR), rows)
