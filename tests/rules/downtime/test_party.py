"""Absence, awards, a test for everyone, rest, and a new level. `tests/support/fights.py` has everyone's figures."""

import pytest

from rules import Refusal
from rules.catalogue import load
from rules.downtime import party
from rules.downtime import party as plays
from rules.downtime.party import AskEveryone, BringToLevel, MarkAbsent, RestTheParty
from rules.engine.actions.exceptions import JoinCampaign
from rules.engine.actions.suggestions import SpendAwards
from rules.engine.career.conditions import StartCondition
from rules.engine.downtime import Nights
from rules.engine.rolling import Attempt
from rules.engine.sheet.roll_kinds import SAVE
from rules.fight import GM
from rules.fight.resolving import Do, Hurt
from rules.fight.running import Award, RollInSecret, share_of_the_fallen, worth_of_the_fallen
from rules.fight.turns import NextTurn, SetInitiative
from rules.games.earthdawn.events.health import Injury
from rules.games.earthdawn.events.karma import SpendKarma
from rules.games.earthdawn.events.legend import AwardLegend
from tests.support.characters import GAMES, after, campaign, random_character, reopened, sheet, values
from tests.support.fights import GOB, Bout, thief, warrior, wizard


def at_ease(*party):
    return Bout(*(party or (warrior(), wizard(), thief())), against=(), begins=False)


def absent(bout, name):
    return bout.do(name, MarkAbsent(), by_gm=True)


@pytest.mark.parametrize(
    "play", [MarkAbsent(), AskEveryone("perception"), RestTheParty(Nights()), BringToLevel(2), Award(5)]
)
def test_only_the_gm_does_these(play):
    with pytest.raises(Refusal, match="Only the GM"):
        at_ease().do("Ada", play)


def test_turns_pass_by_one_who_is_absent_and_nobody_waits_for_or_aims_at_them():
    bout = Bout(warrior(), thief())
    bout.do("Ada", SetInitiative(99), by_gm=True).do("Tam", SetInitiative(98), by_gm=True).do(GM, NextTurn())
    assert absent(bout, "Ada").turn == "Tam"
    assert [bout.do(GM, NextTurn()).turn for _ in range(2)] == ["Gob", None]
    assert not bout["Ada"].is_awaited and bout["Tam"].is_awaited
    assert [each.name for each in bout.choice("Gob", "Blow attack").targets] == ["Tam"]
    assert bout.do("Ada", MarkAbsent(False), by_gm=True)["Ada"].is_awaited


def test_an_award_passes_by_the_absent_and_those_left_out():
    bout = absent(at_ease(), "Ada").do(GM, Award(100, left_out=["Tam"]))
    assert [bout.value(name, "legend_points") for name in ("Ada", "Ysa", "Tam")] == [0, 100, 0]
    assert bout.read_by("Ysa") == ["Awarded to each but Ada and Tam: 100 Legend Points."]


def test_the_fallen_are_offered_once():
    bout = Bout(warrior(), against=[{**GOB, "count": 3}]).do("Gob 1", Hurt(30)).do("Gob 2", Hurt(30))
    assert worth_of_the_fallen(bout.fight) == worth_of_the_fallen(bout.do(GM, Award(0, 5)).fight) == 2 * 100
    assert worth_of_the_fallen(bout.do(GM, Award(200)).do("Gob 3", Hurt(30)).fight) == 100


def test_everyone_present_is_asked_and_nobody_learns_the_difficulty():
    bout = absent(at_ease(), "Tam").do(GM, AskEveryone("perception", 9))
    assert bout.read_by("Ada") == ["Everyone: Perception."] and bout.read_by() == ["Everyone: Perception against 9."]
    assert bout.answers("Ysa")[0] == ("Perception is owed", "Perception") and not bout.answers("Tam")
    assert bout.choice("Ysa", "Perception").prospect((), Attempt()).difficulty is None
    bout.use("Ysa", "Perception", 9)
    assert "9 against 9: Average success" in bout.read_by()[0] and "against" not in bout.read_by("Ysa")[0]


