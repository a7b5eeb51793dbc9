"""Textual's text field, with the keys of a shell."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from rich.cells import cell_len, split_graphemes
from textual import events
from textual.binding import Binding
from textual.geometry import Offset
from textual.widget import Widget
from textual.widgets import Input
from textual.widgets.input import Selection

from saves.text import one_line, printable, searchable
from tui.keys import bind

T = TypeVar("T")

MOST_WITHOUT_SEARCH = 9
_CONTEXT = 32
"""No letter with its marks is longer than this."""
_FLAG_HALVES = "".join(map(chr, range(0x1F1E6, 0x1F200)))
_TO_WORD_END = re.compile(r"\W*\w*")


def typed_character(event: events.Key) -> str:
    """Also for those that Python calls unprintable, such as a full-width space or a zero-width non-joiner."""
    character = event.character or ""
    is_text = len(character) == 1 and printable(character) == character and character != "\n"
    return character if is_text and not event.key.startswith(("alt+", "ctrl+")) else ""


def letter_before(text: str, position: int) -> int:
    """How many characters make up the letter or emoji that ends there."""
    if (halves := position - len(text[:position].rstrip(_FLAG_HALVES))) and halves % 2 == 0:
        return 2  # Rich takes a flag for two letters.
    spans = split_graphemes(text[max(position - _CONTEXT, 0) : position])[0]
    return spans[-1][1] - spans[-1][0] if spans else 0


def letter_after(text: str, position: int) -> int:
    if len(pair := text[position : position + 2]) == 2 and not pair.strip(_FLAG_HALVES):
        return 2
    spans = split_graphemes(text[position : position + _CONTEXT])[0]
    return spans[0][1] if spans else 0


class TextField(Input):
    when_changed: Callable[[Widget], object] | None = None
    """Unlike Textual's message, it comes in time for the frame that shows the letter."""
    BINDINGS = [
        bind("left", "cursor_left"),
        bind("right", "cursor_right"),
        bind("first", "home"),
        bind("last", "end"),
        bind("erase", "delete_left"),
        bind("erase-next", "delete_right"),
        bind("erase-all", "delete_left_all"),
        Binding("alt+b", "cursor_left_word", show=False),
        Binding("alt+f", "cursor_right_word", show=False),
        Binding("alt+backspace,ctrl+backspace", "delete_left_word", show=False),
        Binding("alt+d", "delete_right_word", show=False),
    ]

    def __init__(self, text: str = "", limit: int = 0, *, placeholder: str = "", classes: str = "") -> None:
        is_boxed = "boxed" in classes
        super().__init__(
            one_line(text), placeholder, max_length=limit, select_on_focus=False, compact=not is_boxed, classes=classes
        )
        self.cursor_blink = False

    def watch_value(self) -> None:
        if self.when_changed:
            self.when_changed(self)

    @property
    def text(self) -> str:
        return self.value

    @property
    def caret(self) -> Offset:
        """On the screen. Textual's own is a cell too far at the end of the text."""
        x, y = self.content_region.offset
        return Offset(x + cell_len(self.value[: self.cursor_position]) - self.scroll_offset.x, y)

    @property
    def content_width(self) -> int:
        """No less than the field, since each change of it has the whole screen laid out again."""
        return max(super().content_width, self.size.width)

    def set_text(self, text: str) -> None:
        self.value = one_line(text)
        self.action_end()

    def differs_from(self, text: str) -> bool:
        return self.value.strip() != one_line(text)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "submit"  # Enter belongs to the step or the dialog.

    def restricted(self) -> None:
        self.notify(f"That would pass the limit of {self.max_length:,} characters.", severity="warning")

    def on_key(self, event: events.Key) -> None:
        if event.key.startswith("alt+"):
            event.prevent_default()  # It is for a binding, and is not text.
        elif not event.is_printable and (character := typed_character(event)):
            event.stop().prevent_default()
            self.replace(character, *self.selection)

    def on_paste(self, event: events.Paste) -> None:
        """Textual would keep only the first line."""
        event.stop().prevent_default()
        self.replace(one_line(event.text.replace("\r\n", "\n").replace("\r", "\n")), *self.selection)

    def action_cursor_left(self, select: bool = False) -> None:
        steps = letter_before(self.value, self.selection.end) if select or self.selection.is_empty else 1
        for _ in range(steps):
            super().action_cursor_left(select)

    def action_cursor_right(self, select: bool = False) -> None:
        steps = letter_after(self.value, self.selection.end) if select or self.selection.is_empty else 1
        for _ in range(steps):
            super().action_cursor_right(select)

    def action_cursor_right_word(self, select: bool = False) -> None:
        """To the word's end, as in a shell and in the notes."""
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


def best_matches(items: Iterable[T], words: Sequence[str], texts_of: Callable[[T], Sequence[str]]) -> list[T]:
    """Those whose texts hold all the words. First come those whose first text begins with the first word."""
    begun: list[T] = []
    others: list[T] = []
    for item in items:
        text = searchable(" ".join(texts_of(item)))
        if all(word in text for word in words):
            (begun if not words or text.startswith(words[0]) else others).append(item)
    return [*begun, *others]
