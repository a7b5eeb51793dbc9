"""Awards, and what they buy."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rules import offers
from rules.engine.actions.context import Act
from rules.engine.advancement import ADVANCE_STEP
from tui.keys import bind
from tui.screens.recording import RecordingTable
from tui.widgets.row_table import Columns, Heading, Row


class Purchasable(NamedTuple):
    group: str
    label: str


class AdvancePane(RecordingTable[Purchasable]):
    BINDINGS = [bind("press", label="buy"), bind("right", "press", "")]
    help_text = "What can be bought next, and at what price."
    columns = Columns(("Next", "Now", "Cost"))
    empty_text = "There is nothing to buy. Record what the GM awards."

    def row_keys(self) -> Sequence[Purchasable | Heading]:
        self._offers = {Purchasable(each.group, each.label): each for each in offers(self.document, ADVANCE_STEP)}
        keys: list[Purchasable | Heading] = []
        for group in dict.fromkeys(key.group for key in self._offers):
            keys += [Heading(group)] if group else []
            keys += [key for key in self._offers if key.group == group]
        return keys

    def row(self, key: Purchasable) -> Row:
        offer = self._offers[key]
        cells = (offer.now, f"{offer.cost:,}" if offer.cost else "")
        return Row(offer.label, cells) if offer.refusal else Row(offer.label, cells, "✓", "good")

    def legend(self) -> str:
        return "✓ can be had now" if self._offers else ""

    def explains(self, key: Purchasable) -> Sequence[str]:
        return (self._offers[key].value_id,)

    def about(self, key: Purchasable) -> str:
        return self._offers[key].refusal

    def previews(self, key: Purchasable) -> Mapping[str, Act]:
        offer = self._offers[key]
        return {} if offer.refusal else {"Buying it:": offer.action}

    def action_press(self) -> None:
        self.do(self._offers[self.selected()].action)
