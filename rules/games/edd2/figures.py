"""From choices to the sheet."""

from rules.engine.character import Character
from rules.engine.creation.own_figures import derive_abilities
from rules.engine.creation.own_lists import FEATS
from rules.engine.sheet import Holding, Line, Part, Value, line
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.sources import HOUSE, OTHER_EDITION, UNCONFIRMED
from rules.engine.words import listed, value_id
from rules.games.edd2 import tables
from rules.games.edd2.career import BUY_OFF, LEDGER_RULES, Hero
from rules.games.edd2.combat import derive_combat, derive_saves, derive_weapons
from rules.games.edd2.equipment import LEVELS_WITHOUT_MAGIC_ITEMS, magic_item_picks
from rules.games.edd2.miracles import derive_miracles
from rules.games.edd2.origin import race_traits
from rules.games.edd2.rolling import FIRST_DIE, add_attack, add_test


def _points_saved(hero: Hero, sheet: SheetBuilder) -> Value:
    per_level = tables.POINTS_PER_LEVEL.of(hero.character)
    earned_source = tables.POINTS_PER_LEVEL.source(hero.character)
    earned = Part(f"Level {hero.level} × {per_level}", hero.level * per_level, earned_source)
    cost_source = HOUSE if tables.costs_are_set(hero.character) else OTHER_EDITION
    spent = Part("Spent on improvements and powers", -hero.points_spent, cost_source)
    return sheet.total("improvement_points", "Points saved", earned, spent)


def _levels(hero: Hero, sheet: SheetBuilder) -> None:
    start = tables.starting_level(hero.character)
    level = sheet.total(
        "level", "Level", Part("At creation", start), Part("Gained with experience", hero.level - start)
    )
    awarded = Part("Awarded", hero.experience_awarded)
    bonus = Part(f"{hero.race.label}: one for each ten", hero.bonus_experience)
    free = Part("One free for each level", hero.level, HOUSE)
    bought = Part("Bought as improvements", hero.has("skill"), OTHER_EDITION)
    cap = Part(f"Level {level.value} ÷ 3, rounded up", tables.skill_cap(level.whole))
    powers = [name for name in ("magic", "faith") if hero.has(name)]
    of_magic = Part(f"Magic level {hero.has('magic')} ÷ 3, to the nearest", tables.spell_level(hero.has("magic")))
    picks = Part(f"Starting levels beyond {LEVELS_WITHOUT_MAGIC_ITEMS}", magic_item_picks(hero.character))
    sheet.figures(
        "Levels",
        level,
        sheet.total("experience", "Experience", awarded, bonus, about="Each ten make a level."),
        _points_saved(hero, sheet),
        sheet.total("skill_levels", "Skill levels", free, bought, about="How many you have in all."),
        sheet.total("skill_cap", "Skill cap", cap, about="How often one skill can be taken."),
        *(
            sheet.total(f"{name}_level", f"{name.capitalize()} level", Part("Bought", hero.has(name)))
            for name in powers
        ),
        sheet.total("spell_level", "Spell level", of_magic, about="The highest that you can learn."),
        sheet.total("magic_items", "Magic items", picks),
    )


def _attribute_tests(hero: Hero, sheet: SheetBuilder) -> None:
    penalties = {
        "agile": hero.item_parts("agile") if hero.attribute("agile") else [],
        "perceptive": hero.item_parts("perception"),
    }
    lines = []
    for name, label in zip(tables.ATTRIBUTES, ("Strength", "Agility", "Mind", "Perception"), strict=True):
        held = Part(name.capitalize(), hero.attribute(name), UNCONFIRMED if name == "mental" else OTHER_EDITION)
        lines.append(line(add_test(sheet, f"{name}_test", label, FIRST_DIE, held, *penalties.get(name, ()))))
    sheet.grid("Tests", ("Dice",), lines)


def _skills(hero: Hero, sheet: SheetBuilder) -> None:
    lines = []
    for name, skill in tables.SKILLS.rows(hero.character).items():
        taken = Part("Levels taken, one free for each level", hero.skills.get(name, 0), HOUSE)
        of_race = Part(hero.race.label, hero.race.skills.get(name, 0), hero.race.source)
        if name != "language" and (taken.value or of_race.value):
            of_items = hero.item_parts(name) if name == "stealth" else []
            value = add_test(sheet, value_id("skill", name), skill.label, taken, of_race, *of_items)
            lines.append(Line(skill.label, (value,), source=skill.source))
    sheet.grid("Skills", ("Dice",), lines, Holding.SKILLS)
    if healing := sheet.values.get("skill_healing"):
        about = "How many you can give one more restoration."
        level = Part("Healing skill", healing.value)
        sheet.figures("Care", sheet.total("patients", "Patients", level, about=about, form="{} a day"))


