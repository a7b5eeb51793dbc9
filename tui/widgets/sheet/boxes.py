"""A sheet's sections as boxes, side by side where there is room."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.engine.sheet import DETAILS, Line, Section, Sheet
from rules.engine.words import joined
from saves.sheets.layout import Spot, block_lines, natural_width, spots
from saves.sheets.printout import Block, block_of
from saves.text import one_line, pad, shortened, width
from tui.widgets.lines import TextLine

_EDGES = len("│  │")
_LEAST_COLUMN = 25
_LEAST_CELLS = 3
_WIDEST_GAP = 6


class Cell(NamedTuple):
    """One line of a box."""

    spans: TextLine
    line: Line | None = None
    """The sheet's line that it shows, if it is no edge."""
    is_continued: bool = False
    """Whether that line began further up."""


class Box(NamedTuple):
    spot: Spot
    title: str
    cells: Sequence[Cell]


@lru_cache(maxsize=128)
def _block(section: Section, page: int) -> tuple[Block, int | None]:
    """The section's block, without the columns that a page of that width has no room for, and its box's width."""
    block = block_of(section)
    while len(block.columns) > _LEAST_CELLS and (natural_width(block) or 0) + _EDGES > page:
        block = block._replace(columns=block.columns[:-1], rows=[row[:-1] for row in block.rows])
    natural = natural_width(block)
    return block, natural and natural + _EDGES


def _top_edge(heading: str) -> TextLine:
    """The title and a grid's headings, set into the edge."""
    title, *others = re.split("( {2,})", heading.rstrip())
    spans = [("╭ ", "rule"), (title, "heading")]
    spans += [(f" {'─' * (len(text) - 2)} ", "rule") if text.isspace() else (text, "faint") for text in others]
    return *spans, (f" {'─' * (len(heading) - len(heading.rstrip()))}╮", "rule")


@lru_cache(maxsize=128)
def _cells(section: Section, page: int, size: int) -> Sequence[Cell]:
    first, *others = block_lines(_block(section, page)[0], size - _EDGES, _WIDEST_GAP)
    cells = [Cell(_top_edge(first.label + first.rest))]
    strength = "text" if section.kind == "prose" else "strong"
    for label, rest, row in others:
        spans = (("│", "rule"), (f" {label}", "text"), (f"{rest} ", strength), ("│", "rule"))
        line = None if row is None else section.lines[row]
        cells.append(Cell(spans, line, line is not None and line is cells[-1].line))
    return [*cells, Cell(((f"╰{'─' * (size - 2)}╯", "rule"),))]


class Boxes:
    def __init__(self, sections: Sequence[Section], size: int, most_columns: int = 99) -> None:
        widths = [_block(section, size)[1] for section in sections]
        drawn: list[Sequence[Cell]] = []

        def draw(position: int, room: int) -> int:
            drawn.append(_cells(sections[position], size, room))
            return len(drawn[-1])

        found = spots(widths, draw, size, min(size // _LEAST_COLUMN, most_columns), 0)
        self.boxes = list(map(Box, found, (section.title for section in sections), drawn))
        self._from_the_left = sorted(self.boxes, key=lambda box: box.spot.x)
        self.height = max((box.spot.y + len(box.cells) for box in self.boxes), default=0)

    def located(self) -> Iterator[tuple[Spot, Line, int]]:
        """Each of the sheet's lines, where it begins, and the rows that it takes."""
        for spot, _, cells in self.boxes:
            for depth, cell in enumerate(cells):
                if cell.line and not cell.is_continued:
                    rows = 1
                    while cells[depth + rows].is_continued:
                        rows += 1
                    yield spot._replace(y=spot.y + depth), cell.line, rows

    def row(self, y: int, restyle: Callable[[Cell], TextLine] = lambda cell: cell.spans) -> TextLine:
        spans: TextLine = ()
        end = 0
        for spot, _, cells in self._from_the_left:
            if 0 <= y - spot.y < len(cells):
                spans += ((" " * (spot.x - end), "text"), *restyle(cells[y - spot.y]))
                end = spot.x + spot.width
        return spans


def banner(sheet: Sheet, size: int) -> list[TextLine]:
    """The name and who that is, on one line if they fit."""
    name, who = one_line(sheet.name) or "Unnamed", one_line(joined(" · ", sheet.summary, sheet.game_title))
    if width(name) + width(who) + _EDGES <= size:
        return [((f" {name}{pad(who, size - width(name) - 2, right=True)} ", "banner"),)]
    return [((pad(f" {shortened(text, size - 2)}", size), "banner"),) for text in (name, who)]


def without_details(sheet: Sheet) -> list[Section]:
    """The sections but for the player's own texts, which may be pages long."""
    return [section for section in sheet.sections if section.title != DETAILS]


def whole_sheet(sheet: Sheet, size: int) -> list[TextLine]:
    boxes = Boxes(without_details(sheet), size)
    return [*banner(sheet, size), *map(boxes.row, range(boxes.height))]
