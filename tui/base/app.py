"""What screens and widgets may ask of the app. It knows none of them."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from random import Random
from typing import Protocol, runtime_checkable

from rich.color import ColorSystem
from rich.console import COLOR_SYSTEMS
from textual import events
from textual.actions import ActionParseResult
from textual.app import App
from textual.dom import DOMNode
from textual.notifications import SeverityLevel
from textual.screen import Screen
from textual.widget import Widget

import themes
from rules import Refusal
from rules.engine.errors import BadData
from saves.editing.drafts import DraftKeeper
from saves.text import printable
from saves.toml import Unreadable, reason
from tui.base.destinations import Destination
from tui.base.keys import SHORTCUTS, commands_on, keys_of, needs_a_full_keyboard, shown
from tui.base.limits import USUAL
from tui.base.ordered_input import Job, OrderedInput
from tui.base.settings import Settings, built_in_palette
from tui.base.setup import Setup
from tui.base.watching import Watcher


@runtime_checkable
class ShowsMessages(Protocol):
    """A screen that has a spot for a message, and so needs no toast for it."""

    def say(self, message: str, role: str) -> None: ...


class BaseApp(OrderedInput):
    def __init__(self, setup: Setup, seed: int | None = None) -> None:
        super().__init__()
        self.setup, self.rng = setup, Random(seed)
        self.settings = Settings(setup.config_folder)
        self.keeper: DraftKeeper | None = None
        """Keeps the draft of the open file, if one is open."""
        self.watcher = Watcher(partial(self.call_later, self.before_next_key))
        self.keys_handled = 0
        self._waiting_redraws: dict[Job, None] | None = None
        self._has_message = self._is_message_old = False
        self._is_key_unused = self._is_typing = False
        self.palette = self._suited(self.settings.remembered_palette())
        self.register_theme(self.palette.theme())
        # Setting the theme in the usual way would have the stylesheet read twice before the first frame.
        self.set_reactive(App.theme, self.palette.name)
        self.stylesheet.set_variables(self.get_css_variables())

    def on_unmount(self) -> None:
        self.watcher.stop()

    def go(self, destination: Destination) -> None:
        raise NotImplementedError

    # Themes and keys

    def _suited(self, palette: themes.Palette) -> themes.Palette:
        """The palette, or the terminal's own colours where it can't show that many."""
        if self.no_color:
            return built_in_palette(themes.SIXTEEN_COLOURS).without_colour()
        shows_sixteen = COLOR_SYSTEMS[self.console.color_system or "standard"] is ColorSystem.STANDARD
        if shows_sixteen and palette.needs_many_colours:
            return built_in_palette(themes.SIXTEEN_COLOURS)
        return palette

    def use_theme(self, name: str) -> None:
        wanted = self.settings.read_palette(name)
        self.palette = self._suited(wanted)
        self.register_theme(self.palette.theme())
        self.set_reactive(App.theme, self.palette.name)
        self.mutate_reactive(App.theme)  # Even under the same name, since its file may have changed.
        self.settings.remember_theme(name)
        if self.palette is not wanted:
            raise Refusal(f"{name} is remembered, but this terminal shows too few colours for it.")

    def key_of(self, action_id: str, focused: Widget | None = None) -> str:
        """The action's first key that works where the focus is, or on that widget. Empty if it has none.

        A narrow window is taken to be a phone's, which lacks Ctrl, Alt and the function keys.
        """
        focused, is_a_phone = focused or self.focused, self.size.width < USUAL
        for key in keys_of(action_id, self.settings.chosen_keys):
            is_typed = len(key) == 1 and focused and focused.check_consume_key(key, key)
            if not is_typed and not (is_a_phone and needs_a_full_keyboard(key)):
                return shown(key)
        return ""

    def key_for(self, action_id: str) -> str:
        """How to name an action's key in a message."""
        return self.key_of(action_id) or f'"{SHORTCUTS[action_id].description}" in the menu'

    async def action_command(self, action_id: str) -> None:
        """Does what the action's key would, for a click or a menu."""
        if command := commands_on(self.screen).get(action_id):
            await self.run_action(command.binding.action, command.node)

    def command(self, action_id: str) -> None:
        self.before_next_key(partial(self.action_command, action_id))

    # Messages

    def say(self, message: str, role: str = "good") -> None:
        """Shows a message until the next key."""
        self._has_message = bool(message)
        self._is_message_old = False
        if isinstance(self.screen, ShowsMessages):
            self.screen.say(printable(message), role)
        elif message:
            self.toast(message, "information" if role == "good" else "warning")

    def toast(self, message: str, severity: SeverityLevel = "information") -> None:
        """Shows a message that outlasts the next key, such as what happened to a file."""
        self.clear_notifications()
        self.read_styles(themes.OVERLAY_STYLESHEET)
        self.notify(printable(message), severity=severity, timeout=3 if severity == "information" else 8, markup=False)

    def _clear_old_message(self) -> None:
        if self._is_message_old:
            self.say("")

    @contextmanager
    def _drawing_once(self) -> Iterator[None]:
        """Puts off redraws to the end, since one action may change a widget several times."""
        if self._waiting_redraws is not None:
            yield
            return
        waiting = self._waiting_redraws = dict[Job, None]()
        try:
            self._clear_old_message()
            yield
        finally:
            self._waiting_redraws = None
            for redraw in waiting:
                redraw()

    def after_the_action(self, redraw: Job) -> None:
        if self._waiting_redraws is None:
            redraw()
        else:
            self._waiting_redraws[redraw] = None

    @contextmanager
    def saying_refusals(self) -> Iterator[None]:
        """Shows a refusal or a failure within it as a message."""
        with self._drawing_once():
            try:
                yield
            except (Refusal, Unreadable) as refusal:
                self.say(str(refusal), "warning")
            except BadData as error:
                self.say(f"{str(error)[:1].upper()}{str(error)[1:]}.", "warning")
            except OSError as error:
                self.say(f"That failed: {reason(error)}.", "bad")

    def show(self, dialog: Screen[None]) -> None:
        self.clear_notifications()  # A toast would cover it.
        self.read_styles(themes.OVERLAY_STYLESHEET)
        self.before_next_key(partial(self.push_screen, dialog))

    def read_styles(self, path: Path) -> None:
        """Reads styles that the first frame can do without. A screen's `CSS_PATH` would have all parsed again."""
        if not self.stylesheet.has_source(str(path)):
            self.stylesheet.read(path)

    # Input

    async def run_action(
        self,
        action: "str | ActionParseResult",
        default_namespace: DOMNode | None = None,
        namespaces: Mapping[str, DOMNode] | None = None,
    ) -> bool:
        # Textual lets a text field keep its letters before it applies the keymap, and these two come before the field.
        if self._is_typing and action in ("help", "quit"):
            return False
        is_handled = True
        with self.saying_refusals():
            is_handled = await super().run_action(action, default_namespace, namespaces)
        if is_handled:
            self._is_key_unused = False
        return is_handled

    def run_job(self, job: Job) -> object:
        with self.saying_refusals():
            return job()
        return None

    def input_begins(self, event: events.Event) -> None:
        self._is_key_unused = False
        if isinstance(event, events.Key) and self.focused:
            self._is_typing = self.focused.check_consume_key(event.key, event.character)
        if isinstance(event, events.Key | events.Paste | events.MouseDown):
            self.keys_handled += 1
            self._is_message_old = self._has_message

    def on_key(self) -> None:
        """A key that no widget took comes here, and goes on to the bindings."""
        self._is_key_unused = True

    def input_ends(self, event: events.Event) -> None:
        self._is_typing = False
        self._clear_old_message()
        if self._is_key_unused and isinstance(event, events.Key):
            self.say(f"{shown(event.key)} does nothing here. {self.key_for('help')} shows what does.", "warning")
