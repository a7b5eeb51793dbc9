"""Spells and talents that reach others. `tests/support/fights.py` has the figures."""

import pytest

from rules.catalogue import data_of
from rules.engine.rolling import Attempt
from rules.fight import GM
from rules.fight.resolving import Hurt
from rules.fight.turns import EndRound
from rules.games.earthdawn.tables.spell_terms import Span, duration_of, effect_of
from tests.support.characters import character
from tests.support.fights import GOB, Bout, thief, warrior, wizard

WISP = {"name": "Wisp", "spell_defense": 11, "social_defense": 7, "mystic_armor": 1, "death_rating": 40}


def with_own_spell(**spell):
    own = {"spells": {"Test": {"list": "wizard", **spell}}}
    return wizard(matrices=["Test"], own=own)


def total(number):
    return Attempt(total=number)


def test_a_spell_meets_spell_defense_and_mystic_armor():
    bout = Bout(wizard()).use("Ysa", "Mind Dagger", 4, 4, 4, 4, at="Gob")
    assert bout.read_by() == [
        "Ysa → Gob: Casting Mind Dagger: 8 against 8: Average success (D10: 4, D6: 4).",
        "Ysa: Mind Dagger effect: 8 (D8: 4, D6: 4).",
        "Gob: Hit for 8, 3 stopped: 5 damage.",
    ]


def test_a_spell_is_not_dodged():
    assert Bout(wizard(), thief()).use("Ysa", "Mind Dagger", 4, 4, 4, 4, at="Tam").damage("Tam") == (8,)


def woven(*party, **keys):
    bout = Bout(wizard(), *party, **keys)
    assert bout.choice("Ysa", "Iron Hand").progress == (0, 1) and not bout.choice("Ysa", "Iron Hand").targets
    return bout.use("Ysa", "Iron Hand", 3, 2)


def test_a_spell_on_an_ally_is_theirs_and_knows_its_caster():
    bout = woven(warrior()).use("Ysa", "Iron Hand", 4, 3, at="Ada")
    [condition] = bout["Ada"].sheet.conditions
    assert (condition.label, condition.rounds, condition.terms.caster) == ("Iron Hand", 3 + 10, "Ysa")
    assert bout.value("Ada", "weapon_broadsword_damage_step") == 12 + 3 and not bout.conditions("Ysa")
    assert character(**data_of(bout["Ada"].body.character)) == bout["Ada"].body.character


def test_a_friendly_spell_offers_oneself_and_then_friends():
    assert [each.name for each in woven(warrior()).choice("Ysa", "Iron Hand").targets] == ["Ysa", "Ada", "Gob"]


def test_on_oneself_the_spell_defense_is_two():
    bout = woven(against=()).use("Ysa", "Iron Hand", 1, 1, at="Ysa")
    assert "2 against 2" in bout.read_by()[0] and "Iron Hand" in bout.conditions("Ysa")


def test_a_failed_casting_leaves_nothing():
    assert not woven(warrior()).use("Ysa", "Iron Hand", 3, 3, at="Ada").conditions("Ada")


def test_a_spell_on_another_stays_on_oneself():
    bout = woven(warrior()).use("Ysa", "Iron Hand", 4, 3, at="Ysa")
    for target in (["Ada"], []):
        bout.use("Ysa", "Iron Hand", 3, 2).use("Ysa", "Iron Hand", 4, 3, at=target)
        assert [bool(each.effects) for each in bout["Ysa"].sheet.conditions] == [True]


def test_an_area_is_one_test_against_the_highest_defense_and_one_effect():
    bout = Bout(with_own_spell(reach="area", effect="Will+2 mystic", duration="1 round"), against=[GOB, WISP])
    assert bout.use("Ysa", "Test", 5, 5, at=["Gob", "Wisp"]).damage("Gob", "Wisp") == (0, 0)
    assert bout.use("Ysa", "Test", 6, 5, 4, 4, at=["Gob", "Wisp"]).damage("Gob", "Wisp") == (8 - 3, 8 - 1)


def test_a_spell_that_heals():
    bout = Bout(with_own_spell(heals=True, effect="Will", duration="instant"), warrior()).do("Ada", Hurt(9))
    assert bout.use("Ysa", "Test", 4, 3, 6, at="Ada").damage("Ada") == (9 - 6,)


def test_a_lasting_spell_does_not_hit_as_it_is_cast_but_its_effect_can_be_aimed():
    bout = Bout(with_own_spell(effect="Will physical", duration="Rank rounds", range="touch"), warrior())
    bout.use("Ysa", "Test", 4, 3, at="Ada")
    assert bout.damage("Ada") == (0,) and bout.conditions("Ada") == {"Test": 3}
    assert bout.use("Ysa", "Test effect", 9, at="Gob").damage("Gob") == (9 - 7,)


