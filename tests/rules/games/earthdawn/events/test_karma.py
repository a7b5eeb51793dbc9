"""Karma, bought and spent."""

from rules.engine.actions.exceptions import Adjust
from rules.engine.career.conditions import StartCondition
from rules.engine.sheet import Track
from rules.games.earthdawn.events.health import Exertion, NewDay, Recovery
from rules.games.earthdawn.events.karma import BuyKarma, SpendKarma
from tests.support.adepts import audit, novice, tracks, veteran
from tests.support.characters import after, parts, refusal, values


def test_karma_is_bought_within_the_room_and_the_ritual_at_the_races_price():
    who = veteran({"karma-ritual": 3}, past={"karma": 38})
    assert refusal(who, BuyKarma(3)) == "There is room for 2 more points of karma."
    full = after(who, BuyKarma(2))
    assert values(full, "karma", "legend_points") == (40, 100_000 - 2 * 6)
    assert refusal(full, SpendKarma(5), BuyKarma(2)) == "Karma Ritual rank 3 allows 3 points a day."
    who = after(full, SpendKarma(5), BuyKarma(1), NewDay(), BuyKarma(3))
    assert parts(who, "karma") == [("As established", 38, ""), ("Bought since", 6, ""), ("Spent since", -5, "")]
    assert tracks(who)["Karma"] == Track("Karma", 39, 40, "left")
    assert refusal(who, Adjust("strength", 1), SpendKarma(40)) == "It takes 40 karma, with 39 in hand."
    assert values(after(who, SpendKarma(39)), "karma") == (0,)
    bigger = after(full, StartCondition("Blessed", {"karma_maximum": 1}), BuyKarma(1))
    assert values(bigger, "karma") == (41,)


def test_why_no_karma_can_be_bought():
    assert refusal(veteran(past={"karma": 45}), BuyKarma(1)) == "There is room for 0 more points of karma."
    assert refusal(veteran({"climbing": 1}), BuyKarma(1)) == "Karma Ritual rank 0 allows 0 points a day."
    assert refusal(novice(talents={"karma-ritual": 1}), BuyKarma(1)) == "It costs 6 Legend Points, with 0 to spend."


def test_karma_that_is_overdrawn_does_not_fault_later_tests_without_it():
    assert audit(veteran(), SpendKarma(11), Exertion("Feat", strain=1), Recovery(1)) == [
        ("illegal", "It takes 11 karma, with 10 in hand.")
    ]


def test_karma_is_bought_at_the_price_on_the_sheet():
    who = after(veteran(), Adjust("karma_cost", -2))
    assert values(who, "karma_cost") == (4,)
    assert values(after(who, BuyKarma(1)), "legend_points") == (100_000 - 4,)
