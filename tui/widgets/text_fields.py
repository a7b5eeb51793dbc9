"""Textual's text field, with the keys of a shell."""

import re
from collections.abc import Callable

from rich.cells import cell_len
from textual import events, getters
from textual.binding import Binding
from textual.geometry import Offset
from textual.widget import Widget
from textual.widgets import Input
from textual.widgets.input import Selection

import themes
from rules.engine.words import searchable
from saves.text import one_line
from tui.base.app import BaseApp
from tui.base.keys import bind
from tui.widgets.typed_text import EDITING_KEYS, character_textual_would_drop, letter_after, letter_before, pasted_text

_TO_WORD_END = re.compile(r"\W*\w*")


class TextField(Input):
    app = getters.app(BaseApp)
    when_changed: Callable[[Widget], object] | None = None
    """Called when the text changes. Unlike Textual's message, it is in time for the frame that shows the letter."""
    BINDINGS = [
        *EDITING_KEYS,
        bind("first", "home"),
        bind("last", "end"),
        bind("erase-all", "delete_left_all"),
        Binding("alt+b,alt+left", "cursor_left_word", show=False),
        Binding("alt+f,alt+right", "cursor_right_word", show=False),
        Binding("alt+backspace,ctrl+backspace", "delete_left_word", show=False),
        Binding("alt+d", "delete_right_word", show=False),
    ]

    def __init__(self, text: str = "", limit: int = 0, *, placeholder: str = "", classes: str = "") -> None:
        is_boxed = "boxed" in classes
        super().__init__(
            one_line(text), placeholder, max_length=limit, select_on_focus=False, compact=not is_boxed, classes=classes
        )
        self.cursor_blink = False
        self.app.read_styles(themes.FIELD_STYLESHEET)

    def watch_value(self) -> None:
        if self.when_changed:
            self.when_changed(self)

    @property
    def text(self) -> str:
        return self.value

    @property
    def caret(self) -> Offset:
        """The caret's offset on the screen. Textual's own is a cell too far at the end of the text."""
        x, y = self.content_region.offset
        return Offset(x + cell_len(self.value[: self.cursor_position]) - self.scroll_offset.x, y)

    @property
    def content_width(self) -> int:
        """The text's width, but no less than the field's, since each change has the whole screen laid out again."""
        return max(super().content_width, self.size.width)

    def set_text(self, text: str) -> None:
        self.value = one_line(text)
        self.action_end()

    def differs_from(self, text: str) -> bool:
        return self.value.strip() != one_line(text)

    def check_consume_key(self, key: str, character: str | None) -> bool:
        """No text begins with a question mark, so there it still opens the menu."""
        return super().check_consume_key(key, character) and (character != "?" or bool(self.value))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "submit"  # Enter belongs to the step or the dialog.

    def restricted(self) -> None:
        self.app.toast(f"That would pass the limit of {self.max_length:,} characters.", "warning")

    def on_key(self, event: events.Key) -> None:
        if character := character_textual_would_drop(event):
            self.replace(character, *self.selection)

    def on_paste(self, event: events.Paste) -> None:
        """Pastes all the lines as one. Textual would keep only the first."""
        self.replace(one_line(pasted_text(event)), *self.selection)

    def action_cursor_left(self, select: bool = False) -> None:
        steps = letter_before(self.value, self.selection.end) if select or self.selection.is_empty else 1
        for _ in range(steps):
            super().action_cursor_left(select)

    def action_cursor_right(self, select: bool = False) -> None:
        steps = letter_after(self.value, self.selection.end) if select or self.selection.is_empty else 1
        for _ in range(steps):
            super().action_cursor_right(select)

    def action_cursor_right_word(self, select: bool = False) -> None:
        """Moves to the word's end, as in a shell and in the notes."""
        start, end = self.selection
        if word := _TO_WORD_END.match(self.value, end):
            self.selection = Selection(start if select else word.end(), word.end())

    def action_delete_left(self) -> None:
        if self.selection.is_empty:
            self.action_cursor_left(select=True)
        self.delete_selection()

    def action_delete_right(self) -> None:
        if self.selection.is_empty:
            self.action_cursor_right(select=True)
        self.delete_selection()


class SearchField(TextField):
    def __init__(self, text: str = "") -> None:
        super().__init__(text, 100, placeholder="Search", classes="search")

    @property
    def words(self) -> list[str]:
        return searchable(self.value).split()
