"""Scores that are bought or set by the GM. The costs are those of Earthdawn's Attribute Cost Table."""

from random import Random

import pytest

from rules import Refusal
from rules.catalogue import data_of, load
from rules.engine.actions.choices import ChooseMethod, SetScore, ShiftScore
from rules.engine.actions.suggestions import Suggest
from rules.engine.creation.scores import SetScores
from rules.engine.errors import BadData
from rules.engine.sheet import Part
from tests.support.characters import (
    CLASSIC_ATTRIBUTES,
    EARTHDAWN_ATTRIBUTES,
    after,
    character,
    sheet,
    values,
)

STEP = load("earthdawn").step(SetScores)


def adept(*scores, method="purchase", **keys):
    given = {name: score for name, score in zip(EARTHDAWN_ATTRIBUTES, scores, strict=False) if score is not None}
    return character(game="earthdawn", attributes={"method": method, **given}, **keys)


def budget(points):
    return {"start": {"attribute_points": points}}


def scores(of):
    return [data_of(of)["attributes"].get(name) for name in EARTHDAWN_ATTRIBUTES]


def problems(of):
    return [(each.rule, each.kind, each.message) for each in sheet(of).problems if each.step == "attributes"]


def test_open_scores_are_named_and_taken_as_average_within_the_races_range():
    assert problems(adept()) == [("attributes-missing", "unfinished", "Set the attributes.")]
    troll = adept(12, None, 12, 12, None, 12, race="troll")
    assert problems(troll) == [("attributes-missing", "unfinished", "Set Strength and Willpower.")]
    assert [sheet(troll).values[name].parts[0] for name in ("dexterity", "strength", "willpower")] == [
        Part("Bought", 12),
        Part("Assumed until it is set", 11),
        Part("Assumed until it is set", 10),
    ]


def test_setting_one_score_settles_the_method_and_the_others():
    who = after(character(game="earthdawn", race="troll"), SetScore("Dex", 14))
    assert scores(who) == [14, 11, 11, 10, 10, 10] and data_of(who)["attributes"]["method"] == "purchase"


@pytest.mark.parametrize(
    ("method", "before", "direction", "then"),
    [
        ("purchase", 17, 1, 18),
        ("purchase", 3, -1, 2),
        ("purchase", 2, 1, 3),
        ("purchase", 18, -1, 17),
        ("purchase", 25, -1, 18),
        ("purchase", -5, 1, 2),
        ("manual", 29, 1, 30),
        ("manual", 2, -1, 1),
    ],
)
def test_a_score_shifts_by_one_or_back_into_its_range(method, before, direction, then):
    assert scores(after(adept(before, method=method), ShiftScore("dexterity", direction)))[0] == then


@pytest.mark.parametrize(
    ("who", "action", "reason"),
    [
        (adept(18), ShiftScore("dexterity", 1), "Dexterity can be at most 18 when it is bought."),
        (adept(25), ShiftScore("dexterity", 1), "Dexterity can be at most 18 when it is bought."),
        (adept(2), ShiftScore("dexterity", -1), "Dexterity must be at least 2 when it is bought."),
        (adept(0), ShiftScore("dexterity", -1), "Dexterity must be at least 2 when it is bought."),
        (adept(method="manual"), SetScore("dexterity", 31), "Dexterity can be at most 30, where the tables end."),
        (adept(method="manual"), SetScore("dexterity", 0), "Dexterity must be at least 1, where the tables start."),
        (adept(), SetScore("dexterity", 100), "Must be from -99 to 99."),
        (adept(), SetScore("dexterty", 9), 'Unknown attribute "dexterty"; did you mean dexterity?'),
        (adept(), ChooseMethod("guess"), 'Unknown method "guess"; use purchase, roll or manual.'),
        (
            adept(campaign={"allowed": {"methods": ["manual", "purchase"]}}),
            ChooseMethod("Roll"),
            "The campaign does not allow this method. Change it to Purchase or Set by the GM.",
        ),
    ],
)
def test_a_score_or_a_method_that_cannot_be_had_is_refused(who, action, reason):
    with pytest.raises(Refusal) as refusal:
        after(who, action)
    assert str(refusal.value) == reason


def test_a_score_out_of_range_is_illegal_and_costs_as_the_nearest():
    who = adept(19, 1, 10, 10, 10, 10, race="human")
    assert [message for _, kind, message in problems(who) if kind == "illegal"] == [
        "Dexterity can be at most 18 when it is bought, and is 19. Change it.",
        "Strength must be at least 2 when it is bought, and is 1. Change it.",
    ]
    left = sheet(who).values["points_left"]
    assert left.value == 66 - 23 + 3 - 4 * 5
    assert left.parts[:3] == (Part("Points to spend", 66), Part("Dexterity 19", -23), Part("Strength 1", 3))
    with pytest.raises(BadData, match="from -99 to 99"):
        adept(-100)


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ([13] * 6, []),
        ([14, *[13] * 5], [("points-overspent", "illegal", "The attributes cost 1 point too many. Lower one.")]),
        ([12, *[13] * 5], [("points-wasted", "advice", "1 attribute point would go to waste. Raise a score.")]),
        ([13] * 5, [("attributes-missing", "unfinished", "Set Charisma.")]),
    ],
)
def test_points_are_neither_overspent_nor_wasted(given, expected):
    """FullPlate's 78 points buy scores one for one."""
    attributes = {"method": "point-buy", **dict(zip(CLASSIC_ATTRIBUTES, given, strict=False))}
    assert problems(character(game="fullplate", attributes=attributes)) == expected


