"""Every talent and knack, against figures copied from the sources and never from our data."""

import re

import pytest

from rules.games.earthdawn.tables import ITEMS, KNACKS, TALENTS, THREAD_ITEMS
from rules.games.earthdawn.tables.thread_ranks import ThreadRank
from tests.rules.games.table_figures import EARTHDAWN_SHORT_NAMES, names_in, rows, slug
from tests.support.characters import by_column
from tests.support.samples import even_adept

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
# From the third edition: skills that are no discipline's talents.
SKILLS = f"""{SKILLS.strip()},
Acting, Alchemy, Animal Handling, Bribery, Conversation, Diplomacy, Etiquette, Fishing, Flirting, Forgery, Hunting,
Intimidation, Mapmaking, Navigation, Physician, Pilot Boat, Read River, Research, Rhetoric, Sailing, Seduction,
Streetwise, Swimming, Tactics, Wilderness Survival
"""


def test_talents_that_are_skills_too():
    assert {talent.label for talent in TALENTS.packaged.values() if talent.skill} == set(
        re.split(r",\s", SKILLS.strip())
    )


def test_matrices():
    counts = {"spell": 4, "enhanced": 2, "armored": 3, "shared": 3}
    expected = {f"{kind}-matrix{end}": kind for kind in counts for end in ("", "-2", "-3", "-4")[: counts[kind]]}
    assert {talent.id: talent.matrix for talent in TALENTS.packaged.values() if talent.matrix} == expected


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


def test_reminders_are_one_short_sentence():
    ranks = [ThreadRank.of(rank) for item in THREAD_ITEMS.packaged.values() for rank in item.ranks]
    for row in (*(row for table in (TALENTS, KNACKS, ITEMS, THREAD_ITEMS) for row in table.packaged.values()), *ranks):
        assert re.fullmatch(r"([^.]{1,79}\.)?", row.about), row.about


