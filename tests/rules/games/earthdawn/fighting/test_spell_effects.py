"""What the packaged spells do, against their sources' figures. `tests/support/fights.py` has the fighters'."""

import re
from pathlib import Path

import pytest

from rules.catalogue import data_of
from rules.engine.rolling import Attempt
from rules.fight import GM
from rules.fight.resolving import Do, Hurt
from rules.fight.turns import EndRound
from rules.games.earthdawn.actions.spell_effects import cast_by_another
from rules.games.earthdawn.events.health import Wound
from rules.games.earthdawn.events.magic import BeginSpell
from rules.games.earthdawn.tables import SPELLS
from tests.support.adepts import conditions, novice
from tests.support.characters import after, character
from tests.support.fights import GOB, Bout, thief, warrior, wizard

OX = {
    "name": "Ox",
    "initiative": 8,
    "attacks": [{"name": "Horn", "attack": 10, "damage": 10}],
    "physical_defense": 6,
    "spell_defense": 6,
    "physical_armor": 5,
    "mystic_armor": 2,
    "death_rating": 200,
    "wound_threshold": 30,
    "knockdown": 9,
    "tests": {"strength": 9, "willpower": 6, "perception": 6, "spellcasting": 8},
}
WEAVING = {"elementalism": 1, "illusion": 1, "nethermancy": 1}


def total(number):
    return Attempt(total=number)


def ready(label, *party, against=(OX,)):
    """Ysa, with Spellcasting rank 3 and Willpower step 7, has only to cast the spell."""
    [spell] = (each.id for each in SPELLS.packaged.values() if each.label == label)
    bout = Bout(wizard(matrices=(), talents=WEAVING), *party, against=against)
    return bout.do("Ysa", Do(BeginSpell(spell, "grimoire")))


def cast(bout, label, at=(), casting=10, effect=None):
    bout.use("Ysa", label, at=at, attempt=total(casting))
    return bout.use("Ysa", f"{label} effect", attempt=total(effect)) if effect else bout


def on(label, at, *party, casting=10, effect=None):
    return cast(ready(label, *party), label, at, casting, effect)


def wounds(bout, name):
    return bout[name].body.career.wounds


# Bonuses and penalties


def test_dodge_boost_adds_three_to_avoid_blow_as_a_talent_or_a_skill():
    assert on("Dodge Boost", "Tam", thief()).value("Tam", "talent_avoid_blow_step") == 9 + 3
    bout = on("Dodge Boost", "Ada", warrior(skills={"general": {"avoid-blow": 1}}))
    assert bout.value("Ada", "skill_avoid_blow_step") == 7 + 1 + 3 and bout.conditions("Ada") == {"Dodge Boost": 3 + 5}


def test_slow_takes_five_from_all_that_is_based_on_dexterity_and_halves_movement():
    before, bout = Bout(thief()), on("Slow", "Tam", thief())
    for test in ("dexterity", "initiative", "talent_avoid_blow", "weapon_short_sword_attack"):
        assert bout.value("Tam", f"{test}_step") == before.value("Tam", f"{test}_step") - 5
    assert bout.value("Tam", "combat_movement") == before.value("Tam", "combat_movement") // 2
    assert (bout.value("Tam", "physical_defense"), bout.value("Tam", "weapon_short_sword_damage_step")) == (9, 9)


def test_slow_on_a_creature():
    bout = on("Slow", "Ox")
    steps = [bout.value("Ox", f"{test}_step") for test in ("initiative", "weapon_0_attack", "weapon_0_damage")]
    assert steps == [8 - 5, 10 - 5, 10]


def test_catwalk_adds_six_to_climbing_and_knockdown():
    bout = on("Catwalk", "Tam", thief({"climbing": 1}))
    assert (bout.value("Tam", "talent_climbing_step"), bout.value("Tam", "knockdown_step")) == (8 + 6, 5 + 6)


def test_a_spell_that_helps_offers_friends_first_and_one_that_hinders_foes():
    firsts = [ready(label).choice("Ysa", label).targets[0].name for label in ("Grounding", "Seeking Sight", "Slow")]
    assert firsts == ["Ysa", "Ox", "Ox"]


