"""Writing a line into the log, and reading the recap of the last evening."""

from collections.abc import Callable
from pathlib import Path

from rules import Refusal
from rules.downtime.recap import LONGEST_LINE, Recap, WriteLine
from rules.engine.schema.shapes import Flag, Text
from rules.fight.scene import Play
from saves.disk import file_stem, free_path, namesake, write_atomically
from saves.sheets.recap import recap_as_markdown, title_of
from saves.text import one_line
from tui.base.app import BaseApp
from tui.base.keys import bind
from tui.dialogs.form import Field, Form
from tui.dialogs.reader import Reader
from tui.questions.paths import path_field
from tui.widgets.lines import BLANK, TextLine, wrapped


def line_form(act: Callable[[Play], object], *, by_gm: bool) -> Form:
    line, is_public = Field("Line", Text(LONGEST_LINE, required=True)), Field("Players read it", Flag(), "yes")
    text = "It stands in the log, and in the recap of this evening."
    fields = [line, is_public] if by_gm else [line]
    return Form("Write a line", fields, lambda: act(WriteLine(line.value, not is_public.value)), text)


class RecapReader(Reader):
    BINDINGS = [bind("export", about="Export the recap as Markdown"), bind("copy", about="Copy the recap as Markdown")]

    def __init__(self, app: BaseApp, recap: Recap, campaign: str) -> None:
        if not recap.memories:
            raise Refusal("There is nothing to recall yet: no fight, award, treasure or written line.")
        super().__init__(title_of(recap), self._lines)
        self._recap, self._markdown = recap, recap_as_markdown(recap, campaign)
        self._has_files = not app.setup.library.is_confined
        self.hints = (*([("export", "export")] if self._has_files else []), ("copy", "copy"), ("back", "close"))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "export" or self._has_files

    def _lines(self, size: int) -> list[TextLine]:
        lines = [line for each in self._recap.memories for line in _item(each.text_for_the_gm, size)]
        lines += [BLANK, (("Advances", "heading"),)] if self._recap.advances else []
        return lines + [line for name, text in self._recap.advances for line in _item(f"{name}: {text}.", size)]

    def action_export(self) -> None:
        target = path_field(free_path(Path.cwd(), file_stem(self.topic), ".md"))

        def write() -> None:
            if namesake(target.value):
                raise Refusal("That file is already there. Choose another name.")
            write_atomically(target.value, self._markdown.encode(errors="replace"))
            self.app.toast(f"Exported to {target.value}")

        self.app.show(Form("Export", [target], write))

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self._markdown)
        self.app.toast("Asked your terminal to copy the recap. Not all can.")


def _item(text: str, size: int) -> list[TextLine]:
    lines = wrapped(one_line(text), size - 2)
    return [(("  " if depth else "• ", "faint"), *line) for depth, line in enumerate(lines)]
