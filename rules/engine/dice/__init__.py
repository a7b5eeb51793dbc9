"""Dice, as the books write them and as they fall."""

import re
from functools import cache
from itertools import groupby
from random import Random
from typing import Literal, NamedTuple

from rules.engine.errors import Refusal

MOST_DICE_TYPED = 40
_TERM = r"(\d{0,2})D(\d{1,3})"


class Throw(NamedTuple):
    total: int
    text: str
    """Every die that fell: `D8: 8+3, D6: 2`."""


class Dice(NamedTuple):
    sides: tuple[int, ...]
    bonus: int = 0
    explodes: bool = False
    """Whether a die that shows its maximum is rolled again and added."""
    counts: Literal["sum", "highest", "lowest"] = "sum"
    at_most: int | None = None
    """The highest total that succeeds, for a roll that must be low."""

    def __str__(self) -> str:
        return _dice_text(self.sides, self.bonus)

    def roll(self, rng: Random) -> Throw:
        throws = [self._throw(sides, rng) for sides in self.sides]
        totals = [sum(faces) for faces in throws]
        total = {"sum": sum(totals), "highest": max(totals), "lowest": min(totals)}[self.counts]
        shown = [f"D{sides}: {'+'.join(map(str, faces))}" for sides, faces in zip(self.sides, throws, strict=True)]
        return Throw(total + self.bonus, ", ".join([*shown, f"{self.bonus:+}"] if self.bonus else shown))

    def _throw(self, sides: int, rng: Random) -> list[int]:
        faces = [rng.randint(1, sides)]
        while self.explodes and faces[-1] == sides:
            faces.append(rng.randint(1, sides))
        return faces


@cache
def _dice_text(sides: tuple[int, ...], bonus: int) -> str:
    text = "+".join(f"{len(list(same))}D{size}" for size, same in groupby(sides))
    return f"{text}{bonus:+}" if bonus else text


@cache
def exploding(notation: str) -> Dice:
    """Reads `1D8+1D6` or `1D4-1`."""
    sides = [int(size) for count, size in re.findall(r"(\d+)D(\d+)", notation) for _ in range(int(count))]
    return Dice(tuple(sides), -int(notation.partition("-")[2] or 0), explodes=True)


def typed_dice(text: str) -> Dice:
    """Reads `d20`, `2d6+1` or `D8 + D6 - 2`."""
    text = "".join(text.upper().split())
    if not (found := re.fullmatch(rf"((?:{_TERM}\+)*{_TERM})(?P<bonus>[+-]\d{{1,4}})?", text)):
        raise Refusal(f'"{text[:40]}" is not dice such as 2d6+1.')
    sides = [int(size) for count, size in re.findall(_TERM, found[1]) for _ in range(int(count or 1))]
    if not 0 < len(sides) <= MOST_DICE_TYPED or min(sides) < 2:
        raise Refusal(f"From 1 to {MOST_DICE_TYPED} dice can be rolled, each of 2 sides or more.")
    return Dice(tuple(sides), int(found["bonus"] or 0))


class ScoreDice(NamedTuple):
    """Six-sided dice of which three make a score."""

    thrown: int = 3
    keeps: Literal["highest", "lowest"] = "highest"

    def __str__(self) -> str:
        dropped = "lowest" if self.keeps == "highest" else "highest"
        return "3d6" if self.thrown == 3 else f"{self.thrown}d6, drop the {dropped}"

    def throw(self, rng: Random) -> tuple[int, ...]:
        return tuple(rng.choices(range(1, 7), k=self.thrown))

    def score(self, faces: tuple[int, ...]) -> int:
        return sum(sorted(faces, reverse=self.keeps == "highest")[:3])
