"""How wide and tall a PDF's grids are reckoned. Lengths are in ems."""

import json
import string

import pytest
import typst

from rules.engine.sheet import Holding
from saves.sheets.pdf.grids import grid_of, least_width, party_grid_of, shares_a_line
from saves.sheets.pdf.measures import length, line_count
from saves.sheets.printout import Block, DiceHeading
from tests.saves.sheets.pdf.lengths import (
    BLANK_ROW,
    BOLD,
    DIGIT,
    GAP,
    LINE,
    ROW,
    SIDES,
    SMALL,
    SMALL_CAPITALS,
    SPACE,
    TITLE,
    broad,
    digits,
    listing,
    near,
)
from tests.support.made_up_sheets import prose


def test_a_character_is_reckoned_about_as_wide_as_the_font_sets_it():
    letters = [*string.ascii_letters, *string.digits, *".,:;()/+-'"]
    source = b"""#set text(font: "Libertinus Serif", size: 100pt, overhang: false)
    #context [#metadata(sys.inputs.text.clusters().map(each => measure(each).width.pt())) <widths>]"""
    fonts, inputs = typst.Fonts(include_system_fonts=False), {"text": "".join(letters)}
    real = json.loads(typst.query(source, "<widths>", field="value", one=True, font_paths=fonts, sys_inputs=inputs))
    spare = {letter: length(letter) - width / 100 for letter, width in zip(letters, real, strict=True)}
    assert {letter: each for letter, each in spare.items() if not -0.005 <= each <= 0.12} == {}
    assert [length(text) for text in ("0 0", "é", "李", "\u0301")] == near([2 * DIGIT + SPACE, 0.6, 1.2, 0])


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("", 1),
        ("0\n\n0", 3),
        (digits(5, 5), 1),
        (digits(5, 6), 2),
        (digits(5, 5, 5, 5), 2),
        (digits(5, 5, 5, 6), 3),
        (digits(6, 6, 6), 3),
        (digits(3, 3, 3, 1, 9), 2),
        (digits(25, 1), 3),
        (digits(31, 2), 4),
        (f"{digits(5, 6)}\n0", 3),
    ],
)
def test_lines_break_between_words_and_within_a_word_that_no_line_holds(text, lines):
    assert line_count(text, 10 * DIGIT + SPACE + 0.05) == lines


BLOCK = Block("0", ("0", DiceHeading("Dice")), [[digits(10), digits(4), digits(6)]])
WIDTHS = [10 * DIGIT + SIDES, 4 * DIGIT + SIDES, 6 * DIGIT * BOLD + SIDES]


@pytest.mark.parametrize(
    ("block", "width"),
    [
        (BLOCK, sum(WIDTHS)),
        (Block(digits(10), (digits(5),), []), 10 * DIGIT * SMALL_CAPITALS + 5 * DIGIT * SMALL + 2 * SIDES),
        (Block("0", ("",), [[digits(40), ""]]), 13 + SIDES),
        (Block("Skills", ("",), [], holds=Holding.SKILLS), 9 + SIDES),
        (Block(f"{digits(30)} skills", (), [["0", digits(2)]], holds=Holding.SKILLS), 9 + 2 * DIGIT * BOLD + SIDES),
        (Block("0", (), [[digits(9), "0"], ["0", digits(9)]]), DIGIT + 9 * DIGIT * BOLD + 1.5 * SIDES),
        (Block(digits(20), (), [["0", "0"]]), 20 * DIGIT * SMALL_CAPITALS + SIDES),
        (prose("0", ["0", "0"]), 20),
    ],
    ids=["cells", "headings", "long label", "room to write", "growing list", "list", "list's title", "prose"],
)
def test_the_width_that_a_block_needs(block, width):
    assert least_width(block) == near(width)


def test_dice_a_lists_figures_and_the_labels_of_prose_stand_out():
    blocks = (BLOCK, Block("0", (), [["0", "0"]]), prose("0", ["0", "0"]))
    assert [grid_of(block, 30).styles for block in blocks] == [
        ["plain", "plain", "strong"],
        ["plain", "strong"],
        ["label", "plain"],
    ]


@pytest.mark.parametrize(("spare", "air"), [(0, 0), (0.6, 0.2), (1.5, 0.5), (9, 1.2)])
def test_spare_room_gives_each_figure_some_air_and_the_label_the_rest(spare, air):
    grid = grid_of(BLOCK, sum(WIDTHS) + spare)
    assert grid.widths == near([WIDTHS[0] + spare - 2 * air, WIDTHS[1] + air, WIDTHS[2] + air])
    assert grid.row_heights == near([ROW])


def test_in_a_wide_grid_the_figures_stay_beside_their_labels_and_a_margin_takes_the_rest():
    assert grid_of(BLOCK, sum(WIDTHS) + 30).widths == near([*(each + 1.2 for each in WIDTHS), 30 - 3 * 1.2])


