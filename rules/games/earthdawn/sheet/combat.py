"""The tests of a fight that are made of others: Knockdown, and talents that stand in for initiative or Strength."""

from collections.abc import Sequence

from rules.engine.sheet import Part, Rollable, Sheet, sum_of
from rules.engine.sheet.builder import SheetBuilder
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.adept.steps import Steps, step_part
from rules.games.earthdawn.tables import STAND_INS, TALENTS, Talent
from rules.games.earthdawn.tables.effect_names import talent_prefix


def _stand_in(sheet: SheetBuilder, talent: Talent, kind: str, label: str, parts: Sequence[Part], steps: Steps) -> None:
    prefix = talent_prefix(talent.id)
    steps.test(sheet, f"{prefix}_{kind}", label, *parts, about=talent.about, talent=talent.id, kind=kind)


def _knockdown(sheet: SheetBuilder, basis: Part, talent: str, steps: Steps) -> None:
    about = "Rolled after a Wound, to stay on your feet."
    steps.test(sheet, "knockdown", "Knockdown", basis, about=about, talent=talent, kind="knockdown")


def best_weapon(sheet: SheetBuilder | Sheet, kind: str) -> Rollable | None:
    """The damage test of the ready weapon that hits hardest, for a kind of attack."""
    wanted = kind.replace("_attack", "_damage")
    tests = (each for each in sheet.rollables.values() if each.kind == wanted and not each.talent)
    return max(tests, key=lambda each: each.values[0].number, default=None)


def slowness_text(step: int) -> str:
    return f"Initiative is step {step}. It is rolled as step 1, but the rulebook slows anyone below that: ask your GM."


def _check_initiative(adept: Adept, sheet: SheetBuilder) -> None:
    penalty = sum(each.item.initiative for each in adept.worn())
    if penalty and (step := int(sum_of([step_part(sheet, "initiative")]))) < 1:
        sheet.problem("initiative-too-low", "advice", "equipment", f"{slowness_text(step)} Lighter armor mends it.")


def derive_combat(adept: Adept, sheet: SheetBuilder) -> None:
    _check_initiative(adept, sheet)
    rows, steps = TALENTS.rows(adept.character), adept.steps
    balance = [(step_part(sheet, "strength"), "")]
    for talent in (rows[name] for name in adept.talents if rows[name].use in STAND_INS and rows[name].attribute):
        own = step_part(sheet, talent_prefix(talent.id))
        if talent.use == "knockdown":
            balance.append((own, talent.id))
        elif talent.use == "initiative":
            others = sum_of([step_part(sheet, "initiative")]) - sum_of([step_part(sheet, "dexterity")])
            parts = (own, Part("Armor, and all else on initiative", 0 if talent.id == "cobra-strike" else others))
            sheet.remembered(talent.id, _stand_in, talent, "initiative", f"Initiative by {talent.label}", parts, steps)
        elif weapon := best_weapon(sheet, "melee_attack"):
            bonus = sum_of([sheet.basis(weapon.values[0])]) - sum_of([step_part(sheet, "strength")])
            parts = (own, Part(weapon.label, bonus))
            sheet.remembered(talent.id, _stand_in, talent, "melee_damage", f"{talent.label} damage", parts, steps)
        if talent.use == "knockdown" or f"{talent_prefix(talent.id)}_{talent.use}" in sheet.rollables:
            del sheet.rollables[talent_prefix(talent.id)]
    sheet.remembered("", _knockdown, *max(balance, key=lambda each: each[0].value), steps)
