"""A stat block's powers and spells. Ada has defenses 9/7/6, armor 5/1, and a Wound Threshold of 11."""

import pytest

from rules import Refusal
from rules.engine.actions.rounds import SwitchCondition
from rules.engine.career.conditions import StartCondition
from rules.engine.fighting.moves import Reach
from rules.engine.rolling import Attempt
from rules.fight import GM
from rules.fight.resolving import Do, Hurt
from rules.fight.turns import EndRound, EndTheFight
from rules.games.earthdawn.actions import StartDay
from tests.support.fights import Bout, warrior

MAGIC = {"spellcasting": 10, "perception": 7, "willpower": 6}
"""So its Spellcasting rank is 3."""
BITE = [{"name": "Bite", "attack": 8, "damage": 8}]


def beast(*powers, **figures):
    return Bout(warrior(), against=[{"name": "Beast", "powers": list(powers), **figures}])


def typed(bout, label, total, at="Ada"):
    return bout.use("Beast", label, at=at, attempt=Attempt(total=total))


def condition_of(bout, name="Ada"):
    [condition] = bout[name].sheet.conditions
    return condition


# Powers


@pytest.mark.parametrize(("result", "damage"), [(7, 10 - 1), (30, 10)])
def test_a_cast_power_meets_its_armor_unless_the_casting_is_excellent(result, damage):
    bout = typed(beast("Mind Crush 9", tests=MAGIC), "Mind Crush", result)
    assert ("It defeats armor." in bout.read_by()[0]) is (damage == 10) and "Reaches 48 yards." in bout.read_by()[0]
    assert typed(bout, "Mind Crush damage", 10, at=()).damage("Ada") == (damage,) and not bout.conditions("Ada")


def test_a_power_that_fails_does_nothing_and_one_without_armor_defeats_none():
    bout = typed(beast("Mind Crush 9", "Death Spikes 9", tests=MAGIC), "Mind Crush", 6)
    assert not bout.answers("Beast") and "yards" not in bout.read_by()[0]
    assert "defeats armor" not in typed(bout, "Death Spikes", 30).read_by()[0]


def test_a_powers_damage_can_be_aimed_by_itself_as_far_as_the_power_reaches():
    bout = beast("Dragon Breath 9", "Mind Crush 9", "Terror 9", tests=MAGIC)
    offered = [(each.label, each.reach) for each in bout.choices("Beast") if each.group == "Powers"]
    areas, ones = ("Dragon Breath", "Dragon Breath damage"), ("Mind Crush", "Mind Crush damage")
    assert offered == [
        *((each, Reach.AREA) for each in areas),
        *((each, Reach.ONE) for each in ones),
        ("Terror", Reach.AREA),
    ]
    assert typed(bout, "Dragon Breath damage", 9).damage("Ada") == (9 - 5,)


def test_without_spellcasting_a_cast_power_is_one_roll():
    assert typed(beast("Mind Crush 9"), "Mind Crush", 9).damage("Ada") == (9 - 1,)


def test_a_power_costs_its_strain_and_heals_only_if_it_says_so():
    bout = beast("Terror 9", "Regeneration 5", recovery_tests=2)
    with pytest.raises(Refusal, match="nothing to heal"):
        typed(bout, "Regeneration", 4, at=())
    assert "5 Strain." in typed(bout.do("Beast", Hurt(2)), "Terror", 3).read_by()[0] and bout.damage("Beast") == (7,)
    assert not bout.choice("Beast", "Regeneration").targets
    assert "It heals 7." in typed(bout, "Regeneration", 9, at=()).read_by()[0] and bout.damage("Beast") == (0,)


@pytest.mark.parametrize("label", ["Terror", "Mind Dagger"])
def test_one_that_has_fallen_uses_no_power_or_spell_even_at_nobody(label):
    bout = beast("Terror 9", spells=["mind dagger"], tests=MAGIC, death_rating=5).do("Beast", Hurt(5))
    with pytest.raises(Refusal, match="can't act"):
        typed(bout, label, 9, at=())


@pytest.mark.parametrize(
    ("keys", "outlasts_the_day"),
    [({"lasts": "day"}, False), ({"lasts": "until ended"}, True), ({"effects": {"every_test": -1}}, False)],
)
def test_a_condition_without_rounds_outlasts_the_fight_and_knows_its_maker(keys, outlasts_the_day):
    bout = typed(beast({"name": "Hex", "step": 9, **keys}), "Hex", 9).do(GM, EndTheFight())
    assert condition_of(bout).terms.caster == "Beast"
    assert bool(bout.do("Ada", Do(StartDay())).conditions("Ada")) is outlasts_the_day


@pytest.mark.parametrize("keys", [{"counts_as": "harried"}, {"escape": "strength"}, {"bars": "attack"}, {"hurts": [1]}])
def test_any_lasting_key_makes_a_power_leave_a_condition(keys):
    assert condition_of(typed(beast({"name": "Hex", "step": 9, **keys}), "Hex", 9)).label == "Hex"


