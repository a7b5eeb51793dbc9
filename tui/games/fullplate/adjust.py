"""Moving points between FullPlate's attributes."""

from collections.abc import Sequence

from rules.engine.actions.context import Action
from rules.engine.words import counted, signed
from rules.games.fullplate.adjust import MovePoint, placing_method
from rules.games.fullplate.attributes import ATTRIBUTES
from rules.games.fullplate.placing import Moves
from tui.panes.character_list import CharacterListPane
from tui.panes.list_pane import DIAL_KEYS
from tui.widgets.gauges import Gauge, spending
from tui.widgets.row_list import Columns, Row


class MovePointsPane(CharacterListPane[str]):
    BINDINGS = [*DIAL_KEYS]
    help_text = (
        "Flexible moves up to three points from some scores to others: each one taken off is one to add. "
        "Focused adds three. No score goes below 3 or above 18, or 18/00."
    )
    columns = Columns(("Attribute", "Base", "Placed", "Moved", "Score"), dial=0, first_to_go=("Placed",))
    empty_text = "Roll or place the attributes first."

    def _moves(self) -> Moves | None:
        method = placing_method(self.document)
        return method.moves(self.document) if method else None

    def row_keys(self) -> Sequence[str]:
        return list(ATTRIBUTES.attributes) if self._moves() else []

    def row(self, key: str) -> Row:
        character, attribute = self.document, ATTRIBUTES.attributes[key]
        method = placing_method(character)
        assert method
        placed = (method.placement(character) or {})[key]
        moved = method.points(character)[key] - placed
        cells = (str(character[attribute.key]), str(placed), signed(moved), self.sheet.text_of(key))
        return Row(attribute.label, cells)

    def gauges(self) -> Sequence[Gauge]:
        if (moves := self._moves()) is None:
            return []
        gauges = [spending("Added", moves.raised, moves.available, counted(moves.available, "point"))]
        if moves.may_move:
            used = f"{moves.lowered} of {moves.may_move} used"
            gauges.append(Gauge("Taken off", used, moves.lowered, moves.may_move))
        return gauges

    def about(self, key: str) -> str:
        return ATTRIBUTES.attributes[key].about

    def explains(self, key: str) -> Sequence[str]:
        return (key,)

    def sheet_topic(self) -> str:
        return (self.row_list.selected or "").capitalize()

    def shifted(self, key: str, direction: int) -> Action:
        return MovePoint(key, direction)

    def show_subject(self, subject: Sequence[str]) -> None:
        self.row_list.select(subject[0])
