"""Steps, and the dice that they stand for."""

from typing import NamedTuple

from rules.engine.character import Character
from rules.engine.dice import Dice
from rules.engine.sheet import Part, Rollable, Value
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.roll_kinds import PLAIN, RollKind
from rules.engine.tables.optional_rules import OptionalRule
from rules.games.earthdawn.adept.choices import ESTABLISHED, is_established
from rules.games.earthdawn.tables.effect_names import groups_of
from rules.games.earthdawn.tables.lookups import LAST_KNOWN_STEP, dice_of_step


class Steps(NamedTuple):
    high_steps: OptionalRule

    def dice(self, sheet: SheetBuilder, step: Value, prefix: str, label: str) -> Value:
        dice = self.dice_of(step.whole)
        source = self.high_steps.source if step.whole > LAST_KNOWN_STEP else ""
        origin = Part(f"Step {max(step.whole, 1)} on the Step/Action Dice Table", str(dice), source)
        return sheet.dice(f"{prefix}_dice", f"{label} dice", dice, origin, about=step.about)

    def dice_of(self, step: int) -> Dice:
        return dice_of_step(step, goes_on=self.high_steps.on)

    def test(
        self,
        sheet: SheetBuilder,
        prefix: str,
        label: str,
        *parts: Part,
        about: str = "",
        talent: str = "",
        kind: RollKind = PLAIN,
    ) -> tuple[Value, Value]:
        """Adds a test to roll, and returns its step and dice. The step takes the effects on its groups."""
        step = sheet.total(f"{prefix}_step", f"{label} step", *parts, about=about, groups=groups_of(kind))
        dice = self.dice(sheet, step, prefix, label)
        sheet.rollables[prefix] = Rollable(prefix, label, self.dice_of(step.whole), (step, dice), talent, kind)
        return step, dice


def step_part(sheet: SheetBuilder, prefix: str) -> Part:
    return sheet.basis(sheet.values[f"{prefix}_step"])


def rank_parts(character: Character, at_first: int, now: int) -> tuple[Part, Part]:
    origin = ESTABLISHED if is_established(character) else "Chosen at creation"
    return Part(origin, at_first), Part("Bought with Legend Points", now - at_first)