def _spells(hero: Hero, sheet: SheetBuilder) -> None:
    spells = [tables.SPELLS.get(hero.character, name) for name in hero.character[tables.KNOWN_SPELLS]]
    spells.sort(key=lambda each: (each.level, each.label))
    lines = [Line(each.label, (str(each.level),), source=each.source) for each in spells]
    sheet.grid("Spells", ("Level",), lines, Holding.SPELLS)


def _magic_rolls(hero: Hero, sheet: SheetBuilder) -> None:
    """Adds a roll for each spell and power to which the player has given dice."""
    character = hero.character
    known: list[tuple[str, tables.Spell | tables.Power]] = []
    known += [("spell", tables.SPELLS.get(character, name)) for name in sorted(character[tables.KNOWN_SPELLS])]
    known += [("power", tables.POWERS.get(character, name)) for name, count in sorted(hero.powers.items()) if count]
    lines = []
    for noun, row in known:
        if row.dice:
            dice = Part(row.label, row.dice, row.source)
            lines.append(line(add_attack(sheet, value_id(noun, row.id, "roll"), row.label, dice)))
    sheet.grid("Magic rolls", ("Dice",), lines)


def _labelled_equipment(character: Character) -> list[tuple[str, tables.Item]]:
    equipment = []
    for name, count in sorted(character[tables.EQUIPMENT].items()):
        item = tables.ITEMS.get(character, name)
        label = f"{item.label} ×{count}" if count > 1 else item.label
        equipment.append((f"{label} (packed)" if name in character[tables.PACKED] else label, item))
    return equipment


def _hindrances(hero: Hero) -> list[tuple[str, str]]:
    swimming = [f"{item.swimming}, in {item.label.lower()}" for item in hero.items if item.swimming]
    casting = [f"hard, for the {item.label.lower()}" for item in hero.items if item.hinders_spells]
    if hero.race.slow_spells:
        casting.append("each spell is a ritual of a minute or more")
    casts = hero.has("magic") or hero.has("faith")
    return [("Swimming", listed(swimming)), ("Spellcasting", "; ".join(casting) if casts else "")]


def _traits(hero: Hero, sheet: SheetBuilder) -> None:
    character, race = hero.character, hero.race
    bought = [tables.IMPROVEMENTS.get(character, name) for name in sorted(hero.improvements) if hero.has(name)]
    sheet.prose(
        "Traits",
        ("Concept", character[tables.CONCEPT]),
        (race.label, race_traits(race, vulnerable=not hero.has(BUY_OFF)), race.source),
        ("Improvements", ", ".join(f"{row.label} {hero.has(row.id)}" if row.most > 1 else row.label for row in bought)),
        ("Resistances", listed(sorted(character[tables.RESISTANCES]))),
        ("Languages", listed([*race.languages, *sorted(character[tables.LANGUAGES])])),
        *_hindrances(hero),
    )


def derive_sheet(character: Character, sheet: SheetBuilder) -> None:
    hero = LEDGER_RULES.career(character)
    equipment = _labelled_equipment(character)
    derive_combat(hero, sheet)
    _levels(hero, sheet)
    derive_weapons(hero, sheet, [(label, item) for label, item in equipment if item.damage])
    derive_saves(hero, sheet)
    _attribute_tests(hero, sheet)
    _skills(hero, sheet)
    _spells(hero, sheet)
    _magic_rolls(hero, sheet)
    derive_abilities(character, sheet, [FEATS])
    carried = [(label, item.about or "carried", item.source) for label, item in equipment if not item.damage]
    magic_items = ("Magic items", listed(sorted(character[tables.MAGIC_ITEMS])))
    sheet.prose("Equipment", *carried, magic_items, holds=Holding.EQUIPMENT)
    _traits(hero, sheet)
    if hero.has("faith") or any(hero.powers.values()):
        derive_miracles(character, hero.powers, sheet)
