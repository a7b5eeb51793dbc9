"""Every row of edd2's tables, against figures copied from its pages and never from our data."""

import re

from tests.rules.games.table_figures import each, first_cells, names_in, rows
from tests.support.characters import (
    by_column,
    has_problem,
    rules_of,
    sheet,
    values,
)
from tests.support.samples import (
    edd2_hero,
    opponent,
)

HARMS = ("poison", "disease", "aging", "sleep", "death")


def at_level_30(race="Human", **keys):
    return edd2_hero(race, 30, **keys)


def line(of, label):
    return next(line for section in sheet(of).sections for line in section.lines if line.label == label)


def points_spent(of):
    return 2 * 30 - values(of, "improvement_points")[0]


# From the chapter on characters.

# Race | Move | Armor bonus | Perceptive | Survival | Languages | Resistant or vulnerable to | Experience for 10
RACES = """
Dwarf  | 8  | 0 | 0 | 0 | dwarf common | poison disease aging      | 10
Elf    | 12 | 0 | 1 | 0 | elf common   | sleep disease aging death | 10
Hobbit | 8  | 1 | 0 | 1 | common       | poison                    | 10
Human  | 10 | 0 | 0 | 0 | local common |                           | 11
"""

# Weapon | Damage | Unless strong | Range in meters | Reload | If strong
WEAPONS = """
Melee weapon   | 1 | 1 |       |        |
Big weapon     | 2 | 1 |       |        |
Thrown weapon  | 1 | 1 | 10-20 |        |
Bow            | 1 | 1 | 50    | attack | attack
Long bow       | 1 | 1 | 100   | attack | attack
Crossbow       | 1 | 1 | 100   | turn   | attack
Heavy crossbow | 2 | 2 | 150   | winch  | turn
"""

# Item | Armor | Held | Armor with agile's | Stealth | Move | Perception | Agile
ARMOR = """
Light armor | +1 | +1 | +1 | -1 | 0  | 0  | 0
Heavy armor | +2 | +2 | +2 | -2 | -2 | 0  | -1
Helmet      | 0  | 0  | +1 | 0  | 0  | -1 | 0
Shield      | +1 | 0  | +2 | 0  | 0  | 0  | 0
"""

# Power | Deities | Cost. Nature's Cure is misprinted, and taken to be as Light's.
POWERS = """
Banish Evil     | Light        | 2
Cure            | Light Nature | 2
Healing Touch   | Light Nature | 2
Resurrect       | Light        | 2
Bless           | Light        | 2
Holy Word       | Light        | 2
Regenerate      | Light Nature | 2
Petrificate     | Nature       | 2
Reincarnate     | Nature       | 2
Metamorph       | Nature       | 2
Any major power | Light Nature | 1
Call Lightning  | Nature       | 1
Wall of Fire    | Nature       | 1
Wall of Ice     | Nature       | 1
"""

SPELL_LEVELS = """
Detect Evil     | 1
Gain Resistance | 2
Cure            | 4
Wall of Fire    | 4
Wall of Ice     | 5
Petrificate     | 6
Regenerate      | 7
Reincarnate     | 7
"""

SKILLS = """
Acrobatics | Ancient Lore | Bestiary | Booksmanship | Evaluate | Healing | Language
Magic items | Mystics | Sleight of Hand | Survival | Stealth | Warfare
"""


@each(RACES)
def test_races(row):
    race, move, armor, perceptive, survival, languages, harms, experience = row
    someone = at_level_30(race, skills={"Survival": 1}, ledger=[{"kind": "experience", "amount": 10}])
    assert values(someone, "move", "armor", "armor_held") == (int(move), 2 + int(armor), 2)
    assert values(someone, "perceptive_test", "skill_survival") == (1 + int(perceptive), 1 + int(survival))
    assert values(someone, "experience") == (int(experience),)
    assert re.findall("dwarf|elf|local|common", line(someone, "Languages").text.lower()) == languages.split()
    traits = line(someone, race).text
    assert {harm for harm in HARMS if harm in traits} == set(harms.split())
    assert ("night vision" in traits) == (race in ("Dwarf", "Elf"))
    assert re.findall(r"(\S+) armor", traits) == (["+1"] if int(armor) else [])
    assert bool(rules_of(at_level_30(race, improvements={"Strong": 1}))) == (race == "Hobbit")


