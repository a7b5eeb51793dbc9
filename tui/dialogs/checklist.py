"""Choose any of several."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.content import Content

from saves.text import one_line
from tui.base.keys import bind
from tui.dialogs.menu import ListDialog


class Checklist(ListDialog):
    """Textual's SelectionList is not used, since it tells a tick by its colour alone."""

    help_text = "Up and down select, and Space ticks. Enter takes those that are ticked, or else the selected one."
    hints = (("press", "tick"), ("accept", "done"), ("back", "cancel"))
    BINDINGS = [bind("accept", "choose"), bind("press")]

    def __init__(self, topic: str, labels: Sequence[str], then: Callable[[Sequence[int]], object]) -> None:
        """`then` gets the positions of those that are chosen."""
        super().__init__(topic)
        self._labels, self._then = labels, then
        self._ticked: set[int] = set()

    def _prompt(self, position: int) -> Content:
        return Content(f"[{'✓' if position in self._ticked else ' '}] {one_line(self._labels[position])}")

    def contents(self) -> ComposeResult:
        self.options.add_options(map(self._prompt, range(len(self._labels))))
        self.options.styles.height = min(len(self._labels), self.room.height)
        self.options.highlighted = 0
        yield self.options

    def on_option_list_option_selected(self) -> None:
        self.action_press()

    def action_press(self) -> None:
        position = self.options.highlighted or 0
        self._ticked ^= {position}
        self.options.replace_option_prompt_at_index(position, self._prompt(position))

    def action_choose(self) -> None:
        chosen = sorted(self._ticked) or [self.options.highlighted or 0]
        self.dismiss()
        self.app.before_next_key(partial(self._then, chosen))
