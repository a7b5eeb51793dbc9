"""The card of a race, a class or the like, below its name and description."""

from collections.abc import Callable, Sequence
from itertools import zip_longest

from textual.geometry import Size

from rules.engine.creation.pick import Card
from saves.text import pad, width
from tui.widgets.card import term_lines
from tui.widgets.lines import BLANK, TextLine, length, wrapped

_LONGEST_LOSS, _LONGEST_GAIN = 4, 6
_GAP = 2
_TWO_COLUMNS = 52
_ROWS_FOR_BARS = 11


def _bars(modifiers: Sequence[tuple[str, int]]) -> list[TextLine]:
    """A loss stands left of the axis, and a gain right of it."""
    indent = max(width(label) for label, _ in modifiers) + 1
    lines: list[TextLine] = []
    for label, amount in modifiers:
        loss, gain = "▇" * min(-amount, _LONGEST_LOSS), "▇" * min(amount, _LONGEST_GAIN)
        axis = ((pad(loss, _LONGEST_LOSS, right=True), "bad"), ("│", "rule"), (pad(gain, _LONGEST_GAIN), "good"))
        figure = (f" {amount:+}" if amount else "", "good" if amount > 0 else "bad")
        lines.append(((pad(label, indent), "text" if amount else "faint"), *axis, figure))
    return lines


def _beside(left: Sequence[TextLine], right: Sequence[TextLine], indent: int) -> list[TextLine]:
    return [
        (*one, (" " * (indent - length(one)), "text"), *other)
        for one, other in zip_longest(left, right, fillvalue=BLANK)
    ]


def card_lines(card: Card, size: Size, changes: Callable[[Size], list[TextLine]]) -> list[TextLine]:
    """`changes` lays out what taking it would change, in a given room."""
    facts = [line for fact in card.facts for line in term_lines(fact, size.width, "text")]
    suits = wrapped(card.suits, size.width, "good")
    modifiers = [each for each in card.modifiers if each[1]]
    if modifiers and size.width >= _TWO_COLUMNS and size.height >= _ROWS_FOR_BARS:
        bars = _bars(card.modifiers)
        indent = max(map(length, bars)) + _GAP
        beside = changes(Size(size.width - indent, len(bars) + 2))[2:]  # Without its heading.
        blocks = [_beside(bars, beside, indent), suits, facts]
    else:
        in_words = wrapped(", ".join(f"{label} {amount:+}" for label, amount in modifiers), size.width, "strong")
        blocks = [in_words, suits, facts]
        if (room := size.height - sum(len(block) + 1 for block in blocks)) > 0:
            blocks.append([line for line in changes(size.with_height(room)) if line])
    blocks = list(filter(None, blocks))
    spare = size.height - sum(map(len, blocks))
    return [line for position, block in enumerate(blocks) for line in [BLANK] * (position < spare) + block]
