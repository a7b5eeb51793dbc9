"""The tables for a whole Earthdawn career, against figures copied from the sources and never from our data."""

import re

import pytest

from rules.encounters import creatures_of
from rules.games.earthdawn.tables import CONDITIONS, DISCIPLINES, ITEMS, KNACKS, TALENTS, THREAD_ITEMS
from rules.games.earthdawn.tables.effect_names import TARGETS
from rules.games.earthdawn.tables.thread_ranks import ThreadRank
from tests.rules.games.earthdawn.tables.test_first_circle import BY_SHORT_NAME, each, numbers, rows, slug
from tests.support.characters import EARTHDAWN_ATTRIBUTES

# From the Classic edition.

# P, S and So are Physical, Spell and Social Defense, I initiative and R Recovery Tests: +1 unless a number follows.
# Discipline | Circles 6 to 15
BONUSES = """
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
    expected = {BY_SHORT_NAME.get(use, use.replace(" ", "_")): int(circle) for circle, use in uses}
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


# From the first edition.
SKILLS = """
Air Sailing, Animal Bond, Animal Training, Anticipate Blow, Arcane Mutterings, Battle Shout, Called Shot, Charge,
Climbing, Cold Purify, Conceal Weapon, Creature Analysis, Dead Fall, Detect Trap, Detect Weapon, Disarm,
Disarm Mechanical Trap, Disguise, Down Strike, Emotion Song, Evidence Analysis, Fast Hand, Fence, First Impression,
Forge Blade, Frighten, Graceful Exit, Great Leap, Haggle, Heartening Laugh, Hypnotize, Lip Reading, Maneuver,
Melee Weapons, Mimic Voice, Missile Weapons, Momentum Attack, Picking Pockets, Read and Write Language,
Read and Write Magic, Riposte, Second Attack, Second Weapon, Shield Charge, Silent Walk, Spellcasting, Sure Mount,
Surprise Strike, Swift Kick, Taunt, Throwing Weapons, Trap Initiative, Trick Riding, Unarmed Combat, Wheeling Attack,
Wheeling Defense, Wound Balance
"""


def test_talents_that_are_skills_too():
    assert {talent.label for talent in TALENTS.packaged.values() if talent.skill} == set(
        re.split(r",\s", SKILLS.strip())
    )


def test_matrices():
    counts = {"spell": 4, "enhanced": 2, "armored": 3, "shared": 3}
    expected = {f"{kind}-matrix{end}": kind for kind in counts for end in ("", "-2", "-3", "-4")[: counts[kind]]}
    assert {talent.id: talent.matrix for talent in TALENTS.packaged.values() if talent.matrix} == expected


def test_each_disciplines_weaving_is_a_talent():
    labels = {talent.label for talent in TALENTS.packaged.values()}
    assert {discipline.weaving for discipline in DISCIPLINES.packaged.values()} <= labels


# From the third edition.

# Charm | Cost/weight/blood damage
CHARMS = """
Absorb Blow           | 100/1/2
Astral-Sensitive Eye  | 325/1/2
Blood Karma           | 2000/1/1
Blood Knuckles        | 180/1/2
Blood Matrix          | 1500/1/2
Enhanced Blood Matrix | 2500/1/2
Armored Blood Matrix  | 3500/1/2
Blood Weapon          | 500/3/3
Common Bone Charm     | 175/1/1
Shaped Bone Charm     | 175/1/2
Crystal Arm           | 1700/1/3
Darksight Eye         | 200/1/2
Death Cheat           | 450/1/3
Desperate Blow        | 275/0.1/3
Desperate Spell       | 300/0.1/3
Disturbing Appearance | 1000/1/1
Elemental Fend Air    | 250/1/3
Elemental Fend Earth  | 200/1/3
Elemental Fend Fire   | 350/1/3
Elemental Fend Water  | 300/1/3
Elemental Fend Wood   | 400/1/3
Garlen Stone          | 250/1/4
Horn Needle           | 450/1/3
Horror Fend           | 500/1/3
Initiative Booster    | 600/1/4
Karma                 | 1000/1/3
Karma Absorber        | 500/0/3
Poison Sac            | 1000/1/1
Spore Glands          | 300/0/2
Strength Booster      | 300/1/2
Targeting Eye         | 450/1/2
Wings of Fire         | 1000/3/3
Wound Balance         | 200/1/3
"""


@each(CHARMS)
def test_blood_charms(row):
    charm = ITEMS.packaged[slug(row[0])]
    assert (charm.kind, charm.price, charm.weight, charm.blood) == ("charm", *map(float, row[1].split("/")))
    assert charm.effects == ({"recovery": 1} if row[0] == "Common Bone Charm" else {})


# Each talent with its knacks' least rank/Strain, in the order of their names. A Strain that varies is at its least.
KNACKS_BY_TALENT = """
Abate Curse 12/3; Acrobatic Strike 4/0; Air Sailing 4/2 8/4 8/4; Air Speaking 7/2 7/1; Animal Bond 5/1;
Animal Training 4/1; Arcane Mutterings 7/1; Armor Mount 7/2; Astral Sight 7/2 9/1; Avoid Blow 9/2 7/2 7/2 10/2;
Bank Shot 7/3; Blood Share 8/4; Book Memory 10/3; Borrow Sense 7/2; Claw Shape 4/2 7/2; Climbing 7/4 5/0;
Cold Purify 6/2; Creature Analysis 7/2 9/1 4/0; Dead Fall 7/1; Detect Falsehood 8/1; Detect Weapon 5/1;
Direction Arrow 5/1; Disguise Self 7/1 10/2; Elementalism 12/2 8/2 11/2 15/2 8/2 5/2 7/2 5/2; Emotion Song 5/0;
Empathic Sense 9/2; False Sight 12/6; Fire Heal 9/2 7/1 6/2; Fireblood 8/3; Flame Arrow 7/3 8/4 5/1;
Forge Armor 5/4 9/4; Forge Blade 5/2; Great Leap 7/2; Haggle 7/4 9/2; Heal Animal Servant 2/2 8/2; Hold Thread 10/2;
Illusion 12/2 8/2 15/2 8/2 5/2 7/2 9/2; Impressive Shot 7/2; Incite Mob 8/2; Incite Stampede 8/2; Lifesight 9/3;
Lock Pick 5/3; Maneuver 8/1 5/1; Melee Weapons 10/3 8/1 7/1; Mind Wave 9/1; Missile Weapons 7/2; Momentum Attack 9/2;
Mount Attack 10/2; Mystic Aim 7/2; Nethermancy 12/2 8/2 15/2 8/2 5/2 7/2; Orbiting Spy 9/1 8/1; Picking Pockets 7/4;
Resist Taunt 9/2; Riposte 7/3 9/3; Second Chance 12/4; Second Weapon 9/4; Silent Walk 4/1 8/1;
Spellcasting 8/0 8/1 7/1 10/2; Spirit Mount 13/6 4/2 11/4; Spirit Talk 9/1; Steely Stare 10/4; Summon 6/2 11/2;
Surprise Strike 5/0 7/2 9/1; Temperature 6/2; Thread Smithing 7/2;
Thread Weaving 15/2 7/2 5/2 6/2 7/0 8/2 13/2 7/2 7/2; Throwing Weapons 7/1 8/2 7/2; Tracking 6/3 6/4 9/2 7/2;
Trick Riding 8/3 7/3 8/2 5/1; Unarmed Combat 7/2 8/2 7/2; Warp Missile 9/4; Wind Catcher 8/2;
Wizardry 12/2 8/2 15/2 8/2 5/2 7/2; Wood Skin 7/2
"""


def test_knacks():
    entries = re.findall(r"(\w\D+) ([\d/ ]+)", KNACKS_BY_TALENT)
    found = {}
    for knack in sorted(KNACKS.packaged.values(), key=lambda knack: knack.label.partition(" (")[0]):
        found.setdefault(knack.talent, []).append(f"{knack.rank}/{knack.strain}")
    assert found == {slug(talent): figures.split() for talent, figures in entries}


# The long-spear and the Orichalcum Shield are like no plain item, and have the nearest.
# Item | Without a thread | Circle for costs/most threads/Spell Defense/weight | Ranks | Those that need a key or a deed
THREADED = """
Bracers of Aras            | Trinket               | 5/3/14/6   | 5 | 1 3 5
Counterspell Staff         | Quarterstaff          | 5/2/16/4   | 6 | 1 2 3 4 5
Crystal Spear              | Spear                 | 5/2/18/3   | 8 | 1 2 3 5 7 8
Crystal Spell Box          | Trinket               | 5/2/15/3   | 7 | 1 3 5 7
Elemental Long-Spear       | Trispear              | 5/2/16/7   | 5 | 1 3 5
Espagra Boots              | Trinket               | 5/2/17/0   | 6 | 1 3 5 6
Espagra Saddle             | Trinket               | 5/2/14/24  | 8 | 1 3 5 7
Forest Robes               | Trinket               | 5/1/16/1   | 6 | 1 3 5 6
Frost Pouch                | Trinket               | 5/2/15/1   | 6 | 1 3 4 5
Lightning Mace             | Mace                  | 5/2/14/5   | 8 | 1 3 5 7 8
Naga-Scale Brooch          | Trinket               | 5/2/15/1   | 6 | 1 3 4 5
Orichalcum Shield          | Crystal raider shield | 13/1/18/15 | 6 | 1 3 5
Potion of Life             | Trinket               | 5/2/14/1   | 5 | 1 3
Puppet Familiar            | Trinket               | 9/2/15/5   | 7 | 1 3 5 7
Purse Ever Bountiful       | Trinket               | 5/5/14/1   | 6 | 1 3 5 6
Rapier of Wit              | Windling sword        | 13/2/16/1  | 5 | 1 3 5
Savage Hide                | Hide                  | 13/2/16/25 | 7 | 1 3 5 7
Silvered Shield            | Footman's shield      | 5/4/18/10  | 8 | 1 3 5 7 8
Spell Sword                | Broadsword            | 13/3/0/4   | 6 | 1 3 5 6
Spike Bomb                 | Trinket               | 5/2/14/1   | 7 | 1 3 5 6
Spike Gauntlets            | Trinket               | 5/2/14/4   | 8 | 1 3 5 7
Talisman Statue            | Trinket               | 5/2/15/5   | 6 | 1 3 5 6
Thorn Man Spear            | Spear                 | 5/1/15/3   | 4 | 1
Three-Axe                  | Battle-axe            | 5/2/16/6   | 5 | 1 3 5
War Helm of Landis         | Trinket               | 5/2/16/2.5 | 4 | 1 3
Whip of Defense            | Whip                  | 5/2/15/2   | 6 | 1 3 5
Windling Cup of Friendship | Trinket               | 5/5/16/1   | 8 | 1 2 3 5 7 8
Wrist Carver               | Dagger                | 5/2/14/1   | 6 | 1 3
"""

# Damage, armor and initiative include the plain item's own. The Silvered Shield starts with the first edition's
# penalty. The source's sixth rank of the Spike Gauntlets falls back to 2 by a slip. Bonuses that hold only at times,
# such as the whip's Physical Defense, are not here.
# Item | Figure | At each rank
THREAD_RANKS = """
Bracers of Aras      | Physical Defense | 1 2 2 2 2
Bracers of Aras      | Spell Defense    | 0 0 1 2 2
Counterspell Staff   | Spell Defense    | 1 1 1 1 1 1
Counterspell Staff   | Damage           | 4 5 5 6 6 7
Crystal Spear        | Damage           | 7 8 8 8 8 8 8 8
Crystal Spear        | Initiative       | 0 0 0 1 1 1 1 1
Elemental Long-Spear | Damage           | 10 10 11 12 13
Elemental Long-Spear | Initiative       | 0 2 2 2 2
Elemental Long-Spear | Riposte          | 0 0 0 1 1
Elemental Long-Spear | Wound Balance    | 0 0 0 0 1
Espagra Boots        | Avoid Blow       | 1 2 2 2 3 3
Espagra Boots        | Silent Walk      | 0 0 1 2 3 3
Forest Robes         | Spellcasting     | 1 1 1 1 1 1
Forest Robes         | Mystic Armor     | 0 1 2 2 3 3
Forest Robes         | Spell Defense    | 0 1 2 2 3 3
Lightning Mace       | Damage           | 7 7 8 8 8 8 9 9
Lightning Mace       | Physical Defense | 0 0 0 0 0 1 1 2
Lightning Mace       | Spell Defense    | 0 0 0 0 0 1 1 2
Naga-Scale Brooch    | Social Defense   | 0 0 1 1 1 2
Naga-Scale Brooch    | Hypnotize        | 0 0 0 0 1 2
Orichalcum Shield    | Physical Armor   | 6 6 7 7 8 8
Orichalcum Shield    | Mystic Armor     | 6 6 7 7 8 8
Orichalcum Shield    | Initiative       | -3 -2 -2 -1 -1 0
Orichalcum Shield    | Spell Defense    | 0 0 1 1 2 2
Rapier of Wit        | Damage           | 5 5 6 7 7
Rapier of Wit        | Taunt            | 0 2 2 2 2
Savage Hide          | Physical Armor   | 8 8 8 9 9 10 10
Savage Hide          | Mystic Armor     | 2 2 2 3 3 4 4
Savage Hide          | Initiative       | -1 0 0 0 0 0 0
Savage Hide          | Surprise Strike  | 0 0 0 0 1 1 3
Savage Hide          | Mystic Aim       | 0 0 0 0 1 1 3
Silvered Shield      | Physical Armor   | 5 5 5 5 5 5 5 5
Silvered Shield      | Mystic Armor     | 1 2 3 3 3 3 5 5
Silvered Shield      | Initiative       | -2 -2 -2 0 0 0 0 0
Silvered Shield      | Recovery         | 0 0 0 0 0 1 1 1
Spell Sword          | Damage           | 5 6 6 7 7 8
Spell Sword          | Physical Defense | 0 0 0 0 1 1
Spell Sword          | Spell Defense    | 0 0 0 0 1 1
Spike Gauntlets      | Physical Defense | 1 1 2 2 3 3 3 4
Spike Gauntlets      | Spell Defense    | 0 1 2 2 3 3 4 4
Spike Gauntlets      | Social Defense   | 0 0 0 0 0 0 1 2
Talisman Statue      | Spellcasting     | 1 1 1 1 1 1
Talisman Statue      | Thread Weaving   | 0 1 1 1 1 1
Talisman Statue      | Spell Defense    | 0 0 1 2 2 2
Talisman Statue      | Mystic Armor     | 0 0 0 0 2 2
Thorn Man Spear      | Damage           | 7 8 9 10
Three-Axe            | Damage           | 10 11 11 12 12
War Helm of Landis   | Physical Armor   | 1 1 1 2
War Helm of Landis   | Social Defense   | 1 2 2 2
War Helm of Landis   | Spell Defense    | 0 0 1 1
Whip of Defense      | Damage           | 4 4 4 5 5 5
Whip of Defense      | Spell Defense    | 0 0 1 1 2 3
Wrist Carver         | Damage           | 3 3 4 4 5 5
"""


def ranks_of(name):
    return [ThreadRank.of(rank) for rank in THREAD_ITEMS.packaged[slug(name)].ranks]


@each(THREADED)
def test_thread_items(row):
    name, plain, figures, count, keyed = row
    item, ranks = THREAD_ITEMS.packaged[slug(name)], ranks_of(name)
    assert ITEMS.packaged[item.item].label == plain
    found = ((1, 5, 9, 13)[item.tier - 1], item.max_threads, item.spell_defense)
    assert (*found, item.weight or ITEMS.packaged[item.item].weight) == tuple(map(float, figures.split("/")))
    assert len(ranks) == int(count) and all(rank.effects or rank.about for rank in ranks)
    assert tuple(number for number, rank in enumerate(ranks, 1) if rank.key) == numbers(keyed)


@each(THREADED)
def test_thread_ranks(row):
    def name_of(figure):
        target = slug(figure).replace("-", "_")
        return target if target in TARGETS else slug(figure)

    expected = {name_of(figure): numbers(totals) for name, figure, totals in rows(THREAD_RANKS) if name == row[0]}
    plain = ITEMS.packaged[slug(row[1])]
    own = {
        "damage": plain.damage,
        "physical_armor": plain.physical,
        "mystic_armor": plain.mystic,
        "initiative": -plain.initiative,
    }
    held, by_rank = {}, []
    for rank in ranks_of(row[0]):
        held = {**held, **rank.effects}
        by_rank.append(held)
    assert {name: tuple(own.get(name, 0) + at.get(name, 0) for at in by_rank) for name in held} == expected


def test_no_row_goes_unchecked():
    def ids(table):
        return {slug(row[0]) for row in rows(table)}

    assert set(DISCIPLINES.packaged) == ids(BONUSES) == ids(KARMA)
    assert {item.id for item in ITEMS.packaged.values() if item.kind == "charm"} == ids(CHARMS)
    assert set(THREAD_ITEMS.packaged) == ids(THREADED) >= ids(THREAD_RANKS)


def test_reminders_are_one_short_sentence():
    ranks = [rank for name, *_ in rows(THREADED) for rank in ranks_of(name)]
    for row in (*(row for table in (TALENTS, KNACKS, ITEMS, THREAD_ITEMS) for row in table.packaged.values()), *ranks):
        assert re.fullmatch(r"([^.]{1,79}\.)?", row.about), row.about


@pytest.mark.parametrize(
    ("name", "attributes", "attack", "figures"),
    [
        # Initiative; the three defenses; the two armors; Knockdown; Death, Wound and Unconsciousness, 0 for immune.
        ("bog-gob", "5 6 8 4 4 4", "5 9", "5 6 8 12 7 3 7 24 6 16"),
        ("espagra", "9 6 8 6 10 4", "12 9", "9 11 9 8 5 5 9 55 13 50"),
        ("spectral-dancer", "13 7 14 16 20 12", "20 23", "14 20 15 12 0 8 7 90 16 0"),
    ],
)
def test_creatures(name, attributes, attack, figures):
    block = creatures_of("earthdawn").packaged[name]
    defenses = (
        block.physical_defense,
        block.spell_defense,
        block.social_defense,
        block.physical_armor,
        block.mystic_armor,
    )
    health = (block.knockdown, block.death_rating, block.wound_threshold, block.unconsciousness_rating)
    assert " ".join(map(str, (block.initiative, *defenses, *health))) == figures
    assert [block.tests[each] for each in EARTHDAWN_ATTRIBUTES] == attributes.split()
    assert [f"{each['attack']} {each['damage']}" for each in block.attacks] == [attack]
    assert block.tests.get("spellcasting") == {"bog-gob": "7"}.get(name)


def test_combat_options_and_situations():
    """An option lasts its round."""
    options = {
        "aggressive-attack": ({"close_attack": 3, "close_damage": 3}, 1),
        "attack-to-knock-down": ({}, 0),
        "attack-to-stun": ({}, 0),
        "called-shot": ({"attack": -3}, 0),
        "defensive-stance": ({"physical_defense": 3, "every_test": -3}, 0),
        "giving-ground": ({"physical_defense": 1}, 1),
        "inside-a-shield-too-slow": ({"attack": -2}, 0),
        "splitting-movement": ({"physical_defense": -2}, 0),
        "target-unaware": ({"attack": 2}, 0),
    }
    situations = {
        "darkness": {"every_test": -3, "knockdown": 3},
        "harried": {"every_test": -2},
        "knocked-down": {"every_test": -3, "physical_defense": -3, "spell_defense": -3},
        "medium-range": {"ranged_attack": -2, "ranged_damage": -2},
        "long-range": {"ranged_attack": -3, "ranged_damage": -3},
        "partial-cover": {"physical_defense": 2, "spell_defense": 2},
        "full-cover": {"physical_defense": 4, "spell_defense": 4},
    }
    assert {name: (row.effects, row.strain, row.rounds) for name, row in CONDITIONS.packaged.items()} == {
        **{name: (effects, strain, 1) for name, (effects, strain) in options.items()},
        **{name: (effects, 0, 0) for name, effects in situations.items()},
    }
