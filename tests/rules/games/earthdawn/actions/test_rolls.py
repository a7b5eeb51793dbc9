"""Making a test: what is told, what it costs, what it gives, and which roll comes next."""

import pytest

from rules.catalogue import load
from rules.engine.actions.rounds import PassRound, StopFighting, SwitchCondition
from rules.engine.errors import BadData
from rules.engine.result import FollowUp, Outcome
from rules.engine.sheet.roll_kinds import INITIATIVE, PLAIN, RollKind
from rules.games.earthdawn.actions import MakeTest
from rules.games.earthdawn.events.health import NewDay, Strain, Wound
from rules.games.earthdawn.events.karma import SpendKarma
from rules.games.earthdawn.rolling import success_level
from rules.games.earthdawn.tables import TALENTS
from tests.support.adepts import OFF, cells, conditions, novice, parts, result_of, veteran
from tests.support.characters import after, message_of, recorded, refusal, sheet, values

ROLLING = load("earthdawn").rolling
NOT_FOR_THIS = " Karma is usually not for this test (unconfirmed)."


def test_a_plain_test_is_told_and_leaves_no_entry():
    who = veteran()
    result = result_of(who, MakeTest("dexterity"), 5)
    text = "Dexterity: 5 (D12: 5)."
    assert result == (who, text, Outcome("Dexterity", 5, text, RollKind(attribute="dexterity")), None)
    assert message_of(who, MakeTest("dexterity", 6, modifier=-2), 5) == "Dexterity -2: 5 against 6: failure (D8: 5)."
    assert message_of(who, MakeTest("dexterity", 5, total=5)) == "Dexterity: 5 against 5: Average success (real dice)."


@pytest.mark.parametrize(
    ("total", "difficulty", "level"),
    [
        (9, 1, "success"),
        (9, 0, "success"),
        (3, 2, "Average success"),
        (4, 2, "Good success"),
        (7, 2, "Excellent success"),
        (99, 2, "Extraordinary success"),
        (69, 40, "Excellent success"),
        (70, 40, "Extraordinary success"),
        (99, 41, "success"),
        (40, 41, "failure"),
    ],
)
def test_success_levels_reach_from_difficulty_two_to_forty(total, difficulty, level):
    assert success_level(novice(), total, difficulty) == level


def test_without_success_levels_no_hit_defeats_armor():
    who = veteran(equipment={"club": 1}, rules={"success-levels": OFF})
    assert (
        message_of(who, MakeTest("weapon_club_attack", 8, total=30))
        == "Club attack: 30 against 8: success (real dice)."
    )


def test_karma_is_the_last_die_and_takes_a_point():
    who = veteran({"melee-weapons": 1})
    result = result_of(who, MakeTest("talent_melee_weapons", with_karma=True), 1, 2, 7)
    assert result.message == "Melee Weapons: 10 (D6: 1, D6: 2, D8: 7, the last is karma)."
    assert values(result.character, "karma") == (9,)
    result = result_of(who, MakeTest("talent_melee_weapons", with_karma=True, total=11))
    assert result.message == "Melee Weapons: 11 (real dice)." and values(result.character, "karma") == (9,)
    assert refusal(who, SpendKarma(10), MakeTest("dexterity", with_karma=True)) == "It takes 1 karma, with 0 in hand."


@pytest.mark.parametrize(
    ("circle", "what", "is_usual"),
    [
        (3, "talent_melee_weapons", True),
        (3, "weapon_club_attack", True),
        (3, "talent_true_shot", True),
        (3, "talent_climbing", False),
        (3, "willpower", False),
        (4, "willpower", True),
        (4, "dexterity", False),
        (6, "weapon_club_damage", False),
        (7, "weapon_club_damage", True),
        (8, "recovery", False),
        (9, "recovery", True),
    ],
)
def test_karma_on_a_test_that_does_not_usually_take_it_is_pointed_out(circle, what, is_usual):
    who = veteran({"melee-weapons": 1, "true-shot": 1, "climbing": 1}, {"warrior": circle}, equipment={"club": 1})
    message = message_of(recorded(who, Strain(1)), MakeTest(what, with_karma=True, total=3))
    assert (NOT_FOR_THIS not in message) == is_usual


