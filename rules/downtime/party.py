"""What the GM does with the whole party: who is here, a test for all, rest, and a new level."""

from typing import NamedTuple

from rules.catalogue import downtime_of, load
from rules.engine.actions.entries import RecordEvents
from rules.engine.downtime import Nights
from rules.engine.errors import Refusal
from rules.engine.rolling import Attempt
from rules.engine.sheet import Fallen, Rollable
from rules.engine.sheet.roll_kinds import Purpose
from rules.engine.words import counted, joined, listed
from rules.fight.resolving import Use
from rules.fight.scene import Scene
from rules.fight.state.fighters import Fight, Fighter
from rules.fight.state.leaving import reports_of_dropping
from rules.fight.state.questions import RollOwed
from rules.fight.state.reports import Happening

MOST_NIGHTS = 28


def _require_the_gm_and_a_party(scene: Scene) -> None:
    scene.require_the_gm()
    if not scene.fight.present:
        raise Refusal("Nobody is here.")


class MarkAbsent(NamedTuple):
    is_absent: bool = True

    def play(self, scene: Scene) -> None:
        scene.require_the_gm()
        fighter = scene.actor
        if fighter.is_opponent:
            raise Refusal("That is an opponent. Select a player's character.")
        scene.set_standing(fighter.id, is_absent=self.is_absent)
        if self.is_absent and scene.fight.turn == fighter.id:
            scene.fight = scene.fight.with_the_turn_passed()
        text = "Is absent. Turns, awards and rest pass them by." if self.is_absent else "Here again."
        scene.report_to_all(Happening.NOTE, text, fighter.id)


def tests_to_ask(fight: Fight) -> list[Rollable]:
    """The tests that anyone present has, with those that most have first."""
    tests = [test for each in fight.present for test in each.sheet.rollables.values() if test.dice.sides]
    askable = {test.id: test for test in tests if test.kind.purpose in (Purpose.TEST, Purpose.SAVE, Purpose.KNOCKDOWN)}
    ids = [test.id for test in tests]
    return sorted(askable.values(), key=lambda test: (not test.kind.attribute, -ids.count(test.id)))


class AskEveryone(NamedTuple):
    """Asks all who are present for a test. While the GM's rolls are secret, it is rolled for them, unseen."""

    test_id: str
    difficulty: int | None = None

    def play(self, scene: Scene) -> None:
        _require_the_gm_and_a_party(scene)
        able = [each for each in scene.fight.present if each.takes_turns and self.test_id in each.sheet.rollables]
        unable = listed(each.name for each in scene.fight.present if each not in able)
        if not able:
            raise Refusal("Nobody here can make that test.")
        for fighter in able:
            if scene.fight.is_secret:
                scene.let(fighter.id, Use(self.test_id, attempt=Attempt(self.difficulty)))
            else:
                scene.ask(fighter.id, RollOwed(scene.act_id, self.test_id, self.difficulty, is_the_gms=True))
        asking = f"Everyone: {able[0].sheet.rollables[self.test_id].label}"
        text = joined(" against ", asking, str(self.difficulty or "")) + (f". Not {unable}." if unable else ".")
        scene.report(Happening.NOTE, text, "" if scene.fight.is_secret else f"{asking}.")


def why_no_rest(fight: Fight) -> str:
    if fight.round:
        return "End the fight first."
    for fighter in fight.living:
        if harm := next((each.label for each in fighter.sheet.conditions if each.harm_due), ""):
            return f"{harm} still hurts {fighter.name} each round. First go on by rounds until it ends."
    return ""


class RestTheParty(NamedTuple):
    nights: Nights

    def play(self, scene: Scene) -> None:
        _require_the_gm_and_a_party(scene)
        if refusal := why_no_rest(scene.fight):
            raise Refusal(refusal)
        if not 0 < self.nights.number <= MOST_NIGHTS:
            raise Refusal(f"A rest is from 1 to {MOST_NIGHTS} nights.")
        text = f"The party rests for {counted(self.nights.number, 'night')}."
        scene.report_to_all(Happening.NOTE, text, memory=text)
        for fighter in scene.fight.present:
            scene.reports += reports_of_dropping(scene.fight, fighter, fighter.questions, "the night has passed")
            scene.set_standing(fighter.id, questions=())
            if fighter.sheet.fallen is Fallen.DEAD:
                scene.report(Happening.EFFECT, "Dead, and regains nothing.", "", fighter.id)
            else:
                scene.do(fighter.id, downtime_of(scene.fight.game).rest(self.nights), Happening.EFFECT)


class BringToLevel(NamedTuple):
    """Awards each of the living what they lack for the level. With `spends`, it is also spent for them."""

    level: int
    spends: bool = False

    def _bring(self, scene: Scene, fighter: Fighter, goal: str) -> None:
        game, character = load(scene.fight.game), fighter.body.character
        climb = downtime_of(game.id).climb(character, fighter.sheet, self.level, scene.rng)
        scene.do(fighter.id, RecordEvents(climb.awards, f"To reach {goal}"), None)
        if self.spends:
            scene.do(fighter.id, RecordEvents(climb.purchases), None)
        kinds = ((game.ledger.kind_of(each), each) for each in climb.awards)
        awards = [
            f"{kind.label}: {amount:,}." for kind, each in kinds if (amount := kind.fields_of(each).get("amount"))
        ]
        is_there = scene.fighter(fighter.id).sheet.values[game.advancement.level_id].number >= self.level
        state = f"Now at {goal}." if is_there else f"Has enough for {goal}: Advance suggests the way."
        state = f"Spent on advances. {state}" if self.spends and climb.purchases else state
        scene.report(Happening.NOTE, joined(" ", *awards, state), "", fighter.id)

    def play(self, scene: Scene) -> None:
        level_id = load(scene.fight.game).advancement.level_id
        goal = f"{level_id} {self.level}"
        _require_the_gm_and_a_party(scene)
        lower = [each for each in scene.fight.living if each.sheet.values[level_id].number < self.level]
        if not lower:
            raise Refusal(f"Everyone here has reached {goal}." if scene.fight.living else "Nobody here is alive.")
        text = f"The party is brought to {goal}."
        scene.report_to_all(Happening.NOTE, text, memory=text)
        for fighter in lower:
            try:
                self._bring(scene, fighter, goal)
            except Refusal as refusal:
                raise Refusal(f"{fighter.name}: {refusal}") from None
