"""Rounds and turns. The round records who has acted, so a late roll, a newcomer or a removal can't skip anyone."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from rules.catalogue import load
from rules.engine.career.conditions import EndFight, NextRound
from rules.engine.errors import Refusal
from rules.engine.fighting import NO_ARMOR
from rules.engine.rolling import Attempt
from rules.engine.sheet import Fallen
from rules.engine.words import counted, listed, times
from rules.fight.encounters import stem_of
from rules.fight.scene import Scene
from rules.fight.state.fighters import Fight, Fighter
from rules.fight.state.leaving import reports_of_dropping
from rules.fight.state.reports import Happening
from rules.fight.state.secrecy import has_the_turn, is_in_sight, may_be_waited_for


def _pass_the_turn(scene: Scene) -> None:
    scene.fight = scene.fight.with_the_turn_passed()


def _forget_the_round(scene: Scene, fighter: Fighter, **changes: object) -> None:
    scene.set_standing(fighter.id, has_acted=False, is_holding=False, interrupted=0, **changes)
    scene.set_standing(fighter.id, reactions_used=(), attacks_made=0)


def note_initiative(scene: Scene, total: int, *, is_typed: bool) -> None:
    """A player rolls once a round. Until the turns have begun, a typed total can mend that."""
    fighter, fight = scene.actor, scene.fight
    if not fight.round and not scene.by_gm:
        return  # It may be hours until the next fight.
    earlier = fighter.standing.initiative
    if earlier is not None and not scene.by_gm and len(fight.fighters) > 1:
        if not is_typed:
            raise Refusal(f"Your initiative is {earlier} this round. The GM can change it.")
        if fight.have_turns_begun:
            scene.report(Happening.NOTE, f"The turns have begun, so the initiative stays {earlier}.", "", fighter.id)
            return
        scene.report_to_all(Happening.NOTE, f"That replaces an initiative of {earlier}.", fighter.id)
    scene.set_standing(fighter.id, initiative=total)


def _roll_for_opponents(scene: Scene) -> bool:
    """Rolls for those who have no initiative yet, and says whether there were any."""
    awaited = [each for each in scene.fight.opponents if each.is_awaited]
    for opponent in awaited:
        body = opponent.body
        assert body.initiative_roll
        throw = load(body.character.game).rolling.throw(body.character, body.initiative_roll, Attempt(), scene.rng)
        scene.set_standing(opponent.id, initiative=throw.total)
    return bool(awaited)


def _in_short(fighters: Iterable[Fighter]) -> str:
    """Their names, with several alike as one."""
    stems = Counter(stem_of(each.name) if each.is_opponent else each.name for each in fighters)
    return listed(times(count, stem) for stem, count in stems.items())


def _outcome_in_short(fight: Fight) -> str:
    in_sight = [each for each in fight.fighters.values() if is_in_sight(fight, each)]
    fallen = _in_short(each for each in in_sight if each.sheet.fallen)
    standing = _in_short(each for each in in_sight if each.is_opponent and not each.sheet.fallen)
    text = f"It took {counted(fight.round, 'round')}. Fallen: {fallen or 'nobody'}."
    return f"{text} Still standing: {standing}." if standing else text


def _still_at_work(fighter: Fighter) -> str:
    """Names the conditions that go by rounds."""
    if fighter.sheet.fallen is Fallen.DEAD:
        return ""
    return listed(each.label for each in fighter.sheet.conditions if each.rounds or each.terms.hurts)


def _begin_a_round(scene: Scene) -> None:
    scene.fight = scene.fight._replace(round=scene.fight.round + 1, turn="")
    _roll_for_opponents(scene)
    is_rolled = any(each.body.initiative_roll for each in scene.fight.party)
    text = f"Round {scene.fight.round}" + (": roll initiative." if is_rolled else ".")
    foes = _in_short(each for each in scene.fight.opponents if is_in_sight(scene.fight, each))
    memory = f"A fight against {foes}." if foes else "A fight."
    scene.report_to_all(Happening.TURN, text, memory=memory if scene.fight.round == 1 else "")


class RollInitiative(NamedTuple):
    """Begins the fight, or rolls for the opponents who have come since the round began."""

    def play(self, scene: Scene) -> None:
        scene.require_the_gm()
        if not scene.fight.round:
            _begin_a_round(scene)
        elif _roll_for_opponents(scene):
            scene.report(Happening.TURN, "Initiative is rolled for the newcomers.")
        else:
            raise Refusal("No opponent is waiting for its initiative.")


class SetInitiative(NamedTuple):
    """Sets a fighter's initiative. One who lowers it on their turn waits for the new one."""

    total: int

    def play(self, scene: Scene) -> None:
        scene.require_the_gm()
        fighter = scene.actor
        scene.set_standing(fighter.id, initiative=self.total)
        scene.report(Happening.TURN, f"Initiative {self.total}.", "", fighter.id)
        earlier = fighter.standing.initiative
        if earlier is not None and self.total < earlier:
            scene.set_standing(fighter.id, interrupted=0)
            if scene.fight.turn == fighter.id:
                _pass_the_turn(scene)