def test_karma_goes_on_any_typed_roll_and_on_any_test_if_the_campaign_says_so():
    who = veteran()
    for text in ("7", "2d6"):
        assert NOT_FOR_THIS not in message_of(who, MakeTest(ROLLING.any_roll(who, text), with_karma=True, total=3))
    bare = ROLLING.any_roll(who, "2d6")._replace(id="bite")
    assert NOT_FOR_THIS not in message_of(who, MakeTest(bare, with_karma=True, total=3))
    assert "usually" not in message_of(
        veteran(rules={"karma-use": OFF}), MakeTest("strength", with_karma=True, total=3)
    )


def test_a_typed_roll_is_a_step_or_dice_that_explode():
    who = veteran()
    assert message_of(who, MakeTest(ROLLING.any_roll(who, " Step 9 ")), 3, 4) == "Step 9: 7 (D8: 3, D6: 4)."
    assert message_of(who, MakeTest(ROLLING.any_roll(who, "1")), 3) == "Step 1: 1 (D4: 3, -2)."
    assert message_of(who, MakeTest(ROLLING.any_roll(who, "d6+1"), modifier=2), 6, 2) == "1D6+1 +2: 11 (D6: 6+2, +3)."
    assert ROLLING.any_roll(who, "100").label == "Step 100"
    for text in ("0", "101"):
        with pytest.raises(BadData, match="from 1 to 100"):
            ROLLING.any_roll(who, text)


@pytest.mark.parametrize(
    ("difficulty", "total", "ending", "hits"),
    [
        (None, 30, "30 (real dice).", True),
        (8, 7, "failure (real dice).", False),
        (8, 8, "Average success (real dice).", True),
        (8, 15, "Good success (real dice).", True),
        (8, 16, "Excellent success (real dice). It defeats armor.", True),
        (8, 20, "Extraordinary success (real dice). It defeats armor.", True),
    ],
)
def test_a_hit_leads_to_that_weapons_damage(difficulty, total, ending, hits):
    who = veteran(equipment={"club": 1, "broadsword": 1})
    result = result_of(who, MakeTest("weapon_club_attack", difficulty, total=total))
    assert result.message.endswith(ending) and result.follow_up == (FollowUp("weapon_club_damage") if hits else None)


def test_only_an_attack_defeats_armor_and_damage_takes_no_difficulty():
    who = veteran(equipment={"club": 1})
    result = result_of(who, MakeTest("strength", 8, total=16))
    assert result.message.endswith("Excellent success (real dice).") and result.follow_up is None
    assert message_of(who, MakeTest("weapon_club_damage", 8, total=3)) == "Club damage: 3 (real dice)."


@pytest.mark.parametrize(
    ("talents", "equipment", "damage"),
    [
        ({"melee-weapons": 1, "claw-shape": 1}, ["club", "broadsword", "longbow"], "weapon_broadsword_damage"),
        ({"melee-weapons": 1, "down-strike": 1}, ["club"], "weapon_club_damage"),
        ({"melee-weapons": 1}, ["longbow"], "strength"),
        ({"missile-weapons": 1, "flame-arrow": 1}, ["broadsword", "sling", "shortbow"], "weapon_shortbow_damage"),
        ({"throwing-weapons": 1}, ["longbow", "throwing-axe"], "weapon_throwing_axe_damage"),
        ({"unarmed-combat": 1}, ["club"], "weapon_unarmed_damage"),
        ({"unarmed-combat": 1, "claw-shape": 1}, [], "talent_claw_shape"),
        ({"second-attack": 1}, ["club", "sling"], "weapon_club_damage"),
        ({"second-attack": 1, "missile-weapons": 1}, ["club", "sling"], "weapon_sling_damage"),
        ({"second-attack": 1, "missile-weapons": 2, "melee-weapons": 2}, ["club", "sling"], "weapon_club_damage"),
        ({"second-attack": 1, "missile-weapons": 3, "melee-weapons": 2}, ["club", "sling"], "weapon_sling_damage"),
    ],
)
def test_a_hit_with_a_talent_leads_to_the_best_damage_of_its_kind(talents, equipment, damage):
    attack = f"talent_{next(iter(talents)).replace('-', '_')}"
    assert result_of(veteran(talents, equipment=equipment), MakeTest(attack, total=9)).follow_up == FollowUp(damage)


