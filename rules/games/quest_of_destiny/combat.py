"""Attacks, defenses and skill rolls: the player's blanks, and what attributes and race add to them."""

from collections.abc import Sequence

from rules.engine.character import Character
from rules.engine.creation.book import part_of
from rules.engine.creation.own_figures import added_to, derive_weapons, worn_armor
from rules.engine.creation.own_lists import Weapon
from rules.engine.dice import Dice
from rules.engine.sheet import Holding, Line, Part, Value, line
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.roll_kinds import INITIATIVE
from rules.engine.sheet.sources import UNCONFIRMED
from rules.engine.words import value_id
from rules.games.quest_of_destiny import choices, tables
from rules.games.quest_of_destiny.book import BOOK, DEFENSES
from rules.games.quest_of_destiny.tables import race_of

# A stand-in: the pages that we have name the d20 only for Resilience.
_D20 = Dice((20,))
_THE_DIE = Part("The die", str(_D20), UNCONFIRMED)


def _part(sheet: SheetBuilder, name: str) -> Part:
    return Part(sheet.values[name].label, sheet.values[name].number)


def _defense(character: Character, sheet: SheetBuilder, name: str) -> Value | None:
    if not (base := BOOK.figure(character, sheet, f"base_{name}")):
        return None
    race = race_of(character)
    bonus = race.defenses.get(name, 0) + choices.DEFENSE.taken(character, name)
    return sheet.total(name, name.capitalize(), *part_of(base), Part(race.label, bonus, race.source))


def _damage_reduction(character: Character, sheet: SheetBuilder) -> Value | None:
    rank = sheet.values.get("physical_rank")
    if not rank or not race_of(character).reduces_damage:
        return None
    half = Part(f"Half of Physical rank {rank.value}", rank.whole // 2, UNCONFIRMED if rank.whole % 2 else "")
    about = "Off slashing, chopping, bludgeoning and piercing damage."
    return sheet.total("damage_reduction", "Damage reduction", half, about=about)


def derive_combat(character: Character, sheet: SheetBuilder) -> None:
    armor_class = BOOK.figure(character, sheet, "armor_class", *worn_armor(character))
    defenses = [armor_class, *(_defense(character, sheet, name) for name in DEFENSES)]
    defenses.append(_damage_reduction(character, sheet))
    attack_bonus = BOOK.figure(character, sheet, "attack_bonus")
    if initiative := BOOK.figure(character, sheet, "initiative", _THE_DIE):
        initiative = sheet.rolled(initiative, _D20._replace(bonus=initiative.whole), INITIATIVE)

    def bonuses(weapon: Weapon) -> tuple[Sequence[Part], Sequence[Part]]:
        attribute = "strength" if weapon.kind == "melee" else "dexterity"
        return [*part_of(attack_bonus), _part(sheet, f"{attribute}_accuracy")], [_part(sheet, f"{attribute}_power")]

    derive_weapons(character, sheet, bonuses)
    sheet.figures("Combat", *defenses, attack_bonus, initiative)
    sheet.glance += [line(value) for value in defenses if value]


def derive_skills(character: Character, sheet: SheetBuilder) -> None:
    for origin, key in (("race", tables.RACE_SKILLS), ("class", tables.CLASS_SKILLS)):
        lines = []
        for name, rank in sorted(character[key].items()):
            roll = added_to(sheet, value_id("skill", origin, name), name, _D20, Part("Rank", rank), _THE_DIE)
            about = "Add the Accuracy of the two attributes that your book names for it, and any bonus for race."
            lines.append(Line(name, (str(rank), sheet.keep(roll._replace(about=about)))))
        sheet.grid(f"{origin.capitalize()} skills", ("Rank", "Roll, before attributes"), lines, Holding.SKILLS)
