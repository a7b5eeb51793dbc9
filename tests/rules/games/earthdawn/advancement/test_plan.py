"""What a suggestion buys with Legend Points."""

from collections import Counter

import pytest

from rules.engine.actions.suggestions import SpendAwards
from rules.games.earthdawn.advancement.plan import Plan
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.events.health import NewDay
from rules.games.earthdawn.events.karma import BuyKarma
from rules.games.earthdawn.events.legend import (
    GainCircle,
    LearnKnack,
    RaiseArtisan,
    RaiseAttribute,
    RaiseKnowledge,
    RaiseTalent,
)
from rules.games.earthdawn.events.magic import Attune, EmptyMatrix, LearnSpell
from rules.games.earthdawn.tables import KNACKS, SPELLS
from tests.support.adepts import RICHES, of_kind, planned, rich_veteran, veteran
from tests.support.characters import after, recorded, refusal

NOTHING = "There is nothing to suggest until more is awarded."
STARTED = {"melee-weapons": 2, "wood-skin": 2, "air-dance": 2}


def rounded_out(discipline, circle, talents=None, **keys):
    """The career of one who may rise no further, once the points are spent."""
    who = veteran(talents, {discipline: circle}, RICHES, rules={"high-circles": {"figures": [circle]}}, **keys)
    return LEDGER_RULES.career(after(who, SpendAwards()))


def test_main_talents_are_kept_a_rank_above_the_circle_and_the_useful_lower_by_threes():
    assert rounded_out("warrior", 6).talents == {
        **dict.fromkeys(("melee-weapons", "avoid-blow", "wood-skin"), 7),
        "durability": 6,
        **dict.fromkeys(("air-dance", "anticipate-blow", "karma-ritual"), 5),
        **dict.fromkeys(("thread-weaving", "life-check", "tiger-spring"), 4),
        **dict.fromkeys(("acrobatic-strike", "down-strike", "swift-kick"), 3),
        "unarmed-combat": 2,
    }
    assert rounded_out("warrior", 1).talents == {
        **dict.fromkeys(("melee-weapons", "wood-skin"), 2),
        **dict.fromkeys(("air-dance", "karma-ritual", "acrobatic-strike", "unarmed-combat"), 1),
    }


@pytest.mark.parametrize(("circle", "main", "least"), [(5, 6, 1), (6, 7, 2), (9, 10, 3), (12, 13, 3)])
def test_the_least_useful_talents_rise_by_a_rank_in_three_circles_up_to_three(circle, main, least):
    names = [f"Gift {number}" for number in range(33)]
    own = {"talents": {name: {} for name in names}, "disciplines": {"Sage": {"talents": dict.fromkeys(names, 1)}}}
    talents = rounded_out("Sage", circle, dict.fromkeys(names[3:-1], 15), own=own).talents
    assert (talents[names[0]], talents[names[-1]]) == (main, least)


def test_the_newest_matrix_keeps_up_with_the_circle_as_far_as_ten():
    def matrices(circle):
        return [rank for name, rank in rounded_out("wizard", circle).talents.items() if name.startswith(kinds)]

    kinds = ("spell-matrix", "enhanced-matrix", "armored-matrix")
    assert (matrices(1), sorted(matrices(4)), sorted(matrices(11))) == ([1, 1], [2, 3, 4], [4, 5, 6, 7, 8, 9, 10])


def test_a_magician_learns_three_spells_of_each_circle_and_the_favorites_first():
    career = rounded_out("wizard", 2, spells=["mind-dagger", "ignite"])
    assert Counter(SPELLS.packaged[name].circle for name in career.spells) == {1: 3, 2: 3}
    assert {"crushing-will", "astral-shield", "dodge-boost"} < career.spells and career.matrices
    assert len(of_kind(LearnSpell, planned(rich_veteran("wizard", 2), Plan.round_out))) == 2 * 3
    first = rounded_out("wizard", 1, spells=["ignite"])
    assert first.spells == {"ignite"} and not first.matrices


def test_the_three_best_attributes_are_raised_in_turn_and_then_the_others():
    def raised(*earlier, **past):
        who = recorded(rich_veteran("warrior", 1, past=past), *map(RaiseAttribute, earlier), GainCircle())
        return of_kind(RaiseAttribute, planned(who, Plan.round_out))

    assert (raised(), raised("dexterity")) == (["dexterity"], ["strength"])
    assert raised("dexterity", "strength") == ["toughness"]
    assert raised("dexterity", "strength", "toughness") == ["dexterity"]
    assert raised(increases=dict.fromkeys(("dexterity", "strength", "toughness"), 5)) == ["perception"]


def test_points_are_saved_for_the_increase_before_anything_else():
    who = recorded(veteran(past={"legend_points": 799}), GainCircle())
    assert refusal(who, SpendAwards()) == NOTHING


