"""Writing, reading and mending the entries of any game's ledger."""

from datetime import date, datetime, time
from random import Random

import pytest

from rules import Refusal, apply, new_character
from rules.catalogue import data_of, load
from rules.engine.actions.context import Context
from rules.engine.actions.entries import MendEntry, RecordEvent, RemoveEntry
from rules.engine.career import EndAdjustment, Healing, Hit, StartAdjustment
from rules.engine.career.conditions import EndCondition, NextRound, StartCondition
from rules.engine.character.ledger import UNSTAMPED, Ledger, Stamp, free_id
from rules.engine.errors import BadData
from rules.games.earthdawn.events.goods import Trade
from rules.games.earthdawn.events.legend import AwardLegend, RaiseTalent
from tests.support.characters import after, character, message_of, recorded, sheet
from tests.support.samples import (
    pip,
)

HERO = new_character("fullplate")
DAY, EVENING = date(2027, 1, 31), time(20, 15)


def typed(*ledger, **keys):
    return character(game="fullplate", ledger=list(ledger), **keys)


def hit(amount=1, **keys):
    return {"kind": "hit", "amount": amount, **keys}


def damage(of):
    return sheet(of).tracks[0].amount


def faults(of):
    return [(each.rule, each.kind, each.message) for each in sheet(of).problems if each.step == "ledger"]


def test_hits_add_up_and_healing_stops_at_none():
    assert damage(after(HERO, Hit(5), Hit(4), Healing(2))) == 5 + 4 - 2
    assert damage(after(HERO, Hit(5), Healing(9), Hit(2))) == 2


@pytest.mark.parametrize(
    ("event", "message"),
    [
        (NextRound(), "Next round."),
        (StartAdjustment("karma", 1), "Adjustment: karma."),
        (Trade("dagger", 1, name="Thorn"), "Item: Thorn (Dagger)."),
        (RaiseTalent("tracking"), "Talent rank: Tracking, for 1,300."),
    ],
)
def test_an_events_message_has_its_subject_and_cost(event, message):
    """Rank 6 of a first-circle talent costs 1,300."""
    assert message_of(recorded(pip(talents={"tracking": 5}), AwardLegend(2000)), event) == message


def test_an_entry_is_stamped_to_the_second_and_written_without_its_defaults():
    stamp = Stamp.at(datetime(2027, 1, 31, 20, 15, 0, 999), "Ann")
    hero = apply(HERO, RecordEvent(StartCondition(" Dazed ", rounds=2), " a club "), Random(1), stamp).character
    [entry] = data_of(hero)["ledger"]
    assert len(entry.pop("id")) == 10
    assert entry == {
        "date": DAY,
        "kind": "condition",
        "what": "Dazed",
        "rounds": 2,
        "note": "a club",
        "time": EVENING,
        "by": "Ann",
    }
    assert character(**data_of(hero)) == hero


@pytest.mark.parametrize(
    ("keys", "stamp"),
    [({"date": DAY}, Stamp(date=DAY)), ({"time": EVENING}, Stamp(time=EVENING)), ({"by": "Ann"}, Stamp(author="Ann"))],
)
def test_any_part_of_a_stamp_may_stand_alone(keys, stamp):
    hero = typed(hit(**keys))
    assert hero.ledger[0].stamp == stamp and data_of(hero)["ledger"] == [hit(**keys)]


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("hit", 'ledger[2]: expected a table, found the text "hit"'),
        ({"amount": 1}, 'ledger[2]: needs the key "kind"'),
        ({"kind": ["hit"]}, 'ledger[2].kind: expected a kind of entry in "quotes", found a list'),
        ({"kind": "heeling"}, 'ledger[2].kind: unknown kind of entry "heeling"; did you mean healing?'),
        ({"kind": "hit"}, 'ledger[2]: needs the key "amount"'),
        (hit(0), "ledger[2].amount: must be from 1 to 9,999"),
        (hit(date="May"), 'ledger[2].date: expected a date such as 2027-01-31, found the text "May"'),
    ],
)
def test_a_wrong_entry_is_named_by_its_location(entry, message):
    with pytest.raises(BadData) as error:
        typed(hit(), entry)
    assert str(error.value) == message


def test_an_id_has_up_to_forty_characters_and_any_other_is_only_kept():
    ledger = [hit(id="x" * 40), hit(id="y" * 41), hit(id=" "), hit(by=7, mood="grim")]
    hero = typed(*ledger)
    assert [entry.id for entry in hero.ledger] == ["x" * 40, "2", "3", "4"] and data_of(hero)["ledger"] == ledger


def test_an_entry_without_an_id_never_takes_that_of_another():
    assert [entry.id for entry in typed(hit(), hit(id="1"), hit(id="1")).ledger] == ["1+", "1", "3"]
    assert [entry.id for entry in recorded(typed(hit(id="2")), Hit(1), Hit(1)).ledger] == ["2", "2+", "3"]
    assert free_id(0, {"1", "1+"}) == "1++"


