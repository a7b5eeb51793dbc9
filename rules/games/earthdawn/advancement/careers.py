"""Whole stretches of a career: for suggestions, and for characters made at a higher circle."""

from collections.abc import Sequence
from math import ceil
from random import Random

from rules.engine.character.events import AnyEvent
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.advancement.outfits import outfit, purse_at
from rules.games.earthdawn.advancement.plan import Plan
from rules.games.earthdawn.events.goods import SilverChange
from rules.games.earthdawn.events.legend import AwardLegend
from rules.games.earthdawn.events.magic import LearnSpell

_PLENTY = 10**9


def spending(adept: Adept, rng: Random) -> Sequence[AnyEvent]:
    """The purchases that a sensible player would make, as far as the Legend Points reach."""
    plan = Plan(adept, rng)
    while plan.round_out() and plan.go_up():
        pass
    if any(isinstance(event, LearnSpell) for event in plan.events):
        plan.attune()
    return plan.events


def made_career(adept: Adept, circle: int, rng: Random) -> tuple[list[AnyEvent], list[AnyEvent]]:
    """The awards that it takes to reach the circle, and all that they buy."""
    plan = Plan(adept, rng)
    plan.adept.legend_awarded += _PLENTY
    plan.adept.silver_gained += _PLENTY
    while plan.round_out() and plan.adept.circle < circle and plan.go_up():
        pass
    plan.attune()
    plan.add_flourishes()
    outfit(plan)
    plan.fill_karma()
    awards: list[AnyEvent] = []
    if (legend := _PLENTY - plan.adept.legend_points) > 0:
        awards.append(AwardLegend(ceil(legend / 100) * 100))
    if (silver := _PLENTY - plan.adept.silver + purse_at(plan.adept.circle, rng)) >= 1:
        awards.append(SilverChange(ceil(silver)))
    return awards, plan.events
