"""Being held, frightened, barred from karma or poisoned. The powers' figures are the third edition's."""

import pytest

from rules import Refusal
from rules.catalogue import data_of
from rules.engine.actions.rounds import PassRound, SwitchCondition
from rules.engine.rolling import Attempt
from rules.fight import GM
from rules.fight.resolving import Do, Hurt, RollAny
from rules.fight.turns import EndRound, EndTheFight, NextTurn, RollInitiative, SetInitiative
from rules.games.earthdawn.actions import MakeTest
from rules.games.earthdawn.events.health import NewDay
from rules.games.earthdawn.events.karma import SpendKarma
from tests.support.characters import character, refusal
from tests.support.fights import GOB, Bout, warrior, wizard

KARMA = Attempt(with_karma=True)


def rolling(total):
    return Attempt(total=total)


def under(power, creature, who=None, result=12):
    bout = Bout(who or warrior(), against=[{"creature": creature, "name": "It"}, GOB])
    return bout.use("It", power, at=bout.fight.party[0].name, attempt=rolling(result))


def stung(creature, attack, who=None, damage=6):
    """Ada's armor stops 5 of the damage."""
    bout = under(f"{attack} attack", creature, who, result=9)
    return bout.use("It", f"{attack} damage", attempt=rolling(damage))


def harm_of_rounds(bout, rounds):
    harm = []
    for _ in range(rounds):
        [before] = bout.damage("Ada")
        harm.append(bout.do(GM, EndRound()).damage("Ada")[0] - before)
    return harm


def escape_from(bout, label):
    choice = bout.choice("Ada", f"Break free of {label}", by_gm=True)
    return choice.test.values[0].whole, choice.prospect((), Attempt()).difficulty


# Bars

HOLDS = [
    ("Paralyzation", "chakta bird"),
    ("Terror", "wormskull"),
    ("Fear", "common dragon"),
    ("Ice Shackles", "ice flyer"),
    ("Chilling Touch", "demiwraith"),
]


@pytest.mark.parametrize(("power", "creature"), HOLDS)
def test_a_victims_moves_say_why_not_and_are_refused_until_the_gm_ends_it(power, creature):
    bout = under(power, creature, warrior({"tiger-spring": 1}, equipment=["broadsword", "booster-potion"]))
    for label in ("Broadsword attack", "Broadsword damage", "Tiger Spring", "Booster potion"):
        assert bout.choice("Ada", label).refusal == f"Ada can't act while {power} holds."
        with pytest.raises(Refusal, match="can't act"):
            bout.use("Ada", label)
    assert not bout.do("Ada", Do(SwitchCondition(power)), by_gm=True).choice("Ada", "Broadsword attack").refusal


def test_a_victim_casts_nothing_and_is_refused_outside_a_fight_too():
    bout = under("Terror", "wormskull", wizard())
    assert bout.choice("Ysa", "Mind Dagger").refusal
    assert "can't act" in refusal(bout["Ysa"].body.character, MakeTest("talent_spellcasting"))


def test_a_victim_still_makes_the_tests_that_befall_them():
    bout = under("Terror", "wormskull")
    for label in ("Initiative", "Knockdown", "Toughness", "Break free of Terror"):
        assert not bout.choice("Ada", label).refusal
        assert bout.use("Ada", label, attempt=rolling(4)).outcome.reports[0].roll.total == 4
    assert bout.do("Ada", RollAny("4"), 3).outcome.reports[0].roll.total == 3


def test_a_victim_is_offered_no_dodge():
    bout = under("Terror", "wormskull", warrior({"avoid-blow": 1}))
    assert not bout.use("Gob", "Blow attack", at="Ada", attempt=rolling(9)).answers("Ada")


def test_a_held_creature_uses_no_power():
    bout = Bout(warrior({"spirit-hold": 1}), against=[{"creature": "demiwraith", "name": "It"}])
    assert bout.use("Ada", "Spirit Hold", at="It", attempt=rolling(9)).choice("It", "Chilling Touch").refusal


def test_a_dominated_beast_attacks_anyone_but_its_master():
    bout = Bout(warrior({"dominate-beast": 1}), wizard()).use("Ada", "Dominate Beast", at="Gob", attempt=rolling(8))
    with pytest.raises(Refusal, match="Gob can't attack Ada while Dominate Beast holds"):
        bout.use("Gob", "Blow attack", at="Ada")
    assert bout.use("Gob", "Blow attack", at="Ysa", attempt=rolling(6)).answers("Gob")


def test_corrupt_karma_bars_karma_against_the_horror():
    bout = under("Corrupt Karma", "bloatform", warrior({"riposte": 1}), result=7)
    with pytest.raises(Refusal, match="Ada can't spend karma against It"):
        bout.use("Ada", "Broadsword attack", at="It", attempt=KARMA)
    karma = bout.value("Ada", "karma")
    assert bout.use("Ada", "Broadsword attack", 1, 1, 1, at="Gob", attempt=KARMA).value("Ada", "karma") == karma - 1
    with pytest.raises(Refusal, match="can't spend karma"):
        bout.use("Ada", "Broadsword attack", at="It", attempt=rolling(16)).use(
            "Ada", "Broadsword damage", attempt=KARMA
        )


