"""What a GM does to a campaign, and how it then reads."""

import pytest

from rules import Refusal, new_character
from rules.catalogue import data_of, load, sheet_of
from rules.engine.actions.campaign_edits import (
    with_allowed,
    with_house_row,
    with_house_row_renamed,
    with_start,
    without_house_row,
)
from rules.engine.errors import BadData
from rules.engine.sheet import differences
from rules.games.earthdawn.adept.choices import SILVER, TALENT_RANKS
from rules.games.earthdawn.tables import DISCIPLINES, ITEMS, RACES, RULES
from tests.support.characters import PARLAINTH, campaign, sheet

GAME = load("earthdawn")


def vale(**keys):
    return campaign(game="earthdawn", name="Vale", **keys)


def lines(of):
    return {each.title: [(line.label, line.text) for line in each.lines] for each in sheet(of).sections}


def test_rows_are_allowed_one_by_one_and_none_means_all():
    rules = with_allowed(vale(), DISCIPLINES, "thief", True)
    for race in ("elf", "ork", "ork"):
        rules = with_allowed(rules, RACES, race, True)
    assert rules.allowed == {"disciplines": ("thief",), "races": ("elf", "ork")}
    rules = with_allowed(rules, RACES, "elf", False)
    assert RACES.permitted(new_character("earthdawn", rules)) == ["ork"]
    assert with_allowed(rules, RACES, "ork", False) == vale(allowed={"disciplines": ["thief"]})


def test_a_budget_is_stored_only_while_it_is_not_the_usual():
    rules = with_start(with_start(vale(), SILVER, 0), TALENT_RANKS, 10)
    assert rules.start == {"silver": 0, "talent_ranks": 10}
    assert with_start(rules, SILVER, 120).start == {"talent_ranks": 10}
    with pytest.raises(BadData, match="from 0 to 99"):
        with_start(rules, TALENT_RANKS, 100)


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        (None, (8, False, "unconfirmed")),
        (vale(start={"silver": 1}), (8, False, "unconfirmed")),
        (vale(start={"talent_ranks": 0}), (0, True, "house rule")),
    ],
)
def test_a_character_has_the_campaigns_budget_or_else_the_usual(rules, expected):
    who = new_character("earthdawn", rules)
    assert (TALENT_RANKS.of(who), TALENT_RANKS.is_set(who), TALENT_RANKS.source(who)) == expected


def test_house_rules_are_added_changed_and_removed():
    rules = with_house_row(vale(), ITEMS, "Broadsword", {"price": 30})
    rules = with_house_row(with_house_row(rules, ITEMS, "Hat", {}), RULES, "Training fees", {"on": False})
    assert rules.house == {"items": {"broadsword": {"price": 30}, "Hat": {}}, "rules": {"training-fees": {"on": False}}}
    rules = without_house_row(GAME, with_house_row(rules, RULES, "training-fees", {"on": True}), ITEMS, "Hat")
    assert rules == vale(house={"items": {"broadsword": {"price": 30}}})
    assert with_house_row(rules, ITEMS, "broadsword", {"price": 25}) == vale()


def test_a_renamed_house_row_is_as_if_it_had_always_had_that_name():
    def with_race(name):
        """A discipline has the race's first name too."""
        house = {"races": {name: {"modifiers": {"luck": 1}}}, "disciplines": {"Gnome": {"barred": [name]}}}
        return vale(house=house, allowed={"races": ["elf", name], "disciplines": ["Gnome"]})

    renamed = with_house_row_renamed(GAME, with_race("Gnome"), RACES, "Gnome", "Kobold")
    assert data_of(renamed) == data_of(with_race("Kobold"))


def test_a_new_campaign_reads_as_the_books_rules_and_needs_a_name():
    new = campaign(game="earthdawn")
    assert lines(new) == {
        "Start": [("Attribute points", "66"), ("Talent ranks", "8"), ("Silver", "120"), ("Circle", "1")],
        "Allowed": [("Methods", "all"), ("Races", "all"), ("Disciplines", "all"), ("Waivers", "yes")],
    }
    assert [each[:3] for each in sheet(new).problems] == [("name-missing", "unfinished", "details")]
    assert sheet(new.renamed("Vale"))[:3] == ("Vale", "Campaign", "Earthdawn") and not sheet(vale()).problems


def test_a_campaigns_sheet_shows_all_that_it_changes():
    house = {"races": {"Gnome": {}, "elf": {"karma_die": 8, "flies": True, "hat": "red"}}}
    rules = vale(
        notes="Wet.", allow_waivers=False, allowed={"races": ["elf", "Gnome"]}, start={"silver": 5}, house=house
    )
    shown, found = lines(rules), sheet(rules).values
    assert shown["Allowed"] == [
        ("Methods", "all"),
        ("Races", "Elf and Gnome"),
        ("Disciplines", "all"),
        ("Waivers", "no"),
    ]
    assert shown["House rules"] == [("Gnome", "the usual figures"), ("Elf", "karma die: 8; flies: yes")]
    assert shown["Details"] == [("Notes", "Wet.")]
    assert found["silver"].parts == (("Set here", 5, "house rule"),)
    assert found["talent_ranks"].parts == (("The usual", 8, "unconfirmed"),)
    assert [each.rule for each in sheet(rules).problems] == ["unknown-key:house.races.elf.hat"]


def test_a_house_row_is_removed_with_its_typos_unless_it_is_in_use():
    game = load("earthdawn")
    with_typo = campaign(PARLAINTH.replace("willpower", "wilpower"))
    assert "house" not in data_of(without_house_row(game, with_typo, game.table("races"), "Jubruq"))
    with pytest.raises(Refusal, match="still in use"):
        without_house_row(game, campaign(PARLAINTH, allowed={"races": ["jubruq"]}), game.table("races"), "Jubruq")


def test_the_order_of_a_rows_keys_is_no_difference():
    rows = ({"karma": 8, "flies": True}, {"flies": True, "karma": 8})
    first, second = (sheet_of(campaign(game="earthdawn", house={"races": {"Gnome": row}})) for row in rows)
    assert differences(first, second) == []
