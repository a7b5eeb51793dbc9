"""Making a test: what is said of it, what it costs, and which roll comes next."""

import pytest

from rules.catalogue import load
from rules.engine.actions.rounds import StopFighting, SwitchCondition
from rules.engine.errors import BadData
from rules.engine.result import FollowUp, Result, RollResult
from rules.engine.sheet.roll_kinds import RollKind
from rules.games.earthdawn.actions import MakeTest
from rules.games.earthdawn.events.health import NewDay, Strain
from rules.games.earthdawn.events.karma import SpendKarma
from rules.games.earthdawn.rolling import success_level
from tests.rules.alone import read_after
from tests.support.adepts import OFF, conditions, novice, result_of, veteran
from tests.support.characters import after, cells, message_of, parts, recorded, refusal, values
from tests.support.samples import pip

ROLLING = load("earthdawn").rolling
NOT_FOR_THIS = " Karma is usually not for this test."


def test_a_plain_test_has_a_message_and_leaves_no_entry():
    who = veteran()
    result = result_of(who, MakeTest("dexterity"), 5)
    rolled = RollResult("Dexterity", 5, "D12: 5", RollKind(attribute="dexterity"))
    assert result == Result(who, "Dexterity: 5 (D12: 5).", rolled)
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


def test_strain_that_knocks_out_is_reported_and_no_damage_follows():
    who = recorded(veteran({"swift-kick": 1}), Strain(20))
    first = result_of(who, MakeTest("talent_swift_kick", total=9))
    assert first.message.endswith(". 1 Strain.") and first.follow_up == FollowUp("strength")
    kick = MakeTest("talent_swift_kick", total=9)
    assert read_after(first.character, kick).endswith(". 1 Strain. Now unconscious.")
    assert result_of(first.character, kick).follow_up is None


def test_a_test_with_a_very_long_name_is_recorded():
    name = "W" * 200
    who = veteran(own={"items": {name: {"kind": "melee"}}}, equipment={name: 1})
    assert values(after(who, MakeTest(f"weapon_{name.lower()}_attack", with_karma=True)), "karma") == (9,)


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


@pytest.mark.parametrize(
    ("total", "level"),
    [(7, "failure"), (8, "Average"), (12, "Average"), (13, "Good"), (16, "Excellent"), (20, "Extraordinary")],
)
def test_success_levels_against_eight(total, level):
    assert success_level(pip(), total, 8).startswith(level)
