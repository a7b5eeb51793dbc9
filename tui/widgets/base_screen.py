"""What places and dialogs share."""

import asyncio
from collections.abc import Sequence

from textual import events, getters
from textual.screen import Screen
from textual.widget import Widget

from tui.base.app import BaseApp
from tui.base.limits import WIDTH_CLASSES


class BaseScreen(Screen[None], inherit_bindings=False):
    app = getters.app(BaseApp)
    _last_seen: Sequence[Widget] = ()

    async def on_compose(self) -> None:
        # From Python 3.12 Textual starts tasks eagerly, and this would run before the screen is on the app's stack.
        await asyncio.sleep(0)
        # Textual would set it only after the first frame, and then style and draw everything again.
        self.add_class([name for least, name in WIDTH_CLASSES if self.app.size.width >= least][-1], update=False)

    @property
    def help_page(self) -> tuple[str, str]:
        """The title and the text of the screen's help."""
        raise NotImplementedError

    async def on_screen_resume(self, event: events.ScreenResume) -> None:
        """Waits for the app to start, since Textual throws away what is drawn before that."""
        event.refresh_styles = False  # No screen is kept for later, so its styles are up to date.
        await self.app.has_started.wait()

    def on_screen_suspend(self) -> None:
        self._last_seen = self.walk_children(Widget, with_self=True)

    def on_unmount(self) -> None:
        """Textual holds on to what its last thousand widgets drew, closed or not. Refreshing one lets go of that."""
        for widget in self._last_seen:
            widget.refresh()