def test_giant_size_helps_plain_strength_tests_and_not_damage():
    bout = on("Giant Size", "Ada", warrior())
    assert (bout.value("Ada", "strength_step"), bout.value("Ada", "weapon_broadsword_damage_step")) == (7 + 5, 12)


def test_spell_cage_hampers_casting():
    bout = on("Spell Cage", "Ox")
    assert bout.choice("Ox", "Spellcasting").test.values[0].whole == 8 - 5


def test_seeking_sight_helps_only_those_who_shoot():
    bout = on("Seeking Sight", "Ox", thief(equipment=["short-sword", "shortbow"]))
    attacks = (bout.choice("Tam", f"{weapon} attack") for weapon in ("Shortbow", "Short sword"))
    assert [each.prospect([bout["Ox"].id], Attempt()).modifier for each in attacks] == [3, 0]


def test_counterspells_result_becomes_spell_defense_even_if_it_is_lower():
    bout = on("Counterspell", ["Ada", "Ysa"], warrior(), effect=8)
    assert (bout.value("Ada", "spell_defense"), bout.value("Ysa", "spell_defense")) == (8, 8)


@pytest.mark.parametrize(("casting", "penalty"), [(6, 1), (30, 4)])
def test_drunken_stagger_takes_a_step_for_each_success_level(casting, penalty):
    assert on("Drunken Stagger", "Ox", casting=casting).value("Ox", "weapon_0_attack_step") == 10 - penalty


def test_heat_food_adds_the_rank_to_one_recovery_test():
    bout = on("Heat Food", "Ada", warrior()).do("Ada", Hurt(9))
    assert bout.value("Ada", "recovery_step") == 7 + 3
    assert bout.use("Ada", "Recovery Test", attempt=total(1)).value("Ada", "recovery_step") == 7


# Conditions


def test_binding_threads_harries_until_strength_reaches_the_effects_result():
    bout = on("Binding Threads", "Ox", effect=14)
    assert bout.value("Ox", "weapon_0_attack_step") == 10 - 2 and bout.conditions("Ox") == {"Binding Threads": 3 + 3}
    escape = "Break free of Binding Threads"
    assert bout.choice("Ox", escape).test.values[0].whole == 9
    assert bout.use("Ox", escape, attempt=total(13)).conditions("Ox")
    assert not bout.use("Ox", escape, attempt=total(14)).conditions("Ox")


def test_a_bound_character_is_saved_and_can_break_free():
    bout = on("Vines", "Ada", warrior())
    assert character(**data_of(bout["Ada"].body.character)) == bout["Ada"].body.character
    assert bout.choice("Ada", "Break free of Vines").prospect((), Attempt()).difficulty == 7 + 4
    assert not bout.use("Ada", "Break free of Vines", attempt=total(11)).conditions("Ada")


def test_a_creature_without_the_attribute_is_freed_by_the_gm():
    bout = cast(ready("Sleep", against=[{**OX, "tests": {}}]), "Sleep", "Ox")
    assert "against 7" in bout.choice("Ox", "Break free of Sleep").about
    assert not bout.use("Ox", "Break free of Sleep").conditions("Ox")


def test_deaths_head_is_cast_on_oneself_and_routs_whom_its_effect_reaches():
    assert not on("Death's Head", (), casting=1).conditions("Ysa")
    bout = on("Death's Head", (), casting=2)
    assert bout.conditions("Ysa") == {"Death's Head": 3 + 5} and not bout.choice("Ysa", "Willpower").refusal
    assert not bout.use("Ysa", "Death's Head effect", at="Ox", attempt=total(5)).conditions("Ox")
    assert bout.use("Ysa", "Death's Head effect", at="Ox", attempt=total(6)).choice("Ox", "Horn attack").refusal
    assert bout.choice("Ox", "Break free of Death's Head").prospect((), Attempt()).difficulty == 7 + 5


def test_a_sleeper_cannot_act_until_hurt():
    bout = on("Sleep", "Ox")
    assert bout.do("Ox", Hurt(5, "physical")).choice("Ox", "Horn attack").refusal == "Ox can't act while Sleep holds."
    assert not bout.do("Ox", Hurt(6, "physical")).conditions("Ox")