@each(WEAPONS)
def test_weapons(row):
    name, damage, weak_damage, meters, reload, strong_reload = row
    for improvements, expected in (({"Strong": 1}, (damage, strong_reload)), ({}, (weak_damage, reload))):
        someone = at_level_30(equipment=[name], improvements=improvements)
        found = by_column(someone, "Weapons", name)
        assert (found["Damage"], "".join(re.findall(r"reload: \w+ (\w+)", found[""]))) == expected
        assert found["Range"].removesuffix(" m") == meters


@each(ARMOR)
def test_armor(row):
    armor, held, with_agile, stealth, move, perception, agile = map(int, row[1:])
    someone = at_level_30(equipment=[row[0]], skills={"Stealth": 5})
    assert values(someone, "armor", "armor_held", "skill_stealth") == (2 + armor, 2 + held, 5 + stealth)
    assert values(someone, "move", "perceptive_test") == (10 + move, 1 + perception)
    nimble = at_level_30(equipment=[row[0]], improvements={"Agile": 1})
    assert values(nimble, "armor", "agile_test") == (2 + with_agile, 2 + agile)


@each(POWERS)
def test_powers(row):
    name, deities, cost = row
    for deity in ("Light", "Nature"):
        priest = {"improvements": {"faith": 1}, "deity": deity}
        granted = at_level_30(**priest, powers={name: 1})
        assert points_spent(granted) - points_spent(at_level_30(**priest)) == int(cost)
        assert has_problem(granted, "powers-not-offered") != (deity in deities.split()), deity


@each(SPELL_LEVELS)
def test_spell_levels(row):
    name, level = row[0], int(row[1])
    least_magic = 3 * level - 1  # A third of it, rounded to the nearest.
    mage = at_level_30(improvements={"magic": least_magic}, spells=[name])
    assert line(mage, name).text == row[1] and not rules_of(mage)
    assert rules_of(at_level_30(improvements={"magic": least_magic - 1}, spells=[name]))


# The book's list of costs is missing. But for the last row, these are the first edition's.
# Improvement | Cost | Most
IMPROVEMENTS = """
Strong                | 3 | 1
Agile                 | 3 | 1
Mental                | 3 | 1
Perceptive            | 3 | 1
Armor skill           | 6 |
Attack                | 6 |
Health level          | 3 |
Resistance            | 3 | 6
Skill level           | 1 |
Magic level           | 1 |
Faith level           | 1 |
Buy off vulnerability | 4 | 1
"""


@each(IMPROVEMENTS)
def test_improvements(row):
    name, cost, most = row
    race = "Elf" if name == "Buy off vulnerability" else "Human"
    name = re.sub(" (skill|level)$", "", name)  # As a file names it.
    assert points_spent(at_level_30(race, improvements={name: 1})) == int(cost)
    if most:
        assert not has_problem(at_level_30(race, improvements={name: int(most)}), "improvements-cap")
        assert has_problem(at_level_30(race, improvements={name: int(most) + 1}), "improvements-cap")


# Creature | HD | Move | Armor | Armor when held | Damage
CREATURES = """
Human  | 3 | 10 | 2 | 2 | 1
Dwarf  | 4 | 8  | 2 | 2 | 1
Elf    | 3 | 12 | 3 | 2 | 1
Gnome  | 2 | 6  | 2 | 2 | 1
Goblin | 2 | 10 | 3 | 2 | 1
Orc    | 4 | 8  | 3 | 3 | 2
"""


@each(CREATURES)
def test_creatures(row):
    hit_dice, move, armor, held, damage = map(int, row[1:])
    body = opponent("edd2", creature=row[0])
    assert [body.sheet.values[name].whole for name in ("hit_dice", "move", "armor")] == [hit_dice, move, armor]
    assert [(test.dice.sides, test.damage) for test in body.sheet.rollables.values()] == [((6,), damage)]
    assert (f"Armor {held} when held" in body.block.about) == (held != armor)


def test_no_row_goes_unchecked():
    assert names_in("edd2", "creatures") == first_cells(CREATURES)
    assert names_in("edd2", "races") == first_cells(RACES)
    assert names_in("edd2", "equipment") == first_cells(WEAPONS, ARMOR)
    assert names_in("edd2", "powers") == first_cells(POWERS)
    assert names_in("edd2", "spells") == first_cells(SPELL_LEVELS)
    assert names_in("edd2", "improvements") == first_cells(IMPROVEMENTS)
    assert names_in("edd2", "skills") == {name for row in rows(SKILLS) for name in row}
    assert names_in("edd2", "deities") == {"Light", "Nature"}
