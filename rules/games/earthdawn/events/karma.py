"""Karma, bought and spent."""

from typing import NamedTuple

from rules.engine.character.events import FREE, Terms
from rules.engine.sheet import Bar
from rules.engine.words import counted, number
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.adept.talent_lists import KARMA_RITUAL
from rules.games.earthdawn.characteristics import ratings_of
from rules.games.earthdawn.events.legend import pay


def karma_in_hand(adept: Adept) -> float:
    return ratings_of(adept).karma_at_start + adept.karma_bought - adept.karma_spent


class SpendKarma(NamedTuple):
    points: int

    def happen(self, adept: Adept) -> Terms:
        held = karma_in_hand(adept)
        adept.karma_spent += self.points
        if self.points > held:
            return Terms(0, f"It takes {self.points} karma, with {number(held)} in hand.")
        bars = (each for each in adept.conditions.values() if each.terms.bars == Bar.KARMA and not each.terms.foes)
        return next((Terms(0, f"No karma can be spent while {each.label} holds.", "advice") for each in bars), FREE)


class BuyKarma(NamedTuple):
    points: int

    def happen(self, adept: Adept) -> Terms:
        rank = adept.talents.get(KARMA_RITUAL, 0)
        room = ratings_of(adept).karma_maximum - karma_in_hand(adept)
        adept.karma_bought += self.points
        adept.karma_bought_today += self.points
        fault = ""
        if self.points > room:
            fault = f"There is room for {counted(max(room, 0), 'more point')} of karma."
        elif adept.karma_bought_today > rank:
            fault = f"Karma Ritual rank {rank} allows {counted(rank, 'point')} a day."
        return pay(adept, self.points * max(int(ratings_of(adept).karma_cost), 0), fault)


def spend_karma(adept: Adept, points: int) -> Terms:
    terms = SpendKarma(points).happen(adept) if points else FREE
    return FREE if points and adept.is_only_a_name else terms
