"""What to give, how much of it, and to whom: in play and at the GM's table alike."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from rules import Refusal
from rules.catalogue import downtime_of, fighting_of
from rules.downtime.treasure import Give, Giver, Stock, loot_text
from rules.engine.downtime import Lot
from rules.engine.schema.shapes import Whole
from rules.engine.words import joined
from rules.fight import View
from rules.fight.scene import Play
from rules.fight.state.loot import Loot
from rules.fight.views import Sighting
from tui.base.app import BaseApp
from tui.dialogs.checklist import Checklist
from tui.dialogs.form import Field, Form
from tui.dialogs.menu import Menu, MenuItem

_MOST_AT_ONCE = 999


def _state_of(taker: Sighting) -> str:
    return "absent" if taker.is_absent else str(taker.fallen or "")


class Giving:
    def __init__(self, app: BaseApp, game: str, view: View, act: Callable[[Play], object], giver_id: str = "") -> None:
        self._app, self._game, self._act = app, game, act
        party = (each for each in view.fighters if not each.is_opponent and each.id != giver_id)
        self._party = sorted(party, key=lambda each: each.is_absent)
        if not self._party:
            raise Refusal("Nobody is at the table to take it.")

    def choose_from(self, topic: str, giver: Giver, stock: Stock, remarks: Mapping[str, str] | None = None) -> None:
        """`remarks` are details for some of the things, by their labels."""
        items = []
        if stock.money:
            ask = partial(self.ask_for_money, lambda _: giver, stock.money)
            items.append(
                MenuItem(fighting_of(self._game).money_name, ask, loot_text(self._game, Loot({}, stock.money)))
            )
        for lot in stock.lots:
            label = loot_text(self._game, Loot({lot.label: lot.amount}))
            items.append(MenuItem(label, partial(self.ask_how_many, giver, lot), (remarks or {}).get(lot.label, "")))
        if not items:
            raise Refusal("There is nothing to give.")
        everything = MenuItem("All of it", partial(self.ask_whom, giver, stock.whole))
        self._app.show(Menu(topic, [*items, everything] if len(items) > 1 else items))

    def _ask(self, topic: str, field: Field[object], then: Callable[[], object]) -> None:
        def go_on() -> None:
            self._app.before_next_key(then)  # Once the form has closed.

        self._app.show(Form(topic, [field], go_on))

    def ask_for_money(self, giver_of: Callable[[Loot], Giver], at_hand: float = 0) -> None:
        downtime = downtime_of(self._game)
        amount = Field("How much", downtime.money, downtime.money.to_text(at_hand) if at_hand else "")

        def ask_whom() -> None:
            self.ask_whom(giver_of(money := Loot({}, amount.value)), money)

        self._ask(fighting_of(self._game).money_name, amount, ask_whom)

    def ask_how_many(self, giver: Giver, lot: Lot) -> None:
        most = min(lot.amount, _MOST_AT_ONCE)
        count = Field("How many", Whole(1, most), str(most))
        if most == 1:
            self.ask_whom(giver, Loot({lot.label: 1}))
        else:
            self._ask(lot.label, count, lambda: self.ask_whom(giver, Loot({lot.label: count.value})))

    def ask_whom(self, giver: Giver, what: Loot) -> None:
        def give(to: Sequence[str] | None = None) -> None:
            self._act(Give(giver, what, to))

        def give_to_those_at(positions: Sequence[int]) -> None:
            give([self._party[at].id for at in positions])

        party = self._party
        items = [MenuItem(each.name, partial(give, [each.id]), _state_of(each)) for each in party]
        if len(party) > 1 and (what.money or sum(what.things.values()) > 1):
            labels = [joined(", ", each.name, _state_of(each)) for each in party]
            some = partial(Checklist, "Split among whom?", labels, give_to_those_at)
            items.append(MenuItem("Split among all", give, "who are here and alive"))
            items.append(MenuItem("Split among some…", lambda: self._app.show(some())))
        self._app.show(Menu("To whom?", items, f"{loot_text(self._game, what)}.", has_letters=True))
