"""Writing a line into the log, and reading the recap of the last evening."""

from collections.abc import Callable

from rules import Refusal
from rules.downtime.memory import LONGEST_LINE, Recap, WriteLine
from rules.engine.schema.shapes import Flag, Text
from rules.fight.scene import Play
from saves.sheets.recap import day_of, recap_printout
from saves.text import one_line
from tui.base.app import BaseApp
from tui.base.keys import bind
from tui.dialogs.form import Field, Form
from tui.dialogs.reader import Reader
from tui.questions.exporting import Exporting
from tui.widgets.lines import BLANK, TextLine, wrapped


def line_form(act: Callable[[Play], object], *, by_gm: bool) -> Form:
    line, is_public = Field("Line", Text(LONGEST_LINE, required=True)), Field("Players read it", Flag(), "yes")
    text = "It stands in the log, and in the recap of this evening."
    fields = [line, is_public] if by_gm else [line]
    return Form("Write a line", fields, lambda: act(WriteLine(line.value, not is_public.value)), text)


class RecapReader(Reader):
    hints = (("export", "export"), ("copy", "copy"), ("back", "close"))
    BINDINGS = [bind("export", about="Export the recap"), bind("copy", about="Copy the recap as Markdown")]

    def __init__(self, app: BaseApp, recap: Recap, campaign: str) -> None:
        if not recap.memories:
            raise Refusal("There is nothing to recall yet: no fight, award, treasure or written line.")
        self._recap, self._exporting = recap, Exporting(app, recap_printout(recap, campaign), ())
        super().__init__(f"Recap of {day_of(recap.began_at)}", self._lines)

    def _lines(self, size: int) -> list[TextLine]:
        lines = [line for each in self._recap.memories for line in _item(each.text_for_the_gm, size)]
        lines += [BLANK, (("Advances", "heading"),)] if self._recap.advances else []
        return lines + [line for name, text in self._recap.advances for line in _item(f"{name}: {text}.", size)]

    def action_export(self) -> None:
        if self.app.setup.library.is_confined:
            self.action_copy()
        else:
            self._exporting.export(".md")

    def action_copy(self) -> None:
        self._exporting.copy(".md")


def _item(text: str, size: int) -> list[TextLine]:
    lines = wrapped(one_line(text), size - 2)
    return [(("  " if depth else "• ", "faint"), *line) for depth, line in enumerate(lines)]
