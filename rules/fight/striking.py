"""From a hit to its harm: the defender is asked, the damage is rolled, and it is dealt."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.engine.career import Healing
from rules.engine.career.conditions import StartCondition
from rules.engine.fighting import NO_ARMOR
from rules.engine.fighting.moves import Blow, Manner, Reaction
from rules.engine.result import RollResult
from rules.engine.rolling import Attempt
from rules.engine.schema.shapes import COUNT
from rules.engine.sheet import Rollable
from rules.engine.sheet.roll_kinds import PLAIN
from rules.fight.scene import Scene
from rules.fight.state.fighters import Fight, Fighter
from rules.fight.state.questions import DamageOwed, DodgeOffered, Strike
from rules.fight.state.reports import Happening


def strike_of(striker: Fighter, rolled: RollResult, blow: Blow | None) -> Strike:
    if blow and rolled.defeats_armor:
        blow = replace(blow, armor=NO_ARMOR)
    return Strike(striker.id, rolled.label, rolled.total, blow)


def _open_reactions(defender: Fighter, reactions: Sequence[Reaction]) -> tuple[Reaction, ...]:
    if defender.sheet.fallen:
        return ()
    unused = (each for each in reactions if each.is_repeatable or each.test_id not in defender.standing.reactions_used)
    return tuple(each for each in unused if each.test_id in defender.sheet.rollables)


def reactions_to(question: DodgeOffered, defender: Fighter) -> list[tuple[Reaction, Rollable]]:
    """The reactions that are still open, each with its test. A parry is no attack until it has succeeded."""
    tests = ((each, defender.sheet.rollables[each.test_id]) for each in _open_reactions(defender, question.reactions))
    return [(each, test._replace(kind=PLAIN) if each.strikes_back else test) for each, test in tests]


def strike_at(scene: Scene, strike: Strike, attack: Rollable | None, targets: Sequence[str]) -> None:
    """Asks each target that can react to the `attack`, and deals the blow to the others."""
    striker, struck = scene.fight.fighters[strike.striker], []
    for target in map(scene.fight.fighters.__getitem__, targets):
        body = target.body
        known = body.rules.reactions(body.character, body.sheet, attack, striker.sheet) if attack else ()
        if reactions := _open_reactions(target, known):
            scene.ask(target.id, DodgeOffered(scene.act_id, strike, reactions))
        else:
            struck.append(target.id)
    if struck:
        land(scene, strike, struck)


def _undodgeable(fight: Fight) -> Iterator[tuple[Fighter, DodgeOffered]]:
    for defender in fight.fighters.values():
        for question in defender.standing.questions:
            if isinstance(question, DodgeOffered) and not _open_reactions(defender, question.reactions):
                yield defender, question


def land_what_cannot_be_dodged(scene: Scene) -> None:
    """Deals the blows that wait for a defender who has since used up their reactions, or fallen."""
    while found := next(_undodgeable(scene.fight), None):
        defender, question = found
        scene.take_up(defender, question)
        land(scene, question.strike, [defender.id])


def land(scene: Scene, strike: Strike, targets: Sequence[str]) -> None:
    """Deals the blow, unless the striker has something to choose about its roll."""
    if (blow := strike.blow) is None or (striker := scene.fight.fighters.get(strike.striker)) is None:
        return
    body = striker.body
    tests = [body.sheet.rollables[each] for each in blow.rolls if each in body.sheet.rollables]
    has_a_choice = len(tests) > 1 or any(body.rules.is_worth_karma(each, body.character, body.sheet) for each in tests)
    if not blow.rolls and not blow.amount:
        _deal(scene, strike.striker, blow, strike.total, targets)
    elif has_a_choice or strike.is_rolled_by_hand or len(tests) < len(blow.rolls) or body.sheet.fallen:
        scene.ask(striker.id, DamageOwed(scene.act_id, strike, tuple(targets)))
    else:
        roll_and_deal(scene, strike, blow, tests[0] if tests else None, targets, Attempt())


def roll_and_deal(
    scene: Scene, strike: Strike, blow: Blow, test: Rollable | None, targets: Sequence[str], attempt: Attempt
) -> None:
    amount = blow.amount
    if test:
        striker = scene.fight.fighters[strike.striker]
        blow = striker.body.rules.blow_by(test, blow, striker.body.character)
        attempt = striker.attempt_at(test, scene.fight.those_of(targets), attempt)
        action = striker.body.rules.test(test, attempt._replace(difficulty=None))
        rolled = scene.do(strike.striker, action).outcome
        amount = rolled.total if rolled else 0
    _deal(scene, strike.striker, blow, amount, targets)


def _bring_about(scene: Scene, striker: Fighter, blow: Blow, amount: int, target: Fighter) -> None:
    actions = striker.body.outcome_of(blow, amount, target.sheet)
    for action in actions:
        scene.do(target.id, action, Happening.EFFECT if isinstance(action, StartCondition) else Happening.HARM)
    if not actions:
        scene.report_to_all(Happening.EFFECT, "Unaffected.", target.id)


def _move_damage(scene: Scene, giver: Fighter, receiver: Fighter, most: int, manner: Manner) -> None:
    """The game says how much of it the receiver can take."""
    if giver.id == receiver.id or not (amount := min(most, giver.body.career.damage)):
        scene.report_to_all(Happening.HARM, "There is no damage to move.", giver.id)
        return
    scene.do(receiver.id, receiver.body.rules.hit(amount, NO_ARMOR, "", manner), Happening.HARM)
    if moved := scene.fight.fighters[receiver.id].body.career.damage - receiver.body.career.damage:
        scene.do(giver.id, Healing(moved), Happening.HARM)


def _deal(scene: Scene, striker: str, blow: Blow, amount: int, targets: Sequence[str]) -> None:
    amount = min(amount, COUNT.high)
    for target in scene.fight.those_of(targets):
        if blow.cause:
            _bring_about(scene, scene.fight.fighters[striker], blow, amount, target)
        elif amount < 1:
            scene.report_to_all(Happening.HARM, "Unhurt.", target.id)
        elif blow.manner is Manner.TAKE_ON:
            _move_damage(scene, target, scene.fight.fighters[striker], amount, blow.manner)
        elif blow.manner is Manner.PASS_ON:
            _move_damage(scene, scene.fight.fighters[striker], target, amount, blow.manner)
        elif blow.manner is Manner.HEAL:
            scene.do(target.id, Healing(amount), Happening.HARM)
        else:
            scene.do(target.id, target.body.rules.hit(amount, blow.armor or NO_ARMOR, "", blow.manner), Happening.HARM)
