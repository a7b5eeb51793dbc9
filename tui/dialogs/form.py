"""Type in several things, each checked by its shape."""

from collections.abc import Sequence
from functools import partial
from typing import Generic, TypeVar

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Label

from rules import Refusal
from rules.engine.errors import BadData
from rules.engine.schema.reading import HasRows
from rules.engine.schema.shapes import Shape
from saves.text import one_line, wrap
from tui.base.keys import bind
from tui.base.ordered_input import Job
from tui.dialogs.dialog import TEXT_WIDTH, Dialog, paragraph
from tui.widgets.text_fields import TextField

T_co = TypeVar("T_co", covariant=True)

_MOST_TYPED = 100_000
_SHORT_DEFAULT = 12
_BOX_ROWS = 5
_MOST_TEXT_LINES = 5


class Field(Generic[T_co]):
    def __init__(self, label: str, shape: Shape[T_co], text: str = "", *, optional: bool = False) -> None:
        self.label, self.shape, self.initial, self.optional = label, shape, text, optional
        self.input = TextField(text, _MOST_TYPED)
        self.input.select_on_focus = 0 < len(text) <= _SHORT_DEFAULT
        self.hint = shape.hint
        self.rows: HasRows | None = None

    @property
    def is_changed(self) -> bool:
        return self.input.value != one_line(self.initial)

    @property
    def is_blank(self) -> bool:
        return not self.input.value.strip()

    @property
    def value(self) -> T_co:
        """The parsed value. Text that was not touched keeps its line breaks."""
        return self.shape.parse(self.input.value if self.is_changed else self.initial, self.rows)


class _Fields(VerticalScroll, can_focus=False, inherit_bindings=False):
    """The fields' container. It has no keys, so the arrows stay the form's, and scrolls to the field in focus."""


class Form(Dialog):
    help_text = (
        "Type in each field; up and down move between them. Enter accepts the whole form. Esc leaves without a change."
    )
    hints: Sequence[tuple[str, str]] = (("accept", "done"), ("back", "cancel"))
    BINDINGS = [
        bind("accept", "submit", "done"),
        bind("save", "submit", ""),
        bind("up", "move(-1)"),
        bind("down", "move(1)"),
        bind("previous-step", "move(-1)"),
        bind("next-step", "move(1)"),
    ]

    def __init__(
        self, topic: str, fields: Sequence[Field[object]], submit: Job, text: str = "", rows: HasRows | None = None
    ) -> None:
        """`submit` reads the fields. If it refuses, the form stays. Names are looked up in the tables of `rows`."""
        super().__init__(topic)
        self._fields, self._submit, self._text = fields, submit, text
        self._labels = [Label(field.label, markup=False) for field in fields]
        self._warned_at = -1
        self._message = ""
        for field in fields:
            field.rows = rows
        if len(fields) > 1:
            self.hints = (("down", "next field"), *self.hints)

    def contents(self) -> ComposeResult:
        rows = self.app.size.height - _BOX_ROWS
        if self._text:
            rows -= min(len(wrap(self._text, TEXT_WIDTH)), _MOST_TEXT_LINES) + 1
            yield paragraph(self._text, _MOST_TEXT_LINES)
        with _Fields(id="fields") as grid:
            grid.styles.max_height = rows
            for label, field in zip(self._labels, self._fields, strict=True):
                yield label
                yield field.input
        yield self.remark

    @property
    def _index(self) -> int:
        return next((index for index, field in enumerate(self._fields) if field.input is self.focused), 0)

    def hint(self) -> str:
        return self._fields[self._index].hint

    def on_descendant_focus(self) -> None:
        for index, label in enumerate(self._labels):
            label.set_class(index == self._index, "current")
        if not self.remark.has_class("refusal"):
            self.say("", "")

    def action_move(self, by: int) -> None:
        self.set_focus(self._fields[max(0, min(self._index + by, len(self._fields) - 1))].input)

    def action_submit(self) -> None:
        for field in self._fields:
            if field.optional and field.is_blank:
                continue
            try:
                _ = field.value
            except BadData as error:
                self.set_focus(field.input)
                raise Refusal(f"{field.label}: {'fill this in' if field.is_blank else error.cause}") from None
        self._message = ""
        self._submit()
        self.dismiss()
        if self._message:  # It is for the screen below.
            self.app.before_next_key(partial(self.app.say, self._message))

    def say(self, message: str, role: str) -> None:
        self._message = message
        super().say(message, role)

    def action_cancel(self) -> None:
        """More than one field's worth of typing is not thrown away by one key."""
        app = self.app
        if sum(field.is_changed for field in self._fields) > 1 and self._warned_at != app.keys_handled - 1:
            self._warned_at = app.keys_handled
            raise Refusal(f"{app.key_for('back')} again drops what you typed; {app.key_for('accept')} keeps it.")
        self.dismiss()
