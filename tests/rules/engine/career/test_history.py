"""Each event is judged as the character then stood, every fault is found, and entries go by their ids."""

import datetime
from random import Random

import pytest
import tomli_w

from rules import Refusal, apply, offers
from rules.catalogue import data_of
from rules.engine.actions.entries import MendEntry, RemoveEntry
from rules.engine.actions.exceptions import Adjust, Unadjust, Waive
from rules.engine.actions.own_rows import RemoveOwnRow, RenameOwnRow, SetOwnRow
from rules.engine.career import Healing
from rules.engine.character.adjustments import Adjustment
from rules.engine.character.ledger import Stamp
from rules.games.earthdawn.actions import BuyItem, MakeTest, Recover, SellItem, TakeHit
from rules.games.earthdawn.adept.possessions import Identity
from rules.games.earthdawn.events.goods import NameItem, ReadyItem, SilverChange, StowItem, Trade
from rules.games.earthdawn.events.health import Injury, Recovery, Wound
from rules.games.earthdawn.events.karma import SpendKarma
from rules.games.earthdawn.events.legend import AwardLegend, GainCircle, RaiseTalent
from rules.games.quest_of_destiny.career import AwardExperience, SpendStamina
from tests.support.adepts import cells
from tests.support.characters import (
    after,
    character,
    message_of,
    random_character,
    recorded,
    rules_of,
    sheet,
    values,
)
from tests.support.samples import (
    pip,
    pip_with_a_tent,
    quest_hero,
)


def reopened(who):
    return character(**data_of(who))


def ids(who):
    return [entry.id for entry in who.ledger]


@pytest.mark.parametrize("are_waived", [False, True])
def test_a_broken_cap_is_found_behind_any_number_of_lesser_or_waived_faults(cli, tmp_path, are_waived):
    lesser = [{"kind": "improvement", "what": "health"}] * 30
    data = {
        "game": "edd2",
        "race": "human",
        "level": 1,
        "adjustments": [{"to": "improvement_points", "amount": 999}],
        "ledger": [*lesser, *[{"kind": "skill", "what": "stealth"}] * 2],
        "waivers": {f"ledger:{line}:improvement": "a gift" for line in range(1, 31) if are_waived},
    }
    lesser_faults = [rule for rule in rules_of(character(**data), "advice") if rule.startswith("ledger:")]
    assert len(lesser_faults) == (0 if are_waived else 29)
    (tmp_path / "x.toml").write_text(tomli_w.dumps(data))
    code, out, _ = cli("check", "x.toml")
    assert code == 1 and "illegal: Entry 32, Skill level: Stealth: At level 1 a skill can't go above 1." in out


def test_only_the_sheets_list_of_faults_is_shortened(cli, tmp_path):
    (tmp_path / "x.toml").write_text(tomli_w.dumps(data_of(recorded(pip(), *[SilverChange(-500)] * 60))))
    assert cli("check", "x.toml")[1].count("illegal: Entry") == 60
    assert cli("show", "x.toml", "--json")[1].count('"step": "ledger"') == 60
    assert cli("show", "x.toml")[1].count("Entry ") < 30


def test_waiving_one_overdraft_does_not_hide_the_next():
    who = recorded(pip_with_a_tent(), SilverChange(-500), SilverChange(500), SilverChange(-400))
    assert rules_of(who) == {"ledger:1:silver", "ledger:3:silver"}
    waived = after(who, Waive("ledger:1:silver", "a loan"))
    assert values(waived, "silver") == (-328,) and rules_of(waived) == {"ledger:3:silver"}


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
    undone = after(bought, RemoveEntry(*ids(bought)))
    assert values(undone, "silver") == (72,) and "Potion" not in cells(undone, "Equipment")
    with pytest.raises(Refusal, match="It takes 80 silver, with 72 in the purse"):
        after(who, BuyItem("potion", 8))


