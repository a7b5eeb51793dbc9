"""The tests of a fight that are made of others: Knockdown, and talents that stand in for initiative or Strength."""

from rules.engine.sheet import Part, Rollable, Sheet, sum_of
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.roll_kinds import DAMAGE, KNOCKDOWN, Purpose, RollKind, WeaponKind
from rules.engine.words import fold, value_id
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.adept.item_effects import attack_of
from rules.games.earthdawn.adept.possessions import Possession
from rules.games.earthdawn.adept.steps import step_part
from rules.games.earthdawn.creation.shop import GOODS
from rules.games.earthdawn.sheet.talents import ATTACK_TALENTS
from rules.games.earthdawn.tables import STAND_INS, TALENTS, Talent
from rules.games.earthdawn.tables.effect_names import KINDS_BY_NAME, talent_prefix
from rules.games.earthdawn.tables.spell_terms import effect_of
from rules.games.earthdawn.tables.usages import Usage


def best_weapon(sheet: SheetBuilder | Sheet, weapon: WeaponKind | None) -> Rollable | None:
    """The damage test of the ready weapon of a kind that hits hardest."""
    wanted = RollKind(Purpose.DAMAGE, weapon)
    tests = (each for each in sheet.rollables.values() if each.kind == wanted and each.values)
    tests = (each for each in tests if not each.talent and not each.skill_of)
    return max(tests, key=lambda each: each.values[0].number, default=None)


def _amount(part: Part) -> float:
    return sum_of([part])


def _stand_in(sheet: SheetBuilder, talent: Talent) -> tuple[str, Part] | None:
    """The test in which the talent takes an attribute's place: its label, and all else that counts in it."""
    if talent.use == "initiative":
        others = _amount(step_part(sheet, "initiative")) - _amount(step_part(sheet, "dexterity"))
        rest = Part("Armor, and all else on initiative", 0 if talent.id == "cobra-strike" else others)
        return f"Initiative by {talent.label}", rest
    if weapon := best_weapon(sheet, WeaponKind.MELEE):
        bonus = _amount(sheet.basis(weapon.values[0])) - _amount(step_part(sheet, "strength"))
        return f"{talent.label} damage", Part(weapon.label, bonus)
    return None


def _derive_attack_of(held: Possession, usage: Usage, adept: Adept, sheet: SheetBuilder) -> None:
    """The attack of a thing that is no weapon, or a weapon's further one."""
    is_cast, effect, name = usage.test == "cast", effect_of(usage.effect), held.name or held.item.label
    weapon = None if is_cast else WeaponKind.THROWN
    talent, untrained = ("spellcasting", "perception") if is_cast else (ATTACK_TALENTS[WeaponKind.THROWN], "dexterity")
    trained = [each for each in (talent_prefix(talent), value_id("skill", talent)) if each in sheet.rollables]
    basis = max((step_part(sheet, each) for each in trained or [untrained]), key=_amount)
    hit, harm, label = f"{held.prefix}_power_attack", f"{held.prefix}_power_damage", f"{name} bolt" if is_cast else name
    kind = RollKind(Purpose.ATTACK, weapon)
    adept.steps.test(sheet, hit, f"{label} attack", basis, talent=talent if trained else "", kind=kind)
    by_willpower = [step_part(sheet, "willpower"), Part(name, effect.will_bonus or 0)]
    parts = [Part(name, effect.step)] if effect.step else by_willpower
    adept.steps.test(sheet, harm, f"{label} damage", *parts, kind=DAMAGE)
    sheet.rollables[harm] = sheet.rollables[harm]._replace(armor=effect.armor)
    attack = sheet.rollables[hit]._replace(leads_to=harm, armor=effect.armor, strain=usage.strain)
    sheet.rollables[hit] = attack._replace(against="spell_defense", reach="several") if is_cast else attack


def slowness_text(step: int) -> str:
    return f"Initiative is step {step}. It is rolled as step 1, but the rulebook slows anyone below that: ask your GM."


def _check_initiative(adept: Adept, sheet: SheetBuilder) -> None:
    penalty = sum(each.item.initiative for each in adept.worn())
    if penalty and (step := int(_amount(step_part(sheet, "initiative")))) < 1:
        slowest = max(adept.worn(), key=lambda each: each.item.initiative)
        message = f"{slowness_text(step)} Lighter armor mends it."
        sheet.problem("initiative-too-low", "advice", "equipment", message, GOODS.id, slowest.item.id)


def derive_combat(adept: Adept, sheet: SheetBuilder) -> None:
    _check_initiative(adept, sheet)
    for held in adept.in_use():
        if usage := attack_of(adept.character, held, adept.threads.get(held.pattern, 0)):
            _derive_attack_of(held, usage, adept, sheet)
    talents = [TALENTS.get(adept.character, name) for name in adept.talents]
    stand_ins = [each for each in talents if each.use in STAND_INS and each.attribute]
    balance, balance_talent = step_part(sheet, "strength"), ""
    for talent in stand_ins:
        prefix = talent_prefix(talent.id)
        own = step_part(sheet, prefix)
        if talent.use == "knockdown":
            if not talent.only_while:  # Else it has other uses too.
                del sheet.rollables[prefix]
            counts = not talent.only_while or fold(talent.only_while) in adept.conditions
            if counts and _amount(own) > _amount(balance):
                balance, balance_talent = own, talent.id
        elif found := _stand_in(sheet, talent):
            del sheet.rollables[prefix]
            label, rest = found
            name, kind = f"{prefix}_{talent.use}", KINDS_BY_NAME[talent.use]
            adept.steps.test(sheet, name, label, own, rest, about=talent.about, talent=talent.id, kind=kind)
    about = "Rolled after a Wound, to stay on your feet."
    adept.steps.test(sheet, "knockdown", "Knockdown", balance, about=about, talent=balance_talent, kind=KNOCKDOWN)
