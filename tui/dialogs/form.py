"""Type in several things, each checked by its shape."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Generic, TypeVar

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Label

from rules import Refusal
from rules.engine.errors import BadData
from rules.engine.schema.reading import HasRows
from rules.engine.schema.shapes import Shape
from rules.engine.words import joined, match
from tui.base.keys import bind
from tui.base.limits import USUAL
from tui.base.ordered_input import Job
from tui.dialogs.dialog import Dialog
from tui.widgets.picker import Picker
from tui.widgets.text_fields import TextField

if TYPE_CHECKING:
    from tui.widgets.notes_editor import NotesEditor

T_co = TypeVar("T_co", covariant=True)

_MOST_TYPED = 100_000
_SHORT_DEFAULT = 12
_REMARK_ROWS = 3
_MOST_OPTIONS = 20
_EMPTY = "·" * 12
_MOST_TEXT_LINES = 5


class Field(Generic[T_co]):
    def __init__(self, label: str, shape: Shape[T_co], text: str = "", *, optional: bool = False) -> None:
        self.label, self.shape, self.initial, self.optional = label, shape, text, optional
        self.hint = shape.hint
        self.selects_text = 0 < len(text) <= _SHORT_DEFAULT
        """Whether typing replaces the text that it starts with."""
        self.input: TextField | Picker | NotesEditor
        self._rows: HasRows | None = None
        self._first_value: str | None = None

    def build(self, rows: HasRows | None) -> None:
        self._rows = rows
        self.input = self._widget(list(self.shape.options(rows)))
        self._first_value = self.input.value

    def _widget(self, options: list[str]) -> "TextField | Picker | NotesEditor":
        """A picker, if there are only a few values."""
        if "" not in options and not self.initial:
            options.insert(0, "")
        picked = match(self.initial, options) if self.initial else ""
        if any(options) and len(options) <= _MOST_OPTIONS and picked is not None:
            self.hint = "Left and right choose, or type the start of one."
            return Picker(options, picked)
        field = TextField(self.initial, _MOST_TYPED, placeholder=_EMPTY)
        field.select_on_focus = self.selects_text
        return field

    @property
    def is_changed(self) -> bool:
        """A field that its form leaves out has no widget, and keeps its first text."""
        return self._first_value is not None and self.input.value != self._first_value

    @property
    def _text(self) -> str:
        return self.input.value if self.is_changed else self.initial

    @property
    def is_blank(self) -> bool:
        return not self._text.strip()

    @property
    def value(self) -> T_co:
        """The parsed value. Text that was not touched keeps its line breaks."""
        return self.shape.parse(self._text, self._rows)


class NotesField(Field[str]):
    def _widget(self, options: list[str]) -> "NotesEditor":
        from tui.widgets.notes_editor import NotesEditor  # Textual's editor is slow to import.

        editor = NotesEditor(self.initial, is_boxed=False)
        self.hint = f"{key} starts a new line." if (key := editor.app.key_of("new-line")) else ""
        return editor


class _Fields(VerticalScroll, can_focus=False, inherit_bindings=False):
    """The fields' container. It has no keys, so the arrows stay the form's, and scrolls to the field in focus."""


class Form(Dialog):
    help_text = (
        "Type in each field. Enter goes to the next, and on the last accepts the whole form, as Ctrl+S does on any. "
        "Up from the first goes to the last. Esc leaves without a change."
    )
    hints: Sequence[tuple[str, str]] = (("accept", "done"), ("back", "cancel"))
    BINDINGS = [
        bind("accept"),
        bind("save", "submit"),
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
            field.build(rows)
        if len(fields) > 1:
            self.hints = (("accept", "next"), ("save", "done"), ("back", "cancel"))

    def contents(self) -> ComposeResult:
        rows = self.room.height - _REMARK_ROWS
        if self._text:
            text, taken = self.paragraph(self._text, _MOST_TEXT_LINES)
            rows -= taken
            yield text
        is_spaced = self.app.size.width >= USUAL and 2 * len(self._fields) - 1 <= rows
        with _Fields(id="fields", classes="spaced" if is_spaced else "") as grid:
            grid.styles.max_height = rows
            for label, field in zip(self._labels, self._fields, strict=True):
                yield label
                yield field.input
        yield self.remark

    @property
    def _index(self) -> int:
        return next((index for index, field in enumerate(self._fields) if field.input is self.focused), 0)

    def hint(self) -> str:
        is_last = len(self._fields) > 1 and self._index == len(self._fields) - 1
        return joined(
            "\n", self._fields[self._index].hint, f"{self.app.key_for('accept')} finishes." if is_last else ""
        )

    def on_descendant_focus(self) -> None:
        for index, label in enumerate(self._labels):
            label.set_class(index == self._index, "current")
        if not self.remark.has_class("refusal"):
            self.say("", "")

    def action_move(self, by: int) -> None:
        self.set_focus(self._fields[min(self._index + by, len(self._fields) - 1)].input)

    def _check(self, field: Field[object]) -> None:
        if field.optional and field.is_blank:
            return
        try:
            _ = field.value
        except BadData as error:
            self.set_focus(field.input)
            raise Refusal(f"{field.label}: {'fill this in' if field.is_blank else error.cause}") from None

    def action_accept(self) -> None:
        if self._index == len(self._fields) - 1:
            self.action_submit()
        else:
            self._check(self._fields[self._index])
            self.action_move(1)

    def action_submit(self) -> None:
        for field in self._fields:
            self._check(field)
        self._message = ""
        self._submit()
        self.dismiss()
        if self._message:  # It is for the screen below.
            self.app.before_next_key(partial(self.app.say, self._message))

    def say(self, message: str, role: str) -> None:
        self._message = message
        super().say(message, role)

    def action_cancel(self) -> None:
        """Notes, or more than one field's worth of typing, are not thrown away by one key."""
        app = self.app
        changed = [field for field in self._fields if field.is_changed]
        is_much = len(changed) > 1 or any(isinstance(field, NotesField) for field in changed)
        if is_much and self._warned_at != app.keys_handled - 1:
            self._warned_at = app.keys_handled
            raise Refusal(f"{app.key_for('back')} again drops what you typed. To keep it, finish the form.")
        self.dismiss()
