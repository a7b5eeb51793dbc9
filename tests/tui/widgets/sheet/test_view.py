"""The sheet on review: how it is laid out, and how one moves about in it."""

import re

import pytest

from rules.engine.sheet import Line, Problem, Section
from tests.support.stage import Stage, made_up_sheet, role_of, section
from tui.base.keys import Hint
from tui.widgets.sheet.view import Page, SheetView

THREE = (section("Arms", 3), section("Body", 3), section("Craft", 3))
BROKEN, OPEN = Problem("a", "illegal", "race", "Too tall."), Problem("b", "unfinished", "race", "No name.")


def page(*sections, **keys):
    return Page(made_up_sheet(*sections), sections, **keys)


@pytest.fixture
def view(play, moves):
    """`columns` is the width of the sheet, which leaves one cell to the scrollbar."""

    def start(columns, rows, *sections, **keys):
        stage = Stage(play(size=(100, 24)), lambda: SheetView(lambda: moves.append("moved")), columns + 1, rows)
        return stage.do("show", page(*sections, **keys))

    return start


def words(stage):
    """Without the boxes' edges."""
    return [" ".join(re.sub("[╭╮╰╯│─]", " ", line).split()) for line in stage.lines]


def label(stage):
    return stage.widget.subject.label


def view_of(stage):
    """The first word in view, and the selected line."""
    return words(stage)[0].lstrip("▸").partition(" ")[0], label(stage)


def test_problems_come_first_and_a_footnote_last(view):
    own = Section("Gear", (Line("Rope", ("2",), source="house rule"), Line("Lamp", ("1",))))
    stage = view(20, 12, own, problems=(BROKEN._replace(message="Much too tall for a windling."), OPEN))
    assert stage.lines == [
        " Pip",
        "▸✗ Much too tall for",
        "   a windling.",
        " ○ No name.",
        "╭ Gear ────────────╮",
        "│ Rope§          2 │",
        "│ Lamp           1 │",
        "╰──────────────────╯",
        " § house rule",
    ]
    roles = [role_of(stage.player, text) for text in ("Much", "a windling", "No name", "Gear", "Lamp", "§ house")]
    assert roles == ["selected", "selected", "warning", "heading", "text", "faint"]
    assert stage.press("down").widget.subject == OPEN and stage.lines[3] == "▸○ No name."
    assert label(stage.press("down")) == "Rope"


def test_the_verdict_and_the_buttons_stand_above_the_boxes(view):
    save, play = Hint("save", "Save"), Hint("play", "Play")
    stage = view(30, 12, THREE[0], verdict=("Fine.", "good"), buttons=(save, play))
    assert (
        words(stage)[:4] == ["Pip", "Fine.", "▸[ Save ] [ Play ]", "Arms"] and role_of(stage.player, "Fine.") == "good"
    )
    assert stage.press("right").widget.subject == play and words(stage)[2] == "[ Save ] ▸[ Play ]"
    stage.do("show", page(THREE[0], problems=(OPEN,), verdict=("Not yet.", "warning"))).press("home")
    assert stage.lines[1:3] == [" Not yet.", "▸○ No name."] and role_of(stage.player, "Not yet.") == "warning"


def test_a_sheet_takes_as_few_columns_as_keep_it_on_one_page(view):
    """In two columns it is 1 + 5 + 5 lines long, and one more is kept for a footnote."""
    stage = view(79, 12, *THREE)
    assert words(stage)[1] == "Arms Body"
    assert words(stage.sized(80 + 1))[1] == "Arms Body Craft"
    assert words(stage.sized(79 + 1, 11))[1] == "Arms Body Craft"
    assert words(stage.sized(50 + 1, 12))[1:3] == ["Arms Body", "▸A1 1 B1 1"]
    assert words(stage.sized(49 + 1))[1] == "Arms"


def test_left_and_right_go_to_the_nearest_line_beside(view, moves):
    stage = view(78, 7, section("Arms", 4), section("Body", 3), section("Craft", 3))
    path = [
        *(("left", "A1"), ("down", "A2"), ("right", "B2"), ("right", "C2"), ("right", "C2"), ("left", "B2")),
        *(("end", "A4"), ("right", "B3"), ("down", "C1"), ("up", "B3"), ("left", "A3"), ("home", "A1")),
    ]
    assert [(key, label(stage.press(key))) for key, _ in path] == path and len(moves) == len(path)


