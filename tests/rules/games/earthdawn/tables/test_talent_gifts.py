"""What each talent gives or stands in for, against figures copied from the sources and never from our data."""

from typing import NamedTuple

import pytest

from rules.engine.actions.rounds import PassRound
from rules.engine.career.conditions import StartCondition
from rules.games.earthdawn.actions import MakeTest
from rules.games.earthdawn.tables import TALENTS
from tests.support.adepts import conditions, result_of, veteran
from tests.support.characters import after, sheet, values

# At rank 3 and with a result of 11. The first edition's talents are as github.com/wley3337/earthdawn-backend has them.
GIFTS = {
    "acrobatic-strike": ("Physical Defense +3", 1),
    "anticipate-blow": ("Physical Defense +3, Attack Result +3", 1),
    "aura-armor": ("Physical Armor +3, Mystic Armor +3", 11),
    "bestial-toughness": ("Wound Threshold +3", 11),
    "casting-pattern": ("Spellcasting Tests +3", 0),
    "cobra-strike": ("Attack +3", 1),
    "defense": ("Physical Defense +3", 11),
    "effect-pattern": ("Spell Effect +3", 0),
    "earth-skin": ("Spell Defense +3, Death Rating +3", "day"),
    "great-leap": (f"Physical Defense +{11 - 9}", 1),
    "maneuver": (f"Physical Defense +{11 - 9}", 1),
    "mystic-aim": ("Missile Attack +3", 2),
    "song-of-deflection": ("Physical Defense +3, Spell Defense +3, Social Defense +3", 3),
    "spot-armor-flaw": ("Damage +3", 3),
    "sprint": (f"Full Movement +{3 * 20}, Combat Movement +{3 * 10}", 1),
    "steel-thought": (f"Mystic Armor +{11 - 4}", 3),
    "stone-skin": ("Physical Armor +3", 0),
    "surprise-strike": ("Damage +7", 1),
    "swing-attack": ("Damage +3", 1),
    "temper-self": ("Death Rating +3, Unconsciousness Rating +3, Wound Threshold +3", "day"),
    "tiger-spring": ("Initiative +3", 1),
    "vital-strike": ("Damage Result +3", 0),
    "wheeling-defense": ("Physical Defense +3", 11),
    "wood-skin": ("Death Rating +11, Unconsciousness Rating +11", "day"),
}


@pytest.mark.parametrize("talent", GIFTS)
def test_what_a_talent_gives_and_for_how_long(talent):
    gift, lasts = GIFTS[talent]
    who = veteran({talent: 3})
    if talent == "earth-skin":
        who = after(who, StartCondition("Wood Skin"))
    [test] = [each for each in sheet(who).rollables.values() if each.talent == talent]
    result = result_of(who, MakeTest(test.id, total=11))
    how_long = {"day": " today", 0: "", 1: " for 1 round"}.get(lasts, f" for {lasts} rounds")
    assert f" {gift}{how_long}." in result.message
    held = conditions(result.character)[TALENTS.packaged[talent].label]
    summary = f"{gift}; for one test" if TALENTS.packaged[talent].once else gift
    assert held == ((summary, 0, "day") if lasts == "day" else (summary, lasts, ""))


def test_lizard_leap_adds_its_rank_to_close_damage_for_the_round():
    who = after(veteran({"lizard-leap": 3}, equipment=["club", "sling"]), MakeTest("talent_lizard_leap"))
    assert values(who, "weapon_club_damage_step", "weapon_sling_damage_step") == (6 + 3 + 3, 6 + 2)
    assert not conditions(after(who, PassRound()))


class OnOthers(NamedTuple):
    reach: str
    against: str
    needs: str
    effects: dict
    rounds: int


# Also at rank 3 and with a result of 11.
BANTER = dict.fromkeys(("every_test", "physical_defense", "spell_defense", "social_defense"), -1)
TEMPER = dict.fromkeys(("death_rating", "unconsciousness_rating", "wound_threshold"), 3)
ON_OTHERS = {
    "arcane-mutterings": OnOthers("several", "social_defense", "good", {}, 3),
    "battle-bellow": OnOthers("several", "social_defense", "average", {"every_test": -3}, 1),
    "battle-shout": OnOthers("several", "social_defense", "good", {"every_test": -3}, 1),
    "durability-mount": OnOthers("one", "", "average", {"death_rating": 15, "unconsciousness_rating": 12}, 0),
    "soften-blade": OnOthers("one", "spell_defense", "average", {"close_damage": -3}, 0),
    "engaging-banter": OnOthers("one", "social_defense", "average", BANTER, 3),
    "frighten": OnOthers("one", "spell_defense", "average", {}, 3),
    "armor-mount": OnOthers("one", "spell_defense", "average", {"physical_armor": 3}, 0),
    "first-impression": OnOthers("one", "social_defense", "average", {"swayed": 3}, 0),
    "lasting-impression": OnOthers("area", "social_defense", "average", {"swayed": 3}, 0),
    "mount-attack": OnOthers("one", "", "average", {"damage": 3}, 3),
    "pin": OnOthers("several", "physical_defense", "average", {"every_test": -3}, 2),
    "temper-other": OnOthers("one", "toughness_step", "average", TEMPER, 0),
    "trample": OnOthers("one", "", "average", {"damage": 3}, 1),
    "warp-missile": OnOthers("one", "spell_defense", "average", {"ranged_damage": -3}, 3),
    "winning-smile": OnOthers("one", "social_defense", "average", {"swayed": 3}, 0),
    "stopping-aim": OnOthers("one", "social_defense", "average", {}, 11),
    "taunt": OnOthers("one", "social_defense", "average", {"every_test": -3}, 3),
}


