"""The panel beside a list that tells about its selected row."""

from collections.abc import Sequence

from textual.geometry import Size

from rules.engine.words import joined
from saves.text import head
from tui.widgets.lines import Notes, TextLine, hanging

Term = tuple[str, str]
"""A word of the game, and what it means."""


class Card(Notes):
    """Where its text does not fit, it says how to read the whole."""

    def lines(self, size: Size, top: int) -> Sequence[TextLine]:
        lines = self._lay_out(size)
        if len(lines) <= size.height:
            return lines
        more = joined(" ", " …", self.app.key_of("explain") or "tap for", "more")
        last = head("".join(text for text, _ in lines[size.height - 1]) + " ", size.width - len(more) + 1)
        role = lines[size.height - 1][-1][1] if last.strip() else "text"
        return [*lines[: size.height - 1], ((last.rpartition(" ")[0].rstrip(), role), (more, "key"))]

    def on_click(self) -> None:
        self.app.command("explain")


def term_lines(term: Term, size: int, role: str = "faint") -> list[TextLine]:
    word, meaning = term
    ((first, _),), *others = hanging(f"{word}: {meaning}", size, role)
    return [((first[: len(word) + 1], "heading"), (first[len(word) + 1 :], role)), *others]
