"""Hits, Wounds and healing."""

import pytest

from rules.engine.actions.entries import MendEntry, RemoveEntry
from rules.engine.actions.exceptions import Adjust
from rules.engine.career import Healing
from rules.engine.career.conditions import EndCondition, StartCondition
from rules.engine.result import FollowUp
from rules.engine.rolling import Attempt
from rules.engine.sheet import Fallen, Track
from rules.games.earthdawn.actions import BuyItem, MakeTest, Recover, SellItem, TakeHit, TakeStrain
from rules.games.earthdawn.adept.possessions import Identity
from rules.games.earthdawn.events.goods import ForgeItem, StowItem
from rules.games.earthdawn.events.health import Exertion, Injury, NewDay, Recovery, Strain, Wound, WoundHealed
from rules.games.earthdawn.events.karma import SpendKarma
from rules.games.earthdawn.events.legend import GainCircle, RaiseAttribute, RaiseTalent, TakeUpDiscipline
from rules.games.earthdawn.events.threads import DropThread, GainThreadItem, RaiseThread
from tests.rules.alone import read_after
from tests.support.adepts import OFF, audit, conditions, result_of, tracks, veteran
from tests.support.characters import (
    after,
    cells,
    entry_ids,
    message_of,
    parts,
    problem,
    recorded,
    refusal,
    rules_of,
    sheet,
    values,
)
from tests.support.samples import pip, pip_with_a_tent

NONE_LEFT = "No Recovery Test is left today."
THE_DEAD = "The dead make no Recovery Tests. If the GM allows a way back, record it as healing."
AFTER_A_NIGHT = "A Wound heals with the first Recovery Test after a night's rest."


def owed(rollable_id, difficulty=None):
    return FollowUp(rollable_id, difficulty, is_owed=True)


def hurt(damage, *more, who=None):
    return recorded(who or veteran(), Strain(damage), *more)


@pytest.mark.parametrize(
    ("hit", "message", "damage_and_wounds", "follow_up"),
    [
        (TakeHit(2), "Armor 3 stops all 2 damage.", (0, 0), None),
        (TakeHit(3), "Armor 3 stops all 3 damage.", (0, 0), None),
        (TakeHit(4), "Hit for 4, 3 stopped: 1 damage.", (1, 0), None),
        (TakeHit(11, "mystic"), "Hit for 11, 4 stopped: 7 damage.", (7, 0), None),
        (
            TakeHit(11),
            "Hit for 11, 3 stopped: 8 damage and a Wound! Roll Knockdown against 3 to stay up.",
            (8, 1),
            owed("knockdown", 3),
        ),
        (TakeHit(22, "none"), "Hit for 22, 0 stopped: 22 damage and a Wound! Now unconscious.", (22, 1), None),
        (TakeHit(30, "none"), "Hit for 30, 0 stopped: 30 damage and a Wound! Now unconscious.", (30, 1), None),
        (TakeHit(31, "none"), "Hit for 31, 0 stopped: 31 damage and a Wound! Now dead.", (31, 1), None),
        (TakeStrain(), "1 Strain.", (1, 0), None),
        (TakeStrain(21), "21 Strain.", (21, 0), None),
    ],
)
def test_what_a_hit_does_to_an_adept_in_leather(hit, message, damage_and_wounds, follow_up):
    who = veteran(equipment={"leather": 1})
    result = result_of(who, hit)
    assert (read_after(who, hit), result.follow_up) == (message, follow_up)
    assert values(result.character, "damage", "wounds") == damage_and_wounds


def test_a_hit_keeps_its_note_and_armor_below_zero_adds_nothing():
    who = after(veteran(), Adjust("physical_armor", -2), TakeHit(5, note="a bog gob"))
    assert values(who, "damage") == (5,) and who.ledger[0].note == "a bog gob"
    assert refusal(who, TakeHit(5, "social")).startswith('Unknown armor "social"')


