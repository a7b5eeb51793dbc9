"""Every discipline, against figures copied from the sources and never from our data."""

import re

import pytest

from rules.games.earthdawn.tables import DISCIPLINES, TALENTS
from tests.rules.games.table_figures import (
    EARTHDAWN_SHORT_NAMES,
    each,
    first_cells,
    names_in,
    numbers,
    packaged,
    rows,
    slug,
)
from tests.support.characters import has_problem, sheet, values
from tests.support.samples import even_adept

# From the Classic edition.
# P, S and So are Physical, Spell and Social Defense, I initiative and R Recovery Tests: +1 unless a number follows.
# Discipline | Circles 6 to 15
BONUSES = """
Air Sailor   | So |    | P  | S | So R | P R  | S I  | So   | I      | P So2
Scout        |    | P  | S  |   |      | P So | S So | P    | P S I  | P I R
Archer       | P  |    | S  | R | So I | P I  | S So | P    | P S    | P R
Beastmaster  |    | P  | S  |   | So   | P    |      | S So | P S I  | P2 R
Cavalryman   |    |    | P  |   | S So | P S  | P S  |      | P S R  | P I R
Elementalist |    | S  |    |   | So   | P S  |      | S So | P S2 R | So
Illusionist  |    |    | S  |   | P So | S So |      | P    | S2 So  | S I R
Nethermancer | S  | So |    |   | P So |      | S So | P I  | S2 R   | S
Sky Raider   |    |    | S  | P | So   | P S  | S So | P R  | S      | S
Swordmaster  | So |    | S  |   | P R  | I R  |      | S So | P So R | S2 So2
Thief        |    | P  |    | S | So R | P S  | So   | I    | P2 S   | P
Troubadour   |    |    |    | S | R    | P So | S So |      | P S R  | S2 So
Warrior      |    |    |    | P | S R  | P So | S I  |      | P S So | P2 R
Weaponsmith  |    |    | S  | P | So I |      | P S  | So R | S      | S2 So
Wizard       | S  |    | So | P |      | S So | P S  | So   | S      | S I R
"""
FIGURES = {
    "P": "physical_defense",
    "S": "spell_defense",
    "So": "social_defense",
    "I": "initiative",
    "R": "recovery_tests",
}

# Discipline | From which circle karma may be spent on what
KARMA = """
Air Sailor   | 4 DEX, 5 STR, 7 melee damage
Scout        | 5 PER, 6 DEX
Archer       | 4 DEX, 5 PER, 7 missile damage
Beastmaster  | 4 CHA, 5 WIL, 6 TOU
Cavalryman   | 4 STR, 5 TOU, 6 CHA, 7 mount's damage
Elementalist | 4 PER, 5 WIL, 8 spell effect
Illusionist  | 5 PER, 6 WIL, 7 spell effect
Nethermancer | 4 PER, 5 WIL, 8 summoned creature, 9 spell effect
Sky Raider   | 4 STR, 5 DEX, 6 TOU, 7 melee damage
Swordmaster  | 4 DEX, 5 CHA, 7 melee damage
Thief        | 5 PER, 6 DEX
Troubadour   | 4 DEX, 5 PER, 6 CHA
Warrior      | 4 WIL, 5 DEX, 6 STR, 7 melee damage, 8 unarmed damage
Weaponsmith  | 5 DEX, 6 PER, 7 WIL
Wizard       | 4 PER, 5 WIL, 7 spell effect
"""

# From the rulebook's chapter on creating a character. The Air Sailor's and the Scout's are the third edition's.
IMPORTANT_FOR = """
Dexterity  | Air Sailor, Scout, Archer, Cavalryman, Swordmaster, Thief, Warrior
Strength   | Cavalryman, Sky Raider, Warrior, Weaponsmith
Toughness  | Beastmaster, Sky Raider, Warrior
Perception | Scout, Archer, Elementalist, Illusionist, Nethermancer, Thief, Troubadour, Weaponsmith, Wizard
Willpower  | Elementalist, Illusionist, Nethermancer, Wizard
Charisma   | Air Sailor, Beastmaster, Cavalryman, Sky Raider, Swordmaster, Troubadour
"""


@each(BONUSES)
def test_bonuses_by_circle(row):
    expected = {}
    for circle, cell in zip(range(6, 16), row[1:], strict=True):
        for short, amount in re.findall(r"([A-Za-z]+)(\d?)", cell):
            expected.setdefault(FIGURES[short], []).extend([circle] * int(amount or 1))
    assert DISCIPLINES.packaged[slug(row[0])].bonuses == expected


