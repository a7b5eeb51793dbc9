"""The list with a selected row: its columns, its selection and its scrolling."""

import pytest

from tests.support.stage import Stage, role_of
from tui.widgets.gauges import Gauge
from tui.widgets.row_list import Columns, Heading, Row, RowList

GOODS = Columns(("Name", "Cost", "Note"))
SWORD, AXE = Row("Sword", ("25", "sharp")), Row("Axe", ("5", "heavy"), "✗", "bad")
NAMES = Columns(("Name",))
THIRTY = [Row(f"R{number:02}") for number in range(30)]


@pytest.fixture
def row_list(play, moves):
    """Each row is its own key."""

    def start(columns, rows, *contents):
        stage = Stage(play(), lambda: RowList(lambda row: row, lambda: moves.append("moved")), columns, rows)
        return stage.do("fill", *contents) if contents else stage

    return start


def selected(stage):
    [line] = (line for line in stage.words if line.startswith("▸"))
    return line.removeprefix("▸ ")


def view(stage):
    """The first row in view under the headings, and the selected one."""
    return stage.words[1].removeprefix("▸ "), selected(stage)


def test_numbers_stand_to_the_right_and_the_gaps_share_the_room(row_list):
    """The marks take 4 cells and the columns 5 + 4 + 5. Each has a gap after it."""
    stage = row_list(60, 5, GOODS, [SWORD, AXE])
    assert stage.lines == ["    Name    Cost   Note", "▸   Sword     25   sharp", "  ✗ Axe        5   heavy"]
    assert [role_of(stage.player, text) for text in ("Name", "Sword", "Axe")] == ["heading", "selected", "bad"]
    for columns, gap in ((27, 3), (26, 2), (24, 2), (23, 1), (20, 1)):
        assert stage.sized(columns).lines[0] == "    " + (" " * gap).join(("Name ", "Cost", "Note"))
    assert stage.press("down").lines[1:] == ["    Sword   25 sharp", "▸ ✗ Axe      5 heavy"]


def test_one_word_among_numbers_sets_them_to_the_left_and_labels_never_go_right(row_list):
    stage = row_list(60, 5, Columns(("Roll", "Cost")), [Row("1", ("5",)), Row("12", ("no",))])
    assert stage.lines == ["    Roll   Cost", "▸   1      5", "    12     no"]


def test_one_heading_is_enough_for_a_line_of_headings(row_list):
    stage = row_list(60, 1 + 2, Columns(("", "Cost")), [row._replace(cells=("5",)) for row in THIRTY])
    assert stage.press("end").words == ["Cost", "R28 5", "▸ R29 5"]


def test_a_spare_column_shows_only_where_there_is_room(row_list):
    stage = row_list(4 + 14 + 3, 5, GOODS._replace(spare=1), [SWORD])
    assert stage.words == ["Name Cost Note", "▸ Sword 25 sharp"]
    assert stage.sized(20).words == ["Name Cost", "▸ Sword 25"]
    # Of a long one, 28 cells will do.
    stage.do("fill", GOODS._replace(spare=1), [Row("Sword", ("25", "x" * 40))])
    assert stage.sized(4 + 9 + 28 + 3).words[1] == f"▸ Sword 25 {'x' * 28}…"
    assert stage.sized(43).words[1] == "▸ Sword 25"
    stage.do("fill", GOODS._replace(spare=2), [SWORD])
    assert [stage.sized(columns).words[0] for columns in (4 + 9 + 2, 14)] == ["Name Cost", "Name"]


def test_the_widest_column_is_cut_first_but_not_below_fourteen_cells(row_list):
    stage = row_list(4 + 20 + 4 + 30 + 3, 5, GOODS, [Row("n" * 20, ("25", "x" * 30))])
    for columns, name, note in (
        (60, "n" * 20, "x" * 30),
        (59, "n" * 20, "x" * 28 + "…"),
        (44, "n" * 20, "x" * 13 + "…"),
        (43, "n" * 18 + "…", "x" * 13 + "…"),
        (37, "n" * 13 + "…", "x" * 13 + "…"),
    ):
        assert stage.sized(columns).words[1] == f"▸ {name} 25 {note}"


