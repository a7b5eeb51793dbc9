"""Numbers from rolls or an array that are placed, and then perhaps moved by Flexible and Focused."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from rules.engine.character import Character
from rules.engine.character.keys import StoredKey
from rules.engine.creation.score_rolls import DICE, ROLLS, Rolled
from rules.engine.creation.scores import Attribute, Limits, Method, Score, Scores, Spread
from rules.engine.result import Result
from rules.engine.sheet import Part
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.words import counted
from rules.games.fullplate.exceptional import (
    HIGHEST_ROLL,
    TOP_BAND,
    Strength,
    band_of,
    exceptional,
    percentile_of,
    whole_part,
)
from rules.games.fullplate.tables import CHOSEN_OPTIONS, OTHER_ARRAY, PERCENTILE, PLACED, STYLE, STYLES

OPTION_POINTS = 3


def reach_of(attribute: Attribute) -> Limits:
    return Limits(3, TOP_BAND if isinstance(attribute, Strength) else HIGHEST_ROLL)


MOVING_OPTIONS = frozenset(("flexible", "focused"))
"""The options that change scores once they are placed, and so apply to arrays as well as to rolls."""


class Moves(NamedTuple):
    raised: int
    lowered: int
    may_move: int
    extra: int
    changes: Scores
    """The points that each attribute has gained or lost."""

    @property
    def available(self) -> int:
        return self.extra + self.lowered

    @property
    def left(self) -> int:
        return self.available - self.raised


class Placing(Rolled):
    keys: Sequence[StoredKey] = (ROLLS, DICE, PLACED, PERCENTILE)

    def reach(self, attribute: Attribute) -> Limits:
        return reach_of(attribute)

    def scores(self, character: Character) -> Scores:
        return Method.scores(self, character)

    def parts(self, character: Character, attribute: Attribute, score: int) -> list[Part]:
        placed, stored = self.placement(character), character[attribute.key]
        if placed is None or stored is None:
            return Method.parts(self, character, attribute, whole_part(attribute.score(score)))
        roll = placed[attribute.id]
        return [Part(self.origin, roll), Part("Points moved", whole_part(stored) - roll)]

    def is_recorded(self, character: Character) -> bool:
        """Whether the numbers to place are known apart from the scores."""
        return bool(character[ROLLS])

    def _rolled_percentile(self, character: Character) -> int:
        return character[PERCENTILE] or percentile_of(character[self.step.attributes["strength"].key])

    def _bands_perhaps_bought(self, character: Character) -> int:
        """How many of Strength's bands may have been bought, in a file that gives no percentile."""
        return 0 if character[PERCENTILE] else max(band_of(self._rolled_percentile(character)) - 1, 0)

    def points(self, character: Character) -> Scores:
        """The scores as Flexible and Focused count them: the rolled percentile comes free with 18."""
        scores = self.scores(character)
        strength = scores["strength"]
        if strength > HIGHEST_ROLL:
            strength = max(HIGHEST_ROLL, strength - band_of(self._rolled_percentile(character)))
        return {**scores, "strength": strength}

    def with_points(self, character: Character, points: Scores, rng: Random) -> Character:
        strength = self.step.attributes["strength"]
        percentile = self._rolled_percentile(character)
        character = self.step.with_scores(character, points)
        if (above := points.get("strength", 0) - HIGHEST_ROLL) < 0:
            return character
        percentile = percentile or rng.randint(1, 100)
        rung = HIGHEST_ROLL + band_of(percentile) + above
        score = strength.score(rung) if above else exceptional(percentile)
        return character.set(PERCENTILE, percentile).set(strength.key, score)

    def placement(self, character: Character) -> Scores | None:
        """The recorded placement; or, for a file that does not say, the one with the fewest points moved."""
        pool, placed = sorted(self.pool(character)), character[PLACED]
        if self.step.unset(character) or len(pool) != len(self.step.attributes):
            return None
        if sorted(placed.values()) != pool:
            points = self.points(character)
            placed = dict(zip(sorted(points, key=points.__getitem__), pool, strict=True))
        return {name: placed[name] for name in self.step.attributes}

    def place(self, character: Character, placed: Scores, rng: Random) -> Character:
        before = self.placement(character) or {}
        moved = {name: roll for name, roll in placed.items() if before.get(name) != roll}
        if not self.is_recorded(character):
            character = character.set(ROLLS, self.pool(character))
        return self.with_points(character, moved, rng).set(PLACED, dict(placed))

    def rising(self, character: Character) -> list[str]:
        """The attributes to which a point could still be added."""
        scores = self.scores(character).items()
        return [name for name, score in scores if score < reach_of(self.step.attributes[name]).high]

    def moves(self, character: Character) -> Moves | None:
        placed = self.placement(character)
        if placed is None or not self.is_recorded(character):
            return None
        changes = {name: points - placed[name] for name, points in self.points(character).items()}
        options = character[CHOSEN_OPTIONS]
        return Moves(
            raised=sum(change for change in changes.values() if change > 0),
            lowered=-sum(change for change in changes.values() if change < 0),
            may_move=OPTION_POINTS if "flexible" in options else 0,
            extra=OPTION_POINTS if "focused" in options else 0,
            changes=changes,
        )

    def set(self, character: Character, attribute: Attribute, score: Score, rng: Random) -> Result:
        return super().set(character, attribute, whole_part(score), rng)

    def cleared(self, character: Character) -> Character:
        return super().cleared(character).without(PLACED)

    def check(self, character: Character, sheet: SheetBuilder) -> None:
        super().check(character, sheet)
        if character[self.step.attributes["strength"].key] == HIGHEST_ROLL:
            message = "Strength 18 is exceptional. Finish or suggest this step to roll its percentile."
            sheet.problem("percentile-missing", "unfinished", self.step.id, message, "strength")
        if (moves := self.moves(character)) is None:
            return
        changes = moves.changes
        if not moves.may_move and not moves.extra:
            if moves.raised or moves.lowered:
                self.report_misplaced(character, sheet)
        elif moves.lowered > moves.may_move:
            points = counted(moves.lowered, "point")
            message = f"{points} were taken off scores, and the options allow {moves.may_move}. Put some back."
            sheet.problem("points-moved", "illegal", "adjust", message, min(changes, key=changes.__getitem__))
        elif moves.left < 0:
            message = f"Scores were raised by {counted(-moves.left, 'point')} too many. Lower one."
            sheet.problem("points-overspent", "illegal", "adjust", message, max(changes, key=changes.__getitem__))
        elif moves.left > self._bands_perhaps_bought(character) and self.rising(character):
            message = f"{counted(moves.left, 'point')} still to add to a score."
            sheet.problem("points-unspent", "unfinished", "adjust", message)

    def fill(self, character: Character, rng: Random) -> Character:
        character = super().fill(character, rng)
        if character[self.step.attributes["strength"].key] == HIGHEST_ROLL:
            return self.with_points(character, {"strength": HIGHEST_ROLL}, rng)
        return character


