"""What an adept who is made at a higher circle has bought and found."""

from collections import Counter
from random import Random

import pytest

from rules import new_character
from rules.engine.actions.suggestions import MakeUp
from rules.games.earthdawn.advancement.outfits import outfit, purse_at
from rules.games.earthdawn.events.goods import ForgeItem, NameItem, Trade
from rules.games.earthdawn.events.legend import RaiseAttribute
from rules.games.earthdawn.events.threads import GainThreadItem, LearnKey, RaiseThread
from rules.games.earthdawn.tables import ITEMS
from tests.support.adepts import of_kind, planned, rich_veteran
from tests.support.characters import after, recorded, values


def bought(who):
    return {event.item: event.amount for event in planned(who, outfit) if type(event) is Trade and event.amount > 0}


def test_better_gear_is_bought_and_the_old_sold_for_half():
    assert planned(rich_veteran("warrior", 2, equipment={"leather": 1, "club": 2, "dagger": 1}), outfit) == [
        Trade("leather", -1, 5),
        Trade("hardened-leather", 1, -40),
        Trade("club", -2, 2),
        Trade("broadsword", 1, -25),
        ForgeItem("broadsword", "Forged broadsword", 1, -150),
        Trade("booster-potion", 1, -50),
    ]
    assert planned(rich_veteran("warrior", 1, equipment=["padded-leather", "broadsword"]), outfit) == [
        Trade("dagger", 1, -0.8)
    ]


@pytest.mark.parametrize(("price", "is_bought"), [(25 * 3 * 3, True), (25 * 3 * 3 + 1, False)])
def test_how_much_one_thing_may_cost(price, is_bought):
    who = rich_veteran("warrior", 3, own={"items": {"living-crystal": {"price": price}}})
    assert ("living-crystal" in bought(who)) == is_bought


@pytest.mark.parametrize(
    ("circle", "boosters", "potions", "charms", "forged"),
    [(3, 1, 0, 0, 1), (4, 2, 1, 1, 2), (8, 3, 2, 2, 4), (15, 3, 3, 3, 5)],
)
def test_supplies_and_forging_grow_with_the_circle(circle, boosters, potions, charms, forged):
    who = rich_veteran("warrior", circle)
    got, events = bought(who), planned(who, outfit)
    assert (got["booster-potion"], got.get("healing-potion", 0)) == (boosters, potions)
    assert [count for name, count in got.items() if ITEMS.packaged[name].kind == "charm"] == [1] * charms
    assert ForgeItem("broadsword", "Forged broadsword", forged, -150 * forged) in events
    assert Trade("booster-potion", boosters, -50 * boosters) in events


@pytest.mark.parametrize(
    ("held", "torches", "item", "fits"),
    [
        (["leather"], 105 - 20, "hardened-leather", True),
        (["leather"], 105 - 19, "hardened-leather", False),
        (["blood-pebble", "broadsword"], 105 - 4 - 2 * 2, "booster-potion", True),
        (["blood-pebble", "broadsword"], 105 - 4 - 3, "booster-potion", False),
    ],
)
def test_nothing_is_bought_that_cannot_be_carried(held, torches, item, fits):
    who = rich_veteran("warrior", 2 if "leather" in held else 4, equipment={**dict.fromkeys(held, 1), "torch": torches})
    assert (item in bought(who)) == fits
    assert item in bought(recorded(who, RaiseAttribute("strength")))


@pytest.mark.parametrize(
    ("discipline", "keys", "wanted", "unwanted"),
    [
        ("sky-raider", {"equipment": ["leather"]}, "battle-axe", "broadsword"),
        ("sky-raider", {"equipment": ["buckler"]}, "broadsword", "battle-axe"),
        ("archer", {"equipment": ["buckler"]}, "elven-warbow", "longbow"),
        ("warrior", {"scores": {"strength": 11}}, "short-sword", "broadsword"),
        ("cavalryman", {}, "riding-horse", "lance"),
        ("cavalryman", {"race": "windling"}, "short-sword", "riding-horse"),
    ],
)
def test_only_what_suits_the_adept_is_bought(discipline, keys, wanted, unwanted):
    got = bought(rich_veteran(discipline, 3, **keys))
    assert wanted in got and unwanted not in got


