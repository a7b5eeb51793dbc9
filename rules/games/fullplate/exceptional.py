"""Exceptional Strength: five bands between 18 and 19, each one rung wide."""

import re
from bisect import bisect_left

from rules.engine.creation.scores import Attribute, Score
from rules.engine.errors import Location
from rules.engine.schema.reading import Reading, wrong_type
from rules.engine.schema.shapes import Shape, Whole

BAND_TOPS = (50, 75, 90, 99, 100)
HIGHEST_ROLL = 18
TOP_BAND = HIGHEST_ROLL + len(BAND_TOPS)
"""The rung of 18/00."""


def exceptional(percentile: int) -> str:
    return f"18/{percentile % 100:02}"


def percentile_of(score: object) -> int:
    """A score's percentile from 1 to 100, or 0 for a score that is not exceptional."""
    return (int(score[3:]) or 100) if isinstance(score, str) else 0


def band_of(percentile: int) -> int:
    return bisect_left(BAND_TOPS, percentile) + 1 if percentile else 0


def whole_part(score: Score) -> int:
    return HIGHEST_ROLL if isinstance(score, str) else score


class _Score(Shape[Score]):
    _plain = Whole(-99, 99)

    def read(self, raw: object, location: Location, reading: Reading) -> Score:
        if not isinstance(raw, str) or "/" not in raw:
            return self._plain.read(raw, location, reading)
        if found := re.fullmatch(r"\s*18\s*/\s*([0-9]{2}|100)\s*", raw):
            return exceptional(int(found[1]))
        raise wrong_type(location, 'a whole number, or an exceptional score such as "18/75"', raw)


class Strength(Attribute):
    def __init__(self, label: str, about: str) -> None:
        super().__init__(label, about, _Score())

    def rung(self, score: Score) -> int:
        if isinstance(score, str):
            return HIGHEST_ROLL + band_of(percentile_of(score))
        return score + len(BAND_TOPS) if score > HIGHEST_ROLL else score

    def score(self, rung: int) -> Score:
        if HIGHEST_ROLL < rung <= TOP_BAND:
            return exceptional(BAND_TOPS[rung - HIGHEST_ROLL - 1])
        return rung - len(BAND_TOPS) if rung > TOP_BAND else rung
