"""The six attributes: the step that sets them, and their values, steps and dice."""

from collections.abc import Sequence
from random import Random

from rules.engine.character import Character
from rules.engine.creation.score_methods import Buy, Manual
from rules.engine.creation.score_rolls import Rolled
from rules.engine.creation.scores import Attribute, Limits, SetScores
from rules.engine.dice import ScoreDice
from rules.engine.sheet import Line, Part
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.roll_kinds import RollKind
from rules.engine.words import counted, with_article
from rules.games.earthdawn.adept import Adept, choices
from rules.games.earthdawn.adept.choices import discipline_of, is_established, race_of
from rules.games.earthdawn.tables import METHODS
from rules.games.earthdawn.tables.lookups import LOOKUPS, by_attribute
from rules.games.earthdawn.tables.priorities import priorities_of

_LEEWAY = 1.6
_USUALLY_LEFT = 0.25
"""The share of the points that may be left for karma without advice."""


class _Purchase(Buy):
    def check_unspent(self, character: Character, sheet: SheetBuilder, left: int) -> None:
        race = race_of(character)
        if (wasted := race.karma + left - race.karma_maximum) > 0:
            points = counted(wasted, "point")
            message = f"Unspent points become Karma, but {points} would be past its maximum and wasted. Raise a score."
            sheet.problem("points-wasted", "advice", self.step.id, message)
        elif left > _USUALLY_LEFT * self.points.of(character):
            message = f"Unspent points become Karma, but {left} is a lot to leave. Raise a score."
            sheet.problem("points-unspent", "advice", self.step.id, message)


class _Attributes(SetScores):
    def narrowed(self, character: Character, attribute: Attribute, limits: Limits) -> Limits:
        race = race_of(character)
        if (low := race.minimums.get(attribute.id, 0)) > limits.low:
            limits = limits._replace(low=low, why_low=f" for {with_article(race.label.lower())}")
        if (low := 1 - race.modifiers.get(attribute.id, 0)) > limits.low:
            limits = limits._replace(low=low, why_low=f", or the {race.label.lower()}'s {1 - low} takes it below 1")
        if (high := race.maximums.get(attribute.id, limits.high)) < limits.high:
            limits = limits._replace(high=high, why_high=f" for {with_article(race.label.lower())}")
        return limits

    def important(self, character: Character) -> Sequence[str]:
        return discipline_of(character).important

    def order_of_worth(self, character: Character, rng: Random) -> list[str]:
        """The discipline's order, in which neighbours sometimes change places."""
        order = priorities_of(discipline_of(character)).attributes
        return sorted(order, key=lambda name: order.index(name) + rng.uniform(0, _LEEWAY))

    def applies(self, character: Character) -> bool:
        return len(character[choices.PAST_ATTRIBUTES]) < len(self.attributes)

    def unset(self, character: Character) -> list[Attribute]:
        return [each for each in super().unset(character) if each.id not in character[choices.PAST_ATTRIBUTES]]

    def check(self, character: Character, sheet: SheetBuilder) -> None:
        if is_established(character):
            self.check_all_set(character, sheet)
        else:
            super().check(character, sheet)

    def modifier(self, character: Character, name: str) -> int:
        return race_of(character).modifiers.get(name, 0)


PURCHASE = _Purchase("purchase", choices.ATTRIBUTE_POINTS, dict(enumerate(LOOKUPS["attribute_costs"], start=2)))
ATTRIBUTES = _Attributes(
    [
        Attribute("Dexterity", "Dexterity sets how well you hit, dodge and move."),
        Attribute("Strength", "Strength sets your damage, and what you can carry."),
        Attribute("Toughness", "Toughness sets how much damage you can take."),
        Attribute("Perception", "Perception is for noticing, casting and dodging spells."),
        Attribute("Willpower", "Willpower drives your spells, and blunts those of others."),
        Attribute("Charisma", "Charisma wins people over, and sees through their lies."),
    ],
    METHODS,
    PURCHASE,
    Rolled(ScoreDice(4)),
    Manual(1, 30),
)


def starting_value(character: Character, name: str) -> int:
    """An attribute at creation, for rules that have no sheet at hand."""
    past = character[choices.PAST_ATTRIBUTES].get(name)
    return past or ATTRIBUTES.scores(character)[name] + ATTRIBUTES.modifier(character, name)


def derive_attributes(adept: Adept, sheet: SheetBuilder) -> None:
    character = adept.character
    race = adept.race
    method = ATTRIBUTES.method(character)
    past = character[choices.PAST_ATTRIBUTES]
    lines = []
    for name, score in method.scores(character).items():
        attribute = ATTRIBUTES.attributes[name]
        if name in past:
            parts = [Part(choices.ESTABLISHED, past[name])]
        else:
            parts = method.parts(character, attribute, score)
            parts.append(Part(race.label, race.modifiers.get(name, 0), race.source))
        parts.append(Part("Raised with Legend Points", adept.increases.get(name, 0)))
        value = sheet.total(name, attribute.label, *parts, about=attribute.about)
        step = Part(f"{value.label} {value.value} on the Step/Action Dice Table", by_attribute("step", value.whole))
        roll = adept.steps.test(sheet, name, attribute.label, step, kind=RollKind(attribute=name))
        lines.append(Line(attribute.label, (value, *roll)))
    sheet.grid("Attributes", ("Value", "Step", "Dice"), lines)
