"""Plain text, within 80 columns."""

from itertools import zip_longest

from saves.sheets.layout import GAP, lay_out
from saves.sheets.printout import Block, Printout
from saves.text import pad, width, wrap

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


def render(printout: Printout, size: int = 80) -> str:
    grouped = printout.in_groups(max(1, (size - _PARTY_LABEL) // (_LEAST_MEMBER_COLUMN + GAP)))
    blocks = [block._replace(title=block.title.upper()) for block in grouped.blocks_with_tracks()]
    pieces = lay_out([_folded(each, size) for each in blocks], size, 1) if printout.is_party else lay_out(blocks, size)
    body = [""] * (max(piece.y for piece in pieces) + 1)
    for piece in sorted(pieces):
        body[piece.y] = pad(body[piece.y], piece.x) + piece.text
    heading = [*wrap(printout.title, size), *wrap(printout.subtitle, size), "=" * size]
    footnote = ["", *wrap(printout.footnote, size)] if printout.footnote else []
    return "".join(f"{line.rstrip()}\n" for line in (*heading, *body, *footnote))
