"""Buying an adept's first equipment."""

from collections.abc import Iterator, Sequence

from rules.engine.sheet import Problem
from rules.engine.words import joined, number, value_id
from rules.games.earthdawn.actions import StowAtCreation
from rules.games.earthdawn.adept.choices import STOWED, race_of
from rules.games.earthdawn.adept.possessions import price_of, unfitness, weight_of
from rules.games.earthdawn.attributes import starting_value
from rules.games.earthdawn.money import coins
from rules.games.earthdawn.tables import ITEMS
from tui.base.keys import Hint, bind
from tui.games.earthdawn.item_texts import item_description, kind_text, load_gauge, training_note
from tui.games.earthdawn.terms import ARMOR, COINS
from tui.screens.creator.spending import PoolRow, SpendingPane
from tui.widgets.gauges import Gauge
from tui.widgets.row_list import Columns, Heading, Row


class ShopPane(SpendingPane):
    BINDINGS = [bind("stow")]
    help_text = (
        "Enter buys one, and left gives one back. The suggestion is a starting kit. Your best armor and shield "
        "are worn unless you stow them. Silver that is left stays in your purse."
    )
    columns = Columns(("Item", "Own", "Price", "Kind", "lb"), spare=2, dial=0)
    terms = (COINS, ARMOR)

    def row_keys(self) -> Sequence[PoolRow | Heading]:
        """What the adept owns is listed again above the wares."""
        wares = super().row_keys()
        owned = [key._replace(is_repeated=True) for key in wares if isinstance(key, PoolRow) and self.held(key)]
        return [Heading("You own"), *owned, *wares] if owned else wares

    def row(self, key: PoolRow) -> Row:
        row = super().row(key)
        if key.item and any(unfitness(ITEMS.get(self.document, key.item), self.document, self._attribute)):
            return row._replace(mark="✗", role="bad" if self.held(key) else "faint")
        return row

    def _attribute(self, name: str) -> int:
        return starting_value(self.document, name)

    def searched_texts(self, key: PoolRow) -> Sequence[str]:
        return () if key.is_repeated else super().searched_texts(key)

    def main_thing(self) -> str:
        key = self.row_list.selected
        return "buy" if key and key.item else super().main_thing()

    def written(self, amount: float) -> str:
        return coins(amount)

    def gauges(self) -> Sequence[Gauge]:
        return *super().gauges(), load_gauge(self.sheet)

    def legend(self) -> str:
        return "As at creation; trade in play" if self.document.ledger else "✗ not for you"

    def explains(self, key: PoolRow) -> Sequence[str]:
        rolls = [value_id("weapon", key.item, roll, "step") for roll in ("attack", "damage")]
        return *rolls, "silver", "load"

    def cells(self, key: PoolRow) -> Sequence[str]:
        item, race = ITEMS.get(self.document, key.item), race_of(self.document)
        state = "stowed" if key.item in self.document[STOWED] else kind_text(item)
        return coins(price_of(item, race)), state, number(weight_of(item, race))

    def describe(self, key: PoolRow) -> str:
        item = ITEMS.get(self.document, key.item)
        state = "Stowed." if key.item in self.document[STOWED] else ""
        training = training_note(item, self.document, self.sheet)
        return joined("\n", state, item_description(self.document, item, self._attribute), training)

    def problems_beside(self, key: PoolRow) -> Iterator[Problem]:
        """The item's text says why it does not suit."""
        return (each for each in super().problems_beside(key) if each.subject != (key.pool.id, key.item))

    def hints(self) -> Sequence[Hint]:
        key = self.row_list.selected
        return [*super().hints(), *([Hint("stow", "stow")] if key and self.held(key) else [])]

    def action_stow(self) -> None:
        item = self.selected().item
        self.do(StowAtCreation(item, item not in self.document[STOWED]))
