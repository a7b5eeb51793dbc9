"""How Quest of Destiny's characters roll and are hit."""

from rules.engine.actions.context import Action
from rules.engine.actions.rolls import Roll
from rules.engine.rolling import Attempt
from rules.engine.schema.shapes import OneOf
from rules.engine.sheet import Rollable
from rules.engine.sheet.roll_kinds import SAVE
from rules.games.quest_of_destiny.actions import TakeHit
from tui.screens.fighting import Fighting, plain_roll


def is_save(test: Rollable) -> bool:
    return test.kind == SAVE


def _roll(test: Rollable, attempt: Attempt) -> Action:
    """For a save, the typed number is how many dice."""
    if not is_save(test):
        return plain_roll(test, attempt)
    return Roll(test, None, attempt.difficulty or 1, attempt.modifier, attempt.total)


FIGHTING = Fighting(
    _roll, lambda damage, armor: TakeHit(damage, armor == "physical"), OneOf("armor", ("physical", "none"))
)
