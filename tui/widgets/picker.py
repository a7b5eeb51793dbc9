"""A form's field whose value is one of a few. It is picked with the arrows or a click, or by typing its start."""

from collections.abc import Sequence

from textual import events
from textual.geometry import Size

from rules import Refusal
from rules.engine.words import fold, listed
from saves.text import one_line, shortened, width
from tui.base.keys import bind
from tui.widgets.lines import Lines, TextLine
from tui.widgets.typed_text import typed_character

_BLANK = "–"
_AROUND_AN_OPTION = len("(●)   ")


class Picker(Lines, can_focus=True):
    margin = 0
    BINDINGS = [
        bind("right", "turn(1)"),
        bind("left", "turn(-1)"),
        bind("press", "turn(1)"),
        bind("erase"),
        bind("erase-all", "erase"),
    ]

    def __init__(self, options: Sequence[str], value: str) -> None:
        super().__init__()
        self._options, self.value = options, value
        self._labels = [one_line(each) or _BLANK for each in options]
        self._typed, self._typed_at = "", -1

    def _shows_all(self) -> bool:
        return sum(width(label) + _AROUND_AN_OPTION for label in self._labels) <= self.room.width + 2

    def lines(self, size: Size, top: int) -> Sequence[TextLine]:
        chosen, role = self._options.index(self.value), "selected" if self.has_focus else "strong"
        if not self._shows_all():
            count = f"  {chosen + 1} of {len(self._options)}"
            return [((f"◂ {shortened(self._labels[chosen], size.width - len(count) - 4)} ▸", role), (count, "faint"))]
        line: TextLine = ()
        for position, label in enumerate(self._labels):
            line += ((f"(●) {label}", role) if position == chosen else (f"( ) {label}", "faint"), ("  ", "text"))
        return [line]

    def _pick(self, option: str) -> None:
        self.value = option
        self.redraw()

    def action_turn(self, by: int) -> None:
        self._pick(self._options[(self._options.index(self.value) + by) % len(self._options)])

    def action_erase(self) -> None:
        self._pick("" if "" in self._options else self.value)

    def _type(self, text: str) -> None:
        self._typed, self._typed_at = self._typed_so_far + text, self.app.keys_handled
        with self.app.saying_refusals():
            begun = [each for each in self._options if each and fold(each).startswith(fold(self._typed))]
            if not begun:
                raise Refusal(f"That is not one of them. Choose {listed(filter(None, self._options), 'or')}.")
            self._pick(min(begun, key=lambda each: fold(each) != fold(self._typed)))

    @property
    def _typed_so_far(self) -> str:
        return self._typed if self._typed_at == self.app.keys_handled - 1 else ""

    def on_key(self, event: events.Key) -> None:
        if (character := typed_character(event)).isalnum() or (character and self._typed_so_far):
            event.stop()
            self._type(character)

    def on_paste(self, event: events.Paste) -> None:
        self._type(event.text.strip())

    def on_click(self, event: events.Click) -> None:
        if not self._shows_all():
            self.action_turn(-1 if event.x < 2 else 1)
            return
        end = 0
        for option, label in zip(self._options, self._labels, strict=True):
            start, end = end, end + width(label) + _AROUND_AN_OPTION
            if start <= event.x < end:
                self._pick(option)

    def on_focus(self) -> None:
        self.redraw()

    def on_blur(self) -> None:
        self.redraw()
