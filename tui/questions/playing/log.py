"""The whole log, to read back in."""

import time
from collections.abc import Iterator
from itertools import groupby, islice

from rules import Refusal
from rules.fight.views import Line
from tui.dialogs.reader import Reader
from tui.widgets.lines import TextLine
from tui.widgets.log_panel import LogLayout

_LINES_AT_A_TIME = 200
_NO_HOUR = " " * len("00:00  ")


def _day_of(line: Line) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(line.at))


class LogReader(Reader):
    """It reads further back as it is scrolled, so that a long log opens as quickly as a short one."""

    def __init__(self, newest_first: Iterator[Line]) -> None:
        self._unread, self._read = newest_first, list(islice(newest_first, _LINES_AT_A_TIME))
        if not self._read:
            raise Refusal("Nothing is rolled yet.")
        self._laid_out: tuple[int, int, list[TextLine]] = (0, 0, [])
        super().__init__("Log, the newest first", self._lines)

    def on_mount(self) -> None:
        self.watch(self.view, "scroll_y", self._read_on, init=False)

    def _read_on(self, top: float) -> None:
        if top + self.app.size.height >= self.view.max_scroll_y and (
            more := list(islice(self._unread, _LINES_AT_A_TIME))
        ):
            self._read += more
            self.lay_out()

    def _lines(self, size: int) -> list[TextLine]:
        width, count, shown = self._laid_out if self._laid_out[0] == size else (size, 0, [])
        has_names = any(each.who for each in self._read[:_LINES_AT_A_TIME])
        layout = LogLayout(width - len(_NO_HOUR), has_names=has_names, with_authors=True)
        last_day = _day_of(self._read[count - 1]) if count else ""
        for day, lines in groupby(self._read[count:], _day_of):
            if day != last_day:
                shown.append(((day, "heading"),))
            for line in lines:
                hour = time.strftime("%H:%M  ", time.localtime(line.at))
                for depth, text in enumerate(layout.lines(line, "text")):
                    shown.append(((_NO_HOUR if depth else hour, "faint"), *text))
        self._laid_out = (size, len(self._read), shown)
        return shown