def test_a_bought_strength_is_stored_as_its_rung_names_it():
    def bought(score):
        who = character(game="fullplate", attributes={"method": "point-buy"})
        return data_of(after(who, SetScore("strength", score)))["attributes"]["strength"]

    assert bought("18/60") == bought("18/70")


def test_a_file_without_a_method_means_that_of_its_keys_or_the_first_that_is_allowed():
    def method(**keys):
        return STEP.method(character(game="earthdawn", **keys)).id

    only_manual = {"allowed": {"methods": ["manual"]}}
    assert [method(), method(campaign=only_manual)] == ["purchase", "manual"]
    assert method(attributes={"rolls": [9]}, campaign=only_manual) == "roll"


def test_a_change_to_a_method_without_dice_keeps_the_scores():
    assert after(adept(14, 9), ChooseMethod("Set by the GM")) == adept(14, 9, method="manual")


def test_a_suggestion_leaves_a_method_that_is_not_allowed_for_the_first_that_is():
    for method, then in (("purchase", "roll"), ("manual", "manual")):
        who = adept(*[12] * 6, method=method, campaign={"allowed": {"methods": ["roll", "manual"]}})
        assert data_of(after(who, Suggest("attributes")))["attributes"]["method"] == then


@pytest.mark.parametrize("race", ["human", "obsidiman", "windling"])
@pytest.mark.parametrize("points", [45, 66, 100])
def test_a_suggestion_spends_every_point_and_keeps_what_was_bought(race, points):
    for seed in range(4):
        who = adept(None, None, 12, race=race, campaign=budget(points))
        who = after(who, Suggest("attributes"), rng=Random(seed))
        assert values(who, "points_left") == (0,) and scores(who)[2] == 12 and not problems(who)


@pytest.mark.parametrize(
    ("who", "expected"),
    [
        (adept(race="windling", campaign=budget(999)), [18, 11, 18, 18, 18, 18]),
        (adept(18, race="troll", campaign=budget(0)), [18, 11, 11, 2, 2, 2]),
        (adept(5, 5, 5, 5, 5, campaign=budget(7)), [5, 5, 5, 5, 5, 11]),
        (adept(5, 5, 5, 5, 5, campaign=budget(8)), [5, 5, 5, 5, 5, 12]),
        (adept(5, 5, 5, 5, 5, campaign=budget(9)), [5, 5, 5, 5, 5, 12]),
    ],
)
def test_a_suggestion_comes_as_near_to_the_budget_as_the_scores_allow(who, expected):
    assert scores(STEP.fill(who, Random(0))) == expected


def test_a_suggestion_buys_one_high_score_and_no_low_one():
    for seed in range(12):
        low, *_, high = sorted(scores(after(adept(), Suggest("attributes"), rng=Random(seed))))
        assert low >= 8 and high >= 15


def test_a_gms_suggestion_gives_the_best_scores_to_what_is_important():
    def suggested(seed, **given):
        who = character(game="quest-of-destiny", attributes={"method": "manual", **given}, **{"class": "wizard"})
        return {
            name: data_of(after(who, Suggest("attributes"), rng=Random(seed)))["attributes"][name]
            for name in CLASSIC_ATTRIBUTES
        }

    made = [suggested(seed) for seed in range(5)]
    assert all(each["intelligence"] == 17 and sorted(each.values()) == [10, 11, 12, 13, 15, 17] for each in made)
    assert len({each["strength"] for each in made}) > 1 and suggested(0, intelligence=4)["intelligence"] == 4


def test_a_gms_suggestion_keeps_to_the_races_range():
    for seed in range(5):
        assert not problems(after(adept(method="manual", race="obsidiman"), Suggest("attributes"), rng=Random(seed)))


@pytest.mark.parametrize(
    ("points", "spreads"),
    [
        # Up to 11 a score costs 5 less than itself, so 34 points buy 34 + 6 × 5. Two 18s and four 2s cost 46 - 12.
        (34, [("Buying with 34 points", 44, None, 64)]),
        (6 * 23, [("Buying with 138 points", 6 * 18, None, 6 * 18)]),
        (6 * 23 - 1, []),
    ],
)
def test_the_totals_that_a_budget_can_buy(points, spreads):
    assert list(STEP.methods["purchase"].spreads(adept(campaign=budget(points)))) == spreads


def test_a_score_that_no_purchase_brings_into_range_is_suggested_at_its_highest():
    wisp = adept(race="Wisp", own={"races": {"Wisp": {"modifiers": {"strength": -18}}}}, campaign=budget(0))
    assert scores(STEP.fill(wisp, Random(0))) == [2, 18, 2, 2, 2, 2]
