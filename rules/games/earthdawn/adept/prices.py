"""What advancement costs in Legend Points, and why it may not be had."""

from typing import NamedTuple

from rules.engine.words import counted
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.adept.choices import PAST_INCREASES
from rules.games.earthdawn.adept.item_effects import ranks_of
from rules.games.earthdawn.adept.talent_lists import VERSATILITY, talents_of
from rules.games.earthdawn.tables import DISCIPLINES, TALENTS, Discipline, Knack, ThreadItem, rule
from rules.games.earthdawn.tables.lookups import LOOKUPS, rank_cost

HIGHEST_TALENT_RANK = 15
HIGHEST_SKILL_RANK = 10
_CIRCLES_A_TIER = 4
_MOST_DEARER = 3
_NOT_OFFERED = "The discipline does not offer it."


class Price(NamedTuple):
    cost: int
    fault: str = ""


def _tier(circle: int) -> int:
    return (circle - 1) // _CIRCLES_A_TIER


def _dearer(adept: Adept, circle: int, position: int) -> int:
    """How far along the series a talent of that circle costs, in the adept's discipline at that position."""
    for_position = rule(adept.character, "dearer-disciplines").figure(position - 1) if position else 0
    return min(_tier(circle) + for_position, max(for_position, _MOST_DEARER))


def how_much_dearer(adept: Adept, talent: str) -> tuple[int, str]:
    """How far along the series a talent costs, and why it can't be raised. The cheapest discipline counts."""
    now, later = [], []
    for position, (name, talents) in enumerate(adept.talent_lists.items()):
        if talent not in talents:
            continue
        circle = adept.circle_of(talent, name)
        if adept.is_open(talent, name):
            now.append(_dearer(adept, circle, position))
            if adept.is_early(talent, name) and VERSATILITY in adept.talents and talent in adept.loans:
                now.append(_tier(adept.loans[talent].circle))  # It may have been borrowed before it came.
        else:
            where = f" of {DISCIPLINES.get(adept.character, name).label}" if len(adept.circles) > 1 else ""
            later.append((_dearer(adept, circle, position), f"It comes at circle {circle}{where}."))
    if now:
        return min(now), ""
    loan = adept.loans.get(talent)
    is_held = talent in adept.talents
    if later and (loan is None or (adept.is_listed(talent) and not is_held)):
        return later[0]
    if loan is None:
        return 0, _NOT_OFFERED
    if loan.circle > adept.circle:
        return _tier(loan.circle), f"It comes at circle {loan.circle}."
    if not is_held and len(adept.borrowed()) >= adept.talents.get(VERSATILITY, 0):
        return _tier(loan.circle), "Each talent of another discipline needs a rank of Versatility."
    return _tier(loan.circle), ""


def talent_price(adept: Adept, talent: str) -> Price:
    rank = adept.talents.get(talent, 0) + 1
    if rank > HIGHEST_TALENT_RANK:
        return Price(0, f"A talent can't go above rank {HIGHEST_TALENT_RANK}.")
    dearer, fault = how_much_dearer(adept, talent)
    return Price(0 if fault == _NOT_OFFERED else rank_cost(rank, dearer), fault)


def skill_price(rank: int) -> Price:
    if rank > HIGHEST_SKILL_RANK:
        return Price(0, f"A skill can't go above rank {HIGHEST_SKILL_RANK}.")
    return Price(rank_cost(rank, 1))


def increase_price(adept: Adept, attribute: str) -> Price:
    costs = LOOKUPS["increase_costs"]
    done = adept.increases.get(attribute, 0) + adept.character[PAST_INCREASES].get(attribute, 0)
    if done >= len(costs):
        return Price(0, f"An attribute can be raised {len(costs)} times.")
    return Price(costs[done], "" if adept.may_increase else "One attribute can be raised with each new circle.")


def knack_price(adept: Adept, knack: Knack, is_self_taught: bool) -> Price:
    knacks = rule(adept.character, "knacks")
    talent = TALENTS.get(adept.character, adept.held_as(knack.talent))
    cost = rank_cost(1, how_much_dearer(adept, talent.id)[0]) * knacks.figure(is_self_taught)
    if not knacks.on:
        return Price(0, "The campaign has no knacks.")
    if knack.id in adept.knacks:
        return Price(0, "You have it already.")
    if talent.id and adept.talents.get(talent.id, 0) < knack.rank:
        return Price(cost, f"It needs {talent.label} rank {knack.rank}.")
    return Price(cost)


def talents_taught_by(adept: Adept, discipline: Discipline) -> list[str]:
    talents = talents_of(adept.character, discipline)
    return [name for name, circle in talents.items() if circle == 1 and name not in adept.talents]


def discipline_price(adept: Adept, discipline: Discipline) -> Price:
    character = adept.character
    if discipline.id in adept.circles:
        return Price(0, "You follow it already.")
    too_early = max(rule(character, "early-disciplines").figure() - min(adept.circles.values()), 0)
    cost = len(talents_taught_by(adept, discipline)) * rank_cost(1, _dearer(adept, 1, len(adept.circles)) + too_early)
    if not adept.discipline.id:
        return Price(cost, "Choose a first discipline.")
    return Price(cost, "" if DISCIPLINES.permits(character, discipline.id) else "The campaign does not allow it.")


def thread_price(adept: Adept, thread_item: ThreadItem) -> Price:
    rank = adept.threads.get(thread_item.id, 0) + 1
    ranks = ranks_of(thread_item)
    if rank > len(ranks):
        return Price(0, "No further rank of it is known.")
    cost = rank_cost(rank, rule(adept.character, "thread-costs").figure(thread_item.tier - 1))
    if not any(each.pattern == thread_item.id for each in adept.possessions.values()):
        return Price(cost, "It is not owned.")
    if rank == 1 and len(adept.threads) >= (most := adept.most_threads()):
        limit = f"Thread Weaving rank {most} allows {counted(most, 'thread')}."
        return Price(cost, limit if most else "That takes the talent Thread Weaving, which most learn at circle 4.")
    if ranks[rank - 1].key and adept.keys_known.get(thread_item.id, 0) < rank:
        return Price(cost, f"Rank {rank} needs a key knowledge: {ranks[rank - 1].key}.")
    return Price(cost)
