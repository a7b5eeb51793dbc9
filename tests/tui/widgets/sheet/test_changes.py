"""What differs between two sheets, and how it is told."""

import pytest

from rules import derive
from rules.engine.actions.choices import SetCount, ShiftScore
from rules.engine.sheet import Line, Part, Section
from tests.support.characters import after
from tests.support.samples import pip
from tests.support.stage import figure, made_up_sheet, section, texts, value
from tui.widgets.sheet.changes import Change, change_lines, changed_lines, changes, summed_up

GAIN, LOSS, NEITHER = ("▲", "good"), ("▼", "bad"), ("•", "changed")
TRACKING = ("talent_tracking_rank", "talent_tracking_step")
THREE = [Change("Armor", "0", "3", GAIN), Change("Initiative", "5", "4", LOSS), Change("Fly", "", "9", NEITHER)]


def with_lines(*lines, kind="figures", **keys):
    return made_up_sheet(Section("Arms", lines, (), kind), **keys)


@pytest.mark.parametrize(
    ("was", "now", "mark"),
    [
        (figure("Move", 5), figure("Move", 7), GAIN),
        (figure("Move", 5), figure("Move", 4), LOSS),
        (figure("Move", 5, 9), figure("Move", 6, 1), GAIN),
        (figure("Move", 5, 9), figure("Move", 5, 1), LOSS),
        (figure("Move", "1D8"), figure("Move", 7), NEITHER),
        (figure("Move", 5), figure("Move", "1D8"), NEITHER),
        (Line("Move", ("slow",)), figure("Move", 7), NEITHER),
        (figure("Move", 5), Line("Move", ("slow",)), NEITHER),
    ],
)
def test_a_changed_line_is_marked_by_its_first_number_that_differs(was, now, mark):
    same = figure("Armor", 3)
    assert list(changed_lines(with_lines(was, same), with_lines(now, same))) == [("Move", was.text, now.text, mark)]


def test_a_cost_that_rises_is_a_loss():
    low, high = (with_lines(figure("Load", amount), costs=("load",)) for amount in (1, 2))
    assert [each.mark for each in (*changed_lines(low, high), *changed_lines(high, low))] == [
        ("▲", "bad"),
        ("▼", "good"),
    ]


def test_a_number_that_only_adds_up_otherwise_is_no_change():
    other = Line("Move", (value("Move", 5)._replace(parts=(Part("Boots", 5),)),))
    assert list(changed_lines(with_lines(figure("Move", 5)), with_lines(other))) == []


def test_lists_count_as_changed_only_where_they_are_asked_for():
    before, later = made_up_sheet(), made_up_sheet(section("Maps", 1, "list"))
    assert list(changed_lines(before, later)) == []
    assert list(changed_lines(before, later, ("list",))) == [("M1", "", "1", NEITHER)]


def test_watched_values_come_before_the_figures_and_a_rows_own_only_if_no_figure_changes():
    weaker, tracker = (
        derive(after(pip(), action)) for action in (ShiftScore("willpower", -1), SetCount("talents", "tracking", 2))
    )
    # Willpower 10 costs 5 and not 6, and gives no Mystic Armor. The point that is left becomes karma.
    assert changes(derive(pip()), weaker, ["points_left", "silver"], ["willpower"]) == [
        ("Points left", "0", "1", GAIN),
        ("Mystic Armor", "1", "0", LOSS),
        ("Karma", "15/60 1D10", "16/60 1D10", GAIN),
    ]
    assert changes(derive(pip()), tracker, (), TRACKING) == [("Rank", "", "2", NEITHER), ("Step", "", "7", NEITHER)]
    assert changes(tracker, derive(pip()), (), TRACKING) == []


def test_changes_line_up_and_those_without_room_are_counted():
    assert texts(change_lines(THREE, 19, 3)) == ["Armor       0 → 3 ▲", "Initiative  5 → 4 ▼", "Fly             9 •"]
    assert texts(change_lines(THREE, 19, 2)) == ["Armor       0 → 3 ▲", "and 2 more"]
    assert texts(change_lines(THREE[1:2], 17, 2)) == ["Initiative", "          5 → 4 ▼"]


@pytest.mark.parametrize(
    ("room", "text"),
    [(36, "Armor 0 → 3, Initiative 5 → 4, Fly 9"), (35, "Armor 0 → 3 and 2 more"), (21, "Armor 0 → 3")],
)
def test_as_many_changes_are_named_in_a_line_as_fit(room, text):
    assert summed_up(THREE, room) == text


def test_no_change_is_no_text():
    assert summed_up([], 40) == ""
