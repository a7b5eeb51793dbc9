"""A sheet as a PDF: `pages` plans it from `tiles` and `bands` of `grids`, and Typst draws the plan with `sheet.typ`.

The text reaches the template as JSON data, never as source, so it can't become markup.
"""

import json
import re
from collections.abc import Sequence
from pathlib import Path

import typst

from saves.sheets.arrangement import Top
from saves.sheets.boxes import boxes_of
from saves.sheets.page_content import page_content_of, split_marks
from saves.sheets.pdf.bands import Band
from saves.sheets.pdf.fonts import MOST_GLYPHS_NAMED, typefaces_for
from saves.sheets.pdf.grids import SPACING, TALLEST_UNBROKEN, Grid, shares_a_line
from saves.sheets.pdf.measures import BOLD, length
from saves.sheets.pdf.pages import BOX_HEIGHT, GROUPS_A_ROW, LookUp, Plan, plans
from saves.sheets.pdf.tiles import SIZES, SizedTile, TileRow, banner_tiles, name_size
from saves.sheets.printout import BLANK, Printout

# In points.
_PAGE_SIZES = {"a4": (595.28, 841.89), "letter": (612, 792)}
_MARGINS = {"x": 32, "top": 28, "bottom": 36}
# In ems.
_LONG_WORD = 24
_MAY_RUN_LEFTWARD = re.compile("[\u0590-\u08ff\ufb1d-\ufeff\U0001e900-\U0001e95f]")
_PAGE = re.compile(rb"/Type\s*/Page\b")


def _text(text: str, room: float) -> object:
    """A text as the template takes it: None for a line to write on, and most often a plain string.

    Source marks, a word wider than the room and right-to-left letters make it a dictionary, which is slower to set.
    """
    if text == BLANK:
        return None
    bare, marks = split_marks(text)
    room -= 2 * SPACING.side - 0.01
    too_long = [len(word) for word in bare.split() if length(word) > room] if length(bare) > room else []
    if not (marks or too_long or _MAY_RUN_LEFTWARD.search(bare)):
        return text
    return {"text": bare, "marks": marks, "longest": min(*too_long, _LONG_WORD) if too_long else None}


def _rows(grid: Grid) -> list[dict[str, object]]:
    rows: list[dict[str, object]] = []
    whole = sum(grid.widths)
    for (row, reminder), height in zip(grid.block.reminded_rows(), grid.row_heights, strict=True):
        is_shared = shares_a_line(grid, row)
        widths = [whole, whole] if is_shared else grid.widths
        styled = zip(widths, grid.styles, strict=False)
        rooms = (room if style == "plain" else room / BOLD + SPACING.side for room, style in styled)
        rows.append(
            {
                "cells": [_text(cell, room) for cell, room in zip(row, rooms, strict=True)],
                "reminder": _text(reminder, grid.widths[-1] if len(grid.widths) > len(row) else whole),
                "is_shared": is_shared,
                "may_break": height > TALLEST_UNBROKEN,
            }
        )
    return rows


def _grid(grid: Grid, *, is_party: bool) -> dict[str, object]:
    block = grid.block
    headings = zip(block.columns, grid.widths[1:], strict=False)
    return {
        "title": _text(block.title, sum(grid.widths) / 2),
        "columns": [_text(each, room / SPACING.small) for each, room in headings],
        "numeric": [is_numeric and not is_party for is_numeric in block.numeric_columns()],
        "rows": _rows(grid),
        "may_break": grid.may_break,
        "widths": grid.widths,
        "styles": grid.styles,
        "blanks": grid.blanks,
        "held_blanks": grid.held_blanks,
        "stretch": grid.stretch,
    }


