"""A number that is typed on a list without changing the character: a difficulty, a filter, a figure from paper."""

from tui.base.app import BaseApp


class Digits:
    def __init__(self, app: BaseApp, most: int) -> None:
        """Digits in a row make one number, as long as it is no more than `most`."""
        self._app, self._most = app, most
        self._text, self._last_key = "", -1

    def add(self, digits: str) -> int:
        goes_on = self._last_key == self._app.keys_handled - 1 and int(self._text + digits[:9]) <= self._most
        self._text, self._last_key = (self._text if goes_on else "") + digits[:9], self._app.keys_handled
        return min(int(self._text), self._most)
