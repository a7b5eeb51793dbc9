"""Each event is judged as the character then stood, every fault is found, and entries go by their ids."""

import datetime
from random import Random

import pytest
import tomli_w

from rules import Refusal, apply
from rules.catalogue import data_of
from rules.engine.actions.entries import MendEntry, RemoveEntry
from rules.engine.actions.exceptions import Adjust, Unadjust, Waive
from rules.engine.career import Healing
from rules.engine.character.adjustments import Adjustment
from rules.engine.character.ledger import Stamp
from rules.games.earthdawn.actions import Recover
from rules.games.earthdawn.events.goods import SilverChange
from rules.games.earthdawn.events.health import Injury, Recovery
from rules.games.earthdawn.events.karma import SpendKarma
from rules.games.earthdawn.events.legend import AwardLegend, GainCircle, RaiseTalent
from rules.games.quest_of_destiny.career import AwardExperience, SpendStamina
from tests.support.characters import after, character, entry_ids, random_character, recorded, reopened, rules_of, values
from tests.support.samples import pip, pip_with_a_tent, quest_hero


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


def test_an_entry_typed_by_hand_needs_no_id_and_is_given_none():
    ledger = [{"kind": "hit", "amount": 1}, {"kind": "new-day"}]
    assert entry_ids(pip(ledger=ledger)) == ["1", "2"]
    assert data_of(pip(ledger=ledger))["ledger"] == ledger


def test_ids_and_their_waivers_outlast_a_removal_and_a_save():
    ledger = [{"kind": "hit", "amount": 1}, {"kind": "circle"}, {"kind": "circle"}]
    who = reopened(after(pip(ledger=ledger, waivers={"ledger:2:circle": "a gift"}), RemoveEntry("1")))
    assert entry_ids(who) == ["2", "3"] and rules_of(who) == {"ledger:3:circle"}
    with pytest.raises(Refusal, match="no longer in the ledger"):
        after(who, RemoveEntry("1"))


def test_a_line_added_or_copied_by_hand_does_not_inherit_a_waiver():
    waived = {"kind": "circle", "id": "2"}
    for added in ({"kind": "circle"}, waived):
        who = pip(ledger=[waived, added], waivers={"ledger:2:circle": "a gift"})
        assert len(rules_of(who)) == 1 and entry_ids(reopened(who)) == entry_ids(who) == ["2", "2+"]


def test_ids_differ_even_if_each_action_has_the_same_seed():
    who = pip_with_a_tent()
    for _ in range(3):
        who = apply(who, Injury(1), Random(1)).character
    assert len(set(entry_ids(who))) == 3 and reopened(who) == who


def test_a_mended_entry_keeps_its_id_and_time_and_is_by_whoever_mends_it():
    who = pip_with_a_tent()
    stamp = Stamp(datetime.date(2027, 1, 31), datetime.time(20, 15), "Ann")
    who = apply(who, Injury(4), Random(1), stamp).character
    [mended] = reopened(after(who, MendEntry(*entry_ids(who), Healing(2), "a slip", stamp.date))).ledger
    assert (mended.id, mended.event, mended.note, mended.stamp) == (
        *entry_ids(who),
        Healing(2),
        "a slip",
        stamp._replace(author=""),
    )


def test_a_key_that_a_player_used_for_something_else_is_kept():
    ledger = [{"kind": "hit", "amount": 1, "time": "dusk", "id": 7, "wound": "left arm"}]
    who = pip(ledger=ledger)
    assert data_of(who)["ledger"] == ledger and len(rules_of(who, "advice")) == 3 and values(who, "wounds") == (0,)


def test_a_changed_choice_at_creation_is_judged_through_the_whole_ledger():
    second = random_character("earthdawn", 1, 2)
    assert any(isinstance(entry.event, GainCircle) for entry in second.ledger) and not rules_of(second)
    assert rules_of(character(**data_of(second) | {"talents": {}}))
