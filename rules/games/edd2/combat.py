"""Armor, health, weapons and saves, as the sheet shows them."""

from rules.engine.creation.book import part_of
from rules.engine.sheet import Fallen, Holding, Line, Part, Track, Value, line, sum_of
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.sources import OTHER_EDITION, UNCONFIRMED
from rules.engine.words import value_id
from rules.games.edd2 import tables
from rules.games.edd2.armor import BASE_ARMOR, HIGHEST_ARMOR
from rules.games.edd2.book import BOOK
from rules.games.edd2.career import BUY_OFF, Hero
from rules.games.edd2.rolling import FIRST_DIE, add_attack, add_test


def _capped_armor(sheet: SheetBuilder, name: str, label: str, *parts: Part, about: str) -> Value:
    cap = Part(f"The most is {HIGHEST_ARMOR}", -max(0, BASE_ARMOR + sum_of(parts) - HIGHEST_ARMOR))
    return sheet.total(name, label, Part("Everyone has", BASE_ARMOR), *parts, cap, about=about)


def _armors(hero: Hero, sheet: SheetBuilder) -> list[Value]:
    worn, shield = hero.item_parts("armor"), hero.item_parts("shield")
    agile = Part("Agile", max(0, hero.attribute("agile") + sum(item.agile for item in hero.items)))
    always = (Part("Armor skill", hero.has("armor")), Part(hero.race.label, hero.race.armor, hero.race.source))
    about = "What a die must show to hit you. Worn armor does not add to agile and a shield: the better counts."
    usual = _capped_armor(sheet, "armor", "Armor", *max(worn, [agile, *shield], key=sum_of), *always, about=about)
    held = _capped_armor(sheet, "armor_held", "Armor when held", *worn, about="Your armor while you can't move.")
    if not sum_of(worn) or not sum_of(shield):
        return [usual, held]
    about = "Against an attack that you see coming, a shield adds to worn armor."
    parts = (*max(worn, [agile], key=sum_of), *shield, *always)
    return [usual, held, _capped_armor(sheet, "armor_prepared", "Armor, prepared", *parts, about=about)]


def _attacks(hero: Hero, sheet: SheetBuilder, name: str, label: str, with_big_weapon: bool) -> Value:
    bought = Part("Attack improvements", hero.has("attack"), OTHER_EDITION)
    lost = min(hero.has("attack"), 1) if with_big_weapon and not hero.attribute("strong") else 0
    return sheet.total(name, label, Part("Everyone has", 1), bought, Part("A big weapon, and not strong", -lost))


def _health(hero: Hero, sheet: SheetBuilder) -> Value:
    hit_dice = hero.character[tables.HIT_DICE]
    bought = Part("Health levels bought", hero.has("health"), OTHER_EDITION)
    has_risen = hero.level != tables.starting_level(hero.character)
    if hit_dice and not (has_risen and "hit_dice" in hero.character[BOOK.key]):
        if has_risen:
            BOOK.reopen(sheet, "hit_dice", hit_dice)
        about = "You fall at this much damage."
        total: Value | None = sheet.total("hit_dice", "HD", Part("Set by the GM", hit_dice), bought, about=about)
    else:
        total = BOOK.figure(hero.character, sheet, "hit_dice", bought)
    size = total.whole if total else None
    fallen = Fallen.DYING if size and hero.damage >= size else None
    sheet.tracks.append(Track("Damage", hero.damage, size, "taken", fallen=fallen))
    return total or sheet.total("health_levels", "Health levels", bought, about="On top of your HD.", form="{:+}")


def derive_combat(hero: Hero, sheet: SheetBuilder) -> None:
    armors = _armors(hero, sheet)
    attacks = _attacks(hero, sheet, "attacks", "Attacks", any(item.big for item in hero.items))
    health = _health(hero, sheet)
    of_race = Part(hero.race.label or "Assumed until a race is chosen", hero.race.move, hero.race.source)
    move = sheet.total("move", "Move", of_race, *hero.item_parts("move"))
    sheet.figures("Combat", *armors, attacks, health, move)
    sheet.glance += map(line, (*armors, attacks, move))


def derive_weapons(hero: Hero, sheet: SheetBuilder, weapons: list[tuple[str, tables.Item]]) -> None:
    """Lists the weapons, each under the label that comes with it."""
    is_strong = hero.attribute("strong")
    lines = []
    for label, item in weapons:
        prefix = value_id("weapon", item.id)
        of_weapon = Part(item.label, item.damage, item.source)
        weakness = Part("Not strong", 1 - item.damage if item.big and not is_strong else 0)
        damage = sheet.total(f"{prefix}_damage", f"{item.label} damage", of_weapon, weakness)
        attacks = _attacks(hero, sheet, f"{prefix}_attacks", f"{item.label} attacks", item.big)
        # That no bonus adds to an attack is inferred from the bestiary.
        dice = Part(item.label, item.attack_dice, item.source or UNCONFIRMED)
        roll = add_attack(sheet, f"{prefix}_attack", f"{item.label}, attack", dice, damage.whole)
        reload = item.strong_reload if is_strong and item.strong_reload else item.reload
        lines.append(Line(label, (attacks, roll, damage, item.range, f"reload: {reload}" if reload else "")))
    sheet.grid("Weapons", ("Attacks", "Dice", "Damage", "Range", ""), lines, Holding.WEAPONS)
    if not lines:
        add_attack(sheet, "attack", "Attack", FIRST_DIE._replace(source=UNCONFIRMED))


def derive_saves(hero: Hero, sheet: SheetBuilder) -> None:
    if not (bonus := BOOK.figure(hero.character, sheet, "save_bonus")):
        return
    race = hero.race
    bought = hero.character[tables.RESISTANCES]
    weakness = "" if hero.has(BUY_OFF) else race.vulnerable
    usual = (FIRST_DIE, *part_of(bonus))
    plain = add_test(sheet, "save", "Save", *usual)
    lines = []
    for harm in sorted(filter(None, {*race.resistances, *bought, weakness})):
        of_race = Part(race.label, (harm in race.resistances) - (harm == weakness), race.source)
        parts = (*usual, of_race, Part("Resistance bought", bought.get(harm, 0)))
        lines.append(line(add_test(sheet, value_id("save", harm), f"Save, {harm}", *parts), harm.capitalize()))
    sheet.grid("Saves", ("Dice",), [*lines, line(plain, "Any other" if lines else "All")])
