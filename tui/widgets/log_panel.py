"""The log of rolls and actions."""

from collections.abc import Callable, Reversible, Sequence

from textual.geometry import Size

from saves.table.logs import LogLine
from saves.text import one_line
from tui.widgets.lines import Notes, TextLine, hanging, wrapped


def log_lines(line: LogLine, size: int, role: str) -> list[TextLine]:
    name = f"{line.who} ({line.by})" if line.who and line.by else line.who or line.by
    return hanging(one_line(f"{name}: {line.text}" if name else line.text), size, role)


class LogPanel(Notes):
    def __init__(self, lines: Callable[[], Reversible[LogLine]]) -> None:
        super().__init__(self._newest, "Log", id="log")
        self._log_lines = lines

    def _newest(self, size: Size) -> Sequence[TextLine]:
        """The last lines that fit, with the newest at the bottom."""
        shown: list[TextLine] = []
        for line in reversed(self._log_lines()):
            shown[:0] = log_lines(line, size.width, "faint" if shown else "changed")
            if len(shown) >= size.height:
                break
        return shown[-size.height :] or wrapped("What is rolled and done shows here.", size.width, "faint")
