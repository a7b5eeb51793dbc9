"""Silver and things: trading, naming, forging and stowing them."""

import pytest

from rules import Refusal
from rules.catalogue import data_of
from rules.engine.actions.entries import RemoveEntry
from rules.engine.actions.exceptions import Adjust
from rules.games.earthdawn.actions import BuyItem, ChangeSilver, SellItem, StowAtCreation
from rules.games.earthdawn.adept.possessions import Identity
from rules.games.earthdawn.events.goods import ForgeItem, NameItem, ReadyItem, SilverChange, StowItem, Trade
from tests.support.adepts import audit, novice, result_of, veteran
from tests.support.characters import (
    after,
    cells,
    entry_ids,
    message_of,
    parts,
    recorded,
    refusal,
    reopened,
    rules_of,
    values,
)
from tests.support.samples import pip_with_a_tent


def counts(who):
    return {label: texts[0] for label, texts in cells(who, "Equipment").items()}


@pytest.mark.parametrize(
    ("action", "message", "silver", "owned"),
    [
        (BuyItem("Dagger"), "Gained 1 × Dagger, for 8 cp.", 999.2, {"Club": "3", "Dagger": "1"}),
        (BuyItem("club", 2, 7), "Gained 2 × Club, for 14 sp.", 986, {"Club": "5"}),
        (BuyItem("club", 1, 0), "Gained 1 × Club, for 0 sp.", 1000, {"Club": "4"}),
        (SellItem(Identity("club")), "Parted with 1 × Club, for 0 sp.", 1000, {"Club": "2"}),
        (SellItem(Identity("club"), 2, 1.5), "Parted with 2 × Club, for 3 sp.", 1003, {"Club": "1"}),
        (SellItem(Identity("club"), 3), "Parted with 3 × Club, for 0 sp.", 1000, {}),
        (ChangeSilver(1500), "Gained 1,500 sp: 2,500 sp in the purse.", 2500, {"Club": "3"}),
        (ChangeSilver(-1000), "Spent 1,000 sp: 0 sp in the purse.", 0, {"Club": "3"}),
    ],
)
def test_buying_and_selling(action, message, silver, owned):
    result = result_of(veteran(equipment={"club": 3}), action)
    assert (result.message, *values(result.character, "silver"), counts(result.character)) == (message, silver, owned)


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (BuyItem("plate"), "It takes 3,000 sp, with 1,000 sp in the purse."),
        (ChangeSilver(-1000.5), "It takes 1,000 sp 5 cp, with 1,000 sp in the purse."),
        (ChangeSilver(0), "Can't be 0."),
        (BuyItem("club", -1), "Must be from 1 to 9,999."),
        (SellItem(Identity("club"), -1), "Must be from 1 to 9,999."),
        (SellItem(Identity("club"), 4), "It takes 4, with 3 owned."),
        (SellItem(Identity("sap")), "It takes 1, with none owned."),
        (NameItem("sap", "Nap"), "It takes 1, with none owned."),
        (NameItem("club", "TORCH"), "Something is called TORCH already."),
        (ForgeItem("club", "Torch", 1), "Something is called Torch already."),
        (ForgeItem("sap", "Nap", 1), "It takes 1, with none owned."),
        (ForgeItem("torch", "Glim", 1), "Only weapons and armor are forged."),
        (ForgeItem("club", "Oak", 1, -1001), "It takes 1,001 sp, with 1,000 sp in the purse."),
        (StowItem("sap"), "It is not owned."),
        (StowAtCreation("sap", True), "You can only stow something that you own."),
    ],
)
def test_what_cannot_be_done_with_goods(action, cause):
    assert refusal(veteran(equipment={"club": 3, "torch": 1}), action) == cause


def test_the_purse_counts_adjustments_and_forgives_overspending_at_creation():
    assert values(after(veteran(), Adjust("silver", 5), SilverChange(-1005)), "silver") == (0,)
    overspent = novice(equipment={"chain-mail": 1})
    assert parts(overspent, "silver") == [("Starting silver", 120, ""), ("Spent at creation", -180, "another edition")]
    assert refusal(overspent, SilverChange(10), SilverChange(-11)) == "It takes 11 sp, with 10 sp in the purse."
    in_debt = [SilverChange(-1100), SilverChange(0.5), Trade("club", 1)]
    assert audit(veteran(), *in_debt) == [("illegal", "It takes 1,100 sp, with 1,000 sp in the purse.")]
    assert values(recorded(veteran(), *in_debt), "silver") == (-99.5,)
    assert after(veteran(), ChangeSilver(5, "a tip")).ledger[0].note == "a tip"


def test_an_entry_about_a_thing_that_is_not_owned():
    assert audit(veteran(), ReadyItem("sap")) == [("advice", "Sap: It is not owned.")]
    assert audit(veteran(waivers={"item-negative:sap": "lent"}), Trade("sap", -1)) == []
    assert not counts(recorded(veteran(), Trade("sap", -1)))


