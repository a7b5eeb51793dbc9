"""What each circle needs and opens, and what ranks cost, against figures copied from the sources."""

from collections import Counter

import pytest

from rules.games.earthdawn.events.legend import RaiseTalent
from tests.rules.games.table_figures import names_in, numbers, packaged, slug
from tests.support.characters import recorded, rules_of, values
from tests.support.samples import even_adept

SERIES = numbers("100 200 300 500 800 1300 2100 3400 5500 8900 14400 23300 37700 61000 98700 159700 258400 418100")
INCREASES = (800, 1300, 2100, 3400, 5500)
# For each circle: how many talents, and at which rank.
CIRCLE_NEEDS = {
    **{circle: (circle + 3, circle) for circle in range(2, 12)},
    12: (15, 11),
    13: (16, 12),
    14: (17, 12),
    15: (18, 13),
}

# So that they suit any discipline, careers are made of the player's own talents: four, and one of each circle.
OWN_TALENTS = {**dict.fromkeys(("North", "East", "South", "West"), 1), **{f"Gift {n}": n for n in range(1, 16)}}
AWARD = 90_000_000


def bought(what, kind="talent"):
    return {"kind": kind, "what": what}


def career(circle):
    """The ledger that reaches a circle with no rank to spare."""
    ledger, ranks = [{"kind": "legend", "amount": AWARD}], Counter()
    for count, rank in (CIRCLE_NEEDS[reached] for reached in range(2, circle + 1)):
        for name in list(OWN_TALENTS)[:count]:
            ledger += [bought(name)] * (rank - ranks[name])
            ranks[name] = rank
        ledger.append({"kind": "circle"})
    return ledger


def with_career(ledger, discipline="Warrior", **more_talents):
    talents = {name: {"circle": circle} for name, circle in (OWN_TALENTS | more_talents).items()}
    return even_adept("Elf", discipline=discipline, own={"talents": talents}, ledger=ledger)


def prices(ledger, entry, times, **more_talents):
    careers = [with_career([*ledger, *[entry] * count], **more_talents) for count in range(times + 1)]
    assert not rules_of(careers[-1])
    left = [values(someone, "legend_points")[0] for someone in careers]
    return tuple(left[count] - left[count + 1] for count in range(times))


@pytest.mark.parametrize("circle", CIRCLE_NEEDS)
def test_what_a_circle_needs(circle):
    ledger = career(circle)
    assert values(with_career(ledger), "circle") == (circle,) and not rules_of(with_career(ledger))
    for name in ("North", f"Gift {circle - 1}"):
        short = list(ledger)
        del short[max(index for index, entry in enumerate(ledger) if entry == bought(name))]
        assert rules_of(with_career(short)), name


@pytest.mark.parametrize(("circle", "shift"), [(1, 0), (4, 0), (5, 1), (8, 1), (9, 2), (12, 2), (13, 3), (15, 3)])
def test_the_cost_of_talent_ranks(circle, shift):
    assert prices(career(circle), bought("Knack"), 15, Knack=circle) == SERIES[shift : shift + 15]


@pytest.mark.parametrize("kind", ["knowledge", "artisan"])
def test_the_cost_of_skill_ranks(kind):
    assert prices(career(1), bought("Knots", kind), 10) == SERIES[1:11]


def test_the_cost_of_attribute_increases():
    ledger = career(1)
    for circle, cost in enumerate(INCREASES, 2):
        ledger += career(circle)[len(career(circle - 1)) :]
        assert prices(ledger, bought("strength", "attribute"), 1) == (cost,)
        ledger.append(bought("strength", "attribute"))


MAGICIANS = "Read and Write Language, Read and Write Magic, Spellcasting, Spell Matrix, Spell Matrix, Thread Weaving"
MATRICES = {"SM": "Spell Matrix", "EM": "Enhanced Matrix", "AM": "Armored Matrix", "ShM": "Shared Matrix"}

