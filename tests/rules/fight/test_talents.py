"""Talents and knacks in a fight. The figures are those of github.com/wley3337/earthdawn-backend, but for knacks."""

import re
from pathlib import Path

import pytest

from rules import Refusal
from rules.engine.actions.rounds import SwitchCondition
from rules.engine.rolling import Attempt
from rules.fight import GM
from rules.fight.resolving import Do, Hurt
from rules.fight.running import Join
from rules.fight.turns import EndRound, SetInitiative
from rules.games.earthdawn.tables import DISCIPLINES, KNACKS, TALENTS
from tests.support.adepts import veteran
from tests.support.fights import Bout, warrior
from tests.support.samples import encounter

FOE = {
    "name": "Foe",
    "physical_defense": 8,
    "spell_defense": 7,
    "social_defense": 9,
    "death_rating": 200,
    "wound_threshold": 7,
    "initiative": "1",
    "knockdown": "6",
    "tests": {"willpower": "5", "toughness": "8"},
    "attacks": [{"name": "Bite", "attack": "6", "damage": "5"}],
}
OTHER = {**FOE, "name": "Other"}


def bout(*talents, equipment=("broadsword", "dagger"), friends=(), knacks=()):
    """Ann has the talents at rank 3: see `tests.support.adepts` for her steps."""
    ranks = {"melee-weapons": 3, **dict.fromkeys(talents, 3)}
    ann = veteran(ranks, past={"knacks": list(knacks)}, equipment=list(equipment))
    return Bout(ann, *friends, against=[FOE]).do("Foe", SetInitiative(5))


def two_foes(*talents):
    return bout(*talents).do(GM, Join(encounter(OTHER).opponents))


def prospect(fight, label, foe):
    return fight.choice("Ann", label).prospect([fight.id_of(foe)], Attempt())


def defense_met(fight, foe):
    return fight.choice(foe, "Bite attack").prospect([fight.id_of("Ann")], Attempt()).difficulty


def rolled(total):
    return Attempt(total=total)


def damage_offered(fight):
    return [label for _, label in fight.answers("Ann")][:-1]


def test_anticipate_blow_meets_spell_defense_and_adds_to_defense_and_to_one_attacks_result():
    fight = bout("anticipate-blow")
    assert [each.name for each in fight.choice("Ann", "Anticipate Blow").targets] == ["Foe"]
    assert not fight.use("Ann", "Anticipate Blow", at="Foe", attempt=rolled(6)).conditions("Ann")
    fight.use("Ann", "Anticipate Blow", at="Foe", attempt=rolled(7))
    assert (defense_met(fight, "Foe"), fight.conditions("Foe")) == (9 + 3, {})
    assert fight.value("Ann", "weapon_broadsword_attack_step") == 10
    fight.use("Ann", "Broadsword attack", 2, 2, at="Foe")
    assert fight.outcome.reports[0].roll.total == 2 + 2 + 3
    assert (str(prospect(fight, "Broadsword attack", "Foe").dice), defense_met(fight, "Foe")) == ("1D10+1D6", 12)


def test_anticipate_blow_does_nothing_against_another_foe():
    fight = two_foes("anticipate-blow").use("Ann", "Anticipate Blow", at="Foe", attempt=rolled(7))
    assert defense_met(fight, "Other") == 9
    assert fight.use("Ann", "Broadsword attack", 2, 2, at="Other").outcome.reports[0].roll.total == 2 + 2
    assert str(prospect(fight, "Broadsword attack", "Foe").dice) == "1D10+1D6+3"


@pytest.mark.parametrize(
    ("talent", "dice"),
    [("spot-armor-flaw", "1D20+1D4 +0"), ("vital-strike", "1D10+1D8 +3"), ("maneuver", "1D10+1D8 +3")],
)
def test_a_bonus_on_damage_counts_against_its_foe_alone(talent, dice):
    fight = two_foes(talent).use("Ann", TALENTS.packaged[talent].label, at="Foe", attempt=rolled(9)).do(GM, EndRound())
    offered = []
    for foe in ("Other", "Foe"):
        fight.use("Ann", "Broadsword attack", at=foe, attempt=rolled(8))
        thrown = fight.choice("Ann", "Broadsword damage").prospect((), Attempt()).dice
        offered.append(f"{thrown._replace(bonus=0)} {thrown.bonus:+}")
        fight.use("Ann", "Broadsword damage", 1, 1)
    assert offered == ["1D10+1D8 +0", dice]  # Steps 11 and 14.
    assert fight.damage("Other", "Foe") == (2, 2 if talent == "spot-armor-flaw" else 2 + 3)