@each(KARMA)
def test_uses_of_karma_by_circle(row):
    uses = [entry.replace("'s", "").split(" ", 1) for entry in row[1].split(", ")]
    expected = {EARTHDAWN_SHORT_NAMES.get(use, use.replace(" ", "_")): int(circle) for circle, use in uses}
    assert DISCIPLINES.packaged[slug(row[0])].karma == expected


# The first edition's. Besides these, all have Thread Weaving, and magicians Read and Write Magic and Spellcasting.
DISCIPLINE_TALENTS = """
Archer       | Bank Shot, Call Arrow, Called Shot, Direction Arrow, Eagle Eye, Flame Arrow, Missile Weapons
Archer       | Mystic Aim, Stopping Aim
Beastmaster  | Animal Bond, Animal Possession, Animal Training, Borrow Sense, Cat's Paw, Claw Frenzy, Claw Shape
Beastmaster  | Creature Analysis, Dominate Beast, Frighten Animal Servants, Heal Animal Servant, Incite Stampede
Beastmaster  | Lion Heart, Lizard Leap, Poison Resistance, Sense Poison, Tracking
Cavalryman   | Blood Share, Charge, Empathic Command, Fearsome Charge, Frighten Animal Servants, Heal Animal Servant
Cavalryman   | Mount Attack, Resist Taunt, Spirit Mount, Sure Mount, Trick Riding, Wheeling Defense
Elementalist | Air Speaking, Cold Purify, Elemental Hold, Elemental Tongues, Fire Heal, Metal Ward, Reshape Object
Elementalist | Temperature, Unshakable Earth
Illusionist  | Dead Fall, Disguise Self, False Sight, Hypnotize, Mind Wave, True Sight
Nethermancer | Astral Sight, Lifesight, Orbiting Spy, Spirit Dodge, Spirit Hold, Spirit Talk
Sky Raider   | Air Sailing, Battle Bellow, Battle Shout, Crushing Blow, Fireblood, Great Leap, Melee Weapons
Sky Raider   | Momentum Attack, Shield Charge, Spirit Strike
Swordmaster  | Called Shot, Disarm, Maneuver, Melee Weapons, Riposte, Second Attack, Second Weapon
Thief        | Avoid Blow, Bank Shot, Conceal Weapon, Disarm Mechanical Trap, Fence, Lip Reading, Lock Pick
Thief        | Lock Sense, Picking Pockets, Silent Walk, Surprise Strike, Throwing Weapons, Trap Initiative
Troubadour   | Avoid Blow, Emotion Song, Empathic Sense, Engaging Banter, Incite Mob, Mimic Voice
Troubadour   | Read and Write Language, Resist Taunt, Speak Language
Warrior      | Anticipate Blow, Avoid Blow, Cobra Strike, Down Strike, Gliding Stride, Life Check, Melee Weapons
Warrior      | Poison Resistance, Spirit Strike, Swift Kick, Unarmed Combat, Wood Skin
Weaponsmith  | Abate Curse, Forge Blade, Haggle, Improve Blade, Spot Armor Flaw, Temper Other, Temper Self
Weaponsmith  | Warp Missile, Weapon History
Wizard       | Arcane Mutterings, Astral Sight, Book Memory, Book Recall, Evidence Analysis, Hold Thread, Orbiting Spy
Wizard       | Read and Write Language
"""
# The Classic edition's, among the talents that the first edition's rulebook lacks.
DISCIPLINE_TALENTS += """\
Air Sailor   | Air Sailing, Avoid Blow, Climbing, Melee Weapons, Great Leap, Wind Catcher, Wound Balance, Haggle
Air Sailor   | Speak Language, Gliding Stride, Lion Heart, Resist Taunt, Endure Cold, Defense, Life Check
Air Sailor   | Second Chance, Vitality
Scout        | Avoid Blow, Climbing, Silent Walk, Tracking, Astral Sight, Trap Initiative, Detect Trap, Endure Cold
Scout        | Gliding Stride, Creature Analysis, Detect Weapon, Trace Missile, Defense, Safe Path, Sense Poison
Scout        | Poison Resistance, Echo Location
Archer       | Trace Missile, Impressive Shot, Rushing Attack, Warning Shot, Blind Fire, Dominate Arrow, Create Arrow
Archer       | Screaming Arrow, Multi-Shot, Ethereal Weapon
Beastmaster  | Howl, Animal Leadership, Develop Animal Sense, Tame Mount, Bestial Resilience, Echo Location, Venom
Cavalryman   | Call Mount, Rally, Frighten Animals, Shield Beater, Multi-Charge
Elementalist | Plant Shelter, Summoning Circle, Bargain with Summoned, Moving Earth, Water Dancing, Earth Armor
Illusionist  | Detect Falsehood, Safe Thought, Thoughtful Expression, Multi-Weaving, Second Chance
Nethermancer | Astral Pocket, Summoning Circle, Bargain with Summoned, Matrix Strike, Netherwalk, Crystal Spell Lock
Nethermancer | Multi-Weaving, Soul Shatter
Sky Raider   | Thunder Axe, Weapon Breaker, Stone Skin
Swordmaster  | Pin, Critical Hit, Whirlwind, Shield Beater, Defense, Champion Challenge, Multi-Strike, Ethereal Weapon
Thief        | Astral Pocket, Gain Surprise
Troubadour   | Bardic Voice, Slough Blame, Song of Deflection, Truth Skit, Detect Influence, Confront Horror
Warrior      | Body Blade, Unmount, Stone Skin, Multi-Strike
Weaponsmith  | Sense Magic Weapon, Forge Armor, Show Armor Flaw, Soften Blade, Improve Armor, First Ring of Perfection
Wizard       | Matrix Strike, Range Pattern, Casting Pattern, Wound Transfer, Effect Pattern
"""


