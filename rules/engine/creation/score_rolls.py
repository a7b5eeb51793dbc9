"""Rolled scores, which the player places freely."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import permutations
from random import Random

from rules.engine.character import Character
from rules.engine.character.keys import Key, StoredKey
from rules.engine.creation.scores import Attribute, Limits, Method, Score, Scores, Spread
from rules.engine.dice import ScoreDice
from rules.engine.errors import Location, Refusal
from rules.engine.result import Result
from rules.engine.schema.containers import ListOf
from rules.engine.schema.reading import Reading, wrong_type
from rules.engine.schema.shapes import Shape, Whole
from rules.engine.sheet import Part
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.words import listed


class _Faces(Shape[tuple[int, ...]]):
    """The single dice of one roll, as text: `6 5 4 1`."""

    def read(self, raw: object, location: Location, reading: Reading) -> tuple[int, ...]:
        if not isinstance(raw, str) or not re.fullmatch(r"\s*([1-6]\s*){3,4}", raw):
            raise wrong_type(location, 'three or four dice, such as "6 5 4 1"', raw)
        return tuple(int(face) for face in "".join(raw.split()))

    def write(self, value: object) -> object:
        assert isinstance(value, tuple)
        return " ".join(map(str, value))


class _TypedRolls(ListOf[int]):
    def from_text(self, text: str) -> object:
        return super().from_text(",".join(text.split()))


SIX_ROLLS = _TypedRolls(Whole(3, 18), 6, exact=True)
SIX_ROLLS.hint = "six totals from 3 to 18, such as 15 5 14 14 17 9"
ROLLS: Key[tuple[int, ...]] = Key("attributes.rolls", ListOf(Whole(3, 18), 6), ())
DICE: Key[tuple[tuple[int, ...], ...]] = Key("attributes.dice", ListOf(_Faces(), 6), ())


def _moved(rolls: Sequence[int], limits: Sequence[Limits]) -> int:
    return sum(abs(limit.nearest(roll) - roll) for roll, limit in zip(rolls, limits, strict=False))


@lru_cache(maxsize=256)
def _least_moved(rolls: tuple[int, ...], limits: tuple[Limits, ...]) -> int:
    narrow = [limit for limit in limits if limit.low > min(rolls) or limit.high < max(rolls)]
    return min(_moved(chosen, narrow) for chosen in permutations(rolls, len(narrow)))


class Rolled(Method):
    """A method whose stored scores are the rolls as placed. Moving a roll into a race's range is derived."""

    id = "roll"
    origin = "Rolled"
    range_remedy = "Give it the roll that fits or comes nearest, or take the suggestion."
    misplaced_remedy = "Place them again."
    keys: Sequence[StoredKey] = (ROLLS, DICE)
    uses_dice = True

    def __init__(self, dice: ScoreDice) -> None:
        self._dice = dice

    def dice(self, character: Character) -> ScoreDice:
        return self._dice

    def has_dice_to_roll(self, character: Character) -> bool:
        return self.uses_dice and len(self.pool(character)) < len(self.step.attributes)

    def pool(self, character: Character) -> tuple[int, ...]:
        """The numbers to place. A file that gives scores but no rolls is taken at its word."""
        if character[ROLLS] or self.step.unset(character):
            return character[ROLLS]
        return tuple(Limits(3, 18).nearest(score) for score in super().scores(character).values())

    def _all_limits(self, character: Character) -> tuple[Limits, ...]:
        return tuple(self.limits(character, attribute) for attribute in self.step.attributes.values())

    def placement(self, character: Character) -> Scores | None:
        """The roll behind each score, or None if the scores are not the rolls."""
        scores, left = super().scores(character), sorted(self.pool(character))
        if len(left) != len(scores) or self.step.unset(character):
            return None
        if sorted(scores.values()) == left:
            return scores
        limits = dict(zip(scores, self._all_limits(character), strict=True))
        placed = {}
        # A score on its limit may have been written down after it was moved there; those match last.
        for name in sorted(scores, key=lambda name: scores[name] in (limits[name].low, limits[name].high)):
            fitting = [roll for roll in left if scores[name] in (roll, limits[name].nearest(roll))]
            if not fitting:
                return None
            placed[name] = min(fitting, key=lambda roll: abs(roll - scores[name]))
            left.remove(placed[name])
        return {name: placed[name] for name in scores}

    def _is_fair(self, character: Character, placed: Scores) -> bool:
        """Whether no other placement would need the rolls moved less to fit the race's limits."""
        rolls, limits = list(placed.values()), self._all_limits(character)
        moved = _moved(rolls, limits)
        return not moved or moved == _least_moved(tuple(sorted(rolls)), limits)

    def scores(self, character: Character) -> Scores:
        placed = self.placement(character)
        if placed is None or not self._is_fair(character, placed):
            return super().scores(character)
        limits = self._all_limits(character)
        return {name: limit.nearest(roll) for (name, roll), limit in zip(placed.items(), limits, strict=True)}

    def parts(self, character: Character, attribute: Attribute, score: int) -> list[Part]:
        stored = character[attribute.key]
        if not isinstance(stored, int) or stored == score:
            return super().parts(character, attribute, score)
        return [Part(self.origin, stored), Part("No roll fits the allowed range, so moved into it", score - stored)]

    def start(self, character: Character, rng: Random) -> Character:
        return self.fill(self.cleared(character) if character[ROLLS] else self.unrolled(character), rng)

    def unrolled(self, character: Character) -> Character:
        return Method.cleared(self, character).without(*self.keys)

    def cleared(self, character: Character) -> Character:
        if self.dice_fault(character) or len(self.pool(character)) != len(self.step.attributes):
            return self.unrolled(character)
        return super().cleared(character.set(ROLLS, self.pool(character)))

    def thrown(self, character: Character, count: int, rng: Random) -> Character:
        dice = self.dice(character)
        throws = tuple(dice.throw(rng) for _ in range(count))
        rolls = (*character[ROLLS], *map(dice.score, throws))
        return character.set(DICE, (*character[DICE], *throws)).set(ROLLS, rolls)

    def roll(self, character: Character, attribute: str, rng: Random) -> Result:
        character = self.fill(self.unrolled(character), rng)
        dice = " / ".join(" ".join(map(str, faces)) for faces in character[DICE])
        return Result(character, f"Rolled {listed(character[ROLLS])}. The dice: {dice}")

    def with_rolls(self, character: Character, rolls: tuple[int, ...], rng: Random) -> Character:
        return self.fill(self.unrolled(character).set(ROLLS, SIX_ROLLS.checked(rolls)), rng)

    def place(self, character: Character, placed: Scores, rng: Random) -> Character:
        return self.step.with_scores(character.set(ROLLS, self.pool(character)), placed)

    def placement_to_change(self, character: Character) -> Scores:
        if (placed := self.placement(character)) is None:
            raise Refusal("Nothing is placed yet. Roll, or take the suggestion.")
        return placed

    def swap_partner(self, character: Character, attribute: Attribute, roll: Score) -> Attribute:
        """The last attribute that has that roll, since people fill in from the top."""
        placed = self.placement_to_change(character)
        holders = [name for name, held in placed.items() if held == roll]
        if not holders:
            raise Refusal(f"{roll} is not among {listed(sorted(placed.values(), reverse=True))}.")
        return attribute if attribute.id in holders else self.step.attributes[holders[-1]]

    def next_roll(self, character: Character, attribute: Attribute, direction: int) -> int:
        placed = self.placement_to_change(character)
        own = placed[attribute.id]
        beyond = [roll for roll in placed.values() if (roll - own) * direction > 0]
        if not beyond:
            raise Refusal(f"{attribute.label} already has the {'highest' if direction > 0 else 'lowest'} score.")
        return min(beyond, key=lambda roll: abs(roll - own))

    def shift(self, character: Character, attribute: Attribute, direction: int, rng: Random) -> Result:
        return self.set(character, attribute, self.next_roll(character, attribute, direction), rng)

    def set(self, character: Character, attribute: Attribute, score: Score, rng: Random) -> Result:
        placed = self.placement_to_change(character)
        other = self.swap_partner(character, attribute, score)
        if other is attribute:
            return Result(character)
        swapped = {**placed, attribute.id: placed[other.id], other.id: placed[attribute.id]}
        message = f"Swapped with {other.label}, which is now {placed[attribute.id]}."
        return Result(self.place(character, swapped, rng), message)

    def dice_fault(self, character: Character) -> bool:
        dice, throws = self.dice(character), character[DICE]
        fair = all(len(faces) == dice.thrown for faces in throws) and tuple(map(dice.score, throws)) == character[ROLLS]
        return bool(throws) and not fair

    def check(self, character: Character, sheet: SheetBuilder) -> None:
        step = self.step.id
        if self.dice_fault(character):
            message = f"The rolls are not what the recorded dice give with {self.dice(character)}. Roll again."
            sheet.problem("rolls-dice", "illegal", step, message)
        if self.step.unset(character):
            return
        placed = self.placement(character)
        if placed is None or (placed != super().scores(character) and not self._is_fair(character, placed)):
            self.report_misplaced(character, sheet)
        super().check(character, sheet)

    def report_misplaced(self, character: Character, sheet: SheetBuilder) -> None:
        message = f"The scores must be {listed(self.pool(character))}, each used once. {self.misplaced_remedy}"
        sheet.problem("rolls-unused", "illegal", self.step.id, message)

    def fill(self, character: Character, rng: Random) -> Character:
        if not self.step.unset(character):
            return character
        if len(self.pool(character)) != len(self.step.attributes):
            character = self.thrown(self.unrolled(character), len(self.step.attributes), rng)
        order = self.step.order_of_worth(character, rng)
        limits = tuple(self.limits(character, self.step.attributes[name]) for name in order)
        rolls = tuple(sorted(self.pool(character), reverse=True))
        least = _least_moved(rolls, limits) if _moved(rolls, limits) else 0
        # Permutations of a descending list come with the best rolls on the first attributes first.
        best = next(chosen for chosen in permutations(rolls) if _moved(chosen, limits) == least)
        return self.place(character, dict(zip(order, best, strict=True)), rng)

    def ways_to_roll(self) -> Sequence[ScoreDice]:
        return (self._dice,)

    def spreads(self, character: Character) -> Iterator[Spread]:
        from rules.engine.dice.score_odds import usual_totals  # icepool takes a sixth of the start to import.

        for dice in self.ways_to_roll():
            yield Spread(str(dice), *usual_totals(dice, len(self.step.attributes)))