@pytest.mark.parametrize("label", ["Anticipate Blow", "Swift Kick"])
def test_some_need_the_higher_initiative(label):
    fight = bout("anticipate-blow", "swift-kick").do("Ann", SetInitiative(5), by_gm=True)
    with pytest.raises(Refusal, match="needs a higher initiative"):
        fight.use("Ann", label, at="Foe")
    assert fight.do("Ann", SetInitiative(6), by_gm=True).use("Ann", label, at="Foe").damage("Ann") == (1,)


@pytest.mark.parametrize(
    ("weapons", "second"),
    [(["broadsword", "dagger"], "Dagger"), (["broadsword", "flail", "short-sword", "pole-axe"], "Short sword")],
)
def test_second_weapon_does_the_damage_of_the_smaller_weapon(weapons, second):
    fight = bout("second-weapon", equipment=weapons).use("Ann", "Second Weapon", at="Foe", attempt=rolled(8))
    assert damage_offered(fight) == [f"{second} damage"]


def test_second_weapon_needs_one():
    with pytest.raises(Refusal, match="needs two one-handed"):
        bout("second-weapon", equipment=["broadsword"]).use("Ann", "Second Weapon", at="Foe")


def test_second_attack_asks_which_weapon_was_used():
    fight = bout("second-attack", equipment=["broadsword", "sling"]).use(
        "Ann", "Second Attack", at="Foe", attempt=rolled(8)
    )
    assert damage_offered(fight) == ["Broadsword damage", "Sling damage"]


def test_a_dagger_is_thrown_with_throwing_weapons():
    fight = bout("throwing-weapons", equipment=["dagger", "spear", "club"])
    assert [each.label for each in fight.choices("Ann") if each.label.startswith("Thrown")] == [
        f"Thrown {weapon} {roll}" for weapon in ("Dagger", "Spear") for roll in ("attack", "damage")
    ]
    assert [fight.value("Ann", f"weapon_dagger_thrown_{each}_step") for each in ("attack", "damage")] == [7 + 3, 6 + 2]
    assert fight.use("Ann", "Thrown Dagger attack", 5, 3, 2, 3, at="Foe").damage("Foe") == (5,)


def test_temper_self_meets_ones_toughness_step_and_failure_wounds():
    fight = bout("temper-self").use("Ann", "Temper Self", attempt=rolled(4))
    assert (fight.damage("Ann"), fight.value("Ann", "wounds"), fight.conditions("Ann")) == ((8,), 1, {})
    assert fight.use("Ann", "Temper Self", attempt=rolled(5)).value("Ann", "wound_threshold") == 8 + 3


def test_temper_other_hardens_or_wounds_its_target():
    fight = bout("temper-other", friends=[warrior()]).use("Ann", "Temper Other", at="Ada", attempt=rolled(6))
    assert (fight.damage("Ann", "Ada"), fight.value("Ada", "wounds")) == ((0, 11), 1)
    assert fight.use("Ann", "Temper Other", at="Ada", attempt=rolled(7)).value("Ada", "death_rating") == 39 + 3
    assert fight.use("Ann", "Temper Other", at="Foe", attempt=rolled(7)).damage("Foe") == (7,)


def test_mystic_aim_is_for_one_shot_of_a_missile_weapon():
    fight = bout("mystic-aim", equipment=["sling", "dagger"]).use("Ann", "Mystic Aim", at="Foe", attempt=rolled(7))
    assert [prospect(fight, f"{each} attack", "Foe").modifier for each in ("Sling", "Thrown Dagger")] == [3, 0]
    assert prospect(fight.do(GM, Join(encounter(OTHER).opponents)), "Sling attack", "Other").modifier == 0
    assert fight.use("Ann", "Dagger attack", at="Foe", attempt=rolled(2)).conditions("Ann")
    assert not fight.use("Ann", "Sling attack", at="Foe", attempt=rolled(2)).conditions("Ann")


