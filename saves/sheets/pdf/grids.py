"""A block laid out as a grid of a given width: its columns, and how tall it comes out. Lengths are in ems."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from saves.sheets.page_content import grows
from saves.sheets.pdf.measures import BOLD, SMALL_CAPITALS, length, line_count
from saves.sheets.printout import Block, DiceHeading

Style = Literal["plain", "strong", "label"]


class Spacing(NamedTuple):
    """The lengths that the template is given too, so that it draws what was reckoned."""

    line: float = 1.1
    side: float = 0.4
    """The room left and right of a cell's text."""
    padding: float = 0.15
    """The room above and below a cell's text."""
    title: float = 1.55
    blank: float = 1.65
    """The height of a blank row."""
    gap: float = 0.7
    """The room between grids."""
    small: float = 0.86
    """The size of reminders and of columns' headings."""


SPACING = Spacing()
_SIDES = 2 * SPACING.side
_LEAST_REMINDER = 17
_LONGEST_LABEL = 13
_PROSE_LABEL = 9
_LEAST_PROSE = 20
_ROOM_TO_WRITE = 9
_LEAST_MARGIN = 6
"""The spare width that becomes an empty last column, so that figures stay beside their labels."""
_MOST_AIR = 1.2
"""The most that a column of figures is widened by, where there is room to spare."""
_LEEWAY = 0.001
"""A little extra width, so that rounding can't wrap a text in the column that was made to its measure."""
TALLEST_UNBROKEN = 16
_TALLEST_UNBROKEN_IN_A_PARTY = 62


class Grid(NamedTuple):
    """A block with the widths of its columns and the heights of its rows."""

    block: Block
    widths: list[float]
    """The columns' widths. There is one more than a row has cells for reminders beside it, or for a margin."""
    styles: list[Style]
    heading_height: float
    row_heights: list[float]
    blanks: int = 0
    stretch: float = 0
    """The height added to each row, so that the columns of a band end level."""
    tallest_unbroken: float = TALLEST_UNBROKEN

    @property
    def row_count(self) -> int:
        return len(self.row_heights) + self.blanks

    @property
    def height(self) -> float:
        rows = sum(self.row_heights) + self.blanks * SPACING.blank + self.row_count * self.stretch
        return self.heading_height + rows + SPACING.gap

    @property
    def held_blanks(self) -> int:
        """The blank rows that stay on the last row's page, so that no page starts with them alone."""
        fit = self.row_heights and self.row_heights[-1] + self.blanks * SPACING.blank <= TALLEST_UNBROKEN
        return self.blanks if fit else 0

    @property
    def may_break(self) -> bool:
        return self.height > self.tallest_unbroken


def _styles(block: Block) -> list[Style]:
    """Each column's style. What is looked up most stands out: dice, and a list's single figure."""
    if block.is_prose:
        return ["label", "plain"]
    if not block.columns:
        return ["plain", "strong"]
    cells: list[Style] = ["strong" if isinstance(heading, DiceHeading) else "plain" for heading in block.columns]
    return ["plain", *cells]


def _scale(style: Style) -> float:
    return 1 if style == "plain" else BOLD


def _natural_widths(block: Block) -> list[float]:
    """The columns' widths at which no cell wraps, except a very long label."""
    title = length(block.title) * SMALL_CAPITALS if block.columns else 0
    headings = [title, *(length(each) * SPACING.small for each in block.columns or [""])]
    widths = [
        max([heading, *(length(row[index]) * _scale(style) for row in block.rows)]) + _SIDES
        for index, (heading, style) in enumerate(zip(headings, _styles(block), strict=True))
    ]
    if grows(block):
        widths[0] = max(widths[0], _ROOM_TO_WRITE)
    widths[0] = min(widths[0], _LONGEST_LABEL)
    return widths


def least_width(block: Block) -> float:
    """The width that the block needs to read well."""
    if block.is_prose:
        return _LEAST_PROSE
    if block.columns or grows(block):
        return sum(_natural_widths(block))
    rows = (length(label) + length(text) * BOLD + 1.5 * _SIDES for label, text in block.rows)
    return max(length(block.title) * SMALL_CAPITALS + _SIDES, *rows)


def _narrowed(widths: Sequence[float], room: float) -> list[float]:
    """The widths cut down to fit the room. The widest columns give way, all to the same width."""
    left, limit = room, room
    for position, each in enumerate(sorted(widths)):
        limit = left / (len(widths) - position)
        if each > limit:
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
    if block.reminders and spare >= _LEAST_REMINDER:
        longest = max(map(length, block.reminders)) * SPACING.small + _SIDES
        air = min(max(spare - longest, 0) / len(widths), _MOST_AIR)
        return [*(each + air for each in widths), spare - air * len(widths)]
    longest_label = max((length(row[0]) + _SIDES for row in block.rows), default=0)
    spare -= max(longest_label - widths[0], 0)
    air = min(max(spare, 0) / len(widths), _MOST_AIR if block.rows else 2 * _MOST_AIR)
    figures = [each + air for each in widths[1:]]
    label = max(longest_label + air, widths[0] + air, _LONGEST_LABEL if grows(block) else 0)
    if block.rows and not block.reminders and room - label - sum(figures) >= _LEAST_MARGIN:
        return [label, *figures, room - label - sum(figures)]
    return [room - sum(figures), *figures]


def shares_a_line(grid: Grid, row: Sequence[str]) -> bool:
    """Whether a list's row fits on one line, with its label or its figure running into the other's column."""
    if grid.block.columns or grid.block.is_prose:
        return False
    return length(row[0]) + length(row[1]) * BOLD + 1.5 * _SIDES <= sum(grid.widths[:2])


def _row_height(grid: Grid, row: Sequence[str], reminder: str) -> float:
    cells = zip(row, grid.widths, grid.styles, strict=False)
    lines: float = 1
    if not shares_a_line(grid, row):
        lines = max(line_count(cell, (room - _SIDES) / _scale(style)) for cell, room, style in cells)
    if reminder and len(grid.widths) > len(row):
        lines = max(lines, line_count(reminder, (grid.widths[-1] - _SIDES) / SPACING.small) * SPACING.small)
    elif reminder:
        lines += line_count(reminder, (sum(grid.widths) - 2 * _SIDES) / SPACING.small) * SPACING.small
    return lines * SPACING.line + 2 * SPACING.padding


def _measured(block: Block, widths: list[float]) -> Grid:
    headings = zip(block.columns, widths[1:], strict=False)
    lines = max((line_count(text, (room - _SIDES) / SPACING.small) for text, room in headings), default=1)
    grid = Grid(block, widths, _styles(block), SPACING.title + (lines - 1) * SPACING.line, [])
    return grid._replace(row_heights=[_row_height(grid, row, reminder) for row, reminder in block.reminded_rows()])


def grid_of(block: Block, room: float) -> Grid:
    return _measured(block, [each + _LEEWAY for each in _widths(block, room)])


def party_grid_of(block: Block, room: float) -> Grid:
    """A grid of a party sheet. Members get equal columns, and all prose has labels of the same width."""
    if block.is_prose:
        return _measured(block, [_PROSE_LABEL, room - _PROSE_LABEL])
    label, count = _natural_widths(block)[0] + _LEEWAY, len(block.columns)
    grid = _measured(block, [label, *[(room - label) / count] * count])
    return grid._replace(tallest_unbroken=_TALLEST_UNBROKEN_IN_A_PARTY)
