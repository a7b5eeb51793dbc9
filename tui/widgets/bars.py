"""The lines around a place: its title, its steps and its keys."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from textual import events
from textual.geometry import Size

from saves.text import one_line, pad, shortened, width
from tui.base.keys import Hint
from tui.base.limits import USUAL
from tui.base.ordered_input import Job
from tui.widgets.lines import BLANK, Lines, Span, TextLine, length

_GAP = "  "


class Clickable(NamedTuple):
    spans: TextLine
    action: Callable[[], object] | None = None


def _length(items: Iterable[Clickable]) -> int:
    return sum(length(item.spans) for item in items)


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
    def __init__(self, go_to: Callable[[str], object], other_place: Hint | None) -> None:
        """`other_place` is the way from the creator to play, or back."""
        super().__init__()
        self._go_to, self._other_place = go_to, other_place
        self._steps: Sequence[StepMark] = ()
        self._current = 0

    def show(self, steps: Sequence[StepMark], current: int) -> None:
        if (steps, current) != (self._steps, self._current):
            self._steps, self._current = steps, current
            self.redraw()

    def _going_to(self, index: int) -> Job:
        return partial(self._go_to, self._steps[index].step_id)

    def _way_out(self, action_id: str, text: str) -> Clickable:
        return Clickable(((text, "heading"),), partial(self.app.action_command, action_id))


class StepBar(_Steps, _Bar):
    """The whole path in a line, between the ways out. Where its titles don't fit, each step is a dot."""

    def _titles(self) -> list[Clickable]:
        items = []
        for index, (title, mark, _) in enumerate(self._steps):
            spans = (
                ((f"▸{title} ", "selected"), (" ", "text"))
                if index == self._current
                else (mark, (title + _GAP, "faint"))
            )
            items.append(Clickable(spans, self._going_to(index)))
        return items

    def _dots(self, gap: str, *, says_next: bool) -> list[Clickable]:
        items = []
        for index, (_, mark, _) in enumerate(self._steps):
            dot = mark if mark[0] else ("○", "faint")
            items.append(
                Clickable((("●", "title") if index == self._current else dot, (gap, "text")), self._going_to(index))
            )
        now, *later = (each.title for each in self._steps[self._current :])
        words = ((f" {now}", "title"), (f", then {later[0]}" if later and says_next else "", "faint"))
        return [*items, Clickable(words, partial(self.app.action_command, "go-to"))]

    def items(self, size: int) -> Sequence[Clickable]:
        if not self._steps:
            return []
        is_narrow = self.app.size.width < USUAL
        back = self._way_out("library", "‹  " if is_narrow else "‹ Library   ")
        other = (
            [self._way_out(self._other_place.action_id, f"{self._other_place.label} ›")] if self._other_place else []
        )
        titles, room = self._titles(), size - _length([back, *other])
        if is_narrow and _length([back, *titles]) <= size + len(_GAP):
            return [back, *titles]
        paths = [
            titles,
            self._dots(" ", says_next=True),
            *(self._dots(gap, says_next=False) for gap in (" ", "")),
        ]
        path = next((each for each in paths if _length(each) < room), paths[-1])
        return [back, *path, Clickable(((" " * (room - _length(path)), "text"),)), *other]


class StepList(_Steps):
    """The steps as a side bar, each with its mark, above the ways out."""

    DEFAULT_CLASSES = "panel"
    _rows: Sequence[Clickable] = ()

    def _step(self, index: int, size: int) -> Clickable:
        title, (mark, role), _ = self._steps[index]
        if index == self._current:
            return Clickable(((pad(f"▸ {title}", size - 1) + (mark or " "), "selected"),), self._going_to(index))
        return Clickable(((pad(f"  {title}", size - 1), "text"), (mark, role)), self._going_to(index))

    def lines(self, size: Size, top: int) -> Sequence[TextLine]:
        ways = [*filter(None, [self._other_place]), Hint("library", "Library"), Hint("quit", "Quit")]
        blank = [Clickable(BLANK)]
        spacing = blank if 2 * len(self._steps) + len(ways) < size.height else []
        rows = [row for index in range(len(self._steps)) for row in (*spacing, self._step(index, size.width))]
        rows += blank * (size.height - len(rows) - len(ways))
        self._rows = [*rows, *(self._way_out(name, f"› {label}") for name, label in ways)]
        return [row.spans for row in self._rows]

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is not None and offset.y < len(self._rows) and (action := self._rows[offset.y].action):
            self.app.before_next_key(action)


class KeyBar(_Bar):
    """The few keys that matter now. Unlike Textual's footer it drops those that don't fit, but never the menu."""

    def __init__(self, hints: Callable[[], Sequence[Hint]]) -> None:
        super().__init__()
        self._hints = hints
        self._drawn: object = None

    def follow(self) -> None:
        if self._state() != self._drawn:
            self.redraw()

    def _state(self) -> tuple[Sequence[Hint], str]:
        return self._hints(), self.app.key_of("help", self.screen.focused)

    def on_mount(self) -> None:
        self.watch(self.screen, "focused", lambda: self.redraw(), init=False)

    def _item(self, action_id: str, label: str) -> Clickable:
        if not action_id:
            return Clickable(((label + _GAP, "faint"),))
        names = ("left", "right") if action_id == "right" else (action_id,)
        key = "".join(self.app.key_of(name, self.screen.focused) for name in names)
        spans = ((key, "key"), (f" {label}{_GAP}", "text")) if key else ((f"[{label}]{_GAP}", "key"),)
        return Clickable(spans, partial(self.app.action_command, action_id))

    def items(self, size: int) -> Sequence[Clickable]:
        hints, _ = self._drawn = self._state()
        menu = self._item("help", "all actions" if self.app.size.width >= USUAL else "menu")
        room, kept = size + len(_GAP) - length(menu.spans), []
        for item in (self._item(*each) for each in hints if each.label):
            if length(item.spans) <= room:
                kept.append(item)
                room -= length(item.spans)
        return [*kept, Clickable(((" " * room, "text"),)), menu]
