"""Earthdawn's rolls: steps, karma and success levels."""

from collections.abc import Mapping

from rules.engine.character import Character
from rules.engine.dice import Dice, typed_dice
from rules.engine.rolling import Attempt, Rolling
from rules.engine.schema.shapes import Shape, Whole
from rules.engine.sheet import Part, Rollable, Sheet
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.roll_kinds import PLAIN, RollKind
from rules.games.earthdawn.adept.choices import race_of
from rules.games.earthdawn.adept.steps import Steps
from rules.games.earthdawn.tables import EFFECTS, LEVELS, TALENTS, rule
from rules.games.earthdawn.tables.effect_names import RESULTS, groups_of_given

EXCELLENT = LEVELS.index("excellent")
HIGHEST_STEP_TYPED = 100


def level_of(character: Character, total: int, difficulty: int) -> int | None:
    """A success's level, from 0 for Average to 3 for Extraordinary; or None where the table has no row."""
    levels = rule(character, "success-levels")
    start = 3 * (difficulty - 2)
    row = levels.figures[start : start + 3] if levels.on and start >= 0 else ()
    return sum(total >= least for least in row) if row else None


def success_level(character: Character, total: int, difficulty: int) -> str:
    if total < difficulty:
        return "failure"
    level = level_of(character, total, difficulty)
    return "success" if level is None else f"{LEVELS[level].capitalize()} success"


def takes_karma(character: Character, rollable: Rollable, attempt: Attempt) -> bool:
    return attempt.with_karma or TALENTS.get(character, rollable.talent).needs_karma


class StepRolling(Rolling):
    hint = "a step, or dice such as 2d6+1"

    def dice(self, character: Character, rollable: Rollable, attempt: Attempt) -> Dice:
        if rollable.values:
            steps, step = Steps(rule(character, "high-steps")), rollable.values[0].whole
            dice = steps.dice_of(step + attempt.modifier)
            if rollable.kind.purpose in RESULTS:
                dice = dice._replace(bonus=dice.bonus + rollable.dice.bonus - steps.dice_of(step).bonus)
        else:
            dice = super().dice(character, rollable, attempt)
        dice = dice._replace(bonus=dice.bonus + attempt.bonus)
        if takes_karma(character, rollable, attempt):
            karma = rollable.karma or Dice((race_of(character).karma_die,))
            return dice._replace(sides=(*dice.sides, *karma.sides), bonus=dice.bonus + karma.bonus)
        return dice

    def effects_shape(self, sheet: Sheet) -> Shape[Mapping[str, int]]:
        return EFFECTS

    def plain_dice(self, text: str) -> Dice:
        return typed_dice(text)._replace(explodes=True)

    def test_of(
        self, sheet: SheetBuilder, character: Character, prefix: str, label: str, text: str, kind: RollKind = PLAIN
    ) -> Rollable:
        if not text.isdecimal():
            return super().test_of(sheet, character, prefix, label, text, kind)
        step = Part("As given", Whole(1, HIGHEST_STEP_TYPED).parse(text))
        groups = groups_of_given(label, kind)
        Steps(rule(character, "high-steps")).test(sheet, prefix, label, step, kind=kind, groups=groups)
        return sheet.rollables[prefix]

    def any_roll(self, character: Character, text: str) -> Rollable:
        text = text.strip().lower().removeprefix("step").strip()
        label = f"Step {text}" if text.isdecimal() else str(typed_dice(text))
        return self.test_of(SheetBuilder(), character, "any", label, text)
