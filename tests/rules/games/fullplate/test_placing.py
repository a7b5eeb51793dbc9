"""Rolling, placing and moving FullPlate's scores."""

from random import Random

import pytest

from rules import apply
from rules.catalogue import data_of
from rules.engine.actions.choices import ChooseMethod, PlaceRolls, RollScores, SetScore, ShiftScore
from rules.engine.actions.suggestions import Finish, Suggest
from rules.engine.errors import BadData
from rules.games.fullplate.adjust import ChooseArray, MovePoint, MovePoints
from rules.games.fullplate.attributes import ATTRIBUTES
from rules.games.fullplate.exceptional import band_of
from tests.support.characters import CLASSIC_ATTRIBUTES, LoadedDice, after, character, refusal, rules_of, sheet, values
from tests.support.samples import (
    by_attribute,
    scored_fullplate_hero,
)

ROLLS = (10, 11, 12, 13, 14, 15)


def rolled(scores, *options, rolls=ROLLS, **attributes):
    return scored_fullplate_hero(scores, "roll", *options, rolls=list(rolls), placed=by_attribute(rolls), **attributes)


def scores_of(of):
    return values(of, *CLASSIC_ATTRIBUTES)


def stored(of):
    return data_of(of)["attributes"]


def problems(of):
    steps = ("attributes", "adjust")
    return [(each.kind, each.step, each.message) for each in sheet(of).problems if each.step in steps]


@pytest.mark.parametrize(
    ("typed", "score"), [("18/01", "18/01"), (" 18 / 75 ", "18/75"), ("18/100", "18/00"), ("17", 17), (25, 25), (0, 0)]
)
def test_strength_is_read_as_it_is_usually_written(typed, score):
    assert values(scored_fullplate_hero([typed], "manual"), "strength") == (score,) and not rules_of(
        scored_fullplate_hero([typed], "manual")
    )


@pytest.mark.parametrize("typed", ["17/50", "18/5", "18/101", "18/", 100, -100])
def test_what_is_no_strength_is_not_read(typed):
    with pytest.raises(BadData):
        scored_fullplate_hero([typed], "manual")


def test_a_score_that_is_not_exceptional_is_in_no_band():
    assert [band_of(percentile) for percentile in (0, 1, 50, 51, 99, 100)] == [0, 1, 1, 2, 4, 5]


def test_the_dm_may_set_strength_from_0_through_the_bands_to_25():
    someone, ladder = scored_fullplate_hero([17], "manual"), []
    for _ in range(8):
        someone = after(someone, ShiftScore("strength", 1))
        ladder += values(someone, "strength")
    assert ladder == [18, "18/50", "18/75", "18/90", "18/99", "18/00", 19, 20]
    assert refusal(someone, SetScore("strength", 26)).startswith("Strength can be at most 25")
    assert refusal(someone, SetScore("strength", -1)).startswith("Strength must be at least 0")


def test_point_buy_goes_from_3_to_18_and_for_strength_to_18_00():
    buyer = scored_fullplate_hero(["18/00", 18, 3, 10, 10, 10], "point-buy")
    assert not rules_of(buyer)
    assert refusal(buyer, ShiftScore("dexterity", 1)) == "Dexterity can be at most 18."
    assert refusal(buyer, ShiftScore("constitution", -1)) == "Constitution must be at least 3."
    assert values(scored_fullplate_hero([19, *[10] * 5], "point-buy"), "points_left") == (78 - 50 - 23,)


@pytest.mark.parametrize(("setting", "low", "high"), [("attribute_points", 6 * 3, 5 * 18 + 23), ("level", 1, 100)])
def test_a_campaigns_settings_have_limits(setting, low, high):
    for amount in (low, high):
        assert scored_fullplate_hero((), "point-buy", campaign={"start": {setting: amount}}).campaign.start == {
            setting: amount
        }
    for amount in (low - 1, high + 1):
        with pytest.raises(BadData):
            scored_fullplate_hero((), "point-buy", campaign={"start": {setting: amount}})


