"""The attributes' scores. The methods by which they come about are in `score_methods` and `score_rolls`."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from rules.engine.character import Character
from rules.engine.character.keys import Key, StoredKey
from rules.engine.creation.pick import choice_key
from rules.engine.creation.step import CreationStep
from rules.engine.errors import Refusal
from rules.engine.result import Result
from rules.engine.schema.shapes import OneOf, Shape, Whole
from rules.engine.sheet import Part
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.tables import PlainRow, Table
from rules.engine.words import listed

Score = int | str
"""A score as the player writes it: 14, or an exceptional "18/75"."""
Scores = Mapping[str, int]
"""Each attribute's rung on its ladder of scores."""
AVERAGE = 10


class Attribute:
    """An attribute, whose scores methods count in rungs. One with finer rungs overrides the two conversions."""

    def __init__(self, label: str, about: str, shape: Shape[Score] | None = None) -> None:
        self.id, self.label, self.about = label.lower(), label, about
        self.shape = shape or Whole(-99, 99)
        self.key: Key[Score | None] = Key(f"attributes.{self.id}", self.shape, None)

    def rung(self, score: Score) -> int:
        return int(score)

    def score(self, rung: int) -> Score:
        return rung


def classic_six(*abouts: str, strength: type[Attribute] = Attribute) -> list[Attribute]:
    """The attributes that many games share, each with what it does in this one."""
    others = zip(("Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"), abouts[1:], strict=True)
    return [strength("Strength", abouts[0]), *(Attribute(label, about) for label, about in others)]


class Limits(NamedTuple):
    low: int
    high: int
    why_low: str = ""
    why_high: str = ""

    def nearest(self, score: int) -> int:
        return min(max(score, self.low), self.high)


class Spread(NamedTuple):
    """The range of totals that a method's scores add up to."""

    label: str
    low: int
    usual: int | None
    high: int


class Method:
    id = ""
    origin = ""
    """The label of a score's first part, such as `Bought`."""
    keys: Sequence[StoredKey] = ()
    range_remedy = "Change it."
    step: "SetScores"

    def reach(self, attribute: Attribute) -> Limits:
        """The scores that the method can give, whatever the race."""
        return Limits(3, 18)

    def limits(self, character: Character, attribute: Attribute) -> Limits:
        return self.step.narrowed(character, attribute, self.reach(attribute))

    def scores(self, character: Character) -> Scores:
        """Every score before race. One that is not set yet is taken to be average."""
        scores = {}
        for name, attribute in self.step.attributes.items():
            stored = character[attribute.key]
            if stored is None:
                scores[name] = self.limits(character, attribute).nearest(AVERAGE)
            else:
                scores[name] = attribute.rung(stored)
        return scores

    def parts(self, character: Character, attribute: Attribute, score: int) -> list[Part]:
        return [Part(self.origin if character[attribute.key] is not None else "Assumed until it is set", score)]

    def start(self, character: Character, rng: Random) -> Character:
        """Prepares the character once the player has switched to this method."""
        return character

    def shift(self, character: Character, attribute: Attribute, direction: int, rng: Random) -> Result:
        score = self.scores(character)[attribute.id]
        limits = self.limits(character, attribute)
        is_outside = score < limits.low if direction > 0 else score > limits.high
        wanted = limits.nearest(score) if is_outside else score + direction
        return self.set(character, attribute, attribute.score(wanted), rng)

    def set(self, character: Character, attribute: Attribute, score: Score, rng: Random) -> Result:
        if refusal := self.out_of_range(character, attribute, attribute.rung(score)):
            raise Refusal(f"{refusal}.")
        return Result(self.step.with_scores(character, self.scores(character)).set(attribute.key, score))

    def out_of_range(self, character: Character, attribute: Attribute, score: int) -> str:
        limits = self.limits(character, attribute)
        if score < limits.low:
            return f"{attribute.label} must be at least {attribute.score(limits.low)}{limits.why_low}"
        if score > limits.high:
            return f"{attribute.label} can be at most {attribute.score(limits.high)}{limits.why_high}"
        return ""

    def check(self, character: Character, sheet: SheetBuilder) -> None:
        for name, score in self.scores(character).items():
            attribute = self.step.attributes[name]
            if refusal := self.out_of_range(character, attribute, score):
                modifier = self.step.modifier(character, name)
                before = f" before its {modifier:+}" if modifier else ""
                message = f"{refusal}, and is {attribute.score(score)}{before}. {self.range_remedy}"
                sheet.problem(f"attribute-range:{name}", "illegal", self.step.id, message, name)

    def cleared(self, character: Character) -> Character:
        return character.without(*(attribute.key for attribute in self.step.attributes.values()))

    def fill(self, character: Character, rng: Random) -> Character:
        raise NotImplementedError

    def spreads(self, character: Character) -> Iterator[Spread]:
        return iter(())


