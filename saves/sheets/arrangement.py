"""The top of a PDF or HTML sheet: the lines that a game's `arrangement.toml` moves into large tiles."""

from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from typing import NamedTuple, TypedDict, cast

from rules.engine.sheet import Line, Sheet, Value
from rules.engine.tables.packaged import read_packaged
from saves.sheets.printout import BLANK, marks
from saves.text import one_line

_MOST_SMALL_LINES = 10
"""A longer rest stays a list, which can run over a page's end as a tile can't."""


class TileData(TypedDict, total=False):
    large: str
    shield: str
    rest_of: str


class Arrangement(TypedDict, total=False):
    color: str
    banner: Sequence[str]
    rows: Sequence[Mapping[str, Sequence[str | TileData]]]


class Figure(NamedTuple):
    text: str
    heading: str = ""
    is_large: bool = True


class Tile(NamedTuple):
    """A framed line of the sheet, or a blank. Either the figures or the small lines may be lacking."""

    label: str = ""
    figures: Sequence[Figure] = ()
    reminder: str = ""
    small_lines: Sequence[tuple[str, str]] = ()
    is_shield: bool = False


class Panel(NamedTuple):
    title: str
    tiles: Sequence[Tile]


class Top(NamedTuple):
    color: str = "#3d3833"
    banner: Sequence[Tile] = ()
    rows: Sequence[Sequence[Panel]] = ()


def arrangement_of(game: str) -> Arrangement:
    """The game's arrangement, which is empty if it has none."""
    module = find_spec(f"rules.games.{game.replace('-', '_')}") if game else None
    if module is None or module.origin is None:
        return {}
    try:
        return cast("Arrangement", read_packaged(module.origin, "arrangement"))
    except FileNotFoundError:
        return {}


def _label(line: Line) -> str:
    return one_line(line.label) + marks(line.sources)


def _figures(line: Line, headings: Sequence[str], value_id: str) -> list[Figure]:
    """A list's line is one figure. A grid's has one for each cell, and the named one is large."""
    if not headings:
        return [Figure(one_line(line.text))]
    cells = zip(line.cells, line.texts, headings, strict=True)
    return [
        Figure(one_line(text), heading, isinstance(cell, Value) and cell.id == value_id)
        for cell, text, heading in cells
        if text
    ]


def _spelled_out(entry: str | TileData) -> TileData:
    return {"large": entry} if isinstance(entry, str) else entry


def _large_id(data: TileData) -> str | None:
    return data.get("shield") or data.get("large")


class _Mover:
    """Takes lines and blanks off a sheet, each only once."""

    def __init__(self, sheet: Sheet, large_ids: set[str]) -> None:
        self._sheet, self._large_ids = sheet, large_ids
        self._lines = [list(section.lines) for section in sheet.sections]
        self._missing = list(sheet.missing)
        self._section_of = {
            value.id: position for position, lines in enumerate(self._lines) for line in lines for value in line.values
        }

    def _lines_around(self, value_id: str) -> list[Line]:
        return self._lines[self._section_of[value_id]] if value_id in self._section_of else []

    def _large(self, value_id: str) -> Tile:
        lines = self._lines_around(value_id)
        for line in lines:
            if any(value.id == value_id for value in line.values):
                lines.remove(line)
                headings = self._sheet.sections[self._section_of[value_id]].columns
                return Tile(_label(line), _figures(line, headings, value_id), one_line(line.about))
        for blank in self._missing:
            # An outgrown figure has its tile already, so its blank stays in the list.
            if blank.id == value_id and blank.earlier is None:
                self._missing.remove(blank)
                return Tile(one_line(blank.label), [Figure(BLANK)], one_line(blank.about))
        return Tile()

    def _is_large(self, line: Line) -> bool:
        return any(value.id in self._large_ids for value in line.values)

    def _rest_of(self, value_id: str) -> list[tuple[str, str]]:
        """The section's lines that are large nowhere. One with a reminder stays, since a small line has no room."""
        lines = self._lines_around(value_id)
        rest = [line for line in lines if not line.about and not self._is_large(line)]
        if len(rest) > _MOST_SMALL_LINES:
            return []
        lines[:] = [line for line in lines if line not in rest]
        return [(_label(line), one_line(line.text)) for line in rest]

    def tiles(self, entries: Sequence[str | TileData]) -> list[Tile]:
        tiles = []
        for data in map(_spelled_out, entries):
            tile = self._large(value_id) if (value_id := _large_id(data)) else Tile()
            tile = tile._replace(small_lines=self._rest_of(data["rest_of"]) if "rest_of" in data else [])
            if tile.figures or tile.small_lines:
                # A shield's point leaves no room for anything under the figure.
                tiles.append(tile._replace(is_shield="shield" in data and not (tile.reminder or tile.small_lines)))
        return tiles

    def remainder(self) -> Sheet:
        sections = zip(self._sheet.sections, self._lines, strict=True)
        kept = tuple(section._replace(lines=tuple(lines)) for section, lines in sections if lines)
        return self._sheet._replace(sections=kept, missing=tuple(self._missing))


def arranged(sheet: Sheet, arrangement: Arrangement) -> tuple[Top, Sheet]:
    """The top of the page, and the sheet without what went there. An id that the sheet lacks is passed over."""
    banner, rows = arrangement.get("banner", ()), arrangement.get("rows", ())
    entries = [*banner, *(entry for row in rows for panel in row.values() for entry in panel)]
    mover = _Mover(sheet, {value_id for entry in entries if (value_id := _large_id(_spelled_out(entry)))})
    in_banner = mover.tiles(banner)
    panels = [[Panel(title, tiles) for title, each in row.items() if (tiles := mover.tiles(each))] for row in rows]
    return Top(arrangement.get("color", Top().color), in_banner, list(filter(None, panels))), mover.remainder()
