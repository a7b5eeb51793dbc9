"""What a talent gives when it is used, and the talents that stand in for another test."""

from rules.engine.actions.rounds import PassRound, SwitchCondition
from rules.engine.result import Result
from rules.engine.sheet.roll_kinds import INITIATIVE, PLAIN
from rules.games.earthdawn.actions import MakeTest
from rules.games.earthdawn.events.health import NewDay, Wound
from tests.support.adepts import conditions, result_of, veteran
from tests.support.characters import after, message_of, parts, recorded, sheet, values
from tests.support.samples import pip


def test_a_talent_without_dice_pays_its_costs_and_has_no_outcome():
    who = veteran({"tiger-spring": 2, "stone-skin": 1, "durability": 1})
    result = result_of(who, MakeTest("talent_tiger_spring", 9))
    assert result == Result(result.character, "Tiger Spring: Initiative +2 for 1 round. 1 Strain.")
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


def test_only_a_stand_in_has_a_second_row():
    tests = sheet(veteran({"melee-weapons": 1}, equipment=["club"])).rollables
    assert [name for name in tests if name.startswith("talent_")] == ["talent_melee_weapons"]


def test_a_weapon_used_with_a_skill_does_not_take_the_talents_gift():
    who = veteran(
        skills={"general": {"melee-weapons": 1}},
        equipment=["club"],
        own={"talents": {"melee-weapons": {"gives": {"damage": 1}}}},
    )
    assert not sheet(after(who, MakeTest("weapon_club_attack"))).conditions


def test_wound_balance_stands_in_for_strength():
    duelist = pip(discipline="swordmaster", talents={"wound-balance": 1})
    assert values(duelist, "knockdown_step") == (1 + 4,) and values(pip(), "knockdown_step") == (4,)
