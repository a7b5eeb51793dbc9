"""Blocks laid out in columns of terminal cells, for the screen and for plain text."""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from math import ceil
from typing import NamedTuple

from saves.sheets.printout import Block
from saves.text import pad, width, wrap

GAP = 2
_COLUMNS_OF_PROSE = 3
_MOST_PROSE_LABEL = 20


class BlockLine(NamedTuple):
    label: str
    rest: str
    """The cells after the label. The two together fill the block's width."""
    row: int | None
    """The row's position in the block, or None for the block's heading."""


class Spot(NamedTuple):
    """Where a block stands."""

    x: int
    y: int
    width: int


def _grid(block: Block) -> list[Sequence[str]]:
    return [[block.title, *block.columns], *block.rows] if block.columns else list(block.rows)


def _natural_widths(block: Block) -> list[int]:
    return [max(map(width, column)) for column in zip(*_grid(block), strict=True)]


def natural_width(block: Block) -> int | None:
    """The width at which nothing wraps. Prose has none."""
    if block.is_prose:
        return None
    if not block.columns:
        return max(width(block.title), *(width(label) + GAP + width(text) for label, text in block.rows))
    widths = _natural_widths(block)
    return max(sum(widths) + GAP * (len(widths) - 1), width(block.title))


def _longest_words(block: Block) -> list[int]:
    columns = zip(*_grid(block), strict=True)
    return [max(width(word) for cell in column for word in cell.split(" ")) for column in columns]


def _fitted_widths(block: Block, size: int) -> tuple[list[int], int]:
    """The columns' widths, and the gap between them. Words and dice are broken only once nothing else can give way."""
    if block.is_prose:
        label = min(max(width(row[0]) for row in block.rows), _MOST_PROSE_LABEL)
        return [label, size - label - GAP], GAP
    widths = [min(each, size) for each in _natural_widths(block)]
    gaps = len(widths) - 1
    least = _longest_words(block) if sum(widths) + GAP * gaps > size else widths
    gap = 1 if block.columns and sum(least) + GAP * gaps > size else GAP
    room = size - gap * gaps
    while sum(widths) > max(room, 2 * len(widths)):
        loose = [column for column, each in enumerate(widths) if each > least[column]]
        widths[max(loose or range(len(widths)), key=widths.__getitem__)] -= 1
    spare = room - sum(widths)
    widths[0] += min(spare, GAP) if block.columns else spare
    return widths, gap


def block_lines(block: Block, size: int, widest_gap: int = GAP) -> list[BlockLine]:
    """A grid's columns move apart to fill the width, as far as the `widest_gap`."""
    widths, gap = _fitted_widths(block, size)
    if block.columns:
        gap = max(gap, min((size - sum(widths)) // len(block.columns), widest_gap))
    numeric = block.numeric_columns()
    lines = [] if block.columns else [BlockLine(block.title, " " * (size - width(block.title)), None)]
    for index, row in enumerate(_grid(block), start=-1 if block.columns else 0):
        if not block.columns and not block.is_prose and width(row[0]) + GAP + width(row[1]) <= size:
            lines.append(BlockLine(row[0], pad(row[1], size - width(row[0]), right=True), index))
            continue
        wrapped = [wrap(cell, each) for cell, each in zip(row, widths, strict=True)]
        for texts in zip_longest(*wrapped, fillvalue=""):
            label, *cells = (
                pad(text, each, right=right) for text, each, right in zip(texts, widths, numeric, strict=True)
            )
            rest = pad("".join(" " * gap + cell for cell in cells), size - width(label))
            lines.append(BlockLine(label, rest, index if index >= 0 else None))
    return lines


def spots(
    natural_widths: Sequence[int | None], height_at: Callable[[int, int], int], size: int, count: int, gap: int
) -> list[Spot]:
    """Each block takes as many of the `count` columns as it needs, as high up as they are free.

    `height_at` gives the rows that the block at a position takes at a width.
    """
    count = max(count, 1)
    pitch, tops, found = (size + gap) // count, [0] * count, []
    for position, natural in enumerate(natural_widths):
        span = min(count, _COLUMNS_OF_PROSE if natural is None else ceil((natural + gap) / pitch))
        first = min(range(count - span + 1), key=lambda column: max(tops[column : column + span]))
        spot = Spot(first * pitch, max(tops[first : first + span]), size if span == count else span * pitch - gap)
        tops[first : first + span] = [spot.y + height_at(position, spot.width)] * span
        found.append(spot)
    return found