def test_moving_out_of_view_scrolls_the_line_to_the_middle(view):
    """The banner and the title come before A1."""
    stage = view(30, 6, section("Arms", 30))
    assert view_of(stage.press("down", "down", "down")) == ("Pip", "A4")
    assert view_of(stage.press("down")) == ("A2", "A5")
    assert view_of(stage.press("up", "up", "up")) == ("A2", "A2")
    assert view_of(stage.press("up")) == ("Pip", "A1")
    assert view_of(stage.press("pagedown")) == ("A5", "A7")
    assert view_of(stage.press("pagedown", "right", "left")) == ("A11", "A13")
    assert view_of(stage.press("pageup")) == ("A5", "A7")
    assert view_of(stage.press("end")) == ("A26", "A30")
    assert view_of(stage.press("home")) == ("Pip", "A1")


def test_a_page_keeps_to_its_column(view):
    stage = view(60, 6, section("Arms", 30), section("Body", 30))
    assert label(stage.press("right", "pagedown")) == "B7" and label(stage.press("pageup")) == "B1"


def test_past_the_first_and_the_last_line_the_arrows_scroll_to_what_is_there(view):
    last = Section("Gear", (Line("Rope", ("2",), source="house rule"),))
    stage = view(30, 4, section("Arms", 2), last, verdict=("Fine.", "good"))
    assert words(stage.press("down", "down")) == ["", "Gear§", "▸Rope 2", ""]
    assert words(stage.press("down"))[-1] == "§ house rule" and label(stage) == "Rope"
    assert view_of(stage.press("up", "up")) == ("Arms", "A1")
    assert view_of(stage.press("up")) == ("Pip", "A1")
    assert words(stage.press("end"))[-1] == "§ house rule"
    assert view_of(stage.press("up", "up", "home")) == ("Pip", "A1")


def test_the_arrows_scroll_through_an_entry_that_is_taller_than_the_window(view):
    story = Line("Tale", ("\n".join(f"t{number}" for number in range(1, 10)),))
    stage = view(30, 4, Section("Notes", (Line("Head", ("x",)), story, Line("Foot", ("y",))), (), "prose"))
    assert words(stage.press("down")) == ["Pip", "Notes", "Head x", "▸Tale t1"]
    assert words(stage.press("down")) == ["Head x", "▸Tale t1", "t2", "t3"]
    assert words(stage.press("down", "down", "down")) == ["t6", "t7", "t8", "t9"] and label(stage) == "Tale"
    assert label(stage.press("down")) == "Foot"
    assert view_of(stage.press("up")) == ("t8", "Tale")
    assert [view_of(stage.press("up")) for _ in range(4)] == [(top, "Tale") for top in ("t6", "t4", "t2", "Head")]
    assert view_of(stage.press("up")) == ("Head", "Head")


def test_a_click_selects_the_line_under_it(view, moves):
    """Each column is 25 cells wide."""
    stage = view(50, 8, *THREE[:2])
    clicks = [((25, 3), "B2"), ((24, 4), "A3"), ((49, 2), "B1"), ((0, 3), "A2")]
    assert [(at, label(stage.click(*at))) for at, _ in clicks] == clicks and len(moves) == 4
    for idle in ((50, 2), (5, 0), (5, 1), (5, 5)):
        assert label(stage.click(*idle)) == "A2"
    stage.do("show", page(section("Arms", 30))).press("end")
    assert label(stage.click(5, 0)) == "A24"


def test_the_selection_stays_within_a_sheet_that_has_shrunk_and_in_view_of_a_smaller_window(view):
    stage = view(30, 12, section("Arms", 9)).press("end")
    assert "▸A9 9" in words(stage.sized(32, 4))
    assert label(stage.do("show", page(THREE[0]))) == "A3" and "▸A3 3" in words(stage)
    assert stage.do("show", page(verdict=("Empty.", "text"))).widget.subject is None and stage.lines == [
        " Pip",
        " Empty.",
    ]
