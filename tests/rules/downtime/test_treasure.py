"""Things and money that change hands. Each adept starts with 120 sp, less what they have bought."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import Refusal, apply
from rules.catalogue import data_of
from rules.downtime.party import MarkAbsent
from rules.downtime.treasure import Belongings, Give, Hoard, giver_of, givers_at_hand, wares
from rules.engine.actions.entries import MendEntry, RemoveEntry
from rules.engine.character.ledger import Stamp
from rules.fight import GM
from rules.fight.resolving import Do, Hurt
from rules.fight.state.loot import LOOT, THINGS, Loot
from rules.games.earthdawn.events.goods import ForgeItem, SilverChange
from rules.games.earthdawn.tables import ITEMS
from tests.support.characters import GAMES, lines, random_character, refusal, reopened
from tests.support.fights import GOB, Bout, thief, warrior, wizard
from tests.support.samples import encounter

ALL = ("Ada", "Ysa", "Tam")


def party(*, against=(), **adas):
    return Bout(warrior(**adas), wizard(), thief(), against=against, begins=False)


def owned(bout, name):
    return dict(Belongings(bout.id_of(name)).stock(bout.fight).whole.things)


def purses(bout):
    return [bout.value(name, "silver") for name in ALL]


def from_nowhere(*to, money=0, **things):
    hoard = Hoard(Loot(things, money))
    return lambda bout: bout.do(GM, Give(hoard, hoard.stock(bout.fight).whole, to))


def test_a_gift_costs_nothing_and_says_where_it_is_from():
    bout = party()
    before = purses(bout)
    from_nowhere("Ysa", healing_potion=2)(bout)
    assert owned(bout, "Ysa") == {"Healing potion": 2} and purses(bout) == before
    assert bout["Ysa"].body.character.ledger[0].note == "Treasure"
    assert bout.read_by("Tam") == ["Ysa: Gets 2 × Healing potion."]


def test_silver_is_split_to_the_copper_and_things_are_dealt_round():
    bout = party()
    before = purses(bout)
    from_nowhere(*ALL, money=100, dagger=4, spear=1, sling=1)(bout)
    assert [round(now - was, 2) for now, was in zip(purses(bout), before, strict=True)] == [33.4, 33.3, 33.3]
    assert [owned(bout, name).get("Dagger") for name in ALL] == [2, 1, 1]
    assert "Spear" in owned(bout, "Ysa") and "Sling" in owned(bout, "Tam")


def test_the_deal_goes_on_from_one_kind_of_thing_to_the_next():
    bout = party()
    from_nowhere(*ALL, dagger=2, spear=1)(bout)
    assert [owned(bout, name).get("Dagger", 0) + owned(bout, name).get("Spear", 0) for name in ALL] == [1, 1, 1]


@given(st.integers(1, 10**6), st.integers(1, 99), st.lists(st.sampled_from(ALL), min_size=1, max_size=4))
def test_a_split_neither_makes_nor_loses_anything(hundredths, daggers, to):
    bout = party()
    before = sum(purses(bout))
    from_nowhere(*to, money=hundredths / 100, dagger=daggers)(bout)
    assert sum(purses(bout)) - before == pytest.approx(hundredths / 100)
    assert sum(owned(bout, name).get("Dagger", 0) for name in ALL) == daggers


def test_the_loot_can_be_given_only_once():
    bout, loot = party(), Hoard(Loot({"daggers": 2, "gold": 2, "7.5sp": 1, "2 sp 5 cp": 1}, 5), id=LOOT)
    assert loot.stock(bout.fight).whole == Loot({"Dagger": 2}, 35)
    bout.do(GM, Give(loot, Loot({"Dagger": 1}, 30), ["Ada"]))
    assert loot.stock(bout.fight).whole == Loot({"Dagger": 1}, 5)
    for too_much, why in ((Loot({"Dagger": 2}), "from 1 to 1"), (Loot({}, 6), "only 5 sp"), (Loot(), "nothing")):
        with pytest.raises(Refusal, match=why):
            bout.do(GM, Give(loot, too_much, ["Ada"]))
    for what, left in ((Loot({}, 2), Loot({"Dagger": 1}, 3)), (Loot({"Dagger": 1}), Loot({}, 3))):
        assert loot.stock(bout.do(GM, Give(loot, what, ["Tam"])).fight).whole == left


def test_a_name_that_no_table_has_is_a_keepsake():
    bout = party()
    from_nowhere("Tam", **{"a jade ring": 1})(bout)
    assert "a jade ring" in lines(bout["Tam"].body.character, "Equipment")


def test_a_player_hands_over_a_forged_weapon_with_its_forging():
    bout = party().do("Ada", Do(ForgeItem("broadsword", "Biter", 2)))
    bout.do("Ada", Give(Belongings("Ada"), Loot({"Biter": 1}, 10), ["Tam"]))
    assert "Biter" not in owned(bout, "Ada") and bout.read_by("Ysa") == ["Tam: Gets Biter and 10 sp from Ada."]
    assert bout.value("Tam", "weapon_biter_damage_step") == 5 + 5 + 2  # Strength 10, a broadsword, the smith's.
    with pytest.raises(Refusal, match="no more Biter"):
        bout.do("Ada", Give(Belongings("Ada"), Loot({"Biter": 1}), ["Ysa"]))


def test_neither_half_of_a_hand_over_is_a_players_to_remove_or_mend():
    bout = party().do("Ada", Give(Belongings("Ada"), Loot({}, 5), ["Tam"]))
    for who in (bout["Ada"].body.character, bout["Tam"].body.character):
        [entry] = who.ledger
        for action in (RemoveEntry(entry.id), MendEntry(entry.id, SilverChange(1), "", None)):
            assert "one half of a hand-over" in refusal(who, action)
        assert not apply(who, RemoveEntry(entry.id), Random(), Stamp(author=GM)).character.ledger


def test_a_thing_of_a_players_own_making_brings_its_figures_along():
    bout = party(own={"items": {"Lucky hat": {"effects": {"social_defense": 2}}}}, equipment=["Lucky hat"])
    bout.do("Ada", Give(Belongings("Ada"), Loot({"Lucky hat": 1}), ["Tam"]))
    assert (bout.value("Ada", "social_defense"), bout.value("Tam", "social_defense")) == (6, 7 + 2)
    assert reopened(bout["Tam"].body.character) == bout["Tam"].body.character


def test_it_does_not_turn_into_the_receivers_thing_of_the_same_name():
    ada, tam = (
        make(own={"items": {"Hat": {"weight": lb}}}, equipment=["Hat"]) for make, lb in ((warrior, 1), (thief, 9))
    )
    with pytest.raises(Refusal, match="Tam can't take that"):
        Bout(ada, tam, against=(), begins=False).do("Ada", Give(Belongings("Ada"), Loot({"Hat": 1}), ["Tam"]))


@pytest.mark.parametrize(
    ("give", "why"),
    [
        (Give(Belongings("Tam"), Loot({}, 1), ["Ada"]), "Only the GM"),
        (Give(Hoard(Loot({}, 1)), Loot({}, 1), ["Ada"]), "Only the GM"),
        (Give(Belongings("Ada"), Loot({}, 1), ["Ada"]), "someone else"),
        (Give(Belongings("Ada"), Loot({}, -5), ["Tam"]), "There is only"),
        (Give(Belongings("Ada"), Loot({}, 500), ["Tam"]), "There is only"),
        (Give(Belongings("Ada"), Loot({"Broadsword": -1}), ["Tam"]), "from 1 to 1"),
    ],
)
def test_a_player_gives_only_what_their_own_character_has(give, why):
    with pytest.raises(Refusal, match=why):
        party().do("Ada", give)


def test_a_fallen_character_is_stripped_and_a_stat_block_yields_its_weapons():
    bandit = {"name": "Bandit", "attacks": [{"name": "Short sword", "attack": 5}, {"name": "Kick", "attack": 5}]}
    bout = party(against=[bandit, GOB, {"character": data_of(warrior().renamed("Rival"))}])
    for name in ("Bandit", "Rival"):
        source = giver_of(bout.fight, bout[name])
        bout.do(GM, Give(source, source.stock(bout.fight).whole, ["Ysa"]))
        assert source.stock(bout.fight).whole == Loot({}, 0)
    assert owned(bout, "Ysa") == {"Short sword": 1, "Broadsword": 1, "Hardened leather": 1}
    assert not giver_of(bout.fight, bout["Gob"]).stock(bout.fight).lots
    assert "Rival" not in str(bout.read_by("Ysa")) + str(data_of(bout["Ysa"].body.character))


@pytest.mark.parametrize("game", [each for each in GAMES if each != "earthdawn"])
def test_in_the_other_games_a_thing_is_its_name(game):
    bout = Bout(*(random_character(game).renamed(name) for name in ALL[:2]), against=(), begins=False)
    from_nowhere("Ada", money=7, Torch=3)(bout)
    bout.do("Ada", Give(Belongings("Ada"), Loot({"Torch": 1}, 2), ["Ysa"]))
    assert [Belongings(name).stock(bout.fight).whole for name in ALL[:2]] == [({"Torch": 2}, 5), ({"Torch": 1}, 2)]
    assert "Torch" in lines(reopened(bout["Ysa"].body.character), "Found")


@pytest.mark.parametrize(
    "loot",
    [
        {"rope": 2, "silver": 1200},
        ["2 rope", "1,200 silver"],
        ["rope", " Rope ", "1200 x silver"],
        "2 × rope, 1,200 silver",
        "2x rope; 1200 silver;",
    ],
)
def test_loot_as_people_write_it(loot):
    assert encounter(loot=loot).loot.things == {"rope": 2, "silver": 1200}


@pytest.mark.parametrize("things", [{"Rope, per yard": 3}, {"3 keys": 1, "hat": 2}, {}])
def test_loot_comes_back_from_a_form_as_it_was(things):
    assert THINGS.parse(THINGS.to_text(things)) == things


def test_two_spellings_of_a_thing_add_up_and_a_service_is_no_thing():
    stock = Hoard(Loot({"dagger": 1, "Daggers": 2, "Bracers of Aras": 1, "rations": 0})).stock(party().fight)
    assert stock.whole.things == {"Dagger": 3, "Bracers of Aras": 1}
    services = {each.label for each in ITEMS.packaged.values() if each.kind == "service"}
    assert services and services.isdisjoint(wares(party().fight, {}))


def test_one_whose_share_is_nothing_is_not_named_and_the_recap_has_the_gift_once():
    bout = party()
    from_nowhere(*ALL, dagger=2)(bout)
    assert [each.memory for each in bout.outcome.reports] == ["Ada gets Dagger; Ysa gets Dagger.", ""]


def test_both_ledgers_name_the_other():
    bout = party().do("Ada", Give(Belongings("Ada"), Loot({}, 5), ["Tam"]))
    assert [bout[name].body.character.ledger[0].note for name in ("Ada", "Tam")] == ["To Tam", "From Ada"]


@pytest.mark.parametrize(
    ("give", "why"),
    [
        (Give(Belongings("Ada"), Loot({}, 1), []), "someone else"),
        (Give(Belongings("Ada"), Loot({"Broadsword": 0}), ["Tam"]), "from 1 to 1"),
        (Give(Belongings("Gone"), Loot({}, 1), ["Tam"]), "not here"),
        (Give(Hoard(Loot({"Frost Pouch": 2})), Loot({"Frost Pouch": 2}), ["Tam"]), "two of"),
    ],
)
def test_what_not_even_the_gm_can_give(give, why):
    with pytest.raises(Refusal, match=why):
        party().do(GM, give)


def test_nobody_gets_a_second_of_a_thread_item_or_of_a_forged_thing_of_one_name():
    bout = party().do("Ada", Do(ForgeItem("broadsword", "Biter", 2)))
    from_nowhere("Tam", frost_pouch=1, broadsword=1)(bout)
    assert not bout["Tam"].body.character.own
    with pytest.raises(Refusal, match="two of"):
        from_nowhere("Tam", frost_pouch=1)(bout)
    with pytest.raises(Refusal, match="two of"):
        bout.do("Tam", Do(ForgeItem("broadsword", "Biter", 1))).do(
            "Ada", Give(Belongings("Ada"), Loot({"Biter": 1}), ["Tam"])
        )


def test_a_thing_that_both_know_alike_or_that_is_the_books_changes_no_row():
    own = {"items": {"Hat": {"weight": 1}}}
    ada = warrior(own={"items": {**own["items"], "dagger": {"price": 9}}}, equipment=["Hat", "dagger"])
    bout = Bout(ada, tam := thief(own=own), against=(), begins=False)
    bout.do("Ada", Give(Belongings("Ada"), Loot({"Hat": 1, "Dagger": 1}), ["Tam"]))
    assert bout["Tam"].body.character.own == tam.own and {"Hat", "Dagger"} < owned(bout, "Tam").keys()


def test_the_gm_takes_from_the_fallen_and_from_whoever_is_selected():
    bout, alone = party(against=[{**GOB, "count": 3}]).do("Gob 1", Hurt(30)), Bout(warrior())
    for selected, names in (("Gob 3", ["Gob 1", "Gob 3"]), ("Tam", ["Tam", "Gob 1"])):
        assert [each.name for each in givers_at_hand(bout.fight, bout.id_of(selected))] == names
    assert not givers_at_hand(alone.fight, "Ada") and givers_at_hand(Bout(warrior(), thief()).fight, "Ada")


def test_in_the_other_games_money_may_stand_in_the_loot():
    fight = Bout(random_character("edd2"), against=(), begins=False).fight
    assert Hoard(Loot({"Money": 5, "Torch": 1}, 2)).stock(fight).whole == ({"Torch": 1}, 7)


def test_a_form_shows_loot_as_it_would_be_typed():
    assert THINGS.to_text({"rope": 2, "hat": 1}) == "2 rope, hat"


def test_a_split_among_all_passes_by_the_dead_the_absent_and_the_giver():
    bout = party().do("Ada", Hurt(39)).do("Tam", MarkAbsent(), by_gm=True)
    before = purses(bout)
    bout.do(GM, Give(Hoard(Loot({}, 90)), Loot({}, 90)))
    assert [now - was for now, was in zip(purses(bout), before, strict=True)] == [0, 90, 0]
    with pytest.raises(Refusal, match="someone else"):
        bout.do("Ysa", Give(Belongings("Ysa"), Loot({}, 10)))