def test_a_made_magician_weaves_and_casts():
    bout = Bout(warrior(), against=[{"character": data_of(wizard(["crushing-will"]))}])
    bout.use("Ysa", "Crushing Will", attempt=total(20)).use("Ysa", "Crushing Will", 4, 3, 3, 3, at="Ada")
    assert bout.damage("Ada") == (6 - 1,)


def test_a_spell_that_is_in_no_matrix_has_its_ways():
    bout = Bout(character(**{**data_of(wizard(["mind-dagger"])), "spells": ["mind-dagger", "flame-flash"]}))
    ways = {each.label: each for each in bout.choice("Ysa", "Flame Flash").ways()}
    assert list(ways)[:3] == ["Reattune Spell Matrix", "Reattune Spell Matrix 2", "Cast it raw"]
    bout.do("Ysa", ways["Cast it raw"])
    assert bout.outcome.follow_up.rollable_id == bout.choice("Ysa", "Flame Flash").id
    assert bout.choice("Ysa", "Flame Flash").progress == (0, 1)


# Talents


def test_taunt_lowers_every_step_by_its_rank_for_that_many_rounds():
    bout = Bout(warrior({"taunt": 2})).use("Ada", "Taunt", at="Gob", attempt=total(12))
    assert bout.value("Gob", "weapon_0_attack_step") == 5 - 2 and not bout.conditions("Ada")
    assert bout.do(GM, EndRound()).conditions("Gob") == {"Taunt": 1}
    assert "Gob: Ended: Taunt." in bout.do(GM, EndRound()).read_by()


def test_a_skill_does_what_its_talent_does():
    bout = Bout(warrior(skills={"general": {"taunt": 1}})).use("Ada", "Taunt", at="Gob", attempt=total(12))
    assert bout.value("Gob", "weapon_0_attack_step") == 5 - 1


def test_battle_shout_needs_a_good_result_against_the_highest_defense_and_one_for_each_further_foe():
    bout = Bout(warrior({"battle-shout": 1}), against=[WISP, {**WISP, "name": "Imp", "social_defense": 8}])
    bout.use("Ada", "Battle Shout", at=["Wisp", "Imp"], attempt=total(13))
    assert "13 against 9: failure, since it needs a Good result" in bout.read_by()[0] and not bout.conditions("Wisp")
    bout.use("Ada", "Battle Shout", at=["Wisp", "Imp"], attempt=total(14))
    assert bout.conditions("Wisp") == bout.conditions("Imp") == {"Battle Shout": 1}


def test_a_talent_heals_another_by_its_result():
    bout = Bout(warrior({"heal-animal-servant": 1})).do("Gob", Hurt(5))
    bout.use("Ada", "Heal Animal Servant", at="Gob", attempt=total(4))
    assert bout.damage("Gob") == (1,) and bout["Ada"].body.career.recovery_tests_today == 1


def test_spirit_strike_goes_against_spell_defense_and_is_not_dodged():
    bout = Bout(warrior({"spirit-strike": 1}), thief()).use("Ada", "Spirit Strike", at="Tam", attempt=total(7))
    assert "7 against 7" in bout.read_by()[0] and not bout.answers("Tam")


@pytest.mark.parametrize(
    ("text", "armor"),
    [("Will+6 Physical", "physical"), ("will + 6 mystic damage, each round", "mystic"), ("Will+6 mystic armor", "")],
)
def test_a_spells_effect_is_read_as_people_type_it(text, armor):
    assert (effect_of(text).will_bonus, effect_of(text).armor) == (6, armor)


@pytest.mark.parametrize(
    ("text", "span"),
    [("Rank+5 Rounds", Span.ROUNDS), ("rank + 5 minutes", Span.WITHIN_A_DAY), ("Rank+5 days of vermin", Span.LONGER)],
)
def test_a_spells_duration_is_read_as_people_type_it(text, span):
    assert (*duration_of(text)[:2], duration_of(text).span) == (1, 5, span)


def test_a_spell_that_deflects_meets_every_blow_but_no_other_condition_does():
    bout = Bout(with_own_spell(range="self", duration="5 rounds", effect="Will+6", grants="deflection"))
    bout.use("Ysa", "Test", attempt=total(9))
    for _ in range(2):
        [(_, label), _] = bout.use("Gob", "Blow attack", at="Ysa", attempt=total(9)).answers("Ysa")
        assert not bout.use("Ysa", label, attempt=total(9)).answers("Gob")


def test_reattuning_has_its_difficulty_and_takes_real_dice():
    bout = Bout(wizard(matrices=["mind-dagger", "iron-hand", "crushing-will"]))
    way = bout.choice("Ysa", "Crushing Will").ways()[0]
    assert way.prospect((), Attempt()).difficulty == 16
    assert "16 against 16" in bout.do("Ysa", way.trying(total(16))).read_by()[0]