@pytest.mark.parametrize(
    ("what", "difficulty", "ending", "is_down"),
    [
        ("knockdown", 6, "failure (real dice). Knocked down.", True),
        ("knockdown", 5, "success (real dice). Still standing.", False),
        ("knockdown", None, "5 (real dice).", False),
        ("talent_avoid_blow", 6, "failure (real dice). Knocked down. 1 Strain.", True),
        ("talent_avoid_blow", 5, "success (real dice). It misses you. 1 Strain.", False),
        ("strength", 6, "failure (real dice).", False),
    ],
)
def test_a_failed_knockdown_test_or_dodge_knocks_down(what, difficulty, ending, is_down):
    result = result_of(veteran({"avoid-blow": 1}), MakeTest(what, difficulty, total=5))
    assert result.message.endswith(ending)
    assert values(result.character, "physical_defense", "dexterity_step") == ((9 - 3, 7 - 3) if is_down else (9, 7))


def test_strain_that_knocks_out_is_told_and_no_damage_follows():
    who = recorded(veteran({"swift-kick": 1}), Strain(20))
    first = result_of(who, MakeTest("talent_swift_kick", total=9))
    assert first.message.endswith(". 1 Strain.") and first.follow_up == FollowUp("strength")
    second = result_of(first.character, MakeTest("talent_swift_kick", total=9))
    assert second.message.endswith(". 1 Strain. Now unconscious.") and second.follow_up is None


def test_a_test_with_a_very_long_name_is_recorded():
    name = "W" * 200
    who = veteran(own={"items": {name: {"kind": "melee"}}}, equipment={name: 1})
    assert values(after(who, MakeTest(f"weapon_{name.lower()}_attack", with_karma=True)), "karma") == (9,)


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


def test_which_talents_give_stand_in_or_take_a_recovery_test():
    def having(field, value=None):
        fields = {row.id: getattr(row, field) for row in TALENTS.packaged.values()}
        return {name for name, held in fields.items() if (held == value if value else held)}

    assert having("gives") == {*GIFTS, "lizard-leap"}
    assert having("takes_recovery") == {"earth-skin", "fireblood", "life-check", "stone-skin", "wood-skin"}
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
        "healing": "fireblood life-check",
    }
    assert {use: having("use", use) for use in uses} == {use: set(names.split()) for use, names in uses.items()}
    assert having("use") == set(" ".join(uses.values()).split())


def test_a_talent_without_dice_pays_its_costs_and_has_no_outcome():
    who = veteran({"tiger-spring": 2, "stone-skin": 1, "durability": 1})
    result = result_of(who, MakeTest("talent_tiger_spring", 9))
    assert result[1:] == ("Tiger Spring: Initiative +2 for 1 round. 1 Strain.", None, None)
    assert values(result.character, "initiative_step", "damage", "karma") == (7 + 2, 1, 10)
    assert values(after(result.character, PassRound()), "initiative_step") == (7,)
    assert values(after(who, MakeTest("talent_stone_skin"), NewDay()), "physical_armor", "karma") == (1, 9)
    assert "talent_durability" not in sheet(who).rollables


def test_a_failure_gives_nothing_but_for_acrobatic_strike():
    who = veteran({"anticipate-blow": 2, "acrobatic-strike": 3})
    assert values(after(who, MakeTest("talent_anticipate_blow", 6, total=5)), "physical_defense", "damage") == (9, 1)
    assert values(after(who, MakeTest("talent_acrobatic_strike", 6, total=5)), "physical_defense", "karma") == (12, 9)


def test_a_result_that_becomes_a_figure_replaces_it_each_time():
    who = after(veteran({"maneuver": 1}), MakeTest("talent_maneuver", total=14))
    assert values(who, "physical_defense") == (14,)
    assert values(after(who, MakeTest("talent_maneuver", total=3)), "physical_defense") == (3,)


def test_own_talents_with_odd_gifts():
    own = {
        "Fury": {"attribute": "willpower", "gives": {"attack": 1}, "gives_by": "becomes", "lasts": "result"},
        "Calm": {"gives": {"social_defense": 1}, "gives_by": "result"},
    }
    who = veteran({"Fury": 1, "Calm": 1}, own={"talents": own})
    assert conditions(after(who, MakeTest("talent_fury", total=4))) == {"Fury": ("Attack +4", 4, "")}
    assert conditions(after(who, MakeTest("talent_fury", total=-1))) == {"Fury": ("Attack -1", 0, "")}
    assert message_of(who, MakeTest("talent_calm")) == "Calm: Social Defense +0 for 1 round."


