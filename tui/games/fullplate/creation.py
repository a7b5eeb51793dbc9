"""Making a character of FullPlate."""

from collections.abc import Sequence
from functools import partial

from rules.engine.actions.context import Act
from rules.engine.words import counted, listed, signed_list
from rules.games.fullplate.adjust import ChooseArray, MovePoint, placing_method
from rules.games.fullplate.attributes import ATTRIBUTES
from rules.games.fullplate.placing import Array, Moves
from rules.games.fullplate.tables import OPTIONS, STYLES, Origin, Style
from tui.dialogs.menu import Choice, Menu
from tui.keys import bind
from tui.screens.attributes import AttributesPane
from tui.screens.character_editor import GameScreens
from tui.screens.character_table import CharacterTable
from tui.screens.race import PickPane
from tui.screens.spending import PoolRow, SpendingPane
from tui.screens.table_pane import DIAL_KEYS
from tui.widgets.gauges import Gauge, spending
from tui.widgets.row_table import Columns, Row


class _StylePane(PickPane[Style]):
    help_text = (
        "The kind of adventure that your DM runs. "
        "It presets the options, picks the array, and sets how attributes grow."
    )
    headings = ("Array", "Options")

    def cells(self, row: Style) -> Sequence[str]:
        return " ".join(f"{score:2}" for score in row.array), ", ".join(row.options)

    def describe(self, row: Style) -> str:
        return row.about


class _OptionsPane(SpendingPane):
    help_text = "How dice are rolled and scores moved. Your DM says which apply; the style presets the usual ones."
    columns = Columns(("Option", "Taken", "Applies to"), dial=0)

    def cells(self, key: PoolRow) -> Sequence[str]:
        return ("rolls and arrays" if key.item in ("flexible", "focused") else "rolls",)

    def describe(self, key: PoolRow) -> str:
        return OPTIONS.book[key.item].about


class _OriginPane(PickPane[Origin]):
    help_text = "The game's own lists were not found. Type in yours with its modifiers, and it is marked as your own."
    headings = ("Modifiers",)

    def cells(self, row: Origin) -> Sequence[str]:
        return (signed_list((name.capitalize(), amount) for name, amount in row.modifiers.items()) or "none",)

    def describe(self, row: Origin) -> str:
        return row.about or f"{self.cells(row)[0]}."


class _AttributesPane(AttributesPane):
    BINDINGS = [bind("array")]
    help_text = (
        "Roll, place an array, buy with points, or type what the DM gave you. With Natural, select an attribute and "
        "roll for it. Strength alone goes on from 18 through 18/50, 18/75, 18/90 and 18/99 to 18/00."
    )
    headings = ("Race", "Score")

    def cells(self, name: str) -> Sequence[str]:
        return self.modifier_text(name), *super().cells(name)

    def takes(self, text: str) -> bool:
        goes_on_from_18 = (self.typed_so_far + text).startswith("18/") and self.table.selected == "strength"
        return super().takes(text.replace("/", "") or "0") if goes_on_from_18 else super().takes(text)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return isinstance(self.method, Array) if action == "array" else super().check_action(action, parameters)

    def action_array(self) -> None:
        styles = [STYLES.get(self.document, each) for each in STYLES.permitted(self.document)]
        choices = [
            Choice(style.label, partial(self.do, ChooseArray(style.id)), listed(style.array)) for style in styles
        ]
        self.app.show(Menu("Which array does your DM allow?", choices))


class _MovePointsPane(CharacterTable[str]):
    BINDINGS = [*DIAL_KEYS]
    help_text = (
        "Flexible moves up to three points from some scores to others: each one taken off is one to add. "
        "Focused adds three. No score goes below 3 or above 18, or 18/00."
    )
    columns = Columns(("Attribute", "Base", "Placed", "Moved", "Score"), dial=0)
    empty_text = "Roll or place the attributes first."

    def _moves(self) -> Moves | None:
        method = placing_method(self.document)
        return method.moves(self.document) if method else None

    def row_keys(self) -> Sequence[str]:
        return list(ATTRIBUTES.attributes) if self._moves() else []

    def row(self, key: str) -> Row:
        character, attribute, method = self.document, ATTRIBUTES.attributes[key], placing_method(self.document)
        assert method
        placed = (method.placement(character) or {})[key]
        moved = method.points(character)[key] - placed
        return Row(
            attribute.label,
            (str(character[attribute.key]), str(placed), f"{moved:+}" if moved else "0", self.sheet.text_of(key)),
        )

    def gauges(self) -> Sequence[Gauge]:
        if (moves := self._moves()) is None:
            return []
        available = moves.extra + moves.lowered
        gauges = [spending("Added", moves.raised, available, counted(available, "point"))]
        if moves.may_move:
            gauges.append(
                Gauge("Taken off", f"{moves.lowered} of {moves.may_move} used", moves.lowered, moves.may_move)
            )
        return gauges

    def about(self, key: str) -> str:
        return ATTRIBUTES.attributes[key].about

    def explains(self, key: str) -> Sequence[str]:
        return (key,)

    def sheet_topic(self) -> str:
        return (self.table.selected or "").capitalize()

    def shifted(self, key: str, direction: int) -> Act:
        return MovePoint(key, direction)


SCREENS = GameScreens(
    {
        "style": _StylePane,
        "options": _OptionsPane,
        "race": _OriginPane,
        "class": _OriginPane,
        "attributes": _AttributesPane,
        "adjust": _MovePointsPane,
    }
)
