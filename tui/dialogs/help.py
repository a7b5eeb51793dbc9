"""Help for the screen under it, with the keys that work there."""

from collections.abc import Sequence

from saves.text import pad
from tui.base.keys import OBVIOUS_KEYS, Command, description_of
from tui.dialogs.reader import Reader
from tui.widgets.lines import BLANK, wrapped

_KEY_WIDTH = 11


class HelpDialog(Reader):
    def __init__(self, topic: str, text: str, commands: Sequence[Command]) -> None:
        keys = [
            ((pad("←→" if each.id == "right" else each.key, _KEY_WIDTH), "key"), (description_of(each), "text"))
            for each in commands
            if each.key and (each.id not in OBVIOUS_KEYS or each.binding.show)
        ]
        heading = (("Keys (^ is Ctrl)", "heading"),)
        super().__init__(f"Help: {topic}", lambda size: [*wrapped(text, size), BLANK, heading, *keys])
