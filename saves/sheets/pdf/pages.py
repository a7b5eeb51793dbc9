"""What size of type a PDF takes, and what becomes of the room left over. Lengths are in ems unless said otherwise.

The layout is reckoned here because trying it in Typst, once for each size of type, can make an export twice as slow.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from math import ceil
from typing import NamedTuple

from saves.sheets.boxes import Boxes
from saves.sheets.page_content import PageContent
from saves.sheets.pdf.bands import Band, bands_of, column_height, lengthened, levelled, party_bands_of
from saves.sheets.pdf.grids import SPACING
from saves.sheets.pdf.measures import BOLD, length, line_count
from saves.sheets.pdf.tiles import SIZES, TileRow, tile_row
from saves.sheets.printout import Block

GROUPS_A_ROW = 5
BOX_HEIGHT = 12.5
"""A track's box is measured in points, because a pencil does not get smaller with the type."""
# Sizes of type in points, each with the blank rows that a growing grid must have room for at that size.
_ONE_PAGE = ((10, 3), (9, 3), (8.5, 2), (8, 1), (7.5, 1))
_MORE_PAGES = ((9, 2), (8.5, 2), (8, 2))
_AMPLE_BLANKS = 3
_MOST_BLANKS = 6
_CAPTION_HEIGHT = 1.3
_LEAST_NOTES_HEIGHT = 7
_WASTE_AT_A_BREAK = 1.5


class LookUp(NamedTuple):
    """A block of the reference: prose runs on, and a list takes as many columns as fit."""

    block: Block
    columns: int
    height: float


class Plan(NamedTuple):
    """A whole sheet laid out in one size of type."""

    size: float
    """The size of type, in points."""
    page_height: float
    lead: list[Band]
    tracks: list[list[tuple[Boxes, int]]]
    """Rows of tracks, each with the number of groups of boxes that it has side by side."""
    rest: list[Band]
    reference: list[LookUp]
    tile_rows: Sequence[TileRow] = ()

    def _pieces(self) -> Iterator[tuple[float, float]]:
        """The height of each thing that a page break can't split, and of the heading that it would repeat."""
        yield SIZES.banner + SPACING.gap, 0
        yield from ((row.height, 0) for row in self.tile_rows)
        yield from _pieces(self.lead)
        for row in self.tracks:
            lines = max(ceil(len(boxes.groups) / span) for boxes, span in row)
            yield _CAPTION_HEIGHT + SPACING.gap + (lines * (BOX_HEIGHT + 2) - 2) / self.size, 0
        yield from _pieces(self.rest)
        yield sum(each.height for each in self.reference), 0

    def extent(self) -> float:
        """How many pages the plan fills, with the last as a fraction."""
        full, used = 0, 0.0
        for height, heading in self._pieces():
            if used + height > self.page_height:
                more, used = divmod(heading + height + _WASTE_AT_A_BREAK, self.page_height)
                full += 1 + int(more)
            else:
                used += height
        return full + used / self.page_height


def _pieces(bands: Sequence[Band]) -> Iterator[tuple[float, float]]:
    for band in bands:
        column = max(band, key=column_height)
        if len(band) > 1 and not any(grid.may_break for grid in column):
            yield column_height(column), 0
            continue
        for grid in column:
            rows = [*grid.row_heights, *[SPACING.blank] * (grid.blanks - grid.held_blanks)]
            if grid.held_blanks:
                rows[-1] += grid.held_blanks * SPACING.blank
            first = 1 if grid.may_break else len(rows)
            yield grid.heading_height + sum(rows[:first]) + SPACING.gap, 0
            yield from ((height, grid.heading_height) for height in rows[first:])


def _track_rows(tracks: Sequence[Boxes]) -> list[list[tuple[Boxes, int]]]:
    """The tracks in rows. Short ones share a row. A long one starts its own rather than run down a narrow strip."""
    rows: list[list[tuple[Boxes, int]]] = []
    left = 0
    for boxes in tracks:
        wanted = max(len(boxes.groups), 1)
        if left < min(wanted, max(3, ceil(wanted / 2))):
            rows.append([])
            left = GROUPS_A_ROW
        rows[-1].append((boxes, min(wanted, left)))
        left -= min(wanted, left)
    return rows


def _look_up(block: Block, room: float) -> LookUp:
    room /= SPACING.small
    if block.is_prose:
        text = " ".join([block.title, *(f"{term}: {meaning} " for term, meaning in block.rows)])
        return LookUp(block, 1, line_count(text, room / 1.03) * SPACING.line * SPACING.small + SPACING.gap)
    widest = max(length(label) * BOLD + length(text) for label, text in block.rows) + 3 * SPACING.side
    depth = ceil(len(block.rows) / max(1, int(room / widest)))
    height = SPACING.title + depth * (SPACING.line + 2 * SPACING.padding) * SPACING.small + SPACING.gap
    return LookUp(block, ceil(len(block.rows) / depth), height)


def _finished(plan: Plan, pages: int) -> Plan:
    """The plan with its spare room given to a few blank rows, then to notes, then to more blank rows."""
    with_notes = pages - _LEAST_NOTES_HEIGHT / plan.page_height
    for blanks in range(1, _MOST_BLANKS):
        most = with_notes if blanks >= _AMPLE_BLANKS and plan.extent() <= with_notes else pages
        for position, band in enumerate(plan.rest):
            longer = plan._replace(rest=[*plan.rest[:position], lengthened(band), *plan.rest[position + 1 :]])
            if longer != plan and longer.extent() <= most:
                plan = longer
    return plan._replace(
        lead=[levelled(band, with_blanks=False) for band in plan.lead],
        rest=[levelled(band, with_blanks=True) for band in plan.rest],
    )


def plans(content: PageContent, tracks: Sequence[Boxes], width: float, height: float) -> Iterator[tuple[Plan, int]]:
    """Plans for a page's room in points, the best first, each with the pages that it should take.

    The later ones are for when Typst needs more pages than were reckoned.
    """

    @cache
    def plan_at(size: float) -> Plan:
        room = width / size
        arrange = party_bands_of if content.is_party else bands_of
        lead, rest = list(arrange(content.lead, room)), list(arrange(content.rest, room))
        reference = [_look_up(block, room) for block in content.reference]
        tile_rows = [tile_row(panels, room) for panels in content.top.rows]
        return Plan(size, height / size, lead, _track_rows(tracks), rest, reference, tile_rows)

    def pages_for(size: float, blanks: int) -> int:
        plan = plan_at(size)
        for _ in range(blanks - 1):
            plan = plan._replace(rest=[lengthened(band) for band in plan.rest])
        return ceil(plan.extent())

    def finished(size: float, pages: int) -> tuple[Plan, int]:
        if content.is_party:
            return plan_at(size), pages
        return _finished(plan_at(size), pages), pages

    if pages_for(*_ONE_PAGE[-1]) == 1:
        yield from (finished(size, 1) for size, blanks in _ONE_PAGE if pages_for(size, blanks) == 1)
    size, blanks = min(_MORE_PAGES, key=lambda each: pages_for(*each))
    yield finished(size, pages_for(size, blanks))