def test_a_cut_label_keeps_its_last_word_if_seven_cells_are_left_for_the_rest(row_list):
    rows = [Row(f"Ancestral sword of kings {end}") for end in ("attack", "parries")] + [Row("Bow"), Row("x" * 30)]
    stage = row_list(4 + 20, 6, NAMES._replace(ends_matter=True), rows)
    assert stage.lines[1:] == ["▸   Ancestral sw… attack", "    Ancestral s… parries", "    Bow", f"    {'x' * 19}…"]
    assert stage.sized(4 + 14).words[1:3] == ["▸ Ancest… attack", "Ancestral swo…"]
    assert stage.do("fill", NAMES, rows).words[1] == "▸ Ancestral swo…"


def test_the_dial_is_drawn_around_its_cell_and_moves_nothing(row_list):
    stage = row_list(60, 5, GOODS._replace(dial=0), [SWORD, Row("Axe", ("", "heavy"))])
    assert stage.lines[1:] == ["▸   Sword    ◂25▸  sharp", "    Axe            heavy"]
    assert stage.press("down").lines[1:] == ["    Sword     25   sharp", "▸   Axe       ◂ ▸  heavy"]
    assert stage.do("fill", GOODS._replace(dial=1), [SWORD]).lines[1] == "▸   Sword     25  ◂sharp▸"


def test_columns_only_widen_until_the_headings_change(row_list):
    stage = row_list(60, 5, GOODS, [SWORD])
    assert stage.do("fill", GOODS, [AXE]).lines[0] == "    Name    Cost   Note"
    assert stage.do("fill", Columns(("Item", "Cost", "Note")), [AXE]).lines[0] == "    Item   Cost   Note"


def test_a_long_label_below_the_view_has_its_room_at_once_and_one_far_below_when_it_shows(row_list):
    rows = [Row(f"R{number}", ("1", "a")) for number in range(150)]
    rows[20], rows[-1] = Row("Longsword", ("1", "a")), Row("Two-handed sword", ("1", "a"))
    stage = row_list(60, 5, GOODS, rows)
    assert stage.lines[0] == "    Name        Cost   Note"
    assert stage.press("end").words[-1] == "▸ Two-handed sword 1 a"


def test_a_column_in_the_middle_can_be_the_first_to_go(row_list):
    stage = row_list(4 + 14 + 3, 5, GOODS._replace(first_to_go=("Cost",)), [SWORD])
    assert stage.words[0] == "Name Cost Note" and stage.sized(20).words == ["Name Note", "▸ Sword sharp"]


def test_an_empty_list_says_so_in_place_of_its_headings(row_list):
    stage = row_list(30, 5)
    assert stage.lines == [] and stage.widget.selected is None
    assert stage.do("fill", GOODS, [], (), "Nothing here.").lines == ["", "Nothing here."]
    assert stage.press("down", "end", "up", "pagedown").widget.selected is None
    assert stage.do("fill", GOODS, [SWORD], (), "Nothing here.").words == ["Name Cost Note", "▸ Sword 25 sharp"]


def test_headings_are_passed_over_and_the_ends_hold(row_list, moves):
    first, second, third = THIRTY[:3]
    keys = [Heading("One"), first, Heading("Two"), Heading("x" * 40), second, third, Heading("End")]
    stage = row_list(20, 8, Columns(("",)), keys)
    assert stage.lines == ["  One", "▸   R00", "  Two", f"  {'x' * 17}…", "    R01", "    R02", "  End"]
    assert stage.widget.keys_in_view() == [first, second, third] and not moves
    for key, row in (
        ("up", first),
        ("down", second),
        ("down", third),
        ("down", third),
        ("up", second),
        ("up", first),
        ("end", third),
        ("home", first),
    ):
        assert (key, stage.press(key).widget.selected, selected(stage)) == (key, row, row.label)
    assert len(moves) == 8
    assert stage.do("go_to_row", 2).widget.selected == second
    assert stage.do("fill", NAMES, [Heading("One")]).widget.selected is None


