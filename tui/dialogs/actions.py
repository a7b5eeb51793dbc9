"""The menu of all that can be done here, and the help behind it."""

from collections.abc import Iterable, Sequence
from functools import partial

from tui.base.app import BaseApp
from tui.base.keys import SHORTCUTS, Hint, commands_on
from tui.base.ordered_input import Job
from tui.dialogs.menu import Menu, MenuItem
from tui.dialogs.reader import Reader
from tui.widgets.lines import wrapped

_HERE, _GO_TO = "Here", "Go to"
_GROUPS = {
    "This file": ("save", "export", "undo", "redo", "copy", "save-as", "versions", "campaign", "resume"),
    _GO_TO: ("next-step", "previous-step", "back", "play", "creator", "library"),
    "Charwright": ("theme", "quit"),
}
_UNLISTED = (
    *("up", "down", "page-up", "page-down", "first", "last", "erase-next", "erase-all", "new-line"),
    *("left", "right", "press", "erase", "go-to", "help", "palette"),
)
"""The actions that go without saying, unless a screen describes one in words of its own."""
_BASICS = (
    "The arrows select. Enter does the selected row's main thing, Tab goes on, and Esc goes back. "
    "This menu has all the rest, with each short cut at the right; ^ is Ctrl. Whatever shows can also be clicked."
)


class Help(Reader):
    def __init__(self, topic: str, text: str) -> None:
        super().__init__(topic, lambda size: wrapped(text, size))


class ActionsMenu(Menu):
    help_text = "Type to find an action. Enter runs it."

    def __init__(
        self, app: BaseApp, page: tuple[str, str], hints: Sequence[Hint], destinations: Iterable[tuple[str, Job]]
    ) -> None:
        topic, text = page
        labels = {name: each.binding.description for name, each in commands_on(app.screen).items()}
        labels = {
            name: label
            for name, label in labels.items()
            if name not in _UNLISTED or label != SHORTCUTS[name].description
        }
        if main_thing := dict(hints).get("accept"):
            labels["accept"] = main_thing.capitalize()

        def item(name: str, group: str) -> MenuItem:
            return MenuItem(labels.pop(name), partial(app.command, name), group=group, key=app.key_of(name))

        grouped = {group: [item(name, group) for name in names if name in labels] for group, names in _GROUPS.items()}
        grouped[_GO_TO] += [MenuItem(f"Go to {title}", go, group=_GO_TO) for title, go in destinations]
        here = [
            MenuItem("Help: what is this screen?", lambda: app.show(Help(topic, f"{text}\n\n{_BASICS}")), group=_HERE)
        ]
        here += [item(name, _HERE) for name in sorted(labels, key=lambda name: name != "accept")]
        super().__init__(
            f"{topic}: all actions", [*here, *(each for items in grouped.values() for each in items)], searches=True
        )
