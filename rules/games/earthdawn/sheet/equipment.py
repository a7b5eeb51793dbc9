"""What an adept wields and carries, as the sheet shows it."""

import re

from rules.engine.sheet import Holding, Line, Part, Sheet
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.effects import effects_text
from rules.engine.sheet.roll_kinds import Purpose, RollKind, WeaponKind
from rules.engine.sheet.sources import UNCONFIRMED
from rules.engine.words import tidy, value_id
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.adept.choices import PAST_THREADS
from rules.games.earthdawn.adept.item_effects import effects_at, item_text, ranks_of
from rules.games.earthdawn.adept.possessions import Possession, silver_at_start, unfitness, weight_of
from rules.games.earthdawn.adept.steps import rank_parts, step_part
from rules.games.earthdawn.creation.shop import GOODS
from rules.games.earthdawn.money import coins
from rules.games.earthdawn.sheet.talents import ATTACK_TALENTS
from rules.games.earthdawn.tables import THREAD_ITEMS, Item
from rules.games.earthdawn.tables.effect_names import talent_prefix


def _attack_prefixes(kind: WeaponKind) -> tuple[str, str]:
    """The ids of the rolls of the talent and of the skill for that kind of weapon."""
    return talent_prefix(ATTACK_TALENTS[kind]), value_id("skill", ATTACK_TALENTS[kind])


def talent_lacking_for(item: Item, sheet: Sheet) -> str:
    """The id of the talent for a weapon that the adept has neither as a talent nor as a skill, or else nothing."""
    if not item.is_weapon:
        return ""
    kind = WeaponKind(item.kind)
    return "" if any(each in sheet.rollables for each in _attack_prefixes(kind)) else ATTACK_TALENTS[kind]


def _attack_basis(sheet: SheetBuilder, kind: WeaponKind) -> tuple[Part, str]:
    """The step of the talent or the skill, with the talent's id; or else plain Dexterity."""
    if trained := [step_part(sheet, prefix) for prefix in _attack_prefixes(kind) if prefix in sheet.rollables]:
        return max(trained, key=lambda part: part.value), ATTACK_TALENTS[kind]
    return step_part(sheet, "dexterity"), ""


def _weapon_line(adept: Adept, sheet: SheetBuilder, prefix: str, kind: WeaponKind, damage: Part, note: str) -> Line:
    basis, talent = _attack_basis(sheet, kind)
    hit, harm, label = f"{prefix}_attack", f"{prefix}_damage", damage.label
    attack = adept.steps.test(sheet, hit, f"{label} attack", basis, talent=talent, kind=RollKind(Purpose.ATTACK, kind))
    parts = (step_part(sheet, "strength"), damage)
    damage_roll = adept.steps.test(sheet, harm, f"{label} damage", *parts, kind=RollKind(Purpose.DAMAGE, kind))
    sheet.lead_to(hit, harm)
    return Line(label, (*attack, *damage_roll, note))


def _add_throwing(adept: Adept, sheet: SheetBuilder, prefix: str, damage: Part) -> None:
    """Adds the tests for throwing a melee weapon. What is forged or woven into it counts there too."""
    kind, name, label = WeaponKind.THROWN, f"{prefix}_thrown", f"Thrown {damage.label}"
    basis, talent = _attack_basis(sheet, kind)
    parts = (basis, *sheet.effects_on(f"{prefix}_attack_step"))
    adept.steps.test(
        sheet, f"{name}_attack", f"{label} attack", *parts, talent=talent, kind=RollKind(Purpose.ATTACK, kind)
    )
    parts = (step_part(sheet, "strength"), damage, *sheet.effects_on(f"{prefix}_damage_step"))
    adept.steps.test(sheet, f"{name}_damage", f"{label} damage", *parts, kind=RollKind(Purpose.DAMAGE, kind))
    sheet.lead_to(f"{name}_attack", f"{name}_damage")


