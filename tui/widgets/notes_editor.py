"""Textual's editor, for long text."""

from collections.abc import Iterable
from functools import lru_cache

from rich.cells import cached_cell_len
from rich.containers import Lines
from rich.text import Span, Text
from textual import events, getters
from textual.binding import Binding
from textual.geometry import Offset
from textual.widgets import TextArea
from textual.widgets.text_area import Location

import themes
from saves.text import printable
from tui.base.app import BaseApp
from tui.base.keys import bind
from tui.widgets.typed_text import EDITING_KEYS, character_textual_would_drop, letter_after, letter_before, pasted_text

_LONG_LINE = 500


@lru_cache(maxsize=2)
def _divided(plain: str, spans: tuple[Span, ...], offsets: tuple[int, ...]) -> Lines:
    return Text(plain, end="", spans=list(spans)).divide(offsets)


class _LongLine(Text):
    """A line that is divided into rows once a frame. Textual would do that anew for each row that it draws."""

    def divide(self, offsets: Iterable[int]) -> Lines:
        return _divided(self.plain, tuple(self.spans), tuple(offsets))


class NotesEditor(TextArea):
    app = getters.app(BaseApp)
    BINDINGS = [
        bind("new-line"),
        Binding("shift+enter,alt+enter", "new_line", show=False),
        *EDITING_KEYS,
        bind("first", "cursor_line_start"),
        bind("last", "cursor_line_end"),
        bind("erase-all", "delete_to_start_of_line"),
        Binding("alt+b,alt+left", "cursor_word_left", show=False),
        Binding("alt+f,alt+right", "cursor_word_right", show=False),
        Binding("alt+d", "delete_word_right", show=False),
    ]

    def __init__(self, text: str, *, is_boxed: bool = True) -> None:
        super().__init__(
            printable(text), highlight_cursor_line=False, compact=not is_boxed, classes="boxed" if is_boxed else ""
        )
        self.cursor_blink = False
        self.app.read_styles(themes.FIELD_STYLESHEET)

    def on_mount(self) -> None:
        self.move_cursor(self.document.end)

    @property
    def value(self) -> str:
        return self.text

    @property
    def caret(self) -> Offset:
        """The caret's offset on the screen. Textual's own is not worked out until the first key."""
        in_text = self.wrapped_document.location_to_offset(self.cursor_location)
        return self.content_region.offset + in_text - self.scroll_offset

    def get_line(self, line_index: int) -> Text:
        line = self.document[line_index]
        return _LongLine(line, end="") if len(line) > _LONG_LINE else super().get_line(line_index)

    def on_text_area_changed(self) -> None:
        """Textual measures each version of a line through this cache, which would keep thousands of them."""
        if len(self.document[self.cursor_location[0]]) > _LONG_LINE:
            cached_cell_len.cache_clear()

    def set_text(self, text: str) -> None:
        self.load_text(printable(text))
        self.move_cursor(self.document.end)

    def differs_from(self, text: str) -> bool:
        return self.text.strip() != printable(text)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Past its first or last line, an arrow is the step's. So is undo: two histories would feed each other."""
        if action == "cursor_up" and not parameters:
            return not self.navigator.is_first_wrapped_line(self.cursor_location)
        if action == "cursor_down" and not parameters:
            return not self.navigator.is_last_wrapped_line(self.cursor_location)
        return action not in ("undo", "redo")

    def _type(self, text: str) -> None:
        self.replace(text, *self.selection, maintain_selection_offset=False)

    def on_key(self, event: events.Key) -> None:
        if event.key == "enter":
            event.prevent_default()  # It is the step's.
        elif character := character_textual_would_drop(event):
            self._type(character)

    def on_paste(self, event: events.Paste) -> None:
        self._type(pasted_text(event))

    def action_new_line(self) -> None:
        self._type("\n")

    def get_cursor_left_location(self) -> Location:
        row, column = self.cursor_location
        if column == 0:
            return super().get_cursor_left_location()
        return row, column - letter_before(self.document[row], column)

    def get_cursor_right_location(self) -> Location:
        row, column = self.cursor_location
        steps = letter_after(self.document[row], column)
        return (row, column + steps) if steps else super().get_cursor_right_location()
