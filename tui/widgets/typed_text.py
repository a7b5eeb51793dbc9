"""What the text field and the notes editor share: which keys are text, and where a letter ends."""

from rich.cells import split_graphemes
from textual import events

from saves.text import printable
from tui.base.keys import bind

_CONTEXT = 32
"""No letter with its marks is longer than this."""

_FLAG_HALVES = "".join(map(chr, range(0x1F1E6, 0x1F200)))


def typed_character(event: events.Key) -> str:
    """The character that a key types, even one that Python calls unprintable, such as a full-width space."""
    character = event.character or ""
    is_text = len(character) == 1 and printable(character) == character and character != "\n"
    return character if is_text and not event.key.startswith(("alt+", "ctrl+")) else ""


def letter_before(text: str, position: int) -> int:
    """How many characters make up the letter or emoji that ends there."""
    halves = position - len(text[:position].rstrip(_FLAG_HALVES))
    if halves and halves % 2 == 0:
        return 2  # Rich takes a flag for two letters.
    spans = split_graphemes(text[max(position - _CONTEXT, 0) : position])[0]
    return spans[-1][1] - spans[-1][0] if spans else 0


def letter_after(text: str, position: int) -> int:
    if len(pair := text[position : position + 2]) == 2 and not pair.strip(_FLAG_HALVES):
        return 2
    spans = split_graphemes(text[position : position + _CONTEXT])[0]
    return spans[0][1] if spans else 0


def character_textual_would_drop(event: events.Key) -> str:
    """Takes the key out of Textual's hands if it has one. A key with Alt is left to the bindings, and is not text."""
    if event.key.startswith("alt+"):
        event.prevent_default()
    elif not event.is_printable and (character := typed_character(event)):
        event.stop().prevent_default()
        return character
    return ""


def pasted_text(event: events.Paste) -> str:
    """Takes the paste out of Textual's hands. Terminals send its line ends as carriage returns."""
    event.stop().prevent_default()
    return printable(event.text.replace("\r\n", "\n").replace("\r", "\n"))


EDITING_KEYS = (
    bind("left", "cursor_left"),
    bind("right", "cursor_right"),
    bind("erase", "delete_left"),
    bind("erase-next", "delete_right"),
)