def test_an_excellent_corrupt_karma_bars_it_all():
    bout = under("Corrupt Karma", "bloatform", warrior({"riposte": 1}), result=30)
    assert bout.choice("Ada", "Riposte").refusal == "Ada can't spend karma while Corrupt Karma holds."
    with pytest.raises(Refusal, match="can't spend karma"):
        bout.use("Ada", "Strength", attempt=KARMA)
    assert "No karma" in refusal(bout["Ada"].body.character, SpendKarma(1))
    assert not bout.use("Gob", "Blow attack", at="Ada", attempt=rolling(9)).answers("Ada")


def test_lion_heart_stands_in_for_willpower_against_fear_alone():
    brave = warrior({"lion-heart": 3})
    assert escape_from(under("Terror", "wormskull", brave), "Terror") == (6 + 3, 18)
    assert escape_from(under("Chilling Touch", "demiwraith", brave), "Chilling Touch") == (6, 12)


# Harm in later rounds


def test_ghoul_poison_hurts_more_in_each_of_six_rounds():
    assert harm_of_rounds(stung("ghoul", "Claws"), 7) == [1, 2, 3, 5, 8, 13, 0]


def test_it_hurts_no_more_often_if_it_begins_after_the_victims_turn():
    bout = Bout(warrior(), against=[{"creature": "ghoul", "name": "It"}]).do("Ada", SetInitiative(99), by_gm=True)
    bout.do(GM, NextTurn()).do(GM, NextTurn()).use("It", "Claws attack", at="Ada", attempt=rolling(9))
    assert harm_of_rounds(bout.use("It", "Claws damage", attempt=rolling(6)), 8) == [0, 1, 2, 3, 5, 8, 13, 0]


def test_poison_outlasts_the_fight_but_not_the_day():
    bout = stung("ghoul", "Claws").do(GM, EndRound()).do(GM, EndTheFight())
    assert "Ghoul Poison" in bout.read_by("Ada")[-1] and bout.conditions("Ada") == {"Ghoul Poison": 5}
    assert harm_of_rounds(bout.do(GM, RollInitiative()), 1) == [2]
    alone = Bout(character(**data_of(bout["Ada"].body.character)), against=(), begins=False)
    assert alone.do("Ada", Do(PassRound())).damage("Ada") == (1 + 1 + 2 + 3,)
    assert not alone.do("Ada", Do(NewDay())).conditions("Ada")


def test_a_poisons_step_is_rolled_against_no_armor_until_it_is_resisted():
    bout = stung("snake", "Bite").do(GM, EndTheFight())
    assert bout.do("Ada", Do(PassRound()), 4).damage("Ada") == (1 + 4,)  # Step 5 is a D8.
    assert harm_of_rounds(bout.use("Ada", "Break free of Poison", attempt=rolling(5)), 2) == [0, 0]


def test_poison_leaves_the_dead_alone():
    assert harm_of_rounds(stung("ghoul", "Claws").do("Ada", Hurt(38)), 1) == [0]


def test_dragon_venom_is_resisted_round_by_round():
    bout = stung("common dragon", "Bite").use("Ada", "Break free of Dragon Venom", attempt=rolling(40))
    with pytest.raises(Refusal, match="nothing more this round"):
        bout.use("Ada", "Break free of Dragon Venom")
    spared, suffered = harm_of_rounds(bout, 2)
    assert spared == 0 < suffered and bout.conditions("Ada") == {"Dragon Venom": 10 - 2}


def test_a_frost_web_hurts_at_once_and_in_its_two_later_rounds():
    bout = under("Frost Web", "jehuthra", warrior(equipment=[])).use("It", "Frost Web damage", attempt=rolling(1))
    assert harm_of_rounds(bout, 1) == [0]
    assert [each.harm_due for each in bout["Ada"].sheet.conditions] == [13] and bout.conditions("Ada")["Frost Web"] == 2


def test_chilling_touch_does_one_damage_a_round():
    assert harm_of_rounds(under("Chilling Touch", "demiwraith"), 3) == [1, 1, 1]


@pytest.mark.parametrize(("damage", "conditions"), [(5 + 10, {}), (5 + 11, {"Paralyzing Poison": 10})])
def test_a_cockatrice_paralyzes_for_ten_rounds_if_it_wounds(damage, conditions):
    assert stung("cockatrice", "Tail", damage=damage).conditions("Ada") == conditions


def test_poison_resistance_stands_in_for_toughness_and_weakens_the_dose():
    bout = stung("ghoul", "Claws", warrior({"poison-resistance": 2})).do(GM, EndRound())
    assert escape_from(bout, "Ghoul Poison") == (7 + 2, 10)
    bout.use("Ada", "Break free of Ghoul Poison", attempt=rolling(9))
    assert escape_from(bout, "Ghoul Poison") == (7 + 2, 9) and harm_of_rounds(bout, 1) == [2]


def test_a_poultice_adds_five_against_poison_and_an_antidote_stops_it():
    bout = stung("ghoul", "Claws", warrior(equipment=["hardened-leather", "kelixs-poultice", "kelias-antidote"]))
    assert escape_from(bout.use("Ada", "Kelix's poultice"), "Ghoul Poison") == (7 + 5, 10)
    assert bout.value("Ada", "toughness_step") == 7
    assert harm_of_rounds(bout.use("Ada", "Kelia's antidote"), 1) == [0]


@pytest.mark.parametrize(("result", "conditions"), [(9, {"Ghoul Poison": 6}), (10, {})])
def test_cold_purify_stops_poison(result, conditions):
    bout = stung("ghoul", "Claws", warrior({"cold-purify": 1}))
    assert bout.use("Ada", "Cold Purify", at="Ada", attempt=Attempt(10, total=result)).conditions("Ada") == conditions
