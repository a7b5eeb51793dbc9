"""How everyone fights in a rehearsal. `saves/sheets/rehearsal.py` says it in words."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random

from rules.engine.character.ledger import UNSTAMPED
from rules.engine.dice import Dice
from rules.engine.dice.odds import chances_to_reach, has_odds
from rules.engine.errors import Refusal
from rules.engine.fighting import NO_ARMOR
from rules.engine.fighting.moves import Blow, Manner, Move
from rules.engine.rolling import Attempt
from rules.engine.sheet.roll_kinds import Purpose
from rules.fight import Fight, act
from rules.fight.aiming import aim_of
from rules.fight.answers import Answer
from rules.fight.resolving import Use
from rules.fight.state.fighters import Fighter
from rules.fight.state.questions import DamageOwed, DodgeOffered, Question
from rules.fight.striking import reactions_to

_HARMFUL = (Manner.HARM, Manner.STUN, Manner.BASH)
_SURE_TOTAL = 99
_WORTH_OF_WHAT_ARMOR_STOPS = 0.1
"""A usual blow that armor stops still counts a little, since a lucky one gets through."""


def _chance(dice: Dice, difficulty: int | None) -> float:
    return chances_to_reach(dice, [difficulty])[difficulty] if difficulty and has_odds(dice) else 1


def _usual_total(dice: Dice) -> int:
    halves = [(sides + 1) / 2 for sides in dice.sides] or [0]
    return round(sum(halves) if dice.counts == "sum" else max(halves)) + dice.bonus


def _usual_damage(fighter: Fighter, move: Move, blow: Blow, foe: Fighter) -> float:
    test = fighter.sheet.rollables.get(blow.rolls[0]) if blow.rolls else move.test
    if (amount := blow.amount or (_usual_total(test.dice) if test else 0)) < 1:
        return 0
    hurt, _ = foe.body.apply(foe.body.rules.hit(amount, blow.armor or NO_ARMOR), Random(0), UNSTAMPED)
    return hurt.career.damage - foe.body.career.damage + amount * _WORTH_OF_WHAT_ARMOR_STOPS


def _is_an_attack(fighter: Fighter, move: Move) -> bool:
    blow = move.impact and move.impact.blow
    if not (move.test and move.impact and blow) or move.impact.is_friendly or blow.manner not in _HARMFUL:
        return False
    if move.test.kind.weapon and move.test.kind.takes_difficulty and not (move.test.leads_to or move.test.damage):
        return False  # A talent such as a riposte, which needs an opening.
    if move.test.kind.takes_difficulty:
        return bool(blow.armor) or not blow.cause
    follows_a_test = any(each.leads_to == move.id for each in fighter.sheet.rollables.values())
    return fighter.body.figures is not None and move.test.kind.purpose is Purpose.DAMAGE and not follows_a_test


def _worth(fight: Fight, fighter_id: str, move: Move, foe: Fighter) -> float:
    """The damage that the move usually does in a turn. A spell is judged once its threads are woven."""
    done, needed = move.progress
    for _ in range(needed - done):
        fight = act(fight, fighter_id, Use(move.id, attempt=Attempt(total=_SURE_TOTAL)), Random(0), by_gm=True).fight
    fighter = fight.fighters[fighter_id]
    move = next((each for each in fighter.body.moves if each.id == move.id), move)
    if not _is_an_attack(fighter, move):
        return 0
    assert move.test and move.impact and move.impact.blow
    difficulty = aim_of(fight, fighter, move, [foe], Attempt(), by_gm=True).attempt.difficulty
    chance = _chance(move.test.dice, difficulty if move.test.kind.takes_difficulty else None)
    return chance * _usual_damage(fighter, move, move.impact.blow, foe) / (1 + needed - done)


def attacks_by_worth(fight: Fight, fighter: Fighter, foe: Fighter) -> list[str]:
    """The ids of the moves that would harm that foe, the best first."""
    worths = {}
    for move in fighter.body.moves:
        with suppress(Refusal):
            worths[move.id] = _worth(fight, fighter.id, move, foe) if move.impact or any(move.progress) else 0
    return sorted(filter(worths.__getitem__, worths), key=worths.__getitem__, reverse=True)


def target_among(foes: Sequence[Fighter], fighter: Fighter, rng: Random) -> Fighter:
    return rng.choice(foes) if fighter.is_opponent else max(foes, key=lambda each: each.body.career.damage)


def attacks_on(foe: Fighter, fighter: Fighter, move_ids: Sequence[str]) -> Iterator[Use]:
    """The attacks to try in turn, and last the ways to break free. A thread is woven at nobody."""
    for move_id in move_ids:
        if move := next((each for each in fighter.body.moves if each.id == move_id), None):
            yield Use(move_id, targets=(foe.id,) if move.impact else ())
    yield from (Use(move.id) for move in fighter.body.moves if move.is_an_escape)


def answers_to(question: Question, fighter: Fighter) -> Iterator[Answer]:
    """The answers to try in turn."""
    if isinstance(question, DodgeOffered):
        for reaction, test in reactions_to(question, fighter):
            if _chance(test.dice, question.strike.total + reaction.margin) >= 0.5:
                yield Answer(question, test.id)
    elif isinstance(question, DamageOwed):
        rolls = question.strike.blow.rolls if question.strike.blow else ()
        yield Answer(question, rolls[0] if rolls else "")
    else:
        yield Answer(question, question.rollable_id)
    yield Answer(question, declines=True)
