"""What all dialogs share."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Static

from saves.text import one_line, printable, wrap
from tui.base.keys import bind
from tui.widgets.base_screen import BaseScreen

TEXT_WIDTH = 74


class Dialog(ModalScreen[None], BaseScreen, inherit_bindings=False):
    BINDINGS = [bind("back", "cancel", "cancel")]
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

    def contents(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with Vertical(id="box") as box:
            box.border_title = Content(self.topic)
            box.border_subtitle = Content(
                "  ".join(f"{self.app.key_for(action)} {label}" for action, label in self.hints)
            )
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


def paragraph(text: str, most_lines: int) -> Static:
    lines = wrap(text, TEXT_WIDTH)
    if len(lines) > most_lines:
        lines[most_lines - 1 :] = [f"And {len(lines) - most_lines + 1} more lines."]
    return Static("\n".join(lines), markup=False, classes="text")