def test_armor_is_bought_at_the_races_price():
    troll = veteran(race="troll")
    assert message_of(troll, BuyItem("leather")).endswith("for 11 sp.")
    assert message_of(troll, BuyItem("broadsword")).endswith("for 25 sp.")
    assert values(after(troll, BuyItem("buckler", 2), BuyItem("broadsword")), "load") == (2 * 3 * 1.25 + 4,)


def test_a_named_thing_leaves_its_heap_and_is_stowed_and_sold_alone():
    who = after(veteran(equipment={"club": 3, "trinket": 1}), NameItem("club", "Oak"), NameItem("trinket", "Locket"))
    who = after(who, StowItem("club"), NameItem("club", "Old club"))
    assert counts(who) == {"Club (stowed)": "1", "Oak (club)": "1", "Old club (stowed)": "1", "Locket": "1"}
    assert list(cells(who, "Weapons")) == ["Oak"]
    assert list(cells(after(who, ReadyItem("club", "Old club"), StowItem("club", "Oak")), "Weapons")) == ["Old club"]
    assert refusal(who, NameItem("club", "oak")) == "Something is called oak already."
    sold = result_of(who, SellItem(Identity("club", "Oak"), 1, 9))
    assert sold.message == "Parted with 1 × Oak, for 9 sp." and not cells(sold.character, "Weapons")


def test_stowing_at_creation():
    stowed = result_of(novice(equipment=["leather"]), StowAtCreation("leather", True))
    assert stowed.message == "Leather is stowed: carried, but not worn or wielded."
    assert data_of(stowed.character)["stowed"] == ["leather"]
    assert parts(stowed.character, "physical_armor") == [("Nothing worn", 0, "")]
    ready = result_of(stowed.character, StowAtCreation("leather", False))
    assert ready.message == "Leather is ready for use."
    assert parts(ready.character, "physical_armor") == [("Leather", 3, "another edition")]


def test_what_is_not_owned_at_the_time_cannot_be_sold():
    who = pip_with_a_tent()
    with pytest.raises(Refusal, match="none owned"):
        after(who, SellItem(Identity("dagger"), price=5))
    assert rules_of(recorded(who, Trade("dagger", -1, 5), Trade("dagger", 1))) == {"ledger:1:item"}


def test_a_purchase_is_one_entry_with_the_price_of_all():
    who = pip_with_a_tent()
    bought = after(who, BuyItem("potion", 5))
    assert [entry.event for entry in bought.ledger] == [Trade("Potion", 5, -50)]
    assert values(bought, "silver") == (22,) and cells(bought, "Equipment")["Potion"][0] == "5"
    undone = after(bought, RemoveEntry(*entry_ids(bought)))
    assert values(undone, "silver") == (72,) and "Potion" not in cells(undone, "Equipment")
    with pytest.raises(Refusal, match="It takes 80 sp, with 72 sp in the purse"):
        after(who, BuyItem("potion", 8))


def test_one_of_two_daggers_is_named_stowed_and_sold_apart_from_the_other():
    who = after(pip_with_a_tent(), BuyItem("dagger", 2, 1), NameItem("dagger", "Thorn"))
    assert set(cells(who, "Weapons")) == {"Dagger", "Thorn", "Unarmed"}
    stowed = after(who, StowItem("dagger", "Thorn"))
    assert set(cells(stowed, "Weapons")) == {"Dagger", "Unarmed"} and reopened(stowed) == stowed
    assert len(cells(after(stowed, ReadyItem("dagger", "Thorn")), "Weapons")) == 3
    assert set(cells(after(who, SellItem(Identity("dagger"))), "Weapons")) == {"Thorn", "Unarmed"}
    for action, reason in (
        (SellItem(Identity("dagger"), 2), "with 1 owned"),
        (NameItem("dagger", "THORN"), "called THORN already"),
        (NameItem("club", "Oak"), "none owned"),
    ):
        with pytest.raises(Refusal, match=reason):
            after(who, action)


def test_an_adjustment_reaches_the_named_weapon_alone():
    who = after(
        pip_with_a_tent(), BuyItem("dagger", 2, 1), NameItem("dagger", "Thorn"), Adjust("weapon_thorn_damage_step", 2)
    )
    assert values(who, "weapon_dagger_damage_step", "weapon_thorn_damage_step") == (6, 8)


def test_forging_improves_one_of_two():
    who = veteran(equipment={"broadsword": 2})
    who = after(who, ForgeItem("broadsword", "Bite", 2, -300), ForgeItem("broadsword", "Bite", 1))
    assert values(who, "weapon_bite_damage_step", "weapon_broadsword_damage_step") == (6 + 5 + 3, 6 + 5)
    assert values(who, "silver") == (1000 - 300,)


def test_forging_adds_up_to_the_highest_talent_rank():
    who = after(veteran(equipment={"broadsword": 1}), ForgeItem("broadsword", "Bite", 15))
    assert values(who, "weapon_bite_damage_step") == (6 + 5 + 15,)
    assert "more than 15" in refusal(who, ForgeItem("broadsword", "Bite", 1))