@pytest.mark.parametrize("discipline", [row[0] for row in rows(BONUSES)])
def test_discipline_talents(discipline):
    names = [name for whose, text in rows(DISCIPLINE_TALENTS) if whose == discipline for name in text.split(", ")]
    if discipline in ("Elementalist", "Illusionist", "Nethermancer", "Wizard"):
        names += ["Read and Write Magic", "Spellcasting"]
    found = DISCIPLINES.packaged[slug(discipline)].discipline_talents
    assert sorted(found) == sorted(map(slug, [*names, "Thread Weaving"]))


def test_each_disciplines_weaving_is_a_talent():
    labels = {talent.label for talent in TALENTS.packaged.values()}
    assert {discipline.weaving for discipline in DISCIPLINES.packaged.values()} <= labels


@each(IMPORTANT_FOR)
def test_important_attributes(row):
    found = {
        name for name, fields in packaged("earthdawn", "disciplines").items() if row[0].lower() in fields["important"]
    }
    assert found == set(row[1].split(", "))


# Discipline | Durability: Death/Unconsciousness a rank | Thread Weaving | Barred races
BY_DISCIPLINE = """
Air Sailor   | 6/5 | Air             |
Scout        | 6/5 | Scout           |
Archer       | 6/5 | Arrow           | Obsidiman Troll
Beastmaster  | 7/6 | Beast           | Obsidiman
Cavalryman   | 7/6 | Rider           | Obsidiman Troll
Elementalist | 4/3 | Elementalism    |
Illusionist  | 4/3 | Illusion        |
Nethermancer | 4/3 | Nethermancy     | Windling
Sky Raider   | 8/6 | Sky             | Elf Obsidiman Windling
Swordmaster  | 7/6 | Blade           | Obsidiman
Thief        | 5/4 | Thief           | Obsidiman Troll
Troubadour   | 6/5 | Story           |
Warrior      | 9/7 | War             |
Weaponsmith  | 6/5 | Thread Smithing | Windling
Wizard       | 4/3 | Wizardry        | Ork
"""


@each(BY_DISCIPLINE)
def test_durability_weaving_and_barred_races(row):
    discipline, durability, weaving, barred = row
    death, out = numbers(durability)
    someone = even_adept(discipline=discipline, talents={"Durability": 3, "Thread Weaving": 1})
    assert values(someone, "death_rating", "unconsciousness_rating") == (35 + 3 * death, 27 + 3 * out)
    assert any(line.text.removesuffix(" Weaving") == weaving for part in sheet(someone).sections for line in part.lines)
    races = [
        race
        for race in sorted(names_in("earthdawn", "races"))
        if has_problem(even_adept(race, discipline=discipline), "discipline-barred")
    ]
    assert races == barred.split()


def test_no_discipline_goes_unchecked():
    assert (
        names_in("earthdawn", "disciplines") == first_cells(BY_DISCIPLINE) == first_cells(BONUSES) == first_cells(KARMA)
    )