# Besides these, all have Karma Ritual at 1 and Durability at 2, and all but magicians Thread Weaving at 4.
TALENTS_BY_CIRCLE = {
    "Air Sailor": """
        1 Acrobatic Strike, Air Sailing, Avoid Blow, Climbing, Melee Weapons; 2 Great Leap, Throwing Weapons;
        3 Wind Catcher, Wound Balance; 4 Unarmed Combat; 5 Air Dance, Haggle; 6 Riposte, Taunt;
        7 Second Weapon, Speak Language; 8 Gliding Stride, Missile Weapons; 9 Lion Heart, Resist Taunt, Second Attack;
        10 Endure Cold, Swing Attack; 11 Defense, Shield Beater; 12 Critical Hit, Life Check;
        13 Second Chance, Weapon Breaker; 14 Matrix Strike, Quick Blade; 15 Quick Shot, Vitality
    """,
    "Scout": """
        1 Avoid Blow, Climbing, Melee Weapons, Silent Walk, Tracking; 2 Maneuver, Read and Write Language;
        3 Astral Sight, Sprint; 4 Riposte; 5 Lock Sense, Trap Initiative; 6 Great Leap, Speak Language;
        7 Detect Trap, Endure Cold; 8 Gliding Stride, Missile Weapons;
        9 Anticipate Blow, Creature Analysis, Detect Weapon; 10 Missile Twister, Trace Missile;
        11 Disguise Self, Wound Balance; 12 Defense, Quick Blade; 13 Safe Path, Sense Poison;
        14 Poison Resistance, Second Chance; 15 Echo Location, Ethereal Weapon
    """,
    "Archer": """
        1 Avoid Blow, Direction Arrow, Missile Weapons, Mystic Aim, True Shot; 2 Sprint, Throwing Weapons;
        3 Flame Arrow, Wound Balance; 4 Melee Weapons; 5 First Impression, Stopping Aim;
        6 Bank Shot, Speak Language; 7 Anticipate Blow, Call Arrow; 8 Eagle Eye, Second Attack;
        9 Silent Walk, Trace Missile, Impressive Shot; 10 Rushing Attack, Warning Shot; 11 Blind Fire, Dominate Arrow;
        12 Create Arrow, Spot Armor Flaw; 13 Defense, Screaming Arrow; 14 Multi-Shot, Second Chance;
        15 Ethereal Weapon, Wind Bow
    """,
    "Beastmaster": """
        1 Animal Bond, Claw Shape, Dominate Beast, Tracking, Unarmed Combat; 2 Animal Training, Creature Analysis;
        3 Cat's Paw, Lizard Leap; 4 Frighten Animal Servants; 5 Borrow Sense, Heal Animal Servant;
        6 Endure Cold, Incite Stampede; 7 Claw Frenzy, Sense Poison; 8 Lion Heart, Poison Resistance;
        9 Animal Possession, Bestial Toughness, Howl; 10 Animal Leadership, Lion Spirit;
        11 Develop Animal Sense, Tame Mount; 12 Bestial Resilience, Chameleon; 13 Second Chance, Trample;
        14 Echo Location, Spirit Strike; 15 Astral Web, Venom
    """,
    "Cavalryman": """
        1 Animal Bond, Avoid Blow, Charge, Melee Weapons, Trick Riding; 2 Blood Share, Empathic Command;
        3 Spirit Mount, Wheeling Attack; 4 Resist Taunt; 5 Sure Mount, Wheeling Defense;
        6 Dominate Beast, Durability (Mount); 7 Lasting Impression, Missile Weapons; 8 Fearsome Charge, Trample;
        9 Call Mount, Down Strike, Rally; 10 Armor Mount, Champion Challenge; 11 Heal Animal Servant, Tame Mount;
        12 Frighten Animals, Momentum Attack; 13 Life Check, Shield Beater; 14 Mount Attack, Spot Armor Flaw;
        15 Ethereal Weapon, Multi-Charge
    """,
    "Elementalist": """
        1 M; 2 Fire Heal, SM; 3 Air Speaking, Elemental Tongues; 4 Astral Sight, SM; 5 Elemental Hold, Summon;
        6 Cold Purify, Willforce; 7 EM, Unshakable Earth; 8 EM, Temperature;
        9 AM, Metal Ward, Safe Path; 10 Plant Shelter, Reshape Object; 11 Animate Object, Summoning Circle;
        12 AM, Bargain with Summoned; 13 Moving Earth, Water Dancing; 14 Earth Armor, ShM; 15 Hold Thread, ShM
    """,
    "Illusionist": """
        1 M; 2 Disguise Self, SM; 3 Dead Fall, Speak Language; 4 False Sight, SM; 5 Slough Blame, Willforce;
        6 Astral Sight, Fast Hand; 7 Engaging Banter, EM; 8 EM, True Sight;
        9 AM, Detect Falsehood, Resist Taunt; 10 Memorize Image, Mind Wave; 11 AM, Hypnotize;
        12 Safe Thought, Thoughtful Expression; 13 Matrix Strike, ShM; 14 Multi-Weaving, ShM; 15 Second Chance, ShM
    """,
    "Nethermancer": """
        1 M; 2 Astral Sight, Frighten; 3 SM, Spirit Talk; 4 Animal Possession, SM; 5 Spirit Hold, Summon;
        6 Lifesight, Willforce; 7 EM, Spirit Dodge; 8 EM, Orbiting Spy;
        9 AM, Arcane Mutterings, Astral Pocket; 10 Animate Object, Summoning Circle; 11 AM, Bargain with Summoned;
        12 Matrix Strike, Netherwalk; 13 Crystal Spell Lock, ShM; 14 Multi-Weaving, ShM; 15 ShM, Soul Shatter
    """,
    "Sky Raider": """
        1 Air Sailing, Avoid Blow, Battle Shout, Fireblood, Melee Weapons; 2 Great Leap, Shield Charge;
        3 Unarmed Combat, Wind Catcher; 4 Swift Kick; 5 Battle Bellow, Fence; 6 Momentum Attack, Steely Stare;
        7 Speak Language, Throwing Weapons; 8 Crushing Blow, Missile Weapons;
        9 Endure Cold, Lion Heart, Second Attack; 10 Shield Beater, Thunder Axe; 11 Defense, Weapon Breaker;
        12 Critical Hit, Vitality; 13 Matrix Strike, Quick Blade; 14 Howl, Quick Shot; 15 Screaming Arrow, Stone Skin
    """,
    "Swordmaster": """
        1 Avoid Blow, Maneuver, Melee Weapons, Taunt, Wound Balance; 2 First Impression, Riposte;
        3 Heartening Laugh, Throwing Weapons; 4 Speak Language; 5 Second Weapon, Winning Smile;
        6 Disarm, Engaging Banter; 7 Resist Taunt, Second Attack; 8 Anticipate Blow, Graceful Exit;
        9 Called Shot, Cobra Strike, Pin; 10 Critical Hit, Whirlwind; 11 Quick Blade, Shield Beater;
        12 Defense, Life Check; 13 Champion Challenge, Spirit Strike; 14 Matrix Strike, Multi-Strike;
        15 Ethereal Weapon, Vital Strike
    """,
    "Thief": """
        1 Climbing, Lock Pick, Melee Weapons, Picking Pockets, Silent Walk; 2 Lock Sense, Surprise Strike;
        3 Avoid Blow, Fence; 4 Trap Initiative; 5 Detect Trap, Disarm Mechanical Trap; 6 Disguise Self, Fast Hand;
        7 Detect Weapon, Throwing Weapons; 8 Missile Weapons, Slough Blame;
        9 Conceal Weapon, Gold Sense, Sprint; 10 Astral Pocket, Speak Language; 11 Lip Reading, Wound Balance;
        12 Quick Blade, Sense Poison; 13 Chameleon, Warning Shot; 14 Bank Shot, Defense; 15 Gain Surprise, True Sight
    """,
    "Troubadour": """
        1 Disguise Self, Emotion Song, First Impression, Melee Weapons, Mimic Voice;
        2 Item History, Speak Language; 3 Empathic Sense, Read and Write Language; 4 Taunt;
        5 Engaging Banter, Throwing Weapons; 6 Haggle, Resist Taunt; 7 Incite Mob, Missile Weapons;
        8 Graceful Exit, Hypnotize;
        9 Bardic Voice, Blade Juggle, True Sight; 10 Multi-Tongue, Slough Blame;
        11 Impressive Shot, Song of Deflection; 12 Thought Link, Truth Skit; 13 Blood Guilt Weapon, Detect Influence;
        14 Life Check, Spirit Talk; 15 Aura Armor, Confront Horror
    """,
    "Warrior": """
        1 Acrobatic Strike, Air Dance, Melee Weapons, Unarmed Combat, Wood Skin;
        2 Anticipate Blow, Throwing Weapons; 3 Avoid Blow, Tiger Spring; 4 Down Strike;
        5 Gliding Stride, Swift Kick; 6 Life Check, Missile Weapons; 7 Earth Skin, Second Attack;
        8 Cobra Strike, Spirit Strike;
        9 Cat's Paw, Missile Twister, Second Weapon; 10 Body Blade, Matrix Strike; 11 Spot Armor Flaw, Vitality;
        12 Chameleon, Unmount; 13 Safe Path, Stone Skin; 14 Second Chance, Vital Strike; 15 Aura Armor, Multi-Strike
    """,
    "Weaponsmith": """
        1 Avoid Blow, Forge Blade, Melee Weapons, Steel Thought, Weapon History; 2 Haggle, Read and Write Language;
        3 Abate Curse, Detect Weapon; 4 Speak Language; 5 Temper Self, Warp Missile;
        6 Conceal Weapon, Spot Armor Flaw; 7 Disarm, Temper Other; 8 Improve Blade, Read and Write Magic;
        9 EM, Spellcasting, Elementalism; 10 Metal Ward, Sense Magic Weapon; 11 Fireblood, Forge Armor;
        12 Show Armor Flaw, Soften Blade; 13 Critical Hit, Improve Armor; 14 AM, First Ring of Perfection;
        15 Second Chance, ShM
    """,
    "Wizard": """
        1 M; 2 Evidence Analysis, SM; 3 Arcane Mutterings, Book Memory; 4 Astral Sight, Book Recall;
        5 Lip Reading, Willforce; 6 EM, Speak Language; 7 Hold Thread, Lifesight; 8 EM, Resist Taunt;
        9 AM, Matrix Strike, Range Pattern; 10 Life Check, Spirit Strike; 11 AM, Casting Pattern;
        12 AM, Wound Transfer; 13 ShM, True Sight; 14 Orbiting Spy, ShM; 15 Effect Pattern, ShM
    """,
}


