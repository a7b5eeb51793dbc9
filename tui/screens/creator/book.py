"""The blanks that a player fills from the book."""

from collections.abc import Collection, Mapping, Sequence

from rules import Refusal
from rules.engine.actions.book import SetFigure
from rules.engine.actions.context import Action
from rules.engine.creation.book import FromYourBook
from tui.base.keys import bind
from tui.panes.character_list import CharacterListPane
from tui.panes.list_pane import DIAL_KEYS
from tui.widgets.gauges import Gauge
from tui.widgets.row_list import Columns, Row


class BookPane(CharacterListPane[str]):
    BINDINGS = [*DIAL_KEYS, bind("erase", label="erase"), bind("press", label="keep")]
    help_text = (
        "The rules for these figures are in parts of the book that Charwright lacks. Type each number from yours. "
        "One that you leave open gets a line to write on when the sheet is printed."
    )
    columns = Columns(("Figure", "Yours"), dial=0)
    empty_text = "Nothing is needed from your book."

    def prepare(self) -> None:
        super().prepare()
        self.rules = self.game.step(FromYourBook)

    @property
    def _filled(self) -> Mapping[str, int]:
        return self.document[self.rules.key]

    @property
    def _outgrown(self) -> Mapping[str, int]:
        return {each.id: each.earlier for each in self.sheet.missing if each.earlier is not None}

    def row_keys(self) -> Sequence[str]:
        asked = {*self._filled, *(each.id for each in self.sheet.missing)}
        return [name for name in self.rules.blanks if name in asked]

    def row(self, key: str) -> Row:
        label = self.rules.blanks[key].label
        if key in self._outgrown:
            return Row(label, (f"was {self._outgrown[key]}",), "!", "warning")
        return Row(label, (str(self._filled[key]),), "✓", "good") if key in self._filled else Row(label, ("___",))

    def gauges(self) -> Sequence[Gauge]:
        asked = len(self.row_keys())
        filled = asked - len(self.sheet.missing)
        return [Gauge("Filled", f"{filled} of {asked}", filled, asked)]

    def legend(self) -> str:
        return "Type the number"

    def about(self, key: str) -> str:
        blank = self.rules.blanks[key]
        keeping = f" {self.app.key_for('press').capitalize()} keeps it as it was." if key in self._outgrown else ""
        return f"{blank.label}: {blank.about}{keeping}"

    def explains(self, key: str) -> Sequence[str]:
        return (key,)

    def previews(self, key: str) -> Mapping[str, Action]:
        return {}

    def shifted(self, key: str, direction: int) -> Action:
        return SetFigure(key, self._filled.get(key, 0) + direction)

    def typed(self, key: str, text: str) -> Action:
        return SetFigure(key, self.rules.blanks[key].shape.parse("0" if text == "-" else text))

    def takes(self, text: str) -> bool:
        """Here a minus starts a number, as one copies it from a book."""
        return text == "-" or super().takes(text.removeprefix("-"))

    def quiet_keys(self) -> Collection[str]:
        quiet = super().quiet_keys()
        return quiet if self.row_list.selected in self._filled else (*quiet, "erase", "explain")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "press":
            return self.row_list.selected in self._outgrown
        return super().check_action(action, parameters)

    def action_press(self) -> None:
        self.do(SetFigure(self.selected(), self._outgrown[self.selected()]))

    def action_erase(self) -> None:
        if self.selected() not in self._filled:
            raise Refusal("That blank is open already.")
        self.do(SetFigure(self.selected(), None))
