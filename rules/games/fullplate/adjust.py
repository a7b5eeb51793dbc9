"""The points that Flexible and Focused move."""

from random import Random
from typing import NamedTuple

from rules.engine.actions.context import Context
from rules.engine.character import Character
from rules.engine.creation.scores import Scores
from rules.engine.creation.step import CreationStep
from rules.engine.errors import Refusal
from rules.engine.result import Result
from rules.engine.sheet.builder import SheetBuilder
from rules.games.fullplate.attributes import ATTRIBUTES
from rules.games.fullplate.exceptional import HIGHEST_ROLL
from rules.games.fullplate.placing import MOVING_OPTIONS, Moves, Placing
from rules.games.fullplate.tables import CHOSEN_OPTIONS, OTHER_ARRAY, PLACED, STYLE, STYLES


def placing_method(character: Character) -> Placing | None:
    method = ATTRIBUTES.method(character)
    return method if isinstance(method, Placing) else None


def _placed(character: Character) -> tuple[Placing, Scores, Moves]:
    method = placing_method(character)
    if method is None or (moves := method.moves(character)) is None:
        raise Refusal("Roll or place the attributes first.")
    return method, method.placement(character) or {}, moves


def _moved(character: Character, name: str, direction: int, rng: Random) -> Character:
    method, placed, _ = _placed(character)
    points = method.points(character)[name] + direction
    return method.with_points(character, {name: points}, rng).set(PLACED, dict(placed))


class MovePoint(NamedTuple):
    """Adds a point with 1, and takes one off with -1."""

    attribute: str
    direction: int

    def perform(self, context: Context) -> Result:
        character = context.character
        attribute = ATTRIBUTES.attribute(self.attribute)
        method, _, before = _placed(character)
        wanted = method.scores(character)[attribute.id] + self.direction
        if refusal := method.out_of_range(character, attribute, wanted):
            raise Refusal(f"{refusal}.")
        character = _moved(character, attribute.id, self.direction, context.rng)
        _, _, moves = _placed(character)
        if moves.lowered > max(moves.may_move, before.lowered):
            reason = "Flexible takes three points off at most." if moves.may_move else "Only Flexible lowers a score."
            raise Refusal(reason)
        if moves.raised > max(moves.may_move + moves.extra, before.raised):
            raise Refusal("No point is left to add.")
        return Result(character)


class ChooseArray(NamedTuple):
    """Chooses a style's array, since the GM may allow another than the character's own."""

    style: str

    def perform(self, context: Context) -> Result:
        character = context.character
        style = STYLES.choice.checked(self.style, character)
        character = character.set(OTHER_ARRAY, "" if style == character[STYLE] else style)
        return Result(ATTRIBUTES.method(character).start(character, context.rng))


class MovePoints(CreationStep):
    id = "adjust"
    title = "Adjust"
    keys = (PLACED,)

    def applies(self, character: Character) -> bool:
        return bool(character[CHOSEN_OPTIONS].keys() & MOVING_OPTIONS and placing_method(character))

    def check(self, character: Character, sheet: SheetBuilder) -> None:
        if "focused" in character[CHOSEN_OPTIONS] and ATTRIBUTES.unset(character):
            message = "Focused adds its points to the attributes. Set those first."
            sheet.problem("points-waiting", "advice", self.id, message)

    def cleared(self, character: Character) -> Character:
        _, placed, _ = _placed(character)
        return ATTRIBUTES.with_scores(character, placed).set(PLACED, dict(placed))

    def fill(self, character: Character, rng: Random) -> Character:
        """Adds the points that are left to the best scores that can still rise."""
        character = ATTRIBUTES.fill(character, rng)
        method = placing_method(character)
        if method is None or (moves := method.moves(character)) is None:
            return character
        for _ in range(moves.left):
            scores = method.scores(character)
            if rising := method.rising(character):
                character = _moved(character, max(rising, key=lambda name: scores[name] % HIGHEST_ROLL), 1, rng)
        return character
