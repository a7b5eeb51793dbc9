"""A spell's duration and effect, read from the short texts that the books and our files give them in."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

_BY_RANK = re.compile(r"Rank(?:([+×])(\d{1,3}))?\b ?(.*)", re.DOTALL)
_FIXED = re.compile(r"(\d+) (.*)", re.DOTALL)
_BY_WILL = re.compile(r"Will([+-]\d{1,3})?\b ?(.*)", re.DOTALL)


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
    if unit in ("round", "rounds"):
        return Span.ROUNDS
    if unit.endswith(("min", "hour", "hours")):
        return Span.WITHIN_A_DAY
    return Span.NOT_KEPT if unit in ("instant", "permanent", "varies", "") else Span.LONGER


@lru_cache(maxsize=1024)
def duration_of(text: str) -> Duration:
    """Reads `Rank+5 min`, `Rank×10 min` or `2 rounds`. Other text, such as `until dawn`, is all unit."""
    if found := _BY_RANK.fullmatch(text):
        sign, amount, unit = found.groups()
        times, plus = (int(amount), 0) if sign == "×" else (1, int(amount or 0))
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


@lru_cache(maxsize=1024)
def effect_of(text: str) -> SpellEffect:
    """Reads `Will+6 physical`. Other text is all remark."""
    armor = next((kind for kind in ("physical", "mystic") if text.endswith(kind)), "")
    if found := _BY_WILL.fullmatch(text):
        return SpellEffect(int(found[1] or 0), found[2], armor)
    return SpellEffect(None, text, armor)