def test_a_stand_in_for_initiative_keeps_what_falls_on_initiative_but_for_cobra_strike():
    who = veteran({"air-dance": 2, "cobra-strike": 3}, equipment={"ring-mail": 1})
    names = ("initiative_step", "talent_air_dance_initiative_step", "talent_cobra_strike_initiative_step")
    assert values(who, *names) == (7 - 2, 7 + 2 - 2, 7 + 3)
    assert values(recorded(who, Wound(), Wound()), *names) == (7 - 2 - 1, 7 + 2 - 2 - 1, 7 + 3 - 1)
    tests = sheet(who).rollables
    assert tests["talent_air_dance_initiative"].label == "Initiative by Air Dance" and "talent_air_dance" not in tests
    assert result_of(who, MakeTest("talent_air_dance_initiative", total=9)).outcome.kind == INITIATIVE


def test_a_stand_in_for_strength_adds_the_best_melee_weapon():
    who = veteran({"down-strike": 2}, equipment=["club", "broadsword", "pole-axe"], stowed=["pole-axe"])
    assert values(who, "talent_down_strike_melee_damage_step") == (6 + 2 + 3 + 5,)
    assert values(after(who, SwitchCondition("Aggressive attack")), "talent_down_strike_melee_damage_step") == (16 + 3,)
    tests = sheet(who).rollables
    assert tests["talent_down_strike_melee_damage"].label == "Down Strike damage" and "talent_down_strike" not in tests
    tests = sheet(veteran({"down-strike": 2})).rollables
    assert tests["talent_down_strike"].kind == PLAIN and "talent_down_strike_melee_damage" not in tests


def test_knockdown_takes_the_best_stand_in_and_its_costs():
    who = veteran({"wound-balance": 2, "unshakable-earth": 1})
    assert parts(who, "knockdown_step") == [("Unshakable Earth step", 6 + 1 + 5, "")]
    assert values(after(who, MakeTest("knockdown")), "damage") == (1,)
    assert not {"talent_wound_balance", "talent_unshakable_earth"} & sheet(who).rollables.keys()
    stepless = veteran({"Roots": 1}, own={"talents": {"Roots": {"use": "knockdown"}}})
    assert values(stepless, "knockdown_step") == (6,)


@pytest.mark.parametrize(
    ("target", "changed"),
    [
        ("attack", "club_attack unarmed_attack sling_attack throwing_axe_attack"),
        ("close_attack", "club_attack unarmed_attack"),
        ("ranged_attack", "sling_attack throwing_axe_attack"),
        ("damage", "club_damage unarmed_damage sling_damage throwing_axe_damage"),
        ("close_damage", "club_damage unarmed_damage"),
        ("ranged_damage", "sling_damage throwing_axe_damage"),
    ],
)
def test_an_effect_on_a_kind_of_test_reaches_those_weapons_once(target, changed):
    talents = dict.fromkeys(("unarmed-combat", "melee-weapons"), 1)
    own = {"items": {"Ring": {"effects": {target: 2}}}}
    plain, ringed = (
        sheet(veteran(talents, own=own, equipment=["club", "sling", "throwing-axe", *ring])).values
        for ring in ([], ["Ring"])
    )
    steps = [name for name in plain if name.startswith("weapon_") and name.endswith("_step")]
    gains = {name: gain for name in steps if (gain := ringed[name].value - plain[name].value)}
    assert gains == {f"weapon_{name}_step": 2 for name in changed.split()}


def test_a_situation_goes_by_its_name_or_id_and_ends_with_the_fight():
    who = after(veteran(), SwitchCondition("Partial cover"), SwitchCondition("giving-ground"))
    assert conditions(who) == {
        "Partial cover": ("Physical Defense +2, Spell Defense +2", 0, "fight"),
        "Giving ground": ("Physical Defense +1", 1, "fight"),
    }
    assert parts(who, "spell_defense")[-1] == ("Partial cover", 2, "another edition") and values(who, "damage") == (1,)
    assert not conditions(after(who, StopFighting())) and not conditions(after(who, NewDay()))
    own = veteran(own={"conditions": {"Deep Mud": {"effects": {"movement": -10}}}})
    assert cells(after(own, SwitchCondition("Deep Mud")), "Movement")["Move"] == [str(75 - 10), str(38 - 10)]


def test_only_a_stand_in_has_a_second_row():
    tests = sheet(veteran({"melee-weapons": 1}, equipment=["club"])).rollables
    assert [name for name in tests if name.startswith("talent_")] == ["talent_melee_weapons"]
