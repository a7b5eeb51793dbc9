"""The live sheet: what it marks as changed, and what it keeps when not all fits."""

import pytest

from rules.engine.dice import Dice
from rules.engine.sheet import Line, Part, Section
from tests.support.stage import Stage, figure, made_up_sheet, role_of, section, texts, value
from tui.widgets.sheet_panel import SheetPanel, changed_lines, whole_sheet

ARMS, BODY, CRAFT = section("Arms", 2), section("Body", 2), section("Craft", 2)
LORE, MAPS = section("Lore", 2, "list"), section("Maps", 1, "list")
TABLE = Section("Scores", (figure("Wits", 1, 2, 3, 4),), ("One", "Two", "Three", "Four"), "figures")


def with_lines(*lines, kind="figures"):
    return made_up_sheet(Section("Arms", lines, (), kind))


def raised(of):
    """The section with its first figure, which was 1, at 4."""
    return of._replace(lines=(figure(of.lines[0].label, 4), *of.lines[1:]))


@pytest.fixture
def panel(play):
    def start(columns, rows, sheet, earlier=None):
        return Stage(play(size=(100, 24)), SheetPanel, columns, rows).do("show", sheet, earlier, "")

    return start


@pytest.mark.parametrize(
    ("was", "now", "mark"),
    [
        (figure("Move", 5), figure("Move", 7), "▲2"),
        (figure("Move", 5), figure("Move", 4), "▼1"),
        (figure("Move", 5), figure("Move", 104), "▲99"),
        (figure("Move", 5), figure("Move", 105), "▲"),
        (figure("Move", 5, 1), figure("Move", 6, 9), "▲1"),
        (figure("Move", 5, 1), figure("Move", 5, 9), "•"),
        (figure("Move", "1D8"), figure("Move", 7), "•"),
        (figure("Move", 5), figure("Move", "1D8"), "•"),
        (Line("Move", ("slow",)), figure("Move", 7), "•"),
        (figure("Move", 5), Line("Move", ("slow",)), "•"),
        (figure("Fly", 5), figure("Move", 7), "•"),
    ],
)
def test_a_changed_line_is_marked_by_how_much(was, now, mark):
    same = figure("Armor", 3)
    assert changed_lines(with_lines(was, same), with_lines(now, same)) == {"Move": (now, mark)}


def test_a_number_that_only_adds_up_otherwise_is_no_change():
    other = Line("Move", (value("Move", 5)._replace(parts=(Part("Boots", 5),)),))
    assert changed_lines(with_lines(figure("Move", 5)), with_lines(other)) == {}


def test_lists_count_as_changed_only_where_they_are_asked_for():
    before, after = made_up_sheet(ARMS, LORE), made_up_sheet(ARMS, raised(LORE), MAPS)
    assert changed_lines(before, after) == {}
    assert list(changed_lines(before, after, ("list",))) == ["L1", "M1"]


def test_the_panel_marks_changes_and_follows_what_it_is_shown(panel):
    before, after = made_up_sheet(ARMS, LORE), made_up_sheet(raised(ARMS), raised(LORE))
    stage = panel(25, 10, before)
    assert stage.lines[:3] == ["Arms", "A1                   1", "A2                   2"]
    assert stage.do("show", after, None, "").words == ["Arms", "A1 4", "A2 2", "", "Lore", "L1 4", "L2 2"]
    assert stage.do("show", after, before, "").lines[1:3] == ["A1                   4 ▲3", "A2                   2"]
    assert stage.words[5] == "L1 4 ▲3"
    assert [role_of(stage.player, text) for text in ("Arms", "A1", "4 ▲3")] == ["heading", "text", "changed"]


def test_of_two_lines_with_one_label_only_that_which_changed_is_marked(panel):
    twin = ARMS._replace(title="Twin", lines=(figure("A1", 1),))
    stage = panel(25, 10, made_up_sheet(raised(ARMS), twin), made_up_sheet(ARMS, twin))
    assert stage.words == ["Arms", "A1 4 ▲3", "A2 2", "", "Twin", "A1 1"]


def test_a_long_line_takes_the_room_of_its_mark_and_then_is_cut(panel):
    def lines(last):
        long = (figure("a" * 21, 1), figure("b" * 23, 1), figure("c" * 24, 1), figure("d" * 24, last))
        return with_lines(*long, Line("Looks", ("x" * 16,)), Line("Habits", ("x" * 17,)))

    assert panel(25, 10, lines(3), lines(1)).lines[1:] == [
        f"{'a' * 21} 1",
        f"{'b' * 23} 1",
        f"{'c' * 22}… 1",
        f"{'d' * 20}… 3 ▲2",
        f"Looks {'x' * 16}",
        f"Habits {'x' * 15}…",
    ]