def test_maneuver_earns_next_rounds_bonus_unless_a_blow_lands():
    fight = bout("maneuver").use("Ann", "Maneuver", attempt=rolled(12))
    assert "Outmaneuvering" not in fight.do("Ann", Hurt(2, "physical")).conditions("Ann")
    fight.use("Ann", "Maneuver", attempt=rolled(12)).do(GM, EndRound()).do("Ann", Hurt(2, "physical"))
    fight.use("Ann", "Broadsword attack", 2, 3, 1, 2, at="Foe")
    assert (fight.damage("Foe"), fight.conditions("Ann")) == ((1 + 2 + 3,), {})


def test_a_riposte_in_the_round_of_a_maneuver_gets_none_of_its_bonus():
    fight = bout("maneuver", "riposte").use("Ann", "Maneuver", attempt=rolled(12))
    assert "Outmaneuvering" not in fight.use("Ann", "Riposte", attempt=rolled(9)).conditions("Ann")


def test_lizard_leap_also_adds_2_to_physical_defense():
    assert bout("lizard-leap").use("Ann", "Lizard Leap").value("Ann", "physical_defense") == 9 + 2


def test_wood_skin_is_once_a_day_and_comes_before_earth_skin():
    fight = bout("wood-skin", "earth-skin")
    with pytest.raises(Refusal, match="needs Wood Skin first"):
        fight.use("Ann", "Earth Skin")
    with pytest.raises(Refusal, match="once a day"):
        fight.use("Ann", "Wood Skin").use("Ann", "Wood Skin")
    assert fight.use("Ann", "Earth Skin").value("Ann", "spell_defense") == 10 + 3


def test_true_shot_spends_karma_until_it_hits_up_to_its_rank():
    fight = bout("true-shot", equipment=["sling"]).use("Ann", "True Shot", 1, 1, 1, 1, 1, at="Foe")
    assert (fight.value("Ann", "karma"), fight.damage("Foe")) == (10 - 3, (0,))
    fight.use("Ann", "True Shot", 1, 1, 1, 5, 2, 2, at="Foe")
    assert (fight.value("Ann", "karma"), fight.damage("Foe")) == (7 - 2, (4,))


def test_shield_charge_needs_a_shield_and_adds_7_to_the_knockdown_difficulty():
    hit = {"at": "Foe", "attempt": rolled(8)}
    assert damage_offered(bout("shield-charge").use("Ann", "Broadsword attack", **hit)) == ["Broadsword damage"]
    fight = bout("shield-charge", equipment=["broadsword", "buckler"]).use("Ann", "Broadsword attack", **hit)
    [owed] = fight.use("Ann", "Shield Charge", attempt=rolled(18))["Foe"].questions
    assert owed.difficulty == 21


def test_a_battle_shout_adds_3_steps_to_crushing_blow():
    fight = bout("battle-shout", "crushing-blow").use("Ann", "Battle Shout", at="Foe", attempt=rolled(20))
    assert fight.value("Ann", "talent_crushing_blow_melee_damage_step") == 6 + 3 + 5 + 3


def test_spirit_dodge_meets_every_blow_and_trick_riding_one_when_mounted():
    fight = bout("spirit-dodge", "trick-riding").use("Foe", "Bite attack", at="Ann", attempt=rolled(10))
    assert damage_offered(fight) == ["Spirit Dodge"]
    fight.use("Ann", "Spirit Dodge", attempt=rolled(11)).do("Ann", Do(SwitchCondition("Mounted")))
    assert damage_offered(fight.use("Foe", "Bite attack", at="Ann", attempt=rolled(10))) == [
        "Spirit Dodge",
        "Trick Riding",
    ]
    assert not fight.answers("Foe") and fight.use("Ann", "Spirit Dodge", attempt=rolled(10)).answers("Foe")


def test_sure_mount_is_the_knockdown_test_when_mounted():
    fight = bout("sure-mount")
    assert fight.value("Ann", "knockdown_step") == 6
    assert fight.do("Ann", Do(SwitchCondition("Mounted"))).value("Ann", "knockdown_step") == 6 + 3


