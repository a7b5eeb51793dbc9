"""A block as a PDF's table of a given width: its columns, and how tall it comes out. All lengths are in ems."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from saves.sheets.page_content import grows, is_broad
from saves.sheets.pdf.measures import BOLD, SMALL_CAPITALS, length, line_count
from saves.sheets.printout import Block

Style = Literal["plain", "strong", "label"]


class Spacing(NamedTuple):
    """The template is given these, so that it draws what was reckoned."""

    line: float = 1.1
    side: float = 0.4
    """Left and right of a cell's text."""
    padding: float = 0.15
    """Above and below it."""
    title: float = 1.55
    blank: float = 1.65
    gap: float = 0.7
    small: float = 0.86
    """The size of reminders and of columns' headings."""


SPACING = Spacing()
_SIDES = 2 * SPACING.side
_LEAST_REMINDER = 17
_LONGEST_LABEL = 13
_PROSE_LABEL = 9
_LEAST_PROSE = 20
_ROOM_TO_WRITE = 9
_MOST_AIR = 1.2
_LEEWAY = 0.001
"""Keeps rounding from wrapping a text in the column that was made to its measure."""
TALLEST_UNBROKEN = 16
_TALLEST_UNBROKEN_IN_A_PARTY = 62


class Table(NamedTuple):
    block: Block
    widths: list[float]
    """A last column for the reminders, if they stand beside their rows and not under them."""
    styles: list[Style]
    heading: float
    heights: list[float]
    blanks: int = 0
    stretch: float = 0
    """Added to each row, so that columns end level."""
    tallest_unbroken: float = TALLEST_UNBROKEN

    @property
    def row_count(self) -> int:
        return len(self.heights) + self.blanks

    @property
    def height(self) -> float:
        rows = sum(self.heights) + self.blanks * SPACING.blank + self.row_count * self.stretch
        return self.heading + rows + SPACING.gap

    @property
    def may_break(self) -> bool:
        return self.height > self.tallest_unbroken


def _styles(block: Block) -> list[Style]:
    """What is looked up most stands out: a list's figure, and a table's dice."""
    if block.is_prose:
        return ["label", "plain"]
    cells: list[Style] = ["strong" if heading == "Dice" else "plain" for heading in block.columns or ["Dice"]]
    return ["plain", *cells]


def _scale(style: Style) -> float:
    return 1 if style == "plain" else BOLD


def _natural_widths(block: Block) -> list[float]:
    title = length(block.title) * SMALL_CAPITALS if block.columns else 0
    headings = [title, *(length(each) * SPACING.small for each in block.columns or [""])]
    widths = [
        max([heading, *(length(row[index]) * _scale(style) for row in block.rows)]) + _SIDES
        for index, (heading, style) in enumerate(zip(headings, _styles(block), strict=True))
    ]
    widths[0] = min(max(widths[0], _ROOM_TO_WRITE * grows(block)), _LONGEST_LABEL)
    return widths


def least_width(block: Block) -> float:
    """What it needs to read well."""
    if block.is_prose:
        return _LEAST_PROSE
    if block.columns or grows(block):
        return sum(_natural_widths(block))
    rows = (length(label) + length(text) * BOLD + 1.5 * _SIDES for label, text in block.rows)
    return max(length(block.title) * SMALL_CAPITALS + _SIDES, *rows)


def _narrowed(widths: Sequence[float], room: float) -> list[float]:
    """The widest give way, all to the same width."""
    left, limit = room, room
    for index, each in enumerate(sorted(widths)):
        if each > (limit := left / (len(widths) - index)):
            break
        left -= each
    return [min(each, limit) for each in widths]


def _widths(block: Block, room: float) -> list[float]:
    widths = _natural_widths(block)
    if block.is_prose:
        label = min(widths[0], _PROSE_LABEL)
        return [label, room - label]
    if (spare := room - sum(widths)) < 0:
        return _narrowed(widths, room)
    if is_broad(block) and spare >= _LEAST_REMINDER:
        longest = max(map(length, block.reminders)) * SPACING.small + _SIDES
        air = min(max(spare - longest, 0) / len(widths), _MOST_AIR)
        return [*(each + air for each in widths), spare - air * len(widths)]
    labels = max((length(row[0]) + _SIDES - widths[0] for row in block.rows), default=0)
    air = min(max(spare - max(labels, 0), 0) / len(widths), _MOST_AIR if block.rows else 2 * _MOST_AIR)
    figures = [each + air for each in widths[1:]]
    return [room - sum(figures), *figures]


def shares_a_line(table: Table, row: Sequence[str]) -> bool:
    """In a list, a long label may use the room that its short figure leaves, and the other way round."""
    if table.block.columns or table.block.is_prose:
        return False
    return length(row[0]) + length(row[1]) * BOLD + 1.5 * _SIDES <= sum(table.widths)


def _height(table: Table, row: Sequence[str], reminder: str) -> float:
    cells = zip(row, table.widths, table.styles, strict=False)
    lines: float = 1
    if not shares_a_line(table, row):
        lines = max(line_count(cell, (room - _SIDES) / _scale(style)) for cell, room, style in cells)
    if reminder and len(table.widths) > len(row):
        lines = max(lines, line_count(reminder, (table.widths[-1] - _SIDES) / SPACING.small) * SPACING.small)
    elif reminder:
        lines += line_count(reminder, (sum(table.widths) - 2 * _SIDES) / SPACING.small) * SPACING.small
    return lines * SPACING.line + 2 * SPACING.padding


def _measured(block: Block, widths: list[float]) -> Table:
    headings = zip(block.columns, widths[1:], strict=False)
    lines = max((line_count(text, (room - _SIDES) / SPACING.small) for text, room in headings), default=1)
    table = Table(block, widths, _styles(block), SPACING.title + (lines - 1) * SPACING.line, [])
    return table._replace(heights=[_height(table, row, reminder) for row, reminder in block.reminded_rows()])


def table_of(block: Block, room: float) -> Table:
    return _measured(block, [each + _LEEWAY for each in _widths(block, room)])


def party_table_of(block: Block, room: float) -> Table:
    """Members get equal columns, and the labels of what they can do line up from one member to the next."""
    if block.is_prose:
        return _measured(block, [_PROSE_LABEL, room - _PROSE_LABEL])
    label, count = _natural_widths(block)[0] + _LEEWAY, len(block.columns)
    table = _measured(block, [label, *[(room - label) / count] * count])
    return table._replace(tallest_unbroken=_TALLEST_UNBROKEN_IN_A_PARTY)
