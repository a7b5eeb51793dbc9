"""Fire Heal: more Recovery Tests, at the risk of burns."""

from typing import NamedTuple

from rules.engine.actions.context import Context
from rules.engine.career.conditions import StartCondition
from rules.engine.dice import Dice
from rules.engine.result import Result
from rules.engine.rolling import Attempt
from rules.engine.sheet import Rollable
from rules.games.earthdawn.actions.harm import with_last_chance
from rules.games.earthdawn.actions.rolls import MakeTest
from rules.games.earthdawn.events.health import Injury, Wound, gives_a_wound

FEWEST_TESTS = 2


class FireHeal(NamedTuple):
    """Seeks that many Recovery Tests. The fire rolls a D6 for each, unless a difficulty is typed."""

    test: Rollable
    tests: int
    attempt: Attempt
    is_aimed: bool = False

    def perform(self, context: Context) -> Result:
        attempt, label = self.attempt, self.test.label
        fire = attempt.difficulty
        if fire is None:
            fire = Dice((6,) * self.tests, explodes=True).roll(context.rng).total
        result = MakeTest.of(self.test, attempt._replace(difficulty=fire)).perform(context)
        after, rolled = context.on(result.character), result.outcome
        assert rolled
        if rolled.succeeds:
            earlier = (effect for each in after.sheet.conditions if each.label == label for effect in each.effects)
            tests = self.tests + int(sum(each.amount for each in earlier))
            character = after.record(StartCondition(label, {"recovery_tests": tests}, today=True)).character
            return result._replace(character=character).adding(f"{self.tests} more Recovery Tests today.")
        burn = Injury(damage := max(fire - rolled.total, 1), gives_a_wound(damage, after.sheet))
        result = result._replace(character=after.record_all([burn, Wound()]))
        return with_last_chance(
            context, result.adding(f"{damage} damage and {'2 Wounds' if burn.wound else 'a Wound'}!")
        )
