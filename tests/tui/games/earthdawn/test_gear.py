"""Gear in play: what is shown of a thing, trading in it, and mending the ledger afterwards."""

import re

import pytest

from rules.games.earthdawn.tables import ITEMS
from tests.support.adept_screens import WIDE, adept, entries, explained, find, last_entry
from tests.support.player import on
from tests.support.screen_parts import key_bar, notes
from tests.support.stage import role_of
from tui.games.earthdawn.item_texts import item_description, kind_text


@pytest.fixture
def owning(play):
    def start(equipment=None, size=(80, 24), threads=None, **keys):
        past = {"silver": 1000, "threads": threads or {}}
        return play(on(adept(past=past, equipment=equipment or {}, **keys), "gear"), size)

    return start


@pytest.mark.parametrize(
    ("item", "kind", "description"),
    [
        ("dagger", "melee +2", "1 lb, damage is your Strength step + 2, size 1, range 10/20 yd."),
        ("sling", "missile +2", "1 lb, damage is your Strength step + 2, size 2, range 20/40 yd."),
        ("hide", "armor 5/1", "25 lb, Physical Armor 5, Mystic 1, initiative -1."),
        ("torch", "gear", "1 lb."),
    ],
)
def test_an_item_is_described_by_its_kind(item, kind, description):
    hero = adept()
    row = ITEMS.get(hero, item)
    assert kind_text(row) == kind
    assert item_description(hero, row, lambda _: 16) == description


def test_what_is_owned_comes_before_each_kind_of_ware(owning):
    player = owning({"dagger": 2, "leather": 1}, WIDE, race="troll")
    # A troll's armor costs a tenth more, and weighs a quarter more.
    words = re.sub("[▁-█] ", "", player.words)  # Without the scrollbar.
    owned = "Owned ▸ Dagger 2 8 cp melee +2 1 Leather 1 11 sp armor 3/0 18.75"
    assert f"{owned} Melee weapons to buy ✗ Knife 3 cp melee +1 0.625 ✗ Dagger 2 8 cp melee +2 1 ✗ Sap 3" in words
    assert "Purse 1,000 sp" in player.words and "20.75 of 165 lb carried" in player.words
    assert role_of(player, "Leather  ") == "good" and role_of(player, "Club  ") == "text"
    assert "⏎ more" in key_bar(player)
    assert "a troll can use sizes 2 to 6" in player.words
    words = explained(player)
    assert "Dagger attack" in words and "Dagger damage" in words and "Source: another edition." in words
    player.select("Knife")
    assert "⏎ buy" in key_bar(player)
    assert "Missile weapons to buy ✗ Blowgun" in find(player, "windling sword").words


def test_a_ware_is_bought_and_sold_at_a_price_that_is_asked_for(owning):
    player = owning(race="troll")
    assert "Owned" not in player.words
    for key in ("left", "ctrl+w"):
        assert "You have none of that." in player.press(key).words
    find(player, "leather").press("space")
    assert "Gain Leather" in player.words and "You have 1,000 sp." in player.words
    assert "from 1 to 999" in player.press("0", "ctrl+s").words
    player.press("backspace", "3", "ctrl+s")
    assert last_entry(player) == {"kind": "item", "what": "leather", "amount": 3, "silver": -33}
    assert "from 1 to 3" in player.press("left", "4", "ctrl+s").words
    player.press("backspace", "2", "down", "4", "ctrl+s")
    assert last_entry(player) == {"kind": "item", "what": "leather", "amount": -2, "silver": 8}
    assert last_entry(player.press("left", "ctrl+s")) == {"kind": "item", "what": "leather", "amount": -1}
    assert last_entry(player.press("right", "down", "0", "ctrl+s")) == {"kind": "item", "what": "leather", "amount": 1}


def test_silver_is_gained_or_spent_but_not_nothing(owning):
    player = owning().press("alt+m").paste("10000000").press("ctrl+s")
    assert "-9,999,999 to 9,999,999" in player.words
    player.press("ctrl+u", "0", "ctrl+s")
    assert not player.character.ledger and "Gained, or with - spent:" in player.words
    player.press("backspace").type("-2.5").press("down").type("ale").press("enter")
    assert last_entry(player) == {"kind": "silver", "amount": -2.5, "note": "ale"}


def test_a_thing_is_stowed_readied_named_and_added_to(owning):
    player = owning({"torch": 2}, (119, 24)).press("space")
    assert "1 Sell it, use it up or lose it 2 Stow it 3 Name it to tell one from the rest 4 Gain more" in player.words
    assert "thread" not in player.words
    assert "Torch 2 5 cp stowed" in player.press("2").words and "Stowed. 1 lb." in notes(player)
    assert "2 Ready it" in player.press("space").words
    assert "Torch 2 5 cp gear" in player.press("escape", "ctrl+w").words
    assert last_entry(player.press("space", "4", "ctrl+s")) == {
        "kind": "item",
        "what": "torch",
        "amount": 1,
        "silver": -0.5,
    }
    assert "Name one torch" in player.press("space", "3").words
    player.type("Sun").press("enter").select("Sun (torch)").press("space")
    assert "2 Stow it" in player.words and "Name it" not in player.words and "Gain more" not in player.words
    assert last_entry(player.press("1", "ctrl+s")) == {"kind": "item", "what": "torch", "amount": -1, "name": "Sun"}