@pytest.mark.parametrize(
    ("someone", "parts"),
    [
        (rolled((12, 11, 12, 13, 14, 15), "focused"), [("Rolled", 10), ("Points moved", 2)]),
        (rolled((8, 11, 12, 13, 14, 15), "flexible"), [("Rolled", 10), ("Points moved", -2)]),
        (
            scored_fullplate_hero(("18/37", 16, 14, 12, 10, 8), "array"),
            [("From the array", 18), ("Exceptional", "18/37")],
        ),
        (scored_fullplate_hero(["18/37"], "roll"), [("Rolled", 18), ("Exceptional", "18/37")]),
        (scored_fullplate_hero(["18/75"], "point-buy"), [("Bought", 18), ("Exceptional", "18/75")]),
        (scored_fullplate_hero((), "roll"), [("Assumed until it is set", 10)]),
    ],
)
def test_a_score_says_how_it_came_about(someone, parts):
    assert [part[:2] for part in sheet(someone).values["strength"].parts] == parts


MISPLACED = "The scores must be 10, 11, 12, 13, 14 and 15, each used once. Place them again."


@pytest.mark.parametrize(
    ("options", "first_two", "problem"),
    [
        ([], (10, 11), None),
        ([], (9, 11), ("illegal", "attributes", MISPLACED)),
        ([], (11, 11), ("illegal", "attributes", MISPLACED)),
        (["flexible"], (10, 11), None),
        (["flexible"], (7, 14), None),
        (["flexible"], (7, 13), ("unfinished", "adjust", "1 point still to add to a score.")),
        (["flexible"], (9, 13), ("illegal", "adjust", "Scores were raised by 1 point too many. Lower one.")),
        (
            ["flexible"],
            (6, 15),
            ("illegal", "adjust", "4 points were taken off scores, and the options allow 3. Put some back."),
        ),
        (["focused"], (10, 11), ("unfinished", "adjust", "3 points still to add to a score.")),
        (["focused"], (11, 13), None),
        (["focused"], (13, 13), ("illegal", "adjust", "Scores were raised by 2 points too many. Lower one.")),
        (["flexible", "focused"], (8, 11), ("unfinished", "adjust", "5 points still to add to a score.")),
    ],
)
def test_moved_points_are_counted_from_where_the_rolls_were_placed(options, first_two, problem):
    assert problems(rolled((*first_two, *ROLLS[2:]), *options)) == ([problem] if problem else [])


def test_no_point_is_open_when_no_score_can_rise():
    def best(strength, percentile):
        return rolled((strength, *[18] * 5), "focused", rolls=[18] * 6, percentile=percentile)

    assert not problems(best("18/00", 100)) and problems(best("18/99", 99))
    assert scores_of(after(best("18/99", 99), Suggest("adjust"))) == ("18/00", *[18] * 5)


@pytest.mark.parametrize(
    ("strength", "charisma", "percentile", "is_open"),
    [("18/90", 8, {}, True), ("18/90", 9, {}, False), ("18/50", 10, {}, True), ("18/90", 10, {"percentile": 90}, True)],
)
def test_bands_count_as_bought_only_where_the_percentile_is_not_recorded(strength, charisma, percentile, is_open):
    someone = scored_fullplate_hero(
        (strength, 16, 14, 12, 10, charisma), "array", "focused", style="heroic", **percentile
    )
    assert ("points-unspent" in rules_of(someone, "unfinished")) == is_open and not rules_of(someone)


def test_a_band_below_the_rolled_one_frees_no_points():
    assert not problems(
        scored_fullplate_hero(("18/50", 16, 14, 12, 10, 8), "array", "flexible", style="heroic", percentile=99)
    )


