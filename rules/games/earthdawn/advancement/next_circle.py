"""What an adept's next circle needs, costs and brings."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rules.engine.character import Character
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.adept.abilities import abilities_at
from rules.games.earthdawn.adept.circles import next_circle_needs, training_fee, way_to_next_circle
from rules.games.earthdawn.adept.prices import increase_price
from rules.games.earthdawn.events.legend import GainCircle, brings_an_increase
from rules.games.earthdawn.tables import DISCIPLINES, TALENTS, Discipline, rule
from rules.games.earthdawn.tables.effect_names import ATTRIBUTE_IDS


class NextCircle(NamedTuple):
    discipline: Discipline
    circle: int
    talents_needed: int
    rank_needed: int
    to_raise: Mapping[str, int]
    """The talents of the cheapest way there, each with its present rank."""
    cost: int
    points_lacking: int
    fee: int
    can_pay_fee: bool
    gains: Sequence[str]
    """The talents, the abilities and the increase that it brings, in words."""
    loses_an_increase: bool
    """Whether the present circle's attribute increase is still open, and would be lost."""


def _gains(adept: Adept, discipline: Discipline, circle: int) -> list[str]:
    talents = (name for name in adept.talent_lists[discipline.id] if adept.circle_of(name, discipline.id) == circle)
    gains = [TALENTS.get(adept.character, name).label for name in talents]
    gains += abilities_at(adept.character, discipline, circle)
    if brings_an_increase(adept, discipline.id):
        gains.append("an attribute increase")
    return gains


def next_circle_of(adept: Adept, discipline_id: str) -> NextCircle | None:
    """None if no ranks would lead there. Then `why_no_new_circle` has the reason."""
    needs, way = next_circle_needs(adept, discipline_id), way_to_next_circle(adept, discipline_id)
    if needs is None or way is None:
        return None
    discipline, circle = DISCIPLINES.get(adept.character, discipline_id), adept.circles[discipline_id] + 1
    cost, fee = sum(way.values()), training_fee(adept.character, circle)
    has_an_increase = any(not increase_price(adept, name).fault for name in ATTRIBUTE_IDS)
    return NextCircle(
        discipline,
        circle,
        *needs,
        to_raise={name: adept.talents.get(name, 0) for name in way},
        cost=cost,
        points_lacking=max(cost - adept.legend_points, 0) if cost else 0,
        fee=fee,
        can_pay_fee=fee <= adept.silver,
        gains=_gains(adept, discipline, circle),
        loses_an_increase=has_an_increase and brings_an_increase(adept, discipline_id),
    )


def unpaid_circles(before: Character, after: Character) -> int:
    """How many circles were gained in between without the fee that the trainer is due."""
    if not rule(after, "training-fees").on:
        return 0
    events = (entry.event for entry in after.ledger.since(len(before.ledger)))
    return sum(isinstance(event, GainCircle) and not event.silver for event in events)
