"""The lines that widgets are made of: wrapped text and gauges."""

import pytest

from tests.support.stage import texts
from tui.widgets.gauges import Gauge, bar, gauge_lines, spending
from tui.widgets.lines import hanging, length, wrapped


def test_wrapped_and_hanging_text():
    assert wrapped("", 10) == []
    assert wrapped("one two three", 7) == [(("one two", "text"),), (("three", "text"),)]
    assert hanging("one two three", 9, "faint") == [(("one two", "faint"),), (("  three", "faint"),)]
    assert texts(hanging("one two three", 8, "faint")) == ["one", "  two", "  three"]
    assert length((("ab", "text"), ("山", "bad"))) == 2 + 2


# Gauges


@pytest.mark.parametrize(
    ("amount", "size", "cells", "drawn", "role"),
    [
        (3, 12, 8, "██░░░░░░ ", "good"),
        (0, 12, 8, "░░░░░░░░ ", "good"),
        (-3, 12, 8, "░░░░░░░░ ", "good"),
        (12, 12, 8, "████████ ", "good"),
        (24, 12, 8, "████████ ", "bad"),
        (0, 0, 8, "░░░░░░░░ ", "good"),
        (1, 0, 8, "████████ ", "bad"),
        (1, 1, 1, "█ ", "good"),
    ],
)
def test_a_bar_fills_in_proportion_and_is_bad_past_its_size(amount, size, cells, drawn, role):
    (filled, filled_role), (rest, _) = bar(Gauge("", "", amount, size), cells)
    assert (filled + rest, filled_role) == (drawn, role)


def test_a_gauge_starts_empty_and_has_no_bar_without_a_size_or_room():
    assert texts([bar(Gauge("", "", size=2), 4)]) == ["░░░░"]
    assert bar(Gauge("", "", 3), 8) == bar(Gauge("", "", 3, 12), 0) == ()


@pytest.mark.parametrize(
    ("spent", "text", "role"),
    [
        (7, "7 of 8 ranks spent", "text"),
        (8, "8 of 8 ranks spent", "text"),
        (11, "11 of 8 ranks spent: 3 over", "bad"),
    ],
)
def test_spending_says_how_much_is_over(spent, text, role):
    [line] = gauge_lines((spending("Talents", spent, 8, "8 ranks"),), 70)
    assert line[-1] == (text, role)


@pytest.mark.parametrize(("size", "cells"), [(17, 0), (18, 4), (21, 4), (22, 8), (37, 20), (38, 24), (70, 24)])
def test_a_bar_grows_by_four_cells_up_to_twenty_four(size, cells):
    """The label takes 4 + 2 cells, and the text 6 + 2."""
    drawn = "█" * (cells // 2) + "░" * (cells // 2) + " " * bool(cells)
    assert texts(gauge_lines((Gauge("Rank", "1 of 2", 1, 2),), size)) == [f"Rank  {drawn}1 of 2"]


def test_all_bars_are_as_long_as_the_longest_text_allows():
    gauges = (Gauge("Rank", "1", 1, 2), Gauge("Cost", "1 of 2", 1, 2))
    assert texts(gauge_lines(gauges, 25)) == ["Rank  ████░░░░ 1", "Cost  ████░░░░ 1 of 2"]


def test_gauges_line_up_and_a_long_remark_wraps_without_shortening_the_bars():
    gauges = (Gauge("Rank", "1 of 2", 1, 2), Gauge("Pack", "a rope, a lamp, oil and two loaves"), Gauge("Me", "fine"))
    assert texts(gauge_lines(gauges, 22)) == [
        "Rank  ████░░░░ 1 of 2",
        "Pack  a rope, a lamp,",
        "      oil and two",
        "      loaves",
        "Me    fine",
    ]
    assert gauge_lines((), 22) == []
