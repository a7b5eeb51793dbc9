"""How grids stand side by side across a PDF's page. Lengths are in ems."""

from collections.abc import Iterator, Sequence
from itertools import combinations, cycle, groupby, islice, pairwise
from math import ceil

from saves.sheets.page_content import grows, is_broad
from saves.sheets.pdf.grids import SPACING, Grid, grid_of, least_width, party_grid_of
from saves.sheets.printout import Block

Band = list[list[Grid]]
"""A strip across the page: columns of equal width, each a stack of grids."""

_MOST_COLUMNS = 4
_MOST_IN_A_BAND = 10
_TALLEST_COLUMN = 40
_WORTH_REORDERING = 3
"""The height that a band must save before its grids leave their order."""
_MOST_STRETCH = 1.5


def column_height(column: Sequence[Grid]) -> float:
    return sum([grid.height for grid in column])


def _band_height(band: Band) -> float:
    return max(map(column_height, band))


def _column_width(room: float, count: int) -> float:
    return (room - SPACING.gap * (count - 1)) / count


def _grid(block: Block, room: float) -> Grid:
    """The block's grid, with the fewest blank rows that it may have."""
    grid = grid_of(block, room)
    if not grows(block):
        return grid
    return grid._replace(blanks=1 if block.rows else 3)


def _in_order(grids: list[Grid], count: int) -> Band:
    """A band whose grids run down one column and then the next, as evenly as can be."""
    heights = [grid.height for grid in grids]

    def tallest_first(cuts: Sequence[int]) -> list[float]:
        return sorted((sum(heights[start:end]) for start, end in pairwise(cuts)), reverse=True)

    ways_to_cut = ((0, *cuts, len(grids)) for cuts in combinations(range(1, len(grids)), count - 1))
    return [grids[start:end] for start, end in pairwise(min(ways_to_cut, key=tallest_first))]


def _packed(grids: list[Grid], count: int) -> Band:
    """A band made by putting each grid, the tallest first, into the lowest column."""
    columns: list[list[int]] = [[] for _ in range(count)]
    for position in sorted(range(len(grids)), key=lambda each: -grids[each].height):
        lowest = min(columns, key=lambda column: sum(grids[each].height for each in column))
        lowest.append(position)
    return [[grids[position] for position in column] for column in sorted(map(sorted, columns))]


def _lowest_band(blocks: Sequence[Block], room: float) -> Band:
    """The blocks in as many columns as make the lowest band. They keep their order unless that costs much room."""
    bands, widest = [], max(map(least_width, blocks))
    for count in range(1, min(len(blocks), _MOST_COLUMNS) + 1):
        if count == 1 or widest <= _column_width(room, count):
            grids = [_grid(block, _column_width(room, count)) for block in blocks]
            ordered, packed = _in_order(grids, count), _packed(grids, count)
            bands.append(packed if _band_height(packed) + _WORTH_REORDERING < _band_height(ordered) else ordered)
    return min(bands, key=_band_height)


def _halves(block: Block) -> list[Block]:
    middle = ceil(len(block.rows) / 2)
    parts = (slice(middle), slice(middle, None))
    return [block._replace(rows=block.rows[part], reminders=block.reminders[part]) for part in parts]


def bands_of(blocks: Sequence[Block], room: float) -> Iterator[Band]:
    """A character's bands. Small blocks share one. Any other has its own, in two halves if it is long and narrow."""
    half = _column_width(room, 2)
    narrow = [not is_broad(block) and least_width(block) <= half for block in blocks]
    small = [fits and _grid(block, half).height < _TALLEST_COLUMN for block, fits in zip(blocks, narrow, strict=True)]
    waiting: list[Block] = []
    for position, block in enumerate(blocks):
        # A large block between small ones goes ahead of them, so that they can still share a band.
        next_is_small = position + 1 < len(blocks) and small[position + 1]
        goes_first = next_is_small and not block.is_prose and not is_broad(block)
        if waiting and (not (small[position] or goes_first) or len(waiting) == _MOST_IN_A_BAND):
            yield _lowest_band(waiting, room)
            waiting = []
        if small[position]:
            waiting.append(block)
        elif narrow[position] and not block.is_prose and len(block.rows) > 1:
            yield [[_grid(part, half)] for part in _halves(block)]
        else:
            yield [[_grid(block, room)]]
    if waiting:
        yield _lowest_band(waiting, room)


def party_bands_of(blocks: Sequence[Block], room: float) -> Iterator[Band]:
    """A party's bands. Grids of one or two members stand side by side: three of them if each has one."""
    for is_small, run in groupby(blocks, lambda block: 0 < len(block.columns) <= 2):
        alike = list(run)
        count = 1
        if is_small:
            count = 3 if all(len(block.columns) == 1 for block in alike) else 2
        for start in range(0, len(alike), count):
            band = alike[start : start + count]
            yield [[party_grid_of(block, _column_width(room, len(band)))] for block in band]


def _with_blank(grid: Grid) -> Grid:
    return grid._replace(blanks=grid.blanks + 1)


def lengthened(band: Band) -> Band:
    """The band with one more blank row in each grid that grows."""
    return [[_with_blank(grid) if grid.blanks else grid for grid in column] for column in band]


def _filled(column: list[Grid], height: float) -> list[Grid]:
    """The column filled to the height with blank rows, in the grids that grow or else in the last."""
    column = list(column)
    growing = [position for position, grid in enumerate(column) if grid.blanks] or [-1]
    spare_rows = int((height - column_height(column)) / SPACING.blank + 0.01)
    for position in islice(cycle(growing), spare_rows):
        column[position] = _with_blank(column[position])
    return column


def _stretched(column: list[Grid], height: float) -> list[Grid]:
    stretch = (height - column_height(column)) / sum(grid.row_count for grid in column)
    return [grid._replace(stretch=min(stretch, _MOST_STRETCH)) for grid in column]


def levelled(band: Band, *, with_blanks: bool) -> Band:
    """The band with all its columns ending together."""
    height = _band_height(band)
    return [_stretched(_filled(column, height) if with_blanks else column, height) for column in band]
