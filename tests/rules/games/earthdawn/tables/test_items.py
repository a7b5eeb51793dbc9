"""Every weapon, armor, piece of gear and charm, against figures copied from the sources and never from our data."""

import pytest

from rules.games.earthdawn.actions import BuyItem
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.tables import ITEMS
from tests.rules.games.table_figures import each, first_cells, names_in, numbers, slug
from tests.support.characters import after, by_column, has_problem, values
from tests.support.samples import even_adept

# The battle-axe has the first edition's size. Its damage, and that of three more, is the Classic edition's.
# Weapon | Damage/least Strength/size/cost/weight | Short/long range | Least Dexterity
WEAPONS = """
Knife            | 1/3/1/3cp/10oz | 8/16  |
Dagger           | 2/4/1/8cp/1    | 10/20 |
Sap              | 1/3/1/3/2      |       |
Club             | 3/7/2/2/3      |       |
Whip             | 3/7/3/10/2     |       |
Dwarf sword      | 3/12/2/6/2     |       |
Hand-axe         | 4/8/2/15/3     |       |
Short sword      | 4/8/2/16/3     |       |
Mace             | 4/13/3/20/5    |       |
Spear            | 4/9/3/9/3      | 10/20 |
Quarterstaff     | 2/6/5/5/4      |       |
Broadsword       | 5/12/3/25/4    |       |
Flail            | 5/10/3/35/5    |       |
Trispear         | 5/11/4/25/4    |       |
Spiked mace      | 6/13/4/40/7    |       |
Troll sword      | 6/13/4/50/6    |       |
Lance            | 6/14/6/150/10  |       |
Battle-axe       | 6/13/4/35/6    |       |
Warhammer        | 7/15/5/95/8    |       |
Two-handed sword | 7/15/6/125/7   |       |
Pole-axe         | 8/16/6/150/10  |       |
Windling spear   | 2/4/1/25/8oz   | 8/16  |
Windling sword   | 3/6/1/45/1     |       |
Blowgun          | 1/3/1/2/10oz   | 8/16  |
Sling            | 2/5/2/3/1      | 20/40 |
Windling bow     | 3/5/2/25/14oz  | 24/48 |
Shortbow         | 3/8/3/15/3     | 30/60 |
Longbow          | 4/11/5/60/4    | 40/80 | 13
Elven warbow     | 5/12/5/200/4   | 48/96 | 15
Light crossbow   | 4/9/3/50/5     | 32/64 |
Medium crossbow  | 5/12/4/100/7   | 40/80 |
Throwing dagger  | 2/4/1/2/12oz   | 16/32 |
Throwing axe     | 3/7/3/25/2     | 12/24 |
"""

# The footman's shield has the first edition's penalty.
# Name | Physical/mystic/initiative penalty/cost/weight | Kind
ARMOR = """
Padded cloth          | 2/0/0/2/5      | armor
Leather               | 3/0/0/10/15    | armor
Padded leather        | 4/0/0/20/20    | armor
Hardened leather      | 5/0/1/40/20    | armor
Hide                  | 5/1/1/50/25    | armor
Ring mail             | 6/0/2/110/30   | armor
Fernweave             | 2/3/0/125/15   | armor
Chain mail            | 7/0/3/180/40   | armor
Blood pebble          | 5/3/1/300/-    | armor
Crystal ringlet       | 4/4/2/500/45   | armor
Living crystal        | 6/3/2/1100/-   | armor
Plate                 | 9/0/4/3000/60  | armor
Crystal plate         | 7/7/5/12000/90 | armor
Bark                  | 3/3/2/100/20   | armor
Obsidiman skin        | 3/1/0/100/20   | armor
Espagra-scale cloak   | 3/1/0/200/10   | armor
Thundra skin          | 7/1/2/1000/40  | armor
Wyvern skin           | 8/1/3/2000/50  | armor
Bark shield           | 2/1/1/15/5     | shield
Crystal buckler       | 1/1/0/50/5     | shield
Buckler               | 1/0/0/5/3      | shield
Footman's shield      | 3/0/2/15/10    | shield
Rider's shield        | 3/0/1/20/8     | shield
Ferndask              | 1/2/1/22/5     | shield
Body shield           | 5/0/2/50/15    | shield
Crystal raider shield | 3/3/2/150/15   | shield
"""
LIVING_ARMOR = {"Bark", "Fernweave", "Blood pebble", "Crystal ringlet", "Living crystal", "Crystal plate"}

