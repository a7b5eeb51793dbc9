"""Rounds and turns. The round records who has acted, so a late roll, a newcomer or a removal can't skip anyone."""

from typing import NamedTuple

from rules.catalogue import load
from rules.engine.career.conditions import EndFight, NextRound
from rules.engine.errors import Refusal
from rules.engine.rolling import Attempt
from rules.fight.fighters import Fight, Fighter
from rules.fight.reports import Happening
from rules.fight.scene import Scene


def pass_the_turn(scene: Scene) -> None:
    """Gives the turn to the highest who has not acted, if anyone is left."""
    waiting = scene.fight.still_to_act()
    scene.fight = scene.fight._replace(turn=waiting[0].id if waiting else "")
    if waiting:
        scene.stand(waiting[0].id, is_holding=False)


def note_initiative(scene: Scene, total: int) -> None:
    """Once the turns have begun, a player's second roll does not count."""
    fighter = scene.actor
    if scene.by_gm or fighter.standing.initiative is None or not scene.fight.have_turns_begun:
        scene.stand(fighter.id, initiative=total)
    else:
        text = f"The turns have begun, so the initiative stays {fighter.standing.initiative}."
        scene.report(Happening.NOTE, text, "", fighter.id)


def _roll_for_opponents(scene: Scene) -> bool:
    """Rolls for those who have no initiative yet, and says whether there were any."""
    awaited = [each for each in scene.fight.opponents if each.is_awaited]
    for opponent in awaited:
        body = opponent.body
        assert body.initiative_roll
        throw = load(body.character.game).rolling.throw(body.character, body.initiative_roll, Attempt(), scene.rng)
        scene.stand(opponent.id, initiative=throw.total)
    return bool(awaited)


def _begin_a_round(scene: Scene) -> None:
    scene.fight = scene.fight._replace(round=scene.fight.round + 1, turn="")
    _roll_for_opponents(scene)
    is_rolled = any(each.body.initiative_roll for each in scene.fight.party)
    scene.report_to_all(Happening.TURN, f"Round {scene.fight.round}" + (": roll initiative." if is_rolled else "."))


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
        scene.stand(fighter.id, initiative=self.total)
        scene.report(Happening.TURN, f"Initiative {self.total}.", "", fighter.id)
        earlier = fighter.standing.initiative
        if scene.fight.turn == fighter.id and earlier is not None and self.total < earlier:
            pass_the_turn(scene)


class EndRound(NamedTuple):
    def play(self, scene: Scene) -> None:
        scene.require_the_gm()
        for fighter in scene.fight.fighters.values() if scene.fight.round else ():
            if any(each.rounds for each in fighter.sheet.conditions):  # Else the ledger needs no entry.
                scene.do(fighter.id, NextRound(), None)
            initiative = None if fighter.body.initiative_roll else fighter.standing.initiative
            scene.stand(fighter.id, initiative=initiative, has_acted=False, is_holding=False, reactions_used=())
        _begin_a_round(scene)


class NextTurn(NamedTuple):
    """Ends the turn and begins the next, or after the last one, the next round."""

    def play(self, scene: Scene) -> None:
        scene.require_the_gm()
        if scene.fight.turn in scene.fight.fighters:
            scene.stand(scene.fight.turn, has_acted=True)
        pass_the_turn(scene)
        if not scene.fight.turn:
            EndRound().play(scene)


class EndTheFight(NamedTuple):
    def play(self, scene: Scene) -> None:
        scene.require_the_gm()
        for fighter in scene.fight.fighters.values():
            scene.stand(fighter.id, initiative=None, has_acted=False, is_holding=False, reactions_used=(), questions=())
            if fighter.body.career.is_changed_by_a_fights_end():
                scene.do(fighter.id, EndFight(), None)
        scene.fight = scene.fight._replace(round=0, turn="")
        scene.report_to_all(Happening.TURN, "The fight is over.")


def has_the_turn(fight: Fight, fighter: Fighter, *, by_gm: bool) -> bool:
    return bool(fight.round) and fighter.id == (fight.turn if by_gm else fight.turn_in_sight())


def _give_up_the_turn(scene: Scene, **standing: bool) -> None:
    fighter = scene.actor
    if not has_the_turn(scene.fight, fighter, by_gm=scene.by_gm):
        raise Refusal(f"It is not {fighter.name}'s turn.")
    scene.stand(fighter.id, **standing)
    if scene.fight.turn == fighter.id:
        pass_the_turn(scene)


class EndTurn(NamedTuple):
    """Ends the fighter's own turn. Only the GM ends the round."""

    def play(self, scene: Scene) -> None:
        _give_up_the_turn(scene, has_acted=True, is_holding=False)


def why_no_holding(fight: Fight, fighter: Fighter, *, by_gm: bool) -> str:
    others = (each for each in fight.still_to_act() if each.id != fighter.id and not each.standing.is_holding)
    return "" if any(by_gm or not each.standing.is_hidden for each in others) else "Nobody is left to wait for."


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
        scene.stand(fighter.id, is_holding=False)
        scene.fight = scene.fight._replace(turn=fighter.id)
        scene.report(Happening.TURN, "Acts now.", "" if fighter.is_opponent else "Acts now.", fighter.id)
