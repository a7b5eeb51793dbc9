"""The whole sheet, under its problems."""

from collections.abc import Sequence

from rules import Refusal
from rules.engine.character import Character
from rules.engine.sheet import AWAITS_BOOK, NEEDS_BOOK, REVIEW, Problem
from rules.engine.words import counted
from saves.editing.open_file import D
from tui.base.keys import Hint, bind
from tui.screens.creator.sheet_pane import SheetPane
from tui.widgets.lines import Span
from tui.widgets.sheet.view import Page

_MEANINGS = {"illegal": "A rule is broken.", "unfinished": "A choice is still open.", "advice": "Only advice."}
_SAVE, _PRINT, _PLAY, _FINISH = (
    Hint("save", "Save"),
    Hint("export", "Print"),
    Hint("play", "Play"),
    Hint("finish", "Finish for me"),
)
_ABOUT_BUTTONS = {
    _SAVE: "Keeps it in your library.",
    _PRINT: "Makes a PDF to print, or another kind of file.",
    _PLAY: "Opens its rolls, health and advancement. There each change is saved at once.",
    _FINISH: "Makes the choices that are still open, and leaves yours as they are.",
}


class ReviewPane(SheetPane[D]):
    help_text = (
        "The whole sheet, with its problems on top. Enter on a problem goes to where it is mended, and on a number "
        "explains it. ✗ is a broken rule, ○ an open choice, and ! only advice."
    )
    ready_text = "✓ Ready."

    def buttons(self) -> Sequence[Hint]:
        return (_SAVE,)

    def _verdict(self) -> Span:
        if self.sheet.status == NEEDS_BOOK:
            blanks = f": {counted(len(self.sheet.missing), 'blank')} open" if self.sheet.missing else ""
            return f"No rule is broken, but play needs your book{blanks}.", "warning"
        return self.ready_text if self.sheet.status == "ready" else "", "good"

    def page(self) -> Page:
        return Page(self.sheet, self.sheet.sections, self.sheet.problems, self._verdict(), self.buttons())

    def enter(self) -> None:
        """Selects what is next. That is never mere advice, or Enter would lead back to its step for ever."""
        if self.sheet.status in ("ready", NEEDS_BOOK):
            wanted = _PLAY if self.file.stored.path and not self.file.is_dirty and _PLAY in self.buttons() else _SAVE
            self.view.select_first(lambda subject: subject == wanted)
        else:
            self.view.action_first()

    @property
    def problem(self) -> Problem | None:
        return subject if isinstance(subject := self.view.subject, Problem) else None

    def about(self) -> str:
        if isinstance(subject := self.view.subject, Hint):
            return _ABOUT_BUTTONS[subject]
        if not isinstance(subject, Problem):
            return super().about()
        way = f" {self.app.key_for('accept')} goes to where it is mended." if subject.step != REVIEW else ""
        return (
            "Play needs this from your book." if subject.wider_rule == AWAITS_BOOK else _MEANINGS[subject.kind]
        ) + way

    def main_thing(self) -> str:
        if isinstance(subject := self.view.subject, Hint):
            return subject.label.lower()
        return "mend" if self.problem else super().main_thing()

    def accept(self) -> None:
        if isinstance(subject := self.view.subject, Hint):
            self.app.command(subject.action_id)
        elif not isinstance(subject, Problem):
            super().accept()
        elif subject.step == REVIEW:
            raise Refusal("No step mends that. Its own words say what does.")
        else:
            self.host.mend(subject)


class CharacterReviewPane(ReviewPane[Character]):
    BINDINGS = [bind("waive"), bind("adjust"), bind("exceptions")]
    ready_text = "✓ Ready, and no rule is broken."
    extra_hints = (Hint("save", "save"), Hint("export", "print"), Hint("play", "play"))

    def buttons(self) -> Sequence[Hint]:
        return (_FINISH, _SAVE) if self.sheet.has("unfinished") else (_SAVE, _PRINT, _PLAY)

    def _require_exceptions(self) -> None:
        """Refuses before a reason is typed in vain."""
        if not self.document.allows_waivers:
            raise Refusal("The campaign forbids waivers and adjustments.")

    def action_waive(self) -> None:
        from tui.screens.creator.exceptions import ask_to_waive

        self._require_exceptions()
        ask_to_waive(self.app, self.problem, self.do)

    def action_adjust(self) -> None:
        from tui.screens.creator.exceptions import ask_to_adjust

        self._require_exceptions()
        ask_to_adjust(self.app, self.values, self.do)

    def action_exceptions(self) -> None:
        from tui.screens.creator.exceptions import removal_menu

        self.app.show(removal_menu(self.document, self.do))
