"""What one step shows. Its place puts the title, the steps, the live sheet and the keys around it."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Generic, NamedTuple, Protocol

from textual import getters
from textual.geometry import Size
from textual.widget import Widget

from rules import apply
from rules.catalogue import load, sheet_of
from rules.engine.actions.context import Action
from rules.engine.character import Character
from rules.engine.character.keys import PLAYER
from rules.engine.character.ledger import GM, Stamp
from rules.engine.result import Result
from rules.engine.sheet import Problem, Sheet
from saves.editing.open_file import D, OpenFile
from tui.base.app import BaseApp
from tui.base.keys import Hint
from tui.widgets.card import Card
from tui.widgets.lines import Span, TextLine, wrapped

NEXT = "next"
"""The main thing of a row that has none of its own."""


class Host(Protocol[D]):
    """What a pane may ask of its place."""

    file: OpenFile[D]

    def change(self, document: D, run: object = None) -> None: ...
    def change_text(self, document: D, run: object) -> None: ...
    def show(self) -> None: ...
    def go_to(self, step_id: str) -> None: ...
    def go_on(self, by: int = 1) -> None: ...
    def mend(self, problem: Problem) -> None: ...


class Pane(Widget, Generic[D]):
    app = getters.app(BaseApp)
    help_text = ""
    main_label = NEXT
    extra_hints: Sequence[Hint] = ()
    has_sheet_beside = True

    def __init__(self, host: Host[D], step: "Step[D]") -> None:
        super().__init__(id=step.id)
        self.host, self.file, self.step = host, host.file, step
        self.game = load(self.file.document.game)
        self.notes = Card(self._notes_with_message)
        self.message: Span = ("", "text")
        self.prepare()

    def prepare(self) -> None:
        """Makes the pane's widgets."""

    @property
    def document(self) -> D:
        return self.file.document

    @property
    def sheet(self) -> Sheet:
        return self.file.sheet

    # What the place asks

    def focus_target(self) -> Widget:
        raise NotImplementedError

    def show(self) -> None:
        """Called whenever the document or the selection has changed."""
        self.notes.redraw()

    def enter(self) -> None:
        """Called when the player comes to the step."""

    def suggested(self) -> None:
        """Called after a suggestion has filled the step."""

    def suggestion_message(self, before: D) -> str:
        return "Suggested."

    def undone(self) -> None:
        """Called after an undo or a redo of a change on this step."""

    def accept(self) -> None:
        self.host.go_on()

    def show_subject(self, subject: Sequence[str]) -> None:
        """Selects the row that mends a problem."""

    def sheet_beside(self) -> tuple[Sheet, Sheet | None]:
        """What the live sheet shows, and what it marks the changes from."""
        before = self.file.before
        return self.sheet, sheet_of(before) if before else None

    def sheet_topic(self) -> str:
        """The title of the sheet's section that matters most now."""
        return self.step.title

    def main_thing(self) -> str:
        """A word for what Enter does now."""
        return self.main_label

    def hints(self) -> Sequence[Hint]:
        return Hint("accept", self.main_thing()), *self.extra_hints

    # Notes

    def say(self, message: str, role: str) -> None:
        if message or self.message[0]:
            self.message = (message, role)
            self.notes.redraw()

    def note_lines(self, size: Size) -> Sequence[TextLine]:
        return wrapped(self.help_text, size.width, "faint")

    def _notes_with_message(self, size: Size) -> Sequence[TextLine]:
        text, role = self.message
        message = wrapped(text, size.width, role)
        return [*message, *self.note_lines(size.with_height(size.height - len(message)))]

    # Changes

    def stamp_for(self, character: Character) -> Stamp:
        setup, path = self.app.setup, self.file.stored.path
        is_a_guests_file = path is not None and bool(setup.library.owner(path))
        return Stamp.at(datetime.now(), setup.player or (GM if is_a_guests_file else character[PLAYER]))

    def result_of(self, action: Action, character: Character) -> Result:
        return apply(character, action, self.app.rng, self.stamp_for(character))

    def do(self: "Pane[Character]", *actions: Action, message: str = "") -> Result:
        """Applies the actions as one change: all of them happen or none, and they are undone together."""
        result = Result(self.document)
        for action in actions:
            result = self.result_of(action, result.character)
        self.host.change(result.character)
        self.say_result(result._replace(message=message or result.message))
        return result

    def say_result(self, result: Result) -> None:
        self.app.say(result.message)


class Step(NamedTuple, Generic[D]):
    id: str
    title: str
    make_pane: "Callable[[Host[D], Step[D]], Pane[D]]"
    also: Sequence[str] = ()
    """The ids of the rules' other steps that it shows."""