def test_a_grids_row_shows_its_first_number_and_dice_or_its_first_three_numbers(panel):
    d8 = Dice((8,))
    rows = (
        Line("Dex", (value("Dex", 11, dice=d8), value("Step", 5), value("Dice", "1D8", dice=d8))),
        Line("Str", (value("Str", 15), value("Dice", "1D10", dice=d8), value("Karma", "1D4", dice=d8))),
        figure("a" * 16, 1, 2, 3, 4),
        figure("b" * 17, 1, 2, 3, 4),
        Line("Rope", ("long", "thin")),
    )
    assert panel(25, 10, made_up_sheet(TABLE._replace(lines=rows))).lines[1:] == [
        "Dex            11 1D8",
        "Str            15 1D10",
        f"{'a' * 16} 1 2 3",
        f"{'b' * 17}    3",
        "Rope              long",
    ]


def test_a_lower_panel_gives_up_the_gaps_then_the_lists_then_the_titles(panel):
    stage = panel(25, 14, made_up_sheet(ARMS, LORE, BODY, MAPS, section("Prose", 1, "prose")))
    for rows, labels in (
        (18, "Arms A1 A2 - Lore L1 L2 - Body B1 B2 - Maps M1"),
        (14, "Arms A1 A2 - Lore L1 L2 - Body B1 B2 - Maps M1"),
        (13, "Arms A1 A2 Lore L1 L2 Body B1 B2 Maps M1"),
        (11, "Arms A1 A2 Lore L1 L2 Body B1 B2 Maps M1"),
        (10, "Arms A1 A2 Lore L1 L2 Body B1 B2"),
        (8, "Arms A1 A2 - Body B1 B2"),
        (6, "Arms A1 A2 Body B1 B2"),
        (5, "A1 A2 B1 B2"),
        (4, "A1 A2 B1 B2"),
        (3, "Arms A1 A2"),
    ):
        assert " ".join(line.partition(" ")[0] or "-" for line in stage.sized(25, rows).lines) == labels


def test_where_not_all_figures_fit_the_topic_comes_first_and_then_what_changed(panel):
    before, after = made_up_sheet(ARMS, BODY, CRAFT), made_up_sheet(ARMS, raised(BODY), CRAFT)
    stage = panel(25, 3, after, before)
    assert stage.words == ["Body", "B1 4 ▲3", "B2 2"]
    assert stage.do("show", after, before, "Craft").words[0] == "Craft"
    assert stage.sized(51).words[0] == "Body Craft"
    assert stage.do("show", after, before, "Arms").words[0] == "Arms Body"


def test_a_second_column_needs_twenty_six_cells_and_a_list_is_never_cut(panel):
    stage = panel(51, 4, made_up_sheet(ARMS, section("Lore", 3, "list")))
    assert stage.lines == [
        "Arms                      Lore",
        "A1                   1    L1                   1",
        "A2                   2    L2                   2",
        "                          L3                   3",
    ]
    assert stage.sized(50).words == ["Arms", "A1 1", "A2 2"] == stage.sized(51, 3).words
    assert stage.sized(24).words == ["Arms", "A1 1", "A2 2"]


def test_from_seventy_six_cells_the_whole_sheet_shows_if_it_fits(panel):
    long = section("Arms", 5)
    stage = panel(76, 6, made_up_sheet(TABLE, raised(long)), made_up_sheet(TABLE, long))
    assert stage.words[:2] == ["Scores One Two Three Four Arms", "Wits 1 2 3 4 •A1 4"]
    assert "Four" not in stage.sized(75).words[0]
    assert "Four" not in stage.sized(76, 5).words[0]
    stage.do(
        "show", made_up_sheet(TABLE._replace(lines=TABLE.lines * 2), section("Arms", 4), section("Body", 4)), None, ""
    )
    assert stage.sized(96, 5).words[0] == "Scores One Two Three Four Arms Body"


def test_the_whole_sheet_sets_sections_side_by_side_without_the_details():
    """Two columns of 23 cells, 3 between them, and one for the marks."""
    sheet = made_up_sheet(section("Details", 1), ARMS, MAPS, BODY)
    lines = whole_sheet(sheet, 23 + 3 + 23 + 1, ["A2"])
    assert texts(lines) == [
        " Arms                      Maps",
        " A1                    1   M1                    1",
        "•A2                    2",
        "                           Body",
        "                           B1                    1",
        "                           B2                    2",
    ]
    assert [line[-1][1] for line in lines[:3]] == ["heading", "text", "changed"]
    assert texts(whole_sheet(sheet, 49))[3:5] == ["", " Maps"]
