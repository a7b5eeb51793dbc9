"""What the next circle needs, and the way there."""

from collections.abc import Callable

from rules.engine.character import Character
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.adept.prices import how_much_dearer
from rules.games.earthdawn.adept.talent_lists import CIRCLES_IN_THE_RULEBOOK, DURABILITY, VERSATILITY
from rules.games.earthdawn.tables import rule
from rules.games.earthdawn.tables.lookups import LOOKUPS, rank_cost


def highest_circle(character: Character) -> int:
    return min(rule(character, "high-circles").figure() or CIRCLES_IN_THE_RULEBOOK, len(LOOKUPS["circle_needs"]) + 1)


def next_circle_needs(adept: Adept, discipline: str) -> tuple[int, int] | None:
    """How many talents the next circle needs, and at which rank. None at the highest circle."""
    if (circle := adept.circles[discipline]) >= highest_circle(adept.character):
        return None
    talents, rank = LOOKUPS["circle_needs"][circle - 1]
    return talents, rank


def counting_talents(adept: Adept, discipline: str) -> list[str]:
    """The talents that count towards the discipline's next circle."""
    return [name for name in adept.talent_lists[discipline] if name != VERSATILITY and adept.is_open(name, discipline)]


def _is_of_this_circle(adept: Adept, talent: str, discipline: str) -> bool:
    """Whether the talent comes at the adept's present circle, in either edition where they differ."""
    return adept.circles[discipline] in (adept.talent_lists[discipline][talent], adept.circle_of(talent, discipline))


def why_no_new_circle(adept: Adept, discipline: str) -> str:
    circle = adept.circles[discipline]
    if (needs := next_circle_needs(adept, discipline)) is None:
        return f"Circle {highest_circle(adept.character)} is the highest."
    wanted, rank = needs
    ready = [name for name in counting_talents(adept, discipline) if adept.talents.get(name, 0) >= rank]
    if len(ready) < wanted:
        return f"Circle {circle + 1} needs {wanted} talents at rank {rank}; you have {len(ready)}."
    if not any(_is_of_this_circle(adept, name, discipline) for name in ready):
        return f"Circle {circle + 1} needs a talent of circle {circle} at rank {rank}."
    return ""


def training_fee(character: Character, circle: int) -> int:
    """The fee in silver for the training to reach that circle."""
    return rule(character, "training-fees").figure(circle - 2)


def cost_to_reach(adept: Adept, talent: str, rank: int) -> int:
    dearer = how_much_dearer(adept, talent)[0]
    return sum(rank_cost(each + 1, dearer) for each in range(adept.talents.get(talent, 0), rank))


def way_to_next_circle(
    adept: Adept, discipline: str, weight: Callable[[str], float] = lambda _: 1
) -> dict[str, int] | None:
    """The talents to raise, each with its cost: the cheapest way, unless `weight` makes some seem dearer."""
    if (needs := next_circle_needs(adept, discipline)) is None:
        return None
    wanted, rank = needs
    costs = {name: cost_to_reach(adept, name, rank) for name in counting_talents(adept, discipline)}
    in_order = sorted(costs, key=lambda name: (costs[name] * weight(name), name != DURABILITY))
    newest = [name for name in in_order if _is_of_this_circle(adept, name, discipline)][:1]
    chosen = list(dict.fromkeys([*newest, *in_order]))[:wanted]
    return {name: costs[name] for name in chosen if costs[name]} if newest and len(chosen) == wanted else None
