"""Watching a rehearsal. It is played between keys, and Esc stops it."""

import asyncio
import time

from textual.app import ComposeResult
from textual.widgets import ProgressBar

from rules import Refusal
from rules.downtime.rehearsal import USUAL_FIGHTS, Rehearsal
from saves.sheets.rehearsal import findings_of, method_of
from tui.dialogs.reader import Reader
from tui.widgets.lines import BLANK, TextLine, wrapped

_SECONDS_AT_A_STRETCH = 0.015
_SECONDS_BETWEEN_DRAWINGS = 0.25


class RehearsalDialog(Reader):
    help_text = "The fight is played many times, and no file is changed. Esc stops it."

    def __init__(self, rehearsal: Rehearsal) -> None:
        super().__init__("Rehearsal", self._lines)
        self._rehearsal, self._refusal = rehearsal, ""
        self._bar = ProgressBar(USUAL_FIGHTS, show_percentage=False, show_eta=False)

    def contents(self) -> ComposeResult:
        yield self._bar
        yield from super().contents()

    def on_mount(self) -> None:
        self.run_worker(self._play())

    async def _play(self) -> None:
        paused_at = drawn_at = time.monotonic()
        try:
            for _ in self._rehearsal.steps(range(USUAL_FIGHTS)):
                if time.monotonic() - drawn_at > _SECONDS_BETWEEN_DRAWINGS:
                    self._bar.update(progress=len(self._rehearsal.endings))
                    self.lay_out()
                    drawn_at = time.monotonic()
                if time.monotonic() - paused_at > _SECONDS_AT_A_STRETCH:
                    await asyncio.sleep(0.001)
                    await self.app.is_settled.wait()
                    paused_at = time.monotonic()
        except Refusal as refusal:
            self._refusal = str(refusal)
        self._bar.display = False
        self.lay_out()

    def _lines(self, size: int) -> list[TextLine]:
        if self._refusal or not self._rehearsal.endings:
            return wrapped(self._refusal or "The first fight is on…", size, "warning" if self._refusal else "faint")
        findings = findings_of(self._rehearsal)
        lines = [((each.label, "text"), (each.figure, "text" if each.is_a_detail else "title")) for each in findings]
        return [*lines, BLANK, *wrapped(method_of(self._rehearsal), size, "faint")]
