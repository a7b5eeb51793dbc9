"""Boxes over a page: a menu, a form, and text to read."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from rules.character import Character
from rules.shapes import Misfit
from rules.steps.base import Question, Refused, Row
from saves.text import caseless, shortened, width, wrap
from tui.frame import Area, Frame
from tui.keys import Action
from tui.page import Page
from tui.widgets.fields import Fields
from tui.widgets.search import Search
from tui.widgets.table import Table
from tui.widgets.text_box import TextBox

if TYPE_CHECKING:
    from tui.app import Charwright

_WIDTH = 78
_MOST_WITHOUT_SEARCH = 9
_MOST_TYPED = 100_000

Lines = list[tuple[str, str]]
"""Lines of text, each with its role."""
BLANK = ("", "text")


class Dialog(Page):
    is_dialog = True

    def __init__(self, app: "Charwright", title: str) -> None:
        super().__init__(app)
        self.title = title

    def dismiss(self) -> None:
        self.app.close(self)

    def box(self, frame: Frame, area: Area, height: int, size: int = _WIDTH) -> Area:
        """Draws a border around `height` rows, or as many as fit, and returns the inside."""
        size, height = min(size, area.width), min(height + 2, area.height)
        x, y = area.x + (area.width - size) // 2, area.y + (area.height - height) // 3
        for row in range(y, y + height):
            frame.put(x - 1, row, " " * (size + 2))
        frame.put(x, y, f"┌{'─' * (size - 2)}┐", "heading")
        frame.put(x + 2, y, f" {shortened(self.title, size - 6)} ", "title")
        for row in range(y + 1, y + height - 1):
            frame.put(x, row, "│", "heading")
            frame.put(x + size - 1, row, "│", "heading")
        frame.put(x, y + height - 1, f"└{'─' * (size - 2)}┘", "heading")
        return Area(x + 2, y + 1, size - 4, height - 2)


class Choice(NamedTuple):
    label: str
    run: Callable[[], object] = lambda: None
    detail: str = ""
    describe: Callable[[], str] | None = None
    """For a detail that takes time to find: it is asked for only while the choice is selected."""


class Menu(Dialog):
    help = (
        "Up and down select, and Enter chooses. In a short menu a number chooses at once; "
        "in a long one, typing searches."
    )

    def __init__(
        self, app: "Charwright", title: str, choices: Sequence[Choice], text: str = "", *, searches: bool = False
    ) -> None:
        super().__init__(app, title)
        self._choices, self._text = choices, text
        self._table = Table(self._choose)
        self._search = Search(self._narrow) if searches or len(choices) > _MOST_WITHOUT_SEARCH else None
        self._narrow()

    def _narrow(self) -> None:
        search = self._search
        rows = [
            Row(str(index), choice.label, (choice.detail,), "" if search else str(index + 1))
            for index, choice in enumerate(self._choices)
            if search is None or search.matches(choice.label, choice.detail)
        ]
        if search and search.words:
            rows.sort(key=lambda row: not caseless(row.label).startswith(search.words[0]))
        self._table.fill(("", ""), rows)
        self._table.index = 0

    def _choose(self) -> None:
        if (row := self._table.selected) is None:
            raise Refused("Nothing matches. Erase some of the search.")
        self.dismiss()
        self._choices[int(row.id)].run()

    def wants(self, character: str) -> bool:
        return self._search.wants(character) if self._search else character in "123456789"[: len(self._choices)]

    def type(self, text: str) -> None:
        if self._search:
            self._search.type(text)
        elif len(text) == 1 and self.wants(text):
            self._table.index = int(text) - 1
            self._choose()

    def actions(self) -> Sequence[Action]:
        erasing = [action for action in self._search.actions() if action.id != "back"] if self._search else []
        return [
            Action("accept", self._choose, "choose"),
            Action("back", self.dismiss, "cancel"),
            *erasing,
            *self._table.actions(),
        ]

    def draw(self, frame: Frame, area: Area) -> None:
        room = min(_WIDTH, area.width) - 4
        is_wide = self._table.least_width() > room
        has_details = is_wide or any(choice.describe for choice in self._choices)
        detail_height = 3 if has_details else 0
        text = wrap(self._text, room) if self._text else []
        if len(text) > (most := area.height - 3 - min(len(self._choices), 5) - detail_height - bool(self._search)):
            text = [*text[: most - 1], f"… and {len(text) - most + 1} more lines."]
        inside = self.box(frame, area, len(text) + bool(text) + bool(self._search) + len(self._choices) + detail_height)
        y = frame.paragraph(inside, "\n".join(text)) + bool(text)
        if self._search:
            self._search.draw(frame, inside.below(y), len(self._table.rows))
            y += 1
        self._table.draw(frame, Area(inside.x, y, inside.width, inside.bottom - y - detail_height), spare=is_wide)
        if has_details and (row := self._table.selected):
            describe = self._choices[int(row.id)].describe
            detail = describe() if describe else row.cells[0]
            frame.paragraph(inside.below(inside.bottom - 2), detail or row.label, "faint")


class Form(Dialog):
    help = (
        "Type in each field; up and down move between them. Enter accepts the whole form. Esc leaves without a change."
    )

    def __init__(
        self,
        app: "Charwright",
        title: str,
        questions: Sequence[Question],
        then: Callable[[Mapping[str, Any]], object],
        character: Character,
        text: str = "",
    ) -> None:
        """`character` is whose tables the answers are checked against."""
        super().__init__(app, title)
        self._questions, self._then, self._character, self._text = questions, then, character, text
        self._warned_at: int | None = None
        boxes = [TextBox(question.initial, _MOST_TYPED) for question in questions]
        for box in boxes:
            box.is_selected = 0 < len(box.text) <= 12
        self._fields = Fields([question.label for question in questions], boxes)

    def _submit(self) -> None:
        answers = {}
        for index, (question, box) in enumerate(zip(self._questions, self._fields.boxes, strict=True)):
            try:
                if box.text.strip() or not question.optional:
                    answers[question.id] = question.shape.parse(box.text, self._character)
            except Misfit as misfit:
                self._fields.focus(index)
                raise Refused(f"{question.label}: {misfit.cause if box.text.strip() else 'fill this in'}") from None
        self.dismiss()
        try:
            self._then(answers)
        except (Refused, Misfit, OSError):
            self.app.show(self)  # What was typed is still there to mend.
            raise

    def wants(self, character: str) -> bool:
        return self._fields.wants(character)

    def type(self, text: str) -> None:
        self._fields.box.type(text)

    def actions(self) -> Sequence[Action]:
        moves = [
            action._replace(label="field") if action.id == "down" and len(self._questions) > 1 else action
            for action in self._fields.actions()
        ]
        return [
            Action("accept", self._submit, "done"),
            Action("back", self._cancel, "cancel"),
            *moves,
            Action("save", self._submit, in_footer=False),
        ]

    def _cancel(self) -> None:
        """More than one field's worth of typing is not thrown away by one key."""
        changed = sum(box.text != each.initial for box, each in zip(self._fields.boxes, self._questions, strict=True))
        if changed > 1 and self._warned_at != self.app.keys_handled - 1:
            self._warned_at = self.app.keys_handled
            raise Refused(
                f"{self.app.key_for('back')} again drops what you typed; {self.app.key_for('accept')} keeps it."
            )
        self.dismiss()

    def draw(self, frame: Frame, area: Area) -> None:
        room = min(_WIDTH, area.width) - 4
        heights = self._fields.heights(room, 4)
        text = wrap(self._text, room)[:5] if self._text else []
        inside = self.box(frame, area, len(text) + bool(text) + sum(heights) + 2)
        y = frame.paragraph(inside, "\n".join(text)) + bool(text)
        self._fields.draw(frame, Area(inside.x, y, inside.width, inside.bottom - y - 2), heights)
        hint = self._questions[self._fields.index].shape.hint
        frame.paragraph(inside.below(inside.bottom - 1 - (width(hint) > room)), hint, "faint")


