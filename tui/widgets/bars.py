"""The lines around a place: its title, its steps and its keys."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from textual import events
from textual.geometry import Size

from saves.text import one_line, pad, shortened, width
from tui.base.keys import Command, commands_on, key_bar_rank
from tui.base.ordered_input import Job
from tui.widgets.lines import BLANK, Lines, Span, TextLine, length

_GAP = "  "
_ROOM_FOR_ARROWS = 4


class Clickable(NamedTuple):
    spans: TextLine
    action: Callable[[], object] | None = None


class _Bar(Lines):
    """One line of things to click."""

    _items: Sequence[Clickable] = ()

    def items(self, size: int) -> Sequence[Clickable]:
        raise NotImplementedError

    def lines(self, size: Size, top: int) -> Sequence[TextLine]:
        self._items = self.items(size.width)
        return [tuple(span for item in self._items for span in item.spans)]

    def on_click(self, event: events.Click) -> None:
        end = self.margin
        for spans, action in self._items:
            start, end = end, end + length(spans)
            if action and start <= event.x < end:
                self.app.before_next_key(action)


class TitleBar(Lines):
    def __init__(self) -> None:
        super().__init__()
        self._title = ""
        self._facts: list[str] = []
        self._state = ("", "faint")

    def show(self, title: str, facts: Iterable[str], state: Span) -> None:
        """Facts that don't fit are left out."""
        shown = one_line(title), [one_line(each) for each in facts if each], state
        if shown != (self._title, self._facts, self._state):
            self._title, self._facts, self._state = shown
            self.redraw()

    def lines(self, size: Size, top: int) -> Sequence[TextLine]:
        room = size.width - width(self._state[0]) - len(_GAP)
        title = shortened(self._title, room)
        facts = ""
        for fact in self._facts:
            if width(f"{title}{facts} · {fact}") <= room:
                facts += f" · {fact}"
        return [((title, "title"), (pad(facts, room + len(_GAP) - width(title)), "text"), self._state)]


class StepMark(NamedTuple):
    title: str
    mark: Span
    step_id: str


class _Steps(Lines):
    def __init__(self, go_to: Callable[[str], object]) -> None:
        super().__init__()
        self._go_to = go_to
        self._steps: Sequence[StepMark] = ()
        self._current = 0

    def show(self, steps: Sequence[StepMark], current: int) -> None:
        if (steps, current) != (self._steps, self._current):
            self._steps, self._current = steps, current
            self.redraw()

    def _going_to(self, index: int) -> Job:
        return partial(self._go_to, self._steps[index].step_id)


class StepBar(_Steps, _Bar):
    """The steps in a line. Where they don't all fit, it shows those around the current one."""

    def _item(self, index: int) -> Clickable:
        title, (mark, role), _ = self._steps[index]
        go = self._going_to(index)
        mark = f"{mark} " if mark else ""
        if index == self._current:
            return Clickable(((f"▸{mark}{title} ", "selected"), (" ", "text")), go)
        return Clickable(((mark, role), (title + _GAP, "faint")), go)

    def items(self, size: int) -> Sequence[Clickable]:
        if not self._steps:
            return []
        items = [self._item(index) for index in range(len(self._steps))]
        last_index = len(items) - 1

        def fits(first: int, last: int) -> bool:
            arrows = _ROOM_FOR_ARROWS * ((first > 0) + (last < last_index))
            return sum(length(item.spans) for item in items[first : last + 1]) + arrows <= size + len(_GAP)

        last = min(self._current + 1, last_index)
        first = next(index for index in range(self._current + 1) if fits(index, last) or index == self._current)
        while last < last_index and fits(first, last + 1):
            last += 1
        before = [Clickable(((f"‹{first}{_GAP}", "key"),), self._going_to(first - 1))] if first else []
        after = [Clickable(((f"{last_index - last}›", "key"),), self._going_to(last + 1))] if last < last_index else []
        return [*before, *items[first : last + 1], *after]


class StepList(_Steps):
    """The steps as a side bar, each with its mark."""

    DEFAULT_CLASSES = "panel"
    _LINES_A_STEP = 2

    def _pitch(self) -> int:
        return self._LINES_A_STEP if self._LINES_A_STEP * len(self._steps) <= self.room.height else 1

    def lines(self, size: Size, top: int) -> Sequence[TextLine]:
        lines: list[TextLine] = []
        for index, (title, (mark, role), _) in enumerate(self._steps):
            lines += [BLANK] * (self._pitch() - 1)
            if index == self._current:
                lines.append(((pad(f"▸ {title}", size.width - 1) + (mark or " "), "selected"),))
            else:
                lines.append(((pad(f"  {title}", size.width - 1), "text"), (mark, role)))
        return lines

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is not None and offset.y // self._pitch() < len(self._steps):
            self.app.before_next_key(self._going_to(offset.y // self._pitch()))


class KeyBar(_Bar):
    """The keys that matter now. Unlike Textual's footer it drops those that don't fit, and always keeps help."""

    def __init__(self, quiet_keys: Callable[[], Collection[str]]) -> None:
        super().__init__()
        self._quiet_keys = quiet_keys
        self._quiet: Collection[str] | None = None

    def follow(self) -> None:
        """Redraws if the quiet keys have changed. Asking Textual for the bindings at every key would be slow."""
        if self._quiet_keys() != self._quiet:
            self.redraw()

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.redraw(), immediate=True)

    def _item(self, command: Command) -> Clickable:
        key = f"{self.app.key_for('left')}{command.key}" if command.id == "right" else command.key
        action = partial(self.app.run_action, command.binding.action, command.node)
        return Clickable(((key, "key"), (f" {command.binding.description}{_GAP}", "text")), action)

    def items(self, size: int) -> Sequence[Clickable]:
        self._quiet = self._quiet_keys()
        commands = commands_on(self.screen)
        shown = [each for each in commands if each.binding.show and each.key and each.id not in self._quiet]
        last = [self._item(command) for command in shown if command.id == "help"]
        room = size + len(_GAP) - sum(length(item.spans) for item in last)
        kept = []
        for command in sorted(shown, key=key_bar_rank):
            item = self._item(command)
            if command.id != "help" and length(item.spans) <= room:
                kept.append(item)
                room -= length(item.spans)
        return [*kept, *last]