def test_no_circle_is_gained_while_an_increase_or_a_rank_has_to_wait():
    ready = dict.fromkeys([*STARTED, "karma-ritual", "acrobatic-strike", "unarmed-combat", "durability"], 3)
    waiting = recorded(veteran(ready, {"warrior": 1}, {"legend_points": 0}), GainCircle())
    assert refusal(waiting, SpendAwards()) == NOTHING
    short = veteran(ready | {"melee-weapons": 1}, {"warrior": 1}, {"legend_points": 0})
    assert refusal(short, SpendAwards()) == NOTHING


@pytest.mark.parametrize(
    ("ranks", "raised"),
    [
        ({"unarmed-combat": 2, "karma-ritual": 1, "acrobatic-strike": 1}, "karma-ritual"),
        ({"karma-ritual": 2, "unarmed-combat": 1}, "unarmed-combat"),
    ],
)
def test_the_way_up_is_by_the_talents_worth_most_unless_another_is_much_cheaper(ranks, raised):
    for silver, fee in ((200, -200), (199, 0)):
        who = veteran(STARTED | ranks, {"warrior": 1}, {"silver": silver})
        assert planned(who, Plan.go_up) == [RaiseTalent(raised), GainCircle("", fee)]


def test_no_way_up_is_planned_in_a_discipline_that_lacks_the_talents():
    who = rich_veteran("Sage", 1, own={"disciplines": {"Sage": {"talents": {"karma-ritual": 1}}}})
    assert planned(who, Plan.go_up) == []


@pytest.mark.parametrize(
    ("matrices", "known", "attuned"),
    [
        (1, "crushing-will ignite mind-dagger multi-mind-dagger razor-orb", "mind-dagger"),
        (1, "counterspell crushing-will ignite multi-mind-dagger razor-orb", "razor-orb"),
        (1, "crushing-will multi-mind-dagger", "crushing-will"),
        (1, "counterspell flame-flash Zap", "Zap"),
        (1, "ignite astral-sense", "astral-sense"),
        (2, "mind-dagger razor-orb Zap", "mind-dagger razor-orb"),
    ],
)
def test_a_quick_attack_is_attuned_and_then_the_favorites_from_the_highest_down(matrices, known, attuned):
    talents = dict.fromkeys(("spell-matrix", "spell-matrix-2")[:matrices], 9)
    who = rich_veteran("wizard", 9, talents, spells=known.split(), own={"spells": {"Zap": {"effect": "Will physical"}}})
    assert of_kind(Attune, planned(who, Plan.attune)) == attuned.split()


def test_only_a_matrix_that_changes_is_attuned_and_only_a_shared_one_is_emptied_first():
    def attuning(matrix, *held):
        keys = {"spells": ["mind-dagger", "iron-hand", "ignite"], "matrices": {matrix: list(held)}}
        return planned(rich_veteran("wizard", 9, {matrix: 2}, **keys), Plan.attune)

    both = [Attune("mind-dagger", "shared-matrix"), Attune("iron-hand", "shared-matrix")]
    assert attuning("spell-matrix", "mind-dagger") == []
    assert attuning("spell-matrix", "ignite") == [Attune("mind-dagger", "spell-matrix")]
    assert attuning("shared-matrix") == both
    assert attuning("shared-matrix", "ignite") == [EmptyMatrix("shared-matrix"), *both]


@pytest.mark.parametrize(("circle", "count"), [(3, 0), (4, 1), (7, 1), (8, 2)])
def test_each_four_circles_bring_a_knack_of_a_main_talent_and_a_rank_in_each_skill(circle, count):
    skills = {"knowledge": {"Maps": 1}, "artisan": {"Music": 1}}
    events = planned(
        rich_veteran("warrior", circle, {"melee-weapons": 8, "air-sailing": 15}, skills=skills), Plan.add_flourishes
    )
    assert [KNACKS.packaged[name].talent for name in of_kind(LearnKnack, events)] == ["melee-weapons"] * count
    assert (of_kind(RaiseKnowledge, events), of_kind(RaiseArtisan, events)) == (["Maps"] * count, ["Music"] * count)


@pytest.mark.parametrize(
    ("talents", "past", "points"),
    [
        ({"karma-ritual": 15}, {"karma": 9}, [15, 15, 1]),
        ({"karma-ritual": 1}, {}, [1] * 8),
        ({"karma-ritual": 3}, {"legend_points": 20}, [3]),
        ({"climbing": 1}, {}, []),
    ],
)
def test_karma_is_filled_up_with_at_most_eight_rituals(talents, past, points):
    events = planned(veteran(talents, past=past), Plan.fill_karma)
    assert of_kind(BuyKarma, events) == points and [type(each) for each in events] == [BuyKarma, NewDay] * len(points)


def test_no_knack_of_another_talent_is_suggested():
    assert planned(rich_veteran("warrior", 8, {"air-sailing": 15}), Plan.add_flourishes) == []