@pytest.mark.parametrize(("face", "strength"), [(1, "18/01"), (100, "18/00")])
def test_strength_18_is_unfinished_until_its_percentile_is_rolled(face, strength):
    plain = scored_fullplate_hero((18, 16, 14, 12, 10, 8), "array", style="heroic")
    assert rules_of(plain, "unfinished") >= {"percentile-missing"}
    done = after(plain, Suggest("attributes"), rng=LoadedDice(face))
    assert scores_of(done) == (strength, 16, 14, 12, 10, 8) and not problems(done)
    assert stored(character(**data_of(done)))["percentile"] == face


@pytest.mark.parametrize(
    "keys", [{"percentile": 0}, {"percentile": 101}, {"placed": {"wisdom": 2}}, {"placed": {"wisdom": 19}}]
)
def test_a_percentile_or_a_placed_roll_that_no_dice_give_is_not_read(keys):
    with pytest.raises(BadData):
        scored_fullplate_hero((), "roll", **keys)


def test_the_percentile_is_kept_when_18_leaves_strength_and_comes_back():
    knight = scored_fullplate_hero(("18/37", 16, 14, 12, 10, 8), "array", "flexible", style="heroic", percentile=37)
    for away, back in (
        (MovePoint("strength", -1), MovePoint("strength", 1)),
        (SetScore("strength", 8), SetScore("strength", "18/99")),
    ):
        assert values(after(knight, away), "strength") in ((17,), (8,))
        assert scores_of(after(knight, away, back, rng=LoadedDice())) == scores_of(knight)


def test_a_swap_keeps_the_points_that_were_moved_to_other_scores():
    swapped = after(rolled((13, 11, 12, 13, 14, 15), "focused"), SetScore("wisdom", 15))
    assert scores_of(swapped) == (13, 11, 12, 13, 15, 14) and not problems(swapped)


def test_scores_without_rolls_become_the_rolls_once_they_are_swapped():
    typed = scored_fullplate_hero((3, 11, 12, 13, 14, 15), "roll", "focused")
    assert not problems(typed) and refusal(typed, MovePoint("wisdom", 1)) == "Roll or place the attributes first."
    swapped = after(typed, SetScore("strength", 15))
    assert stored(swapped)["rolls"] == [3, 11, 12, 13, 14, 15] and scores_of(swapped) == (15, 11, 12, 13, 14, 3)


def test_too_few_rolls_for_the_scores_are_reported():
    assert "rolls-unused" in rules_of(scored_fullplate_hero(ROLLS, "roll", rolls=[10, 11]))


@pytest.mark.parametrize(
    ("options", "scores", "move", "message"),
    [
        (["focused"], ROLLS, ("strength", -1), "Only Flexible lowers a score."),
        (["focused"], (13, *ROLLS[1:]), ("wisdom", 1), "No point is left to add."),
        (["flexible"], (7, *ROLLS[1:]), ("wisdom", -1), "Flexible takes three points off at most."),
        (["flexible"], (13, *ROLLS[1:]), ("wisdom", 1), "No point is left to add."),
        (["flexible", "focused"], (16, *ROLLS[1:]), ("wisdom", 1), "No point is left to add."),
        (["flexible", "focused"], (*ROLLS[:5], 18), ("charisma", 1), "Charisma can be at most 18."),
    ],
)
def test_a_move_that_the_options_do_not_allow_is_refused(options, scores, move, message):
    assert refusal(rolled(scores, *options), MovePoint(*move)) == message


@pytest.mark.parametrize(
    ("options", "strength", "direction"),
    [
        (["flexible"], 8, -1),
        (["flexible"], 12, 1),
        (["flexible", "focused"], 15, 1),
        (["flexible"], 4, 1),
        (["focused"], 16, -1),
    ],
)
def test_a_move_is_made_up_to_the_limit_or_back_toward_it(options, strength, direction):
    moved = after(rolled((strength, *ROLLS[1:]), *options), MovePoint("strength", direction))
    assert scores_of(moved) == (strength + direction, *ROLLS[1:])


