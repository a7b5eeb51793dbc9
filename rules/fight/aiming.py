"""Whom a move can be aimed at, and what it is then rolled against."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from rules.engine.errors import Refusal
from rules.engine.fighting.moves import Impact, Move, Reach
from rules.engine.rolling import Attempt
from rules.fight.fighters import Fight, Fighter


class Aim(NamedTuple):
    attempt: Attempt
    """The attempt, with the difficulty and the modifier that follow from its targets."""
    is_difficulty_known: bool
    """Whether the players may know the difficulty."""


def unlikeliness(fighter: Fighter, impact: Impact, other: Fighter) -> tuple[bool, bool]:
    """Whether the other is on the wrong side for the move, and whether they have fallen."""
    is_a_friend = other.is_opponent == fighter.is_opponent
    return is_a_friend != impact.is_friendly, other.sheet.fallen is not None


def within_reach(fight: Fight, fighter: Fighter, impact: Impact | None, *, by_gm: bool) -> list[Fighter]:
    """Those at whom a move can be aimed, the likeliest first."""
    if impact is None or impact.reach is Reach.SELF:
        return []
    others = [each for each in fight.fighters.values() if each is not fighter]
    others = [each for each in others if by_gm or fight.is_in_sight(each)]
    if not (by_gm or impact.is_friendly or any(each.is_opponent for each in others)):
        return []
    includes_oneself = impact.is_friendly and (others or impact.gives_effects)
    return [*([fighter] if includes_oneself else []), *sorted(others, key=partial(unlikeliness, fighter, impact))]


def checked_targets(fight: Fight, fighter: Fighter, move: Move, ids: Sequence[str], *, by_gm: bool) -> list[Fighter]:
    reachable = {each.id: each for each in within_reach(fight, fighter, move.impact, by_gm=by_gm)} if ids else {}
    if not reachable.keys() >= set(ids):
        raise Refusal(f"{move.label} can't be aimed there.")
    if move.impact and move.impact.reach is Reach.ONE and len(set(ids)) > 1:
        raise Refusal(f"{move.label} reaches only one.")
    return [reachable[each] for each in dict.fromkeys(ids)]


def _highest_defense(fighter: Fighter, impact: Impact, targets: Sequence[Fighter]) -> int | None:
    """None if a target lacks the figure."""
    defenses = [each.body.rules.defense_of(impact.against, each.sheet, is_oneself=each is fighter) for each in targets]
    known = [each for each in defenses if each is not None]
    return max(known) + impact.per_further_target * (len(known) - 1) if len(known) == len(targets) else None


def aim_of(fighter: Fighter, move: Move, targets: Sequence[Fighter], attempt: Attempt, *, by_gm: bool) -> Aim:
    """A typed difficulty comes first, but a player's does not replace an opponent's defense."""
    usual, is_an_opponents = move.difficulty, False
    if targets and move.impact and move.test:
        modifier = min(each.body.rules.modifier_against(move.test, each.sheet) for each in targets)
        attempt = attempt._replace(modifier=attempt.modifier + modifier)
        if usual is None:
            usual = _highest_defense(fighter, move.impact, targets)
            is_an_opponents = usual is not None and any(each.is_opponent for each in targets)
    if attempt.difficulty is not None and (by_gm or not is_an_opponents):
        return Aim(attempt, not by_gm)
    is_the_partys = not fighter.is_opponent or (bool(targets) and move.difficulty is None)
    return Aim(attempt._replace(difficulty=usual), is_the_partys and not is_an_opponents)
