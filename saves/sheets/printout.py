"""A sheet as harmless text in blocks, ready for any format to draw."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from rules.engine.sheet import Holding, Line, Missing, Problem, Section, Severity, Sheet, Track, Value
from rules.engine.sheet.sources import ADJUSTED, HOUSE, OTHER_EDITION, OWN, UNCONFIRMED
from saves.text import one_line, printable

MARKS = {OTHER_EDITION: "†", UNCONFIRMED: "‡", HOUSE: "§", OWN: "¶", ADJUSTED: "±"}
BLANK = "________"
"""A cell to write in."""
_MOST_PROBLEMS_SHOWN = 20


class DiceHeading(str):
    """The heading of a column whose cells are rolled."""


class Block(NamedTuple):
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    """Each row is a label and its cells."""
    is_prose: bool = False
    reminders: Sequence[str] = ()
    """A reminder for each row, or none at all."""
    holds: Holding | None = None

    def numeric_columns(self) -> list[bool]:
        """Which cells line up on the right: the single figure of a list, and a grid's columns of numbers."""
        if not self.columns:
            return [False, not self.is_prose]
        columns = list(zip(["", *self.columns], *self.rows, strict=True))[1:]
        return [False, *(all(map(is_number, column[1:])) for column in columns)]

    def reminded_rows(self) -> Iterable[tuple[Sequence[str], str]]:
        return zip(self.rows, self.reminders or [""] * len(self.rows), strict=True)


class Printout(NamedTuple):
    title: str
    subtitle: str
    blocks: Sequence[Block]
    tracks: Sequence[Track] = ()
    footnote: str = ""
    sheet: Sheet | None = None
    """The sheet that it was made from. A party has none."""
    severities: Sequence[Severity] = ()
    """The kinds of problem that it shows."""

    @property
    def is_party(self) -> bool:
        return self.sheet is None

    def in_groups(self, most: int) -> "Printout":
        """Splits a party's grids that have more than `most` members into several of about equal size."""
        if not self.is_party:
            return self
        return self._replace(blocks=[group for block in self.blocks for group in _groups(block, most)])

    def blocks_with_tracks(self) -> list[Block]:
        """The blocks, with the tracks as one more before the prose. It is for formats without boxes to tick."""
        blocks = list(self.blocks)
        if rows := [(track.label, track_text(track)) for track in self.tracks]:
            first_prose = next((index for index, block in enumerate(blocks) if block.is_prose), len(blocks))
            blocks.insert(first_prose, Block("Now", (), rows))
        return blocks


def _groups(block: Block, most: int) -> Iterator[Block]:
    members = len(block.columns)
    if members <= most:
        yield block
        return
    count = ceil(members / most)
    for index in range(count):
        part = slice(ceil(members * index / count), ceil(members * (index + 1) / count))
        rows = [[label, *cells[part]] for label, *cells in block.rows if any(cells[part])]
        yield block._replace(columns=block.columns[part], rows=rows)


def track_text(track: Track) -> str:
    """A track in words, such as `9 left of 25`."""
    return f"{track.amount} {track.counts}" + (f" of {track.size}" if track.size else "")


def first_problems(problems: Sequence[Problem]) -> list[Problem]:
    """The first problems, and a count of the rest. The worst come first, so none left out is worse than those shown."""
    if len(problems) <= _MOST_PROBLEMS_SHOWN + 1:
        return list(problems)
    rest = problems[_MOST_PROBLEMS_SHOWN:]
    more = Problem("", rest[0].kind, rest[0].step, f"And {len(rest):,} more; charwright check lists them all.")
    return [*problems[:_MOST_PROBLEMS_SHOWN], more]


def is_number(cell: str) -> bool:
    return not cell.strip("0123456789+-.,/–→✓%")


def marks(sources: Iterable[str]) -> str:
    return "".join(MARKS.get(source, "†") for source in sources)


def block_of(section: Section) -> Block:
    """A source that every line shares is marked once, on the title."""
    sources = [line.sources for line in section.lines]
    shared = [source for source in sources[0] if all(source in each for each in sources)]

    def row(line: Line, own_sources: list[str]) -> list[str]:
        label = one_line(line.label) + marks(source for source in own_sources if source not in shared)
        if section.kind == "prose":
            return [label, printable(line.text)]
        return [label, *map(one_line, line.texts if section.columns else [line.text])]

    rows = [row(line, each) for line, each in zip(section.lines, sources, strict=True)]
    return Block(section.title + marks(shared), section.columns, rows, section.kind == "prose", holds=section.holds)


def footnote_for(sheets: Iterable[Sheet]) -> str:
    sections = [section for sheet in sheets for section in sheet.sections]
    return marks_legend(line for section in sections for line in section.lines)


def marks_legend(lines: Iterable[Line]) -> str:
    """What the marks on these lines mean."""
    used = {source for line in lines for source in line.sources}
    return "  ".join(f"{mark} {source}" for source, mark in MARKS.items() if source in used)


def _headings(section: Section) -> tuple[str, ...]:
    def is_rolled(column: int) -> bool:
        cells = [line.cells[column] for line in section.lines if line.cells[column] != ""]
        return bool(cells) and all(isinstance(cell, Value) and cell.dice for cell in cells)

    return tuple(DiceHeading(text) if is_rolled(column) else text for column, text in enumerate(section.columns))


def _printed(section: Section) -> Block:
    reminders = [one_line(line.about) for line in section.lines]
    return block_of(section)._replace(columns=_headings(section), reminders=reminders if any(reminders) else ())


def _blanks(missing: Sequence[Missing]) -> Block:
    lines = tuple(Line(each.label, (BLANK,), about=each.about) for each in missing)
    return _printed(Section("From your book", lines))


def printout_of(sheet: Sheet, problems: Sequence[Severity] = ("illegal", "unfinished")) -> Printout:
    blocks = [_printed(section) for section in sheet.sections]
    if sheet.missing:
        figures = [index for index, section in enumerate(sheet.sections) if section.kind == "figures"]
        blocks.insert(figures[0] if figures else 0, _blanks(sheet.missing))
    if shown := first_problems([each for each in sheet.problems if each.kind in problems]):
        rows = [(each.kind.capitalize(), one_line(each.message)) for each in shown]
        blocks.append(Block("Problems", (), rows, is_prose=True))
    passing = "with conditions counted in" if any(each.summary for each in sheet.conditions) else ""
    subtitle = " · ".join(filter(None, (one_line(sheet.summary), sheet.game_title, passing)))
    title = one_line(sheet.name) or "Unnamed"
    return Printout(title, subtitle, blocks, sheet.tracks, footnote_for([sheet]), sheet, problems)