def test_winning_smile_adds_to_its_users_tests_against_that_targets_social_defense():
    fight = bout("winning-smile", "taunt", "frighten", friends=[veteran({"taunt": 1}, name="Bo")])
    fight.use("Ann", "Winning Smile", at="Foe", attempt=rolled(9))
    tests = (("Ann", "Taunt"), ("Ann", "Frighten"), ("Bo", "Taunt"))
    assert [fight.choice(*each).prospect([fight.id_of("Foe")], Attempt()).modifier for each in tests] == [3, 0, 0]


def test_willpower_against_the_result_ends_stopping_aim():
    fight = bout("stopping-aim").use("Ann", "Stopping Aim", at="Foe", attempt=rolled(11))
    assert fight.use("Foe", "Break free of Stopping Aim", attempt=rolled(10)).conditions("Foe")
    assert not fight.use("Foe", "Break free of Stopping Aim", attempt=rolled(11)).conditions("Foe")


def test_resist_taunt_has_to_match_the_taunt():
    fight = bout("resist-taunt", friends=[veteran({"taunt": 2}, name="Bo")])
    fight.use("Bo", "Taunt", at="Ann", attempt=rolled(14))
    assert fight.use("Ann", "Resist Taunt", attempt=rolled(13)).conditions("Ann") == {"Taunt": 2}
    assert not fight.use("Ann", "Resist Taunt", attempt=rolled(14)).conditions("Ann")


def test_a_wound_ends_engaging_banter():
    fight = bout("engaging-banter").use("Ann", "Engaging Banter", at="Foe", attempt=rolled(9))
    assert fight.do("Foe", Hurt(6)).conditions("Foe") and not fight.do("Foe", Hurt(7)).conditions("Foe")


def test_minutes_are_shown_and_a_question_leaves_nothing():
    fight = bout("dominate-beast", "creature-analysis").use("Ann", "Creature Analysis", at="Foe", attempt=rolled(7))
    [dominated] = fight.use("Ann", "Dominate Beast", at="Foe", attempt=rolled(7))["Foe"].sheet.conditions
    assert (dominated.summary, dominated.ends_with) == ("can't attack; only against Ann; 3 minutes; by Ann", "day")


def test_a_fixed_difficulty_and_the_higher_of_two_defenses():
    fight = bout("astral-sight", "animal-bond")
    assert not fight.use("Ann", "Astral Sight", attempt=rolled(5)).conditions("Ann")
    assert fight.use("Ann", "Astral Sight", attempt=rolled(6)).conditions("Ann") == {"Astral Sight": 3}
    assert fight.choice("Ann", "Animal Bond", by_gm=True).prospect([fight.id_of("Foe")], Attempt()).difficulty == 9


def test_fire_heal_gives_recovery_tests_or_burns():
    fight = bout("fire-heal")
    three = fight.choice("Ann", "Fire Heal").ways()[1]
    assert fight.do("Ann", three.trying(rolled(12)), 4, 4, 4).value("Ann", "recovery_tests") == 2 + 3
    fight.do("Ann", three.trying(rolled(7)), 4, 4, 4)
    assert (fight.damage("Ann"), fight.value("Ann", "wounds")) == ((5,), 1)


def test_endure_cold_lessens_only_the_hit_just_taken():
    fight = bout("endure-cold").do("Ann", Hurt(4)).do("Ann", Hurt(5))
    assert fight.use("Ann", "Endure Cold", attempt=rolled(11)).damage("Ann") == (4,)
    assert fight.use("Ann", "Endure Cold", attempt=rolled(11)).damage("Ann") == (4,)


def test_cold_purify_heals_by_what_it_beats_the_poison():
    fight = bout("cold-purify", friends=[warrior()]).do("Ada", Hurt(9))
    assert fight.use("Ann", "Cold Purify", at="Ada", attempt=Attempt(7, total=11)).damage("Ada") == (9 - 4,)


def way(fight, talent, label):
    return next(each for each in fight.choice("Ann", talent).ways() if each.label == label)


