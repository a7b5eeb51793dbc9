"""Digits typed on a list. Those that come in a row make one number, and one change to undo."""

from collections.abc import Callable
from string import digits
from typing import Generic

from rules import Refusal
from rules.engine.errors import BadData
from saves.editing.open_file import D
from tui.base.app import BaseApp
from tui.panes.pane import Host

_LONGEST = 6


class TypedNumber(Generic[D]):
    def __init__(self, app: BaseApp, host: Host[D], outcome: Callable[[D, str], tuple[D, str]]) -> None:
        """`outcome` gives a document with the number set, and a message."""
        self._app, self._host, self._outcome = app, host, outcome
        self._text, self._last_key = "", -1
        self._before, self._run = host.file.document, object()

    @property
    def so_far(self) -> str:
        """What the keys just before this one typed."""
        return self._text if self._last_key == self._app.keys_handled - 1 and len(self._text) < _LONGEST else ""

    def add(self, text: str) -> None:
        carried, self._last_key = self.so_far, self._app.keys_handled
        if len(carried) >= 2 and (carried + text).isdigit() and not self._can_be(carried + text):
            carried = ""  # After a whole `18`, a `2` starts the next number.
        if not carried:
            self._before, self._run = self._host.file.document, object()
        self._text = carried + text[:_LONGEST]
        try:
            document, message = self._outcome(self._before, self._text)
        except (Refusal, BadData) as refusal:
            self._refuse(str(refusal))
        else:
            self._host.change(document, self._run)
            self._app.say(message)

    def _refuse(self, cause: str) -> None:
        self._host.file.take_back(self._run)
        self._host.show()
        may_go_on = self._text == "1" and any(self._can_be(f"1{digit}") for digit in digits)
        if may_go_on or "/" in self._text[-2:]:
            self._app.say(f"{self._text}…", "faint")  # The next digit may yet make it a score.
            return
        typed, self._text = self._text, ""
        raise Refusal(f"{typed}: {cause.rstrip('.')}.")

    def _can_be(self, text: str) -> bool:
        try:
            self._outcome(self._before, text)
        except (Refusal, BadData):
            return False
        return True
