"""An Earthdawn attack, from its test to the last roll that it causes. `tests/support/fights.py` has the figures."""

from random import Random

import pytest

from rules import Refusal
from rules.engine.actions.rounds import SwitchCondition
from rules.engine.character.ledger import Ledger
from rules.engine.rolling import Attempt
from rules.fight import GM, act
from rules.fight.answers import Answer
from rules.fight.resolving import Do, Hurt, Use
from rules.fight.running import Remove
from rules.fight.turns import EndRound, EndTheFight
from rules.games.earthdawn.events.health import Strain
from tests.support.characters import random_character
from tests.support.fights import GOB, Bout, thief, warrior

SWORD, BLOW = "Broadsword attack", "Blow attack"
OGRE = {"name": "Ogre", "attacks": [{"name": "Blow", "attack": 5, "damage": 9}], "physical_defense": 8}


def test_a_miss_does_nothing():
    bout = Bout(warrior()).use("Ada", SWORD, 2, 3, at="Gob")
    assert bout.read_by() == ["Ada → Gob: Broadsword attack: 5 against 6: failure (D10: 2, D6: 3)."]
    assert bout.damage("Gob") == (0,)


def test_a_hit_rolls_its_damage_and_armor_comes_off():
    bout = Bout(warrior()).use("Ada", SWORD, 3, 3, 6, 6, at="Gob")
    assert bout.read_by() == [
        "Ada → Gob: Broadsword attack: 6 against 6: Average success (D10: 3, D6: 3).",
        "Ada: Broadsword damage: 12 (D10: 6, D10: 6).",
        "Gob: Hit for 12, 7 stopped: 5 damage.",
    ]
    assert bout.damage("Gob") == (12 - 7,) and not bout.answers("Gob")


@pytest.mark.parametrize(("faces", "damage"), [((9, 3), 0), ((9, 4), 5)])
def test_an_excellent_result_defeats_armor(faces, damage):
    assert Bout(warrior()).use("Ada", SWORD, *faces, 2, 3, at="Gob").damage("Gob") == (damage,)


@pytest.mark.parametrize(("face", "is_down"), [(3, True), (4, False)])
def test_a_wound_owes_a_knockdown_test(face, is_down):
    bout = Bout(warrior()).use("Ada", SWORD, 3, 3, 7, 7, at="Gob")
    assert bout.answers("Gob") == [("Knockdown is owed", "Knockdown"), ("Knockdown is owed", "Leave it unrolled")]
    bout.do(GM, EndRound()).use("Gob", "Knockdown", face)  # Against 7 - 6 + 3, and a round later too.
    assert ("Knocked down" in bout.conditions("Gob")) == is_down and not bout.answers("Gob")


def test_a_question_is_answered_once():
    bout = Bout(warrior()).use("Ada", SWORD, 3, 3, 7, 7, at="Gob")
    answer = bout.choice("Gob", "Knockdown")
    with pytest.raises(Refusal, match="answered already"):
        bout.do("Gob", answer).do("Gob", answer)


def test_a_hit_that_is_taken_out_of_the_ledger_owes_nothing():
    bout = Bout(warrior()).do("Ada", Hurt(11))
    ada = bout["Ada"]
    assert bout.answers("Ada")
    bout.fight = bout.fight.with_fighter(ada._replace(body=ada.body.becomes(ada.body.character.with_ledger(Ledger()))))
    assert not bout.answers("Ada")


@pytest.mark.parametrize(("faces", "state"), [((8, 8), "unconscious"), ((10, 5, 9), "dead")])
def test_who_falls_is_reported_and_owes_no_roll(faces, state):
    bout = Bout(warrior()).use("Ada", SWORD, 9, 4, *faces, at="Gob")
    assert bout.read_by()[-1] == bout.read_by("Ada")[-1] == f"Gob: Now {state}." and not bout.answers("Gob")
    assert bout.choice("Gob", BLOW).refusal == f"Gob is {state}, and can't act."


