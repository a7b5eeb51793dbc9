"""A fight in edd2, FullPlate and Quest of Destiny, as far as their rules go."""

import pytest

from rules import Refusal
from rules.catalogue import data_of
from rules.engine.career import MoneyChange
from rules.engine.rolling import Attempt
from rules.fight import GM
from rules.fight.resolving import Do
from rules.fight.running import Award
from rules.fight.turns import EndRound, SetInitiative
from tests.support.fights import Bout
from tests.support.samples import AXE_AND_BOW, average_fullplate_hero, edd2_hero, quest_hero

ORC = {
    "name": "Orc",
    "hit_points": 9,
    "armor_class": 13,
    "attacks": [{"name": "Club", "attack": "d20+2", "damage": "1d6"}],
}


def edd2_bout(*against):
    return Bout(edd2_hero(name="Al", hit_dice=5, equipment=["bow"]), against=against)


@pytest.mark.parametrize(("face", "damage"), [(2, 0), (3, 1)])
def test_an_edd2_attack_has_to_reach_the_armor_and_does_its_points(face, damage):
    assert edd2_bout({"creature": "goblin"}).use("Al", "Bow, attack", face, at="Goblin").damage("Goblin") == (damage,)


def test_an_edd2_creature_hits_with_its_best_die_and_dies_at_its_hd():
    bout = edd2_bout(
        {"name": "Imp", "hit_dice": 1, "armor": 2, "attacks": [{"name": "Claw", "attack": "2d6", "damage": 3}]}
    )
    assert bout.use("Imp", "Claw attack", 1, 1, at="Al").use("Imp", "Claw attack", 1, 2, at="Al").damage("Al") == (3,)
    assert bout.use("Al", "Bow, attack", 2, at="Imp").read_by("Al")[-1] == "Imp: Now dying."


def test_a_made_edd2_opponents_roll_does_not_give_its_damage_away():
    bout = edd2_bout({"character": data_of(edd2_hero(name="Foe", equipment=["bow"]))})
    assert bout.use("Foe", "Bow, attack", 4).read_by("Al") == ["Foe: Bow, attack: 4."]


@pytest.fixture(params=[average_fullplate_hero, quest_hero])
def hero(request):
    """Has no bonus to an attack or to damage."""
    scores = {"strength": 10, "dexterity": 10}
    keys = {"race": "human"} if request.param is quest_hero else {}
    return request.param(scores=scores, name="Al", figures={"armor_class": 12, "hit_points": 6}, **keys, **AXE_AND_BOW)


def test_an_attack_has_to_reach_the_armor_class(hero):
    bout = Bout(hero, against=[ORC]).use("Orc", "Club attack", 9, at="Al")
    assert bout.damage("Al") == (0,) and bout.use("Orc", "Club attack", 10, 4, at="Al").damage("Al") == (4,)
    assert "12 against 13: failure" in bout.use("Al", "Axe, attack", at="Orc", attempt=Attempt(total=12)).read_by()[0]


def test_one_who_is_out_of_hit_points_is_down(hero):
    bout = Bout(hero, against=[ORC]).use("Orc", "Club attack", 10, 6, at="Al")
    assert bout.read_by()[-1] == "Al: Now down." and [each.name for each in bout.fight.still_to_act()] == ["Orc"]


def test_without_a_roll_for_it_a_typed_initiative_stays(hero):
    bout = Bout(hero, against=[ORC]).do("Al", SetInitiative(7), by_gm=True).do(GM, EndRound())
    assert bout["Al"].standing.initiative == 7 and bout.read_by() == ["Round 2."]


def test_a_quest_of_destiny_stat_block_has_damage_reduction():
    bout = Bout(quest_hero(name="Al", **AXE_AND_BOW), against=[{**ORC, "damage_reduction": 2}])
    bout.use("Al", "Axe, attack", at="Orc", attempt=Attempt(total=13)).use(
        "Al", "Axe, damage", attempt=Attempt(total=5)
    )
    assert bout.damage("Orc") == (5 - 2,)


@pytest.mark.parametrize("hero", [edd2_hero(name="Al"), average_fullplate_hero(name="Al"), quest_hero(name="Al")])
def test_each_game_keeps_money(hero):
    bout = Bout(hero, against=()).do(GM, Award(money=30))
    assert bout.read_by("Al") == ["Awarded to each: 30 money."]
    assert bout.do("Al", Do(MoneyChange(-12))).value("Al", "money") == 18
    with pytest.raises(Refusal, match="more money than there is"):
        bout.do("Al", Do(MoneyChange(-19)))


def test_an_edd2_creatures_pool_keeps_its_best_die_but_damage_and_initiative_add_up():
    attacks = [{"name": "Claw", "attack": "2d6", "damage": "2d6"}, {"name": "Bite", "attack": "1d6", "damage": 3}]
    bout = edd2_bout({"name": "Imp", "initiative": "2d6", "attacks": attacks, "tests": {"save": "2d6", "luck": 8}})
    totals = [
        bout.use("Imp", each, 2, 5).outcome.reports[0].roll.total
        for each in ("Claw attack", "Claw damage", "Initiative", "Save")
    ]
    assert totals == [5, 7, 7, 5] and bout.outcome.reports[0].roll.succeeds
    assert (
        str(bout.choice("Imp", "Luck").test.dice) == "1D8"
        and bout.choice("Imp", "Bite attack").about == "It does 3 damage."
    )
