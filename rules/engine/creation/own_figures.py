"""What the player's own lists come to, on the sheet and in play."""

from collections.abc import Callable, Iterable, Sequence

from rules.engine.character import Character
from rules.engine.creation.own_lists import ARMOR, GEAR, SKILLS, SPELLS, WEAPONS, Ability, OwnList, Weapon
from rules.engine.dice import Dice, typed_dice
from rules.engine.sheet import Holding, Line, Part, Value
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.roll_kinds import ATTACK, DAMAGE, PLAIN, RollKind
from rules.engine.words import joined, value_id

Bonuses = Callable[[Weapon], tuple[Sequence[Part], Sequence[Part]]]
"""A function that gives what a character adds to a weapon's attack, and to its damage."""
_HOLDINGS = {SKILLS: Holding.SKILLS, SPELLS: Holding.SPELLS}


def added_to(sheet: SheetBuilder, name: str, label: str, dice: Dice, *parts: Part, kind: RollKind = PLAIN) -> Value:
    """A roll of the dice plus the parts. Its number is the bonus, so that a condition can change it."""
    bonus = sheet.total(name, label, *parts, form=f"{Dice(dice.sides)}{{:+}}")
    return sheet.rolled(bonus, dice._replace(bonus=bonus.whole), kind)


def _typed_roll(
    sheet: SheetBuilder, name: str, label: str, text: str, source: str, *more: Part, kind: RollKind = PLAIN
) -> Value | None:
    if not text:
        return None
    dice = typed_dice(text)
    return added_to(sheet, name, label, dice, Part(f"Typed as {dice}", dice.bonus, source), *more, kind=kind)


def _damage_roll(
    sheet: SheetBuilder, prefix: str, row: Weapon | Ability, attack: Value | None, *more: Part
) -> Value | None:
    """The row's damage, if it does any, as the roll that the attack leads to."""
    damage = _typed_roll(sheet, f"{prefix}_damage", f"{row.label}, damage", row.damage, row.source, *more, kind=DAMAGE)
    if attack and damage:
        sheet.lead_to(attack.id, damage.id)
    return damage


def derive_weapons(character: Character, sheet: SheetBuilder, bonuses: Bonuses) -> None:
    lines = []
    for weapon in WEAPONS.rows_held(character):
        to_hit, to_damage = bonuses(weapon)
        prefix = value_id("weapon", weapon.id)
        label = weapon.label
        source = weapon.source
        attack = _typed_roll(sheet, f"{prefix}_attack", f"{label}, attack", weapon.attack, source, *to_hit, kind=ATTACK)
        damage = _damage_roll(sheet, prefix, weapon, attack, *to_damage)
        lines.append(Line(label, (attack or "", damage or "", weapon.kind), source=source, about=weapon.about))
    sheet.grid("Weapons", ("Attack", "Damage", "Kind"), lines, Holding.WEAPONS)


def worn_armor(character: Character) -> list[Part]:
    return [Part(each.label, each.bonus, each.source) for each in ARMOR.rows_held(character)]


def derive_belongings(character: Character, sheet: SheetBuilder) -> None:
    armor = ARMOR.rows_held(character)
    entries = [(each.label, joined("; ", f"worn, {each.bonus:+}", each.about), each.source) for each in armor]
    for each in GEAR.rows_held(character):
        count = character[GEAR.key][each.id]
        entries.append((f"{each.label} ×{count}" if count > 1 else each.label, each.about or "carried", each.source))
    sheet.prose("Equipment", *entries, holds=Holding.EQUIPMENT)


def ability_line(sheet: SheetBuilder, noun: str, ability: Ability) -> Line:
    """Returns the ability's line, and adds its rolls to the sheet where it has dice."""
    name = value_id(noun, ability.id, "roll")
    label = ability.label
    source = ability.source
    roll: Value | None
    if ability.roll and ability.at_most:
        dice = typed_dice(ability.roll)
        roll = sheet.total(name, label, Part("The most to roll", ability.at_most, source), form=f"{dice} ≤ {{}}")
        roll = sheet.rolled(roll, dice._replace(at_most=roll.whole))
    else:
        roll = _typed_roll(sheet, name, label, ability.roll, source)
    damage = _damage_roll(sheet, value_id(noun, ability.id), ability, roll)
    return Line(label, (roll or "", damage or ""), source=source, about=ability.about)


def derive_abilities(character: Character, sheet: SheetBuilder, lists: Iterable[OwnList[Ability]]) -> None:
    for each in lists:
        lines = [ability_line(sheet, each.table.noun, ability) for ability in each.rows_held(character)]
        sheet.grid(each.title, ("Roll", "Damage"), lines, _HOLDINGS.get(each))
