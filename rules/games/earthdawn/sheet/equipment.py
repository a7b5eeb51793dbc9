"""What an adept wields and carries, as the sheet shows it."""

import re

from rules.engine.sheet import Line, Part
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.effects import effects_text
from rules.engine.sheet.sources import UNCONFIRMED
from rules.engine.words import tidy, value_id
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.adept.choices import PAST_THREADS
from rules.games.earthdawn.adept.item_effects import effects_at, item_text, ranks_of
from rules.games.earthdawn.adept.possessions import Possession, silver_at_start, unfitness, weight_of
from rules.games.earthdawn.adept.steps import Steps, rank_parts, step_part
from rules.games.earthdawn.sheet.talents import ATTACK_TALENTS
from rules.games.earthdawn.tables import THREAD_ITEMS
from rules.games.earthdawn.tables.effect_names import talent_prefix


def _attack_basis(sheet: SheetBuilder, kind: str) -> Part:
    """The talent, or the skill, or else plain Dexterity."""
    prefixes = (talent_prefix(ATTACK_TALENTS[kind]), value_id("skill", ATTACK_TALENTS[kind]))
    trained = [step_part(sheet, prefix) for prefix in prefixes if prefix in sheet.rollables]
    return max(trained, key=lambda part: part.value) if trained else step_part(sheet, "dexterity")


def _weapon_line(
    sheet: SheetBuilder, prefix: str, kind: str, parts: tuple[Part, Part, Part], note: str, steps: Steps
) -> Line:
    skill, strength, damage = parts
    talent = ATTACK_TALENTS[kind] if skill.label != "Dexterity step" else ""
    attack = steps.test(
        sheet, f"{prefix}_attack", f"{damage.label} attack", skill, talent=talent, kind=f"{kind}_attack"
    )
    harm = steps.test(sheet, f"{prefix}_damage", f"{damage.label} damage", strength, damage, kind=f"{kind}_damage")
    sheet.rollables[f"{prefix}_attack"] = sheet.rollables[f"{prefix}_attack"]._replace(leads_to=f"{prefix}_damage")
    return Line(damage.label, (*attack, *harm, note))


def derive_weapons(adept: Adept, sheet: SheetBuilder) -> None:
    race, strength, lines = adept.race, step_part(sheet, "strength"), []

    def add(prefix: str, kind: str, damage: Part, note: str) -> None:
        parts = (_attack_basis(sheet, kind), strength, damage)
        lines.append(sheet.remembered(prefix, _weapon_line, prefix, kind, parts, note, adept.steps))

    for weapon in adept.in_use():
        if (item := weapon.item).is_weapon:
            hands = "two hands" if item.size > race.one_handed_size else ""
            add(
                weapon.prefix,
                item.kind,
                Part(weapon.name or item.label, item.damage, item.source),
                f"{item.range} yd" if item.range else hands,
            )
    if ATTACK_TALENTS["unarmed"] in adept.talents:
        add("weapon_unarmed", "unarmed", Part("Unarmed", 0), "")
    if race.tail_damage:
        add("weapon_tail", "unarmed", Part("Tail", race.tail_damage, race.source or UNCONFIRMED), "then steps -2")
    sheet.table("Weapons", ("Attack", "Dice", "Damage", "Dice", ""), lines)


def derive_thread_items(adept: Adept, sheet: SheetBuilder) -> None:
    character, lines = adept.character, []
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
    sheet.table("Thread items", ("Rank", "Gives"), lines)


def _check_use(adept: Adept, worn: list[Possession], sheet: SheetBuilder) -> None:
    race, in_use = adept.race, adept.in_use()
    melee = [each for each in in_use if each.item.kind == "melee"]
    has_shield = any(each.item.kind == "shield" for each in worn)
    if has_shield and melee and all(each.item.size > race.one_handed_size for each in melee):
        message = f"{melee[0].label} takes two hands, but the sheet counts a shield. Stow one of them."
        sheet.problem("shield-two-handed", "advice", "equipment", message)
    used = {each.item.id: each.item for each in in_use if each.item.is_weapon or each in worn}
    for item in used.values():
        for sort, severity, message in unfitness(item, adept.character, lambda name: sheet.values[name].whole):
            sheet.problem(f"item-{sort}:{item.id}", severity, "equipment", f"{message} Give it back, or stow it.")


def derive_possessions(adept: Adept, sheet: SheetBuilder) -> None:
    character, worn = adept.character, adept.worn()
    lines, weights = [], []
    for each in adept.belongings():
        weights.append(Part(each.label, tidy(weight_of(each.item, adept.race) * each.amount), each.item.source))
        states = ["stowed"] if each.is_stowed else ["worn"] if each in worn else []
        states += [f"forged +{each.forged}"] if each.forged else []
        label = each.label + (f" ({', '.join(states)})" if states else "")
        about = "" if each.pattern else item_text(each.item)
        lines.append(Line(label, (str(each.amount), str(weights[-1].value)), "", each.item.source, about))
    sheet.table("Equipment", ("No.", "lb"), lines)
    load = sheet.total("load", "Load", *weights, about="Pounds carried.", form="{} lb")
    silver = sheet.total(
        "silver",
        "Silver",
        *silver_at_start(character),
        Part("Gained and spent since", tidy(adept.silver_gained)),
        about="10 copper make a silver piece, and 10 silver a gold.",
    )
    sheet.figures("Purse", silver, load)
    if load.number > (capacity := sheet.values["carrying_capacity"].number):
        message = f"A load of {load.text} is over the Carrying Capacity of {capacity} lb, and slows you. Carry less."
        sheet.problem("overloaded", "advice", "equipment", message)
    _check_use(adept, worn, sheet)
