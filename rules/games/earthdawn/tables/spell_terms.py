"""A spell's duration and effect, read from the short texts that the books and our files give them in."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

_ANY_CASE = re.DOTALL | re.IGNORECASE
_BY_RANK = re.compile(r"Rank(?: ?([+×x*]) ?(\d{1,3}))?\b ?(.*)", _ANY_CASE)
_FIXED = re.compile(r"(\d+) (.*)", _ANY_CASE)
_BY_WILL = re.compile(r"Will( ?[+-] ?\d{1,3})?\b ?(.*)", _ANY_CASE)
_ARMOR = re.compile(r"\b(physical|mystic)(?: damage\b|\b(?! ?\w))", _ANY_CASE)
"""The kind of armor is a term of its own, so `mystic armor +3` names none."""
_NO_ARMOR = re.compile(r"\bno armor\b", _ANY_CASE)
_BY_STEP = re.compile(r"step (\d{1,2})\b ?(.*)", _ANY_CASE)
BY_LEVEL = "a round a level"
"""The duration of a spell that lasts one round for each success level of its effect."""
_WITHIN_A_DAY = frozenset(("min", "mins", "minute", "minutes", "hr", "hrs", "hour", "hours"))


class Span(Enum):
    NOT_KEPT = auto()
    """The spell is over at once, or never, or when the GM says."""
    ROUNDS = auto()
    WITHIN_A_DAY = auto()
    LONGER = auto()


class Duration(NamedTuple):
    """A number of units: the Spellcasting rank `times` one number, `plus` another."""

    times: int
    plus: int
    unit: str
    span: Span


def _span_of(unit: str) -> Span:
    words = re.findall(r"\d+|[^\W\d]+", unit.lower())
    if words[:1] in (["round"], ["rounds"]):
        return Span.ROUNDS
    if not _WITHIN_A_DAY.isdisjoint(words):
        return Span.WITHIN_A_DAY
    return Span.NOT_KEPT if words in (["instant"], ["permanent"], ["varies"], []) else Span.LONGER


@lru_cache(maxsize=1024)
def duration_of(text: str) -> Duration:
    """Reads `Rank+5 min`, `Rank×10 min` or `2 rounds`. Other text, such as `until dawn`, is all unit."""
    if found := _BY_RANK.fullmatch(text):
        sign, amount, unit = found.groups()
        times, plus = (1, int(amount or 0)) if sign in (None, "+") else (int(amount), 0)
        return Duration(times, plus, unit, _span_of(unit) if unit else Span.LONGER)
    if found := _FIXED.fullmatch(text):
        return Duration(0, int(found[1]), found[2], _span_of(found[2]))
    return Duration(0, 0, text, _span_of(text))


class SpellEffect(NamedTuple):
    will_bonus: int | None
    """The bonus to the Willpower step, for a spell whose effect is rolled."""
    remark: str
    armor: str
    """The kind of armor that counts against the spell's damage, if it does any."""
    step: int = 0
    """The step of damage that does not depend on the caster."""

    @property
    def is_rolled(self) -> bool:
        return self.will_bonus is not None or self.step > 0


@lru_cache(maxsize=1024)
def effect_of(text: str) -> SpellEffect:
    """Reads `Will+6 physical`, `Will no armor` or `step 4 mystic`. Other text is all remark."""
    armor = kind[1].lower() if (kind := _ARMOR.search(text)) else ""
    if _NO_ARMOR.search(text):
        armor = "none"
    if armor and (found := _BY_STEP.fullmatch(text)):
        return SpellEffect(None, found[2], armor, int(found[1]))
    if found := _BY_WILL.fullmatch(text):
        return SpellEffect(int((found[1] or "0").replace(" ", "")), found[2], armor)
    return SpellEffect(None, text, armor)
