"""Ending a condition by a test, as one breaks out of bonds."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from rules.engine.actions.context import Context
from rules.engine.career.conditions import EndCondition, restart
from rules.engine.character import Character
from rules.engine.character.events import AnyEvent
from rules.engine.errors import Refusal
from rules.engine.fighting.moves import Move
from rules.engine.result import Result
from rules.engine.rolling import Attempt
from rules.engine.sheet import Condition, Nature, Part, Rollable, Sheet, sum_of
from rules.engine.words import value_id
from rules.games.earthdawn.actions.rolls import MakeTest
from rules.games.earthdawn.actions.throws import rollable_called, talent_behind
from rules.games.earthdawn.adept.steps import Steps
from rules.games.earthdawn.tables import rule
from rules.games.earthdawn.tables.effect_names import RESISTING


def _relief(condition: Condition) -> AnyEvent:
    """What a success does."""
    if not (condition.terms.lingers and condition.rounds > 1):
        return EndCondition(condition.label)
    return restart(condition)._replace(hurts=condition.terms.hurts[1 - condition.rounds :])


class BreakFree(NamedTuple):
    condition: Condition
    test: Rollable
    attempt: Attempt
    is_aimed: bool = False

    def perform(self, context: Context) -> Result:
        condition, terms = self.condition, self.condition.terms
        if terms.lingers and terms.hurts and not condition.harm_due:
            raise Refusal(f"{condition.label} does nothing more this round.")
        result = MakeTest.of(self.test, self.attempt).perform(context)
        weakens_the_dose = talent_behind(self.test, context.character).resists == Nature.POISON
        if weakens_the_dose:
            condition = condition._replace(terms=terms._replace(escape_against=max(terms.escape_against - 1, 1)))
        succeeds = result.outcome and result.outcome.succeeds
        if not succeeds and not weakens_the_dose:
            return result
        event = _relief(condition) if succeeds else restart(condition)
        return result._replace(character=context.on(result.character).record(event).character)


def _best_test(condition: Condition, character: Character, sheet: Sheet) -> Rollable | None:
    """The attribute's test, or that of a talent which stands in for it. A stat block may have neither."""
    own, nature = rollable_called(condition.terms.escape, sheet), condition.terms.nature
    talents = [each for each in sheet.rollables.values() if nature and talent_behind(each, character).resists == nature]
    tests = [*talents, own] if own else talents
    return max(tests, key=lambda test: test.values[0].number if test.values else 0, default=None)


def _against(condition: Condition, test: Rollable, sheet: Sheet, steps: Steps) -> Rollable:
    """The test without the condition's own penalty, and with the bonuses against its kind."""
    if not test.values:
        return test
    step, group = test.values[0], RESISTING.get(condition.terms.nature)
    bonuses = (effect for each in sheet.conditions for effect in each.effects if effect.target == group)
    parts = tuple(part for part in step.parts if part.label not in (condition.label, condition.terms.counts_as))
    parts += tuple(Part(each.label, each.amount, each.source) for each in bonuses)
    step = step._replace(value=sum_of(parts), parts=parts)
    return test._replace(dice=steps.dice_of(step.whole), values=(step,))


def _escape_move(condition: Condition, character: Character, sheet: Sheet) -> Move:
    terms = condition.terms
    move = Move(value_id("escape", condition.label), f"Break free of {condition.label}", None, is_an_escape=True)
    if (test := _best_test(condition, character, sheet)) is None:
        about = f"A {terms.escape.capitalize()} test, once a round."
        about += f" Roll it against {terms.escape_against}: this only ends the condition."
        return move._replace(action=lambda *_: _relief(condition), about=about)
    test = _against(condition, test, sheet, Steps(rule(character, "high-steps")))
    move = move._replace(action=partial(BreakFree, condition, test), test=test, difficulty=terms.escape_against)
    return move._replace(about=f"A {test.label} test, once a round.", difficulty_by=terms.caster)


def escape_moves(character: Character, sheet: Sheet) -> Iterator[Move]:
    return (_escape_move(each, character, sheet) for each in sheet.conditions if each.terms.escape)