def _tile(sized: SizedTile) -> dict[str, object]:
    tile, width = sized.tile, sized.width
    small_room = width / SPACING.small / BOLD
    return {
        "label": _text(tile.label, width / SIZES.label / BOLD + SPACING.side),
        "figures": [{**each._asdict(), "text": None if each.text == BLANK else each.text} for each in tile.figures],
        "reminder": _text(tile.reminder, width / SIZES.tiny),
        "small_lines": [[_text(text, small_room) for text in line] for line in tile.small_lines],
        "is_shield": tile.is_shield,
        "width": width,
        "scale": sized.scale,
        "gutter": sized.gutter,
        "label_height": sized.label_height,
    }


def _tile_row(row: TileRow) -> dict[str, object]:
    panels = [{"title": title, "tiles": list(map(_tile, tiles))} for title, tiles in row.panels]
    return {"panels": panels, "height": row.tile_height}


def _banner(printout: Printout, top: Top, room: float) -> dict[str, object]:
    tiles = banner_tiles(top.banner)
    room -= sum(each.width + SIZES.between for each in tiles) + 3 * SPACING.gap
    size = name_size(printout.title, room)
    return {
        "title": _text(printout.title, room / size / BOLD + 2 * SPACING.side),
        "size": size,
        "subtitle": _text(printout.subtitle, room / SIZES.medium),
        "tiles": list(map(_tile, tiles)),
        "height": max([SIZES.banner - 2 * SPACING.side, *(each.height for each in tiles)]),
    }


def _look_up(look_up: LookUp) -> dict[str, object]:
    block = look_up.block
    rows = [[_text(cell, _LONG_WORD) for cell in row] for row in block.rows]
    return {"title": block.title, "is_prose": block.is_prose, "columns": look_up.columns, "rows": rows}


def _plan(plan: Plan, *, is_party: bool) -> dict[str, object]:
    def bands(found: Sequence[Band]) -> object:
        return [[[_grid(grid, is_party=is_party) for grid in column] for column in band] for band in found]

    return {
        "size": plan.size,
        "tile_rows": list(map(_tile_row, plan.tile_rows)),
        "lead": bands(plan.lead),
        "tracks": [[{**boxes._asdict(), "span": span} for boxes, span in row] for row in plan.tracks],
        "rest": bands(plan.rest),
        "reference": [_look_up(each) for each in plan.reference],
    }


def _warning(missing: list[str]) -> str:
    if not missing:
        return ""
    named = " ".join(missing[:MOST_GLYPHS_NAMED])
    if len(missing) > MOST_GLYPHS_NAMED:
        named += " and more"
    return f"No font on this machine has {named}, so the PDF shows boxes there. Install one, or use HTML."


def render(printout: Printout, page_size: str) -> tuple[bytes, str]:
    """The PDF, and a warning if it lacks a glyph."""
    content, (width, height) = page_content_of(printout), _PAGE_SIZES[page_size]
    tracks = [boxes_of(track, is_alone=len(printout.tracks) == 1) for track in printout.tracks]
    frame = {
        "name": printout.title,
        "color": content.top.color,
        "footnote": content.footnote,
        "is_party": printout.is_party,
        "page": {"width": width, "height": height, "margins": _MARGINS},
        "spacing": SPACING._asdict(),
        "tiles": SIZES._asdict(),
        "boxes": {"height": BOX_HEIGHT, "groups": GROUPS_A_ROW},
    }
    blocks = [*content.lead, *content.rest, *content.reference]
    texts = [frame, printout.subtitle, content.top, blocks, tracks]
    fonts, families, missing = typefaces_for(json.dumps(texts, ensure_ascii=False, default=str))
    template = Path(__file__).with_name("sheet.typ").read_bytes()
    room = width - 2 * _MARGINS["x"], height - _MARGINS["top"] - _MARGINS["bottom"]
    for plan, pages in plans(content, tracks, *room):
        banner = _banner(printout, content.top, room[0] / plan.size)
        data = json.dumps({**frame, **_plan(plan, is_party=printout.is_party), "banner": banner, "families": families})
        pdf = typst.compile(template, font_paths=fonts, sys_inputs={"sheet": data})
        assert isinstance(pdf, bytes)
        if len(_PAGE.findall(pdf)) <= pages:
            break
    return pdf, _warning(missing)
