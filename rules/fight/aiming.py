"""Whom a move can be aimed at, and what it is then rolled against."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from rules.engine.errors import Refusal
from rules.engine.fighting.moves import Impact, Move, Reach
from rules.engine.rolling import Attempt
from rules.fight.state.fighters import Fight, Fighter
from rules.fight.state.questions import DodgeOffered, Question, RollOwed
from rules.fight.state.secrecy import (
    is_answers_difficulty_known,
    is_defense_known,
    is_in_sight,
    is_own_difficulty_known,
    is_place_known,
)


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
    others = [each for each in fight.fighters.values() if each is not fighter and not each.standing.is_absent]
    others = [each for each in others if by_gm or is_in_sight(fight, each)]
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
    if move.impact and move.impact.needs_initiative and (own := fighter.standing.initiative) is not None:
        known = (reachable[each] for each in ids if by_gm or is_place_known(fight, reachable[each]))
        theirs = (each.standing.initiative for each in known)
        if any(each is not None and each >= own for each in theirs):
            raise Refusal(f"{move.label} needs a higher initiative than its target's.")
    return [reachable[each] for each in dict.fromkeys(ids)]


def defense_against(attacker: Fighter, defender: Fighter, value_id: str) -> int | None:
    """The figure, with what the defender has against this attacker alone. None if they lack it."""
    defense = defender.body.rules.defense_of(value_id, defender.sheet, is_oneself=defender is attacker)
    conditions = (each for each in defender.sheet.conditions if attacker.name in each.terms.foes)
    more = sum(effect.amount for each in conditions for effect in each.effects if effect.target == value_id)
    return None if defense is None else defense + int(more)


def _highest_defense(fighter: Fighter, impact: Impact, targets: Sequence[Fighter]) -> int | None:
    """None if a target lacks the figure."""
    defenses = [defense_against(fighter, each, impact.against) for each in targets]
    known = [each for each in defenses if each is not None]
    return max(known) + impact.per_further_target * (len(known) - 1) if len(known) == len(targets) else None


def _unless_typed(usual: Aim, typed: int | None, *, is_binding: bool, by_gm: bool) -> Aim:
    """A typed difficulty comes first, but a player's does not replace one that is binding."""
    if typed is None or (is_binding and not by_gm):
        return usual
    return Aim(usual.attempt._replace(difficulty=typed), not by_gm)


def aim_of(
    fight: Fight, fighter: Fighter, move: Move, targets: Sequence[Fighter], attempt: Attempt, *, by_gm: bool
) -> Aim:
    """An opponent's defense is binding, and so is another's figure that the players don't know."""
    usual, is_known = move.difficulty, is_own_difficulty_known(fight, fighter, move)
    is_binding = bool(move.difficulty_by) and not is_known and len(fight.fighters) > 1
    attempt = fighter.attempt_at(move.test, targets, attempt)
    if targets and move.impact and move.test:
        modifier = min(each.body.rules.modifier_against(move.test, each.sheet) for each in targets)
        modifier += min(each.body.rules.modifier_for(move.test, fighter.body.character, each.sheet) for each in targets)
        attempt = attempt._replace(modifier=attempt.modifier + modifier)
        if usual is None and (usual := _highest_defense(fighter, move.impact, targets)) is not None:
            is_known, is_binding = is_defense_known(targets), any(each.is_opponent for each in targets)
    aim = Aim(attempt._replace(difficulty=usual), is_known)
    return _unless_typed(aim, attempt.difficulty, is_binding=is_binding, by_gm=by_gm)


def aim_of_answer(
    fight: Fight, fighter: Fighter, question: Question, test_id: str, attempt: Attempt, *, by_gm: bool
) -> Aim:
    """A question's difficulty is binding, unless the fighter plays alone."""
    usual = question.difficulty if isinstance(question, RollOwed) else None
    if isinstance(question, DodgeOffered):
        usual = question.strike.total + next(each.margin for each in question.reactions if each.test_id == test_id)
    aim = Aim(attempt._replace(difficulty=usual), is_answers_difficulty_known(fight, fighter, question))
    return _unless_typed(aim, attempt.difficulty, is_binding=usual is not None and len(fight.fighters) > 1, by_gm=by_gm)
