"""edd2's rolls: pools of six-sided dice, of which one counts."""

from rules.engine.character import Character
from rules.engine.dice import Dice
from rules.engine.rolling import Attempt, Rolling
from rules.engine.sheet import Part, Rollable, Value
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.roll_kinds import ATTACK
from rules.engine.sheet.sources import OTHER_EDITION

MOST_DICE_ROLLED = 40
FIRST_DIE = Part("Everyone rolls", 1, OTHER_EDITION)


def pool_of(dice: int) -> Dice:
    """The best of that many dice. Below one, the worst of one more die for each step."""
    if dice >= 1:
        return Dice((6,) * min(dice, MOST_DICE_ROLLED), counts="highest")
    return Dice((6,) * min(2 - dice, MOST_DICE_ROLLED), counts="lowest")


class PoolRolling(Rolling):
    """Rolls in which a modifier adds or takes away dice."""

    def dice(self, character: Character, rollable: Rollable, attempt: Attempt) -> Dice:
        if rollable.values and rollable.dice.counts != "sum":
            return pool_of(rollable.values[0].whole + attempt.modifier)
        return super().dice(character, rollable, attempt)


def add_test(sheet: SheetBuilder, name: str, label: str, *parts: Part) -> Value:
    about = f"Dice to roll; the best counts, and 4 or more succeeds ({OTHER_EDITION})."
    value = sheet.total(name, label, *parts, about=about)
    return sheet.rolled(value, pool_of(value.whole))


def add_attack(sheet: SheetBuilder, name: str, label: str, dice: Part, damage: int = 0) -> Value:
    about = "Dice to roll; the best counts, and it hits if that is the target's Armor or more."
    value = sheet.total(name, label, dice, about=about)
    value = sheet.rolled(value, pool_of(value.whole), ATTACK)
    sheet.rollables[name] = sheet.rollables[name]._replace(damage=max(damage, 0))
    return value
