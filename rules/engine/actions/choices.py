"""The choices of creation."""

from typing import NamedTuple

from rules.engine.actions.context import Context
from rules.engine.character.keys import Key
from rules.engine.creation.pick import PickOne
from rules.engine.creation.score_rolls import Rolled
from rules.engine.creation.scores import Score, SetScores
from rules.engine.creation.spend import Spend
from rules.engine.errors import Refusal
from rules.engine.result import Result
from rules.engine.schema.containers import ListOf, MapOf
from rules.engine.tables import TableRow


class Pick(NamedTuple):
    """Picks one row of a table, as in `Pick("race", "windling")`."""

    step: str
    row: str

    def perform(self, context: Context) -> Result:
        step: PickOne[TableRow] = context.game.step(PickOne, self.step)
        row_id = step.table.choice.parse(self.row, context.character)
        if refusal := step.refusal(context.character, row_id):
            raise Refusal(refusal)
        return Result(step.choose(context.character, row_id))


class SetChoice(NamedTuple):
    """Sets a text, a number or a flag by its key in the file, as in `SetChoice("name", "Pip")`."""

    key: str
    value: str | float | bool

    def perform(self, context: Context) -> Result:
        for key in context.game.keys:
            if str(key) == self.key and isinstance(key, Key) and not isinstance(key.shape, ListOf | MapOf):
                return Result(context.character.set(key, key.shape.checked(self.value, context.character)))
        raise Refusal(f"{context.game.title} has no choice called {self.key}.")


class SetEntry(NamedTuple):
    """Sets one value of a mapping, as in `SetEntry("established.talents", "tracking", 6)`. None takes it out."""

    key: str
    name: str
    value: int | None

    def perform(self, context: Context) -> Result:
        character = context.character
        for key in context.game.keys:
            if str(key) == self.key and isinstance(key, Key) and isinstance(key.shape, MapOf):
                name = key.shape.key.checked(self.name, character)
                entries = dict(character[key])
                if self.value is None:
                    entries.pop(name, None)
                else:
                    entries[name] = self.value
                return Result(character.set(key, key.shape.checked(entries, character)))
        raise Refusal(f"{context.game.title} has no table called {self.key}.")


class SetCount(NamedTuple):
    """Sets ranks, or how many of a thing are held, as in `SetCount("talents", "tracking", 2)`."""

    key: str
    item: str
    amount: int

    def perform(self, context: Context) -> Result:
        pools = [pool for step in context.game.steps if isinstance(step, Spend) for pool in step.pools]
        for pool in pools:
            if str(pool.key) == self.key:
                return Result(pool.set(context.character, self.item, self.amount))
        raise Refusal(f"{context.game.title} has no list called {self.key}.")


class SetScore(NamedTuple):
    """Sets a score, before race. Among rolled scores, it swaps with the attribute that has that roll."""

    attribute: str
    score: Score

    def perform(self, context: Context) -> Result:
        step, character = context.game.step(SetScores), context.character
        attribute = step.attribute(self.attribute)
        return step.method(character).set(character, attribute, attribute.shape.checked(self.score), context.rng)


class ShiftScore(NamedTuple):
    """Moves an attribute to the next higher score with 1, and to the next lower with -1."""

    attribute: str
    direction: int

    def perform(self, context: Context) -> Result:
        step, character = context.game.step(SetScores), context.character
        return step.method(character).shift(character, step.attribute(self.attribute), self.direction, context.rng)


class ChooseMethod(NamedTuple):
    method: str

    def perform(self, context: Context) -> Result:
        step = context.game.step(SetScores)
        method_id = step.table.choice.checked(self.method)
        if refusal := step.method_refusal(context.character, method_id):
            raise Refusal(refusal)
        return Result(step.methods[method_id].start(context.character.set(step.method_key, method_id), context.rng))


def _rolled(context: Context) -> Rolled:
    method = context.game.step(SetScores).method(context.character)
    if not isinstance(method, Rolled) or not method.uses_dice:
        raise Refusal("This method has no dice. Change the method first.")
    return method


class RollScores(NamedTuple):
    attribute: str = ""
    """The one attribute to roll for, under rules by which each is named before it is rolled."""

    def perform(self, context: Context) -> Result:
        return _rolled(context).roll(context.character, self.attribute, context.rng)


class PlaceRolls(NamedTuple):
    """Places the totals of real dice."""

    rolls: tuple[int, ...]

    def perform(self, context: Context) -> Result:
        return Result(_rolled(context).with_rolls(context.character, self.rolls, context.rng))