def test_a_knocked_down_target_is_easier_to_hit():
    bout = Bout(warrior()).do("Gob", Do(SwitchCondition("Knocked down")))
    assert bout.choice("Ada", SWORD, by_gm=True).prospect([bout.id_of("Gob")], Attempt()).difficulty == 6 - 3


def test_attacks_on_an_aggressive_attacker_are_three_steps_higher_but_their_damage_is_not():
    bout = Bout(warrior()).do("Ada", Do(SwitchCondition("Aggressive attack"))).use("Gob", BLOW, 5, 4, 4, 4, at="Ada")
    assert bout.read_by()[:2] == [
        "Gob → Ada: Blow attack +3: 9 against 9: Average success (D6: 5, D6: 4).",
        "Gob: Blow damage: 8 (D8: 4, D6: 4).",
    ]


def test_an_attack_to_knock_down_does_no_harm_and_sets_the_difficulty():
    bout = Bout(warrior()).do("Ada", Do(SwitchCondition("Attack to knock down")))
    bout.use("Ada", SWORD, 3, 3, 9, 9, at="Gob").use("Gob", "Knockdown", 10)
    assert bout.damage("Gob") == (0,) and "10 against 11: failure" in bout.read_by()[0]


def test_an_attack_to_stun_does_not_kill():
    bout = Bout(warrior()).do("Ada", Do(SwitchCondition("Attack to stun")))
    assert bout.use("Ada", SWORD, 9, 4, 10, 10, 9, 9, at="Gob").damage("Gob") == (24 - 1,)


def test_a_stat_blocks_attack_can_name_its_defense_and_armor():
    bout = Bout(thief(), warrior(), against=[{"creature": "spectral dancer"}])
    bout.use("Spectral dancer", "Spell attack", at="Tam", attempt=Attempt(total=7))
    assert "7 against 7: Average success" in bout.read_by()[0] and not bout.answers("Tam")
    bout.use("Spectral dancer", "Deal none").use("Spectral dancer", "Spell attack", at="Ada", attempt=Attempt(total=7))
    assert bout.use("Spectral dancer", "Spell damage", attempt=Attempt(total=9)).damage("Tam", "Ada") == (0, 9 - 1)


# Dodging


def hit_thief(**talents):
    """The gob's attack has come to 10, against 9."""
    return Bout(thief(talents)).use("Gob", BLOW, 8, 2, at="Tam")


def test_a_defender_with_avoid_blow_is_asked_and_hears_by_whom():
    bout = hit_thief()
    assert bout.answers("Tam") == [("Hit by Gob with 10", "Avoid Blow"), ("Hit by Gob with 10", "Take the blow")]
    assert bout.damage("Tam") == (0,) and bout.view().fighter("Tam").questions == ("Hit by Gob with 10",)


def test_a_tie_dodges_for_a_point_of_strain():
    assert hit_thief().use("Tam", "Avoid Blow", 5, 5).damage("Tam") == (1,)


def test_a_failed_dodge_knocks_down_and_the_blow_lands():
    bout = hit_thief().use("Tam", "Avoid Blow", 5, 4, 3, 2)
    assert bout.damage("Tam") == (1 + 5,) and "Knocked down" in bout.conditions("Tam")


def test_the_gm_can_answer_for_a_player():
    assert hit_thief().use("Tam", "Take the blow", 3, 2, by_gm=True).damage("Tam") == (5,)


def test_avoid_blow_works_once_a_round():
    bout = hit_thief().use("Tam", "Avoid Blow", 5, 5).use("Gob", BLOW, 8, 2, 1, 1, at="Tam")
    assert bout.damage("Tam") == (1 + 2,)
    assert bout.do(GM, EndRound()).use("Gob", BLOW, 8, 2, at="Tam").answers("Tam")


def test_one_who_is_unaware_does_not_dodge():
    bout = Bout(thief()).do("Gob", Do(SwitchCondition("Target unaware"))).use("Gob", BLOW, 10, 1, 1, at="Tam")
    assert bout.damage("Tam") == (2,)


