"""The live sheet: what it marks as changed, and what it keeps in view when not all fits."""

import pytest

from tests.support.stage import Stage, figure, made_up_sheet, role_of, section
from tui.widgets.sheet.panel import SheetPanel

ARMS, BODY, CRAFT, LORE = section("Arms", 2), section("Body", 2), section("Craft", 2), section("Lore", 2, "list")


def starting_with(amount, of):
    """The section with another first figure than 1."""
    return of._replace(lines=(figure(of.lines[0].label, amount), *of.lines[1:]))


def inside(stage):
    """The titles and the lines of the boxes, below the banner."""
    return list(filter(None, (line.strip("╭╮╰╯│─ ") for line in stage.words[1:])))


@pytest.fixture
def panel(play):
    def start(columns, rows, sheet, earlier=None):
        return Stage(play(size=(100, 24)), SheetPanel, columns, rows).do("show", sheet, earlier, "")

    return start


def test_the_panel_marks_gains_and_losses_and_follows_what_it_is_shown(panel):
    before, after = made_up_sheet(ARMS, LORE), made_up_sheet(starting_with(4, ARMS), starting_with(0, LORE))
    stage = panel(25, 10, before)
    assert stage.lines[:3] == [" Pip", "╭ Arms ─────────────────╮", "│ A1                  1 │"]
    assert inside(stage.do("show", after, None, "")) == ["Arms", "A1 4", "A2 2", "Lore", "L1 0", "L2 2"]
    assert inside(stage.do("show", after, before, "")) == ["Arms", "A1 4▲", "A2 2", "Lore", "L1 0▼", "L2 2"]
    assert stage.lines[2] == "│ A1                  4▲│"
    assert [role_of(stage.player, text) for text in ("Arms", "A1", "4▲", "0▼")] == ["heading", "text", "good", "bad"]


def test_of_two_lines_with_one_label_only_that_which_changed_is_marked(panel):
    twin = ARMS._replace(title="Twin", lines=(figure("A1", 1),))
    stage = panel(25, 10, made_up_sheet(starting_with(4, ARMS), twin), made_up_sheet(ARMS, twin))
    assert inside(stage) == ["Arms", "A1 4▲", "A2 2", "Twin", "A1 1"]


def test_where_not_all_fits_it_says_so_and_keeps_the_topic_in_view(panel):
    sheet, more = made_up_sheet(ARMS, BODY, CRAFT), "… and more on the whole sheet"
    stage = panel(32, 1 + 3 * 4, sheet)
    assert inside(stage)[-1] == "C2 2"
    assert inside(stage.sized(32, 1 + 2 * 4 + 1)) == ["Arms", "A1 1", "A2 2", "Body", "B1 1", "B2 2", more]
    assert inside(stage.do("show", sheet, None, "Body"))[0] == "Arms"
    assert inside(stage.do("show", sheet, None, "Craft")) == ["Body", "B1 1", "B2 2", "Craft", "C1 1", "C2 2", more]
