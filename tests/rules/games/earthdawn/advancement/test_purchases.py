"""What an adept is offered for Legend Points."""

import pytest

from rules import Refusal, offers
from rules.games.earthdawn.advancement.purchases import (
    as_open_talent,
    disciplines_to_take_up,
    knacks_to_learn,
    skills_to_learn,
)
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.events.legend import (
    AwardLegend,
    GainCircle,
    LearnKnack,
    RaiseSkill,
    RaiseTalent,
    TakeUpDiscipline,
)
from tests.support.adepts import OFF, advances, novice, veteran
from tests.support.characters import after, sheet, values
from tests.support.samples import pip_with_a_tent


def test_the_offers_of_an_adept_with_one_discipline():
    who = novice(talents={"air-dance": 2, "durability": 1, "second-weapon": 1}, race="elf")
    circle, *_ = offers(who, "advance")
    assert (circle.label, circle.now, circle.value_id) == ("Circle", "1", "circle")
    assert advances(who, "Talents") == {
        **dict.fromkeys(("Acrobatic Strike", "Melee Weapons", "Unarmed Combat", "Wood Skin"), ("0", 100)),
        "Air Dance": ("2", 300),
        "Karma Ritual": ("0", 100),
        "Durability": ("1", 200),
    }
    assert advances(who, "Attributes")["Dexterity"] == ("18", 800) and len(advances(who, "Attributes")) == 6
    assert {each.value_id for each in offers(who, "advance") if each.now != "0"} <= sheet(who).values.keys()


def test_the_offers_of_an_adept_with_two_disciplines():
    who = veteran({"second-weapon": 1}, {"warrior": 1, "thief": 2}, race="elf")
    assert [(each.label, each.now, each.action) for each in offers(who, "advance")[:2]] == [
        ("Warrior circle", "1", GainCircle("", -200)),
        ("Thief circle", "2", GainCircle("thief", -300)),
    ]
    assert {"Melee Weapons", "Second Weapon"} <= advances(who, "Warrior talents").keys()
    assert list(advances(who, "Thief talents")) == [
        *("Climbing", "Lock Pick", "Picking Pockets", "Silent Walk"),
        *("Lock Sense", "Surprise Strike", "Durability"),
    ]


def test_versatility_offers_what_is_within_the_circle_and_neither_held_nor_listed():
    def loans(who):
        found = (each for each in offers(who, "advance") if each.group.startswith("Versatility could"))
        return {each.label: each.group.rpartition("the ")[2] for each in found}

    lent = loans(veteran({"versatility": 2, "taunt": 1}, {"warrior": 2, "wizard": 1}))
    assert (lent["Lock Sense"], lent["Animal Bond"]) == ("Thief", "Beastmaster")
    assert not {"Fence", "Taunt", "Spellcasting", "Willforce"} & lent.keys()
    assert list(lent.values()) == sorted(lent.values())
    assert not loans(veteran())


def test_training_fees_are_offered_with_the_circle():
    def offer(circle, rule=None):
        return offers(veteran(circles={"thief": circle}, rules=rule and {"training fees": rule}), "advance")[0].action

    fees = (200, 300, 500, 800, 1000, 1500, 2000, 2500, 3500, 5000, 7500, 10000, 15000, 20000)
    for circle, fee in enumerate(fees, 1):
        assert offer(circle) == GainCircle("", -fee)
    assert (offer(3, {"figures": [7]}).silver, offer(3, OFF).silver) == (-7, 0)


def test_versatility_is_offered_apart_and_by_discipline():
    who = after(novice(talents={"versatility": 1}), AwardLegend(100))
    groups = {offer.label: offer.group for offer in offers(who, "advance")}
    assert (groups["Wood Skin"], groups["Lock Pick"]) == ("Talents", "Versatility could borrow from the Thief")
    assert "Wizardry" in groups and "Avoid Blow" not in groups
    groups = {offer.label: offer.group for offer in offers(after(who, RaiseTalent("lock-pick")), "advance")}
    assert groups["Lock Pick"] == "Talents through Versatility" and "Wizardry" not in groups


def test_an_offer_gives_the_price_or_the_reason_that_applying_it_does():
    who = after(pip_with_a_tent(), AwardLegend(250))
    found = {offer.label: offer for offer in offers(who, "advance")}
    assert (found["Tracking"].cost, found["Tracking"].refusal) == (100, "")
    assert values(after(who, found["Tracking"].action), "legend_points") == (150,)
    assert found["Unarmed Combat"].refusal == "It costs 300 Legend Points, with 250 to spend."
    with pytest.raises(Refusal, match=found["Unarmed Combat"].refusal):
        after(who, found["Unarmed Combat"].action)


@pytest.mark.parametrize(
    ("open_to", "event"),
    [(knacks_to_learn, LearnKnack), (skills_to_learn, RaiseSkill), (disciplines_to_take_up, TakeUpDiscipline)],
)
def test_what_is_open_can_be_learned_and_is_then_no_longer_open(open_to, event):
    who = veteran({"melee-weapons": 9})
    first = open_to(LEDGER_RULES.career(who))[0]
    assert first not in open_to(LEDGER_RULES.career(after(who, event(first.id))))


def test_knacks_are_those_of_ones_talents_if_the_campaign_has_any():
    knacks = knacks_to_learn(LEDGER_RULES.career(veteran({"melee-weapons": 1})))
    assert {each.talent for each in knacks} - {""} == {"melee-weapons"}
    with pytest.raises(Refusal, match="no knacks"):
        knacks_to_learn(LEDGER_RULES.career(veteran(rules={"knacks": OFF})))


def test_a_talent_that_is_added_without_a_circle_comes_at_the_present_one():
    adept = LEDGER_RULES.career(veteran())
    assert [as_open_talent(adept, {"circle": each})["circle"] for each in (0, 5)] == [3, 5]
