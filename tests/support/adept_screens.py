"""Adepts for the tests of Earthdawn's screens and the GM's table, and ways to read those screens."""

from rules.catalogue import data_of
from tests.support.adepts import ours
from tests.support.characters import EARTHDAWN_ATTRIBUTES, character

WIDE = (200, 40)


def adept(discipline="warrior", circle=1, talents=None, *, race="dwarf", past=None, **keys):
    """Every attribute is 16, which is step 7. A Wound at 11, out at 31, dead at 39."""
    established = {
        "circles": {discipline: circle},
        "attributes": dict.fromkeys(EARTHDAWN_ATTRIBUTES, 16),
        "talents": talents or {"melee-weapons": 3},
        **(past or {}),
    }
    return character(
        game="earthdawn", race=race, discipline=discipline, established=established, **{"name": "Hero", **keys}
    )


def house_rules(**rules):
    """A campaign with those rules changed, for an adept's `campaign`."""
    changed = {name.replace("_", "-"): rule for name, rule in rules.items()}
    return ours(house={"rules": changed})


def entries(of):
    """The ledger, without its entries' ids and stamps."""
    stamps = ("id", "date", "time", "at", "by")
    return [{key: each[key] for key in each if key not in stamps} for each in data_of(of).get("ledger", [])]


def last_entry(player):
    return entries(player.character)[-1]


def find(player, words):
    return player.press("/").paste(words).press("escape")


def explained(player):
    words = player.press("ctrl+e").words
    assert "Explanation" in words
    player.press("escape")
    return words
