"""What the app needs of each of its places."""

from collections.abc import Iterator, Sequence

from tui.base.keys import Hint
from tui.base.ordered_input import Job
from tui.widgets.base_screen import BaseScreen


class Place(BaseScreen):
    AUTO_FOCUS = ""

    def hints(self) -> Sequence[Hint]:
        """The actions for the key bar, those that matter most first."""
        return ()

    def destinations(self) -> Iterator[tuple[str, Job]]:
        """Where the menu of actions offers to go."""
        return iter(())

    def quit(self) -> None:
        self.app.exit()
