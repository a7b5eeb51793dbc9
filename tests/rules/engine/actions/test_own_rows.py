"""Adding, changing, renaming and removing the rows of a player's own."""

import pytest

from rules import Refusal
from rules.catalogue import data_of
from rules.engine.actions.book import KeepInCampaign
from rules.engine.actions.exceptions import Adjust
from rules.engine.actions.own_rows import RemoveOwnRow, RenameOwnRow, SetOwnRow
from rules.engine.actions.rounds import SwitchCondition
from rules.games.earthdawn.actions import BuyItem
from rules.games.earthdawn.events.legend import AwardLegend, RaiseTalent
from tests.support.characters import after, campaign, character, reopened, rules_of, values
from tests.support.samples import AXE_AND_BOW, average_fullplate_hero, blank_adept, pip, pip_with_a_tent


def own(of):
    return data_of(of).get("own")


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
    ("action", "reason"),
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
def test_a_change_that_cannot_be_made_says_why(action, reason):
    with pytest.raises(Refusal) as refusal:
        after(
            blank_adept(race="Gnome", equipment={"Hat": 1}, own={"races": {"Gnome": {}}, "items": {"Hat": {}}}), action
        )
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
    with pytest.raises(Refusal, match="no rows of your own that a campaign could share"):
        after(kept, KeepInCampaign(rules))


def test_a_renamed_condition_that_holds_keeps_its_effects():
    who = pip(own={"conditions": {"Cursed": {"effects": {"physical_defense": -2}}}})
    who = after(who, SwitchCondition("Cursed"))
    assert values(who, "physical_defense") == (7,)
    assert values(after(who, RenameOwnRow("conditions", "Cursed", "Hexed")), "physical_defense") == (7,)


def test_a_campaigns_row_is_not_renamed_as_ones_own():
    with pytest.raises(Refusal, match="Hat is the campaign's name"):
        after(pip(campaign={"house": {"items": {"Hat": {}}}}), RenameOwnRow("items", "Hat", "Cap"))


def test_renaming_a_talent_leaves_a_weapon_of_that_name():
    ledger = [{"kind": "item", "what": "dagger", "amount": 1, "name": "Thorn"}]
    who = pip(own={"talents": {"Thorn": {}}}, ledger=ledger)
    assert data_of(after(who, RenameOwnRow("talents", "Thorn", "Briar")))["ledger"] == ledger


def test_a_kept_row_with_a_typo_leaves_no_own_row():
    who = character(game="quest-of-destiny", own={"races": {"Imp": {"modifiers": {"strenght": 1}}}})
    assert not after(who, KeepInCampaign(campaign(game="quest-of-destiny", name="Vale"))).own


def test_a_renamed_row_keeps_its_choices_entries_waivers_and_adjustments():
    who = pip(
        own={"talents": {"Yodel": {"attribute": "charisma", "circle": 1}}},
        talents={"Yodel": 4},
        waivers={"talents-cap:Yodel": "born to it"},
        adjustments=[{"to": "talent_yodel_step", "amount": 1}],
    )
    who = after(who, AwardLegend(900), RaiseTalent("Yodel"), Adjust("talent_yodel_step", 2))
    renamed = after(who, RenameOwnRow("talents", "Yodel", "Wolf Call"))
    assert values(renamed, "talent_wolf_call_step") == (5 + 8 + 1 + 2,) and not rules_of(renamed)
    assert "yodel" not in str(data_of(renamed)).lower() and reopened(renamed) == renamed


def test_renaming_a_row_leaves_other_numbers_that_share_its_name():
    who = pip(own={"items": {"Armor": {}}}, adjustments=[{"to": "physical_armor", "amount": 1}])
    assert values(after(who, RenameOwnRow("items", "Armor", "Coat")), "physical_armor") == (1,)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (RenameOwnRow("items", "Potion", "DAGGER"), "already an item"),
        (RenameOwnRow("items", "Potion", "Rope, per yard"), "already an item"),
        (RenameOwnRow("items", "dagger", "Dirk"), "the book's name"),
        (RenameOwnRow("items", "Hat", "Cap"), "no item called Hat"),
        (RemoveOwnRow("items", "Potion"), "still in use"),
        (SetOwnRow("items", "Hat", {"colour": "red"}), "no field colour"),
    ],
)
def test_a_change_of_rows_that_would_lose_something_is_refused(action, reason):
    with pytest.raises(Refusal, match=reason):
        after(pip_with_a_tent(), BuyItem("Potion"), action)


def test_kept_rows_leave_the_campaigns_own_as_they_are():
    vale = campaign(game="fullplate", name="Vale", house={"weapons": {"Axe": {"damage": "1d12"}}})
    hero = after(average_fullplate_hero(**AXE_AND_BOW), KeepInCampaign(vale))
    assert not hero.own
    assert {name: row["damage"] for name, row in hero.house["weapons"].items()} == {"Axe": "1d12", "Bow": "1d6"}
