"""What is typed for the next roll, and what the last ones left for it, in play and at the GM's table alike."""

from collections.abc import Sequence

from rules.engine.rolling import Attempt
from rules.fight import Choice, Outcome
from rules.fight.resolving import Use
from rules.fight.scene import Play
from tui.base.app import BaseApp
from tui.panes.digits import Digits

_HIGHEST_NUMBER = 99
_MOST_MODIFIER = 30


class NextRoll:
    def __init__(self, app: BaseApp) -> None:
        self._digits = Digits(app, _HIGHEST_NUMBER)
        self.number: int | None = None
        self.modifier = 0
        self.follow_ups: dict[str, str] = {}
        """By fighter, the id of the roll that usually comes next."""
        self.last_targets: dict[str, Sequence[str]] = {}

    def type_digits(self, digits: str) -> None:
        self.number = self._digits.add(digits) or None

    def modify(self, by: int) -> None:
        self.modifier = max(-_MOST_MODIFIER, min(self.modifier + by, _MOST_MODIFIER))

    def erase(self) -> None:
        self.number, self.modifier = None, 0

    def attempt(self, choice: Choice | None = None) -> Attempt:
        """Without a choice, it is for any other roll."""
        if choice is None:
            return Attempt(self.number, modifier=self.modifier)
        return choice.attempt_with(self.number, self.modifier)

    def take_in(self, fighter: str, done: Choice | Play, outcome: Outcome) -> None:
        """A roll uses up what was typed. A follow-up lasts until it is rolled, or what led to it is rolled anew."""
        if any(each.roll for each in outcome.reports):
            self.erase()
        if isinstance(done, Choice) and isinstance(done.play, Use):
            if self.follow_ups.get(fighter) in (done.id, done.test.leads_to if done.test else ""):
                del self.follow_ups[fighter]
            if done.play.targets:
                self.last_targets[fighter] = done.play.targets
        if outcome.follow_up:
            self.follow_ups[fighter] = outcome.follow_up.rollable_id
