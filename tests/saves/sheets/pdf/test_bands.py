"""Which of a PDF's grids stand side by side. Lengths are in ems."""

import pytest

from rules.engine.sheet import Holding
from saves.sheets.pdf.bands import bands_of, column_height, lengthened, levelled, party_bands_of
from saves.sheets.pdf.grids import grid_of
from saves.sheets.printout import Block
from tests.saves.sheets.pdf.lengths import BOLD, DIGIT, GAP, ROW, SIDES, broad, digits, listing, near
from tests.support.made_up_sheets import prose


def lists(**rows):
    return [listing(count, title) for title, count in rows.items()]


def arranged(bands):
    """Bands apart by spaces, and their columns by bars."""
    return " ".join("|".join("".join(grid.block.title for grid in column) for column in band) for band in bands)


@pytest.mark.parametrize(
    ("blocks", "found"),
    [
        ([], ""),
        (lists(a=1), "a"),
        (lists(a=1, b=1), "a|b"),
        (lists(a=1, b=1, c=1, d=1), "a|b|c|d"),
        (lists(a=1, b=1, c=5, d=5, e=5), "ab|c|d|e"),
        (lists(a=5, b=5, c=5, d=1, e=1), "a|b|c|de"),
        (lists(a=9, b=1, c=1), "a|bc"),
        (lists(a=1, b=9, c=9, d=9, e=1), "ae|b|c|d"),
        (lists(a=1, b=4, c=4, d=4, e=1), "ae|b|c|d"),
        (lists(a=1, b=3, c=3, d=3, e=1), "ab|c|de"),
        (lists(**dict.fromkeys("abcdefgh", 1)), "ab|cd|ef|gh"),
    ],
)
def test_small_blocks_share_the_lowest_band_and_keep_their_order_unless_that_costs_three_ems(blocks, found):
    assert arranged(bands_of(blocks, 60)) == found


def test_ten_blocks_fill_a_band():
    bands = bands_of(lists(**dict.fromkeys("abcdefghijk", 1)), 60)
    assert [sum(map(len, band)) for band in bands] == [10, 1]


@pytest.mark.parametrize(("count", "more", "columns"), [(2, 0.01, 2), (2, -0.01, 1), (3, 0.01, 3), (3, -0.01, 2)])
def test_a_band_has_only_as_many_columns_as_its_widest_block_allows(count, more, columns):
    blocks = [listing(1, width=30), *[listing(1)] * (count - 1)]
    width = 30 * DIGIT + DIGIT * BOLD + 1.5 * SIDES
    band = next(bands_of(blocks, count * width + (count - 1) * GAP + more))
    assert len(band) == columns and (columns < count or sum(band[0][0].widths) == near(width))


WIDE = listing(1, "W", width=70)
BROAD = broad("0")._replace(title="B")


@pytest.mark.parametrize(
    ("blocks", "found"),
    [
        (lists(a=26, b=26), "a|b"),
        (lists(a=1, L=27), "a L|L"),
        (lists(a=1, L=27, b=1), "L|L a|b"),
        ([*lists(a=1), WIDE, *lists(b=1)], "W a|b"),
        ([*lists(a=1), WIDE, WIDE, *lists(b=1)], "a W W b"),
        ([*lists(a=1), BROAD, *lists(b=1)], "a B b"),
        ([*lists(a=1), prose("P", ["0", "0"])], "a|P"),
        ([*lists(a=1), prose("P", *[["0", "0"]] * 27), *lists(b=1)], "a P b"),
        ([Block("T", (), [["0", "0"]], reminders=[digits(3000)])], "T"),
        ([Block("T", (), [["0", "0"]] * 2, reminders=[digits(3000), ""])], "T|T"),
    ],
)
def test_a_large_block_has_its_own_band_and_goes_ahead_of_small_ones_that_it_would_part(blocks, found):
    assert arranged(bands_of(blocks, 60)) == found


def test_a_long_narrow_block_is_halved_with_its_reminders():
    block = listing(27)._replace(reminders=[str(number) for number in range(27)])
    [[[left], [right]]] = bands_of([block], 60)
    assert (left.block.rows, right.block.rows) == (block.rows[:14], block.rows[14:])
    assert right.block.reminders[0] == "14" and sum(left.widths) == near((60 - GAP) / 2)


def test_a_growing_grid_starts_with_one_blank_row_or_three_if_it_is_empty():
    blocks = [
        listing(1, "Skills", holds=Holding.SKILLS),
        Block("Weapons", ("0",), [], holds=Holding.WEAPONS),
        listing(1),
    ]
    bands = [next(bands_of([block], 60)) for block in blocks]
    assert [band[0][0].blanks for band in bands] == [1, 3, 0]
    assert [lengthened(band)[0][0].blanks for band in bands] == [2, 4, 0]


@pytest.mark.parametrize(
    ("members", "found"),
    [("1111", "1|1|1 1"), ("121", "1|2 1"), ("222", "2|2 2"), ("331", "3 3 1"), ("1001", "1 0 0 1")],
)
def test_grids_of_one_or_two_members_stand_side_by_side(members, found):
    def block(count):
        return Block(count, "0" * int(count), [["0"] * (max(int(count), 1) + 1)], is_prose=count == "0")

    bands = list(party_bands_of([block(count) for count in members], 60))
    assert arranged(bands) == found
    for band in bands:
        assert sum(sum(grid.widths) + GAP for [grid] in band) == near(60 + GAP)


def column(*grids):
    """Each is its number of rows and of blank rows."""
    return [grid_of(listing(rows), 30)._replace(blanks=blanks) for rows, blanks in grids]


@pytest.mark.parametrize(
    ("grids", "blanks"),
    [
        ([(1, 0), (1, 0)], [0, 5]),
        ([(1, 1), (1, 0)], [5, 0]),
        ([(1, 1), (1, 1)], [3, 2]),
        ([(3, 0)], [5]),
    ],
)
def test_a_short_column_is_filled_with_blank_rows_in_its_growing_grids_or_its_last(grids, blanks):
    """Ten rows take 16.25 ems, two grids of a row 7.3, one of three 6.45, and a blank row 1.65."""
    tall, short = levelled([column((10, 0)), column(*grids)], with_blanks=True)
    assert [grid.blanks for grid in short] == blanks and (tall[0].blanks, tall[0].stretch) == (0, 0)
    assert column_height(short) == near(column_height(tall))


def test_room_for_exactly_one_blank_row_gets_it():
    assert levelled([column((7, 1)), column((7, 0))], with_blanks=True)[1][0].blanks == 1


@pytest.mark.parametrize(("rows", "stretch"), [(8, 2 * ROW / 8), (1, 1.5)])
def test_without_blank_rows_a_short_column_is_stretched_within_bounds(rows, stretch):
    _, [short] = levelled([column((10, 0)), column((rows, 0))], with_blanks=False)
    assert (short.blanks, short.stretch) == (0, near(stretch))
