"""What the players may know. Whatever offers, reports or shows something to them asks here."""

from collections.abc import Sequence

from rules.engine.fighting.moves import Move
from rules.engine.result import RollResult
from rules.engine.sheet import Condition
from rules.engine.sheet.roll_kinds import Purpose
from rules.fight.state.bodies import Body
from rules.fight.state.fighters import Fight, Fighter
from rules.fight.state.questions import DodgeOffered, Question, RollOwed
from rules.fight.state.reports import Report, Secrecy

# Fighters


def is_in_sight(fight: Fight, fighter: Fighter) -> bool:
    """Whether the players know of the fighter. They see no opponent before the fight, while the GM prepares."""
    return not fighter.is_opponent or (bool(fight.round) and not fighter.standing.is_hidden)


def can_be_named(fighter: Fighter, *, by_gm: bool) -> bool:
    """Whether the one who asks may hear of a fighter who has had to do with them, even before the fight."""
    return by_gm or not fighter.standing.is_hidden


def is_plain_to_see(condition: Condition) -> bool:
    """Whether onlookers know of it: it is one of the game's situations, or someone brought it about."""
    return condition.ends_with == "fight" or bool(condition.terms.caster)


# Turns


def is_place_known(fight: Fight, fighter: Fighter) -> bool:
    """Whether the players know the fighter's initiative, and whether they have acted."""
    return not (fighter.is_opponent and fight.is_secret)


def turn_in_sight(fight: Fight) -> str:
    """Whose turn the players take it to be: while one who is hidden acts, that of the next who is not."""
    if fight.turn not in fight.fighters or not fight.fighters[fight.turn].standing.is_hidden:
        return fight.turn
    return next((each.id for each in fight.still_to_act() if not each.standing.is_hidden), "")


def has_the_turn(fight: Fight, fighter: Fighter, *, by_gm: bool) -> bool:
    return bool(fight.round) and fighter.id == (fight.turn if by_gm else turn_in_sight(fight))


def may_be_waited_for(fight: Fight, fighter: Fighter, *, by_gm: bool) -> bool:
    """Whether the fighter may have a turn to come, for all that the one who asks can tell."""
    if not fighter.takes_turns or not (by_gm or is_in_sight(fight, fighter)):
        return False
    is_done = fighter.standing.has_acted or fighter.standing.is_holding
    return not is_done or not (by_gm or is_place_known(fight, fighter))


# Difficulties


def is_defense_known(targets: Sequence[Fighter]) -> bool:
    return not any(each.is_opponent for each in targets)


def is_own_difficulty_known(fight: Fight, fighter: Fighter, move: Move) -> bool:
    """Whether the players know a difficulty that is the move's own, such as that of weaving a spell.

    One that is another's result or step they know only if it is a friend's, and rolls are open.
    """
    if fighter.is_opponent or not move.difficulty_by:
        return not fighter.is_opponent
    namesakes = [each for each in fight.fighters.values() if each.name == move.difficulty_by]
    return bool(namesakes) and not fight.is_secret and not any(each.is_opponent for each in namesakes)


def is_answers_difficulty_known(fight: Fight, fighter: Fighter, question: Question) -> bool:
    """A dodge's difficulty is the attack's result, which a secret roll keeps from them. The GM's is never told."""
    if isinstance(question, RollOwed) and question.is_the_gms:
        return False
    return not fighter.is_opponent and not (fight.is_secret and isinstance(question, DodgeOffered))


# Reports


def secrecy_of(
    fight: Fight,
    actor: Fighter | None,
    targets: Sequence[Fighter],
    *,
    concerns_the_party: bool,
    is_the_gms_roll: bool = False,
) -> Secrecy:
    """What concerns the party is seen even before the fight."""
    involved = [each for each in (actor, *targets) if each]
    if any(each.standing.is_hidden for each in involved):
        return Secrecy.HIDDEN
    if not concerns_the_party and not all(is_in_sight(fight, each) for each in involved):
        return Secrecy.HIDDEN
    is_an_opponents = actor is not None and actor.is_opponent
    if fight.is_secret and (is_an_opponents or is_the_gms_roll):
        return Secrecy.SECRET
    return Secrecy.SCREEN if is_an_opponents else Secrecy.NONE


def is_seen_by_all(report: Report) -> bool:
    return bool(report.seen) and report.secrecy is not Secrecy.HIDDEN


def is_made_unseen(fighter: Fighter, after: Body, move: Move, rolled: RollResult | None) -> bool:
    """Whether the players learn nothing at all of a secret move that is aimed at nobody.

    For a player's character, that is a test that does nothing to it but cost.
    """
    if fighter.is_opponent:
        return True
    was, now = fighter.body.career, after.career
    has_an_effect = any(move.progress) or now.conditions != was.conditions or now.damage < was.damage
    return rolled is not None and rolled.kind.purpose in (Purpose.TEST, Purpose.ATTACK) and not has_an_effect
