"""A character as it stands at one moment of its ledger, and the events that every game has."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from typing import NamedTuple, Self

from rules.engine.character import Character
from rules.engine.character.adjustments import ADJUSTMENT_SHAPES, ADJUSTMENTS, Adjustment
from rules.engine.character.events import FREE, EventKind, Terms
from rules.engine.schema.shapes import COUNT, LABEL, Number, Whole
from rules.engine.sheet import Condition, Nature
from rules.engine.sheet.effects import Effect, effects_text
from rules.engine.words import fold, match, tidy, value_id


def _ends_with_the_fight(condition: Condition) -> bool:
    return (condition.rounds > 0 and condition.terms.nature != Nature.POISON) or condition.ends_with == "fight"


class Career:
    """The state that events change. A career from `LedgerRules` is shared: read it, or change a copy."""

    def __init__(self, character: Character) -> None:
        self.character = character
        """The source of the choices at creation and of the tables. Its ledger is not this career's."""
        self.adjustments = [Adjustment.of(stored) for stored in character[ADJUSTMENTS]]
        self._penalties_at_start = tuple(each for each in self.adjustments if each.amount < 0)
        self.damage = self.wounds = 0
        self.conditions: dict[str, Condition] = {}
        """The conditions that hold, by their folded names."""
        self.round = 1
        self.money: float = 0
        self.things: dict[str, int] = {}
        """What has been found in play, by name, in a game whose ledger has no items of its own."""

    def copy(self) -> Self:
        twin = copy(self)
        for name, value in vars(self).items():
            if isinstance(value, dict | list | set):
                setattr(twin, name, value.copy())
        return twin

    def state(self) -> Mapping[str, object]:
        """All that events have made of it. Two careers of one character that are equal in this have one sheet."""
        return {name: value for name, value in vars(self).items() if not hasattr(type(self), name)}

    def effects(self) -> Iterator[Effect]:
        """Yields every effect on the character's numbers at this moment."""
        if self.character.allows_waivers:
            yield from (adjustment.effect for adjustment in self.adjustments)
        for condition in self.conditions.values():
            if not condition.terms.foes:
                yield from condition.effects
        for name in dict.fromkeys(each.terms.counts_as for each in self.conditions.values() if each.terms.counts_as):
            if fold(name) not in self.conditions and (brought := self.usual_condition(name)):
                yield from brought.effects

    def adjusted_by(self, value_id: str) -> int:
        if not self.adjustments or not self.character.allows_waivers:
            return 0
        return sum(each.amount for each in self.adjustments if each.target == value_id)

    def points_adjusted_by(self, value_id: str) -> int:
        """The adjustment to points that buy advances. An undated penalty may follow any purchase, so it is left out."""
        if not self.adjustments or not self.character.allows_waivers:
            return 0
        undated = [each for each in self._penalties_at_start if each.target == value_id and each in self.adjustments]
        return self.adjusted_by(value_id) - sum(each.amount for each in undated)

    def usual_conditions(self) -> Sequence[Condition]:
        """The conditions that the game knows by name."""
        return ()

    def usual_condition(self, name: str) -> Condition | None:
        return None

    def condition_of(self, label: str, amounts: Mapping[str, int], source: str = "") -> Condition:
        """Makes a condition. The `amounts` go by the ids of values, unless the game has other names."""
        effects = tuple(Effect(value_id(name), amount, label, source) for name, amount in amounts.items())
        return Condition(label, effects, effects_text(amounts), source=source)

    def begin(self, condition: Condition) -> None:
        self.end_conditions(lambda each: fold(each.label) == fold(condition.label))
        self.conditions[fold(condition.label)] = condition
        self.condition_changed(condition)

    def end_conditions(self, ends: Callable[[Condition], bool]) -> None:
        for name, condition in tuple(self.conditions.items()):
            if ends(condition):
                self.condition_changed(self.conditions.pop(name))

    def is_changed_by_a_fights_end(self) -> bool:
        return self.round > 1 or any(map(_ends_with_the_fight, self.conditions.values()))

    def end_fight(self) -> None:
        self.round = 1
        self.end_conditions(_ends_with_the_fight)

    def condition_changed(self, condition: Condition) -> None:
        self.figures_changed()

    def figures_changed(self) -> None:
        """An event calls this when it changes the figures by which later events are judged."""


class Hit(NamedTuple):
    damage: int

    def happen(self, career: Career) -> Terms:
        career.damage += self.damage
        return FREE


class Healing(NamedTuple):
    damage: int

    def happen(self, career: Career) -> Terms:
        career.damage = max(0, career.damage - self.damage)
        return FREE


class MoneyChange(NamedTuple):
    amount: float

    def happen(self, career: Career) -> Terms:
        career.money = tidy(career.money + self.amount)
        return FREE if career.money >= 0 or self.amount > 0 else Terms(0, "That is more money than there is.")


class ThingChange(NamedTuple):
    name: str
    amount: int

    def happen(self, career: Career) -> Terms:
        name = match(self.name, career.things) or self.name
        held = career.things.pop(name, 0)
        if held + self.amount > 0:
            career.things[name] = held + self.amount
        return FREE if held + self.amount >= 0 else Terms(0, f"It takes {-self.amount}, with {held or 'none'} owned.")


class StartAdjustment(NamedTuple):
    to: str
    amount: int
    reason: str = ""

    def happen(self, career: Career) -> Terms:
        career.adjustments.append(Adjustment(*self))
        career.figures_changed()
        return FREE


class EndAdjustment(NamedTuple):
    to: str
    amount: int
    reason: str = ""

    def happen(self, career: Career) -> Terms:
        if Adjustment(*self) not in career.adjustments:
            return Terms(0, "There was no such adjustment to end.", "advice")
        career.adjustments.remove(Adjustment(*self))
        career.figures_changed()
        return FREE


HIT = EventKind("hit", "Damage taken", Hit, amount=COUNT)
MONEY = EventKind("money", "Money", MoneyChange, amount=Number(-9_999_999, 9_999_999, may_be_zero=False))
THING = EventKind("thing", "Thing", ThingChange, what=LABEL, amount=Whole(-999, 999, may_be_zero=False))
SHARED_KINDS = (
    EventKind("healing", "Healing", Healing, amount=COUNT),
    EventKind("adjustment", "Adjustment", StartAdjustment, **ADJUSTMENT_SHAPES),
    EventKind("adjustment-ended", "Adjustment ended", EndAdjustment, **ADJUSTMENT_SHAPES),
)
