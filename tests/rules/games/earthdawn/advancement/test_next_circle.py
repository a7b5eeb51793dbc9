"""What the next circle needs, costs and brings."""

from rules.games.earthdawn.actions import ReachNextCircle
from rules.games.earthdawn.advancement.next_circle import next_circle_of, unpaid_circles
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.events.legend import AwardLegend, RaiseAttribute
from tests.support.adepts import OFF, novice, paid_for, veteran
from tests.support.characters import after


def way_of(who):
    return next_circle_of(LEDGER_RULES.career(who), "warrior")


def test_the_cheapest_way_costs_what_taking_it_does():
    who = after(novice(talents={"melee-weapons": 2, "air-dance": 1}), AwardLegend(100))
    way = way_of(who)
    assert (way.circle, way.talents_needed, way.rank_needed, way.to_raise["air-dance"]) == (2, 5, 2, 1)
    assert "melee-weapons" not in way.to_raise and way.points_lacking == way.cost - 100
    assert "an attribute increase" in way.gains
    who = after(who, AwardLegend(way.points_lacking))
    assert not way_of(who).points_lacking and paid_for(who, ReachNextCircle()) == way.cost


def test_the_fee_can_be_paid_to_the_last_silver():
    fee = way_of(veteran()).fee
    assert [way_of(veteran(past={"silver": each})).can_pay_fee for each in (fee - 1, fee)] == [False, True]


def test_an_increase_is_lost_only_while_it_is_open():
    risen = after(veteran(), ReachNextCircle())
    assert way_of(risen).loses_an_increase and not way_of(after(risen, RaiseAttribute("strength"))).loses_an_increase


def test_there_is_no_way_past_the_highest_circle():
    assert way_of(veteran(circles={"warrior": 15})) is None


def test_a_circle_is_unpaid_only_where_trainers_ask_a_fee():
    for who, fee, unpaid in ((veteran(), 0, 1), (veteran(), 5, 0), (veteran(rules={"training-fees": OFF}), 0, 0)):
        assert unpaid_circles(who, after(who, ReachNextCircle(fee=fee))) == unpaid
