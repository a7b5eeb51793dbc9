"""One HTML file that needs no other."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import groupby
from pathlib import Path

from saves.sheets.arrangement import Figure, Panel, Tile
from saves.sheets.boxes import Box, Boxes, boxes_of
from saves.sheets.page_content import PageContent, grows, is_broad, page_content_of, split_marks
from saves.sheets.printout import BLANK, Block, DiceHeading, Printout

_BLANK_ROWS = 2
_MOST_COLUMNS_IN_A_ROW = 3
"""A grid with more takes the page's width, and on a phone each of its rows becomes a small card."""
_LONG_PROSE = 500
_SHORT_CELL = 10
_LONG_FIGURE = 6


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
    return "dice" if isinstance(name, DiceHeading) else ""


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


def _definitions(rows: Iterable[Sequence[str]]) -> str:
    entries = "".join(f"<div><dt>{_text(term)}</dt><dd>{_text(meaning)}</dd></div>" for term, meaning in rows)
    return f"<dl>{entries}</dl>"


def _look_up(block: Block) -> str:
    kind = "key" if block.is_prose else "lookup"
    return f"<aside class={kind}><h2>{_text(block.title)}</h2>{_definitions(block.rows)}</aside>"


def _figure(figure: Figure) -> str:
    if figure.text == BLANK:
        return "<span class=write></span>"
    kind = "medium"
    if figure.is_large:
        kind = "long" if len(figure.text) > _LONG_FIGURE else "large"
    return f"<b class={kind}>{escape(figure.text)}</b>"


def _figures(figures: Sequence[Figure]) -> str:
    cells = list(map(_figure, figures))
    if any(figure.heading for figure in figures):
        cells += [f"<small>{escape(figure.heading)}</small>" for figure in figures]
    return f'<p class=figures style="--figures: {len(figures)}">{"".join(cells)}</p>'


def _tile(tile: Tile) -> str:
    inside = ""
    if tile.figures:
        inside += f"<h3>{_text(tile.label)}</h3>{_figures(tile.figures)}"
    if tile.reminder:
        inside += f"<p class=reminder>{escape(tile.reminder)}</p>"
    if tile.small_lines:
        inside += _definitions(tile.small_lines)
    return f'<div class="tile{" shield" if tile.is_shield else ""}">{inside}</div>'


def _panel(panel: Panel) -> str:
    tiles = "".join(map(_tile, panel.tiles))
    title = f"<h2>{escape(panel.title)}</h2>"
    return f'<div class=panel style="--tiles: {len(panel.tiles)}">{title}<div>{tiles}</div></div>'


def _body(printout: Printout, content: PageContent) -> Iterator[str]:
    name = f"<hgroup><h1>{escape(printout.title)}</h1><p>{escape(printout.subtitle)}</p></hgroup>"
    yield f"<header>{name}{''.join(map(_tile, content.top.banner))}</header>"
    for row in content.top.rows:
        yield f"<div class=panels>{''.join(map(_panel, row))}</div>"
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
    content = page_content_of(printout)
    body = "\n".join(_body(printout, content))
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(printout.title)}</title>
<style>{style}:root {{ --accent: {content.top.color}; }}</style>
</head>
<body class={"party" if printout.is_party else "character"}>
{body}
</body>
</html>
"""