def test_a_hit_and_its_wound_or_a_test_and_its_costs_are_one_entry():
    who = after(pip(talents={"dominate-beast": 1}), TakeHit(12), MakeTest("talent_dominate_beast", 5, True))
    assert values(who, "damage", "wounds", "karma") == (13, 1, 14) and len(who.ledger) == 2
    assert values(after(who, *map(RemoveEntry, ids(who))), "damage", "wounds", "karma") == (0, 0, 15)


@pytest.mark.parametrize("from_creation", [True, False])
def test_ending_an_adjustment_leaves_the_past_legal(from_creation):
    who = pip_with_a_tent()
    blessing = Adjustment("recovery_tests", 1, "Blessed")
    start = (Adjust(*blessing), Injury(20)) if from_creation else (Injury(20), Adjust(*blessing))
    who = after(who, *start, *[Recovery(1)] * 4, Unadjust(blessing))
    assert values(who, "recovery_tests") == (3,) and not rules_of(who) and not rules_of(reopened(who))
    with pytest.raises(Refusal, match="No Recovery Test"):
        after(who, Recover())


def test_a_penalty_without_a_date_is_not_held_against_purchases_but_a_dated_one_is():
    docked = pip(adjustments=[{"to": "legend_points", "amount": -50}])
    docked = recorded(docked, AwardLegend(100), RaiseTalent("tracking"), AwardLegend(200))
    assert values(docked, "legend_points") == (150,) and not rules_of(docked)
    with pytest.raises(Refusal, match="with 50 to spend"):
        after(pip(), AwardLegend(100), Adjust("legend_points", -50), RaiseTalent("tracking"))


def test_a_later_gain_does_not_excuse_an_earlier_fault():
    assert rules_of(after(recorded(pip_with_a_tent(), SpendKarma(16)), Adjust("karma", 5))) == {"ledger:1:karma-spent"}
    hero = quest_hero()
    too_much = SpendStamina(values(hero, "stamina")[0] + 1)
    assert rules_of(recorded(hero, too_much, AwardExperience(9000))) == {"ledger:1:stamina"}
    assert not rules_of(recorded(hero, AwardExperience(9000), too_much))


def test_wounds_lower_each_test_once_wherever_it_is_shown():
    hurt = after(pip_with_a_tent(), Wound(), Wound(), Wound())
    assert values(hurt, "dexterity_step", "initiative_step", "talent_unarmed_combat_step") == (3, 3, 5)
    assert sheet(hurt).values["initiative_step"].parts[-1][:2] == ("3 Wounds, less the first", -2)
    assert cells(hurt, "Movement")["Initiative"] == ["3", "1D4"]
    assert message_of(hurt, MakeTest("initiative"), 3) == "Initiative: 3 (D4: 3)."
    assert values(hurt, "physical_defense", "recovery_step") == (9, 6)


def test_an_entry_typed_by_hand_needs_no_id_and_is_given_none():
    ledger = [{"kind": "hit", "amount": 1}, {"kind": "new-day"}]
    assert ids(pip(ledger=ledger)) == ["1", "2"]
    assert data_of(pip(ledger=ledger))["ledger"] == ledger


def test_ids_and_their_waivers_outlast_a_removal_and_a_save():
    ledger = [{"kind": "hit", "amount": 1}, {"kind": "circle"}, {"kind": "circle"}]
    who = reopened(after(pip(ledger=ledger, waivers={"ledger:2:circle": "a gift"}), RemoveEntry("1")))
    assert ids(who) == ["2", "3"] and rules_of(who) == {"ledger:3:circle"}
    with pytest.raises(Refusal, match="no longer in the ledger"):
        after(who, RemoveEntry("1"))


def test_a_line_added_or_copied_by_hand_does_not_inherit_a_waiver():
    waived = {"kind": "circle", "id": "2"}
    for added in ({"kind": "circle"}, waived):
        who = pip(ledger=[waived, added], waivers={"ledger:2:circle": "a gift"})
        assert len(rules_of(who)) == 1 and ids(reopened(who)) == ids(who) == ["2", "2+"]


def test_ids_differ_even_if_each_action_has_the_same_seed():
    who = pip_with_a_tent()
    for _ in range(3):
        who = apply(who, Injury(1), Random(1)).character
    assert len(set(ids(who))) == 3 and reopened(who) == who


