"""Between fights: buying, selling, attuning and advancing."""

from typing import NamedTuple

from rules.engine.actions.context import Context
from rules.engine.errors import Refusal
from rules.engine.result import Result
from rules.engine.schema.shapes import COUNT
from rules.engine.words import tidy
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.adept.choices import EQUIPMENT, MATRICES, STOWED, race_of
from rules.games.earthdawn.adept.circles import next_circle_needs, way_to_next_circle, why_no_new_circle
from rules.games.earthdawn.adept.possessions import Identity, price_of
from rules.games.earthdawn.advancement.purchases import next_circle
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.events.goods import SilverChange, Trade
from rules.games.earthdawn.events.legend import RaiseTalent
from rules.games.earthdawn.events.magic import Attune
from rules.games.earthdawn.money import coins
from rules.games.earthdawn.tables import ITEMS, SPELLS, TALENTS


class BuyItem(NamedTuple):
    item: str
    amount: int = 1
    price: float | None = None
    """The price of each one; None for the list price."""

    def perform(self, context: Context) -> Result:
        character = context.character
        item = ITEMS.get(character, ITEMS.choice.checked(self.item, character))
        price = price_of(item, race_of(character)) if self.price is None else self.price
        cost = tidy(COUNT.checked(self.amount) * price)
        if item.kind == "service":
            bought = f"{self.amount} × {item.label}"
            message = f"Paid {coins(cost)} for {bought}."
            return context.record(SilverChange(-cost), message, bought) if cost else Result(character, message)
        message = f"Gained {self.amount} × {item.label}, for {coins(cost)}."
        return context.record(Trade(item.id, self.amount, -cost), message)


class SellItem(NamedTuple):
    """Sells a thing. Without a price, the thing is used up or lost."""

    identity: Identity
    amount: int = 1
    price: float = 0
    """The price of each one."""

    def perform(self, context: Context) -> Result:
        item, name = self.identity
        gain = tidy(COUNT.checked(self.amount) * self.price)
        label = name or ITEMS.get(context.character, item).label
        message = f"Parted with {self.amount} × {label}, for {coins(gain)}."
        return context.record(Trade(item, -self.amount, gain, name), message)


class StowAtCreation(NamedTuple):
    item: str
    is_stowed: bool

    def perform(self, context: Context) -> Result:
        character = context.character
        if not character[EQUIPMENT].get(self.item):
            raise Refusal("You can only stow something that you own.")
        state = "is stowed: carried, but not worn or wielded" if self.is_stowed else "is ready for use"
        message = f"{ITEMS.get(character, self.item).label} {state}."
        return Result(character.put(STOWED, self.item, int(self.is_stowed)), message)


class ChangeSilver(NamedTuple):
    amount: float
    note: str = ""

    def perform(self, context: Context) -> Result:
        purse = tidy(context.sheet.values["silver"].number + self.amount)
        message = f"{'Gained' if self.amount > 0 else 'Spent'} {coins(abs(self.amount))}: {coins(purse)} in the purse."
        return context.record(SilverChange(self.amount), message, self.note)


class AttuneAtCreation(NamedTuple):
    spell: str
    matrix: str

    def perform(self, context: Context) -> Result:
        character, adept = context.character, Adept(context.character)
        event = Attune(SPELLS.choice.checked(self.spell, character), TALENTS.choice.checked(self.matrix, character))
        if fault := event.happen(adept).fault:
            raise Refusal(fault)
        return Result(character.set(MATRICES, adept.matrices))


class ReachNextCircle(NamedTuple):
    """Buys the ranks that are missing, by the cheapest way, and then the circle."""

    discipline: str = ""
    fee: float = 0

    def perform(self, context: Context) -> Result:
        adept = LEDGER_RULES.career(context.character)
        name = self.discipline or adept.discipline.id
        if name not in adept.circles:
            raise Refusal("You do not follow that discipline.")
        needs, way = next_circle_needs(adept, name), way_to_next_circle(adept, name)
        if needs is None or way is None:
            raise Refusal(why_no_new_circle(adept, name))
        ranks = [RaiseTalent(talent) for talent in way for _ in range(adept.talents.get(talent, 0), needs[1])]
        circle = next_circle(adept, name)._replace(silver=-self.fee)
        message = f"Circle {adept.circles[name] + 1}, for {sum(way.values()):,} Legend Points and {coins(self.fee)}."
        return Result(context.record_all([*ranks, circle]), message)
