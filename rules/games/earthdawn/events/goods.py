"""Silver and things, changing hands."""

from collections.abc import Callable
from typing import NamedTuple, Self

from rules.engine.character.events import FREE, Terms
from rules.engine.schema.shapes import Whole
from rules.engine.sheet import Sheet
from rules.engine.words import match, tidy
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.adept.possessions import Identity, Possession
from rules.games.earthdawn.adept.prices import HIGHEST_TALENT_RANK
from rules.games.earthdawn.money import coins
from rules.games.earthdawn.tables import ITEMS

FORGED_STEPS = Whole(1, HIGHEST_TALENT_RANK)
SMITHS_FEE = 50
"""The silver that a smith usually asks a week, for each rank of Forge Blade."""


class SilverChange(NamedTuple):
    amount: float

    def happen(self, adept: Adept) -> Terms:
        adept.silver_gained += self.amount
        if self.amount >= 0 or adept.silver >= 0:
            return FREE
        purse = adept.silver - self.amount
        return Terms(0, f"It takes {coins(-self.amount)}, with {coins(purse)} in the purse.")


def _ratings_follow(adept: Adept, possession: Possession) -> None:
    if possession.pattern or possession.item.effects or possession.item.blood or possession.item.is_worn:
        adept.figures_changed()


def _change(adept: Adept, identity: Identity, amount: int) -> str:
    """Changes how many are owned. Returns a fault if more was given up than there was."""
    item = ITEMS.get(adept.character, identity.item)
    held = adept.possessions.pop(identity, None) or Possession(item, 0, identity.name)
    if held.amount + amount > 0:
        adept.possessions[identity] = held._replace(amount=held.amount + amount)
    _ratings_follow(adept, held)
    return f"It takes {-amount}, with {held.amount or 'none'} owned." if held.amount + amount < 0 else ""


class Trade(NamedTuple):
    """Things gained or given up, with all the silver that came or went for them."""

    item: str
    amount: int
    silver: float = 0
    name: str = ""

    def happen(self, adept: Adept) -> Terms:
        lack = _change(adept, Identity(self.item, self.name), self.amount)
        paid = SilverChange(self.silver).happen(adept)
        return Terms(0, lack, wider_rule=f"item-negative:{self.item}") if lack else paid

    def mending(self, old: Self, sheet_then: Callable[[], Sheet]) -> Self:
        """Makes the price follow a mended count, unless the price was changed too."""
        return self._replace(silver=tidy(old.silver / old.amount * self.amount)) if self.silver == old.silver else self


class ItemUsed(NamedTuple):
    """What it cost to use a thing. What it did is in the ledger of whoever it was used on."""

    item: str
    name: str = ""
    spent: bool = False
    strain: int = 0

    def happen(self, adept: Adept) -> Terms:
        identity = Identity(self.item, self.name)
        adept.damage += self.strain
        adept.uses_today[identity] = adept.uses_today.get(identity, 0) + 1
        if self.spent:
            return Trade(self.item, -1, name=self.name).happen(adept)
        return FREE if identity in adept.possessions else Terms(0, "It is not owned.", "advice")


class NameItem(NamedTuple):
    """Takes one thing out of its heap and names it, so that it has a story of its own."""

    item: str
    name: str

    def happen(self, adept: Adept) -> Terms:
        names = [each.name or each.item for each in adept.possessions]
        if match(self.name, names):
            return Terms(0, f"Something is called {self.name} already.")
        heap = adept.possessions.get(Identity(self.item))
        lack = _change(adept, Identity(self.item), -1)
        named = Possession(ITEMS.get(adept.character, self.item), 1, self.name, bool(heap and heap.is_stowed))
        adept.possessions[named.identity] = named
        return Terms(0, lack)


class ForgeItem(NamedTuple):
    """A smith's work on one weapon or piece of armor. One that had no name gets this one."""

    item: str
    name: str
    steps: int
    silver: float = 0

    def happen(self, adept: Adept) -> Terms:
        identity = Identity(self.item, self.name)
        named = FREE if identity in adept.possessions else NameItem(*identity).happen(adept)
        paid = SilverChange(self.silver).happen(adept)
        if (held := adept.possessions.get(identity)) is None:
            return named
        adept.possessions[identity] = held._replace(forged=held.forged + self.steps)
        _ratings_follow(adept, held)
        if not held.can_be_forged:
            return Terms(0, "Only weapons and armor are forged.")
        if held.forged + self.steps > HIGHEST_TALENT_RANK:
            return Terms(0, f"No smith can add more than {HIGHEST_TALENT_RANK}.")
        return named if named.fault else paid


def _set_stowed(adept: Adept, identity: Identity, is_stowed: bool) -> Terms:
    if identity not in adept.possessions:
        return Terms(0, "It is not owned.", "advice")
    adept.possessions[identity] = adept.possessions[identity]._replace(is_stowed=is_stowed)
    _ratings_follow(adept, adept.possessions[identity])
    return FREE


class StowItem(NamedTuple):
    item: str
    name: str = ""

    def happen(self, adept: Adept) -> Terms:
        return _set_stowed(adept, Identity(*self), True)


class ReadyItem(NamedTuple):
    item: str
    name: str = ""

    def happen(self, adept: Adept) -> Terms:
        return _set_stowed(adept, Identity(*self), False)