def test_one_who_is_down_makes_no_knockdown_test_but_one_who_is_harried_does():
    assert result_of(recorded(veteran(), StartCondition("Knocked down")), TakeHit(9)).follow_up is None
    assert result_of(recorded(veteran(), StartCondition("Harried")), TakeHit(9)).follow_up == owed("knockdown", 4)


def test_a_campaign_can_leave_the_knockdown_difficulty_to_the_gm_or_change_it():
    result = result_of(veteran(rules={"knockdown": OFF}), TakeHit(9))
    assert result.message.endswith("against what the GM says to stay up.") and result.follow_up == owed("knockdown")
    assert result_of(veteran(rules={"knockdown": {"figures": [0]}}), TakeHit(9)).follow_up.difficulty == 9 - 8


def test_a_life_check_is_offered_at_death_while_a_recovery_test_is_left():
    who = veteran({"life-check": 1})
    for blow in (TakeHit(31), TakeStrain(31)):
        assert read_after(who, blow).endswith("A Life Check may yet save you. Now dead.")
        assert result_of(who, blow).follow_up == owed("talent_life_check")
    assert result_of(who, TakeHit(30)).follow_up is None
    assert result_of(recorded(who, Recovery(1), Recovery(1)), TakeHit(31)).follow_up is None


def test_a_life_check_is_made_only_by_the_dead_and_heals_its_result():
    who, check = veteran({"life-check": 1}), MakeTest("talent_life_check", total=4)
    assert refusal(hurt(30, who=who), check) == "A Life Check is made only at death."
    dead = hurt(31, who=who)
    assert refusal(dead, MakeTest("strength")) == "The dead can't act."
    result = result_of(dead, check)
    assert read_after(dead, check) == "Life Check: 4 (real dice). It heals 4. Now unconscious."
    assert values(result.character, "damage") == (27,) and tracks(result.character)["Recovery Tests"].amount == 1
    assert read_after(dead, check._replace(total=10)).endswith("It heals 10. Back in the fight.")


def test_a_healing_talent_heals_from_one_point_to_all_and_takes_a_recovery_test():
    who, fireblood = veteran({"fireblood": 1}), MakeTest("talent_fireblood")
    assert refusal(who, fireblood) == "There is nothing to heal."
    who = hurt(6, who=who)
    assert message_of(who, fireblood._replace(total=0)).endswith("It heals 1.")
    assert message_of(who, fireblood._replace(total=9)).endswith("It heals 6.")
    twice = [fireblood._replace(total=2)] * 2
    assert refusal(who, *twice, fireblood) == "Fireblood takes a Recovery Test, and none is left today."
    assert values(after(who, *twice, MakeTest("strength")), "damage") == (2,)


@pytest.mark.parametrize(
    ("wounds", "rules", "total", "ending"),
    [
        (0, None, 4, "). It heals 4."),
        (0, None, 20, "). It heals 9."),
        (2, None, 6, "). Less 2 for Wounds, it heals 4."),
        (2, None, 1, "). Less 2 for Wounds, it heals 1."),
        (2, {"wounded-recovery": OFF}, 6, "). It heals 6."),
        (2, {"wounded-recovery": {"figures": [2]}}, 6, "). Less 4 for Wounds, it heals 2."),
    ],
)
def test_what_a_recovery_test_heals_of_nine_damage(wounds, rules, total, ending):
    result = result_of(hurt(9, *[Wound()] * wounds, who=veteran(rules=rules)), Recover(Attempt(total=total)))
    assert result.message.endswith(ending) and result.outcome.total == total
    assert values(result.character, "damage", "wounds", "karma") == (9 - int(ending[-2]), wounds, 10)


def test_the_unconscious_recover_with_karma_and_come_to():
    recovery = MakeTest("recovery", with_karma=True)
    assert read_after(hurt(22), recovery, 1, 2).endswith("It heals 3. Back in the fight.")
    assert values(result_of(hurt(22), recovery, 1, 2).character, "damage", "karma") == (19, 9)


