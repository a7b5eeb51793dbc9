"""What all dialogs share."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.geometry import Size
from textual.screen import ModalScreen
from textual.widgets import Static

from saves.text import one_line, printable, wrap
from tui.base.keys import bind
from tui.base.limits import USUAL
from tui.widgets.base_screen import BaseScreen

_WIDEST = 74
_EDGES, _EDGES_ON_A_PHONE = Size(6, 6), Size(4, 2)
"""What the border, the padding and the room above and below take."""


class Dialog(ModalScreen[None], BaseScreen, inherit_bindings=False):
    BINDINGS = [bind("back", "cancel")]
    help_text = ""
    hints: Sequence[tuple[str, str]] = (("accept", "choose"), ("back", "cancel"))
    """The actions to name on the box's lower edge."""

    def __init__(self, topic: str) -> None:
        super().__init__()
        self.topic = one_line(topic)
        self.remark = Static(id="remark", markup=False)

    @property
    def help_page(self) -> tuple[str, str]:
        return self.topic, self.help_text

    @property
    def room(self) -> Size:
        """The most that the contents may take."""
        window = self.app.size
        edges = _EDGES if window.width >= USUAL else _EDGES_ON_A_PHONE
        return Size(min(window.width, _WIDEST) - edges.width, window.height - edges.height)

    def paragraph(self, text: str, most_lines: int) -> tuple[Static, int]:
        """The text's widget, and the rows that it takes with its margin."""
        lines = wrap(text, self.room.width)
        if len(lines) > most_lines:
            lines[most_lines - 1 :] = [f"And {len(lines) - most_lines + 1} more lines."]
            text = "\n".join(lines)
        return Static(printable(text), markup=False, classes="text"), len(lines) + 1

    def _button(self, action_id: str, label: str) -> Content:
        text = f"{key} {label}" if (key := self.app.key_of(action_id)) else f"[{label}]"
        return Content.from_markup(f"[@click=app.command('{action_id}')]$text[/]", text=text)

    def contents(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with Vertical(id="box") as box:
            box.border_title = Content(self.topic)
            box.border_subtitle = Content("  ").join(self._button(*each) for each in self.hints)
            yield from self.contents()

    def hint(self) -> str:
        """What the remark says while there is no message."""
        return ""

    def say(self, message: str, role: str) -> None:
        if self.remark.is_attached:
            self.remark.set_class(bool(message), "refusal")
            self.remark.update(printable(message or self.hint()), layout=False)
        elif message:
            self.app.toast(message, "warning")

    def action_cancel(self) -> None:
        self.dismiss()
