"""Letting time pass for one character, and switching its conditions."""

from typing import NamedTuple

from rules.engine.actions.context import Context
from rules.engine.career.conditions import EndCondition, EndFight, NextRound, StartCondition
from rules.engine.errors import Refusal
from rules.engine.result import Result
from rules.engine.words import fold, joined


class PassRound(NamedTuple):
    def perform(self, context: Context) -> Result:
        return context.record(NextRound(), f"Round {context.sheet.round + 1}.")


class StopFighting(NamedTuple):
    def perform(self, context: Context) -> Result:
        return context.record(EndFight(), "The fight is over.")


class SwitchCondition(NamedTuple):
    """Ends the condition if it holds. Else it starts one of the game's, with its Strain and its usual time."""

    name: str
    more_rounds: int = 0
    """How much longer than usual it lasts, if it ends by rounds."""

    def perform(self, context: Context) -> Result:
        career = context.game.ledger.career(context.character)
        if holding := career.conditions.get(fold(self.name)):
            return context.record(EndCondition(holding.label), f"{holding.label} ends.")
        if (usual := career.usual_condition(self.name)) is None:
            raise Refusal(f"There is no condition called {self.name}.")
        summary = joined(", ", usual.summary, f"{usual.strain} Strain" if usual.strain else "")
        rounds = usual.rounds + self.more_rounds if usual.rounds else 0
        event = StartCondition(usual.label, rounds=rounds, strain=usual.strain)
        return context.record(event, f"{usual.label}: {summary}." if summary else f"{usual.label}.")
