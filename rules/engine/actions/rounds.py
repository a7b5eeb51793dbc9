"""Letting time pass in a fight, and saying what it ends."""

from typing import NamedTuple

from rules.engine.actions.context import Context
from rules.engine.career.conditions import EndCondition, EndFight, NextRound, StartCondition
from rules.engine.character.events import AnyEvent
from rules.engine.errors import Refusal
from rules.engine.result import Result
from rules.engine.words import fold, joined, listed


def _with_endings_noted(context: Context, event: AnyEvent, message: str) -> Result:
    result = context.record(event)
    left = {condition.label for condition in context.on(result.character).sheet.conditions}
    ended = [condition.label for condition in context.sheet.conditions if condition.label not in left]
    return result._replace(message=f"{message} Ended: {listed(ended)}." if ended else message)


class PassRound(NamedTuple):
    def perform(self, context: Context) -> Result:
        return _with_endings_noted(context, NextRound(), f"Round {context.sheet.round + 1}.")


class StopFighting(NamedTuple):
    def perform(self, context: Context) -> Result:
        return _with_endings_noted(context, EndFight(), "The fight is over.")


class SwitchCondition(NamedTuple):
    """Ends the condition if it holds. Else it starts one of the game's, with its Strain and its usual time."""

    name: str

    def perform(self, context: Context) -> Result:
        career = context.game.ledger.career(context.character)
        if holding := career.conditions.get(fold(self.name)):
            return context.record(EndCondition(holding.label), f"{holding.label} ends.")
        if (usual := career.usual_condition(self.name)) is None:
            raise Refusal(f"There is no condition called {self.name}.")
        summary = joined(", ", usual.summary, f"{usual.strain} Strain" if usual.strain else "")
        event = StartCondition(usual.label, rounds=usual.rounds, strain=usual.strain)
        return context.record(event, f"{usual.label}: {summary}." if summary else f"{usual.label}.")
