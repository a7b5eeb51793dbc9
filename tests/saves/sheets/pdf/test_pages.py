"""How a PDF's size of type and its pages are reckoned. Lengths are in ems."""

import pytest

from rules.engine.sheet import Holding
from saves.sheets.boxes import Boxes
from saves.sheets.page_content import PageContent
from saves.sheets.pdf.grids import grid_of
from saves.sheets.pdf.pages import LookUp, Plan, plans
from saves.sheets.printout import Block
from tests.saves.sheets.pdf.lengths import (
    BLANK_ROW,
    GAP,
    HEADER,
    LINE,
    ROW,
    SKILLS,
    SMALL,
    TITLE,
    digits,
    listing,
    near,
    tall,
)
from tests.support.made_up_sheets import prose

WIDTH = 500


def grid(rows, blanks=0):
    return grid_of(listing(rows), 30)._replace(blanks=blanks)


def track(groups):
    return Boxes("T", "", [[]] * groups)


def ems(page, lead=(), tracks=(), rest=(), reference=()):
    """How far down the pages, laid end to end, a plan reaches."""
    return Plan(10, page, list(lead), list(tracks), list(rest), list(reference)).extent() * page


def test_a_page_holds_the_header_each_bands_tallest_column_the_tracks_and_the_reference():
    band = [[grid(1)], [grid(2, blanks=1), grid(3)]]
    boxes = 1.3 + GAP + (2 * 12.5 + 2) / 10
    found = ems(100, [[[grid(4)]]], [[(track(3), 2), (track(1), 1)]], [band], [LookUp(None, 1, 5), LookUp(None, 1, 2)])
    assert found == near(HEADER + tall(4) + boxes + tall(2) + BLANK_ROW + tall(3) + 5 + 2)


@pytest.mark.parametrize(
    ("band", "page", "on_the_next"),
    [
        ([[grid(9)]], 18, tall(9)),
        ([[grid(2), grid(9)]], 20, tall(9)),
        ([[grid(2), grid(8)], [grid(1)]], 21, tall(2) + tall(8)),
        ([[grid(12)]], 22, TITLE + 2 * ROW),
        ([[grid(10, blanks=2)], [grid(1)]], 22, TITLE + ROW + 2 * BLANK_ROW),
        ([[grid(12), grid(1)], [grid(1)]], 22, TITLE + 2 * ROW + tall(1)),
    ],
    ids=["short grid", "two grids", "band", "long grid", "blank rows", "band with a long grid"],
)
def test_a_long_grid_breaks_and_repeats_its_heading_and_anything_else_moves_whole(band, page, on_the_next):
    """A page break is reckoned to waste 1.5 ems."""
    assert ems(page, rest=[band]) == near(page + 1.5 + on_the_next)


def test_a_long_grid_needs_room_for_its_first_row_alone():
    lead = [[[grid(8)]]]
    page = HEADER + tall(8) + tall(1) + 0.1
    assert ems(page, lead, rest=[[[grid(10)]]]) == near(page + 1.5 + TITLE + 9 * ROW)


def test_a_row_of_tracks_moves_whole():
    assert ems(6, tracks=[[(track(1), 1)]]) == near(6 + 1.5 + 1.3 + GAP + 12.5 / 10)


def test_what_is_taller_than_a_page_runs_over_several():
    assert ems(20, reference=[LookUp(None, 1, 50)]) == near(20 + 1.5 + 50)


def planned(height, *rest, lead=(), tracks=(), reference=(), is_party=False):
    return list(plans(PageContent(lead, rest, reference, "", is_party), tracks, WIDTH, height))


def best(*arguments, **named):
    return planned(*arguments, **named)[0][0]


def with_blanks(count):
    return HEADER + tall(1) + count * BLANK_ROW


@pytest.mark.parametrize(
    ("size", "blanks", "next_size"), [(10, 3, 9), (9, 3, 8.5), (8.5, 2, 8), (8, 1, 7.5), (7.5, 1, None)]
)
def test_the_type_is_the_largest_that_leaves_room_for_blank_rows_on_one_page(size, blanks, next_size):
    [(plan, count), *_] = planned(size * with_blanks(blanks) + 0.1, SKILLS)
    assert (plan.size, count, plan.rest[0][0][0].blanks) == (size, 1, blanks)
    [(plan, count), *_] = planned(size * with_blanks(blanks) - 0.1, SKILLS)
    assert (plan.size, count) == (next_size, 1) if next_size else count > 1


