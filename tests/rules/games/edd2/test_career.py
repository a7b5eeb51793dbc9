"""What an edd2 hero buys after creation."""

import pytest

from rules import Refusal, offers
from rules.engine.actions.exceptions import Adjust
from rules.games.edd2.career import AwardExperience, GainPower, Improve, RaiseSkill
from tests.support.characters import after, character, message_of, recorded, refusal, rules_of, sheet, values
from tests.support.samples import edd2_hero


def dwarf(**keys):
    return edd2_hero(**{"race": "dwarf", **keys})


def advances(of):
    return {(offer.group, offer.label): offer for offer in offers(of, "advance")}


def faults(of):
    return [problem.kind for problem in sheet(of).problems if problem.step == "ledger"]


@pytest.mark.parametrize(
    ("race", "awards", "level"),
    [("dwarf", [9], 20), ("dwarf", [4, 6], 21), ("dwarf", [100], 30), ("human", [90], 29), ("human", [91], 30)],
)
def test_each_ten_of_experience_make_a_level(race, awards, level):
    assert values(after(edd2_hero(race), *map(AwardExperience, awards)), "level") == (level,)


def test_an_advance_says_what_is_held_what_it_costs_and_what_it_changes():
    priest = dwarf(improvements={"faith": 1, "attack": 2}, skills={"stealth": 3}, deity="light", powers={"bless": 2})
    found = {key: (each.now, each.cost, each.value_id, each.action) for key, each in advances(priest).items()}
    assert found["Improvements", "Attack"] == ("2", 6, "improvement_points", Improve("attack"))
    assert found["Improvements", "Agile"] == ("0", 3, "improvement_points", Improve("agile"))
    assert found["Skills", "Stealth"] == ("3", 0, "skill_stealth", RaiseSkill("stealth"))
    assert found["Skills", "Healing"] == ("0", 0, "skill_healing", RaiseSkill("healing"))
    assert found["Powers", "Bless"] == ("2", 2, "improvement_points", GainPower("bless"))
    assert found["Powers", "Cure"] == ("0", 2, "improvement_points", GainPower("cure"))
    assert ("Powers", "Metamorph") not in found


def test_what_a_race_cannot_have_is_not_offered():
    def labels(race):
        return {label for _, label in advances(edd2_hero(race))}

    assert labels("elf") - labels("hobbit") == {"Strong", "Buy off vulnerability"}


def test_purchases_add_up_and_are_paid_for():
    priest = dwarf(improvements={"faith": 1, "attack": 1}, skills={"stealth": 1}, deity="light", powers={"bless": 1})
    grown = after(priest, Improve("attack"), GainPower("bless"), GainPower("resurrect"), RaiseSkill("stealth"))
    assert values(grown, "attacks", "power_bless", "power_resurrect", "skill_stealth") == (3, 2, 1, 2)
    assert values(grown, "improvement_points") == (40 - 1 - 2 * 6 - 3 * 2,)
    assert values(after(priest, RaiseSkill("healing")), "skill_healing") == (1,)
    assert message_of(priest, Improve("attack")) == "Improvement: Attack, for 6."


FOLLOWER = {"improvements": {"faith": 1}, "deity": "light"}
NOT_GRANTED = "It takes a faith level, and a deity who grants it."
NO_MORE = "You have as much of it as you can."
NO_SKILL_LEVEL = "No free skill level is left; buy one first."
HOUSE_COSTS = {"house": {"improvements": {"agile": {"cost": 3}}}}


