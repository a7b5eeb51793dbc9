"""Exceptional Strength: five bands between 18 and 19, each one step wide."""

import re
from bisect import bisect_left

from rules.shapes import Place, Reading, Shape, Whole, wrong_type
from rules.steps.scores import Attribute

BAND_TOPS = (50, 75, 90, 99, 100)
HIGHEST_ROLL = 18
TOP_BAND = HIGHEST_ROLL + len(BAND_TOPS)
"""18/00, counted in steps."""


def exceptional(percentile: int) -> str:
    return f"18/{percentile % 100:02}"


def percentile_of(score: object) -> int:
    """1 to 100, or 0 for a score that is not exceptional."""
    return (int(score[3:]) or 100) if isinstance(score, str) else 0


def band_of(percentile: int) -> int:
    return bisect_left(BAND_TOPS, percentile) + 1 if percentile else 0


def whole_part(score: int | str) -> int:
    return HIGHEST_ROLL if isinstance(score, str) else score


class _Score(Shape[int | str]):
    _plain = Whole(-99, 99)

    def read(self, raw: object, place: Place, reading: Reading) -> int | str:
        if not isinstance(raw, str) or "/" not in raw:
            return self._plain.read(raw, place, reading)
        if found := re.fullmatch(r"\s*18\s*/\s*([0-9]{2}|100)\s*", raw):
            return exceptional(int(found[1]))
        raise wrong_type(place, 'a whole number, or an exceptional score such as "18/75"', raw)

    def from_text(self, text: str) -> object:
        return self._plain.from_text(text)


class Strength(Attribute):
    def __init__(self, label: str, about: str) -> None:
        super().__init__(label, about, _Score())

    def steps(self, stored: int | str) -> int:
        if isinstance(stored, str):
            return HIGHEST_ROLL + band_of(percentile_of(stored))
        return stored + len(BAND_TOPS) if stored > HIGHEST_ROLL else stored

    def stored(self, steps: int) -> int | str:
        if HIGHEST_ROLL < steps <= TOP_BAND:
            return exceptional(BAND_TOPS[steps - HIGHEST_ROLL - 1])
        return steps - len(BAND_TOPS) if steps > TOP_BAND else steps
