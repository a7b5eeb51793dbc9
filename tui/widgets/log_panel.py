"""The log of rolls and actions."""

from collections.abc import Callable, Iterable, Sequence

from textual.geometry import Size

from rules.fight.reports import Happening
from rules.fight.views import Line
from saves.text import one_line
from tui.widgets.lines import Notes, TextLine, hanging, wrapped

_ROLES = {Happening.FALL: "bad", Happening.TURN: "heading"}


def log_lines(line: Line, size: int, role: str, *, with_author: bool = True) -> list[TextLine]:
    name = line.who or line.by
    if with_author and line.who and line.by:
        name += f" ({line.by})"
    return hanging(one_line(f"{name}: {line.text}" if name else line.text), size, _ROLES.get(line.kind, role))


class LogPanel(Notes):
    def __init__(self, newest_first: Callable[[], Iterable[Line]]) -> None:
        super().__init__(self._newest, "Log", id="log")
        self._newest_first = newest_first

    def _newest(self, size: Size) -> Sequence[TextLine]:
        """The last lines that fit, with the newest at the bottom. Those of the last act stand out."""
        shown: list[TextLine] = []
        newest = None
        for line in self._newest_first():
            newest = line.at if newest is None else newest
            role = "changed" if line.at == newest else "faint"
            shown[:0] = log_lines(line, size.width, role, with_author=False)
            if len(shown) >= size.height:
                break
        return shown[-size.height :] or wrapped("What is rolled and done shows here.", size.width, "faint")