@pytest.mark.parametrize("ending", [("Gob", Remove()), (GM, EndTheFight())])
def test_a_question_goes_with_its_attacker_or_the_fight(ending):
    assert not hit_thief().do(*ending).answers("Tam")


def riposte(total, attack=10):
    bout = Bout(warrior({"riposte": 1}), against=[OGRE]).use("Ogre", BLOW, at="Ada", attempt=Attempt(total=attack))
    return bout.use("Ada", "Riposte", attempt=Attempt(total=total))


def test_a_riposte_has_to_beat_the_attack():
    assert riposte(10).answers("Ogre")[0] == ("Damage to Ada", "Blow damage")
    assert not riposte(11).answers("Ogre")


def test_a_ripostes_result_is_an_attack_in_its_turn():
    bout = riposte(11)
    assert bout.read_by()[-1] == "Ada → Ogre: Parries, and strikes back." and bout.damage("Ada") == (2,)
    assert bout.use("Ada", "Broadsword damage", 4, 4).damage("Ogre") == (8,)


def test_a_riposte_that_misses_the_attackers_defense_only_parries():
    bout = Bout(warrior({"riposte": 1}), against=[{**OGRE, "physical_defense": 12}])
    bout.use("Ogre", BLOW, 8, 2, at="Ada").use("Ada", "Riposte", attempt=Attempt(total=11))
    assert bout.read_by()[-1] == "Ada → Ogre: Parries." and not bout.answers("Ada")


@pytest.mark.parametrize(("total", "damage"), [(11, 8 - 3), (12, 8 - 3), (30, 8)])
def test_a_riposte_hits_at_the_defense_and_defeats_armor_when_excellent(total, damage):
    bout = Bout(warrior({"riposte": 1}), against=[{**OGRE, "physical_defense": 11, "physical_armor": 3}])
    bout.use("Ogre", BLOW, 8, 2, at="Ada").use("Ada", "Riposte", attempt=Attempt(total=total))
    assert bout.use("Ada", "Broadsword damage", 4, 4).damage("Ogre") == (damage,)


def test_against_a_defense_that_was_left_out_a_riposte_leaves_the_hit_to_the_one_who_parries():
    bout = Bout(warrior({"riposte": 1}), against=[{"name": "Ogre", "attacks": OGRE["attacks"]}])
    bout.use("Ogre", BLOW, 8, 2, at="Ada").use("Ada", "Riposte", 6, 1, 5)
    assert bout.answers("Ada")[-1] == ("Damage to Ogre", "Deal none")
    assert bout.use("Ada", "Deal none").read_by() == ["Ada: Riposte does nothing."]


def test_one_who_falls_from_the_strain_of_a_riposte_strikes_no_blow():
    bout = Bout(warrior({"riposte": 1}), against=[OGRE]).do("Ada", Do(Strain(29)))
    bout.use("Ogre", BLOW, 8, 2, at="Ada").use("Ada", "Riposte", 6, 1, 5)
    assert bout["Ada"].sheet.fallen and not bout.answers("Ada") and bout.damage("Ogre") == (0,)


def test_an_answer_takes_only_the_rolls_that_it_offers():
    bout = Bout(thief(), against=[OGRE]).use("Ogre", BLOW, at="Tam", attempt=Attempt(total=12))
    with pytest.raises(Refusal, match="can't be done against this blow"):
        bout.do("Tam", Answer(bout["Tam"].questions[0], "initiative"))
    bout.use("Tam", "Take the blow")
    with pytest.raises(Refusal, match="not a roll for this blow"):
        bout.do("Ogre", Answer(bout["Ogre"].questions[0], "initiative"))


def test_the_fallen_do_not_dodge_and_owe_no_knockdown():
    bout = Bout(thief(), against=[OGRE]).do("Tam", Hurt(10))
    assert bout.answers("Tam") and not bout.do("Tam", Do(Strain(16))).answers("Tam")
    assert not bout.use("Ogre", BLOW, 8, 7, 1, 1, at="Tam").answers("Tam") and bout.damage("Tam") == (28,)


