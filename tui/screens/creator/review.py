"""The whole sheet, under its problems."""

from collections.abc import Collection, Sequence

from textual.app import ComposeResult
from textual.geometry import Size
from textual.widget import Widget

from rules.engine.character import Character
from rules.engine.sheet import AWAITS_BOOK, NEEDS_BOOK, REVIEW, Line, Problem, Value
from rules.engine.words import counted
from saves.editing.open_file import D
from tui.base.keys import bind
from tui.panes.list_pane import with_what_fits
from tui.panes.pane import Pane
from tui.widgets.explanations import explanation, origin_text
from tui.widgets.lines import TextLine, wrapped
from tui.widgets.sheet_view import SheetView

_MEANINGS = {"illegal": "A rule is broken.", "unfinished": "A choice is still open.", "advice": "Only advice."}


class ReviewPane(Pane[D]):
    BINDINGS = [bind("accept", "mend", "mend"), bind("explain")]
    help_text = (
        "The whole sheet, with its problems on top. Enter on a problem goes to the step that mends it. "
        "Illegal means that a rule is broken, unfinished that a choice is open; advice may be ignored."
    )

    def prepare(self) -> None:
        self.view = SheetView(self._moved)
        self.view.border_title = "Review"

    def compose(self) -> ComposeResult:
        yield self.view
        yield self.notes

    def focus_target(self) -> Widget:
        return self.view

    def widths(self) -> None:
        return None

    def verdict(self) -> str:
        return f"✓ Ready. {self.app.key_for('save')} saves."

    def _status_text(self) -> str:
        if self.sheet.status == NEEDS_BOOK:
            blanks = f": {counted(len(self.sheet.missing), 'blank')} open" if self.sheet.missing else ""
            return f"No rule is broken, but play needs your book{blanks}."
        return self.verdict() if self.sheet.status == "ready" else ""

    def show(self) -> None:
        self.view.show(self.sheet, self._status_text())
        super().show()

    def enter(self) -> None:
        """Mere advice is not selected, or Enter would lead back to its step for ever."""
        self.view.rewind()
        if self.sheet.status in ("ready", NEEDS_BOOK):
            for _ in self.sheet.problems:
                if self.problem:
                    self.view.action_move(1)

    def _moved(self) -> None:
        if self.is_mounted:
            self.host.show()

    @property
    def problem(self) -> Problem | None:
        return subject if isinstance(subject := self.view.subject, Problem) else None

    @property
    def values(self) -> Sequence[Value]:
        return subject.values if isinstance(subject := self.view.subject, Line) else ()

    def note_lines(self, size: Size) -> Sequence[TextLine]:
        if problem := self.problem:
            way = f" {self.app.key_for('accept')} goes to the step that mends it." if problem.step != REVIEW else ""
            awaits_book = problem.wider_rule == AWAITS_BOOK
            meaning = "Play needs this from your book." if awaits_book else _MEANINGS[problem.kind]
            lines = wrapped(meaning + way, size.width)
            return with_what_fits(lines, [super().note_lines(size)], size.height)
        if size.height > 4:
            return with_what_fits([], [*explanation(self.values, size.width), super().note_lines(size)], size.height)
        lines = wrapped(origin_text(self.values[0]), size.width) if self.values else []
        if len(lines) > size.height:
            return wrapped(f"{self.app.key_for('explain')} shows the parts of {self.values[0].label}.", size.width)
        return lines

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "mend" or (self.problem is not None and self.problem.step != REVIEW)

    def quiet_keys(self) -> Collection[str]:
        return ("explain", "mend") if self.problem else ()

    def action_mend(self) -> None:
        assert self.problem
        self.host.go_to(self.problem.step)

    def action_explain(self) -> None:
        from tui.questions.explain import explain

        self.app.show(explain(self.values))


class CharacterReviewPane(ReviewPane[Character]):
    BINDINGS = [bind("waive"), bind("adjust"), bind("exceptions")]

    def verdict(self) -> str:
        save, export, play = map(self.app.key_for, ("save", "export", "play"))
        return f"✓ Ready, and no rule is broken. {save} saves, {export} prints, {play} plays."

    def quiet_keys(self) -> Collection[str]:
        quiet = [*super().quiet_keys(), "adjust"] if self.problem else [*super().quiet_keys(), "waive", "accept"]
        if not self.document.allows_waivers:
            quiet += ["waive", "adjust"]
        return quiet if self.sheet.exceptions else [*quiet, "exceptions"]

    def action_waive(self) -> None:
        from tui.screens.creator.exceptions import ask_to_waive

        ask_to_waive(self.app, self.problem, self.do)

    def action_adjust(self) -> None:
        from tui.screens.creator.exceptions import ask_to_adjust

        ask_to_adjust(self.app, self.values, self.do)

    def action_exceptions(self) -> None:
        from tui.screens.creator.exceptions import removal_menu

        self.app.show(removal_menu(self.document, self.do))
