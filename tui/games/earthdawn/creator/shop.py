"""Buying an adept's first equipment."""

from collections.abc import Sequence
from functools import partial

from rules.engine.words import number, value_id
from rules.games.earthdawn.actions import StowAtCreation
from rules.games.earthdawn.adept.choices import STOWED, race_of
from rules.games.earthdawn.adept.possessions import price_of, weight_of
from rules.games.earthdawn.attributes import starting_value
from rules.games.earthdawn.tables import ITEMS
from tui.base.keys import bind
from tui.games.earthdawn.item_texts import item_description, kind_text, load_gauge
from tui.screens.creator.spending import PoolRow, SpendingPane
from tui.widgets.gauges import Gauge
from tui.widgets.row_list import Columns


class ShopPane(SpendingPane):
    BINDINGS = [bind("stow")]
    help_text = (
        "Right buys one and left gives one back. The suggestion is a starting kit. Your best armor and shield "
        "are worn unless you stow them. Silver that is left stays in your purse."
    )
    columns = Columns(("Item", "Own", "Silver", "Kind", "lb"), spare=1, dial=0)

    def gauges(self) -> Sequence[Gauge]:
        return *super().gauges(), load_gauge(self.sheet)

    def legend(self) -> str:
        return "As at creation; later trades are in play" if self.document.ledger else ""

    def explains(self, key: PoolRow) -> Sequence[str]:
        rolls = [value_id("weapon", key.item, roll, "step") for roll in ("attack", "damage")]
        return *rolls, "silver", "load"

    def cells(self, key: PoolRow) -> Sequence[str]:
        item, race = ITEMS.get(self.document, key.item), race_of(self.document)
        state = "stowed" if key.item in self.document[STOWED] else kind_text(item)
        return number(price_of(item, race)), state, number(weight_of(item, race))

    def describe(self, key: PoolRow) -> str:
        item = ITEMS.get(self.document, key.item)
        return item_description(self.document, item, partial(starting_value, self.document))

    def action_stow(self) -> None:
        item = self.selected().item
        self.do(StowAtCreation(item, item not in self.document[STOWED]))