class Stuck(Random):
    """Gives the same bits twice running."""

    draws = 0

    def getrandbits(self, count):
        self.draws += 1
        return (self.draws + 1) // 2


def test_events_that_are_recorded_together_are_all_kept_or_none():
    context = Context(load("fullplate"), HERO, Stuck(), UNSTAMPED)
    hero = context.record_all([StartCondition("Dazed"), Hit(2), EndCondition("Dazed")], "a club")
    assert [entry.note for entry in hero.ledger] == ["a club"] * 3 and len({entry.id for entry in hero.ledger}) == 3
    with pytest.raises(Refusal, match="did not hold"):
        context.on(hero).record_all([Hit(5), EndCondition("Dazed")])
    assert damage(hero) == load("fullplate").ledger.career(hero).damage == 2


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (Hit(0), "Must be from 1 to 9,999."),
        (AwardLegend(5), "This game has no AwardLegend."),
        (RecordEvent(Hit(1), "x" * 201), "Has 201 characters; the limit is 200."),
        (MendEntry("1", Hit(0), "", None), "Must be from 1 to 9,999."),
        (MendEntry("1", Hit(1), "x" * 201, None), "Has 201 characters; the limit is 200."),
        (MendEntry("2", Hit(1), "", None), "That entry is no longer in the ledger."),
    ],
)
def test_an_entry_that_could_not_be_read_back_is_refused(action, reason):
    with pytest.raises(Refusal) as refusal:
        after(typed(hit()), action)
    assert str(refusal.value) == reason


def test_mending_changes_one_entry_and_all_that_follows_from_it():
    hero = typed(hit(5), hit(2, date=date(2026, 1, 1), mood="grim"), hit(2))
    assert damage(hero) == 9
    hero = apply(hero, MendEntry("2", Healing(1), "a slip", DAY), Random(0), Stamp(author="GM")).character
    mended = {"kind": "healing", "amount": 1, "date": DAY, "note": "a slip", "by": "GM", "mood": "grim"}
    assert data_of(hero)["ledger"] == [hit(5), mended, hit(2)] and damage(hero) == 5 - 1 + 2


def test_a_removed_entry_takes_its_waiver_and_its_unknown_keys_along():
    ended = {"kind": "condition-ended", "what": "Dazed", "mood": "grim"}
    hero = typed(ended, hit(hat="red"), waivers={"ledger:1:condition-ended": "a slip", "name-missing": "shy"})
    result = apply(hero, RemoveEntry("1"), Random(0))
    assert result.message == "Removed Condition ended: Dazed."
    assert result.character == typed(hit(hat="red", id="2"), waivers={"name-missing": "shy"})


def test_a_fault_keeps_its_number_as_the_ledger_grows():
    first = recorded(HERO, Hit(1), EndCondition("Dazed"))
    message = "Entry {}, Condition ended: Dazed: It did not hold then. Mend or remove it."
    expected = [(f"ledger:{number}:condition-ended", "advice", message.format(number)) for number in (2, 4)]
    assert faults(first) == expected[:1]
    assert faults(recorded(first, Hit(1), EndCondition("Dazed"))) == expected
    assert faults(first.renamed("Ash")) == expected[:1]


@pytest.mark.parametrize("length", [1, 127, 128, 129, 256, 300])
def test_a_long_ledger_is_the_same_however_it_grew(length):
    whole = recorded(HERO, *(Hit(amount) for amount in range(1, length + 3)))
    entries = list(whole.ledger)
    start = Ledger().plus(entries[:length])
    assert start.plus(entries[length:]) == whole.ledger != start and start != entries[:length]
    assert [whole.ledger[position].event.damage for position in range(length + 2)] == list(range(1, length + 3))
    assert list(whole.ledger.since(length)) == entries[length:] and whole.ledger.find(str(length)) is entries[-3]
    assert whole.ledger.begins_with(start) and start.begins_with(start) and not start.begins_with(whole.ledger)
    assert not whole.ledger.begins_with(Ledger().plus([*entries[: length - 1], entries[-1]]))
    assert damage(HERO.with_ledger(start)) == sum(range(length + 1)) and damage(whole) == sum(range(length + 3))


def test_the_ledger_is_full_at_twenty_thousand_entries():
    full = recorded(recorded(HERO, *[Hit(1)] * 19_999), Hit(1))
    assert len(full.ledger) == 20_000
    with pytest.raises(Refusal, match="The ledger is full at 20,000 entries"):
        recorded(full, Hit(1))
    with pytest.raises(BadData, match="ledger: has 20,001 entries; the limit is 20,000"):
        typed(*[hit()] * 20_001)


def test_a_shared_event_costs_nothing_even_when_it_is_at_fault():
    curses = [StartCondition(f"Curse {number}") for number in range(41)]
    hero = recorded(HERO, EndAdjustment("move", 1), EndCondition("Dazed"), *curses)
    assert len(faults(hero)) == 3 and not load("fullplate").ledger.history(hero).costs
