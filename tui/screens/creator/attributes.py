"""The attributes: their scores, and the method by which those come about."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial

from rules import Refusal, derive
from rules.engine.actions.choices import ChooseMethod, PlaceRolls, RollScores, SetScore, ShiftScore
from rules.engine.actions.context import Action
from rules.engine.creation.score_methods import Buy
from rules.engine.creation.score_rolls import SIX_ROLLS, Rolled
from rules.engine.creation.scores import Method, SetScores
from rules.engine.sheet import Sheet
from rules.engine.words import counted, signed
from tui.base.keys import Hint, bind
from tui.panes.character_list import CharacterListPane
from tui.panes.list_pane import DIAL_KEYS
from tui.panes.pane import NEXT
from tui.panes.previews import LEFT, RIGHT, Lead
from tui.widgets.gauges import Gauge, spending
from tui.widgets.row_list import Columns, Row


class AttributesPane(CharacterListPane[str]):
    BINDINGS = [*DIAL_KEYS, bind("method"), bind("roll"), bind("table-dice"), bind("compare")]
    help_text = "Left and right change the selected score, or type it."
    watched = ("points_left",)
    extra_hints = (Hint("suggest", "suggest"), Hint("finish", "finish"), Hint("method", "method"))
    headings: Sequence[str] = ("Score",)
    """The headings of the cells that the game adds."""
    first_to_go: Sequence[str] = ("Cost", "Race")
    shows_modifier = False
    """Whether the first of those cells is what the race adds."""

    def prepare(self) -> None:
        super().prepare()
        self.rules = self.game.step(SetScores)

    @property
    def method(self) -> Method:
        return self.rules.method(self.document)

    def cells(self, name: str) -> Sequence[str]:
        values = [self.sheet.text_of(each) for each in self.explains(name)]
        return [signed(self.rules.modifier(self.document, name)), *values] if self.shows_modifier else values

    def fill(self) -> None:
        cost = ["Cost"] if isinstance(self.method, Buy) else []
        self.columns = Columns(("Attribute", "Base", *cost, *self.headings), dial=0, first_to_go=self.first_to_go)
        self._scores = self.method.scores(self.document)
        super().fill()

    def row_keys(self) -> Sequence[str]:
        return list(self.rules.attributes)

    def row(self, key: str) -> Row:
        attribute, method = self.rules.attributes[key], self.method
        rung = self._scores[key]
        stored = self.document[attribute.key]
        base = attribute.score(rung) if stored is None else stored
        cost = [str(method.cost(rung))] if isinstance(method, Buy) else []
        mark = "★" if key in self.rules.important(self.document) else ""
        return Row(attribute.label, (str(base), *cost, *self.cells(key)), mark)

    def gauges(self) -> Sequence[Gauge]:
        character, method = self.document, self.method
        label = self.rules.table.get(character, method.id).label
        if isinstance(method, Buy):
            budget = method.points.of(character)
            return [spending(label, method.spent(character), budget, counted(budget, "point"))]
        if isinstance(method, Rolled):
            rolls = " ".join(map(str, method.pool(character))) or "not rolled yet"
            return [Gauge(label, f"{rolls} ({method.dice(character)})" if method.uses_dice else rolls)]
        return [Gauge(label, "type the scores that you were given")]

    def about(self, key: str) -> str:
        return self.rules.attributes[key].about

    def explains(self, key: str) -> Sequence[str]:
        return (key,)

    def sheet_topic(self) -> str:
        return self.rules.attributes[self.row_list.selected].label if self.row_list.selected else ""

    def shifted(self, key: str, direction: int) -> Action:
        return ShiftScore(key, direction)

    def typed(self, key: str, text: str) -> Action:
        return SetScore(key, self.rules.attributes[key].shape.parse(text))

    def previews(self, key: str) -> Mapping[Lead, Action]:
        return {self._lead(key, lead, by): self.shifted(key, by) for lead, by in ((RIGHT, 1), (LEFT, -1))}

    def _lead(self, key: str, lead: Lead, direction: int) -> Lead:
        method, attribute = self.method, self.rules.attributes[key]
        if isinstance(method, Rolled):
            with suppress(Refusal):
                roll = method.next_roll(self.document, attribute, direction)
                return Lead(lead.key, f"Swaps with {method.swap_partner(self.document, attribute, roll).label} {roll}")
        return lead

    def sheet_as_shown(self) -> Sheet:
        """Points count as spent or left only once a score is set. A preview tells what the one key adds to that."""
        if isinstance(self.method, Buy) and not self.rules.any_set(self.document):
            return derive(self.rules.with_scores(self.document, self._scores))
        return self.sheet

    def show_subject(self, subject: Sequence[str]) -> None:
        self.row_list.select(subject[0])

    def main_thing(self) -> str:
        method = self.method
        return "roll" if isinstance(method, Rolled) and method.has_dice_to_roll(self.document) else NEXT

    def do_main_thing(self) -> None:
        self.action_roll()

    # Methods

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("roll", "table_dice"):
            return isinstance(self.method, Rolled) and self.method.uses_dice
        return super().check_action(action, parameters)

    def action_method(self) -> None:
        from tui.dialogs.menu import Menu, MenuItem

        table = self.rules.table
        rows = [table.get(self.document, each) for each in table.permitted(self.document)]
        choices = [MenuItem(row.label, partial(self.do, ChooseMethod(row.id)), row.about) for row in rows]
        self.app.show(Menu("How are the scores made?", choices))

    def action_roll(self) -> None:
        self.do(RollScores(self.selected()))

    def action_table_dice(self) -> None:
        from tui.dialogs.form import Field, Form

        totals = Field("Totals", SIX_ROLLS)
        self.app.show(Form("Dice rolled at the table", [totals], lambda: self.do(PlaceRolls(totals.value))))

    def action_compare(self) -> None:
        from tui.screens.creator.comparison import comparison

        self.app.show(comparison(self.rules, self.document))
