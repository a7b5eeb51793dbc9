"""One HTML file that needs no other."""

from collections.abc import Iterable, Iterator
from html import escape
from itertools import groupby
from pathlib import Path

from saves.sheets.boxes import Box, Boxes, boxes_of
from saves.sheets.page_content import grows, is_broad, page_content_of, split_marks
from saves.sheets.printout import BLANK, Block, Printout

_BLANK_ROWS = 2
_MOST_COLUMNS_IN_A_ROW = 3
"""A grid with more takes the page's width, and on a phone each of its rows becomes a small card."""
_LONG_PROSE = 500
_SHORT_CELL = 10


def _text(text: str) -> str:
    if text == BLANK:
        return "<span class=write></span>"
    bare, marks = split_marks(text)
    return escape(bare) + (f"<sup>{marks}</sup>" if marks else "")


def _heading(block: Block, classes: list[str]) -> str:
    if not block.columns:
        return f"<tr><th colspan=2>{_text(block.title)}</th></tr>"
    columns = zip(block.columns, classes, strict=True)
    cells = "".join(f'<th class="{kind}">{_text(name)}</th>' for name, kind in columns)
    over_reminders = "<td></td>" if is_broad(block) else ""
    return f"<tr><th>{_text(block.title)}</th>{cells}{over_reminders}</tr>"


def _rows(block: Block, classes: list[str]) -> Iterator[str]:
    names = block.columns or [""]
    for (label, *texts), reminder in block.reminded_rows():
        cells = ""
        for text, name, kind in zip(texts, names, classes, strict=True):
            short = " short" if len(text) <= _SHORT_CELL else ""
            cells += f'<td class="{kind}{short}" data-name="{escape(name)}">{_text(text)}</td>'
        if is_broad(block):
            cells += f"<td class=reminder>{escape(reminder)}</td>"
        elif reminder:
            cells += f"</tr><tr class=under><td class=reminder colspan={len(names) + 1}>{escape(reminder)}</td>"
        yield f"<tr><th>{_text(label)}</th>{cells}</tr>"
    if grows(block):
        columns = len(names) + (2 if is_broad(block) else 1)
        blank = f"<tr class=blank>{'<td></td>' * columns}</tr>"
        yield from [blank] * (_BLANK_ROWS if block.rows else 2 * _BLANK_ROWS)


def _is_wide(block: Block) -> bool:
    if block.is_prose:
        return sum(len(text) for _, text in block.rows) > _LONG_PROSE
    return len(block.columns) > _MOST_COLUMNS_IN_A_ROW


def _column_class(name: str, is_numeric: bool) -> str:
    if is_numeric:
        return "n"
    return "dice" if name == "Dice" else ""


def _block_class(block: Block) -> str:
    if block.is_prose:
        return "prose"
    if _is_wide(block):
        return "wide"
    return "table" if block.columns else "list"


def _block(block: Block) -> str:
    classes = list(map(_column_class, block.columns or [""], block.numeric_columns()[1:]))
    rows = "\n".join(_rows(block, classes))
    table = f"<table><thead>{_heading(block, classes)}</thead><tbody>\n{rows}\n</tbody></table>"
    return f"<section class={_block_class(block)}>{table}</section>"


def _bands(blocks: Iterable[Block]) -> Iterator[str]:
    for is_wide, run in groupby(blocks, _is_wide):
        sections = list(map(_block, run))
        yield from sections if is_wide else [f'<div class="band of-{len(sections)}">{"".join(sections)}</div>']


def _box(box: Box) -> str:
    number = f"<b>{box.number}</b>" if box.is_mark else box.number
    return f"<i class=filled>{number}</i>" if box.is_filled else f"<i>{number}</i>"


def _track(track: Boxes) -> str:
    groups = "".join(f"<span>{''.join(map(_box, group))}</span>" for group in track.groups)
    return f"<div><h2>{escape(track.label)} <small>{escape(track.caption)}</small></h2><p>{groups}</p></div>"


def _look_up(block: Block) -> str:
    entries = "".join(f"<div><dt>{_text(term)}</dt><dd>{_text(meaning)}</dd></div>" for term, meaning in block.rows)
    kind = "key" if block.is_prose else "lookup"
    return f"<aside class={kind}><h2>{_text(block.title)}</h2><dl>{entries}</dl></aside>"


def _body(printout: Printout) -> Iterator[str]:
    content = page_content_of(printout)
    yield from _bands(content.lead)
    if printout.tracks:
        tracks = (boxes_of(track, is_alone=len(printout.tracks) == 1) for track in printout.tracks)
        yield f"<div class=tracks>{''.join(map(_track, tracks))}</div>"
    yield from map(_block, content.rest) if content.is_party else _bands(content.rest)
    yield from map(_look_up, content.reference)
    if content.footnote:
        yield f"<footer>Sources: {escape(content.footnote)}</footer>"


def render(printout: Printout) -> str:
    style = Path(__file__).with_name("sheet.css").read_text(encoding="utf-8")
    body = "\n".join(_body(printout))
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(printout.title)}</title>
<style>{style}</style>
</head>
<body class={"party" if printout.is_party else "character"}>
<header><h1>{escape(printout.title)}</h1><p>{escape(printout.subtitle)}</p></header>
{body}
</body>
</html>
"""