@pytest.mark.parametrize("talent", ON_OTHERS)
def test_whom_a_talent_reaches_against_what_and_with_which_effect(talent):
    row, who = TALENTS.packaged[talent], veteran({talent: 3})
    [test] = [each for each in sheet(who).rollables.values() if each.talent == talent]
    result = result_of(who, MakeTest(test.id, total=11))
    given = result.for_targets
    assert OnOthers(row.reach, row.against, row.needs, given.effects, given.rounds) == ON_OTHERS[talent]
    assert not conditions(result.character)


def having(field, value=None):
    fields = {row.id: getattr(row, field) for row in TALENTS.packaged.values()}
    return {name for name, held in fields.items() if (held == value if value else held)}


def test_what_each_talent_is_rolled_against():
    defenses = {
        "physical_defense": "disarm pin",
        "spell_defense": "anticipate-blow armor-mount borrow-sense creature-analysis dead-fall direction-arrow disguise"
        " dominate-beast eagle-eye elemental-hold elemental-tongues empathic-sense false-sight fast-hand frighten"
        " hypnotize mind-wave mystic-aim picking-pockets show-armor-flaw soften-blade spirit-hold spirit-strike"
        " spirit-talk spot-armor-flaw thought-link vital-strike warp-missile blind-fire blood-guilt-weapon"
        " gain-surprise safe-thought thoughtful-expression thunder-axe trace-missile weapon-breaker wound-transfer",
        "social_defense": "animal-leadership arcane-mutterings bardic-voice battle-bellow battle-shout"
        " champion-challenge detect-falsehood emotion-song engaging-banter fearsome-charge first-impression"
        " frighten-animal-servants frighten-animals graceful-exit haggle heartening-laugh howl incite-mob"
        " incite-stampede lasting-impression lip-reading mimic-voice screaming-arrow slough-blame steely-stare"
        " stopping-aim taunt warning-shot winning-smile confront-horror detect-influence tame-mount",
        "social_or_spell_defense": "animal-bond animal-training",
        "strength_step": "unmount",
        "toughness_step": "temper-other temper-self",
        "willpower_step": "animal-possession",
    }
    assert {name: having("against", name) for name in defenses} == {
        name: set(talents.split()) for name, talents in defenses.items()
    }
    assert having("needs", "good") == {"animal-leadership", "arcane-mutterings", "battle-shout"}
    assert having("armor") == having("armor", "mystic") == {"ethereal-weapon"}
    assert "whirlwind" in having("reach", "area") and "heal-animal-servant" in having("reach", "one")


def test_which_talents_give_stand_in_or_take_a_recovery_test():
    assert having("gives") == {*GIFTS, *(name for name, row in ON_OTHERS.items() if row.effects), "lizard-leap"}
    skins = {"earth-skin", "stone-skin", "wood-skin"}
    assert having("takes_recovery") == {*skins, "fireblood", "heal-animal-servant", "life-check"}
    uses = {
        "attack": "acrobatic-strike called-shot ethereal-weapon second-attack spirit-strike surprise-strike"
        " wheeling-attack blood-guilt-weapon",
        "melee_attack": "melee-weapons momentum-attack multi-charge multi-strike riposte second-weapon swing-attack"
        " whirlwind",
        "missile_attack": "bank-shot missile-weapons multi-shot quick-shot true-shot",
        "thrown_attack": "throwing-weapons",
        "unarmed_attack": "claw-frenzy swift-kick unarmed-combat",
        "melee_damage": "charge crushing-blow down-strike",
        "missile_damage": "flame-arrow",
        "unarmed_damage": "body-blade claw-shape",
        "shield_damage": "shield-charge",
        "initiative": "air-dance cobra-strike",
        "knockdown": "sure-mount unshakable-earth wound-balance",
        "dodge": "avoid-blow",
        "healing": "fireblood heal-animal-servant life-check",
    }
    assert {use: having("use", use) for use in uses} == {use: set(names.split()) for use, names in uses.items()}
    assert having("use") == set(" ".join(uses.values()).split())
