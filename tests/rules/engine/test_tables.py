"""A game's tables, with a campaign's rows and a player's own."""

import pytest

from rules.catalogue import data_of
from rules.engine.errors import BadData
from rules.engine.tables.optional_rules import OptionalRule
from rules.games.earthdawn.tables import ITEMS, RACES
from tests.support.characters import PARLAINTH, campaign, sheet
from tests.support.samples import blank_adept


def own(of):
    return data_of(of).get("own")


def test_a_table_lists_the_books_rows_then_the_players_and_a_house_rule_outranks_both():
    house = {"races": {"elf": {"karma": 9}, "Jubruq": {}}}
    who = blank_adept(own={"races": {"Gnome": {"hat": "red"}, "elf": {"karma": 1}}}, campaign={"house": house})
    rows = RACES.rows(who)
    assert (len(RACES.packaged), list(rows)) == (8, [*RACES.packaged, "Gnome", "Jubruq"])
    assert [(row.label, row.karma, row.source) for row in RACES.changed(who)] == [
        ("Gnome", 5, "player's own"),
        ("Elf", 9, "house rule"),
        ("Jubruq", 5, "house rule"),
    ]
    assert (rows["elf"].language, rows["dwarf"].source, RACES.get(who, "").label) == ("Elvish", "", "")


def test_characters_that_share_only_some_rows_each_have_their_own():
    plain = blank_adept(own={"races": {"Gnome": {}}})
    joined = plain.with_campaign(campaign(PARLAINTH))
    found = [list(RACES.rows(each))[8:] for each in (plain, joined, joined.with_own("races", {}), plain)]
    assert found == [["Gnome"], ["Gnome", "Jubruq"], ["Jubruq"], ["Gnome"]]


def test_a_field_that_does_not_fit_leaves_the_usual_figure():
    assert ITEMS.get(blank_adept(own={"items": {"Hat": {"effects": "warm", "price": 2}}}), "Hat").effects == {}


def test_only_the_spelling_of_an_id_makes_an_own_row_replace_the_books():
    who = blank_adept(own={"items": {"TRAVELERS GARB": {}, "Traveller's garb": {}}})
    assert list(own(who)["items"]) == ["travelers-garb", "Traveller's garb"]


@pytest.mark.parametrize("keys", [{"own": {"rules": {"Luck": {}}}}, {"campaign": {"house": {"rules": {"Luck": {}}}}}])
def test_no_optional_rule_can_be_added(keys):
    assert [each for each in sheet(blank_adept(**keys)).problems if "rules.Luck is unknown" in each.message]


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("abilities", "x" * 2001, "the limit is 2,000"),
        ("land_movement", 1000, "from -999 to 999"),
        ("flies", 1, "true or false"),
        ("price", -1, "from 0 to 1,000,000"),
        ("figures", [-1], "from 0 to 99,999,999"),
    ],
)
def test_a_rows_fields_have_their_limits(field, value, cause):
    table, name = {"price": ("items", "Hat"), "figures": ("rules", "training-fees")}.get(field, ("races", "Gnome"))
    with pytest.raises(BadData, match=f"{cause}(,|$)"):
        blank_adept(own={table: {name: {field: value}}})


def test_a_rules_figures_go_on_with_the_last_and_are_zero_when_it_is_off():
    rule = OptionalRule("fees", "Fees", figures=(10, 20, 40))
    assert [rule.figure(), *map(rule.figure, (1, 2, 3, 9))] == [10, 20, 40, 40, 40]
    assert rule._replace(on=False).figure() == rule._replace(figures=()).figure() == 0


@pytest.mark.parametrize(
    ("table", "name", "keys", "kind", "advice"),
    [
        ("races", "elf", {}, "advice", "Show them to the GM."),
        ("races", "elf", {"campaign": {}}, "illegal", "In a campaign that takes a house rule. Remove them."),
        ("talents", "tracking", {"campaign": {}}, "advice", "Show them to the GM."),
    ],
)
def test_replacing_a_row_of_the_books_is_reported(table, name, keys, kind, advice):
    who = blank_adept(own={table: {"New": {}, name: {}}}, **keys)
    message = f"{name.capitalize()} has the player's own figures. {advice}"
    assert [each[:4] for each in sheet(who).problems if each.step == "review"] == [
        (f"own-replaces-book:{table}:{name}", kind, "review", message)
    ]
