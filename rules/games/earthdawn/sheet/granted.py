"""The rolls that conditions give their bearer, such as a spell's effect in place of a weapon's damage."""

from rules.engine.career import Career
from rules.engine.sheet import Condition, Part, sum_of
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.roll_kinds import INITIATIVE, PLAIN
from rules.engine.words import value_id
from rules.games.earthdawn.adept.steps import Steps, step_part
from rules.games.earthdawn.tables import rule
from rules.games.earthdawn.tables.effect_names import KINDS_BY_NAME


def granted_id(condition: Condition) -> str:
    return value_id("granted", condition.label)


def _rest_of_initiative(sheet: SheetBuilder) -> list[Part]:
    if not {"initiative_step", "dexterity_step"} <= sheet.values.keys():
        return []
    rest = sum_of([step_part(sheet, "initiative")]) - sum_of([step_part(sheet, "dexterity")])
    return [Part("Armor, and all else on initiative", rest)]


def derive_granted(career: Career, sheet: SheetBuilder) -> None:
    for condition in career.conditions.values():
        if condition.terms.grants:
            kind = KINDS_BY_NAME.get(condition.terms.grants, PLAIN)
            label = f"{condition.terms.grants.replace('_', ' ').capitalize()} by {condition.label}"
            step = Part(condition.label, condition.terms.step, condition.source)
            rest = _rest_of_initiative(sheet) if kind == INITIATIVE else []
            steps = Steps(rule(career.character, "high-steps"))
            steps.test(sheet, granted_id(condition), label, step, *rest, kind=kind)
