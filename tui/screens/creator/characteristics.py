"""The derived characteristics, each with where it comes from."""

from collections.abc import Sequence

from textual import events

from rules import Refusal
from rules.engine.actions.exceptions import Adjust
from rules.engine.character import Character
from rules.engine.sheet import Line, Section, Value
from tui.base.keys import Hint, bind
from tui.panes.digits import Digits
from tui.panes.pane import NEXT
from tui.screens.creator.sheet_pane import SheetPane
from tui.widgets.sheet.view import Page

_MOST_ON_PAPER = 9999


def _number_of(line: Line) -> Value | None:
    return next((value for value in line.values if not isinstance(value.value, str)), None)


class CharacteristicsPane(SheetPane[Character]):
    BINDINGS = [bind("adjust")]
    help_text = (
        "What follows from your choices. Select a number to see where it comes from. "
        "To compare it with a paper sheet's, type that one."
    )
    main_label = NEXT
    extra_hints = (Hint("explain", "explain"), Hint("finish", "finish"))

    def prepare(self) -> None:
        super().prepare()
        self._on_paper: dict[str, int] = {}
        """The numbers that were typed from a paper sheet, by their values' ids."""
        self._digits = Digits(self.app, _MOST_ON_PAPER)

    def _sections(self) -> Sequence[Section]:
        """The attributes come last, since they are known by now."""
        sections = self.sheet.sections
        figures = [each for each in sections if each.kind == "figures"]
        return [*figures, *(each for each in sections[:1] if each.kind == "list")]

    def _compared(self, line: Line) -> Line:
        if (value := _number_of(line)) is None or (on_paper := self._on_paper.get(value.id)) is None:
            return line
        return line._replace(label=f"{line.label} ✓" if on_paper == value.whole else f"{line.label} ✗ {on_paper}")

    def page(self) -> Page:
        sections = self._sections()
        if self._on_paper:
            sections = [each._replace(lines=tuple(map(self._compared, each.lines))) for each in sections]
        is_from_paper = any(step.id == "established" and step.applies(self.document) for step in self.game.steps)
        lead = "Type a paper's number to compare it." if is_from_paper else "These follow from your choices."
        return Page(self.sheet, sections, verdict=(lead, "faint"))

    def _difference(self) -> int:
        value = self.line and _number_of(self.line)
        return self._on_paper[value.id] - value.whole if value and value.id in self._on_paper else 0

    def about(self) -> str:
        if difference := self._difference():
            cure = f"{self.app.key_for('adjust')} makes that an adjustment."
            return f"The paper has {difference:+}. {cure}\n{super().about()}"
        return super().about()

    def accept(self) -> None:
        self.host.go_on()

    def on_key(self, event: events.Key) -> None:
        if event.character and event.character in "0123456789":
            event.stop()
            with self.app.saying_refusals():
                if not (value := self.line and _number_of(self.line)):
                    raise Refusal("There is no number here to compare.")
                self._on_paper[value.id] = self._digits.add(event.character)
                self.host.show()

    def action_adjust(self) -> None:
        from tui.screens.creator.exceptions import ask_to_adjust

        value, difference = self.line and _number_of(self.line), self._difference()
        if value and difference:
            self.do(
                Adjust(value.id, difference, "As on paper"), message=f"{value.label} is adjusted by {difference:+}."
            )
        else:
            ask_to_adjust(self.app, self.values, self.do)
