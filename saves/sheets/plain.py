"""Plain text, within 80 columns."""

from collections.abc import Sequence
from functools import cache
from itertools import zip_longest

from saves.sheets.layout import GAP, block_lines, natural_width, spots
from saves.sheets.printout import Block, Printout
from saves.text import pad, width, wrap

_COLUMN_GAP = 3
_LEAST_COLUMN = 23
_PARTY_LABEL = 20
_LEAST_MEMBER_COLUMN = 12


def _folded(block: Block, size: int) -> Block:
    """A party's grid with its members' cells wrapped, so that it is never the labels that give way."""
    if not block.columns:
        return block
    label = min(max(width(row[0]) for row in block.rows), _PARTY_LABEL)
    member = (size - label) // len(block.columns) - GAP
    lines = [
        line
        for first, *cells in ([block.title, *block.columns], *block.rows)
        for line in zip_longest(wrap(first, label), *(wrap(cell, member) for cell in cells), fillvalue="")
    ]
    return Block(lines[0][0], lines[0][1:], lines[1:])


def _body(blocks: Sequence[Block], size: int, columns: int = 0) -> list[str]:
    columns = columns or (size + _COLUMN_GAP) // (_LEAST_COLUMN + _COLUMN_GAP)
    lines_of = cache(lambda position, room: block_lines(blocks[position], room))
    widths = [natural_width(block) for block in blocks]
    found = spots(widths, lambda *at: len(lines_of(*at)) + 1, size, columns, _COLUMN_GAP)
    rows: dict[int, str] = {}
    for position, spot in sorted(enumerate(found), key=lambda each: each[1].x):
        for y, line in enumerate(lines_of(position, spot.width), spot.y):
            rows[y] = pad(rows.get(y, ""), spot.x) + line.label + line.rest
    return [rows.get(y, "") for y in range(max(rows) + 1)]


def render(printout: Printout, size: int = 80) -> str:
    grouped = printout.in_groups(max(1, (size - _PARTY_LABEL) // (_LEAST_MEMBER_COLUMN + GAP)))
    blocks = [block._replace(title=block.title.upper()) for block in grouped.blocks_with_tracks()]
    body = _body([_folded(each, size) for each in blocks], size, 1) if printout.is_party else _body(blocks, size)
    heading = [*wrap(printout.title, size), *wrap(printout.subtitle, size), "=" * size]
    footnote = ["", *wrap(printout.footnote, size)] if printout.footnote else []
    return "".join(f"{line.rstrip()}\n" for line in (*heading, *body, *footnote))
