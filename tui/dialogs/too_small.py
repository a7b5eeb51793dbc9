"""What shows while the window is too small."""

from textual import events
from textual.content import Content
from textual.screen import ModalScreen

from tui.base.limits import SMALLEST_WINDOW


class TooSmall(ModalScreen[None], inherit_bindings=False):
    DEFAULT_CLASSES = "too-small"

    def render(self) -> Content:
        (least_columns, least_rows), (columns, rows) = SMALLEST_WINDOW, self.app.size
        return Content(
            f"Charwright needs {least_columns} columns and {least_rows} rows; this window has {columns} and {rows}. "
            "Make it larger, or quit with Ctrl+C."
        )

    def on_key(self, event: events.Key) -> None:
        event.stop()
