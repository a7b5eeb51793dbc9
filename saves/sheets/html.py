"""One HTML file that needs no other."""

from collections.abc import Sequence
from html import escape
from pathlib import Path

from rules.engine.sheet import Track
from saves.sheets.paper import bands, box_count
from saves.sheets.printout import Block, Printout, track_text


def _row(cells: Sequence[str], numeric: Sequence[bool], tag: str) -> str:
    rest = (
        f"<{tag}{' class=n' * right}>{escape(cell)}</{tag}>" for cell, right in zip(cells[1:], numeric[1:], strict=True)
    )
    return f"<tr><th>{escape(cells[0])}</th>{''.join(rest)}</tr>"


def _block(block: Block) -> str:
    numeric = block.numeric_columns()
    heading = _row([block.title, *(block.columns or [""])], numeric, "th")
    if not block.columns:
        heading = f"<tr><th colspan=2>{escape(block.title)}</th></tr>"
    rows = "\n".join(_row(row, numeric, "td") for row in block.rows)
    kind = "prose" if block.is_prose else "table" if block.columns else "list"
    return f"<section class={kind}><table><thead>{heading}</thead><tbody>\n{rows}\n</tbody></table></section>"


def _track(track: Track) -> str:
    boxes = (
        f"<i class='{'used' * (number <= track.amount)} {'mark' * (number in track.marks)}'>{number}</i>"
        for number in range(1, box_count(track) + 1)
    )
    return (
        f"<div class=track><b>{escape(track.label)} "
        f"<small>{track_text(track)}</small></b><span>{''.join(boxes)}</span></div>"
    )


def render(printout: Printout) -> str:
    parts = [
        f"<div class=band>{''.join('<div>' + ''.join(map(_block, column)) + '</div>' for column in band)}</div>"
        for band in bands(printout)
    ]
    parts.insert(1, f"<div class=tracks>{''.join(map(_track, printout.tracks))}</div>")
    style = Path(__file__).with_name("sheet.css").read_text(encoding="utf-8")
    body = "\n".join(parts)
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(printout.title)}</title>
<style>{style}</style>
</head>
<body{" class=wide" * printout.is_wide}>
<header><h1>{escape(printout.title)}</h1><p>{escape(printout.subtitle)}</p></header>
{body}
<footer>{escape(printout.footnote)}</footer>
</body>
</html>
"""
