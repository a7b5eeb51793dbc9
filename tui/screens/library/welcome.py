"""What a newcomer meets first: the name, the ways to start, and the games."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual.geometry import Size

from rules.catalogue import catalogue
from tui.widgets.card import term_lines
from tui.widgets.lines import BLANK, Lines, TextLine, length

_WORDMARK = (
    "╭─╮╷ ╷╭─╮╭─╮╷ ╷╭─╮╷╭─╮╷ ╷╶┬╴",
    "│  ├─┤├─┤├┬╯│╷│├┬╯││╶╮├─┤ │ ",
    "╰─╯╵ ╵╵ ╵╵╰╴╰┴╯╵╰╴╵╰─╯╵ ╵ ╵ ",
)
_MOTTO = "Make, print and play tabletop characters. Welcome!"


class Start(NamedTuple):
    """A row of the library that starts something."""

    action_id: str
    label: str
    about: str


NEW_CAMPAIGN = Start("new", "New campaign", "A campaign holds a GM's limits, budgets and house rules for one game.")
_NEW = Start("new", "New character", "Step by step. At any point, the rest can be finished for you.")
_FROM_PAPER = Start(
    "from-paper", "Enter an existing character", "Type in an Earthdawn adept of any circle from its paper sheet."
)
USUAL_STARTS = (_NEW, _FROM_PAPER)
FIRST_STARTS = (
    _NEW,
    Start(
        "idea",
        "Start from an idea",
        "Sneaky, tough, a caster or a talker: get one made, then change anything.",
    ),
    _FROM_PAPER,
    Start("example", "Open an example", "Look at a finished character, and try its rolls."),
    Start("table", "Run a fight as the GM", "Your table: opponents, turns, attacks and awards."),
)


class Wordmark(Lines):
    """The name, above a few words about the selected row."""

    def __init__(self, words: Callable[[Size], Sequence[TextLine]]) -> None:
        super().__init__()
        self._words = words

    def lines(self, size: Size, top: int) -> Sequence[TextLine]:
        lines: list[TextLine] = [((text, "title"),) for text in _WORDMARK]
        words = self._words(size)
        if size.width >= len(_MOTTO) and len(lines) + len(words) < size.height:
            lines.append(((_MOTTO, "text"),))
        lines = [*lines, *words] if len(lines) + len(words) <= size.height else list(words)
        return [((" " * ((size.width - length(line)) // 2), "text"), *line) for line in lines[: size.height]]


def games_lines(size: Size) -> Sequence[TextLine]:
    """What each game covers, as fully as there is room for. The menu of games tells it all."""
    games = catalogue()
    for texts in ([f"{game.whole} {game.needs}" for game in games], [game.needs for game in games]):
        blocks = [term_lines((game.title, text), size.width, "text") for game, text in zip(games, texts, strict=True)]
        if (spare := size.height - sum(map(len, blocks))) >= 0:
            spacing = [BLANK] if spare >= len(blocks) - 1 else []
            return [line for block in blocks for line in (*block, *spacing)]
    return [((game.title, "heading"),) for game in games]
