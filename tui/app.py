"""Wiring: which screen serves which destination, and what can be done everywhere."""

import gc
import sys
from collections.abc import Awaitable
from functools import partial

from textual import events
from textual.driver import Driver

import themes
from rules.engine.character import Character
from rules.engine.character.campaign import Campaign
from saves.editing.open_file import D, OpenFile
from saves.library import Folder, Stored
from tui.base.app import BaseApp
from tui.base.destinations import Destination, ToFile, ToGmTable, ToLibrary, ToStep
from tui.base.keys import bind, keymap
from tui.base.limits import SMALLEST_WINDOW, WIDTH_CLASSES
from tui.base.setup import Setup
from tui.screens.game_screens import screens_of
from tui.screens.place import Place
from tui.widgets.base_screen import BaseScreen

_OBJECTS_BETWEEN_COLLECTIONS = 2500
"""A key makes more than Python's usual 700, and so would pay for several collections."""


class Charwright(BaseApp, inherit_bindings=False):
    TITLE = "Charwright"
    CSS_PATH = themes.STYLESHEET
    ALLOW_SELECT = False
    ENABLE_COMMAND_PALETTE = False
    HORIZONTAL_BREAKPOINTS = WIDTH_CLASSES
    BINDINGS = [
        bind("palette", "help"),
        bind("theme"),
        bind("help", priority=True),
        bind("quit", priority=True),
    ]

    def __init__(self, setup: Setup, start: Destination, seed: int | None = None) -> None:
        super().__init__(setup, seed)
        self._start = start
        self._character: OpenFile[Character] | None = None

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            return super().get_driver_class()
        from tui.terminal.driver import Terminal

        return Terminal

    def on_load(self) -> None:
        self.animation_level = "none"
        if self.settings.chosen_keys:
            self.set_keymap(keymap(self.settings.chosen_keys))

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.Compose):
            await super().on_event(event)
            return
        try:
            self.set_class(sys.platform != "win32" and not self.is_headless, "-real-cursor")
            await self._switch(self._start)  # With a screen there already, Textual makes no blank one to go under it.
            await super().on_event(event)
        except Exception:
            self.has_started.set()  # Or else the screen would wait for ever, and hold up the end.
            raise

    def on_mount(self) -> None:
        self.start_handing_out()
        self.before_next_key(self._after_start)

    def _after_start(self) -> None:
        # The command line paused the collector for the imports. What they made lives for good.
        if not gc.isenabled():
            gc.freeze()
            gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
            gc.enable()
        if self.settings.complaints:
            self.toast("\n".join(self.settings.complaints[:2]), "error")
        self.on_resize()

    # Places. Like panes and dialogs, each is imported when it is first wanted, so that the first frame waits less.

    def go(self, destination: Destination) -> None:
        self.before_next_key(partial(self._switch, destination))

    def _switch(self, destination: Destination) -> Awaitable[None]:
        screen: Place
        self.watcher.watch((), lambda _: None)
        if isinstance(destination, ToLibrary):
            from tui.screens.library.screen import LibraryScreen

            self.keeper = self._character = None
            screen = LibraryScreen(destination)
        elif isinstance(destination, ToGmTable):
            from tui.screens.gm_table.screen import GmTableScreen

            self.keeper = self._character = None
            screen = GmTableScreen(destination.seating)
        elif isinstance(destination, ToFile):
            screen = self._screen_for_file(destination)
        else:
            screen = self._screen_for_step(destination)
        if self.screen_stack and isinstance(self.screen, Place):
            return self.switch_screen(screen)
        return self.push_screen(screen)

    def _open(self, folder: Folder[D], document: D, request: ToFile) -> OpenFile[D]:
        stored = Stored(document, request.stored.path, request.stored.fingerprint)
        file = OpenFile(folder, stored, self._report_draft_failure, is_saved=request.is_saved, draft=request.draft)
        self.keeper = file.keeper
        return file

    def _screen_for_file(self, request: ToFile) -> Place:
        document, library = request.stored.document, self.setup.library
        if isinstance(document, Campaign):
            from tui.screens.campaign import CampaignScreen

            return CampaignScreen(self._open(library.campaigns, document, request), request)
        self._character = self._open(library, document, request)
        return self._screen_for_step(request)

    def _screen_for_step(self, request: ToFile | ToStep) -> Place:
        assert self._character
        if request.step in screens_of(self._character.document.game).play_steps:
            from tui.screens.play.screen import PlayScreen

            return PlayScreen(self._character, request, self.setup.player)
        from tui.screens.creator.screen import CreatorScreen

        return CreatorScreen(self._character, request)

    def _report_draft_failure(self, error: OSError) -> None:
        """Called from the thread that writes drafts."""
        from tui.screens.editor.saving import draft_failure

        self.call_later(self.toast, draft_failure(error), "error")

    @property
    def place(self) -> Place | None:
        """The screen under any dialogs."""
        return next((screen for screen in reversed(self.screen_stack) if isinstance(screen, Place)), None)

    def on_resize(self) -> None:
        self.before_next_key(self._check_size)

    async def _check_size(self) -> None:
        fits = self.size.width >= SMALLEST_WINDOW[0] and self.size.height >= SMALLEST_WINDOW[1]
        if self._too_small and fits:
            self.pop_screen()
        elif self.place and not fits and not self._too_small:
            from tui.dialogs.too_small import TooSmall

            self.read_styles(themes.OVERLAY_STYLESHEET)
            await self.push_screen(TooSmall())  # At once, since another check may be waiting.

    @property
    def _too_small(self) -> bool:
        return self.screen.has_class("too-small")

    # Everywhere

    def action_help(self) -> None:
        from tui.dialogs.actions import ActionsMenu, Help

        screen = self.screen
        if isinstance(screen, ActionsMenu | Help):
            self.pop_screen()
        elif isinstance(screen, Place):
            self.show(ActionsMenu(self, screen.help_page, screen.hints(), screen.destinations()))
        elif isinstance(screen, BaseScreen):
            self.show(Help(*screen.help_page))

    def action_theme(self) -> None:
        from tui.dialogs.menu import Menu, MenuItem

        now = self.settings.theme_name
        choices = [
            MenuItem(name, partial(self.use_theme, name), "in use" if name == now else "")
            for name in self.settings.theme_files()
        ]
        self.show(Menu("Theme", choices))

    async def action_quit(self) -> None:
        """Asks about unsaved work. Where that can't be asked, or has been, the work is kept as a draft."""
        from tui.screens.editor.saving import UnsavedMenu, keep_draft

        if isinstance(self.screen, Place):
            self.screen.quit()
        elif self.place and not self._too_small and not isinstance(self.screen, UnsavedMenu):
            self.pop_screen()
            self.before_next_key(partial(self.run_action, "quit"))
        else:
            keep_draft(self.keeper.flush if self.keeper else None)
            self.exit()

    def open_url(self, url: str, *, new_tab: bool = True) -> None:
        """Only shows the address, since under a server a browser would start on the wrong machine."""
        self.toast(url)