def test_why_there_is_no_recovery_test():
    assert refusal(veteran(), Recover()) == "There is nothing to heal."
    assert refusal(hurt(31), Recover()) == THE_DEAD
    assert values(after(hurt(30), Recover(Attempt(total=1))), "damage") == (29,)
    assert refusal(hurt(9, Recovery(1), Recovery(1)), Recover()) == NONE_LEFT
    assert refusal(hurt(9, SpendKarma(10)), Recovery(1, 1)) == "It takes 1 karma, with 0 in hand."


def test_one_recovery_test_a_day_comes_back_each_morning_and_half_a_one_each_second():
    one, half = (veteran(scores={"toughness": score}) for score in (3, 2))
    assert audit(one, Recovery(1), NewDay(), Recovery(1), Recovery(1)) == [("illegal", NONE_LEFT)]
    assert audit(one, Recovery(1), NewDay(), Recovery(1)) == []
    assert audit(half, NewDay(), NewDay(), Recovery(1), NewDay(), NewDay(), Recovery(1)) == []
    assert audit(half, NewDay(), NewDay(), Recovery(1), NewDay(), Recovery(1)) == [("illegal", NONE_LEFT)]
    assert tracks(half)["Recovery Tests"] == Track("Recovery Tests", 0, 1, "used")
    assert audit(half, Wound(), Recovery(1), NewDay(), WoundHealed()) == [("illegal", NONE_LEFT)]


@pytest.mark.parametrize(
    ("before", "cause"),
    [
        ([NewDay()], "There is no Wound to heal."),
        ([Injury(8, True), NewDay()], "A Wound heals only once all damage is healed."),
        ([NewDay(), Wound()], AFTER_A_NIGHT),
        ([Injury(8, True), NewDay(), Recovery(8)], AFTER_A_NIGHT),
        ([Wound(), Wound(), NewDay(), WoundHealed()], AFTER_A_NIGHT),
    ],
)
def test_why_a_wound_does_not_heal(before, cause):
    assert refusal(veteran(), *before, WoundHealed()) == cause


def test_a_wound_that_heals_takes_a_recovery_test():
    result = result_of(recorded(veteran(), Wound(), Wound(), NewDay()), Recover())
    assert result.message == "A night's rest and a Recovery Test heal one Wound."
    assert values(result.character, "wounds") == (1,) and tracks(result.character)["Recovery Tests"].amount == 1


def test_entries_typed_by_hand_heal_no_further_than_to_nothing():
    who = veteran()
    assert values(recorded(who, Injury(3), Recovery(9), WoundHealed()), "damage", "wounds") == (0, 0)
    assert values(recorded(who, Injury(3), Exertion("Feat", strain=2, healed=9)), "damage") == (2,)
    plain = recorded(who, Injury(3), Exertion("Feat"))
    assert values(plain, "damage", "wounds", "karma") == (3, 0, 10) and not conditions(plain)
    assert tracks(plain)["Recovery Tests"].amount == 0
    assert conditions(recorded(who, Exertion("Feat", condition="Proud"))) == {"Proud": ("", 0, "")}
    feat = Exertion("Feat", recovery=True)
    assert audit(who, feat, feat, Exertion("Feat"), feat) == [("illegal", f"Feat: {NONE_LEFT}")]


def test_a_new_day_ends_the_days_conditions_and_no_others():
    who = recorded(veteran(), StartCondition("Drunk", today=True), StartCondition("Cursed"), NewDay())
    assert list(conditions(who)) == ["Cursed"]


@pytest.mark.parametrize(
    ("damage", "fallen"), [(21, None), (22, Fallen.UNCONSCIOUS), (30, Fallen.UNCONSCIOUS), (31, Fallen.DEAD)]
)
def test_the_damage_track(damage, fallen):
    assert tracks(hurt(damage))["Damage"] == Track("Damage", damage, 31, "taken", (22,), "out at 22", fallen)