class SetScores(CreationStep):
    id = "attributes"
    title = "Attributes"

    def __init__(self, attributes: Sequence[Attribute], table: Table[PlainRow], *methods: Method) -> None:
        self.attributes = {attribute.id: attribute for attribute in attributes}
        self.table = table
        self.methods = {method.id: method for method in methods}
        self.method_key = choice_key("attributes.method", table)
        self.keys = [self.method_key, *(each.key for each in attributes)]
        self.keys += [key for method in methods for key in method.keys]
        self._choice = OneOf("attribute", self.attributes)
        for method in methods:
            method.step = self

    def attribute(self, name: str) -> Attribute:
        return self.attributes[self._choice.checked(name)]

    def narrowed(self, character: Character, attribute: Attribute, limits: Limits) -> Limits:
        """The part of a method's range that the character's race allows."""
        return limits

    def important(self, character: Character) -> Sequence[str]:
        return ()

    def modifier(self, character: Character, name: str) -> int:
        """The amount that race and class add to a score."""
        return 0

    def order_of_worth(self, character: Character, rng: Random) -> list[str]:
        """The attributes as a suggestion ranks them: the important ones first, otherwise by chance."""
        important = self.important(character)
        return sorted(self.attributes, key=lambda name: (name not in important, rng.random()))

    def method(self, character: Character) -> Method:
        """The character's method. A file that names none but has a method's keys, such as rolls, means it."""
        if named := character[self.method_key]:
            return self.methods[named]
        implied = (each for each in self.methods.values() if not character.choices.keys().isdisjoint(each.keys))
        return next(implied, None) or self.methods[self.table.permitted(character)[0]]

    def scores(self, character: Character) -> Scores:
        return self.method(character).scores(character)

    def unset(self, character: Character) -> list[Attribute]:
        return [attribute for attribute in self.attributes.values() if character[attribute.key] is None]

    def any_set(self, character: Character) -> bool:
        return any(character[attribute.key] is not None for attribute in self.attributes.values())

    def with_scores(self, character: Character, scores: Scores) -> Character:
        choices = {**character.choices, self.method_key: self.method(character).id}
        for name, rung in scores.items():
            attribute = self.attributes[name]
            if (stored := character[attribute.key]) is None or attribute.rung(stored) != rung:
                choices[attribute.key] = attribute.score(rung)
        return character.with_choices(choices)

    def method_refusal(self, character: Character, method_id: str) -> str:
        if self.table.permits(character, method_id):
            return ""
        return f"The campaign does not allow this method. Change it to {self.table.permitted_text(character)}."

    def check(self, character: Character, sheet: SheetBuilder) -> None:
        method = self.method(character)
        if refusal := self.method_refusal(character, method.id):
            sheet.problem("method-not-allowed", "illegal", self.id, refusal)
        self.check_all_set(character, sheet)
        method.check(character, sheet)

    def check_all_set(self, character: Character, sheet: SheetBuilder) -> None:
        if unset := self.unset(character):
            which = "the attributes" if len(unset) == len(self.attributes) else listed(each.label for each in unset)
            sheet.problem("attributes-missing", "unfinished", self.id, f"Set {which}.", unset[0].id)

    def cleared(self, character: Character) -> Character:
        if not self.table.permits(character, self.method(character).id):
            character = character.set(self.method_key, self.table.permitted(character)[0])
        return self.method(character).cleared(character)

    def fill(self, character: Character, rng: Random) -> Character:
        return self.method(character).fill(character, rng)
