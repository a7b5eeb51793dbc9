"""What an action comes to."""

from typing import NamedTuple

from rules.engine.character import Character
from rules.engine.sheet.roll_kinds import PLAIN, RollKind


class Outcome(NamedTuple):
    """A roll's result, for whoever keeps the fight's log or the order of turns."""

    label: str
    total: int
    text: str = ""
    """The message about the roll alone, without what followed from it."""
    kind: RollKind = PLAIN


class FollowUp(NamedTuple):
    """The roll that the rules call for next."""

    rollable_id: str
    difficulty: int | None = None


class Result(NamedTuple):
    character: Character
    message: str = ""
    """A message about what happened, where the new sheet alone would not show it."""
    outcome: Outcome | None = None
    follow_up: FollowUp | None = None