@pytest.mark.parametrize(
    ("keys", "event", "message", "kind"),
    [
        ({"race": "hobbit"}, Improve("strong"), "A hobbit can't take Strong.", "illegal"),
        ({"race": "elf"}, Improve("perceptive"), NO_MORE, "advice"),
        ({"improvements": {"agile": 1}}, Improve("agile"), NO_MORE, "advice"),
        ({"level": 1}, Improve("agile"), "It costs 3 points, with 2 saved.", "advice"),
        ({"level": 1, "campaign": HOUSE_COSTS}, Improve("agile"), "It costs 3 points, with 2 saved.", "illegal"),
        ({"level": 0}, Improve("magic"), "It costs 1 point, with 0 saved.", "illegal"),
        ({"deity": "light"}, GainPower("bless"), NOT_GRANTED, "illegal"),
        (FOLLOWER, GainPower("metamorph"), NOT_GRANTED, "illegal"),
        (FOLLOWER | {"powers": {"cure": 1}}, GainPower("cure"), NO_MORE, "advice"),
        (FOLLOWER | {"level": 1}, GainPower("cure"), "It costs 2 points, with 1 saved.", "illegal"),
        (
            {"level": 6, "skills": {"stealth": 2}},
            RaiseSkill("stealth"),
            "At level 6 a skill can't go above 2.",
            "illegal",
        ),
        ({"level": 1, "skills": {"stealth": 1}}, RaiseSkill("healing"), NO_SKILL_LEVEL, "advice"),
        (
            {"level": 1, "skills": {"stealth": 1}, "campaign": HOUSE_COSTS},
            RaiseSkill("healing"),
            NO_SKILL_LEVEL,
            "illegal",
        ),
    ],
)
def test_what_may_not_be_bought_is_refused_and_in_a_file_is_a_problem(keys, event, message, kind):
    someone = dwarf(**keys)
    with pytest.raises(Refusal) as refused:
        after(someone, event)
    assert str(refused.value) == message and faults(recorded(someone, event)) == [kind]


def test_a_skill_level_that_is_refused_costs_no_points():
    found = advances(dwarf(level=1, skills={"stealth": 1}))
    assert [(bool(each.refusal), each.cost) for each in (found["Skills", "Stealth"], found["Skills", "Healing"])] == [
        (True, 0),
        (True, 0),
    ]


def test_a_new_level_or_a_bought_skill_level_makes_room_for_a_skill():
    full = dwarf(level=3, skills={"stealth": 1, "healing": 1, "warfare": 1})
    assert values(after(full, AwardExperience(10), RaiseSkill("stealth")), "skill_stealth") == (2,)
    assert values(after(full, Improve("skill"), RaiseSkill("mystics")), "skill_mystics") == (1,)


def test_health_levels_go_as_high_as_the_present_level():
    rich = dwarf(level=1, improvements={"health": 1}, campaign={"start": {"points_per_level": 9}})
    assert advances(rich)["Improvements", "Health level"].refusal == NO_MORE
    assert values(after(rich, AwardExperience(10), Improve("health")), "health_levels") == (2,)


def test_points_that_the_gm_adds_can_be_spent():
    favoured = after(dwarf(level=1), Adjust("improvement_points", 1, "A boon"), Improve("agile"))
    assert values(favoured, "improvement_points") == (0,)


def test_no_award_passes_level_100_but_one_that_is_stored_stays_legal():
    who = dwarf(level=99)
    assert values(after(who, AwardExperience(19)), "level") == (100,)
    assert refusal(who, AwardExperience(20)) == "That makes level 101, and the highest is 100."
    assert not rules_of(recorded(who, AwardExperience(20)))


def test_experience_a_humans_bonus_and_saved_points():
    awards = [AwardExperience(amount) for amount in (6, 6, 7)]
    assert values(recorded(edd2_hero("dwarf", 1), *awards), "experience", "level") == (19, 2)
    human = recorded(edd2_hero("human", 1), *awards)
    assert values(human, "experience", "level", "improvement_points") == (20, 3, 6)
    human = after(human, Improve("armor"))
    assert values(human, "armor", "improvement_points") == (3, 0)
    with pytest.raises(Refusal, match="0 saved"):
        after(human, Improve("magic"))


def test_a_power_that_names_no_deity_can_be_bought_later_as_at_creation():
    priest = character(game="edd2", level=20, improvements={"faith": 1}, deity="light", own={"powers": {"Calm": {}}})
    assert "Calm" in [offer.label for offer in offers(priest, "choices")]
    assert "Calm" in [offer.label for offer in offers(priest, "advance")]
    after(priest, GainPower("Calm"))


def test_skill_levels_that_the_gm_adds_can_be_spent():
    someone = character(game="edd2", level=1, skills={"stealth": 1}, adjustments=[{"to": "skill_levels", "amount": 1}])
    assert values(someone, "skill_levels") == (2,)
    after(someone, RaiseSkill("healing"))