# Gear | Cost/weight
GEAR = """
Adventurer's kit           | 15/14
Adventurer's kit with tent | 40/34
Backpack                   | 5/3
Bedroll                    | 5/4
Torch                      | 5cp/1
Waterskin                  | 2/4
Hooded lantern             | 9/3
Oil                        | 6/1
Rope, per yard             | 3/1
Grappling hook             | 10/5
Thieves' tools             | 100/1
Carving tools              | 15/3
Embroidery tools           | 25/1
Flute                      | 2/2
Lute                       | 25/6
Traveler's garb            | 8/3
Linen robe                 | 15cp/1
Week's trail rations       | 10/8
Quiver                     | 2/2
20 shortbow arrows         | 5/2
20 longbow arrows          | 10/3
15 light bolts             | 15/3
Shortbow arrow             | 0.25/0.1
Longbow arrow              | 0.5/0.15
Light bolt                 | 1/0.2
Booster potion             | 50/2
Healing potion             | 300/2
Riding horse               | 125/-
Navigation charts          | 15/2
20 warbow arrows           | 25/4
20 windling arrows         | 5/8oz
15 medium bolts            | 20/4
Warbow arrow               | 1.25/0.2
Windling arrow             | 0.25/0.025
Medium bolt                | 1.33/0.27
Last chance salve          | 600/1
Salve of closure           | 200/1
Healing kit                | 75/5
Physician's kit            | 50/3
Resist disease             | 75/2
Cure disease potion        | 500/2
Halt illness potion        | 100/1
Resist poison potion       | 125/1
Cleanse poison             | 150/1
Kelia's antidote           | 125/2
Kelix's poultice           | 50/1
Dyre                       | 4500/-
Elephant                   | 3000/-
Riding goat                | 10/-
Granlain                   | 115/-
Griffin                    | 7500/-
Draft horse                | 150/-
Pony                       | 110/-
War horse                  | 1500/-
Huttawa                    | 95/-
Kue                        | 100/-
Pack mule                  | 100/-
Stajian                    | 3500/-
Thundra beast              | 4000/-
Troajin                    | 100/-
Zoak                       | 115/-
"""


def silver_and_load(cost, weight):
    """What is left of 120 silver, and the pounds carried."""
    silver = float(cost.removesuffix("cp")) / (10 if cost.endswith("cp") else 1)
    pounds = 0 if weight == "-" else float(weight.removesuffix("oz")) / (16 if weight.endswith("oz") else 1)
    return pytest.approx((120 - silver, pounds))


@each(WEAPONS)
def test_weapons(row):
    name, figures, reach, dexterity = row
    damage, strength, size, cost, weight = figures.split("/")
    someone = even_adept(equipment={name: 1})
    assert values(someone, "silver", "load") == silver_and_load(cost, weight)
    found = by_column(someone, "Weapons", name)
    assert found["Damage"] == str(6 + int(damage)) and numbers(found[""]) == numbers(reach)
    for attribute, least in (("strength", int(strength)), ("dexterity", int(dexterity or 1))):
        for score in {least, max(least - 1, 1)}:
            wielder = even_adept(scores={attribute: score}, equipment={name: 1})
            assert has_problem(wielder, f"item-{attribute}") == (score < least), (attribute, score)
    one_size = {"races": {"Picky": {"smallest_size": int(size), "two_handed_size": int(size)}}}
    assert not has_problem(even_adept("Picky", own=one_size, equipment={name: 1}), "item-size")


@each(ARMOR)
def test_armor_and_shields(row):
    name, figures, kind = row
    physical, mystic, penalty, cost, weight = figures.split("/")
    someone = even_adept(score=10, scores={"dexterity": 30}, equipment={name: 1})
    assert values(someone, "silver", "load") == silver_and_load(cost, weight)
    found = values(someone, "physical_armor", "mystic_armor", "initiative_step")
    assert found == (int(physical), int(mystic), 11 - int(penalty))
    is_refused = has_problem(even_adept("Obsidiman", equipment={name: 1}), "item-living")
    assert is_refused == (kind == "armor" and name not in LIVING_ARMOR)


@each(GEAR)
def test_gear(row):
    assert values(even_adept(equipment={slug(row[0]): 1}), "silver", "load") == silver_and_load(*row[1].split("/"))


# Service | Cost, at its least
SERVICES = """
Night, flophouse           | 0.1
Night, cheap inn           | 1
Night, merchant inn        | 3
Night, guild inn           | 8
Night, luxury inn          | 25
Simple meal                | 0.3
Average meal               | 1
Good meal                  | 3
Feast                      | 50
Farrier                    | 5
Library access             | 25
Messenger, local           | 5
Messenger, far             | 30
Sage                       | 15
Scribe                     | 50
Day by airship             | 20
Day by riverboat           | 5
Day by caravan             | 3
Day by ferry               | 1
"""


@each(SERVICES)
def test_a_service_is_paid_for_and_leaves_nothing_to_carry(row):
    served = LEDGER_RULES.career(after(even_adept(), BuyItem(slug(row[0]), 2)))
    assert served.silver == pytest.approx(120 - 2 * float(row[1])) and not served.possessions


def test_a_players_own_row_keeps_its_figures_beside_a_later_one_of_its_name():
    someone = even_adept(own={"items": {"Pony": {"weight": 2}}}, equipment=["Pony"])
    assert values(someone, "silver", "load") == (120, 2) and not has_problem(someone, "own-replaces-book")


def test_later_names_fit_the_shop():
    assert max(len(item.label) for item in ITEMS.packaged.values() if item.gives_way) <= 20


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


def test_no_item_goes_unchecked():
    charms = {item.id: item.label for item in ITEMS.packaged.values() if item.kind == "charm"}
    assert charms.keys() == set(map(slug, first_cells(CHARMS)))
    assert names_in("earthdawn", "items") - set(charms.values()) == first_cells(WEAPONS, ARMOR, GEAR, SERVICES) | {
        "Trinket"
    }