def test_smaller_type_is_held_in_reserve():
    assert [plan.size for plan, _ in planned(800, SKILLS)] == [10, 9, 8.5, 8, 7.5, 9]


@pytest.mark.parametrize(("size", "less", "count"), [(9, 8.5, 2), (8.5, 8, 2), (8, 9, 3)])
def test_over_several_pages_the_type_is_the_largest_that_needs_no_further_page(size, less, count):
    """Of 53 rows, 26 fit the first page. The second has the rest, a heading, two blank rows and 1.5 ems of waste."""
    skills, page = (
        Block("Skills", (), [["0", digits(60)]] * 53, holds=Holding.SKILLS),
        27 * ROW + TITLE + 2 * BLANK_ROW + 1.5,
    )
    found = [planned(size * page + more, skills) for more in (0.1, -0.1)]
    assert [[(plan.size, pages) for plan, pages in each] for each in found] == [[(size, 2)], [(less, count)]]


@pytest.mark.parametrize(
    ("room", "blanks"),
    [
        (with_blanks(3), 3),
        (with_blanks(4), 4),
        (with_blanks(2) + 7, 6),
        (with_blanks(3) + 6.8, 6),
        (with_blanks(3) + 7, 3),
        (with_blanks(4) + 7, 4),
        (100, 6),
    ],
)
def test_spare_room_goes_to_three_blank_rows_then_to_seven_ems_of_notes_then_to_six_rows(room, blanks):
    assert best(10 * room + 0.1, SKILLS).rest[0][0][0].blanks == blanks


def test_every_band_gets_its_blank_rows_and_a_party_none():
    held = {"Skills": Holding.SKILLS, "Other": None, "Spells": Holding.SPELLS}
    blocks = [Block(title, (), [[digits(70), digits(40)]], holds=holds) for title, holds in held.items()]
    assert [(each.block.title, each.blanks) for [[each]] in best(2000, *blocks).rest] == [
        ("Skills", 6),
        ("Other", 0),
        ("Spells", 6),
    ]
    party = best(2000, *(Block("Skills", "A", [["0", "0"]] * rows) for rows in (1, 5)), is_party=True)
    assert [(each.blanks, each.stretch) for [each] in party.rest[0]] == [(0, 0), (0, 0)]


def test_leading_figures_are_stretched_level_and_the_rest_gets_blank_rows():
    plan = best(2000, listing(8), listing(6), lead=[listing(8), listing(6)])
    lead, rest = plan.lead[0][1][0], plan.rest[0][1][0]
    assert (lead.blanks, rest.blanks) == (0, 1) and [lead.height, rest.height] == near([tall(8)] * 2)


@pytest.mark.parametrize(
    ("groups", "spans"),
    [
        ([0], [[1]]),
        ([7, 1], [[5], [1]]),
        ([1, 1, 3, 1], [[1, 1, 3], [1]]),
        ([3, 2], [[3, 2]]),
        ([3, 3], [[3], [3]]),
        ([3, 4], [[3], [4]]),
        ([2, 6, 1], [[2, 3], [1]]),
        ([2, 7], [[2], [5]]),
    ],
)
def test_short_tracks_share_a_row_of_five_groups_and_a_long_one_starts_its_own(groups, spans):
    plan = best(2000, tracks=[track(count) for count in groups])
    assert [[span for _, span in row] for row in plan.tracks] == spans


@pytest.mark.parametrize(
    ("rows", "label", "columns", "depth"), [(5, 10, 5, 1), (6, 10, 3, 2), (11, 10, 4, 3), (5, 11, 3, 2), (2, 200, 1, 2)]
)
def test_a_list_of_the_reference_takes_as_many_columns_as_fit(rows, label, columns, depth):
    """Of 50 / 0.86 = 58.1 ems, an entry takes 10 × 0.47 × 1.1 + 11 × 0.47 + 1.2 = 11.54, or a digit more."""
    block = Block("0", (), [["0", "0"], *[[digits(label), digits(11)]] * (rows - 1)])
    [found] = best(2000, reference=[block]).reference
    assert (found.columns, found.height) == (columns, near(TITLE + depth * ROW * SMALL + GAP))


@pytest.mark.parametrize(("count", "lines"), [(115, 1), (119, 2)])
def test_the_key_runs_on_in_small_type(count, lines):
    [found] = best(2000, reference=[prose("0", ["0", digits(count)])]).reference
    assert found.height == near(lines * LINE * SMALL + GAP)
