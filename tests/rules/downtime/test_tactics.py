"""How everyone fights in a rehearsal. `tests/support/fights.py` has everyone's figures."""

from random import Random

import pytest

from rules.downtime import tactics
from rules.engine.career.conditions import StartCondition
from rules.engine.rolling import Attempt
from rules.fight.resolving import Do, Hurt
from tests.support.characters import random_character
from tests.support.fights import GOB, Bout, thief, warrior, wizard


def ranking(bout, name, foe):
    labels = {move.id: move.label for move in bout[name].body.moves}
    return [labels[each] for each in tactics.attacks_by_worth(bout.fight, bout[name], bout[foe])]


def attack(name, roll, damage, **keys):
    return {"name": name, "attack": roll, "damage": damage, **keys}


@pytest.mark.parametrize(
    ("worse", "better"),
    [
        (attack("A", 4, 12), attack("B", 14, 10)),  # Against a defense of 9, it seldom hits.
        (attack("A", 10, 8), attack("B", 10, 12)),
        (attack("A", 10, 8), attack("B", 10, 7, armor="none")),  # Her armor is 5.
        (attack("A", 10, "d2"), attack("B", 10, "d6")),  # Armor stops the usual blow of both.
        (attack("A", 7, 10), attack("B", 7, 10, against="spell defense")),  # Hers is 7.
    ],
)
def test_the_best_attack_is_the_one_that_does_most_through_defense_and_armor(worse, better):
    bout = Bout(warrior(), against=[{"name": "Foe", "attacks": [worse, better]}])
    assert ranking(bout, "Foe", "Ada") == ["B attack", "A attack"]


def test_damage_without_a_test_is_an_attack_only_where_no_test_leads_to_it():
    bout = Bout(
        warrior(), against=[{"name": "Foe", "attacks": [attack("Bite", 5, 5), {"name": "Breath", "damage": 9}]}]
    )
    assert ranking(bout, "Foe", "Ada") == ["Breath damage", "Bite attack"]


def test_an_adept_uses_weapons_but_no_talent_that_needs_an_opening_or_does_no_damage():
    ada = warrior({"riposte": 9, "taunt": 9, "crushing-blow": 9}, equipment=["dagger", "broadsword"])
    assert ranking(Bout(ada), "Ada", "Gob") == ["Broadsword attack", "Dagger attack", "Thrown Dagger attack"]


def test_a_spell_counts_for_less_by_its_threads_and_a_friendly_one_for_nothing():
    ysa = wizard(("crushing-will", "mind-dagger"))
    assert ranking(Bout(ysa), "Ysa", "Gob") == ["Mind Dagger", "Crushing Will"]
    assert ranking(Bout(wizard()), "Ysa", "Gob") == ["Mind Dagger"]


def test_in_edd2_points_of_damage_count_without_a_roll():
    foe = {"name": "Foe", "attacks": [attack("A", "2d6", 1), attack("B", "2d6", 3)]}
    assert ranking(Bout(random_character("edd2").renamed("Ada"), against=[foe]), "Foe", "Ada") == [
        "B attack",
        "A attack",
    ]


def test_the_party_goes_for_the_most_hurt_and_opponents_for_anyone():
    bout, rng = Bout(warrior(), thief(), against=[{**GOB, "count": 3}]).do("Gob 2", Hurt(3)), Random(1)
    assert tactics.target_among(bout.fight.opponents, bout["Ada"], rng).name == "Gob 2"
    assert {tactics.target_among(bout.fight.party, bout["Gob 1"], rng).name for _ in range(20)} == {"Ada", "Tam"}


@pytest.mark.parametrize(("total", "dodges"), [(9, True), (10, False)])
def test_a_defender_dodges_at_even_odds(total, dodges):
    # An exploding D10 and D6 reach 9 with 59%, and 10 with 49%.
    bout = Bout(thief({"avoid-blow": 3})).use("Gob", "Blow attack", at="Tam", attempt=Attempt(total=total))
    first, *_, last = [*tactics.answers_to(bout["Tam"].questions[0], bout["Tam"])] * 2
    assert first.declines != dodges and last.declines


def test_damage_that_is_asked_for_is_rolled_with_the_usual_roll():
    bout = Bout(warrior()).use("Ada", "Broadsword attack", at="Gob", attempt=Attempt(total=7))
    assert next(tactics.answers_to(bout["Ada"].questions[0], bout["Ada"])).rollable_id == "weapon_broadsword_damage"


def test_one_who_is_held_has_only_the_escape_to_fall_back_on():
    bout = Bout(warrior()).do("Ada", Do(StartCondition("Web", bars="action", escape="strength", escape_against=5)))
    [escape] = tactics.attacks_on(bout["Gob"], bout["Ada"], [])
    assert not bout.do("Ada", escape, 9).conditions("Ada")
