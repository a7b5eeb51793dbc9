"""A game's tables with the rows of a player's own, and changes to those."""

import pytest

from rules import Refusal
from rules.catalogue import data_of
from rules.engine.actions.book import KeepInCampaign
from rules.engine.actions.own_rows import RemoveOwnRow, RenameOwnRow, SetOwnRow
from rules.engine.errors import BadData
from rules.engine.tables.optional_rules import OptionalRule
from rules.games.earthdawn.tables import ITEMS, RACES
from tests.support.characters import PARLAINTH, after, campaign, character, sheet
from tests.support.samples import (
    blank_adept,
)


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


def test_a_row_stores_what_differs_from_the_usual_and_keeps_what_is_not_named():
    who = after(blank_adept(), SetOwnRow("items", " Hat ", {"kind": "gear"}))
    assert own(who) == {"items": {"Hat": {}}}
    who = after(who, SetOwnRow("items", "hat", {"price": "2", "weight": 1}), SetOwnRow("items", "HAT", {"weight": 0}))
    assert own(who) == {"items": {"Hat": {"price": 2}}}


def test_a_books_row_with_its_own_figures_is_the_books_again():
    dear = after(blank_adept(), SetOwnRow("items", "Broadsword", {"price": 30, "damage": 5}))
    assert own(dear) == {"items": {"broadsword": {"price": 30}}}
    assert after(dear, SetOwnRow("items", "broadsword", {"price": 25})) == blank_adept()


def test_a_thousand_rows_of_ones_own_are_the_limit():
    who = blank_adept(own={"items": {f"Hat {number}": {} for number in range(999)}})
    who = after(who, SetOwnRow("items", "The last", {}))
    with pytest.raises(Refusal, match="The limit is 1,000 items of your own"):
        after(who, SetOwnRow("items", "One more", {}))


def test_a_row_is_removed_with_its_typos_and_no_others():
    typo = {"modifiers": {"luck": 1}}
    who = blank_adept(
        own={"races": {"Gnome": typo, "Imp": typo}, "items": {"Gnome": {"effects": {"luck": 1}}}}, mood="grim"
    )
    left = blank_adept(own={"races": {"Imp": typo}, "items": {"Gnome": {"effects": {"luck": 1}}}}, mood="grim")
    assert data_of(after(who, RemoveOwnRow("races", "Gnome"))) == data_of(left)


@pytest.mark.parametrize(
    ("act", "reason"),
    [
        (RemoveOwnRow("races", "Gnome"), 'That row is still in use, at race: unknown race "Gnome"'),
        (RemoveOwnRow("items", "Hat"), "Hat is still in use. Give it back first."),
        (SetOwnRow("rules", "Luck", {}), "There is no rule called Luck."),
        (SetOwnRow("items", " ", {}), "Can't be empty."),
        (SetOwnRow("items", "Hat", {"price": -1}), "Must be from 0 to 1,000,000."),
        (SetOwnRow("items", "Hat", {"hue": 1, "fit": 2}), "Item rows have no field hue."),
        (RenameOwnRow("items", "Hat", " "), "Can't be empty."),
    ],
)
def test_a_change_that_cannot_be_made_says_why(act, reason):
    with pytest.raises(Refusal) as refusal:
        after(blank_adept(race="Gnome", equipment={"Hat": 1}, own={"races": {"Gnome": {}}, "items": {"Hat": {}}}), act)
    assert str(refusal.value).startswith(reason)


def with_race(name):
    """An item has the race's first name too."""
    rows = {
        "races": {name: {"modifiers": {"luck": 1}, "hat": "red"}, "Imp": {}},
        "items": {"Gnome": {}},
        "disciplines": {"Tinker": {"barred": ["elf", name], "kit_weapons": ["Gnome"]}},
    }
    return blank_adept(name="Gnome", race=name, equipment={"Gnome": 1}, own=rows)


def with_talent(name):
    target = f"talent_{name.lower().replace(' ', '_')}_step"
    rows = {
        "talents": {name: {}},
        "items": {"Horn": {"effects": {name: 1, "physical_defense": 1}}},
        "knacks": {"Echo": {"talent": name}},
        "thread_items": {"Ring": {"ranks": [{"effects": {name: 1}}]}},
    }
    return blank_adept(
        own=rows,
        waivers={f"talents-cap:{name}": "a gift", "talents-cap:Grand Yodel": "another"},
        adjustments=[{"to": target, "amount": 1}, {"to": "Talent Yodeling Step", "amount": 1}],
        ledger=[{"kind": "talent", "what": name}, {"kind": "adjustment", "to": target, "amount": 2}],
    )


def with_item(name):
    ledger = [{"kind": "item", "what": name, "amount": 1, "name": each} for each in (name, "Biter")]
    adjustments = [{"to": f"weapon_{name.lower()}_damage_step", "amount": 1}]
    return blank_adept(own={"items": {name: {"kind": "melee"}}}, ledger=ledger, adjustments=adjustments)


@pytest.mark.parametrize(
    ("make", "table", "old", "new"),
    [
        (with_race, "races", "Gnome", "Kobold"),
        (with_race, "races", "Gnome", "GNOME"),
        (with_talent, "talents", "Yodel", "Wolf Call"),
        (with_item, "items", "Cleaver", "Chopper"),
    ],
)
def test_a_renamed_row_is_as_if_it_had_always_had_that_name(make, table, old, new):
    assert data_of(after(make(old), RenameOwnRow(table, old, f" {new} "))) == data_of(make(new))


@pytest.mark.parametrize("noun", ["spell", "skill", "power"])
def test_an_adjustment_follows_a_renamed_ability(noun):
    def with_ability(name):
        rows, held = {f"{noun}s": {name: {"roll": "d20"}}}, {f"{noun}s": [name]}
        return character(
            game="fullplate", own=rows, from_book=held, adjustments=[{"to": f"{noun}_{name}_roll", "amount": 2}]
        )

    assert after(with_ability("roll"), RenameOwnRow(f"{noun}s", "roll", "tumble")) == with_ability("tumble")


def test_rows_that_are_kept_in_a_campaign_join_its_others():
    who = blank_adept(race="Gnome", own={"races": {"Gnome": {"karma": 3}}})
    rules = campaign(game="earthdawn", name="Vale", house={"items": {"Hat": {}}})
    kept = after(who, KeepInCampaign(rules))
    assert not kept.own and kept.campaign == rules._replace(house={**rules.house, **who.own})
    with pytest.raises(Refusal, match="no rows of your own yet"):
        after(kept, KeepInCampaign(rules))