def test_a_long_label_has_the_spare_room_first_and_an_empty_grid_has_wider_columns():
    block, label, figure = Block("0", ("0",), [[digits(40), "0"], ["0", "0"]]), 40 * DIGIT + SIDES, DIGIT + SIDES
    assert grid_of(block, 18).widths == near([18 - figure, figure])
    assert grid_of(block, label + figure + 1).widths == near([label + 0.5, figure + 0.5])
    empty = Block("Skills", ("",), [], holds=Holding.SKILLS)
    assert grid_of(empty, 30).widths[1] == near(SIDES + 2.4)
    assert grid_of(empty, 9 + SIDES + 1).widths[1] == near(SIDES + 0.5)


def test_without_room_the_widest_columns_give_way_to_the_same_width():
    assert grid_of(BLOCK, sum(WIDTHS) - 1).widths == near([WIDTHS[0] - 1, *WIDTHS[1:]])
    assert grid_of(BLOCK, WIDTHS[1] + 6).widths == near([3, WIDTHS[1], 3])
    assert grid_of(BLOCK, 6).widths == near([2, 2, 2])


def test_the_labels_of_prose_take_nine_ems_at_most():
    label = 5 * DIGIT * BOLD + SIDES
    assert grid_of(prose(digits(30), [digits(5), "0"]), 30).widths == near([label, 30 - label])
    assert grid_of(prose("0", [digits(25), "0"]), 30).widths == near([9, 21])


NARROW = 2 * DIGIT + SIDES


@pytest.mark.parametrize(
    ("count", "spare", "air", "height"),
    [
        (1, 17.1, 1.2, ROW),
        (45, 45 * DIGIT * SMALL + SIDES + 2.5, 0.5, ROW),
        (41, 17.1, 0, ROW - LINE + 2 * SMALL * LINE),
    ],
)
def test_a_broad_grid_has_its_reminders_in_a_last_column(count, spare, air, height):
    grid = grid_of(broad(digits(count)), 5 * NARROW + spare)
    assert grid.widths == near([NARROW + air] * 5 + [spare - 5 * air]) and grid.row_heights == near([height])


def test_the_longest_reminder_decides_how_much_air_the_figures_get():
    block = broad("")._replace(rows=[["00"] * 5] * 2, reminders=["0", digits(60)])
    assert grid_of(block, 5 * NARROW + 20).widths == near([NARROW] * 5 + [20])


@pytest.mark.parametrize(("count", "lines"), [(0, 0), (59, 1), (60, 2)])
def test_with_less_than_seventeen_ems_to_spare_reminders_go_under_their_rows(count, lines):
    """They have 5 × 1.74 + 16.9 − 1.6 = 24 ems, which hold 59 small digits."""
    grid = grid_of(broad(digits(count)), 5 * NARROW + 16.9)
    assert len(grid.widths) == 5 and grid.row_heights == near([ROW + lines * SMALL * LINE])


def test_a_row_of_a_list_shares_its_line_if_label_and_figure_fit_it():
    rows = [[digits(20), "0"], ["0", digits(18)]]
    room = 20 * DIGIT + DIGIT * BOLD + 1.5 * SIDES
    fitting, tight = (grid_of(Block("0", (), rows), room + more) for more in (0.01, -0.01))
    assert fitting.row_heights == near([ROW, ROW]) and tight.row_heights == near([ROW + LINE, ROW])
    assert not any(shares_a_line(grid_of(block, 50), ["0", "0"]) for block in (BLOCK, prose("0", ["0", "0"])))


@pytest.mark.parametrize(("count", "lines"), [(15, 1), (16, 2)])
def test_bold_text_takes_more_lines(count, lines):
    """A label has 9 − 0.8 = 8.2 ems, which hold 15 bold digits."""
    assert grid_of(prose("0", [digits(count), "0"]), 30).row_heights == near([ROW + (lines - 1) * LINE])


def test_a_grid_is_as_tall_as_its_heading_rows_and_blanks_and_breaks_past_sixteen_ems():
    grid = grid_of(listing(9), 30)
    assert grid.height == near(TITLE + 9 * ROW + GAP) and not grid.may_break
    longer = grid._replace(blanks=1)
    assert longer.height == near(grid.height + BLANK_ROW) and longer.may_break
    assert longer._replace(stretch=0.5).height == near(longer.height + 10 * 0.5)


@pytest.mark.parametrize(("count", "lines"), [(22, 1), (23, 2)])
def test_members_get_equal_columns_whose_headings_may_wrap(count, lines):
    """A heading has 10 − 0.8 = 9.2 ems, which hold 22 small digits."""
    grid = party_grid_of(Block("0", ("0", digits(count)), [[digits(10), "0", "0"]]), WIDTHS[0] + 20)
    assert grid.widths == near([WIDTHS[0], 10, 10]) and grid.heading_height == near(TITLE + (lines - 1) * LINE)
    assert grid.row_heights == near([ROW])


def test_a_partys_grid_stays_whole_up_to_sixty_two_ems_and_its_prose_lines_up():
    assert [party_grid_of(Block("0", "A", [["0", "0"]] * rows), 30).may_break for rows in (42, 43)] == [False, True]
    assert party_grid_of(prose("0", ["0", "0"]), 30).widths == near([9, 21])
