"""How tables stand side by side across a PDF's page. Lengths are in ems."""

from collections.abc import Iterator, Sequence
from itertools import combinations, cycle, groupby, islice, pairwise
from math import ceil

from saves.sheets.page_content import grows, is_broad
from saves.sheets.pdf.grids import SPACING, Table, least_width, party_table_of, table_of
from saves.sheets.printout import Block

Band = list[list[Table]]
"""Columns of equal width."""

_MOST_COLUMNS = 4
_MOST_IN_A_BAND = 10
_TALLEST_COLUMN = 40
_WORTH_REORDERING = 3
_MOST_STRETCH = 1.5


def column_height(column: Sequence[Table]) -> float:
    return sum([table.height for table in column])


def _band_height(band: Band) -> float:
    return max(map(column_height, band))


def _share(room: float, count: int) -> float:
    return (room - SPACING.gap * (count - 1)) / count


def _table(block: Block, room: float) -> Table:
    return table_of(block, room)._replace(blanks=grows(block) * (1 if block.rows else 3))


def _in_order(tables: list[Table], count: int) -> Band:
    """Down one column and then the next, as evenly as can be."""
    heights = [table.height for table in tables]
    splits = ([*pairwise((0, *cuts, len(tables)))] for cuts in combinations(range(1, len(tables)), count - 1))
    best = min(splits, key=lambda split: sorted((sum(heights[start:end]) for start, end in split), reverse=True))
    return [tables[start:end] for start, end in best]


def _packed(tables: list[Table], count: int) -> Band:
    """The tallest first, each into the lowest column."""
    columns: list[list[int]] = [[] for _ in range(count)]
    for index in sorted(range(len(tables)), key=lambda index: -tables[index].height):
        min(columns, key=lambda column: sum(tables[each].height for each in column)).append(index)
    return [[tables[index] for index in column] for column in sorted(map(sorted, columns))]


def _lowest_band(blocks: Sequence[Block], room: float) -> Band:
    """In as many columns as make it lowest. The blocks keep their order unless that costs much room."""
    bands, widest = [], max(map(least_width, blocks))
    for count in range(1, min(len(blocks), _MOST_COLUMNS) + 1):
        if count == 1 or widest <= _share(room, count):
            tables = [_table(block, _share(room, count)) for block in blocks]
            ordered, packed = _in_order(tables, count), _packed(tables, count)
            bands.append(packed if _band_height(packed) + _WORTH_REORDERING < _band_height(ordered) else ordered)
    return min(bands, key=_band_height)


def _halves(block: Block) -> list[Block]:
    middle = ceil(len(block.rows) / 2)
    parts = (slice(middle), slice(middle, None))
    return [block._replace(rows=block.rows[part], reminders=block.reminders[part]) for part in parts]


def bands_of(blocks: Sequence[Block], room: float) -> Iterator[Band]:
    """Small blocks wait to share a band. Any other has its own, in two halves if it is long and narrow."""
    half = _share(room, 2)
    narrow = [not is_broad(block) and least_width(block) <= half for block in blocks]
    small = [fits and _table(block, half).height < _TALLEST_COLUMN for block, fits in zip(blocks, narrow, strict=True)]
    waiting: list[Block] = []
    for index, block in enumerate(blocks):
        goes_first = not block.is_prose and not is_broad(block) and any(small[index + 1 : index + 2])
        if waiting and (not (small[index] or goes_first) or len(waiting) == _MOST_IN_A_BAND):
            yield _lowest_band(waiting, room)
            waiting = []
        if small[index]:
            waiting.append(block)
        elif narrow[index] and not block.is_prose and len(block.rows) > 1:
            yield [[_table(part, half)] for part in _halves(block)]
        else:
            yield [[_table(block, room)]]
    if waiting:
        yield _lowest_band(waiting, room)


def party_bands_of(blocks: Sequence[Block], room: float) -> Iterator[Band]:
    """Tables of one or two members stand side by side: three of them if each has one."""
    for is_small, run in groupby(blocks, lambda block: 0 < len(block.columns) <= 2):
        alike = list(run)
        count = 1 if not is_small else 3 if all(len(block.columns) == 1 for block in alike) else 2
        for at in range(0, len(alike), count):
            band = alike[at : at + count]
            yield [[party_table_of(block, _share(room, len(band)))] for block in band]


def _with_blank(table: Table) -> Table:
    return table._replace(blanks=table.blanks + 1)


def lengthened(band: Band) -> Band:
    """With one more blank row in each table that grows."""
    return [[_with_blank(table) if table.blanks else table for table in column] for column in band]


def _filled(column: list[Table], height: float) -> list[Table]:
    """With blank rows, in the tables that grow or else in the last."""
    column = list(column)
    growing = [index for index, table in enumerate(column) if table.blanks] or [-1]
    for index in islice(cycle(growing), int((height - column_height(column)) / SPACING.blank + 0.01)):
        column[index] = _with_blank(column[index])
    return column


def _stretched(column: list[Table], height: float) -> list[Table]:
    stretch = (height - column_height(column)) / sum(table.row_count for table in column)
    return [table._replace(stretch=min(stretch, _MOST_STRETCH)) for table in column]


def levelled(band: Band, *, with_blanks: bool) -> Band:
    """With all its columns ending together."""
    height = _band_height(band)
    return [_stretched(_filled(column, height) if with_blanks else column, height) for column in band]