@pytest.mark.parametrize(("wounds", "note", "less"), [(0, "", 0), (1, "", 0), (2, "steps -1", 1), (3, "steps -2", 2)])
def test_each_wound_past_the_first_costs_a_step_but_not_of_recovery(wounds, note, less):
    who = recorded(veteran({"melee-weapons": 2}, equipment={"club": 1}), *[Wound()] * wounds)
    assert tracks(who)["Wounds"] == Track("Wounds", wounds, None, "taken", (), note)
    steps = values(who, "weapon_club_attack_step", "weapon_club_damage_step", "knockdown_step", "recovery_step")
    assert steps == (7 + 2 - less, 6 + 3 - less, 6 - less, 5)
    assert parts(who, "strength_step")[1:] == ([(f"{wounds} Wounds, less the first", -less, "")] if less else [])


OWN = {
    "items": {
        "Heart": {"effects": {"death_rating": 1}},
        "Plain coat": {"kind": "armor", "physical": 3},
        "Warm coat": {"kind": "armor", "physical": 2, "effects": {"death_rating": 1}},
    },
    "thread_items": {"Ring": {"ranks": [{"effects": {"death_rating": 1}}]}},
}


@pytest.mark.parametrize(
    ("keys", "change", "death_rating"),
    [
        ({}, RaiseTalent("durability"), 31 + 9),
        ({}, StartCondition("Blessed", {"death_rating": 1}), 32),
        ({}, StartCondition("Blessed", {"toughness": 1, "strength": 1}), 32),
        ({}, BuyItem("Heart"), 32),
        ({}, BuyItem("absorb-blow"), 31 - 2),
        ({"equipment": ["Heart"]}, SellItem(Identity("Heart")), 31),
        ({"equipment": ["Heart"]}, StowItem("Heart"), 31),
        ({"equipment": ["Warm coat"]}, BuyItem("Plain coat"), 31),
        ({"equipment": ["Warm coat", "Plain coat"]}, ForgeItem("Warm coat", "Mine", 2), 32),
        (
            {
                "equipment": ["Warm coat", "Plain coat"],
                "ledger": [{"kind": "item-named", "what": "Warm coat", "name": "A"}],
            },
            ForgeItem("Warm coat", "A", 2),
            32,
        ),
        ({"past": {"threads": {"Ring": 0}}}, RaiseThread("Ring"), 32),
        ({"past": {"threads": {"Ring": 1}}}, DropThread("Ring"), 31),
        ({"past": {"threads": {"Ring": 1}}}, StowItem("trinket", "Ring"), 31),
    ],
)
def test_who_is_dead_is_judged_by_the_death_rating_of_that_moment(keys, change, death_rating):
    who = after(veteran({"thread-weaving": 1}, own=OWN, **keys), SpendKarma(1), change)
    assert values(who, "death_rating") == (death_rating,)
    assert audit(who, Strain(death_rating - 1), Recovery(1)) == []
    assert audit(who, Strain(death_rating), Recovery(1)) == [("illegal", THE_DEAD)]


def test_later_entries_are_judged_by_what_circles_increases_and_finds_have_changed():
    def is_dead_at(damage, who, *events):
        return ("illegal", THE_DEAD) in audit(who, *events, Strain(damage), Recovery(1))

    look = SpendKarma(1)
    assert not is_dead_at(31, veteran(), GainCircle(), look, RaiseAttribute("toughness"))
    wizard = veteran({"durability": 1}, {"wizard": 5}, rules={"first-durability": OFF})
    assert is_dead_at(31 + 4, wizard, look) and not is_dead_at(31 + 8, wizard, look, TakeUpDiscipline("warrior"))
    lost = after(veteran(own=OWN, past={"threads": {"Ring": 1}}), SellItem(Identity("trinket", "Ring")))
    assert is_dead_at(31, lost) and not is_dead_at(31, lost, look, GainThreadItem("Ring"))
    blessed = (StartCondition("Blessed", {"death_rating": 1}), look)
    assert is_dead_at(31, veteran(), *blessed, EndCondition("Blessed"))
    tenth = recorded(veteran(circles={"warrior": 9}), look, GainCircle(), *[Recovery(1)] * 2, Strain(5), Healing(1))
    assert values(after(tenth, Recovery(1)), "damage") == (3,)
    assert audit(veteran(), look, StartCondition("Fit", {"recovery_tests": 1}), *[Recovery(1)] * 3) == []


