"""Awards, and what they buy."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from rules.engine.actions.context import Action
from rules.engine.actions.offers import Offer, offer_of
from tui.base.keys import bind
from tui.panes.previews import Lead
from tui.screens.play.play_pane import PlayPane
from tui.widgets.row_list import Columns, Heading, Row


class Purchasable(NamedTuple):
    """A row's key. It stays the same when a purchase moves to another group, so that the selection follows it."""

    kind: str
    label: str


class AdvancePane(PlayPane[Purchasable]):
    BINDINGS = [bind("press"), bind("right", "press")]
    help_text = "What can be bought next, and at what price."
    columns = Columns(("Next", "Now", "Cost"))
    empty_text = "There is nothing to buy. Record what the GM awards."
    main_label = "buy"
    finds_by_typing = True

    def row_keys(self) -> Sequence[Purchasable | Heading]:
        purchases = self.game.advancement.purchases(self.document, self.sheet)
        self._purchases = {Purchasable(type(each.event).__name__, each.label): each for each in purchases}
        self._offers: dict[Purchasable, Offer] = {}
        keys: list[Purchasable | Heading] = []
        for group, grouped in groupby(self._purchases, lambda key: self._purchases[key].group):
            if group:
                keys.append(Heading(group))
            keys += grouped
        return keys

    def offer(self, key: Purchasable) -> Offer:
        """The row's price. Unlike `rules.offers`, this works out only the rows in view."""
        if key not in self._offers:
            self._offers[key] = offer_of(self.game, self.document, self._purchases[key])
        return self._offers[key]

    def row(self, key: Purchasable) -> Row:
        offer = self.offer(key)
        cells = (offer.now, f"{offer.cost:,}" if offer.cost else "")
        return Row(offer.label, cells) if offer.refusal else Row(offer.label, cells, "✓", "good")

    def searched_texts(self, key: Purchasable) -> Sequence[str]:
        return (key.label,)

    def legend(self) -> str:
        return "✓ can be had now" if self._purchases else ""

    def explains(self, key: Purchasable) -> Sequence[str]:
        return (self.offer(key).value_id,)

    def about(self, key: Purchasable) -> str:
        offer = self.offer(key)
        return f"{offer.refusal} {offer.about}".strip()

    def previews(self, key: Purchasable) -> Mapping[Lead, Action]:
        offer = self.offer(key)
        return {} if offer.refusal else {Lead("", "Buying it"): offer.action}

    def action_press(self) -> None:
        self.do(self.offer(self.selected()).action)