def test_a_mended_entry_keeps_its_id_and_time_and_is_by_whoever_mends_it():
    who = pip_with_a_tent()
    stamp = Stamp(datetime.date(2027, 1, 31), datetime.time(20, 15), "Ann")
    who = apply(who, Injury(4), Random(1), stamp).character
    [mended] = reopened(after(who, MendEntry(*ids(who), Healing(2), "a slip", stamp.date))).ledger
    assert (mended.id, mended.event, mended.note, mended.stamp) == (
        *ids(who),
        Healing(2),
        "a slip",
        stamp._replace(author=""),
    )


def test_a_key_that_a_player_used_for_something_else_is_kept():
    ledger = [{"kind": "hit", "amount": 1, "time": "dusk", "id": 7, "wound": "left arm"}]
    who = pip(ledger=ledger)
    assert data_of(who)["ledger"] == ledger and len(rules_of(who, "advice")) == 3 and values(who, "wounds") == (0,)


def test_one_of_two_daggers_is_named_stowed_and_sold_apart_from_the_other():
    who = after(pip_with_a_tent(), BuyItem("dagger", 2, 1), NameItem("dagger", "Thorn"))
    assert set(cells(who, "Weapons")) == {"Dagger", "Thorn", "Unarmed"}
    stowed = after(who, StowItem("dagger", "Thorn"))
    assert set(cells(stowed, "Weapons")) == {"Dagger", "Unarmed"} and reopened(stowed) == stowed
    assert len(cells(after(stowed, ReadyItem("dagger", "Thorn")), "Weapons")) == 3
    assert set(cells(after(who, SellItem(Identity("dagger"))), "Weapons")) == {"Thorn", "Unarmed"}
    for act, reason in (
        (SellItem(Identity("dagger"), 2), "with 1 owned"),
        (NameItem("dagger", "THORN"), "called THORN already"),
        (NameItem("club", "Oak"), "none owned"),
    ):
        with pytest.raises(Refusal, match=reason):
            after(who, act)


def test_an_adjustment_reaches_the_named_weapon_alone():
    who = after(
        pip_with_a_tent(), BuyItem("dagger", 2, 1), NameItem("dagger", "Thorn"), Adjust("weapon_thorn_damage_step", 2)
    )
    assert values(who, "weapon_dagger_damage_step", "weapon_thorn_damage_step") == (6, 8)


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
    ("act", "reason"),
    [
        (RenameOwnRow("items", "Potion", "DAGGER"), "already an item"),
        (RenameOwnRow("items", "Potion", "Rope, per yard"), "already an item"),
        (RenameOwnRow("items", "dagger", "Dirk"), "the book's name"),
        (RenameOwnRow("items", "Hat", "Cap"), "no item called Hat"),
        (RemoveOwnRow("items", "Potion"), "still in use"),
        (SetOwnRow("items", "Hat", {"colour": "red"}), "no field colour"),
    ],
)
def test_a_change_of_rows_that_would_lose_something_is_refused(act, reason):
    with pytest.raises(Refusal, match=reason):
        after(pip_with_a_tent(), BuyItem("Potion"), act)


def test_an_offer_gives_the_price_or_the_reason_that_applying_it_does():
    who = after(pip_with_a_tent(), AwardLegend(250))
    found = {offer.label: offer for offer in offers(who, "advance")}
    assert (found["Tracking"].cost, found["Tracking"].refusal) == (100, "")
    assert values(after(who, found["Tracking"].action), "legend_points") == (150,)
    assert found["Unarmed Combat"].refusal == "It costs 300 Legend Points, with 250 to spend."
    with pytest.raises(Refusal, match=found["Unarmed Combat"].refusal):
        after(who, found["Unarmed Combat"].action)


def test_a_changed_choice_at_creation_is_judged_through_the_whole_ledger():
    second = random_character("earthdawn", 1, 2)
    assert any(isinstance(entry.event, GainCircle) for entry in second.ledger) and not rules_of(second)
    assert rules_of(character(**data_of(second) | {"talents": {}}))
