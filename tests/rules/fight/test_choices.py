"""What a choice knows of itself, and when an owed roll is among the choices."""

from rules.downtime.party import MarkAbsent
from rules.engine.rolling import Attempt
from rules.engine.sheet.roll_kinds import SAVE
from rules.fight import GM
from rules.fight.offering import main_attack
from rules.fight.resolving import Hurt
from rules.fight.turns import NextTurn, RollInitiative, SetInitiative
from tests.support.characters import random_character
from tests.support.fights import GOB, Bout, thief, warrior, wizard
from tests.support.samples import quest_hero


def test_a_number_is_a_difficulty_but_not_for_damage():
    bout = Bout(warrior())
    assert bout.choice("Ada", "Broadsword attack").attempt_with(9, 2) == Attempt(9, modifier=2)
    assert bout.choice("Ada", "Broadsword damage").attempt_with(9, 2) == Attempt(modifier=2)


def test_a_number_is_the_count_of_a_roll_that_takes_one():
    hero = random_character("quest-of-destiny")
    save = next(each for each in Bout(hero, against=(), begins=False).choices(hero.name) if each.counts)
    assert save.attempt_with(3) == Attempt(how_many=3)


def test_the_main_attack_leads_to_damage_and_needs_someone_to_aim_at():
    offered = Bout(warrior()).choices("Ada")
    assert main_attack(offered).label == "Broadsword attack"
    assert main_attack(offered).precedence == min(each.precedence for each in offered)
    assert main_attack(Bout(warrior(), against=(), begins=False).choices("Ada")) is None


def test_a_roll_is_owed_again_once_the_entry_of_its_answer_is_gone():
    bout = Bout(warrior()).do("Ada", Hurt(20))
    asked, hurt = bout.answers("Ada"), bout["Ada"].body
    bout.use("Ada", asked[0][1], attempt=Attempt(total=1))
    assert bout.conditions("Ada") and not bout.answers("Ada")
    bout.fight = bout.fight.with_fighter(bout["Ada"]._replace(body=hurt))
    assert bout.answers("Ada") == asked
    assert not bout.use("Ada", asked[0][1], attempt=Attempt(total=30)).answers("Ada")


def test_the_main_attack_is_that_of_the_weapon_with_the_best_dice():
    archer = thief({"missile-weapons": 5}, equipment=["dagger", "shortbow"])
    assert main_attack(Bout(archer).choices("Tam")).label == "Shortbow attack"


def test_attacks_come_first_then_what_else_is_aimed_then_the_turn_and_last_plain_rolls():
    bout = Bout(wizard(equipment=["dagger"])).do("Ysa", SetInitiative(99), by_gm=True).do(GM, NextTurn())
    labels = ("Dagger attack", "Mind Dagger", "Iron Hand", "End the turn", "Dagger damage", "Perception")
    assert [bout.choice("Ysa", each).precedence for each in labels] == [0, 1, 1, 2, 3, 3]


def test_whom_a_move_reaches_depends_on_who_asks_and_who_is_in_sight():
    bout = Bout(warrior(), thief(), against=[GOB], begins=False)
    assert not bout.choice("Ada", "Broadsword attack").targets
    assert [each.name for each in bout.choice("Ada", "Broadsword attack", by_gm=True).targets] == ["Gob", "Tam"]
    bout.do(GM, RollInitiative()).do("Tam", MarkAbsent(), by_gm=True)
    assert [each.name for each in bout.choice("Ada", "Broadsword attack").targets] == ["Gob"]


def test_a_roll_that_takes_a_count_keeps_its_modifier_and_shows_that_many_dice():
    bout = Bout(quest_hero(name="Al"), against=())
    save = next(each for each in bout.choices("Al") if each.counts)
    attempt = save.attempt_with(3, modifier=2)
    assert attempt == Attempt(modifier=2, how_many=3) and save.prospect((), attempt).dice.sides == (10, 10, 10)
    assert all(each.test.kind == SAVE for each in bout.choices("Al") if each.counts)


def test_a_target_is_likely_only_on_the_right_side_and_on_its_feet():
    bout = Bout(warrior(), thief(), against=[{**GOB, "count": 2}]).do("Gob 1", Hurt(16))
    targets = bout.choice("Ada", "Broadsword attack").targets
    assert [(each.name, each.is_likely) for each in targets] == [("Gob 2", True), ("Gob 1", False), ("Tam", False)]