class Array(Placing):
    id = "array"
    origin = "From the array"
    uses_dice = False
    misplaced_remedy = "Place them again, or name another style's array."
    keys = (OTHER_ARRAY, PLACED, PERCENTILE)

    def check(self, character: Character, sheet: SheetBuilder) -> None:
        super().check(character, sheet)
        if character[OTHER_ARRAY] and not STYLES.permits(character, character[OTHER_ARRAY]):
            message = "The campaign does not allow that array. Choose another."
            sheet.problem("array-not-allowed", "illegal", self.step.id, message)

    def pool(self, character: Character) -> tuple[int, ...]:
        if character[OTHER_ARRAY] or character[STYLE] or self.step.unset(character):
            return tuple(STYLES.get(character, character[OTHER_ARRAY] or character[STYLE]).array)
        # The GM may allow any array, so a file without a style is held to the nearest.
        points = sorted(self.points(character).values())
        arrays = (tuple(style.array) for style in STYLES.rows(character).values())
        return min(arrays, key=lambda array: sum(abs(a - b) for a, b in zip(sorted(array), points, strict=True)))

    def scores(self, character: Character) -> Scores:
        """Until the array is placed, it is taken to lie in the order of the sheet."""
        if self.step.any_set(character):
            return super().scores(character)
        return dict(zip(self.step.attributes, self.pool(character), strict=True))

    def placement_to_change(self, character: Character) -> Scores:
        return super().placement_to_change(character) if self.step.any_set(character) else self.scores(character)

    def set(self, character: Character, attribute: Attribute, score: Score, rng: Random) -> Result:
        if not self.step.any_set(character):
            character = self.place(character, self.scores(character), rng)
        return super().set(character, attribute, score, rng)

    def is_recorded(self, character: Character) -> bool:
        return True

    def start(self, character: Character, rng: Random) -> Character:
        return self.fill(self.cleared(character), rng)

    def cleared(self, character: Character) -> Character:
        return Method.cleared(self, character).without(PLACED)

    def dice_fault(self, character: Character) -> bool:
        return False

    def spreads(self, character: Character) -> Iterator[Spread]:
        for style in STYLES.rows(character).values():
            yield Spread(f"{style.label} array", sum(style.array), None, sum(style.array))