@pytest.mark.parametrize(("armor", "blood"), [("living-crystal", 5), ("blood-pebble", 4), ("fernweave", 0)])
def test_living_armor_takes_its_blood_damage_once_and_only_while_it_is_worn(armor, blood):
    ratings = ("death_rating", "unconsciousness_rating")
    assert values(veteran(equipment={armor: 2}), *ratings) == (31 - blood, 22 - blood)
    assert values(veteran(equipment={armor: 1}, stowed=[armor]), *ratings) == (31, 22)


@pytest.mark.parametrize(("damage", "kind"), [(26, "advice"), (30, "advice"), (31, "illegal")])
def test_a_stored_recovery_that_only_the_armors_blood_damage_forbids_is_advice(damage, kind):
    assert [each[0] for each in audit(veteran(equipment={"living-crystal": 1}), Strain(damage), Recovery(5))] == [kind]


@pytest.mark.parametrize(("damage", "wounds"), [(7, 0), (8, 1)])
def test_a_mended_hit_is_held_against_the_wound_threshold_of_its_day(damage, wounds):
    who = after(veteran(), Injury(3), Adjust("wound_threshold", -1 if damage == 7 else 5))
    assert values(after(who, MendEntry(who.ledger[0].id, Injury(damage), "", None)), "wounds") == (wounds,)


@pytest.mark.parametrize(("dexterity", "step"), [(10, 1), (7, 0), (4, -1)])
def test_initiative_of_step_0_or_less_is_pointed_out(dexterity, step):
    who = veteran(scores={"dexterity": dexterity}, equipment={"plate": 1})
    assert values(who, "initiative_step") == (step,) and not rules_of(who)
    assert bool(problem(who, "initiative-too-low")) == (step < 1)
    assert (f"Initiative is step {step}." in message_of(who, MakeTest("initiative"), 3)) == (step < 1)


def test_one_who_has_no_recovery_tests_makes_none():
    who = recorded(veteran(), StartCondition("Cursed", {"recovery_tests": -2}))
    assert values(who, "recovery_tests") == (0,) and audit(who, Strain(5), Recovery(1))


def test_one_and_a_half_recovery_tests_are_not_two_every_day():
    who = veteran(circles={"warrior": 10}, scores={"toughness": 2})
    assert sheet(who).tracks[2].size == 1 and audit(who, Strain(5), Recovery(1), Recovery(1))


def test_a_life_check_is_offered_when_a_talents_strain_kills():
    who = veteran({"life-check": 1, "Burn": 1}, own={"talents": {"Burn": {"attribute": "willpower", "strain": 10}}})
    result = result_of(recorded(who, Strain(21)), MakeTest("talent_burn", total=5))
    assert result.follow_up == owed("talent_life_check")


def test_a_hit_and_its_wound_or_a_test_and_its_costs_are_one_entry():
    who = after(pip(talents={"dominate-beast": 1}), TakeHit(12), MakeTest("talent_dominate_beast", 5, True))
    assert values(who, "damage", "wounds", "karma") == (13, 1, 14) and len(who.ledger) == 2
    assert values(after(who, *map(RemoveEntry, entry_ids(who))), "damage", "wounds", "karma") == (0, 0, 15)


def test_wounds_lower_each_test_once_wherever_it_is_shown():
    hurt = after(pip_with_a_tent(), Wound(), Wound(), Wound())
    assert values(hurt, "dexterity_step", "initiative_step", "talent_unarmed_combat_step") == (3, 3, 5)
    assert sheet(hurt).values["initiative_step"].parts[-1][:2] == ("3 Wounds, less the first", -2)
    assert cells(hurt, "Movement")["Initiative"] == ["3", "1D4"]
    assert message_of(hurt, MakeTest("initiative"), 3) == "Initiative: 3 (D4: 3)."
    assert values(hurt, "physical_defense", "recovery_step") == (9, 6)
