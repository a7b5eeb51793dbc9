"""A sheet's banner, and its sections as boxes."""

from rules.engine.sheet import Section
from tests.support.stage import figure, made_up_sheet, section, texts
from tui.widgets.sheet.boxes import banner, whole_sheet


def boxes(size, *sections):
    return texts(whole_sheet(made_up_sheet(*sections), size))[1:]


def test_boxes_stand_side_by_side_from_fifty_cells_and_leave_out_the_details():
    sections = section("Details", 1), section("Arms", 2), section("Maps", 1, "list"), section("Body", 1)
    assert boxes(50, *sections) == [
        "╭ Arms ─────────────────╮╭ Maps ─────────────────╮",
        "│ A1                  1 ││ M1                  1 │",
        "│ A2                  2 │╰───────────────────────╯",
        "╰───────────────────────╯╭ Body ─────────────────╮",
        "                         │ B1                  1 │",
        "                         ╰───────────────────────╯",
    ]
    assert [line.split()[1] for line in boxes(49, *sections) if "╭" in line] == ["Arms", "Maps", "Body"]


def test_a_grid_has_its_headings_in_the_edge_and_drops_its_last_columns_down_to_three():
    grid = Section("Scores", (figure("Wits", 1, 2, 3, 4),), ("One", "Two", "Three", "Four"), "figures")
    assert boxes(33, grid)[:2] == ["╭ Scores  One  Two  Three  Four ╮", "│ Wits      1    2      3     4 │"]
    assert [boxes(size, grid)[1].split()[2:-1] for size in (32, 24)] == [["1", "2", "3"]] * 2


def test_a_long_label_wraps_and_is_not_cut():
    lines = boxes(20, Section("Arms", (figure("Ancestral sword of kings", 12),), (), "list"))
    assert lines[1:3] == ["│ Ancestral     12 │", "│ sword of         │"] and "kings" in lines[3]


def test_the_banner_takes_a_second_line_if_it_must():
    sheet = made_up_sheet(summary="Elf", game_title="Game")
    assert texts(banner(sheet, 17)) == [" Pip  Elf · Game"] and texts(banner(sheet, 16)) == [" Pip", " Elf · Game"]
    assert texts(banner(sheet._replace(name=""), 30))[0].startswith(" Unnamed ")
