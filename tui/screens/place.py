"""What the app needs of each of its places."""

from collections.abc import Iterator

from tui.base.ordered_input import Job
from tui.widgets.base_screen import BaseScreen


class Place(BaseScreen):
    AUTO_FOCUS = ""

    def destinations(self) -> Iterator[tuple[str, Job]]:
        """Where the palette offers to go."""
        return iter(())

    def quit(self) -> None:
        self.app.exit()