def test_no_point_is_taken_off_a_3_or_moved_without_placed_scores():
    weakling = rolled((3, *ROLLS[1:]), "flexible", rolls=(3, *ROLLS[1:]))
    assert refusal(weakling, MovePoint("strength", -1)) == "Strength must be at least 3."
    for someone in (
        scored_fullplate_hero(ROLLS, "point-buy", "flexible"),
        scored_fullplate_hero((), "array", "flexible"),
    ):
        assert refusal(someone, MovePoint("wisdom", 1)) == "Roll or place the attributes first."


def test_a_move_records_where_the_rolls_were_placed():
    moved = after(scored_fullplate_hero(ROLLS, "roll", "focused", rolls=list(ROLLS)), *[MovePoint("strength", 1)] * 3)
    assert stored(moved)["placed"] == by_attribute(ROLLS)


@pytest.mark.parametrize(
    ("method", "option", "applies"),
    [
        ("roll", "flexible", True),
        ("array", "focused", True),
        ("roll", "strong", False),
        ("point-buy", "focused", False),
    ],
)
def test_points_are_moved_only_with_flexible_or_focused_and_rolls_or_an_array(method, option, applies):
    assert MovePoints().applies(scored_fullplate_hero((), method, option)) == applies


@pytest.mark.parametrize(
    ("before", "suggested"),
    [
        ((8, 18, 17, 16, 13, 6), (8, 18, 18, 18, 13, 6)),
        ((9, 18, 17, 16, 13, 6), (9, 18, 18, 17, 13, 6)),
        ((11, 18, 17, 16, 13, 6), (8, 18, 18, 18, 13, 6)),
        (("18/37", 17, 16, 13, 8, 6), ("18/37", 18, 18, 13, 8, 6)),
    ],
)
def test_suggested_points_go_to_the_best_scores_that_can_rise_and_last_to_exceptional_strength(before, suggested):
    done = after(scored_fullplate_hero(before, "array", "focused", style="epic", percentile=37), Suggest("adjust"))
    assert scores_of(done) == suggested and not problems(done)


def test_a_suggestion_moves_no_points_where_none_can_be_moved():
    for method in ("manual", "roll"):
        someone = scored_fullplate_hero(ROLLS, method, "focused")
        assert MovePoints().fill(someone, Random(0)) == someone


def test_an_array_is_placed_when_it_is_chosen_and_has_no_dice():
    thrown = after(scored_fullplate_hero((), "roll", style="heroic"), RollScores())
    placed = after(thrown, ChooseMethod("array"))
    assert sorted(stored(placed)["placed"].values()) == [8, 10, 12, 14, 16, 18] and not problems(placed)
    assert refusal(placed, RollScores()) == "This method has no dice. Change the method first."
    assert not problems(scored_fullplate_hero((8, 18, 16, 14, 12, 10), "array", style="heroic", dice=["6 6 6 6"]))


def test_a_suggestion_places_the_array_afresh():
    placed = scored_fullplate_hero((9, 18, 16, 14, 12, 10), "array", style="heroic")
    assert problems(placed)[0][2].endswith("Place them again, or name another style's array.")
    assert not problems(after(placed, Suggest("attributes")))


def test_without_a_style_the_array_is_the_one_that_is_named_or_else_the_nearest():
    for someone, array in (
        (scored_fullplate_hero((), "array"), (18, 15, 13, 12, 12, 8)),
        (scored_fullplate_hero((8, 18, 17, 16, 13, 7), "array"), (18, 17, 16, 13, 8, 6)),
        (scored_fullplate_hero((8, 18, 17, 16, 13, 7), "array", array="heroic"), (18, 16, 14, 12, 10, 8)),
    ):
        assert ATTRIBUTES.method(someone).pool(someone) == array


def test_another_styles_array_must_be_one_that_the_campaign_allows():
    rules = {"allowed": {"styles": ["traditional", "heroic"]}}
    start = scored_fullplate_hero((), "array", style="traditional", campaign=rules)
    assert not rules_of(start) and not rules_of(after(start, ChooseArray("heroic")))
    assert rules_of(after(start, ChooseArray("epic"))) == {"array-not-allowed"}