# By attribute. (+n) is added to the step, A takes the action, K requires karma, and a number is Strain.
BY_ATTRIBUTE = """
DEX  | Acrobatic Strike A; Air Dance 1; Avoid Blow 1; Bank Shot A 1; Called Shot A 1; Cat's Paw 1; Claw Frenzy A K
DEX  | Climbing A; Cobra Strike 1; Disarm A 1; Disarm Mechanical Trap A 1; Gliding Stride 1; Great Leap; Lock Pick A
DEX  | Maneuver A; Melee Weapons A; Missile Weapons A; Momentum Attack 1; Picking Pockets A; Riposte (+3) A K 2
DEX  | Second Attack K 1; Second Weapon 1; Silent Walk; Surprise Strike A K; Swift Kick 1; Throwing Weapons A
DEX  | Trap Initiative A 1; Trick Riding 1; True Shot A K; Unarmed Combat A; Wheeling Attack A K; Wheeling Defense 1
STR  | Charge; Claw Shape (+3); Crushing Blow K; Down Strike (+3) 1; Lizard Leap K; Shield Charge 1; Sure Mount
STR  | Unshakable Earth (+5) 1; Wound Balance
TOU  | Blood Share A; Endure Cold; Fireblood A; Heal Animal Servant A; Life Check; Poison Resistance; Wood Skin A
PER  | Abate Curse A 1; Air Speaking A; Anticipate Blow 1; Astral Sight 1; Book Recall A 1; Call Arrow A
PER  | Conceal Weapon A 1; Creature Analysis A 1; Detect Trap A 1; Detect Weapon A 1; Direction Arrow A 4
PER  | Disguise Self A K; Eagle Eye; Elemental Tongues; Evidence Analysis A 1; False Sight 1; Fast Hand A K
PER  | Forge Blade A; Hypnotize A; Improve Blade A; Item History A K; Lifesight A 1; Lock Sense A 1
PER  | Metal Ward (+5) A 2; Mimic Voice A; Mystic Aim A 1; Orbiting Spy A K; Read and Write Language A
PER  | Read and Write Magic A; Sense Poison 1; Speak Language A K 1; Spellcasting A; Spirit Dodge 1; Spirit Mount A 1
PER  | Spirit Talk; Spot Armor Flaw; Summon A K; Thread Weaving A; Tracking A 1; True Sight; Warp Missile A 1
PER  | Weapon History A K; Disguise A 1; Memorize Image A K; Safe Path A K
WIL  | Air Sailing A; Animal Possession A 2; Arcane Mutterings A K; Book Memory A K; Borrow Sense A; Cold Purify A
WIL  | Dead Fall; Elemental Hold A 1; Empathic Command; Fearsome Charge 2; Fire Heal A; Flame Arrow (+3) K 2
WIL  | Frighten A K; Hold Thread; Incite Mob A 1; Incite Stampede A 1; Lion Heart; Mind Wave (+5) A 1
WIL  | Reshape Object A 2; Resist Taunt 1; Spirit Hold (+5) A 1; Spirit Strike A 1; Steel Thought; Temper Other A
WIL  | Temper Self A; Temperature A 1; Willforce; Wind Catcher A
CHA  | Animal Bond A; Animal Training A; Battle Bellow 1; Battle Shout 1; Dominate Beast A 1; Emotion Song A
CHA  | Empathic Sense; Engaging Banter A 1; Fence A; First Impression A K; Frighten Animal Servants A
CHA  | Graceful Exit A; Haggle A; Heartening Laugh A K; Lasting Impression; Lip Reading A K 1; Slough Blame A K 1
CHA  | Steely Stare A 1; Stopping Aim A 1; Taunt A; Winning Smile A
none | Durability; Durability (Mount); Earth Skin A 1; Enhanced Matrix; Karma Ritual; Mount Attack 1; Spell Matrix
none | Sprint 1; Tiger Spring 1; Trample 1; Versatility
"""
# Each discipline's own Thread Weaving.
BY_ATTRIBUTE += """\
PER  | Arrow Weaving A; Beast Weaving A; Rider Weaving A; Elementalism A; Illusion A; Nethermancy A; Sky Weaving A
PER  | Blade Weaving A; Thief Weaving A; Story Weaving A; War Weaving A; Thread Smithing A; Wizardry A
"""
# The Classic edition's, for circles 9 to 15. Defense has the third edition's figures.
BY_ATTRIBUTE += """\
DEX  | Blade Juggle A 1; Defense A K 1; Ethereal Weapon A 2; Multi-Charge A K 1; Multi-Shot A K 1; Multi-Strike A K 1
DEX  | Pin A; Quick Blade 1; Quick Shot 1; Rushing Attack A; Whirlwind A 2
STR  | Astral Web 1; Body Blade K; Thunder Axe 1; Unmount; Wind Bow K 1
TOU  | Bestial Resilience A; Bestial Toughness K; Venom K 2; Vitality A K
PER  | Astral Pocket A 1; Blind Fire K; Blood Guilt Weapon A K; Casting Pattern A 1; Crystal Spell Lock A 2
PER  | Detect Falsehood A 1; Detect Influence A K; Develop Animal Sense A 1; Echo Location A 1; Effect Pattern 1
PER  | Forge Armor A 2; Gold Sense A K; Improve Armor A K; Multi-Tongue A 1; Multi-Weaving 1; Range Pattern A 1
PER  | Sense Magic Weapon A 1; Show Armor Flaw A 2; Thought Link A 1; Thoughtful Expression; Trace Missile 1
PER  | Truth Skit A K; Vital Strike K
WIL  | Animate Object A K; Armor Mount 1; Aura Armor A 2; Call Mount A 1; Chameleon K 1; Create Arrow A K
WIL  | Dominate Arrow A 1; Earth Armor A K; Gain Surprise K; Matrix Strike 1; Missile Twister A K; Moving Earth A K
WIL  | Netherwalk A K; Safe Thought A K; Second Chance K 1; Soften Blade A K; Song of Deflection K 1; Soul Shatter K 1
WIL  | Summoning Circle A 2; Weapon Breaker K; Wound Transfer K
CHA  | Animal Leadership A K; Bardic Voice A 1; Bargain with Summoned A 1; Champion Challenge A K
CHA  | Confront Horror A K 5; Frighten Animals A K; Howl A 1; Impressive Shot 1; Plant Shelter A 1; Rally A K
CHA  | Screaming Arrow A 1; Tame Mount A K; Warning Shot; Water Dancing A K
none | Armored Matrix; Shared Matrix; Critical Hit 2; First Ring of Perfection K 5; Lion Spirit; Shield Beater K 1
none | Stone Skin A K
"""
# Ordinary skills, and what the Air Sailor and the Scout bring: the third edition's, or the Classic's where it differs.
BY_ATTRIBUTE += """\
DEX  | Forgery A; Hunting A; Sailing A; Swing Attack A 1
STR  | Swimming A
PER  | Air Weaving A; Scout Weaving A; Alchemy A; Fishing A; Mapmaking A; Navigation A; Physician A; Pilot Boat A
PER  | Read River A; Research A; Rhetoric A; Streetwise A; Tactics A; Wilderness Survival A
WIL  | Animal Handling A
CHA  | Acting A; Bribery A; Conversation A; Diplomacy A; Etiquette A; Flirting A; Intimidation A; Seduction A
"""
TALENT = re.compile(r"(.+?)(?: \(\+(\d)\))?( A)?( K)?(?: (\d))?")


@pytest.mark.parametrize("attribute", [*EARTHDAWN_SHORT_NAMES, "none"])
def test_talents_figures(attribute):
    entries = [entry for short, text in rows(BY_ATTRIBUTE) if short == attribute for entry in text.split("; ")]
    talents = [TALENT.fullmatch(entry).groups() for entry in entries]
    # The attribute's step is 11, and every other's 2.
    scores = {EARTHDAWN_SHORT_NAMES[attribute]: 30} if attribute != "none" else {}
    someone = even_adept(score=1, scores=scores, talents={slug(name): 1 for name, *_ in talents})
    for name, bonus, action, karma, strain in talents:
        if re.fullmatch(r"\w+ Matrix( \d)?", name):
            assert by_column(someone, "Matrices", name)["Rank"] == "1"
            continue
        found = by_column(someone, "Talents", name)
        step = str(1 + 11 + int(bonus or 0)) if scores else ""
        assert (found["Step"], found["Action"], found["Strain"]) == (step, "yes" if action else "no", strain or "0"), (
            name
        )
        assert name == "Acrobatic Strike" or (found["Karma"] == "must") == bool(karma), name


def test_no_talent_goes_unchecked():
    talents = {TALENT.fullmatch(entry)[1] for _, text in rows(BY_ATTRIBUTE) for entry in text.split("; ")}
    assert {name.rstrip(" 234") for name in names_in("earthdawn", "talents")} == talents