def test_improve_blade_adds_a_step_to_one_weapon_once_for_each_rank():
    fight = bout("improve-blade")
    for difficulty in (5, 6, 7):
        assert way(fight, "Improve Blade", "Broadsword").prospect((), Attempt()).difficulty == difficulty
        fight.do("Ann", way(fight, "Improve Blade", "Broadsword").trying(rolled(difficulty)))
    assert [fight.value("Ann", f"weapon_{each}_damage_step") for each in ("broadsword", "dagger")] == [11 + 3, 8]
    with pytest.raises(Refusal, match="once for each rank"):
        fight.do("Ann", way(fight, "Improve Blade", "Broadsword"))


def test_a_failed_improve_blade_shatters_the_weapon():
    fight = bout("improve-blade")
    fight.do("Ann", way(fight, "Improve Blade", "Broadsword").trying(rolled(4)))
    assert "weapon_broadsword_attack" not in fight["Ann"].sheet.rollables


def test_blood_share_moves_damage_either_way_without_wounds():
    fight = bout("blood-share", friends=[warrior()]).do("Ada", Hurt(10)).do("Ada", Hurt(10)).do("Ada", Hurt(10))
    take, give = (way(fight, "Blood Share", each).at("Ada") for each in ("Take on their damage", "Pass on your damage"))
    assert fight.do("Ann", take.trying(rolled(12))).damage("Ann", "Ada") == (12, 18)
    assert fight.do("Ann", take.trying(rolled(12))).damage("Ann", "Ada") == (21, 9)  # She is out at 22.
    assert fight.do("Ann", give.trying(rolled(25))).damage("Ann", "Ada") == (0, 30)
    assert fight.value("Ann", "wounds") == fight.value("Ada", "wounds") == 0


def test_a_mounts_durability_is_five_a_rank():
    assert bout("durability-mount").use("Ann", "Durability (Mount)", at="Foe").value("Foe", "death_rating") == 200 + 15


def test_vitality_gives_a_recovery_test_for_each_rank():
    assert bout("vitality").value("Ann", "recovery_tests") == 2 + 3


def test_unmount_meets_the_strength_step_and_knocks_down():
    fight = bout("unmount", friends=[warrior()])
    assert not fight.use("Ann", "Unmount", at="Ada", attempt=rolled(6)).conditions("Ada")
    assert fight.use("Ann", "Unmount", at="Ada", attempt=rolled(7)).value("Ada", "physical_defense") == 9 - 3


def test_a_tail_attack_takes_two_steps_off_its_round_once():
    fight = Bout(veteran({"melee-weapons": 3}, race="tskrang", equipment=["broadsword"]), against=[FOE])
    steps = [f"weapon_{each}_attack_step" for each in ("tail", "broadsword")]
    dexterity = fight.value("Ann", "dexterity_step")
    assert [fight.value("Ann", each) for each in steps] == [dexterity - 2, dexterity + 3]
    fight.use("Ann", "Tail attack", at="Foe", attempt=rolled(2))
    assert [fight.value("Ann", each) for each in steps] == [dexterity - 2, dexterity + 3 - 2]
    assert fight.do(GM, EndRound()).value("Ann", steps[1]) == dexterity + 3


def test_a_knack_costs_its_strain_and_counts_for_one_attack():
    fight = bout(equipment=["sling"], knacks=["placed-shot"]).use("Ann", "Placed Shot")
    steps = [f"weapon_sling_{each}_step" for each in ("attack", "damage")]
    assert (fight.damage("Ann"), [fight.value("Ann", each) for each in steps]) == ((2,), [7 + 3, 8 + 3])
    fight.use("Ann", "Sling attack", at="Foe", attempt=rolled(2))
    assert [fight.value("Ann", each) for each in steps] == [7, 8] and fight.conditions("Ann")


def test_one_attack_uses_up_a_talents_bonus_and_a_charms_alike():
    fight = bout("cobra-strike", equipment=["broadsword", "desperate-blow"])
    fight.do("Ann", next(each for each in fight.choices("Ann") if each.test and each.test.talent == "cobra-strike"))
    fight.do("Ann", next(each for each in fight.choices("Ann") if each.label.startswith("Desperate blow")))
    assert fight.use("Ann", "Strength").value("Ann", "weapon_broadsword_attack_step") == 10 + 3 + 6
    assert [each.terms.once for each in fight["Ann"].sheet.conditions] == [True, True]
    assert not fight.use("Ann", "Broadsword attack", at="Foe", attempt=rolled(2)).conditions("Ann")


