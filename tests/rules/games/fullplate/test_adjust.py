"""The points that Flexible and Focused move."""

from random import Random

import pytest

from rules import Refusal
from rules.engine.actions.suggestions import Suggest
from rules.games.fullplate.adjust import MovePoint, MovePoints
from tests.rules.games.fullplate.scores import ROLLS, rolled, score_problems, scores_of, stored_attributes
from tests.support.characters import LoadedDice, after, refusal, rules_of, values
from tests.support.samples import by_attribute, scored_fullplate_hero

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
    assert score_problems(rolled((*first_two, *ROLLS[2:]), *options)) == ([problem] if problem else [])


def test_no_point_is_open_when_no_score_can_rise():
    def best(strength, percentile):
        return rolled((strength, *[18] * 5), "focused", rolls=[18] * 6, percentile=percentile)

    assert not score_problems(best("18/00", 100)) and score_problems(best("18/99", 99))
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
    assert not score_problems(
        scored_fullplate_hero(("18/50", 16, 14, 12, 10, 8), "array", "flexible", style="heroic", percentile=99)
    )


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
    assert stored_attributes(moved)["placed"] == by_attribute(ROLLS)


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
    assert scores_of(done) == suggested and not score_problems(done)


def test_a_suggestion_moves_no_points_where_none_can_be_moved():
    for method in ("manual", "roll"):
        someone = scored_fullplate_hero(ROLLS, method, "focused")
        assert MovePoints().fill(someone, Random(0)) == someone


@pytest.mark.parametrize(
    ("options", "scores", "is_legal"),
    [
        (["flexible"], (11, 18, 16, 14, 9, 10), True),
        (["flexible"], (4, 18, 18, 16, 12, 10), False),
        (["flexible"], (9, 18, 16, 14, 12, 10), False),
        (["focused"], (11, 18, 16, 14, 12, 10), True),
        (["focused"], (12, 18, 16, 14, 12, 10), False),
        (["focused"], (7, 18, 18, 16, 12, 10), False),
        (["flexible", "focused"], (5, 18, 18, 18, 12, 10), True),
    ],
)
def test_flexible_and_focused_on_an_array(options, scores, is_legal):
    assert (not rules_of(scored_fullplate_hero(scores, "array", style="heroic", options=options))) == is_legal


def test_the_percentile_is_rolled_on_reaching_18_and_raised_band_by_band():
    rolls = [17, 12, 12, 12, 12, 12]
    knight = scored_fullplate_hero(rolls, "roll", rolls=rolls, options=["focused"])
    for expected in ("18/37", "18/75", "18/90"):
        knight = after(knight, MovePoint("strength", 1), rng=LoadedDice(37))
        assert values(knight, "strength") == (expected,)
    assert not rules_of(knight) and "points-unspent" not in rules_of(knight, "unfinished")
    with pytest.raises(Refusal):
        after(knight, MovePoint("strength", 1))


def test_without_a_percentile_the_bands_may_have_been_rolled_or_bought():
    assert "points-unspent" not in rules_of(
        scored_fullplate_hero(("18/99", 16, 14, 12, 10, 8), "array", style="heroic", options=["focused"]), "unfinished"
    )
    assert "points-unspent" in rules_of(
        scored_fullplate_hero(
            ("18/99", 16, 14, 12, 10, 8), "array", style="heroic", options=["focused"], percentile=99
        ),
        "unfinished",
    )
