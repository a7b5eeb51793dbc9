"""How a game's rolls are made."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from rules.engine.character import Character
from rules.engine.dice import Dice, Throw, typed_dice
from rules.engine.schema.containers import MapOf
from rules.engine.schema.shapes import OneOf, Shape, Whole
from rules.engine.sheet import Rollable, Sheet
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.roll_kinds import PLAIN, RollKind


class Attempt(NamedTuple):
    """The player's choices for one roll."""

    difficulty: int | None = None
    with_karma: bool = False
    modifier: int = 0
    """A bonus or a penalty in the game's own measure: steps, dice or points."""
    total: int | None = None
    """The total of real dice, if the player threw them. Nothing is rolled then."""
    how_many: int | None = None
    """How many dice or threads it takes, where the GM says so each time."""
    foes: tuple[str, ...] = ()
    """The names of those at whom it is aimed. A fight fills this in, and the `bonus`."""
    bonus: int = 0
    """What is added to the result against them."""


class Rolling:
    hint = "dice, such as 2d6+1"
    """A hint at what `any_roll` can read."""

    def dice(self, character: Character, rollable: Rollable, attempt: Attempt) -> Dice:
        dice = rollable.dice
        if dice.at_most is not None:
            return dice._replace(at_most=dice.at_most + attempt.modifier)
        return dice._replace(bonus=dice.bonus + attempt.modifier)

    def plain_dice(self, text: str) -> Dice:
        """Reads typed dice. In a game without steps, a bare number is a die of that many sides."""
        return Dice((max(int(text), 2),)) if text.isdecimal() else typed_dice(text)

    def test_of(
        self, sheet: SheetBuilder, character: Character, prefix: str, label: str, text: str, kind: RollKind = PLAIN
    ) -> Rollable:
        """Adds a typed roll to the sheet's rollables."""
        sheet.rollables[prefix] = Rollable(prefix, label, self.plain_dice(text), (), "", kind)
        return sheet.rollables[prefix]

    def any_roll(self, character: Character, text: str) -> Rollable:
        dice = typed_dice(text)
        return Rollable("", str(dice), dice, ())

    def effects_shape(self, sheet: Sheet) -> Shape[Mapping[str, int]]:
        """The shape of the effects that a condition of the player's own may have."""
        numbers = {name: value for name, value in sheet.values.items() if not isinstance(value.value, str)}
        example = next(iter(numbers), "").replace("_", " ")
        hint = f"such as: {example} 2" if example else "it has no figures to change"
        return MapOf(OneOf("number", numbers), Whole(-999, 999), hint)

    def throw(self, character: Character, rollable: Rollable, attempt: Attempt, rng: Random) -> Throw:
        if attempt.total is not None:
            return Throw(attempt.total, "real dice")
        return self.dice(character, rollable, attempt).roll(rng)


def labelled(rollable: Rollable, attempt: Attempt) -> str:
    return f"{rollable.label} {attempt.modifier:+}" if attempt.modifier else rollable.label
