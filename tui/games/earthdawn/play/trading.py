"""The questions around gaining, parting with, naming and forging things in play."""

from collections.abc import Callable, Sequence
from functools import partial

from rules.engine.actions.context import Action
from rules.engine.character import Character
from rules.engine.schema.shapes import LABEL, Text, Whole
from rules.engine.tables import AnyTable
from rules.games.earthdawn.actions import BuyItem, ChangeSilver, SellItem
from rules.games.earthdawn.adept.choices import race_of
from rules.games.earthdawn.adept.possessions import Possession, price_of
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.events.goods import FORGED_STEPS, SMITHS_FEE, ForgeItem, NameItem, ReadyItem, StowItem
from rules.games.earthdawn.events.threads import DropThread, GainThreadItem
from rules.games.earthdawn.money import Coins, coins
from rules.games.earthdawn.tables import ITEMS, THREAD_ITEMS
from tui.dialogs.form import Field, Form
from tui.dialogs.menu import Menu, MenuItem
from tui.panes.pane import Pane
from tui.questions.row_form import own_row_form

_PRICE = Coins(0, 9_999_999)
_SILVER = Coins(-9_999_999, 9_999_999, may_be_zero=False)
_MOST_AT_ONCE = 999


class Trading:
    def __init__(self, pane: Pane[Character]) -> None:
        self._pane, self._show = pane, pane.app.show

    def _ask(self, topic: str, fields: Sequence[Field[object]], action: Callable[[], Action]) -> None:
        purse = f"You have {self._pane.sheet.values['silver'].text}."
        self._show(Form(topic, fields, lambda: self._pane.do(action()), purse))

    def money(self) -> None:
        amount, note = Field("Gained, or with - spent", _SILVER), Field("Note", Text())
        self._ask("Silver", [amount, note], lambda: ChangeSilver(amount.value, note.value))

    def choose_for(self, held: Possession, uses: Sequence[MenuItem], more: Sequence[MenuItem]) -> None:
        parting = "Sell it or lose it" if uses else "Sell it, use it up or lose it"
        choices = [*uses, MenuItem(parting, partial(self.part_with, held))]
        choices.append(MenuItem("Ready it" if held.is_stowed else "Stow it", partial(self.stow_or_ready, held)))
        if held.can_be_forged:
            choices.append(MenuItem("Have it forged", partial(self._forge, held), "a Weaponsmith improves it"))
        if held.is_a_heap:
            choices.append(MenuItem("Name it", partial(self._name, held), "to tell one from the rest"))
            choices.append(MenuItem("Gain more", partial(self.gain, held)))
        if held.pattern in LEDGER_RULES.career(self._pane.document).threads:
            drop = partial(self._pane.do, DropThread(held.pattern))
            choices.append(MenuItem("Drop its thread", drop, "to make room for another"))
        self._show(Menu(held.label, [*choices, *more]))

    def stow_or_ready(self, held: Possession) -> None:
        self._pane.do(ReadyItem(*held.identity) if held.is_stowed else StowItem(*held.identity))

    def gain_own(self) -> None:
        pane = self._pane

        def store_item(name: str, actions: Sequence[Action]) -> None:
            pane.do(*actions)
            self.gain(Possession(ITEMS.get(pane.document, name), 1))

        def store_thread_item(name: str, actions: Sequence[Action]) -> None:
            pane.do(*actions, GainThreadItem(name))

        def ask(table: AnyTable, store: Callable[[str, Sequence[Action]], None]) -> None:
            self._show(own_row_form(table, pane.document, "", store))

        choices = [
            MenuItem("An item", partial(ask, ITEMS, store_item), "it may have effects and a description"),
            MenuItem(
                "A thread item", partial(ask, THREAD_ITEMS, store_thread_item), "with its ranks and key knowledges"
            ),
        ]
        self._show(Menu("Something of your own", choices))

    def gain(self, thing: Possession) -> None:
        if thing.pattern:
            paid = Field("Price paid", _PRICE, "0")
            self._ask(f"Gain {thing.label}", [paid], lambda: GainThreadItem(thing.pattern, -paid.value))
            return
        count = Field("How many", Whole(1, _MOST_AT_ONCE), "1")
        price = Field("Price of each", _PRICE, coins(price_of(thing.item, race_of(self._pane.document))))
        self._ask(f"Gain {thing.item.label}", [count, price], lambda: BuyItem(thing.item.id, count.value, price.value))

    def part_with(self, held: Possession) -> None:
        count = Field("How many", Whole(1, min(held.amount, _MOST_AT_ONCE)), "1")
        price = Field("Price of each", _PRICE, "0")
        self._ask(f"Part with {held.label}", [count, price], lambda: SellItem(held.identity, count.value, price.value))

    def _name(self, held: Possession) -> None:
        name = Field("Name", LABEL)
        topic = f"Name one {held.label.lower()}"
        self._show(Form(topic, [name], lambda: self._pane.do(NameItem(held.item.id, name.value))))

    def _forge(self, held: Possession) -> None:
        steps = Field("Damage steps added" if held.item.is_weapon else "Armor added", FORGED_STEPS, "1")
        name = Field("Its name", LABEL, held.name or f"Forged {held.label.lower()}")
        paid = Field("Price paid", _PRICE, "0")
        paid.hint = f"A smith asks {coins(SMITHS_FEE)} for each rank of Forge Blade, each week"
        fields = [steps, paid, name] if held.is_a_heap else [steps, paid]
        self._ask(f"Forge {held.label}", fields, lambda: ForgeItem(held.item.id, name.value, steps.value, -paid.value))
