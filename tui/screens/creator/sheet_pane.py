"""A step that is a sheet: any of its numbers can be selected, and explained."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.geometry import Size
from textual.widget import Widget

from rules.engine.sheet import Line, Value
from saves.editing.open_file import D
from tui.base.keys import bind
from tui.panes.pane import Pane
from tui.widgets.lines import TextLine, wrapped
from tui.widgets.sheet.explanations import origin_text
from tui.widgets.sheet.view import Page, SheetView


class SheetPane(Pane[D]):
    BINDINGS = [bind("explain")]
    main_label = "explain"
    has_sheet_beside = False

    def prepare(self) -> None:
        self.view = SheetView(self._moved)

    def compose(self) -> ComposeResult:
        yield self.view
        yield self.notes

    def focus_target(self) -> Widget:
        return self.view

    def page(self) -> Page:
        raise NotImplementedError

    def show(self) -> None:
        self.view.show(self.page())
        super().show()

    def _moved(self) -> None:
        if self.is_mounted:
            self.host.show()

    @property
    def line(self) -> Line | None:
        return subject if isinstance(subject := self.view.subject, Line) else None

    @property
    def values(self) -> Sequence[Value]:
        return self.line.values if self.line else ()

    def about(self) -> str:
        if self.values:
            return origin_text(self.values[0])
        return self.line.about if self.line else ""

    def note_lines(self, size: Size) -> Sequence[TextLine]:
        return wrapped(self.about(), size.width)

    def accept(self) -> None:
        self.action_explain()

    def action_explain(self) -> None:
        from tui.screens.creator.explain import explain

        self.app.show(explain(self.values))