def test_after_a_modifier_the_damage_is_asked_for_and_one_who_has_fallen_meanwhile_is_asked_too():
    assert Bout(warrior()).use("Ada", SWORD, 4, 4, at="Gob", attempt=Attempt(modifier=1)).answers("Ada")
    bout = Bout(thief()).use("Gob", BLOW, 8, 2, at="Tam").do("Gob", Hurt(16))
    assert bout.use("Tam", "Take the blow").damage("Tam") == (0,) and bout.answers("Gob")


def test_twenty_questions_can_be_open_for_one_fighter():
    bout = Bout(warrior())
    for _ in range(20):
        bout.use("Ada", SWORD, at="Gob", attempt=Attempt(total=8))
    with pytest.raises(Refusal, match="20 questions are open"):
        bout.use("Ada", SWORD, at="Gob", attempt=Attempt(total=8))


def test_one_who_is_knocked_down_is_offered_to_get_up_unless_they_have_fallen():
    bout = Bout(warrior()).do("Ada", Do(SwitchCondition("knocked down")))
    assert not bout.use("Ada", "Get up").conditions("Ada")
    assert "Get up" not in [each.label for each in bout.choices("Ada")]
    bout.do("Ada", Do(SwitchCondition("knocked down"))).do("Ada", Hurt(31))
    assert "Get up" not in [each.label for each in bout.choices("Ada")]


def test_only_aimed_attacks_in_a_round_count_among_several():
    bout = Bout(warrior(), against=[{**OGRE, "actions": 2}])
    assert bout.use("Ogre", BLOW, 1).choice("Ogre", BLOW).tally == "attack 1 of 2"
    assert bout.use("Ogre", BLOW, 1, at="Ada").read_by()[0].endswith("That is attack 1 of 2.")
    assert (bout.choice("Ogre", BLOW).tally, bout.choice("Ogre", "Blow damage").tally) == ("attack 2 of 2", "")
    assert bout.use("Ogre", BLOW, 1, at="Ada").choice("Ogre", BLOW).tally == "past its 2 attacks"
    assert bout.do(GM, EndRound()).choice("Ogre", BLOW).tally == "attack 1 of 2"
    assert "That is" not in bout.do(GM, EndTheFight()).use("Ogre", BLOW, 1, at="Ada").read_by()[0]


def test_a_missile_is_not_riposted():
    archer = thief(equipment=["shortbow"])
    bout = Bout(warrior({"riposte": 1}), archer).use("Tam", "Shortbow attack", at="Ada", attempt=Attempt(total=12))
    assert not bout.answers("Ada") and bout.answers("Tam")


# The hand of the player, and of the GM


def test_after_real_dice_the_damage_is_asked_for():
    bout = Bout(warrior()).use("Ada", SWORD, at="Gob", attempt=Attempt(total=8))
    assert bout.answers("Ada") == [("Damage to Gob", "Broadsword damage"), ("Damage to Gob", "Deal none")]
    assert bout.use("Ada", "Broadsword damage", attempt=Attempt(total=11)).damage("Gob") == (4,)


def test_a_talent_that_stands_in_for_the_damage_is_offered():
    bout = Bout(warrior({"down-strike": 1})).use("Ada", SWORD, 3, 3, at="Gob")
    assert [label for _, label in bout.answers("Ada")] == ["Broadsword damage", "Down Strike damage", "Deal none"]


def test_the_gm_changes_a_difficulty_and_adds_steps_and_karma():
    bout = Bout(warrior()).use("Ada", SWORD, 1, 1, 1, at="Gob", attempt=Attempt(9, True, 2), by_gm=True)
    assert bout.read_by() == [
        "Ada → Gob: Broadsword attack +2: 3 against 9: failure (D10: 1, D10: 1, D8: 1, the last is karma)."
    ]


def test_a_players_own_difficulty_does_not_replace_an_opponents_defense():
    assert "against 6: failure" in Bout(warrior()).use("Ada", SWORD, 2, 3, at="Gob", attempt=Attempt(2)).read_by()[0]


