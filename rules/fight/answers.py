"""Answering a question: a dodge, a damage roll, or a roll that is owed."""

from typing import NamedTuple

from msgspec.structs import replace

from rules.engine.actions.rolls import rollable
from rules.engine.errors import Refusal
from rules.engine.fighting.moves import Reaction
from rules.engine.result import RollResult
from rules.engine.rolling import Attempt
from rules.engine.sheet import Rollable
from rules.fight.aiming import aim_of_answer, defense_against
from rules.fight.scene import Scene
from rules.fight.state.fighters import Fighter
from rules.fight.state.questions import DamageOwed, DodgeOffered, Question, RollOwed
from rules.fight.state.reports import Happening
from rules.fight.striking import land, reactions_to, roll_and_deal, strike_at, strike_of


class Answer(NamedTuple):
    """Answers a question with one of its rolls, or without one."""

    question: Question
    rollable_id: str = ""
    attempt: Attempt = Attempt()
    declines: bool = False
    """Whether the fighter takes the blow, deals none, or is let off the roll."""

    def play(self, scene: Scene) -> None:
        fighter, question = scene.actor, self.question
        if not fighter.is_asked(question):
            raise Refusal("That has been answered already.")
        scene.take_up(fighter, question)
        scene.act_id = question.act_id
        if isinstance(question, DodgeOffered):
            self._react(scene, question)
        elif isinstance(question, DamageOwed):
            self._deal_damage(scene, question)
        else:
            self._make_the_roll(scene, question)

    def _roll(self, scene: Scene, test: Rollable) -> RollResult:
        fighter = scene.actor
        aim = aim_of_answer(scene.fight, fighter, self.question, test.id, self.attempt, by_gm=scene.by_gm)
        action = fighter.body.rules.test(test, aim.attempt)
        rolled = scene.do(fighter.id, action, is_difficulty_known=aim.is_difficulty_known).outcome
        assert rolled
        return rolled

    def _make_the_roll(self, scene: Scene, question: RollOwed) -> None:
        test = rollable(scene.actor.sheet, question.rollable_id)
        if self.declines:
            scene.report(Happening.NOTE, f"Makes no {test.label} roll.", "", scene.actor.id)
            return
        known = len(scene.actor.body.character.ledger)
        self._roll(scene, test)
        if made := next(scene.actor.body.character.ledger.since(known), None):
            answered = replace(question, answer_id=made.id)
            scene.set_standing(scene.actor.id, questions=(*scene.actor.standing.questions, answered))

    def _deal_damage(self, scene: Scene, question: DamageOwed) -> None:
        blow = question.strike.blow
        if self.declines or blow is None:
            scene.report_to_all(Happening.NOTE, f"{question.strike.label} does nothing.", scene.actor.id)
        elif blow.rolls and self.rollable_id not in blow.rolls:
            raise Refusal("That is not a roll for this blow.")
        else:
            test = rollable(scene.actor.sheet, self.rollable_id) if blow.rolls else None
            roll_and_deal(scene, question.strike, blow, test, question.targets, self.attempt)

    def _react(self, scene: Scene, question: DodgeOffered) -> None:
        defender, strike = scene.actor, question.strike
        if self.declines:
            scene.report(Happening.NOTE, "Takes the blow.", "", defender.id)
            land(scene, strike, [defender.id])
            return
        found = [each for each in reactions_to(question, defender) if each[0].test_id == self.rollable_id]
        if not found:
            raise Refusal("That can't be done against this blow.")
        [(reaction, test)] = found
        if scene.fight.round:
            scene.set_standing(defender.id, reactions_used=(*defender.standing.reactions_used, test.id))
        rolled = self._roll(scene, test)
        if not rolled.succeeds:
            land(scene, strike, [defender.id])
        elif reaction.strikes_back and strike.striker in scene.fight.fighters:
            self._strike_back(scene, reaction, rolled, scene.fight.fighters[strike.striker])

    def _strike_back(self, scene: Scene, reaction: Reaction, rolled: RollResult, attacker: Fighter) -> None:
        body = scene.actor.body
        defense = defense_against(scene.actor, attacker, body.rules.defense)
        hits = defense is None or rolled.total >= defense
        text = "Parries, and strikes back." if hits else "Parries."
        scene.report(Happening.DEED, text, text, scene.actor.id, [attacker.id])
        if hits and not body.sheet.fallen:
            defeats_armor = defense is not None and body.rules.defeats_armor(body.character, rolled.total, defense)
            strike = strike_of(scene.actor, rolled._replace(defeats_armor=defeats_armor), reaction.strikes_back)
            strike = replace(strike, is_rolled_by_hand=defense is None or self.attempt.total is not None)
            strike_at(scene, strike, body.sheet.rollables[reaction.test_id], [attacker.id])


class StillOwe(NamedTuple):
    """Brings the rolls that a fighter owed elsewhere into this fight."""

    rolls: tuple[RollOwed, ...]

    def play(self, scene: Scene) -> None:
        for roll in self.rolls:
            scene.ask(scene.actor.id, roll)
