"""Reaching the next circle, and taking up another discipline."""

import pytest

from rules.games.earthdawn.actions import ReachNextCircle
from rules.games.earthdawn.events.legend import GainCircle, TakeUpDiscipline
from rules.games.earthdawn.events.magic import LearnSpell
from rules.games.earthdawn.tables import DISCIPLINES
from tests.support.adepts import OFF, advances, novice, ours, paid_for, result_of, terms, veteran
from tests.support.characters import after, cells, parts, recorded, refusal, rules_of, values

FIRST = ("acrobatic-strike", "air-dance", "melee-weapons", "unarmed-combat", "wood-skin", "karma-ritual")


def test_a_new_discipline_teaches_its_first_circle_and_goes_by_the_lowest_circle_held():
    who = veteran({"melee-weapons": 4, "karma-ritual": 1}, {"warrior": 9})
    assert terms(who, TakeUpDiscipline("thief")) == (4 * 200, "")
    thief = after(who, TakeUpDiscipline("thief"))
    assert {label: texts[0] for label, texts in cells(thief, "Talents").items()} == {
        **dict.fromkeys(("Climbing", "Karma Ritual", "Lock Pick", "Picking Pockets", "Silent Walk"), "1"),
        "Melee Weapons": "4",
    }
    assert parts(thief, "circle_thief") == [("Taken up", 1, "")]
    assert terms(thief, TakeUpDiscipline("swordmaster")) == (4 * 2100, "")
    early = veteran({"melee-weapons": 4, "karma-ritual": 1}, {"warrior": 1}, rules={"early-disciplines": OFF})
    assert terms(early, TakeUpDiscipline("thief")) == (4 * 200, "")


def test_why_a_discipline_cannot_be_taken_up():
    assert terms(veteran(), TakeUpDiscipline("warrior")) == (0, "You follow it already.")
    assert values(recorded(veteran(), TakeUpDiscipline("warrior")), "circle") == (3,)
    assert refusal(novice(""), TakeUpDiscipline("thief")) == "Choose a first discipline."
    limited = veteran(campaign=ours(allowed={"disciplines": ["warrior"]}))
    assert refusal(limited, TakeUpDiscipline("thief")) == "The campaign does not allow it."


def test_a_later_discipline_that_lists_the_firsts_weaving_or_has_none_of_its_own_shares_it():
    smith = veteran({"thread-weaving": 2}, {"elementalist": 3, "weaponsmith": 9})
    assert "Elementalism" not in advances(smith, "Weaponsmith talents")
    assert "Thread Smithing" in advances(smith, "Weaponsmith talents")
    own = {"disciplines": {"Scout": {"talents": {"thread-weaving": 1}, "weaving": "Path Weaving"}}}
    assert list(cells(after(veteran(own=own), TakeUpDiscipline("Scout")), "Talents"))[1:] == ["Thread Weaving"]


def test_versatility_does_not_count_towards_a_circle():
    who = novice(talents=dict.fromkeys((*FIRST[:4], "versatility", "taunt"), 2))
    assert refusal(who, GainCircle()) == "Circle 2 needs 5 talents at rank 2; you have 4."
    assert refusal(novice(talents={"durability": 2}), GainCircle()).endswith("you have 0.")


def test_a_circle_of_a_discipline_that_is_not_followed_or_past_the_highest():
    for action in (GainCircle("thief"), ReachNextCircle("thief")):
        assert refusal(veteran(), action) == "You do not follow that discipline."
    assert refusal(veteran(rules={"high-circles": {"figures": [3]}}), ReachNextCircle()) == "Circle 3 is the highest."
    highest = veteran(circles={"warrior": 15}, rules={"high-circles": {"figures": [20]}})
    assert refusal(highest, GainCircle()) == "Circle 15 is the highest."
    assert terms(veteran(), GainCircle("thief"))[0] == terms(veteran(), GainCircle())[0] == 0


def test_a_circle_is_reached_by_the_cheapest_ranks_with_durability_first_among_equals():
    """Circle 3 needs six talents at rank 3, one of them of circle 2."""
    who = veteran(dict(zip(FIRST, (4, 3, 3, 2, 2, 1), strict=True)), {"warrior": 2})
    result = result_of(who, ReachNextCircle(fee=1000))
    assert result.message == f"Circle 3, for {300 + 300 + 600:,} Legend Points and 1,000 sp."
    ranks = (f"talent_{name}_rank" for name in ("durability", "wood_skin", "karma_ritual", "acrobatic_strike"))
    assert values(result.character, *ranks, "silver", "legend_points") == (3, 3, 1, 4, 0, 100_000 - 1200)
    assert parts(result.character, "circle") == [("As established", 2, ""), ("Circles gained", 1, "")]
    second = after(veteran(dict.fromkeys(FIRST, 2), {"thief": 4, "warrior": 1}), ReachNextCircle("warrior"))
    assert values(second, "circle", "circle_warrior", "silver") == (4, 2, 1000) and not rules_of(second)


@pytest.mark.parametrize(
    ("talents", "circle", "cause"),
    [
        (FIRST[:4], 1, "Circle 2 needs 5 talents at rank 2; you have 0."),
        (FIRST, 2, "Circle 3 needs 6 talents at rank 3; you have 0."),
    ],
)
def test_no_way_leads_on_in_a_discipline_that_lacks_the_talents(talents, circle, cause):
    own = {"disciplines": {"Scout": {"talents": dict.fromkeys(talents, 1)}}}
    who = veteran({"air-dance": 1}, {"Scout": circle}, {"legend_points": 0}, own=own)
    assert refusal(who, ReachNextCircle()) == cause


@pytest.mark.parametrize("circle", [8, 9])
def test_a_talent_that_the_editions_place_differently_counts_for_either_circle(circle):
    earlier = [name for name, each in DISCIPLINES.packaged["thief"].talents.items() if each < 8]
    who = veteran(dict.fromkeys([*earlier, "conceal-weapon"], 10), {"thief": circle})
    assert values(after(who, GainCircle()), "circle") == (circle + 1,)


@pytest.mark.parametrize(
    ("held", "costs"),
    [(1, (1300, 800, 500, 300, 200)), (2, (2100, 1300, 800, 500, 300)), (3, (3400, 2100, 1300, 800, 500))],
)
def test_the_first_ranks_of_a_new_discipline(held, costs):
    for lowest, each in enumerate(costs, 1):
        who = veteran(circles=dict.fromkeys(("wizard", "illusionist", "nethermancer")[:held], lowest))
        assert paid_for(who, TakeUpDiscipline("thief")) == 5 * each


def test_a_later_discipline_weaves_with_its_own_talent_and_opens_its_spells():
    who = veteran({"thread-weaving": 5}, {"warrior": 5})
    assert "not open" in refusal(who, LearnSpell("earth-darts"))
    who = after(who, TakeUpDiscipline("elementalist"), LearnSpell("earth-darts"))
    assert values(who, "talent_thread_weaving_rank", "talent_elementalism_rank") == (5, 1)
