"""What an action comes to."""

from typing import NamedTuple

from rules.engine.character import Character
from rules.engine.character.events import AnyEvent
from rules.engine.sheet.roll_kinds import PLAIN, RollKind
from rules.engine.words import joined


class RollResult(NamedTuple):
    """A roll's result, in parts, since not everyone may learn each of them."""

    label: str
    total: int
    faces: str
    kind: RollKind = PLAIN
    modifier: int = 0
    against: str = ""
    """The difficulty, in words."""
    verdict: str = ""
    succeeds: bool | None = None
    """None for a roll without a difficulty."""
    defeats_armor: bool = False

    @property
    def text(self) -> str:
        label = f"{self.label} {self.modifier:+}" if self.modifier else self.label
        return roll_text(label, self.total, self.against, self.verdict, self.faces)


def roll_text(label: str, total: int | None, against: str, verdict: str, faces: str) -> str:
    """A roll in words. Each part but the label may be left out."""
    text = label if total is None else f"{label}: {total}"
    if against:
        text += f" against {against}"
    if verdict:
        text += f": {verdict}"
    return f"{text} ({faces})." if faces else f"{text}."


class FollowUp(NamedTuple):
    """The roll that the rules call for next."""

    rollable_id: str
    difficulty: int | None = None
    is_owed: bool = False
    """Whether the roll has to be made, as a Knockdown test has. Others only come next."""


class Result(NamedTuple):
    character: Character
    message: str = ""
    """A message about what happened, where the new sheet alone would not show it. It starts with the roll, if any."""
    outcome: RollResult | None = None
    follow_up: FollowUp | None = None
    for_targets: AnyEvent | None = None
    """What befalls each one at whom the action was aimed."""
    after_the_roll: str = ""
    """For a result with a roll, the rest of its message."""

    def after(self, roll: RollResult) -> "Result":
        """The result as what came of that roll, with which its message then starts."""
        return self._replace(message=joined(" ", roll.text, self.message), outcome=roll, after_the_roll=self.message)

    def adding(self, sentence: str) -> "Result":
        rest = joined(" ", self.after_the_roll, sentence) if self.outcome else ""
        return self._replace(message=joined(" ", self.message, sentence), after_the_roll=rest)