def test_a_knack_that_is_for_no_attack_holds_for_its_rounds():
    fight = bout(knacks=["claw-tool"]).use("Ann", "Claw Tool")
    assert fight.use("Ann", "Strength").conditions("Ann") == {"Claw Tool": 6}


def changes_a_figure(row):
    by_code = ("durability", "karma-ritual", "willforce", "fire-heal", "resist-taunt", "cold-purify", "endure-cold")
    by_code += ("improve-blade", "blood-share", "vitality")
    return bool(row.gives or row.use or row.dodges or row.resists or row.bars or row.counts_as or row.id in by_code)


def is_applied(row):
    return changes_a_figure(row) or row.leaves_a_condition


APPLIED = [row.id for row in TALENTS.packaged.values() if is_applied(row) or row.against or row.difficulty]
KNACKS_APPLIED = [row.id for row in KNACKS.packaged.values() if row.gives]


@pytest.mark.parametrize("talent", sorted({*APPLIED} - {"durability", "karma-ritual", "life-check"}))
def test_each_applied_talent_can_be_used(talent):
    fight = bout(talent, "wood-skin", equipment=["broadsword", "dagger", "sling", "buckler"]).do("Ann", Hurt(3))
    if talent == "earth-skin":
        fight.use("Ann", "Wood Skin")
    choice = next(each for each in fight.choices("Ann") if each.test and each.test.talent == talent)
    fight.do("Ann", choice.at(*[each.id for each in choice.targets[:1]]).trying(rolled(30)))
    row, label = TALENTS.packaged[talent], TALENTS.packaged[talent].label
    assert (label in {*fight.conditions("Ann"), *fight.conditions("Foe")}) == (
        row.leaves_a_condition or talent in ("fire-heal", "improve-blade")
    )


@pytest.mark.parametrize("knack", KNACKS_APPLIED)
def test_each_applied_knack_can_be_used(knack):
    label = KNACKS.packaged[knack].label
    assert label in bout(knacks=[knack]).use("Ann", label).conditions("Ann")


def test_the_manual_says_how_many_are_applied():
    early = {name for each in DISCIPLINES.packaged.values() for name, circle in each.talents.items() if circle <= 8}
    early |= {name for each in DISCIPLINES.packaged.values() for name in each.by_circle_8}
    listed = {name for each in DISCIPLINES.packaged.values() for name in each.talents} | early
    manual = re.sub(r" +", " ", (Path(__file__).parents[3] / "docs/games/earthdawn.md").read_text())
    for title, names in (("1 to 8", early), ("9 to 15", listed - early)):
        rows = [row for row in map(TALENTS.packaged.get, names) if not row.matrix and not row.weaving]
        figures, applied = sum(map(changes_a_figure, rows)), sum(map(is_applied, rows))
        judged = sum(row.id in APPLIED for row in rows) - applied
        counts = (len(rows), figures, applied - figures, judged, len(rows) - applied - judged)
        assert f"| {title} | {' | '.join(map(str, counts))} |" in manual
    assert f"{len(KNACKS_APPLIED)} knacks have" in manual


def test_a_talent_that_dodges_once_a_round_wins_a_tie():
    fight = (
        bout("trick-riding")
        .do("Ann", Do(SwitchCondition("Mounted")))
        .use("Foe", "Bite attack", at="Ann", attempt=rolled(10))
    )
    assert not fight.use("Ann", "Trick Riding", attempt=rolled(10)).answers("Foe")
    assert not fight.use("Foe", "Bite attack", at="Ann", attempt=rolled(10)).answers("Ann")


def test_improve_blade_offers_melee_weapons_and_anothers():
    ways = bout("improve-blade", equipment=["broadsword", "shortbow"]).choice("Ann", "Improve Blade").ways()
    assert [each.label for each in ways] == ["Broadsword", "Someone else's weapon"]
