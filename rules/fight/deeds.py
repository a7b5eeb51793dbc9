"""One action of one fighter, worked out but not yet taken into the fight, and the words for it."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.engine.actions.context import Action
from rules.engine.actions.rounds import SwitchCondition
from rules.engine.career.conditions import EndCondition, StartCondition
from rules.engine.result import Result
from rules.engine.sheet import Condition
from rules.engine.words import joined, listed
from rules.fight.state.bodies import Body
from rules.fight.state.reports import Happening
from rules.fight.state.secrecy import is_plain_to_see


class Wording(NamedTuple):
    text: str = ""
    """For the GM and the fighter's own player."""
    seen: str = ""
    """For onlookers."""


def _only_in(first: Body, second: Body) -> list[Condition]:
    return [each for name, each in first.career.conditions.items() if name not in second.career.conditions]


def _labels(lead_in: str, conditions: Iterable[Condition]) -> str:
    labels = listed(each.label for each in conditions)
    return f"{lead_in}{labels}." if labels else ""


class Deed(NamedTuple):
    fighter_id: str
    action: Action
    before: Body
    after: Body
    result: Result

    @property
    def is_about_a_condition(self) -> bool:
        return isinstance(self.action, SwitchCondition | EndCondition)

    @property
    def endings(self) -> Wording:
        """Names the conditions that have ended."""
        ended = _only_in(self.before, self.after)
        return Wording(_labels("Ended: ", ended), _labels("Ended: ", filter(is_plain_to_see, ended)))

    def _harm_in_sight(self) -> str:
        before, after = self.before.career, self.after.career
        if after.wounds > before.wounds:
            return "A Wound!"
        if after.damage == before.damage:
            return "Unhurt."
        return "Hurt." if after.damage > before.damage else "Healed."

    def wording(self, kind: Happening) -> Wording:
        text = self.result.after_the_roll if self.result.outcome else self.result.message
        begun = list(filter(is_plain_to_see, _only_in(self.after, self.before)))
        if isinstance(self.action, StartCondition):
            text = f"{self.action.name} takes effect."
            return Wording(text, text if begun else "")
        if isinstance(self.action, EndCondition):
            text = f"{self.action.name} ends."
        harm = self._harm_in_sight() if kind is Happening.HARM else ""
        ended = self.endings.seen if self.is_about_a_condition else ""
        return Wording(text, joined(" ", harm, _labels("", begun), ended))
