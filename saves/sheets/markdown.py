"""The sheet as Markdown, for a forum or a wiki."""

import html
import re
from collections.abc import Iterable

from saves.sheets.printout import Block, Printout

_MEMBERS_A_GRID = 5
# What is special anywhere (with the forums' maths, spoilers and emoji), and what is special at a line's start.
_SPECIAL = re.compile(r"[\\`*_\[\]|~$#^{}@]|:(?=\S)|^[-+=]|^\d+(?=[.)])", re.MULTILINE)


def escaped(text: str) -> str:
    text = "\n".join(line.strip() for line in html.escape(text, quote=False).split("\n"))
    return _SPECIAL.sub(lambda found: f"{found[0]}\\" if found[0].isdigit() else f"\\{found[0]}", text)


def _grid_row(cells: Iterable[str]) -> str:
    # Within a row nothing starts a line, so `+2` needs no escape. The x hides the cell's start from `escaped`.
    texts = (escaped(f"x{cell}")[1:] for cell in cells)
    return f"| {' | '.join(texts)} |"


def _with_reminder_column(block: Block) -> Block:
    rows = [[*row, reminder] for row, reminder in block.reminded_rows()]
    return block._replace(columns=[*(block.columns or [""]), "Reminder"], rows=rows)


def _block(block: Block) -> str:
    if block.is_prose:
        texts = ((label, f"{text}\n{reminder}".rstrip()) for (label, text), reminder in block.reminded_rows())
        entries = (f"**{escaped(label)}:** {escaped(text)}".replace("\n", "  \n") for label, text in texts)
        return f"## {escaped(block.title)}\n\n" + "\n\n".join(entries)
    if block.reminders:
        block = _with_reminder_column(block)
    rule = f"|{'|'.join('--:' if right else '---' for right in block.numeric_columns())}|"
    return "\n".join([_grid_row([block.title, *(block.columns or [""])]), rule, *map(_grid_row, block.rows)])


def render(printout: Printout) -> str:
    blocks = printout.in_groups(_MEMBERS_A_GRID).blocks_with_tracks()
    parts = [f"# {escaped(printout.title)}", escaped(printout.subtitle), *map(_block, blocks)]
    return "\n\n".join(filter(None, [*parts, printout.footnote])) + "\n"
