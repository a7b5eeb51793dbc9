"""Legend Points, and what they buy."""

from collections.abc import Mapping, Sequence
from functools import partial

from rules.engine.actions.context import Action
from rules.engine.character import Character
from rules.engine.schema.shapes import Whole
from rules.engine.words import counted
from rules.games.earthdawn.advancement.next_circle import NextCircle, next_circle_of, unpaid_circles
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.events.legend import AwardLegend, GainCircle, SpendLegend
from tui.base.keys import Hint, bind
from tui.games.earthdawn.play.learning import Learning
from tui.games.earthdawn.play.next_circle import circle_menu, costs_text
from tui.panes.previews import Lead
from tui.screens.play.advance import AdvancePane, Purchasable
from tui.widgets.gauges import Gauge
from tui.widgets.row_list import Row

_LEGEND = Whole(1, 99_999_999)


class LegendPane(AdvancePane):
    BINDINGS = [bind("award"), bind("learn")]
    help_text = (
        "Record the Legend Points that your GM awards, and spend them. A new circle needs enough talents at its rank, "
        "one of them from your present circle. Enter on Circle shows the cheapest way there, and buys it. "
        "The suggestion spends as the discipline's adepts tend to."
    )

    when_not_found = "To take up a skill, a knack or another discipline, choose Learn in the menu."
    extra_hints = (Hint("award", "award"), Hint("learn", "learn"), Hint("suggest", "suggest"))

    def fill(self) -> None:
        self._adept = LEDGER_RULES.career(self.document)
        self._ways = {name: next_circle_of(self._adept, name) for name in self._adept.circles}
        super().fill()

    def _way(self, key: Purchasable) -> NextCircle | None:
        """None for a circle that is out of reach too. Its offer says why."""
        event = self.offer(key).action
        return self._ways[event.discipline or self._adept.discipline.id] if isinstance(event, GainCircle) else None

    def gauges(self) -> Sequence[Gauge]:
        left, total = self.sheet.values["legend_points"].whole, self.sheet.values["legend_total"].whole
        gauges = [Gauge("Legend Points", f"{left:,} left of {total:,}", min(left, total), total)]
        if LEDGER_RULES.career(self.document).may_increase:
            gauges.append(Gauge("Attribute", "one increase is open"))
        return gauges

    def row(self, key: Purchasable) -> Row:
        row, way = super().row(key), self._way(key)
        if way is None:
            return row
        cells = (row.cells[0], f"{way.cost:,}" if way.cost else "")
        return Row(row.label, cells) if way.points_lacking else Row(row.label, cells, "✓", "good")

    def about(self, key: Purchasable) -> str:
        if way := self._way(key):
            return f"{costs_text(self.document, way)} {self.app.key_for('accept').capitalize()} shows the cheapest way."
        return super().about(key)

    def previews(self, key: Purchasable) -> Mapping[Lead, Action]:
        return {} if self._way(key) else super().previews(key)

    def action_press(self) -> None:
        if way := self._way(self.selected()):
            self.app.show(circle_menu(self._adept, way, self.do))
        else:
            super().action_press()

    def action_award(self) -> None:
        self.ask_amount("Legend Points awarded", "Legend Points", _LEGEND, AwardLegend)

    def action_learn(self) -> None:
        spend = partial(self.ask_amount, "Spend Legend Points", "Legend Points", _LEGEND, SpendLegend)
        Learning(self, spend).choose()

    def suggestion_message(self, before: Character) -> str:
        spent = LEDGER_RULES.career(before).legend_points - self.sheet.values["legend_points"].whole
        message = f"Spent {spent:,} Legend Points; the ledger lists on what." if spent > 0 else "Suggested."
        if unpaid := unpaid_circles(before, self.document):
            circles = counted(unpaid, "circle")
            message += f" The purse could not pay the trainer for {circles}: settle that with your GM."
        return message
