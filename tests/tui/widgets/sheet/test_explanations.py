"""Where a number comes from, and the odds of its dice."""

import pytest

from rules.engine.dice import Dice
from rules.engine.sheet import Part, Problem, Value
from tests.support.stage import texts, value
from tui.widgets.sheet.explanations import (
    ChartBar,
    chart_lines,
    explanation,
    odds_lines,
    origin_text,
    parts_text,
    problem_lines,
    source_note,
    value_lines,
)
from tui.widgets.sheet.odds_text import chance_text, percent, usual_result

D6 = Dice((6,))
DEFENSE = Value("defense", "Defense", 8.5, (Part("Table", 7.0), Part("Race", 2, "house rule"), Part("Load", -0.5)))


# Where a number comes from


def test_parts_in_one_line_are_signed_from_the_second_on():
    assert parts_text(DEFENSE) == "Table (7), Race (+2), Load (-0.5)"
    assert parts_text(DEFENSE._replace(parts=(Part("Step", "1D8"), Part("Karma", "1D6")))) == "Step (1D8), Karma (1D6)"
    assert origin_text(value("Move", 30)) == "Move 30: Base."
    assert origin_text(value("Move", 30, about="In yards.")) == "Move 30: Base. In yards."


def test_parts_in_a_column_name_their_sources():
    assert texts(value_lines(DEFENSE._replace(about="To be hit."), 40)) == [
        "Defense: 8.5",
        "To be hit.",
        "     7  Table",
        "    +2  Race (house rule)",
        "  -0.5  Load",
    ]


def test_a_single_part_does_not_repeat_the_number_unless_it_reads_otherwise():
    assert texts(value_lines(value("Move", 30), 40)) == ["Move: 30", "  Base"]
    assert texts(value_lines(value("Move", 30, form="{} yards"), 40)) == ["Move: 30 yards", "    30  Base"]


def test_a_wide_amount_widens_the_column_and_a_long_label_wraps_beside_it():
    dice = Value("dice", "Dice", "x", (Part("one two", "1D10+1D8"), Part("six", 1)))
    assert texts(value_lines(dice, 8 + 2 + 7))[1:] == ["1D10+1D8  one two", "      +1  six"]
    assert texts(value_lines(dice, 8 + 2 + 6))[1:] == ["1D10+1D8  one", "          two", "      +1  six"]


def test_each_set_of_dice_is_charted_once_and_a_roll_under_not_at_all():
    values = [
        value("Hit", 1, dice=D6),
        value("Hurt", 2, dice=D6),
        value("Move", 3),
        value("Save", 4, dice=Dice((20,), at_most=4)),
    ]
    titles = ["Hit: 1", "Hurt: 2", "Move: 3", "Save: 4"]
    assert [texts(block)[0] for block in explanation(values, 60)] == [*titles, "Chance that 1D6 reaches"]
    assert [texts(block)[0] for block in explanation(values, 60, with_odds=False)] == titles


@pytest.mark.parametrize(
    ("kind", "mark", "role"), [("illegal", "✗", "bad"), ("unfinished", "○", "warning"), ("advice", "!", "faint")]
)
def test_a_problem_is_marked_once_and_wraps_beside_its_mark(kind, mark, role):
    problem = Problem("rule", kind, "review", "one two six")
    assert problem_lines(problem, 2 + 7) == [((f"{mark} one two", role),), (("  six", role),)]
    assert texts(problem_lines(problem, 2 + 6)) == [f"{mark} one", "  two", "  six"]


def test_a_source_is_noted_only_if_there_is_one():
    assert (source_note("house rule"), source_note("")) == (" Source: house rule.", "")


# Charts and odds


def test_a_chart_places_each_bar_on_one_scale():
    bars = [ChartBar("half", 0, 0.5, "a"), ChartBar("mid", 0.2, 0.7, "bb"), ChartBar("dot", 0.5, 0.51, "c")]
    assert texts(chart_lines([*bars, ChartBar("nil", 0, 0.01, "d")], 4 + 1 + 10 + 1 + 2)) == [
        "half █████░░░░░ a",
        " mid ░░█████░░░ bb",
        " dot ░░░░░█░░░░ c",
        " nil ░░░░░░░░░░ d",
    ]
    assert texts(chart_lines(bars[:1], 200)) == [f"half {'█' * 25}{'░' * 25} a"]


def test_the_odds_of_one_die():
    """Half of 48 cells, less 2 for the difficulty, 8 for the chance and 2 gaps, leaves 12 for the bar."""
    assert texts(odds_lines(D6, 48)) == [
        "Chance that 1D6 reaches",
        " 2 ██████████░░  83.3%",
        " 3 ████████░░░░  66.7%",
        " 4 ██████░░░░░░  50.0%",
        " 5 ████░░░░░░░░  33.3%",
        " 6 ██░░░░░░░░░░  16.7%",
    ]


def charted(dice):
    return [line.replace("█", "").replace("░", "").split() for line in texts(odds_lines(dice, 60))[1:]]


@pytest.mark.parametrize(
    ("dice", "rows", "last"),
    [
        (Dice((6,), 3), 8, ["9", "16.7%"]),
        (Dice((6,), -2), 3, ["4", "16.7%"]),
        (Dice((4, 4)), 7, ["8", "6.2%"]),
        (Dice((6, 6), counts="highest"), 5, ["6", "30.6%"]),  # 1 - 25/36
        (Dice((4, 6), counts="highest"), 5, ["6", "16.7%"]),
        (Dice((4, 6), counts="lowest"), 3, ["4", "12.5%"]),  # 1/4 × 3/6
        (Dice((4,), -3), 1, ["2", "0.0%"]),
    ],
    ids=str,
)
def test_the_odds_end_with_the_highest_result(dice, rows, last):
    assert (len(charted(dice)), charted(dice)[-1]) == (rows, last)


def test_more_than_eight_difficulties_take_two_columns():
    assert charted(Dice((10,))) == [
        ["2", "90.0%", "7", "40.0%"],
        ["3", "80.0%", "8", "30.0%"],
        ["4", "70.0%", "9", "20.0%"],
        ["5", "60.0%", "10", "10.0%"],
        ["6", "50.0%"],
    ]


def test_the_odds_of_an_exploding_die_end_at_one_in_a_hundred():
    """16 takes two sixes and a 4 or more, 1/36 × 3/6. With 2/6, 17 is below 1%."""
    rows = charted(Dice((6,), explodes=True))
    assert (rows[-2][2:], rows[-1]) == (["16", "1.4%"], ["9", "11.1%"])


@pytest.mark.parametrize(
    ("dice", "difficulty", "text"),
    [
        (D6, 1, "100%"),
        (D6, 5, "33%"),
        (D6, 7, "0%"),
        (Dice((6, 6, 6)), 4, "99%"),  # 215/216
        (Dice((6, 6, 6)), 18, "1%"),  # 1/216
        (Dice((20,), at_most=5), 19, "25%"),
        (Dice((20,), at_most=20), 19, "100%"),
    ],
    ids=str,
)
def test_only_what_is_certain_or_impossible_reads_so(dice, difficulty, text):
    assert (percent(dice, difficulty), chance_text(dice, difficulty)) == (text, f"{text} chance")


@pytest.mark.parametrize(
    ("dice", "result"),
    [(D6, 4), (Dice((6, 6)), 7), (Dice((6,), 2), 6), (Dice((4,), -3), 0), (Dice((2,), 3), 5)],
    ids=str,
)
def test_the_usual_result_is_the_highest_that_half_of_all_rolls_reach(dice, result):
    assert usual_result(dice) == result