def suffer_the_round(scene: Scene, fighter: Fighter) -> None:
    """Deals what the fighter's conditions do at the end of a round."""
    character = fighter.body.character
    for condition in (each for each in fighter.sheet.conditions if each.harm_due):
        if scene.fight.fighters[fighter.id].sheet.fallen is Fallen.DEAD:
            return
        damage, rolling = condition.harm_due, load(character.game).rolling
        if condition.terms.by_step:
            damage = rolling.throw(character, rolling.any_roll(character, str(damage)), Attempt(), scene.rng).total
        scene.report_to_all(Happening.EFFECT, f"{condition.label} hurts.", fighter.id)
        hit = fighter.body.rules.hit(max(damage, 1), condition.terms.armor or NO_ARMOR, condition.label)
        scene.do(fighter.id, hit, Happening.HARM)


def _pass_a_round(scene: Scene, fighter: Fighter) -> None:
    suffer_the_round(scene, fighter)
    if any(each.rounds for each in fighter.sheet.conditions):  # Else the ledger needs no entry.
        scene.do(fighter.id, NextRound(), None)


class EndRound(NamedTuple):
    """Begins the next round. Between fights it only lets one pass, while something such as poison is at work."""

    def play(self, scene: Scene) -> None:
        scene.require_the_gm()
        if not scene.fight.round and any(map(_still_at_work, scene.fight.present)):
            scene.report_to_all(Happening.TURN, "A round passes.")
            for fighter in scene.fight.present:
                _pass_a_round(scene, fighter)
            return
        for fighter in scene.fight.fighters.values() if scene.fight.round else ():
            _pass_a_round(scene, fighter)
            initiative = None if fighter.body.initiative_roll else fighter.standing.initiative
            _forget_the_round(scene, fighter, initiative=initiative)
        _begin_a_round(scene)


class NextTurn(NamedTuple):
    """Ends the turn and begins the next, or after the last one, the next round."""

    def play(self, scene: Scene) -> None:
        scene.require_the_gm()
        if scene.fight.turn in scene.fight.fighters:
            scene.set_standing(scene.fight.turn, has_acted=True)
        _pass_the_turn(scene)
        if not scene.fight.turn:
            EndRound().play(scene)


class EndTheFight(NamedTuple):
    def play(self, scene: Scene) -> None:
        scene.require_the_gm()
        for fighter in scene.fight.fighters.values():
            scene.reports += reports_of_dropping(scene.fight, fighter, fighter.questions, "the fight is over")
            _forget_the_round(scene, fighter, initiative=None, questions=())
            if fighter.body.career.is_changed_by_a_fights_end():
                scene.do(fighter.id, EndFight(), None)
        memory = _outcome_in_short(scene.fight) if scene.fight.round else ""
        scene.fight = scene.fight._replace(round=0, turn="")
        scene.report_to_all(Happening.TURN, "The fight is over.", memory=memory)
        for fighter in scene.fight.party:
            if labels := _still_at_work(fighter):
                scene.report_to_all(Happening.EFFECT, f"Still at work, as rounds are passed: {labels}.", fighter.id)


def _give_up_the_turn(scene: Scene, **standing: bool) -> None:
    fighter = scene.actor
    if not has_the_turn(scene.fight, fighter, by_gm=scene.by_gm):
        raise Refusal(f"It is not {fighter.name}'s turn.")
    scene.set_standing(fighter.id, interrupted=0, **standing)
    if scene.fight.turn == fighter.id:
        _pass_the_turn(scene)


class EndTurn(NamedTuple):
    """Ends the fighter's own turn. Only the GM ends the round."""

    def play(self, scene: Scene) -> None:
        _give_up_the_turn(scene, has_acted=True, is_holding=False)


def why_no_holding(fight: Fight, fighter: Fighter, *, by_gm: bool) -> str:
    others = (each for each in fight.fighters.values() if each.id != fighter.id)
    return "" if any(may_be_waited_for(fight, each, by_gm=by_gm) for each in others) else "Nobody is left to wait for."


class Hold(NamedTuple):
    """Holds the fighter's action until they step in, or else until all others have acted."""

    def play(self, scene: Scene) -> None:
        if refusal := why_no_holding(scene.fight, scene.actor, by_gm=scene.by_gm):
            raise Refusal(refusal)
        _give_up_the_turn(scene, is_holding=True)
        text = "Holds their action."
        scene.report(Happening.TURN, text, "" if scene.actor.is_opponent else text, scene.actor.id)


class StepIn(NamedTuple):
    """Takes the turn that was held. Whoever had the turn gets it back afterwards."""

    def play(self, scene: Scene) -> None:
        fighter = scene.actor
        if not fighter.standing.is_holding:
            raise Refusal(f"{fighter.name} holds no action.")
        scene.set_standing(fighter.id, is_holding=False)
        if scene.fight.turn in scene.fight.fighters:
            latest = max(each.standing.interrupted for each in scene.fight.fighters.values())
            scene.set_standing(scene.fight.turn, interrupted=latest + 1)
        scene.fight = scene.fight._replace(turn=fighter.id)
        scene.report(Happening.TURN, "Acts now.", "" if fighter.is_opponent else "Acts now.", fighter.id)