class Reader(Dialog):
    help = "Up and down scroll. Esc closes."

    def __init__(
        self, app: "Charwright", title: str, lines: Callable[[int], Lines], *more: Action, size: int = _WIDTH
    ) -> None:
        """`lines` lays the text out for a width."""
        super().__init__(app, title)
        self._lay_out, self._more, self._size = lines, more, size
        self._lines: Lines = []
        self._laid_out_for = 0
        self._top = 0
        self._height = 10

    def _scroll(self, by: int) -> None:
        self._top = max(0, min(self._top + by, len(self._lines) - self._height))

    def actions(self) -> Sequence[Action]:
        page, everything = self._height - 1, len(self._lines)
        moves = {"up": -1, "page-up": -page, "page-down": page, "press": page, "first": -everything, "last": everything}
        return [
            *self._more,
            Action("down", partial(self._scroll, 1), "more" if everything > self._height else ""),
            Action("back", self.dismiss, "close"),
            Action("accept", self.dismiss, ""),
            *(Action(name, partial(self._scroll, by)) for name, by in moves.items()),
        ]

    def draw(self, frame: Frame, area: Area) -> None:
        if self._laid_out_for != (room := min(self._size, area.width) - 4):
            self._lines, self._laid_out_for = self._lay_out(room), room
        inside = self.box(frame, area, len(self._lines), self._size)
        self._height = inside.height
        self._scroll(0)
        for y, (text, role) in enumerate(self._lines[self._top : self._top + inside.height], inside.y):
            frame.put(inside.x, y, text, role)
        if below := len(self._lines) - self._top - inside.height:
            frame.put(inside.right - 12, inside.bottom, f" ↓ {below} more ", "key")


def wrapped(text: str, size: int, role: str = "text") -> Lines:
    return [(line, role) for line in wrap(text, size)] if text else []
