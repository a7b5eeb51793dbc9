"""Conditions, and the rounds that end them."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.engine.career import Career
from rules.engine.character.events import FREE, EventKind, Terms
from rules.engine.schema.containers import ListOf, MapOf
from rules.engine.schema.shapes import LABEL, Blankable, Flag, OneOf, Shape, Text, Whole
from rules.engine.sheet import Bar, Condition, ConditionTerms, Nature
from rules.engine.words import fold, joined, listed

_AMOUNTS: MapOf[int] = MapOf(LABEL, Whole(-9999, 9999), "such as: armor 2")
ROUNDS = Whole(0, 9999)
CONDITION_SHAPES: Mapping[str, Shape[object]] = {"effects": _AMOUNTS, "rounds": ROUNDS, "today": Flag()}
MOST_CONDITIONS = 40
MOST_HURTS = 99
BAR = Blankable(OneOf("deed", tuple(map(str, Bar))))
NATURE = Blankable(OneOf("nature", tuple(map(str, Nature))))
UNTIL = Blankable(OneOf("harm", ("hurt", "wounded")))
_BARRED: Mapping[str, str] = {Bar.ACTION: "can't act", Bar.ATTACK: "can't attack", Bar.KARMA: "can't spend karma"}


class _AnothersFigure(Whole):
    is_secret = True


class _AnothersFigures(ListOf[int]):
    is_secret = True


def bar_text(terms: ConditionTerms) -> str:
    return _BARRED.get(terms.bars, "")


class StartCondition(ConditionTerms):
    __slots__ = ()

    def happen(self, career: Career) -> Terms:
        career.damage += self.strain
        condition = None if self.effects else career.usual_condition(self.name)
        condition = condition or career.condition_of(self.name, self.effects, self.source)
        by_whom = f"by {self.caster}" if self.caster else ""
        summary = joined("; ", condition.summary, *self.further_terms(), self.lasts, by_whom)
        ends_with = "day" if self.today else condition.ends_with
        career.begin(condition._replace(summary=summary, rounds=self.rounds, ends_with=ends_with, terms=self))
        if len(career.conditions) > MOST_CONDITIONS:
            return Terms(0, f"The limit is {MOST_CONDITIONS} conditions at once.", "advice")
        return FREE

    def further_terms(self) -> list[str]:
        """What it does besides its effects, in a few words each."""
        roll = f"{self.grants.replace('_', ' ')} at step {self.step}" if self.grants else ""
        relief = "spares a round" if self.lingers else "ends it"
        terms = (
            self.counts_as,
            roll,
            bar_text(self),
            f"only against {listed(self.foes)}" if self.foes else "",
            "hurts each round" if self.hurts else "",
            f"a {self.escape.capitalize()} test {relief}" if self.escape else "",
            f"until {self.until}" if self.until else "",
            "for one test" if self.once else "",
        )
        return [each for each in terms if each]


def restart(condition: Condition) -> StartCondition:
    """The event that would leave the condition as it is now."""
    return StartCondition._make(condition.terms)._replace(name=condition.label, rounds=condition.rounds, strain=0)


class EndCondition(NamedTuple):
    name: str

    def happen(self, career: Career) -> Terms:
        if fold(self.name) not in career.conditions:
            return Terms(0, "It did not hold then.", "advice")
        career.end_conditions(lambda condition: fold(condition.label) == fold(self.name))
        return FREE


class NextRound(NamedTuple):
    def happen(self, career: Career) -> Terms:
        career.round += 1
        career.end_conditions(lambda condition: condition.rounds == 1)
        for name, condition in career.conditions.items():
            if condition.rounds:
                career.conditions[name] = condition._replace(rounds=condition.rounds - 1)
        return FREE


class EndFight(NamedTuple):
    def happen(self, career: Career) -> Terms:
        career.end_fight()
        return FREE


CONDITION_KINDS = (
    EventKind(
        "condition",
        "Condition",
        StartCondition,
        what=LABEL,
        **CONDITION_SHAPES,
        strain=Whole(0, 99),
        caster=Text(),
        lasts=Text(),
        source=Text(),
        counts_as=Text(),
        escape=Text(),
        escape_against=_AnothersFigure(0, 9999),
        grants=Text(),
        step=Whole(0, 999),
        once=Flag(),
        foes=ListOf(Text()),
        bars=BAR,
        nature=NATURE,
        until=UNTIL,
        hurts=_AnothersFigures(Whole(0, 100), MOST_HURTS),
        by_step=Flag(),
        armor=Text(),
        lingers=Flag(),
    ),
    EventKind("condition-ended", "Condition ended", EndCondition, what=LABEL),
    EventKind("round", "Next round", NextRound),
    EventKind("fight-ended", "Fight ended", EndFight),
)