def test_those_who_lack_the_talent_are_named():
    bout = at_ease(warrior({"climbing": 2}), wizard())
    assert [each.label for each in plays.tests_to_ask(bout.fight)][:2] == ["Dexterity", "Strength"]
    assert bout.do(GM, AskEveryone("talent_climbing")).read_by() == ["Everyone: Climbing. Not Ysa."]


def test_in_secret_it_is_rolled_for_them_unseen():
    bout = at_ease(warrior(), wizard()).do(GM, RollInSecret()).do(GM, AskEveryone("perception", 6), 5, 7)
    assert "5 against 6: failure" in bout.read_by()[0] and "7 against 6: Average success" in bout.read_by()[1]
    assert not bout.read_by("Ada") and not bout.answers("Ada")


def test_a_night_uses_the_days_recovery_tests_and_one_of_the_next():
    # Toughness 16 gives 3 tests a day of a D12, each less 1 for the Wound.
    bout = at_ease(after(warrior(), Injury(30, True))).do(GM, RestTheParty(Nights()), 2, 3, 4, 5)
    assert bout.read_by() == ["The party rests for 1 night.", "Ada: Heals 10 damage. Still has 20 damage and 1 Wound."]
    assert bout.value("Ada", "recovery_tests") == 3 and bout["Ada"].body.career.recovery_tests_today == 1


def test_in_a_week_wounds_heal_one_a_morning_once_the_damage_is_gone():
    hurt = after(warrior(), *[Injury(1, True)] * 8)
    bout = at_ease(hurt).do(GM, RestTheParty(Nights(7)), 11, 11, 11)
    assert bout.read_by()[1] == "Ada: Heals 8 damage and 7 Wounds. Still has 1 Wound."
    assert not [each for each in bout["Ada"].sheet.problems if each.step == "ledger"]


@pytest.mark.parametrize(("points", "with_karma", "bought"), [(500, True, 3 * 2), (20, True, 3), (500, False, 0)])
def test_the_karma_ritual_buys_its_rank_a_day_as_far_as_the_legend_points_go(points, with_karma, bought):
    spent = after(warrior({"karma-ritual": 2}), AwardLegend(points), SpendKarma(10))
    bout = at_ease(spent).do(GM, RestTheParty(Nights(3, with_karma)))
    assert bout.value("Ada", "karma") == values(spent, "karma")[0] + bought
    assert bout.value("Ada", "legend_points") == points - 6 * bought  # A human pays 6 a point.


def test_neither_the_dead_nor_the_absent_regain_anything():
    bout = absent(at_ease(after(warrior(), Injury(39)), after(thief(), Injury(5))), "Tam").do(
        GM, RestTheParty(Nights(7))
    )
    assert bout.damage("Ada", "Tam") == (39, 5) and bout.read_by()[1:] == ["Ada: Dead, and regains nothing."]


def test_there_is_no_rest_in_a_fight_nor_while_poison_works():
    with pytest.raises(Refusal, match="End the fight first"):
        Bout(warrior()).do(GM, RestTheParty(Nights()))
    with pytest.raises(Refusal, match="Venom still hurts Ada"):
        at_ease().do("Ada", Hurt(31)).do("Ada", Do(StartCondition("Venom", rounds=2, hurts=(3, 3)))).do(
            GM, RestTheParty(Nights())
        )


def test_in_a_game_without_a_rule_for_rest_the_gm_says_what_a_night_heals():
    bout = at_ease(random_character("quest-of-destiny").renamed("Ada")).do("Ada", Hurt(7))
    assert bout.do(GM, RestTheParty(Nights(2, healed=3))).damage("Ada") == (1,) and bout.read_by()[1] == "Ada: Heals 6."


@pytest.mark.parametrize("game", GAMES)
def test_the_party_is_brought_to_a_level_and_stays_legal(game):
    hero, level_id = random_character(game, 3).renamed("Ada"), load(game).advancement.level_id
    goal = values(hero, level_id)[0] + 3
    raised = at_ease(hero).do(GM, BringToLevel(goal, spends=True))["Ada"].body.character
    assert values(raised, level_id) == (goal,) and sheet(reopened(raised)).status != "illegal"
    assert not any(entry.has_no_own_id for entry in raised.ledger.since(len(hero.ledger)))
    with pytest.raises(Refusal, match="Everyone here has reached"):
        at_ease(raised).do(GM, BringToLevel(goal))