def test_the_selection_follows_its_row_or_else_keeps_its_position(row_list):
    a, b, c, d = THIRTY[:4]
    stage = row_list(20, 8, NAMES, [a, b, c]).do("select", b)
    assert selected(stage) == "R01" == selected(stage.do("select", d))
    assert selected(stage.do("fill", NAMES, [d, a, b, c])) == "R01"
    assert selected(stage.do("fill", NAMES, [d, a, Heading("Then"), c])) == "R02"
    assert selected(stage.do("fill", NAMES, [d, a])) == "R00"


def test_leaving_the_view_scrolls_the_selected_row_to_its_middle(row_list):
    stage = row_list(20, 1 + 6, NAMES, THIRTY)
    assert view(stage.press(*["down"] * 5)) == ("R00", "R05") and stage.widget.keys_in_view() == THIRTY[:6]
    assert view(stage.press("down")) == ("R03", "R06") and stage.widget.keys_in_view() == THIRTY[3:9]
    assert view(stage.press("up", "up", "up")) == ("R03", "R03")
    assert view(stage.press("up")) == ("R00", "R02")
    assert view(stage.press("pagedown", "pagedown")) == ("R11", "R14")
    assert view(stage.press("pageup")) == ("R05", "R08")
    assert view(stage.press("end")) == ("R24", "R29")
    assert view(stage.sized(20, 1 + 2)) == ("R28", "R29")
    assert view(stage.press("home").sized(20, 1 + 1).press("pagedown")) == ("R01", "R01")


def test_a_rows_heading_comes_into_view_with_it(row_list):
    stage = row_list(20, 1 + 6, NAMES, [*THIRTY[:10], Heading("Then"), *THIRTY[10:]])
    assert view(stage.do("select", THIRTY[13]).press("up", "up")) == ("R10", "R11")
    assert view(stage.press("up")) == ("R08", "R10")


def test_gauges_stay_above_the_rows_and_shorten_the_page(row_list):
    stage = row_list(20, 2 + 4, NAMES, THIRTY, [Gauge("Coins", "7")])
    assert stage.press("pagedown").words == ["Coins 7", "Name", "R02", "R03", "▸ R04", "R05"]
    assert stage.press("end").words == ["Coins 7", "Name", "R26", "R27", "R28", "▸ R29"]
    assert selected(stage.click(5, 2)) == "R26"
    assert stage.do("fill", NAMES, THIRTY, [Gauge("Coins", "8")]).words[0] == "Coins 8"


def test_a_click_selects_a_row_and_is_idle_elsewhere(row_list, moves):
    stage = row_list(20, 8, NAMES, THIRTY[:4])
    assert selected(stage.click(5, 3)) == "R02" and len(moves) == 1
    assert selected(stage.click(5, 0).click(5, -1).click(5, 5).click(5, 3)) == "R02" and len(moves) == 1
    assert selected(stage.click(5, 1)) == "R00" and selected(stage.click(5, 4)) == "R03"


def test_the_wheel_moves_the_selection_by_a_row_and_not_the_view(row_list):
    stage = row_list(20, 1 + 6, NAMES, THIRTY).do("select", THIRTY[10])
    stage.player.wheel(2)
    assert view(stage) == ("R07", "R12")
    stage.player.wheel(-3)
    assert view(stage) == ("R07", "R09")


def test_a_list_takes_the_height_that_it_is_given(row_list):
    stage = row_list(20, 8, NAMES, THIRTY)
    assert len(stage.do("set_height", 2 + 4).lines) == 4 and len(stage.do("set_height", 2 + 9).lines) == 9
