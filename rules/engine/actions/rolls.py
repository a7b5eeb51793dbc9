"""A plain roll, for games in which rolling costs nothing."""

from typing import NamedTuple

from rules.engine.actions.context import Context
from rules.engine.dice import Dice
from rules.engine.errors import Refusal
from rules.engine.result import FollowUp, Result, RollResult
from rules.engine.rolling import Attempt
from rules.engine.sheet import Rollable, Sheet

MOST_DICE = 10


def rollable(sheet: Sheet, what: str | Rollable) -> Rollable:
    if isinstance(what, Rollable):
        return what
    if what not in sheet.rollables:
        raise Refusal("There is nothing to roll for that.")
    return sheet.rollables[what]


def _succeeds(dice: Dice, total: int, difficulty: int | None) -> bool | None:
    if dice.at_most is not None:
        return total <= dice.at_most
    return None if difficulty is None else total >= difficulty


class Roll(NamedTuple):
    what: str | Rollable
    """The id of one of the sheet's rollables, or a rollable that is not on the sheet."""
    difficulty: int | None = None
    times: int = 1
    """How many times the dice are thrown, for a roll in which the GM says how many."""
    modifier: int = 0
    total: int | None = None

    def perform(self, context: Context) -> Result:
        found = rollable(context.sheet, self.what)
        rolling = context.game.rolling
        character = context.character
        if not 1 <= self.times <= MOST_DICE:
            raise Refusal(f"From 1 to {MOST_DICE} dice can be thrown.")
        found = found._replace(dice=found.dice._replace(sides=found.dice.sides * self.times))
        attempt = Attempt(self.difficulty if found.kind.takes_difficulty else None, False, self.modifier, self.total)
        dice = rolling.dice(character, found, attempt)
        total, faces = rolling.throw(character, found, attempt, context.rng)
        succeeds = _succeeds(dice, total, attempt.difficulty)
        outcome = RollResult(found.label, total, faces, found.kind, attempt.modifier, succeeds=succeeds)
        if succeeds is not None:
            against = str(attempt.difficulty) if dice.at_most is None else f"{dice.at_most} or less"
            outcome = outcome._replace(against=against, verdict="success" if succeeds else "failure")
        follow_up = FollowUp(found.leads_to) if found.leads_to and succeeds is not False else None
        return Result(character, outcome.text, outcome, follow_up)
