"""Nights of rest, with their Recovery Tests and the Karma Ritual."""

from contextlib import suppress
from typing import NamedTuple

from rules.engine.actions.context import Action, Context
from rules.engine.downtime import Nights
from rules.engine.errors import Refusal
from rules.engine.result import Result
from rules.engine.sheet import fallen_at
from rules.engine.words import counted, joined, listed
from rules.games.earthdawn.actions.harm import Recover
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.adept.talent_lists import KARMA_RITUAL
from rules.games.earthdawn.characteristics import ratings_of
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.events.health import NewDay, why_no_recovery
from rules.games.earthdawn.events.karma import BuyKarma, karma_in_hand


def _adept(context: Context) -> Adept:
    return LEDGER_RULES.career(context.character)


def _after(context: Context, action: Action) -> Context:
    return context.on(context.apply(action).character)


def _karma_to_buy(adept: Adept) -> int:
    ratings = ratings_of(adept)
    if fallen_at(adept.damage, ratings.unconsciousness_rating, ratings.death_rating):
        return 0
    most = min(int(ratings.karma_maximum - karma_in_hand(adept)), adept.talents.get(KARMA_RITUAL, 0))
    return min(most, adept.legend_points // int(ratings.karma_cost)) if ratings.karma_cost >= 1 else most


def _after_a_night(context: Context, *, with_karma: bool) -> Context:
    """The day's last Recovery Tests are made in the evening, and one of the next day's on waking."""
    while _adept(context).damage and not why_no_recovery(_adept(context)):
        context = _after(context, Recover())
    context = _after(context, NewDay())
    with suppress(Refusal):  # There is nothing to heal, or no test today.
        context = _after(context, Recover())
    if with_karma and (points := _karma_to_buy(_adept(context))) > 0:
        context = _after(context, BuyKarma(points))
    return context


def _harm_text(damage: int, wounds: int) -> str:
    return listed(filter(None, [f"{damage} damage" if damage else "", counted(wounds, "Wound") if wounds else ""]))


def _regained(before: Adept, after: Adept) -> str:
    healed = _harm_text(before.damage - after.damage, before.wounds - after.wounds)
    karma, cost = after.karma_bought - before.karma_bought, after.legend_spent - before.legend_spent
    left = _harm_text(after.damage, after.wounds)
    return joined(
        " ",
        f"Heals {healed}." if healed else "",
        f"Gains {karma} karma, for {counted(cost, 'Legend Point')}." if karma else "",
        f"Still has {left}." if left else "Unhurt.",
    )


class Rest(NamedTuple):
    nights: Nights

    def perform(self, context: Context) -> Result:
        before = _adept(context)
        for _ in range(self.nights.number):
            context = _after_a_night(context, with_karma=self.nights.with_karma)
        return Result(context.character, _regained(before, _adept(context)))
