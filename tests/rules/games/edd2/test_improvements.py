"""What an edd2 hero's points buy at creation, and the limits on it."""

import pytest

from rules import offers
from rules.catalogue import data_of
from rules.engine.actions.choices import SetCount
from rules.engine.errors import BadData
from rules.games.edd2.career import Improve
from tests.support.characters import after, kind_and_message, offered_labels, refusal, rules_of, section, values
from tests.support.samples import edd2_hero


@pytest.mark.parametrize(("key", "name"), [("skills", "stealth"), ("improvements", "magic"), ("powers", "bless")])
def test_a_file_holds_up_to_999_of_a_thing(key, name):
    assert data_of(edd2_hero(**{key: {name: 999}}))[key] == {name: 999}
    with pytest.raises(BadData):
        edd2_hero(**{key: {name: 1000}})


@pytest.mark.parametrize(
    ("race", "name", "count", "kind", "rule"),
    [
        ("hobbit", "strong", 1, "illegal", "A hobbit can't take Strong"),
        ("human", "buy-off-vulnerability", 1, "illegal", "There is no vulnerability to buy off"),
        ("elf", "buy-off-vulnerability", 2, "illegal", "Buy off vulnerability can't go above 1"),
        (
            "elf",
            "perceptive",
            1,
            "advice",
            "The race is perceptive already, and an attribute is held once (another edition)",
        ),
        ("human", "agile", 2, "advice", "Agile can't go above 1 (another edition)"),
        ("human", "health", 6, "advice", "Health level can't go above 5 (another edition)"),
    ],
)
def test_an_improvement_past_its_limit_is_refused_and_reported(race, name, count, kind, rule):
    assert refusal(edd2_hero(race, 5), SetCount("improvements", name, count)) == f"{rule}."
    found = kind_and_message(edd2_hero(race, 5, improvements={name: count}), f"improvements-cap:{name}")
    assert found == (kind, f"{rule}. Lower it from {count}.")
    assert not kind_and_message(edd2_hero(race, 5, improvements={name: count - 1}), f"improvements-cap:{name}")


def test_a_campaigns_limit_on_an_improvement_is_binding():
    rules = {"house": {"improvements": {"attack": {"most": 1}}}}
    assert rules_of(edd2_hero(improvements={"attack": 2}, campaign=rules)) == {"improvements-cap:attack"}


def test_an_improvement_that_a_campaign_adds_costs_1_unless_it_says_otherwise():
    rules = {"house": {"improvements": {"Luck": {}}}}
    assert values(edd2_hero(improvements={"Luck": 3}, campaign=rules), "improvement_points") == (40 - 3,)


def test_improvements_are_asked_for_until_one_is_taken_if_there_are_points():
    assert kind_and_message(edd2_hero(), "improvements-missing")[0] == "unfinished"
    for someone in (edd2_hero(improvements={"magic": 1}), edd2_hero(level=0), edd2_hero(level=1, powers={"cure": 1})):
        assert not kind_and_message(someone, "improvements-missing") and not kind_and_message(
            someone, "improvements-unspent"
        )


def test_powers_are_paid_for_with_improvement_points():
    priest = edd2_hero(level=2, improvements={"faith": 1}, deity="light", powers={"bless": 2})
    expected = ("illegal", "Improvements: 1 point over the 4 points allowed. Give some back.")
    assert kind_and_message(priest, "improvements-overspent") == expected


def test_each_offer_has_its_price():
    priest = edd2_hero(improvements={"faith": 1, "attack": 2}, deity="nature", powers={"metamorph": 2})
    costs = {offer.label: offer.cost for step in ("improvements", "choices") for offer in offers(priest, step)}
    assert [costs[label] for label in ("Attack", "Agile", "Metamorph", "Call Lightning")] == [6, 3, 2, 1]


def test_each_resistance_needs_a_choice_of_harm():
    someone = edd2_hero(improvements={"resistance": 2}, resistances=["fire"])
    assert offered_labels(someone, "choices", "Resistances") == [
        "Fire",
        "Cold",
        "Lightning",
        "Poison",
        "Disease",
        "Death",
    ]
    assert kind_and_message(someone, "resistances-unspent") == ("unfinished", "Resistances: 1 choice still open.")
    assert refusal(someone, SetCount("resistances", "fire", 2)) == "Fire can't go above 1."
    assert "6 choices" in kind_and_message(edd2_hero(improvements={"resistance": 7}), "resistances-unspent")[1]
    assert kind_and_message(after(edd2_hero(), Improve("resistance")), "resistances-unspent")


def test_an_elf_buys_off_the_vulnerability_to_death_for_four_points():
    elf = edd2_hero("elf", level=2, improvements={"buy-off-vulnerability": 1})
    assert values(elf, "improvement_points") == (0,) and "vulnerable" not in section(elf, "Traits")["Elf"]
    assert "vulnerable to death" in section(edd2_hero("elf"), "Traits")["Elf"]


def test_overspending_is_advice_until_a_campaign_sets_the_costs():
    keys = {"level": 1, "improvements": {"agile": 1}}
    assert "improvements-overspent" in rules_of(edd2_hero(**keys), "advice") and not rules_of(edd2_hero(**keys))
    assert rules_of(edd2_hero(**keys, campaign={"house": {"improvements": {"agile": {"cost": 4}}}})) == {
        "improvements-overspent"
    }
    assert not rules_of(edd2_hero(**keys, campaign={"house": {"improvements": {"agile": {"cost": 2}}}}))


def test_overspending_the_books_own_costs_is_illegal():
    assert rules_of(edd2_hero("elf", level=1, improvements={"buy-off-vulnerability": 1})) == {"improvements-overspent"}


@pytest.mark.parametrize(("attacks", "kind"), [(2, "advice"), (3, "illegal"), (50, "illegal")])
def test_what_is_too_much_even_at_one_point_each_is_illegal(attacks, kind):
    assert "improvements-overspent" in rules_of(edd2_hero(level=1, improvements={"attack": attacks}), kind)
    bought_later = edd2_hero(level=1, ledger=[{"kind": "improvement", "what": "attack"}] * attacks)
    assert bool(rules_of(bought_later)) == (kind == "illegal")