def test_the_trainers_fees_are_awarded_too_so_the_purse_stays_as_it_was():
    bout = at_ease(hero := random_character("earthdawn", 1).renamed("Ada")).do(GM, BringToLevel(3, spends=True))
    assert (bout.value("Ada", "silver"),) == values(hero, "silver")


@pytest.mark.parametrize("seed", range(6))
def test_left_to_the_players_the_award_is_what_the_suggestion_needs_to_get_there(seed):
    awarded = at_ease(random_character("earthdawn", seed).renamed("Ada")).do(GM, BringToLevel(3))["Ada"].body.character
    assert values(awarded, "circle") == (1,) and values(after(awarded, SpendAwards()), "circle") == (3,)


def test_a_blow_that_is_still_owed_at_nightfall_is_logged_as_dropped():
    bout = at_ease().use("Ada", "Broadsword attack", at="Ysa", attempt=Attempt(total=9), by_gm=True)
    assert "comes to nothing: the night has passed" in str(bout.do(GM, RestTheParty(Nights())).read_by())


def test_marking_another_absent_or_anyone_present_leaves_the_turn_where_it_is():
    bout = Bout(warrior(), thief()).do(GM, NextTurn()).do("Tam", SetInitiative(99), by_gm=True)
    assert absent(bout, "Ada").turn == "Gob" and bout.read_by("Tam")[0].startswith("Ada: Is absent")
    bout.do(GM, NextTurn()).do("Ada", SetInitiative(100), by_gm=True).do("Ada", MarkAbsent(False), by_gm=True)
    assert bout.read_by("Tam") == ["Ada: Here again."] and bout.do("Tam", MarkAbsent(False), by_gm=True).turn == "Tam"
    with pytest.raises(Refusal, match="That is an opponent"):
        absent(bout, "Gob")


@pytest.mark.parametrize("play", [AskEveryone("perception"), RestTheParty(Nights()), BringToLevel(2), Award(5)])
def test_with_everyone_absent_nothing_is_done(play):
    with pytest.raises(Refusal, match="Nobody is here"):
        absent(at_ease(warrior()), "Ada").do(GM, play)


def test_only_tests_are_asked_for_and_not_of_the_fallen():
    bout = at_ease(warrior({"karma-ritual": 1}), thief()).do("Tam", Hurt(26))
    labels = {each.label for each in plays.tests_to_ask(bout.fight)}
    assert "Knockdown" in labels and labels.isdisjoint({"Initiative", "Broadsword damage", "Broadsword attack"})
    assert bout.do(GM, AskEveryone("perception")).read_by() == ["Everyone: Perception. Not Tam."]
    with pytest.raises(Refusal, match="Nobody here can"):
        bout.do(GM, AskEveryone("talent_tracking"))


def test_a_rest_is_from_1_to_28_nights():
    assert "28 nights" in at_ease(warrior()).do(GM, RestTheParty(Nights(28))).read_by()[0]
    for nights in (0, 29):
        with pytest.raises(Refusal, match="from 1 to 28"):
            at_ease().do(GM, RestTheParty(Nights(nights)))


@pytest.mark.parametrize("game", ["earthdawn", "edd2"])
def test_a_night_ends_timed_conditions_and_open_questions(game):
    bout = at_ease(random_character(game).renamed("Ada")).do("Ada", Do(StartCondition("Dazed", rounds=3)))
    bout.do(GM, AskEveryone(plays.tests_to_ask(bout.fight)[0].id)).do(GM, RestTheParty(Nights(1, False)))
    assert not bout.conditions("Ada") and not bout.answers("Ada")
    assert bout.read_by()[1] == ("Ada: Rested." if game == "edd2" else "Ada: Unhurt.")


def test_poison_in_the_dead_holds_nobody_up():
    bout = at_ease(warrior()).do("Ada", Do(StartCondition("Venom", rounds=2, hurts=(3, 3)))).do("Ada", Hurt(39))
    assert "regains nothing" in bout.do(GM, RestTheParty(Nights())).read_by()[1]


