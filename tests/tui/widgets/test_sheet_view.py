"""The sheet on review: how it is laid out, and how one moves about in it."""

import pytest

from rules.engine.sheet import Line, Problem, Section
from tests.support.stage import Stage, made_up_sheet, role_of, section
from tui.widgets.sheet_view import SheetView

THREE = (section("Arms", 3), section("Body", 3), section("Craft", 3))
BROKEN, OPEN = Problem("a", "illegal", "race", "Too tall."), Problem("b", "unfinished", "race", "No name.")


@pytest.fixture
def view(play, moves):
    """`columns` is the width of the sheet, which leaves one cell to the marker and one to the scrollbar."""

    def start(columns, rows, *sections, verdict="", **keys):
        stage = Stage(play(size=(100, 24)), lambda: SheetView(lambda: moves.append("moved")), columns + 2, rows)
        return stage.do("show", made_up_sheet(*sections, **keys), verdict)

    return start


def label(stage):
    return stage.widget.subject.label


def view_of(stage):
    """The first word in view, and the selected line."""
    return stage.words[0].lstrip("▸").partition(" ")[0], label(stage)


def test_problems_come_first_and_a_footnote_last(view):
    own = Section("Gear", (Line("Rope", ("2",), source="house rule"), Line("Lamp", ("1",))))
    stage = view(20, 12, own, problems=(BROKEN._replace(message="Much too tall for a windling."), OPEN))
    assert stage.lines == [
        "▸✗ Much too tall for",
        "   a windling.",
        " ○ No name.",
        "",
        " Gear",
        " Rope§              2",
        " Lamp               1",
        "",
        " § house rule",
    ]
    roles = [role_of(stage.player, text) for text in ("Much", "a windling", "No name", "Gear", "Lamp", "§ house")]
    assert roles == ["selected", "selected", "warning", "heading", "text", "faint"]
    assert stage.press("down").widget.subject == OPEN and stage.lines[2] == "▸○ No name."
    assert label(stage.press("down")) == "Rope"


def test_the_verdict_is_good_only_for_a_sheet_that_is_ready(view):
    stage = view(30, 12, THREE[0], verdict="Fine.")
    assert stage.lines[:3] == [" Fine.", "", " Arms"] and role_of(stage.player, "Fine.") == "good"
    stage.do("show", made_up_sheet(THREE[0], problems=(OPEN,)), "Not yet.")
    assert stage.lines[:2] == [" Not yet.", "▸○ No name."] and role_of(stage.player, "Not yet.") == "warning"


def test_a_sheet_takes_as_few_columns_as_keep_it_on_one_page(view):
    """In two columns it is 1 + 4 + 1 + 4 lines long, and two more are kept for a footnote."""
    stage = view(91, 12, *THREE)
    assert stage.words[1] == "Arms Body"
    assert stage.sized(92 + 2).words[1] == "Arms Body Craft"
    assert stage.sized(91 + 2, 11).words[1] == "Arms Body Craft"
    assert stage.sized(49 + 2, 12).lines[1:3] == [
        " Arms                      Body",
        "▸A1                    1   B1                    1",
    ]
    assert stage.sized(48 + 2).words[1] == "Arms"


def test_left_and_right_go_to_the_nearest_line_beside(view, moves):
    stage = view(78, 8, section("Arms", 4), section("Body", 3), section("Craft", 3))
    path = [
        *(("left", "A1"), ("down", "A2"), ("right", "B2"), ("right", "C2"), ("right", "C2"), ("left", "B2")),
        *(("end", "A4"), ("right", "B3"), ("down", "C1"), ("up", "B3"), ("left", "A3"), ("home", "A1")),
    ]
    assert [(key, label(stage.press(key))) for key, _ in path] == path and len(moves) == len(path)


def test_moving_out_of_view_scrolls_the_line_to_the_middle(view):
    """A blank line and the title come before A1."""
    stage = view(30, 6, section("Arms", 30))
    assert view_of(stage.press("down", "down", "down")) == ("", "A4")
    assert view_of(stage.press("down")) == ("A2", "A5")
    assert view_of(stage.press("up", "up", "up")) == ("A2", "A2")
    assert view_of(stage.press("up")) == ("", "A1")
    assert view_of(stage.press("pagedown")) == ("A5", "A7")
    assert view_of(stage.press("pagedown", "right", "left")) == ("A11", "A13")
    assert view_of(stage.press("pageup")) == ("A5", "A7")
    assert view_of(stage.press("end")) == ("A25", "A30")
    assert view_of(stage.press("home")) == ("", "A1")


def test_a_page_keeps_to_its_column(view):
    stage = view(60, 6, section("Arms", 30), section("Body", 30))
    assert label(stage.press("right", "pagedown")) == "B7" and label(stage.press("pageup")) == "B1"


def test_past_the_first_and_the_last_line_the_arrows_scroll_to_what_is_there(view):
    last = Section("Gear", (Line("Rope", ("2",), source="house rule"),))
    stage = view(30, 4, section("Arms", 2), last, verdict="Fine.")
    assert stage.press("down", "down").words == ["", "Gear§", "▸Rope 2"]
    assert stage.press("down").words[-1] == "§ house rule" and label(stage) == "Rope"
    assert view_of(stage.press("up", "up")) == ("Arms", "A1")
    assert view_of(stage.press("up")) == ("Fine.", "A1")
    assert stage.press("end").words[-1] == "§ house rule"
    assert view_of(stage.press("up", "up", "home")) == ("Fine.", "A1")


def test_the_arrows_scroll_through_an_entry_that_is_taller_than_the_window(view):
    story = Line("Tale", ("\n".join(f"t{number}" for number in range(1, 10)),))
    stage = view(30, 4, Section("Notes", (Line("Head", ("x",)), story, Line("Foot", ("y",))), (), "prose"))
    assert stage.press("down").words == ["", "Notes", "Head x", "▸Tale t1"]
    assert stage.press("down").words == ["Head x", "▸Tale t1", "t2", "t3"]
    assert stage.press("down", "down", "down").words == ["t6", "t7", "t8", "t9"] and label(stage) == "Tale"
    assert label(stage.press("down")) == "Foot"
    assert view_of(stage.press("up")) == ("t7", "Tale")
    assert [view_of(stage.press("up")) for _ in range(4)] == [(top, "Tale") for top in ("t5", "t3", "Tale")] + [
        ("", "Head")
    ]


def test_a_click_selects_the_line_under_it(view, moves):
    """Each column is a marker and 23 cells wide, and the second begins at 26."""
    stage = view(49, 8, *THREE[:2])
    clicks = [((26, 3), "B2"), ((23, 4), "A3"), ((49, 2), "B1"), ((0, 3), "A2")]
    assert [(at, label(stage.click(*at))) for at, _ in clicks] == clicks and len(moves) == 4
    for idle in ((24, 2), (25, 2), (5, 1), (5, 5), (5, -1)):
        assert label(stage.click(*idle)) == "A2"
    stage.do("show", made_up_sheet(section("Arms", 30)), "").press("end")
    assert label(stage.click(5, 0)) == "A23"


def test_the_selection_stays_within_a_sheet_that_has_shrunk_and_in_view_of_a_smaller_window(view):
    stage = view(30, 12, section("Arms", 9)).press("end")
    assert "▸A9 9" in stage.sized(32, 4).words
    assert label(stage.do("show", made_up_sheet(THREE[0]), "")) == "A3" and "▸A3 3" in stage.words
    assert stage.do("show", made_up_sheet(), "Empty.").widget.subject is None and stage.lines == [" Empty."]
