"""What PDF and HTML add to a printout: the game's arrangement, empty grids to grow into, and the game's reference."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from rules.catalogue import load
from rules.engine.sheet import Holding, Section, Sheet
from saves.sheets.arrangement import Top, arranged, arrangement_of
from saves.sheets.printout import MARKS, Block, Printout, block_of, footnote_for, printout_of

_MEMBERS_A_GRID = 8
_ALL_MARKS = "".join(MARKS.values())
# What a character of any game comes by. A sheet without one of these gets it empty.
_STAPLES = (
    Block("Weapons", ("Attack", "Damage", "Range"), (), holds=Holding.WEAPONS),
    Block("Skills", ("Rank",), (), holds=Holding.SKILLS),
    Block("Equipment", ("No.", "Weight"), (), holds=Holding.EQUIPMENT),
)
_MANY_COLUMNS = 4


class PageContent(NamedTuple):
    """A printout's blocks, by their part of the page."""

    lead: Sequence[Block]
    """The figures that stand above the tracks, if no tiles do."""
    rest: Sequence[Block]
    """The blocks that stand below the tracks."""
    reference: Sequence[Block]
    """The game's aids to play, which end the last page."""
    footnote: str
    is_party: bool = False
    top: Top = Top()


def split_marks(text: str) -> tuple[str, str]:
    """The text, and the source marks that end it."""
    bare = text.rstrip(_ALL_MARKS)
    return (bare, text[len(bare) :]) if bare else (text, "")


def grows(block: Block) -> bool:
    """Whether play adds rows to the block."""
    return not block.is_prose and block.holds is not None


def is_broad(block: Block) -> bool:
    """Whether the block has reminders and many columns, and so takes the page's whole width."""
    return bool(block.reminders) and len(block.columns) >= _MANY_COLUMNS


def _reference(sheet: Sheet) -> Sequence[Section]:
    reference = load(sheet.game).reference if sheet.game else None
    return reference(sheet) if reference else ()


def page_content_of(printout: Printout) -> PageContent:
    if (sheet := printout.sheet) is None:
        return PageContent((), printout.in_groups(_MEMBERS_A_GRID).blocks, (), printout.footnote, is_party=True)
    top, remainder = arranged(sheet, arrangement_of(sheet.game))
    blocks = printout_of(remainder, printout.severities).blocks if top.banner or top.rows else printout.blocks
    lead = list(takewhile(lambda block: not block.is_prose and not grows(block), blocks))
    rest = list(blocks[len(lead) :])
    first_prose = next((position for position, block in enumerate(rest) if block.is_prose), len(rest))
    if top.rows:  # The figures that got no tile are looked up least.
        rest[first_prose:first_prose] = lead
        lead = []
    if sheet.game:
        present = {block.holds for block in rest}
        rest[first_prose:first_prose] = [staple for staple in _STAPLES if staple.holds not in present]
    reference = _reference(sheet)
    footnote = footnote_for([sheet._replace(sections=(*sheet.sections, *reference))])
    return PageContent(lead, rest, [block_of(section) for section in reference], footnote, top=top)