def test_against_a_defense_that_was_left_out_the_striker_decides():
    bout = Bout(warrior(), against=[{"name": "Door"}]).use("Ada", SWORD, 2, 3, at="Door")
    assert bout.read_by() == ["Ada → Door: Broadsword attack: 5 (D10: 2, D6: 3)."] and bout.answers("Ada")


def test_against_nobody_the_damage_only_comes_next_and_can_be_aimed():
    bout = Bout(warrior()).use("Ada", SWORD, 3, 3)
    assert bout.outcome.follow_up.rollable_id == bout.choice("Ada", "Broadsword damage").id and not bout.answers("Ada")
    assert bout.use("Ada", "Broadsword damage", 5, 4, at="Gob").damage("Gob") == (2,)


def test_alone_an_attack_has_no_targets():
    assert not Bout(warrior(), against=(), begins=False).choice("Ada", SWORD).targets


@pytest.mark.parametrize(
    ("targets", "cause"), [(["Gob 1", "Gob 2"], "reaches only one"), (["Ada"], "can't be aimed there")]
)
def test_wrong_targets_are_refused(targets, cause):
    with pytest.raises(Refusal, match=cause):
        Bout(warrior(), against=[{**GOB, "count": 2}]).use("Ada", SWORD, at=targets)


def test_a_move_that_the_fighter_lacks_is_refused():
    with pytest.raises(Refusal, match="can't be done"):
        Bout(warrior()).do("Ada", Use("talent_taunt"))


def test_the_dead_are_offered_a_life_check():
    bout = Bout(warrior({"life-check": 1})).do("Ada", Hurt(39))
    assert bout.answers("Ada")[0] == ("Life Check is owed", "Life Check")
    assert bout.use("Ada", "Life Check", 5, 4).read_by()[-1] == "Ada: Back in the fight."


@pytest.mark.parametrize(
    ("who", "play", "why"), [("Gob", Remove(), "a fighter has left"), (GM, EndTheFight(), "the fight is over")]
)
def test_a_hit_that_is_dropped_before_its_blow_is_reported(who, play, why):
    bout = Bout(thief()).use("Gob", BLOW, 8, 2, at="Tam").do(who, play)
    assert f"Tam: Blow attack comes to nothing: {why}." in bout.read_by("Tam") and not bout.answers("Tam")
    bout = Bout(warrior()).use("Gob", BLOW, at="Ada", attempt=Attempt(total=9)).do(who, play)
    assert f"Gob: Blow attack comes to nothing: {why}." in bout.read_by("Ada")


def test_two_hits_are_told_apart_and_the_second_lands_once_the_dodge_is_used():
    bout = Bout(thief()).use("Gob", BLOW, 8, 2, at="Tam").use("Gob", BLOW, 8, 3, at="Tam")
    assert bout.view("Tam").fighter("Tam").questions == ("Hit by Gob with 10", "Hit by Gob with 11")
    bout.use("Tam", "Avoid Blow", 7, 5, 2, 3)
    assert bout.damage("Tam") == (1 + 5,) and not bout.answers("Tam")


def test_the_odds_of_an_answer_are_those_that_it_is_rolled_with():
    bout = Bout(thief()).use("Gob", BLOW, 8, 2, at="Tam")
    for by_gm, difficulty in ((False, 10), (True, 3)):
        choice = bout.choice("Tam", "Avoid Blow", by_gm)
        outcome = act(bout.fight, "Tam", choice.trying(Attempt(3, total=12)), Random(1), by_gm=by_gm)
        assert choice.prospect((), Attempt(3)).difficulty == int(outcome.reports[0].roll.against) == difficulty


def test_a_move_that_is_offered_as_refused_is_refused_without_a_target_too():
    bout = Bout(
        random_character("fullplate", 1),
        against=[{"name": "Orc", "hit_points": 3, "attacks": [{"name": "Axe", "attack": "d20"}]}],
    )
    assert bout.do("Orc", Hurt(3)).choice("Orc", "Axe attack").refusal == "Orc is down, and can't act."
    with pytest.raises(Refusal, match="Orc is down"):
        bout.use("Orc", "Axe attack")
