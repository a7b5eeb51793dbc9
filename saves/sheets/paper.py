"""How blocks share a page, for the formats that have real columns."""

from itertools import groupby

from rules.engine.sheet import Track
from saves.sheets.layout import natural_width
from saves.sheets.printout import Block, Printout

_COLUMNS = 3
_NARROW = 42
_OPEN_TRACK = 10
_MOST_BOXES = 300

Band = list[list[Block]]


def _balanced(blocks: list[Block]) -> Band:
    columns: Band = [[] for _ in blocks[:_COLUMNS]]
    for block in blocks:
        min(columns, key=lambda column: sum(len(each.rows) + 2 for each in column)).append(block)
    return columns


def bands(printout: Printout) -> list[Band]:
    """Runs of narrow blocks share a band of columns. Any other block has a band to itself."""
    blocks = printout.blocks
    if printout.is_wide:  # A party: each game's table beside the others.
        return [[[block] for block in blocks if not block.is_prose], *([[block]] for block in blocks if block.is_prose)]
    found: list[Band] = []
    for is_narrow, run in groupby(blocks, lambda block: not block.is_prose and natural_width(block) <= _NARROW):
        alike = list(run)
        found += [_balanced(alike)] if is_narrow else [[[block]] for block in alike]
    return found


def box_count(track: Track) -> int:
    return min(max(track.size or _OPEN_TRACK, track.amount), _MOST_BOXES)
