"""A PDF's banner and rows of tiles: how wide and tall each comes out. Lengths are in ems."""

from collections.abc import Sequence
from typing import NamedTuple

from saves.sheets.arrangement import Figure, Panel, Tile
from saves.sheets.pdf.grids import SPACING
from saves.sheets.pdf.measures import BOLD, length, line_count
from saves.sheets.printout import BLANK


class TileSizes(NamedTuple):
    """The lengths that the template is given too, so that it draws what was reckoned."""

    banner: float = 4.7
    """The banner's height, unless a name or a label wraps."""
    title: float = 1.25
    """The height of a panel's title."""
    between: float = 0.35
    """The room between the tiles of a panel."""
    label: float = 0.9
    large: float = 2.3
    """The size of a large figure, if its tile is wide enough."""
    medium: float = 1.15
    tiny: float = 0.72
    """The size of reminders, and of the headings under figures."""
    figure: float = 2.45
    """The height that a large figure is given."""
    small_line: float = 1.25


SIZES = TileSizes()
_SIDES = 2 * SPACING.side
_BOLD_FIGURES = 1.15
_LEAST_TILE = 4.5
_WIDEST_TILE = 13
_WIDEST_IN_THE_BANNER = 9.5
_WIDEST_GUTTER = 1.2
_NAME_SIZES = (2.5, 2, 1.6, 1.3)


class SizedTile(NamedTuple):
    tile: Tile
    width: float
    scale: float
    """How far the figures shrink to fit."""
    label_height: float
    height: float

    @property
    def gutter(self) -> float:
        """The room between its figures."""
        spare = max(self.width - _SIDES - _figures_width(self.tile), 0)
        return min(SPACING.side * self.scale + spare / (len(self.tile.figures) + 1), _WIDEST_GUTTER)


class TileRow(NamedTuple):
    panels: list[tuple[str, list[SizedTile]]]
    tile_height: float

    @property
    def height(self) -> float:
        return SIZES.title + self.tile_height + SPACING.gap


def _figure_width(figure: Figure) -> float:
    size = SIZES.large if figure.is_large else SIZES.medium
    text = 0 if figure.text == BLANK else length(figure.text) * size * _BOLD_FIGURES
    return max(text, length(figure.heading) * SIZES.tiny) + SPACING.side


def _figures_width(tile: Tile) -> float:
    return sum(map(_figure_width, tile.figures))


def _small_width(label: str, text: str) -> float:
    return (length(label) + length(text) * BOLD) * SPACING.small + 1.5 * _SIDES


def _wanted_width(tile: Tile) -> float:
    label = length(tile.label) * SIZES.label * BOLD + _SIDES
    small = [_small_width(*line) for line in tile.small_lines]
    # Long figures would rather shrink a little than crowd their neighbours.
    return min(max(_LEAST_TILE, label, 0.7 * _figures_width(tile) + _SIDES, *small), _WIDEST_TILE)


def _shared_out(wanted: Sequence[float], room: float) -> list[float]:
    """Widths that fill the room, and are equal but for the tiles that want more."""
    if sum(wanted) >= room:
        return [each * room / sum(wanted) for each in wanted]
    left, count = room, len(wanted)
    for each in sorted(wanted, reverse=True):
        if each > left / count:
            left, count = left - each, count - 1
    return [max(each, left / count) for each in wanted]


def _small_line_height(label: str, text: str, width: float) -> float:
    lines = 1
    if _small_width(label, text) > width + SPACING.side:
        room = (width - _SIDES) / SPACING.small
        lines = line_count(label, room) + line_count(text, room / BOLD)
    return SIZES.small_line + (lines - 1) * SPACING.line * SPACING.small


def _sized(tile: Tile, width: float) -> SizedTile:
    room = width - _SIDES
    height = sum(_small_line_height(*line, width) for line in tile.small_lines) + SPACING.padding
    if not tile.figures:
        return SizedTile(tile, width, 1, 0, height)
    label = line_count(tile.label, room / SIZES.label / BOLD + 0.01) * SIZES.label * SPACING.line + 2 * SPACING.padding
    height += label + SIZES.figure
    if any(figure.heading for figure in tile.figures):
        height += SIZES.tiny
    if tile.reminder:
        height += line_count(tile.reminder, room / SIZES.tiny) * SIZES.tiny * SPACING.line + SPACING.padding
    if tile.is_shield:
        height += SPACING.side
    return SizedTile(tile, width, min(1, room / _figures_width(tile)), label, height)


def tile_row(panels: Sequence[Panel], room: float) -> TileRow:
    tiles = [tile for panel in panels for tile in panel.tiles]
    room -= SPACING.gap * (len(panels) - 1) + SIZES.between * (len(tiles) - len(panels))
    sized = list(map(_sized, tiles, _shared_out(list(map(_wanted_width, tiles)), room)))
    in_order = iter(sized)
    by_panel = [(panel.title, [next(in_order) for _ in panel.tiles]) for panel in panels]
    return TileRow(by_panel, max(each.height for each in sized))


def banner_tiles(tiles: Sequence[Tile]) -> list[SizedTile]:
    return [_sized(tile, min(_wanted_width(tile), _WIDEST_IN_THE_BANNER)) for tile in tiles]


def name_size(name: str, room: float) -> float:
    """The largest size at which the name takes one line, or else the smallest."""
    return next((size for size in _NAME_SIZES if length(name) * BOLD * size <= room), _NAME_SIZES[-1])