def test_the_methods_are_compared_by_their_totals():
    someone = scored_fullplate_hero((), "roll")
    assert list(ATTRIBUTES.methods["array"].spreads(someone)) == [
        ("Traditional array", 78, None, 78),
        ("Heroic array", 78, None, 78),
        ("Epic array", 78, None, 78),
    ]
    ways = ["4d6, drop the highest", "3d6", "4d6, drop the lowest"]
    assert [each.label for each in ATTRIBUTES.methods["roll"].spreads(someone)] == ways


def test_natural_scores_are_rolled_one_at_a_time_and_then_anew():
    someone, rng = scored_fullplate_hero((), "roll", "natural"), Random(1)
    for name, left in zip(reversed(CLASSIC_ATTRIBUTES), (5, 4, 3, 2, 1, "None"), strict=True):
        someone, message, *_ = apply(someone, RollScores(name), rng)
        dice = stored(someone)["dice"][-1]
        total = sum(map(int, dice.split()))
        assert message == f"{name.capitalize()}: {total}, from {dice}. {left} left to roll."
        assert stored(someone)[name] == stored(someone)["placed"][name] == total
    assert len(stored(someone)["placed"]) == 6 and not problems(someone)
    again = stored(after(someone, RollScores("wisdom")))
    assert again.keys() & set(CLASSIC_ATTRIBUTES) == {"wisdom"} and len(again["rolls"]) == 1


def test_natural_scores_cannot_be_swapped():
    stay = "Natural rolls stay where they fall."
    assert refusal(rolled(ROLLS, "natural"), SetScore("wisdom", 10)) == stay
    assert (
        refusal(scored_fullplate_hero((), "roll", "natural"), SetScore("wisdom", 10))
        == f"{stay} Select an attribute, and roll for it."
    )


def test_choosing_to_roll_rolls_at_once_unless_the_rolls_are_natural():
    assert len(stored(after(scored_fullplate_hero(ROLLS, "manual"), ChooseMethod("roll")))["rolls"]) == 6
    assert stored(after(scored_fullplate_hero(ROLLS, "manual", "natural"), ChooseMethod("roll"))) == {
        "method": "roll",
        "options": ["natural"],
    }


def test_natural_rolls_from_the_table_fall_in_the_order_of_the_sheet():
    placed = after(scored_fullplate_hero((), "roll", "natural"), PlaceRolls((9, 15, 8, 12, 17, 3)))
    assert scores_of(placed) == (9, 15, 8, 12, 17, 3) and not problems(placed)


@pytest.mark.parametrize("keys", [{"strength": 12}, {"rolls": [12, 12]}, {"strength": 12, "rolls": list(ROLLS)}])
def test_natural_rolls_that_do_not_match_the_scores_start_over(keys):
    muddled = scored_fullplate_hero((), "roll", "natural", **keys)
    done = after(muddled, Finish())
    assert len(stored(done)["rolls"]) == 6 and not problems(done)
    assert len(stored(after(muddled, RollScores("wisdom")))["rolls"]) == 1


def test_a_suggestion_leaves_natural_rolls_where_they_fell_and_puts_moved_points_back():
    for strength in (10, 9, 11):
        assert scores_of(after(rolled((strength, *ROLLS[1:]), "natural"), Suggest("attributes"))) == ROLLS
    typed = scored_fullplate_hero(ROLLS, "roll", "natural")
    assert after(typed, Suggest("attributes")) == typed


def test_a_suggestion_rolls_again_if_natural_dice_are_not_the_options():
    cheated = rolled([12] * 6, "natural", rolls=[12] * 6, dice=["6 4 2 1"] * 6)
    assert rules_of(cheated) == {"rolls-dice"} and not problems(after(cheated, Suggest("attributes")))


def test_a_suggestion_places_the_same_rolls_afresh_unless_they_are_natural():
    placements = {scores_of(after(rolled(ROLLS), Suggest("attributes"), rng=Random(seed))) for seed in range(3)}
    assert len(placements) > 1 and {tuple(sorted(each)) for each in placements} == {ROLLS}
