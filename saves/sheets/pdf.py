"""PDF, set by Typst. The text reaches the template as JSON data, never as source, so it can't become markup."""

import json
from pathlib import Path

import typst

from saves.sheets.fonts import MOST_GLYPHS_NAMED, typefaces_for
from saves.sheets.layout import natural_width
from saves.sheets.paper import bands, box_count
from saves.sheets.printout import Printout

_PAPER_NAMES = {"a4": "a4", "letter": "us-letter"}


def _sizes_to_try(printout: Printout) -> list[float]:
    """The type sizes that might fit one page. Each try costs a layout, so hopeless ones are left out."""
    if printout.is_wide:
        return [10, 8.5, 7.5, 6.5, 5.5]
    lines = sum(1 + len(row[-1]) // 100 for block in printout.blocks for row in block.rows)
    return [11.5, 10, 9] if lines < 45 else [10, 9, 8.2] if lines < 100 else []


def _warning(missing: list[str]) -> str:
    if not missing:
        return ""
    named = " ".join(missing[:MOST_GLYPHS_NAMED])
    if len(missing) > MOST_GLYPHS_NAMED:
        named += " and more"
    return f"No font on this machine has {named}, so the PDF shows boxes there. Install one, or use HTML."


def render(printout: Printout, paper: str) -> tuple[bytes, str]:
    """The PDF, and a warning if it lacks a glyph."""
    data = {
        **printout._asdict(),
        "paper": _PAPER_NAMES[paper],
        "sizes": _sizes_to_try(printout),
        "blocks": [
            [
                [
                    {**block._asdict(), "numeric": block.numeric_columns(), "width": natural_width(block)}
                    for block in column
                ]
                for column in band
            ]
            for band in bands(printout)
        ],
        "tracks": [{**track._asdict(), "boxes": box_count(track)} for track in printout.tracks],
    }
    text = json.dumps(data, ensure_ascii=False)
    fonts, families, missing = typefaces_for(text)
    template = Path(__file__).with_name("sheet.typ").read_bytes()
    pdf = typst.compile(template, font_paths=fonts, sys_inputs={"sheet": text, "families": json.dumps(families)})
    assert isinstance(pdf, bytes)
    return pdf, _warning(missing)
