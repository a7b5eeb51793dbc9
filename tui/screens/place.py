"""What the app needs of each of its places."""

from collections.abc import Iterator

from textual import getters
from textual.screen import Screen

from tui.base_app import BaseApp
from tui.ordered_input import Job


class Place(Screen[None], inherit_bindings=False):
    app = getters.app(BaseApp)
    AUTO_FOCUS = ""

    @property
    def topic(self) -> str:
        raise NotImplementedError

    @property
    def help_text(self) -> str:
        raise NotImplementedError

    def destinations(self) -> Iterator[tuple[str, Job]]:
        """Where the palette offers to go."""
        return iter(())

    def quit(self) -> None:
        self.app.exit()