def test_only_one_plain_melee_weapon_of_the_disciplines_liking_is_forged():
    def forged(who):
        return of_kind(ForgeItem, planned(who, outfit))

    assert forged(rich_veteran("archer", 4)) == []
    assert forged(rich_veteran("warrior", 4, equipment=["battle-axe", "broadsword", "short-sword"])) == ["broadsword"]
    assert forged(after(rich_veteran("warrior", 4, equipment=["broadsword"]), NameItem("broadsword", "Bite"))) == []


ARCHERS = ("espagra-boots", "bracers-of-aras", "spike-gauntlets")
LONG = {"thread_items": {name: {"ranks": [{"key": "its name"}, *[{}] * 13, {"key": "its end"}]} for name in ARCHERS}}


@pytest.mark.parametrize(
    ("circle", "weaving", "ranks"), [(4, 5, []), (5, 5, [3]), (9, 5, [7]), (10, 1, [8]), (15, 5, [13, 11, 9])]
)
def test_a_thread_item_is_found_each_five_circles_and_the_later_ones_have_fewer_ranks(circle, weaving, ranks):
    events = planned(rich_veteran("archer", circle, {"thread-weaving": weaving}, own=LONG, equipment=["torch"]), outfit)
    assert list(Counter(of_kind(RaiseThread, events)).values()) == ranks
    assert len(of_kind(LearnKey, events)) == len(of_kind(GainThreadItem, events)) == len(ranks)
    assert "torch" not in of_kind(Trade, events)


def test_the_first_find_is_one_of_the_two_best():
    who = rich_veteran("archer", 5, {"thread-weaving": 1})
    assert {of_kind(GainThreadItem, planned(who, outfit, seed))[0] for seed in range(20)} == set(ARCHERS[:2])


def test_a_thread_weapon_replaces_a_plain_one_and_is_not_replaced():
    def with_weapon(**keys):
        return planned(rich_veteran("sky-raider", 15, {"thread-weaving": 5}, **keys), outfit)

    events = with_weapon(equipment=["club"])
    assert "three-axe" in of_kind(GainThreadItem, events) and Trade("club", -1, 1) in events
    assert "battle-axe" not in of_kind(Trade, events)
    for keys in ({"past": {"threads": {"lightning-mace": 0}}}, {"equipment": ["buckler"]}):
        assert "three-axe" not in of_kind(GainThreadItem, with_weapon(**keys))
    owned = with_weapon(past={"threads": {"lightning-mace": 0, "bracers-of-aras": 0}})
    assert "mace" not in of_kind(Trade, owned) and "bracers-of-aras" not in of_kind(RaiseThread, owned)


def test_the_purse_is_twenty_to_forty_silver_times_the_circle_squared():
    rng = Random(0)
    assert {purse_at(1, rng) for _ in range(500)} == set(range(20, 41))
    assert all(20 * 9 <= purse_at(3, rng) <= 40 * 9 for _ in range(20))


@pytest.mark.parametrize("seed", range(40))
def test_an_adept_who_is_made_at_circle_eight_has_more_than_three_armor(seed):
    assert values(after(new_character("earthdawn"), MakeUp(8), rng=Random(seed)), "physical_armor")[0] > 3


@pytest.mark.parametrize("keys", [{"race": "obsidiman"}, {"scores": {"strength": 1}}])
def test_one_whom_the_disciplines_armor_does_not_suit_gets_blood_pebbles(keys):
    assert "blood-pebble" in bought(rich_veteran("beastmaster", 8, **keys))
