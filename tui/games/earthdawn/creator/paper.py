"""Typing in an adept from a paper sheet, one question after another."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.geometry import Size
from textual.widget import Widget

from rules import Refusal
from rules.engine.character import Character
from rules.games.earthdawn.paper.asking import NoMatch, Question
from rules.games.earthdawn.paper.questions import QUESTIONS
from tui.base.keys import Hint, bind
from tui.panes.pane import Pane
from tui.widgets.lines import TextLine, wrapped
from tui.widgets.row_list import Columns, Row, RowList
from tui.widgets.text_fields import TextField

_MOST_MATCHES = 5


class PaperPane(Pane[Character]):
    BINDINGS = [bind("up", "move(-1)"), bind("down", "move(1)"), bind("save", "take_and_save")]
    help_text = (
        "Type each figure as it stands on the sheet, and press Enter. The start of a name will do. "
        "A list takes entry after entry until you press Enter alone; a 0 after a name takes it out again. "
        "Then you can compare the derived numbers with the paper's."
    )

    extra_hints = (Hint("down", "skip"),)
    main_label = "next field"

    def prepare(self) -> None:
        self._field = TextField("", 2000, classes="boxed")
        self._field.when_changed = lambda _: self.notes.redraw()
        self.row_list: RowList[Question] = RowList(self._row, self.show)
        self.row_list.can_focus = False
        self.row_list.border_title = "From the sheet"
        self._unknown = ""
        """The text that last matched nothing. Entered again, it is taken as the near miss, or as the player's own."""

    def compose(self) -> ComposeResult:
        yield self._field
        yield self.row_list
        yield self.notes

    def focus_target(self) -> Widget:
        return self._field

    @property
    def _question(self) -> Question:
        return self.row_list.selected or QUESTIONS[0]

    def _row(self, question: Question) -> Row:
        answer = question.answer(self.document)
        return Row(question.label, (answer,), "✓" if answer else "", "good" if answer else "text")

    def show(self) -> None:
        self.row_list.fill(Columns(("", "")), [each for each in QUESTIONS if each.applies(self.document)])
        self._field.border_title, self._field.placeholder = self._question.label, self._question.example
        super().show()

    def note_lines(self, size: Size) -> Sequence[TextLine]:
        question, typed = self._question, self._field.value.strip()
        if typed and (matches := question.matches(self.document, typed)):
            others = f" Else: {', '.join(matches[1:_MOST_MATCHES])}." if matches[1:] else ""
            return [*wrapped(f"Enter takes {matches[0]}.", size.width), *wrapped(others.strip(), size.width, "faint")]
        lines = wrapped(question.hint, size.width, "faint")
        return [*lines, *wrapped(question.answer(self.document), size.width)] if question.is_list else lines

    def action_move(self, by: int) -> None:
        self._take_what_is_typed()
        self.row_list.action_move(by)

    async def action_take_and_save(self) -> None:
        self._take_what_is_typed()
        await self.screen.run_action("save")

    def _take_what_is_typed(self) -> None:
        question, typed = self._question, self._field.value.strip()
        if not typed:
            return
        try:
            actions = question.actions(self.document, typed, insists=typed == self._unknown)
        except NoMatch as error:
            self._unknown = typed
            raise Refusal(str(error)) from None
        self.do(*actions)
        self._field.set_text("")

    def accept(self) -> None:
        stays = self._question.is_list and self._field.value.strip()
        self._take_what_is_typed()
        if stays:
            return
        if self.row_list.index == len(self.row_list.keys) - 1:
            self.host.go_to("characteristics")
        else:
            self.action_move(1)
