"""Blocks laid out in columns of terminal cells, for the screen and for plain text."""

from collections.abc import Sequence
from itertools import zip_longest
from math import ceil
from typing import NamedTuple

from saves.sheets.printout import Block
from saves.text import pad, width, wrap

GAP = 2
_COLUMN_GAP = 3
_LEAST_COLUMN = 23
_MOST_PROSE_LABEL = 20


class Piece(NamedTuple):
    """One line of a block."""

    x: int
    y: int
    text: str
    block: int
    row: int | None
    """The row's position in the block, or None for the block's heading."""


def _grid(block: Block) -> list[Sequence[str]]:
    return [[block.title, *block.columns], *block.rows] if block.columns else list(block.rows)


def _natural_widths(block: Block) -> list[int]:
    return [max(map(width, column)) for column in zip(*_grid(block), strict=True)]


def natural_width(block: Block) -> int:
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


def _lines(block: Block, size: int) -> list[tuple[str, int | None]]:
    widths, gap = _fitted_widths(block, size)
    numeric = block.numeric_columns()
    lines: list[tuple[str, int | None]] = [] if block.columns else [(pad(block.title, size), None)]
    for index, row in enumerate(_grid(block), start=-1 if block.columns else 0):
        if not block.columns and not block.is_prose and width(row[0]) + GAP + width(row[1]) <= size:
            lines.append((row[0] + pad(row[1], size - width(row[0]), right=True), index))
            continue
        wrapped = [wrap(cell, each) for cell, each in zip(row, widths, strict=True)]
        for texts in zip_longest(*wrapped, fillvalue=""):
            padded = (pad(text, each, right=right) for text, each, right in zip(texts, widths, numeric, strict=True))
            lines.append((pad((" " * gap).join(padded), size), index if index >= 0 else None))
    return lines


def lay_out(blocks: Sequence[Block], size: int, most_columns: int = 99) -> list[Piece]:
    """Each block takes as many columns as it needs, as high up as they are free."""
    count = max(1, min((size + _COLUMN_GAP) // (_LEAST_COLUMN + _COLUMN_GAP), most_columns))
    pitch = (size + _COLUMN_GAP) // count
    tops = [0] * count
    pieces = []
    for index, block in enumerate(blocks):
        span = min(count, 3 if block.is_prose else ceil((natural_width(block) + _COLUMN_GAP) / pitch))
        first = min(range(count - span + 1), key=lambda column: max(tops[column : column + span]))
        top = max(tops[first : first + span])
        lines = _lines(block, size if span == count else span * pitch - _COLUMN_GAP)
        pieces += [Piece(first * pitch, top + y, text, index, row) for y, (text, row) in enumerate(lines)]
        tops[first : first + span] = [top + len(lines) + 1] * span
    return pieces