def derive_weapons(adept: Adept, sheet: SheetBuilder) -> None:
    race = adept.race
    lines, throwable = [], []
    for weapon in (each for each in adept.in_use() if each.item.is_weapon):
        item = weapon.item
        hands = "two hands" if item.size > race.one_handed_size else ""
        note = f"{item.range} yd" if item.range else hands
        damage = Part(weapon.name or item.label, item.damage, item.source)
        lines.append(_weapon_line(adept, sheet, weapon.prefix, WeaponKind(item.kind), damage, note))
        if item.kind == "melee" and item.range:
            throwable.append((weapon.prefix, damage))
    if ATTACK_TALENTS[WeaponKind.UNARMED] in adept.talents:
        lines.append(_weapon_line(adept, sheet, "weapon_unarmed", WeaponKind.UNARMED, Part("Unarmed", 0), ""))
    if race.tail_damage:
        tail = Part("Tail", race.tail_damage, race.source or UNCONFIRMED)
        lines.append(_weapon_line(adept, sheet, "weapon_tail", WeaponKind.UNARMED, tail, "all steps -2"))
    for prefix, damage in throwable:
        _add_throwing(adept, sheet, prefix, damage)
    sheet.grid("Weapons", ("Attack", "Dice", "Damage", "Dice", ""), lines, Holding.WEAPONS)


def derive_thread_items(adept: Adept, sheet: SheetBuilder) -> None:
    character = adept.character
    lines = []
    for name in sorted({each.pattern for each in adept.possessions.values() if each.pattern} | adept.threads.keys()):
        item, held = THREAD_ITEMS.get(character, name), adept.threads.get(name, 0)
        parts = rank_parts(character, min(character[PAST_THREADS].get(name, 0), held), held)
        rank = sheet.total(value_id("thread", name, "rank"), f"{item.label} thread rank", *parts, about=item.about)
        is_at_hand = any(each.pattern == name for each in adept.in_use())
        gives = effects_text(effects_at(item, held)) if is_at_hand else "nothing, while it is not at hand"
        # A power that returns with other numbers replaces the lower rank's.
        powers = {re.sub(r"\d+", "", each.about): each.about for each in ranks_of(item)[:held] if each.about}.values()
        cells = (rank._replace(form=f"{{}} of {len(item.ranks)}" if item.ranks else "{}"), gives)
        lines.append(Line(item.label, cells, source=item.source, about=" ".join([item.about, *powers]).strip()))
    sheet.grid("Thread items", ("Rank", "Gives"), lines, Holding.OTHER)


def _check_use(adept: Adept, worn: list[Possession], sheet: SheetBuilder) -> None:
    race, in_use = adept.race, adept.in_use()
    melee = [each for each in in_use if each.item.kind == "melee"]
    shields = [each for each in worn if each.item.kind == "shield"]
    if shields and melee and all(each.item.size > race.one_handed_size for each in melee):
        message = f"{melee[0].label} takes two hands, but the sheet counts a shield. Stow one of them."
        sheet.problem("shield-two-handed", "advice", "equipment", message, GOODS.id, shields[0].item.id)
    used = {each.item.id: each.item for each in in_use if each.item.is_weapon or each in worn}
    for item in used.values():
        for sort, severity, message in unfitness(item, adept.character, lambda name: sheet.values[name].whole):
            remedy = f"{message} Give it back, or stow it."
            sheet.problem(f"item-{sort}:{item.id}", severity, "equipment", remedy, GOODS.id, item.id)


def derive_possessions(adept: Adept, sheet: SheetBuilder) -> None:
    character, worn = adept.character, adept.worn()
    lines, weights = [], []
    for each in adept.belongings():
        weights.append(Part(each.label, tidy(weight_of(each.item, adept.race) * each.amount), each.item.source))
        states = {"stowed": each.is_stowed, "worn": each in worn, f"forged +{each.forged}": each.forged}
        remark = ", ".join(state for state, holds in states.items() if holds)
        label = f"{each.label} ({remark})" if remark else each.label
        about = "" if each.pattern else item_text(each.item)
        lines.append(Line(label, (str(each.amount), str(weights[-1].value)), "", each.item.source, about))
    sheet.grid("Equipment", ("No.", "lb"), lines, Holding.EQUIPMENT)
    load = sheet.total("load", "Load", *weights, about="Pounds carried.", form="{} lb")
    since = Part("Gained and spent since", tidy(adept.silver_gained))
    about = "10 copper pieces (cp) make a silver piece (sp), and 10 silver a gold."
    silver = sheet.total("silver", "Silver", *silver_at_start(character), since, about=about, form=coins)
    sheet.figures("Purse", silver, load)
    if load.number > (capacity := sheet.values["carrying_capacity"].number):
        message = f"A load of {load.text} is over the Carrying Capacity of {capacity} lb, and slows you. Carry less."
        sheet.problem("overloaded", "advice", "equipment", message, GOODS.id)
    _check_use(adept, worn, sheet)
