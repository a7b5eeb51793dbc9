"""Characters and campaigns to and from a file's data."""

import pytest

from rules import new_character
from rules.catalogue import data_of
from rules.engine.character.keys import NAME, WAIVERS
from rules.engine.errors import BadData
from tests.support.characters import campaign, character, sheet


def advice(of):
    return [problem.message for problem in sheet(of).problems if problem.rule.startswith("unknown-key")]


@pytest.mark.parametrize(
    ("read", "keys", "message"),
    [
        (character, {}, 'game: must name the game in "quotes": earthdawn, edd2, fullplate or quest-of-destiny'),
        (character, {"game": 1}, 'game: must name the game in "quotes"'),
        (character, {"game": "z" * 61}, f'game: unknown game "{"z" * 60}"; use earthdawn, edd2, fullplate or quest'),
        (character, {"game": "chess", "Format": 2}, "format: this file is from a newer Charwright, and this one reads"),
        (character, {"game": "edd2", "format": 0}, "format: expected a whole number such as 1, found 0"),
        (character, {"game": "edd2", "campaign": {"format": 2}}, "campaign.format: this file is from a newer"),
        (
            character,
            {"game": "edd2", "campaign": {"game": "earthdawn"}},
            "campaign.game: is for another game than edd2",
        ),
        (character, {"game": "edd2", "campaign": "Vale"}, 'campaign: expected a table, found the text "Vale"'),
        (character, {"game": "edd2", "campaign": {"start": 3}}, "campaign.start: expected a table, found 3"),
        (character, {"game": "edd2", "campaign": {"name": 3}}, "campaign.name: expected text"),
        (character, {"game": "edd2", "start": {}}, "is a campaign, not a character"),
        (character, {"game": "edd2", "name": "x" * 201}, "name: has 201 characters; the limit is 200"),
        (character, {"game": "edd2", "notes": "x" * 100_001}, "notes: has 100,001 characters; the limit is 100,000"),
        (character, {"game": "edd2", "name": "A", "Name": "B"}, '"name" and "Name" are the same key'),
        (campaign, {"game": "edd2", "race": "elf"}, "is a character, not a campaign"),
        (campaign, {"game": "edd2", "allow_waivers": 0}, "allow_waivers: expected true or false, found 0"),
    ],
)
def test_a_file_that_cannot_be_read_says_where_and_why(read, keys, message):
    with pytest.raises(BadData) as error:
        read(**keys)
    assert str(error.value).startswith(message)


def test_a_file_that_is_not_plainly_the_other_kind_is_read():
    assert character(game="edd2", name="Vale").name == campaign(game="edd2", name="Vale").name == "Vale"
    assert [key.location for key in character(game="edd2", race="elf", start={}).unknown] == [("start",)]
    assert [key.location for key in campaign(game="edd2", race="elf", start={}).unknown] == [("race",)]


def test_what_is_empty_or_usual_is_not_written():
    bare = {"format": 1, "game": "earthdawn"}
    typed = character(**bare, name="", race=" ", talents={}, ledger=[], own={"items": {}})
    assert data_of(typed) == bare and typed == new_character("earthdawn")
    empty = campaign(**bare, name="", allow_waivers=True, allowed={"races": []}, house={"items": {}})
    assert data_of(empty) == bare and empty == campaign(**bare)


def test_a_campaign_is_written_as_it_was_read_with_its_unknown_keys():
    data = {
        "format": 1,
        "game": "earthdawn",
        "name": "Vale",
        "notes": "Wet.",
        "allow_waivers": False,
        "mood": "grim",
        "allowed": {"races": ["troll", "Gnome"], "hats": ["red"]},
        "start": {"silver": 0, "luck": 1},
        "house": {"races": {"Gnome": {"modifiers": {"strength": -1, "luck": 2}, "hat": "red"}}},
    }
    assert data_of(campaign(**data)) == data
    assert data_of(character(game="earthdawn", campaign=data))["campaign"] == data


def test_unknown_keys_are_written_back_where_they_stood():
    data = {
        "format": 1,
        "game": "earthdawn",
        "adjustments": [{"to": "karma", "amount": 1, "why": "luck"}],
        "own": {"thread_items": {"Ring": {"ranks": [{}, {"effects": {"luck": 1}}]}}},
    }
    assert data_of(character(**data)) == data


def test_an_unknown_key_goes_back_under_the_clean_spelling_of_its_table():
    who = character(game="earthdawn", own={"races": {"ELF": {"Modifiers": {"luck": 1}}}})
    assert data_of(who)["own"] == {"races": {"elf": {"modifiers": {"luck": 1}}}}


def test_unknown_keys_are_advice_in_the_order_of_their_locations():
    who = character(game="earthdawn", zeal=1, nmae="Pip", campaign={"nots": ""})
    assert advice(who) == [
        "The file's key nmae is unknown; did you mean name?",
        "The file's key zeal is unknown; check its spelling.",
        "The file's key campaign.nots is unknown; did you mean notes?",
    ]
    assert {(each.kind, each.step) for each in sheet(who).problems if "key" in each.rule} == {("advice", "review")}


def test_only_the_first_twenty_unknown_keys_get_a_guess():
    messages = advice(character(game="earthdawn", **{f"discipline{number}": 1 for number in range(21)}))
    assert [each.split("; ")[1] for each in messages] == [*["did you mean discipline?"] * 20, "check its spelling."]


def test_a_change_leaves_the_old_character_as_it_was():
    old = new_character("edd2")
    new = old.renamed("Ash").put(WAIVERS, "rule", "why")
    assert (old.name, old[WAIVERS]) == ("", {}) and old != new and old != "Ash"
    assert new.without(NAME).put(WAIVERS, "rule", None) == old


@pytest.mark.parametrize(
    ("read", "keys", "heading"),
    [
        (character, {"discipline": "Boatman"}, "[own.disciplines]"),
        (character, {"ledger": [{"kind": "talent", "what": "Juggling"}]}, "[own.talents]"),
        (campaign, {"allowed": {"races": ["Jubruq"]}}, "[house.races]"),
    ],
)
def test_an_unknown_row_is_refused_with_the_heading_under_which_it_can_be_added(read, keys, heading):
    with pytest.raises(BadData) as caught:
        read(game="earthdawn", **keys)
    assert str(caught.value).endswith(f"One that Charwright lacks goes under {heading}")