def test_forging_names_a_thing_once_and_is_paid_for(owning):
    player = owning({"dagger": 1, "leather": 1}).press("space", "3")
    assert "Damage steps added 1 Price paid 0 Its name Forged dagger" in player.words
    assert "from 1 to 15" in player.press("0", "ctrl+s").words
    assert "A smith asks 50" in player.press("backspace", "2", "down").words
    player.type("100").press("ctrl+s")
    assert last_entry(player) == {
        "kind": "item-forged",
        "what": "dagger",
        "name": "Forged dagger",
        "amount": 2,
        "silver": -100,
    }
    assert "Forged +2." in notes(player.select("Forged dagger"))
    assert "melee +2, forged +2" in player.resize(*WIDE).words
    assert "Its name" not in player.press("space", "3").words
    assert player.press("ctrl+s").value("weapon_forged_dagger_damage_step") == 7 + 2 + 3
    assert "Armor added 1" in player.select("Leather").press("space", "3").words
    assert player.press("ctrl+s").value("physical_armor") == 3 + 1


def test_a_thread_item_is_found_and_has_no_price(owning):
    player = find(owning(size=(120, 40)), "bracers of aras")
    assert "Thread items to find ▸ Bracers of Aras" in player.words
    assert "elemental water. Spell Defense 14. Most threads 3. Rank 1:" in player.words
    assert "Source: another edition." in explained(player)
    assert "✓ Rank" not in player.words and "Rank 5" in player.words
    assert "0 to 9,999,999" in player.press("right", "-", "1", "enter").words
    player.press("ctrl+u").type("40").press("enter")
    assert last_entry(player) == {"kind": "thread-item", "what": "bracers-of-aras", "silver": -40}
    assert "Drop its thread" not in player.press("home", "space").words


def test_a_thread_is_dropped(owning):
    player = owning(threads={"bracers-of-aras": 2}).press("space").select("Drop its thread").press("enter")
    assert last_entry(player) == {"kind": "thread-dropped", "what": "bracers-of-aras"}


def test_an_item_of_ones_own_is_typed_in_gained_and_changed(owning):
    player = owning(size=(119, 24)).press("alt+c")
    assert "That is not a thing of your own making. ^o types one in." in player.words
    player.press("ctrl+o", "1").paste("Pebble").press("down", "down", "3", "ctrl+s")
    assert "Gain Pebble" in player.words
    assert last_entry(player.press("ctrl+s")) == {"kind": "item", "what": "Pebble", "amount": 1, "silver": -3}
    player.press("home", "alt+c", "down", "down", "7", "ctrl+s")
    assert player.data["own"] == {"items": {"Pebble": {"price": 7}}}
    assert "Nothing matches." in player.press("/").type("qqq").words
    assert player.press("ctrl+u").paste("pebble").words.count("Pebble 1 7 sp gear") >= 2


def test_a_thread_item_of_ones_own_is_owned_at_once(owning):
    player = owning().press("ctrl+o", "2").paste("Thorn").press("ctrl+s", "home")
    assert last_entry(player) == {"kind": "thread-item", "what": "Thorn"}
    assert "Spell Defense" not in player.words and "Most threads" not in player.words
    assert "Change Thorn" in player.press("alt+c").words


BOUGHT = {"kind": "item", "what": "torch", "amount": 2, "silver": -5}
GRAZE, WOUND = {"kind": "hit", "amount": 5}, {"kind": "hit", "amount": 12, "wound": True}


@pytest.mark.parametrize(
    ("entry", "keys", "mended"),
    [
        (BOUGHT, ["down", "3"], BOUGHT | {"amount": 3, "silver": -7.5}),
        (BOUGHT, ["down", "3", "down", "-", "6"], BOUGHT | {"amount": 3, "silver": -6}),
        (GRAZE, ["1", "1"], WOUND | {"amount": 11}),
        (WOUND, ["1", "0"], GRAZE | {"amount": 10}),
        (WOUND, ["1", "3", "down", "n"], GRAZE | {"amount": 13}),
        (WOUND | {"amount": 3}, ["down", "down", "x"], WOUND | {"amount": 3, "note": "x"}),
        ({"kind": "silver", "amount": 5}, ["7"], {"kind": "silver", "amount": 7}),
    ],
)
def test_a_price_follows_its_count_and_a_wound_its_damage_unless_changed_too(play, entry, keys, mended):
    player = play(on(adept(past={"silver": 100}, ledger=[entry]), "ledger")).press("space", *keys, "ctrl+s")
    assert entries(player.character) == [mended]


def test_five_potions_cost_five_and_are_one_entry(pip_on):
    player = pip_on("play", ledger=[{"kind": "silver", "amount": 200}])
    load_before = player.value("load")
    player.press("i").type("/booster pot").press("escape", "right", "5", "ctrl+s")
    assert (player.value("silver"), player.value("load")) == (320 - 5 * 50, load_before + 5 * 2)
    assert "Amount 5, cost 250 sp" in notes(player.go_to("Ledger"))
    assert (player.press("d").value("silver"), player.value("load")) == (320, load_before)


def test_a_potion_is_drunk_from_the_gear(owning):
    player = owning({"healing-potion": 2}, ledger=[{"kind": "hit", "amount": 12, "wound": True}]).press("enter")
    assert "1 Use it mends 1 Wound" in player.words
    assert player.press("1").value("wounds") == 0 and "Used Healing potion. It mends 1 Wound." in player.words
    assert "Healing potion 1 300 sp" in player.words
    assert last_entry(player) == {"kind": "item-used", "what": "healing-potion", "spent": True}
