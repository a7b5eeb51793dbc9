"""The whole log, to read back in."""

import time
from collections.abc import Sequence
from itertools import groupby

from rules import Refusal
from saves.table.logs import LogLine
from tui.dialogs.reader import Reader
from tui.widgets.lines import TextLine
from tui.widgets.log_panel import log_lines

_MOST_LINES = 2000


def _day_of(line: LogLine) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(line.at))


class LogReader(Reader):
    def __init__(self, lines: Sequence[LogLine]) -> None:
        if not lines:
            raise Refusal("Nothing is rolled yet.")
        self._log_lines = lines[-_MOST_LINES:]
        super().__init__("Log, the newest first", self._lines)

    def _lines(self, size: int) -> list[TextLine]:
        shown: list[TextLine] = []
        for day, lines in groupby(reversed(self._log_lines), _day_of):
            shown.append(((day, "heading"),))
            for line in lines:
                hour = time.strftime("%H:%M  ", time.localtime(line.at))
                for depth, text in enumerate(log_lines(line, size - len(hour), "text")):
                    shown.append(((" " * len(hour) if depth else hour, "faint"), *text))
        return shown
