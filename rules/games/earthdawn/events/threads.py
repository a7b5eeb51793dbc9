"""Thread items: finding them, learning their past, and weaving to them."""

from typing import NamedTuple

from rules.engine.character.events import FREE, Terms
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.adept.item_effects import ranks_of
from rules.games.earthdawn.adept.possessions import possession_of
from rules.games.earthdawn.adept.prices import thread_price
from rules.games.earthdawn.events.goods import SilverChange
from rules.games.earthdawn.events.legend import pay
from rules.games.earthdawn.tables import THREAD_ITEMS, ThreadItem


class GainThreadItem(NamedTuple):
    thread_item: str
    silver: float = 0

    def happen(self, adept: Adept) -> Terms:
        found = possession_of(adept.character, THREAD_ITEMS.get(adept.character, self.thread_item))
        if found.identity in adept.possessions:
            return Terms(0, "You have it already.")
        adept.possessions[found.identity] = found
        adept.figures_changed()
        return SilverChange(self.silver).happen(adept)


def next_key(adept: Adept, thread_item: ThreadItem) -> tuple[int, str] | None:
    """The first key knowledge that is still to be learned, with its rank."""
    known = adept.keys_known.get(thread_item.id, 0)
    keys = [(rank, each.key) for rank, each in enumerate(ranks_of(thread_item), 1) if each.key and rank > known]
    return keys[0] if keys else None


class LearnKey(NamedTuple):
    """Learns a thread item's next key knowledge, or does the deed that stands for one."""

    thread_item: str

    def happen(self, adept: Adept) -> Terms:
        if (key := next_key(adept, THREAD_ITEMS.get(adept.character, self.thread_item))) is None:
            return Terms(0, "There is no more to learn of it.", "advice")
        adept.keys_known[self.thread_item] = key[0]
        return FREE


class RaiseThread(NamedTuple):
    thread_item: str

    def happen(self, adept: Adept) -> Terms:
        terms = pay(adept, *thread_price(adept, THREAD_ITEMS.get(adept.character, self.thread_item)))
        adept.threads[self.thread_item] = adept.threads.get(self.thread_item, 0) + 1
        adept.figures_changed()
        return terms


class DropThread(NamedTuple):
    """Drops a thread, to make room for another. Its Legend Points are not given back."""

    thread_item: str

    def happen(self, adept: Adept) -> Terms:
        adept.figures_changed()
        return FREE if adept.threads.pop(self.thread_item, 0) else Terms(0, "No thread is woven to it.", "advice")
