"""What each talent gives or stands in for, against figures copied from the sources and never from our data."""

from typing import NamedTuple

import pytest

from rules.engine.actions.rounds import PassRound
from rules.games.earthdawn.actions import MakeTest
from rules.games.earthdawn.tables import TALENTS
from tests.support.adepts import conditions, result_of, veteran
from tests.support.characters import after, sheet, values

# At rank 3 and with a result of 11. The first edition's talents are as github.com/wley3337/earthdawn-backend has them.
GIFTS = {
    "acrobatic-strike": ("Physical Defense +3", 1),
    "anticipate-blow": ("Physical Defense +3", 1),
    "aura-armor": ("Physical Armor +3, Mystic Armor +3", 11),
    "bestial-toughness": ("Wound Threshold +3", 11),
    "cobra-strike": ("Attack +3", 1),
    "defense": ("Physical Defense +3", 11),
    "earth-skin": ("Spell Defense +3, Death Rating +3", "day"),
    "great-leap": (f"Physical Defense +{11 - 9}", 1),
    "maneuver": (f"Physical Defense +{11 - 9}", 1),
    "mystic-aim": ("Ranged Attack +3", 2),
    "song-of-deflection": ("Physical Defense +3, Spell Defense +3, Social Defense +3", 3),
    "spot-armor-flaw": ("Damage +3", 3),
    "sprint": (f"Full Movement +{3 * 20}, Combat Movement +{3 * 10}", 1),
    "steel-thought": (f"Mystic Armor +{11 - 4}", 3),
    "stone-skin": ("Physical Armor +3", 0),
    "surprise-strike": ("Damage +7", 1),
    "temper-self": ("Death Rating +3, Unconsciousness Rating +3, Wound Threshold +3", "day"),
    "tiger-spring": ("Initiative +3", 1),
    "wheeling-defense": ("Physical Defense +3", 11),
    "wood-skin": ("Death Rating +11, Unconsciousness Rating +11", "day"),
}


@pytest.mark.parametrize("talent", GIFTS)
def test_what_a_talent_gives_and_for_how_long(talent):
    gift, lasts = GIFTS[talent]
    who = veteran({talent: 3})
    [test] = [each for each in sheet(who).rollables.values() if each.talent == talent]
    result = result_of(who, MakeTest(test.id, total=11))
    how_long = {"day": " today", 0: "", 1: " for 1 round"}.get(lasts, f" for {lasts} rounds")
    assert f" {gift}{how_long}." in result.message
    assert list(conditions(result.character).values()) == [(gift, 0, "day") if lasts == "day" else (gift, lasts, "")]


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
ON_OTHERS = {
    "arcane-mutterings": OnOthers("several", "social_defense", "good", {}, 3),
    "battle-bellow": OnOthers("several", "social_defense", "average", {"every_test": -3}, 1),
    "battle-shout": OnOthers("several", "social_defense", "good", {"every_test": -3}, 1),
    "engaging-banter": OnOthers("one", "social_defense", "average", BANTER, 3),
    "frighten": OnOthers("one", "spell_defense", "average", {}, 3),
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


def test_which_other_talents_have_a_reach_a_defense_or_an_armor_of_their_own():
    assert having("reach", "area") == {"whirlwind"} and having("armor", "mystic") == {"ethereal-weapon"}
    assert having("reach") == {*ON_OTHERS, "heal-animal-servant", "whirlwind"}
    assert having("against") == {*ON_OTHERS, "spirit-strike"} and having("armor") == {"ethereal-weapon"}
    assert having("against", "spell_defense") == {"frighten", "spirit-strike"}
    assert having("needs") - having("needs", "average") == {"arcane-mutterings", "battle-shout"}
    assert TALENTS.packaged["heal-animal-servant"].reach == "one"


def test_which_talents_give_stand_in_or_take_a_recovery_test():
    assert having("gives") == {*GIFTS, *(name for name, row in ON_OTHERS.items() if row.effects), "lizard-leap"}
    skins = {"earth-skin", "stone-skin", "wood-skin"}
    assert having("takes_recovery") == {*skins, "fireblood", "heal-animal-servant", "life-check"}
    uses = {
        "attack": "acrobatic-strike called-shot ethereal-weapon second-attack spirit-strike surprise-strike"
        " wheeling-attack",
        "melee_attack": "melee-weapons momentum-attack multi-charge multi-strike riposte second-weapon whirlwind",
        "missile_attack": "bank-shot missile-weapons multi-shot quick-shot true-shot",
        "thrown_attack": "throwing-weapons",
        "unarmed_attack": "claw-frenzy swift-kick unarmed-combat",
        "melee_damage": "charge crushing-blow down-strike",
        "missile_damage": "flame-arrow",
        "unarmed_damage": "body-blade claw-shape shield-charge",
        "initiative": "air-dance cobra-strike",
        "knockdown": "unshakable-earth wound-balance",
        "dodge": "avoid-blow",
        "healing": "fireblood heal-animal-servant life-check",
    }
    assert {use: having("use", use) for use in uses} == {use: set(names.split()) for use, names in uses.items()}
    assert having("use") == set(" ".join(uses.values()).split())