def talents_of(discipline):
    """Each talent with its circle. A second or later matrix has its number in its name."""
    text = TALENTS_BY_CIRCLE[discipline]
    circles, seen = {"Karma Ritual": 1, "Durability": 2, "Thread Weaving": 4}, Counter()
    for group in " ".join(text.replace("1 M;", f"1 {MAGICIANS};").split()).split("; "):
        circle, names = group.split(" ", 1)
        for short in names.split(", "):
            name = MATRICES.get(short, short)
            seen[name] += 1
            circles[name if seen[name] == 1 else f"{name} {seen[name]}"] = int(circle)
    return circles


# First-edition discipline talents that the Classic lists place later, or not at all.
BY_CIRCLE_8 = {
    "Archer": ["Called Shot"],
    "Beastmaster": ["Animal Possession"],
    "Cavalryman": ["Heal Animal Servant", "Mount Attack"],
    "Elementalist": ["Metal Ward", "Reshape Object"],
    "Illusionist": ["Hypnotize", "Mind Wave"],
    "Sky Raider": ["Spirit Strike"],
    "Swordmaster": ["Called Shot"],
    "Thief": ["Bank Shot", "Conceal Weapon", "Lip Reading"],
    "Troubadour": ["Avoid Blow"],
    "Warrior": ["Poison Resistance"],
    "Wizard": ["Orbiting Spy"],
}


@pytest.mark.parametrize("discipline", TALENTS_BY_CIRCLE)
def test_talents_by_circle(discipline):
    listed = talents_of(discipline)
    circles = listed | dict.fromkeys(BY_CIRCLE_8.get(discipline, ()), 8)
    for circle in range(1, 16):
        someone = with_career(career(circle), discipline)
        due, too_early = (
            [RaiseTalent(slug(name)) for name in circles if circles[name] == each] for each in (circle, circle + 1)
        )
        assert not rules_of(recorded(someone, *due)), circle
        assert len(rules_of(recorded(someone, *too_early))) == len(too_early), circle
    assert set(packaged("earthdawn", "disciplines")[discipline]["talents"]) == set(map(slug, listed))


def test_every_discipline_has_its_talents_by_circle():
    assert names_in("earthdawn", "disciplines") == set(TALENTS_BY_CIRCLE)