def test_two_spells_harry_only_once():
    bout = on("Vines", "Ox").do("Ysa", Do(BeginSpell("hair-frenzy", "grimoire")))
    assert cast(bout, "Hair Frenzy", "Ox").value("Ox", "weapon_0_attack_step") == 10 - 2


def test_bone_dance_harries_for_each_round_in_which_its_effect_reaches_the_strength_step():
    assert not on("Bone Dance", "Ox", effect=8).conditions("Ox")
    bout = on("Bone Dance", "Ox", effect=9)
    assert bout.conditions("Ox") == {"Bone Dance": 1} and not bout.do(GM, EndRound()).conditions("Ox")
    assert bout.use("Ysa", "Bone Dance effect", at="Ox", attempt=total(9)).conditions("Ox") == {"Bone Dance": 1}


def test_blinding_glare_lasts_a_round_for_each_success_level():
    bout = on("Blinding Glare", "Ox", effect=30)
    assert bout.conditions("Ox") == {"Blinding Glare": 4} and bout.value("Ox", "weapon_0_attack_step") == 10 - 3


def test_each_further_target_of_sleep_adds_one():
    bout = cast(ready("Sleep", against=[OX, GOB]), "Sleep", ["Ox", "Gob"], casting=8)
    assert "8 against 9" in bout.read_by()[0] and not bout.conditions("Ox")


# Harm


@pytest.mark.parametrize("effect", [3, 40])
def test_aura_strike_gives_one_wound_whatever_its_damage(effect):
    bout = on("Aura Strike", "Ox", effect=effect)
    assert (bout.damage("Ox"), wounds(bout, "Ox")) == ((effect - 2,), 1)


def test_bone_pudding_gives_six_wounds_and_no_damage_and_knocks_down():
    bout = on("Bone Pudding", "Ox")
    assert (bout.damage("Ox"), wounds(bout, "Ox"), bout.value("Ox", "physical_defense")) == ((0,), 6, 6 - 3)


@pytest.mark.parametrize(("effect", "given"), [(2, 0), (3, 4)])
def test_draw_and_quarter_adds_four_wounds_to_any_damage(effect, given):
    assert wounds(on("Draw and Quarter", "Ox", effect=effect), "Ox") == given


def test_shift_skin_gives_its_five_wounds_only_in_the_first_round():
    bout = on("Shift Skin", "Ox", effect=4).do(GM, EndRound())
    bout.use("Ysa", "Shift Skin effect", at="Ox", attempt=total(4))
    assert (bout.damage("Ox"), wounds(bout, "Ox"), bout.conditions("Ox")) == ((8,), 5, {"Shift Skin": 3 - 1})


def test_astral_slice_needs_an_excellent_result():
    assert "needs an Excellent result" in on("Astral Slice", "Ox", casting=10).read_by()[0]


def test_razor_orb_defeats_armor_on_a_good_result():
    assert on("Razor Orb", "Ox", casting=6, effect=9).damage("Ox") == (9 - 5,)
    bout = on("Razor Orb", "Ox", casting=10)
    assert "Good success" in bout.read_by()[0]
    assert bout.use("Ysa", "Razor Orb effect", attempt=total(9)).damage("Ox") == (9,)


def test_air_blast_calls_for_a_knockdown_test_against_its_effect():
    bout = on("Air Blast", "Ox", effect=15)
    assert bout.damage("Ox") == (0,)
    assert "Knocked down" in bout.use("Ox", "Knockdown", attempt=total(14)).conditions("Ox")


def test_chilling_circle_does_step_four_against_mystic_armor():
    assert ready("Chilling Circle").use("Ysa", "Chilling Circle", 3, 3, 5, at="Ox").damage("Ox") == (5 - 2,)


# Healing


def test_recovery_heals_by_its_effect_for_a_recovery_test():
    bout = ready("Recovery", warrior()).do("Ada", Hurt(10)).do("Ada", Hurt(10)).do("Ada", Do(Wound()))
    cast(bout, "Recovery", "Ada", effect=16)
    assert bout.damage("Ada") == (20 - (16 - 1),) and bout["Ada"].body.career.recovery_tests_today == 1


def test_karmic_connection_takes_no_recovery_test():
    bout = cast(ready("Karmic Connection", warrior()).do("Ada", Hurt(10)), "Karmic Connection", "Ada", effect=6)
    assert bout.damage("Ada") == (4,) and bout["Ada"].body.career.recovery_tests_today == 0