def test_a_power_that_hurts_each_round_meets_its_armor_then_too_and_otherwise_hurts_once():
    keys = {"name": "Acid", "step": 5, "armor": "physical", "rounds": 2}
    assert not condition_of(typed(beast(keys), "Acid", 9)).terms.hurts
    bout = typed(beast({**keys, "each_round": True}), "Acid", 9)
    assert bout.do(GM, EndRound()).do(GM, EndRound(), 7).damage("Ada") == (9 - 5 + 7 - 5,)


def test_an_attack_to_knock_down_brings_no_poison():
    bout = beast({"name": "Ghoul Poison", "follows": "Bite"}, attacks=BITE)
    bout.do("Beast", Do(SwitchCondition("attack to knock down")))
    typed(typed(bout, "Bite attack", 9), "Bite damage", 9, at=())
    assert bout.damage("Ada") == (0,) and not bout.conditions("Ada") and bout.answers("Ada")


def test_a_stat_blocks_karma_adds_its_own_dice_to_any_test_until_it_is_spent():
    bout = beast(attacks=BITE, spells=["mind dagger"], tests=MAGIC, karma=2, karma_step=5)
    with_karma = Attempt(with_karma=True)
    assert "D8: 7" in bout.use("Beast", "Bite attack", 1, 1, 7, attempt=with_karma).read_by()[0]
    assert bout.use("Beast", "Mind Dagger", attempt=with_karma).value("Beast", "karma") == 0
    with pytest.raises(Refusal):
        bout.use("Beast", "Bite attack", attempt=with_karma)


# Spells


def caster(*spells):
    return beast(spells=list(spells), tests=MAGIC, spell_defense=9)


@pytest.mark.parametrize(("result", "damage"), [(6, 0), (7, 9 - 1), (30, 9)])
def test_a_spells_damage_goes_by_willpower_and_meets_armor_unless_the_casting_is_excellent(result, damage):
    bout = typed(caster("mind dagger"), "Mind Dagger", result)
    assert bout.read_by()[0].startswith("Beast → Ada: Casting Mind Dagger") and "It lasts" not in bout.read_by()[0]
    assert bout["Beast"].sheet.rollables["spell_mind_dagger"].values[0].whole == 6 + 2
    if damage:
        typed(bout, "Mind Dagger effect", 9, at=())
    assert bout.damage("Ada") == (damage,) and not bout.conditions("Ada") and not bout.answers("Beast")


def test_a_spells_effect_can_be_aimed_by_itself():
    assert typed(caster("flame flash"), "Flame Flash effect", 9).damage("Ada") == (9 - 5,)


def test_a_lasting_spell_lies_on_its_target_for_rounds_by_the_rank_and_a_failed_one_does_not():
    bout = typed(caster("slow"), "Slow", 6)
    assert not bout.conditions("Ada") and "It lasts" not in bout.read_by()[0]
    assert bout.choice("Beast", "Slow").about.startswith("Weave 2 threads first.")
    assert "It lasts 8 rounds." in typed(bout, "Slow", 30).read_by()[0] and "armor" not in bout.read_by()[0]
    assert bout.conditions("Ada") == {"Slow": 3 + 5} and condition_of(bout).terms.caster == "Beast"
    assert not bout.conditions("Beast")


def test_a_spell_whose_effect_depends_on_a_result_waits_for_that():
    bout = typed(caster("pain"), "Pain", 9)
    assert not bout.conditions("Ada")
    assert condition_of(typed(bout, "Pain effect", 11, at=())).terms.escape_against == 11


# What lies on a creature


def test_a_condition_against_ranged_attacks_counts_for_missiles_and_thrown_weapons_alone():
    bout = Bout(warrior(equipment=["broadsword", "dagger", "shortbow"]))
    bout.do("Gob", Do(StartCondition("Marked", {"ranged_attacks_on_you": 3})))
    attacks = (each for each in bout.choices("Ada") if each.test and each.test.leads_to)
    modifiers = {str(each.test.kind.weapon): each.prospect([bout["Gob"].id], Attempt()).modifier for each in attacks}
    assert modifiers == {"melee": 0, "missile": 3, "thrown": 3}


def test_an_escape_is_rolled_without_its_own_conditions_penalty_and_a_failure_changes_nothing():
    hold = {"name": "Grip", "step": 9, "escape": "strength", "effects": {"every_test": -3}}
    bout = typed(beast(hold), "Grip", 12)
    assert str(bout.choice("Ada", "Break free of Grip").test.dice) == "1D12"  # Strength 16 is step 7.
    assert len(bout.use("Ada", "Break free of Grip", 11)["Ada"].body.character.ledger) == 1
    assert not bout.use("Ada", "Break free of Grip", attempt=Attempt(total=12)).conditions("Ada")
