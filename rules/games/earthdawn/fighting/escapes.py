"""Ending a condition by a test, as one breaks out of bonds."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from rules.engine.actions.context import Context
from rules.engine.career.conditions import EndCondition
from rules.engine.character import Character
from rules.engine.fighting.moves import Move
from rules.engine.result import Result
from rules.engine.rolling import Attempt
from rules.engine.sheet import Condition, Rollable, Sheet, sum_of
from rules.engine.words import value_id
from rules.games.earthdawn.actions.rolls import MakeTest
from rules.games.earthdawn.actions.throws import rollable_called
from rules.games.earthdawn.adept.steps import Steps
from rules.games.earthdawn.tables import rule


class BreakFree(NamedTuple):
    condition: str
    test: Rollable
    attempt: Attempt
    is_aimed: bool = False

    def perform(self, context: Context) -> Result:
        attempt = self.attempt
        test = MakeTest(self.test, attempt.difficulty, attempt.with_karma, attempt.modifier, attempt.total)
        result = test.perform(context)
        if not (result.outcome and result.outcome.succeeds):
            return result
        return result._replace(character=context.on(result.character).record(EndCondition(self.condition)).character)


def _unhindered(test: Rollable, condition: Condition, steps: Steps) -> Rollable:
    """The test without the penalty of the condition that it is to end."""
    if not test.values:
        return test
    step = test.values[0]
    parts = tuple(part for part in step.parts if part.label not in (condition.label, condition.terms.counts_as))
    step = step._replace(value=sum_of(parts), parts=parts)
    return test._replace(dice=steps.dice_of(step.whole), values=(step,))


def _end(name: str, attempt: Attempt, is_aimed: bool) -> EndCondition:
    return EndCondition(name)


def escape_moves(character: Character, sheet: Sheet) -> Iterator[Move]:
    for condition in (each for each in sheet.conditions if each.terms.escape):
        move_id, label = value_id("escape", condition.label), f"Break free of {condition.label}"
        about = f"A {condition.terms.escape.capitalize()} test, once a round."
        test = rollable_called(condition.terms.escape, sheet)
        if test is None:  # A stat block may lack the attribute.
            about += f" Roll it against {condition.terms.escape_against}: this only ends the condition."
            yield Move(move_id, label, partial(_end, condition.label), about=about)
        else:
            test = _unhindered(test, condition, Steps(rule(character, "high-steps")))
            action = partial(BreakFree, condition.label, test)
            yield Move(
                move_id,
                label,
                action,
                test,
                condition.terms.escape_against,
                about=about,
                difficulty_by=condition.terms.caster,
            )