def test_last_chance_gives_the_dead_a_recovery_test_with_eight_more_steps():
    bout = ready("Last Chance", warrior()).do("Ada", Hurt(39))
    bout.use("Ysa", "Last Chance", 5, 3, at="Ada", attempt=total(10))
    assert bout.damage("Ada") == (39 - (8 - 1),) and "D20" in " ".join(bout.read_by())


# Rolls that a spell gives


def test_blazing_fists_give_their_bearer_the_effect_step_for_unarmed_damage():
    bout = on("Blazing Fists of Rage", "Ada", warrior({"unarmed-combat": 1}))
    bout.use("Ada", "Unarmed attack", at="Ox", attempt=total(6))
    label = "Unarmed damage by Blazing Fists of Rage"
    assert bout.choice("Ada", label).test.values[0].whole == 7 + 5
    assert bout.use("Ada", label, attempt=total(9)).damage("Ox") == (9 - 5,)


def test_winds_of_deflection_meet_every_attack_of_a_round():
    bout, label = on("Winds of Deflection", ()), "Deflection by Winds of Deflection"
    assert "against 2" in bout.read_by()[0] and bout.choice("Ysa", label).test.values[0].whole == 7 + 6
    for _ in range(2):
        bout.use("Ox", "Horn attack", at="Ysa", attempt=total(7)).use("Ysa", label, attempt=total(7))
    assert bout.damage("Ysa") == (0,) and not bout.answers("Ysa")


def test_makeshift_missile_is_cast_on_a_thing_and_hits_nobody():
    bout = on("Makeshift Missile", "Ada", warrior(), casting=3)
    assert bout.conditions("Ada") == {"Makeshift Missile": 3 + 2} and bout.damage("Ada") == (0,)
    assert "armor" not in bout.read_by()[0]


# All of them


def is_applied(spell):
    """Whether casting it changes, harms or heals a target."""
    return spell.changes_its_bearer or spell.depends_on_a_result or spell.heals or spell.hits_as_cast


APPLIED = [spell for spell in SPELLS.packaged.values() if is_applied(spell)]


def does_more(terms):
    return terms.counts_as or terms.bars or terms.escape or terms.step


def state_of(fighter):
    career = fighter.body.career
    conditions = [each for each in career.conditions.values() if each.effects or does_more(each.terms)]
    return career.damage, career.wounds, conditions, fighter.questions


@pytest.mark.parametrize("spell", APPLIED, ids=lambda spell: spell.id)
def test_every_applied_spell_does_something_in_a_fight(spell):
    bout = ready(spell.label, warrior()).do("Ada", Hurt(39 if spell.revives else 5))
    choice = bout.choice("Ysa", spell.label)
    likely = [each.name for each in choice.targets if each.name != "Ysa"][:1]
    before = [state_of(bout[name]) for name in ("Ysa", "Ada", "Ox")]
    cast(bout, spell.label, likely, casting=30)
    if bout.answers("Ysa"):
        bout.use("Ysa", f"{spell.label} effect", attempt=total(20))
    elif spell.is_for_the_caster and spell.effect_against:
        bout.use("Ysa", f"{spell.label} effect", at="Ox", attempt=total(20))
    assert before != [state_of(bout[name]) for name in ("Ysa", "Ada", "Ox")]


def test_the_manual_counts_the_applied_spells():
    manual = " ".join((Path(__file__).parents[5] / "docs/games/earthdawn.md").read_text().split())
    counts = re.search(
        r"(\d+) of the (\d+) spells are applied, (\d+) of them among the (\d+) of circles 1 to 8", manual
    )
    every = list(SPELLS.packaged.values())
    low = [sum(spell.circle <= 8 for spell in spells) for spells in (APPLIED, every)]
    assert counts and list(map(int, counts.groups())) == [len(APPLIED), len(every), *low]


def test_anothers_spell_lasts_its_rounds_or_else_the_day():
    who = novice()
    spell = SPELLS.get(who, "iron-hand")
    assert conditions(after(who, cast_by_another(spell, who, 3)))["Iron Hand"][1] == 3
    assert conditions(after(who, cast_by_another(spell, who)))["Iron Hand"][1:] == (0, "day")
