"""Making a move: its test, and what a success does to its targets."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from rules.catalogue import load
from rules.engine.actions.context import Action
from rules.engine.actions.entries import RecordEvent
from rules.engine.actions.rounds import PassRound
from rules.engine.career import Healing
from rules.engine.character.ledger import Entry
from rules.engine.errors import Refusal
from rules.engine.fighting import NO_ARMOR
from rules.engine.fighting.moves import Move
from rules.engine.result import Result
from rules.engine.rolling import Attempt
from rules.engine.sheet.roll_kinds import INITIATIVE
from rules.engine.words import joined
from rules.fight.aiming import aim_of, checked_targets
from rules.fight.deeds import Wording
from rules.fight.scene import Scene
from rules.fight.state.fighters import Fighter
from rules.fight.state.reports import Happening
from rules.fight.state.secrecy import is_made_unseen
from rules.fight.striking import strike_at, strike_of
from rules.fight.turns import note_initiative, suffer_the_round


def _leave_the_rounds_to_the_gm(scene: Scene, entries: Iterable[Entry]) -> None:
    """Judges by the entries that an action has made, so that it holds for any action that makes them."""
    is_led_by_the_gm = scene.fight.round and not scene.fight.is_gm_away
    ends_a_round = any(isinstance(each.event, scene.actor.body.rules.round_enders) for each in entries)
    if ends_a_round and is_led_by_the_gm and not scene.by_gm:
        raise Refusal("The GM ends the rounds of this fight, and the day.")


class Do(NamedTuple):
    """Any action or event of the fighter's own, such as a condition or Strain."""

    action: Action
    message: str = ""
    """A message in place of the action's own."""

    def play(self, scene: Scene) -> None:
        if isinstance(self.action, PassRound):
            suffer_the_round(scene, scene.actor)
        deed = scene.work_out(scene.actor.id, self.action)
        _leave_the_rounds_to_the_gm(scene, deed.after.character.ledger.since(len(deed.before.character.ledger)))
        usual = deed.wording(Happening.DEED)
        wording = usual._replace(text=self.message or usual.text)
        scene.report_deed(deed, Happening.DEED, wording, is_difficulty_known=not scene.by_gm)
        scene.take(deed)
        _after_a_roll(scene, deed.result)


class Hurt(NamedTuple):
    """Damage that comes from no fighter, as from a fall or a trap."""

    damage: int
    armor: str = NO_ARMOR
    note: str = ""

    def play(self, scene: Scene) -> None:
        scene.do(scene.actor.id, scene.actor.body.rules.hit(self.damage, self.armor, self.note), Happening.HARM)


class Heal(NamedTuple):
    damage: int
    note: str = ""

    def play(self, scene: Scene) -> None:
        scene.do(scene.actor.id, RecordEvent(Healing(self.damage), self.note), Happening.HARM)


class RollAny(NamedTuple):
    """A typed step, or typed dice."""

    text: str
    attempt: Attempt = Attempt()

    def play(self, scene: Scene) -> None:
        body = scene.actor.body
        test = load(body.character.game).rolling.any_roll(body.character, self.text)
        if scene.by_gm:
            test = test._replace(label="A roll")  # Its usual label is its step.
        _make(scene, body.rules.move_of(test, body.character, body.sheet)._replace(difficulty=None), (), self.attempt)


class Use(NamedTuple):
    """One of the fighter's moves, or with a `way`, one of the ways of that move."""

    move_id: str
    way: str = ""
    targets: tuple[str, ...] = ()
    attempt: Attempt = Attempt()

    def play(self, scene: Scene) -> None:
        move = next((each for each in scene.actor.body.moves if each.id == self.move_id), None)
        if move and self.way:
            move = next((each for each in (move.ways() if move.ways else ()) if each.id == self.way), None)
        if move is None:
            raise Refusal("That can't be done any more.")
        _make(scene, move, self.targets, self.attempt)


def why_not(fighter: Fighter, move: Move, foes: Sequence[str] = ()) -> str:
    if fighter.sheet.fallen:
        return f"{fighter.name} is {fighter.sheet.fallen}, and can't act." if move.impact else ""
    return fighter.body.rules.why_not(move, fighter.body.character, fighter.sheet, foes)


def _after_a_roll(scene: Scene, result: Result, *, is_typed: bool = False) -> None:
    if result.outcome and result.outcome.kind == INITIATIVE:
        note_initiative(scene, result.outcome.total, is_typed=is_typed)
    if result.follow_up and not result.follow_up.is_owed:
        scene.follow_up = result.follow_up


def _make(scene: Scene, move: Move, target_ids: Sequence[str], attempt: Attempt) -> None:
    fighter = scene.actor
    if move.action is None:
        raise Refusal(f"Choose one of the ways of {move.label}.")
    targets = checked_targets(scene.fight, fighter, move, target_ids, by_gm=scene.by_gm)
    if refusal := why_not(fighter, move, [each.name for each in targets]):
        raise Refusal(refusal)
    if targets and not all(each.is_opponent for each in (fighter, *targets)):
        scene.concerns_the_party = True
        for each in (fighter, *targets):  # Whoever has to do with the party is seen.
            scene.set_standing(each.id, is_hidden=False)
    aim, ids = aim_of(scene.fight, fighter, move, targets, attempt, by_gm=scene.by_gm), [each.id for each in targets]
    deed = scene.work_out(fighter.id, move.action(aim.attempt, bool(targets)))
    result, rolled = deed.result, deed.result.outcome
    text, seen = deed.wording(Happening.DEED)
    if scene.fight.round and targets and (tally := fighter.tally_of(move)):
        scene.set_standing(fighter.id, attacks_made=fighter.standing.attacks_made + 1)
        text = joined(" ", text, f"That is {tally}.")
    is_secret = scene.by_gm and scene.fight.is_secret and not targets
    scene.is_unseen = is_secret and is_made_unseen(fighter, deed.after, move, rolled)
    wording = Wording(text, move.seen or seen)
    scene.report_deed(deed, Happening.DEED, wording, ids, is_difficulty_known=aim.is_difficulty_known)
    if fighter.is_opponent or not scene.is_unseen:  # Else its cost would show on the player's sheet.
        scene.take(deed)
    if not targets or not (move.impact and move.impact.blow):
        _after_a_roll(scene, result, is_typed=attempt.total is not None)
    if targets and not (rolled and rolled.succeeds is False):
        _reach(scene, move, ids, result, attempt)
    elif move.on_failure is not None:
        for target in ids:
            scene.do(target, move.on_failure, Happening.HARM)


def _reach(scene: Scene, move: Move, targets: Sequence[str], result: Result, attempt: Attempt) -> None:
    """Lets a move that has not failed take effect, or asks its targets first."""
    for action in (result.for_targets, move.for_targets):
        if action is not None:
            for target in targets:
                scene.do(target, action, Happening.EFFECT)
    if not (move.impact and move.test and (rolled := result.outcome)):
        return
    is_in_doubt = rolled.succeeds is None
    strike = strike_of(scene.actor, rolled, move.impact.blow)
    strike = replace(strike, is_rolled_by_hand=is_in_doubt or attempt.total is not None or attempt.modifier != 0)
    strike_at(scene, strike, move.test if move.impact.against == scene.actor.body.rules.defense else None, targets)
