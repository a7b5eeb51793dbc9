"""Steps, and the dice that they stand for."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.engine.character import Character
from rules.engine.dice import Dice
from rules.engine.sheet import Part, Rollable, Value, sum_of
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.roll_kinds import PLAIN, RollKind
from rules.engine.tables.optional_rules import OptionalRule
from rules.games.earthdawn.adept.choices import ESTABLISHED, is_established
from rules.games.earthdawn.tables.effect_names import RESULTS, groups_of, groups_of_deed
from rules.games.earthdawn.tables.lookups import LAST_KNOWN_STEP, dice_of_step


class Steps(NamedTuple):
    high_steps: OptionalRule

    def dice(self, sheet: SheetBuilder, step: Value, prefix: str, label: str, added: Sequence[Part] = ()) -> Value:
        """`added` counts towards the result, and not the step."""
        dice = self.dice_of(step.whole)
        source = self.high_steps.source if step.whole > LAST_KNOWN_STEP else ""
        origin = Part(f"Step {max(step.whole, 1)} on the Step/Action Dice Table", str(dice), source)
        if added:
            dice = dice._replace(bonus=dice.bonus + int(sum_of(added)))
        return sheet.dice(f"{prefix}_dice", f"{label} dice", dice, origin, *added, about=step.about)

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
        groups: tuple[str, ...] = (),
    ) -> tuple[Value, Value]:
        """Adds a test to roll, and returns its step and dice. The step takes the effects on its groups."""
        groups = (*groups_of(kind), *groups_of_deed(prefix), *groups)
        step = sheet.total(f"{prefix}_step", f"{label} step", *parts, about=about, groups=groups)
        dice = self.dice(sheet, step, prefix, label, sheet.effects_on(RESULTS.get(kind.purpose, "")))
        assert dice.dice
        sheet.rollables[prefix] = Rollable(prefix, label, dice.dice, (step, dice), talent, kind)
        return step, dice


def step_part(sheet: SheetBuilder, prefix: str) -> Part:
    return sheet.basis(sheet.values[f"{prefix}_step"])


def rank_parts(character: Character, at_first: int, now: int) -> tuple[Part, Part]:
    origin = ESTABLISHED if is_established(character) else "Chosen at creation"
    return Part(origin, at_first), Part("Bought with Legend Points", now - at_first)