def test_the_ritual_stops_at_the_maximum_says_what_it_bought_and_is_not_for_the_unconscious():
    full = after(warrior({"karma-ritual": 3}), AwardLegend(500))
    bout = at_ease(full).do(GM, RestTheParty(Nights(9))).do(GM, RestTheParty(Nights(9)))
    assert bout.value("Ada", "karma") == 40  # A human starts with 10.
    assert bout.read_by()[1] == "Ada: Gains 3 karma, for 18 Legend Points. Unhurt."
    out = at_ease(after(full, Injury(38))).do(GM, RestTheParty(Nights()), 1, 1, 1, 1)
    assert out.read_by()[1] == "Ada: Heals 4 damage. Still has 34 damage."


def test_those_who_are_there_or_have_the_points_are_awarded_none_and_all_are_told():
    low, high = (random_character("earthdawn", 1, circle).renamed(name) for name, circle in (("Ada", 1), ("Tam", 2)))
    bout = at_ease(after(low, AwardLegend(10**6)), high).do(GM, BringToLevel(2))
    assert bout.value("Ada", "legend_points") == 10**6 and bout["Tam"].body.character == high
    assert (
        bout.read_by("Tam") == ["The party is brought to circle 2."] and "Has enough for circle 2" in bout.read_by()[1]
    )
    assert "Spent" not in bout.read_by()[1]
    assert bout.do(GM, BringToLevel(2, spends=True)).read_by()[1].endswith("Spent on advances. Now at circle 2.")


def test_the_campaigns_highest_circle_can_be_reached_but_not_passed():
    rules = campaign(game="earthdawn", house={"rules": {"high-circles": {"on": False}}})
    bout = at_ease(after(random_character("earthdawn").renamed("Ada"), JoinCampaign(rules)))
    with pytest.raises(Refusal, match="Ada: The campaign stops at circle 8"):
        bout.do(GM, BringToLevel(9))
    assert bout.do(GM, BringToLevel(8, spends=True)).value("Ada", "circle") == 8


def test_the_fallen_are_shared_among_those_who_are_present():
    bout = Bout(warrior(), thief(), wizard()).do("Gob", Hurt(16)).do("Ysa", MarkAbsent(), by_gm=True)
    assert share_of_the_fallen(bout.fight) == 100 / 2


def test_one_who_is_absent_neither_stops_a_rest_nor_adds_a_test_to_ask():
    bout = at_ease(warrior(), wizard()).do("Ysa", Do(StartCondition("Venom", rounds=2, hurts=(3, 3))))
    bout.do("Ysa", MarkAbsent(), by_gm=True).do(GM, RestTheParty(Nights(2)))
    assert bout.outcome.reports[0].memory == "The party rests for 2 nights."
    assert bout.view("Ada").fighter(bout["Ysa"].id).is_absent
    assert "Spellcasting" not in [each.label for each in party.tests_to_ask(bout.fight)]


def test_everyone_can_be_asked_for_a_save():
    fight = at_ease(random_character("quest-of-destiny")).fight
    assert SAVE in [each.kind for each in party.tests_to_ask(fight)]


def test_the_dead_have_no_share_in_an_award_or_a_new_circle_but_the_unconscious_do():
    bout = Bout(warrior(), thief(), wizard()).do("Gob", Hurt(16)).do("Ada", Hurt(39))
    bout.do("Tam", Hurt(bout.value("Tam", "unconsciousness_rating")))
    assert share_of_the_fallen(bout.fight) == 100 / 2
    assert bout.do(GM, Award(50)).read_by("Ysa") == ["Awarded to each but Ada: 50 Legend Points."]
    assert [bout.value(name, "legend_points") for name in ("Ada", "Tam", "Ysa")] == [0, 50, 50]
    dead, alive = (random_character("earthdawn", 1).renamed(name) for name in ("Ada", "Tam"))
    bout = at_ease(after(dead, Injury(99)), alive).do(GM, BringToLevel(2, spends=True))
    assert [bout.value(name, "circle") for name in ("Ada", "Tam")] == [1, 2]


def test_a_party_of_the_dead_is_not_said_to_have_reached_the_circle():
    with pytest.raises(Refusal, match="Nobody here is alive"):
        at_ease(warrior()).do("Ada", Hurt(39)).do(GM, BringToLevel(2))
