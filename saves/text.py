"""Users' text in a grid of terminal cells: made harmless, measured and wrapped."""

import re
from functools import lru_cache

# Control characters, lone surrogates, and the marks that reorder the text around them.
_UNPRINTABLE = "[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
# Latin, Greek, Cyrillic, and the punctuation and symbols that the screens use: one cell each, for certain.
_ALL_NARROW = re.compile(
    "[ -~\xa0-\xac\xae-\u02ff\u0370-\u0482\u2010-\u2027\u2039\u203a\u2190-\u2193\u2500-\u25cf\u2605\u2713\u2717\u23ce]*"
)


def printable(text: str) -> str:
    """The text with a replacement mark for all that a terminal would obey, but for line breaks."""
    if text.isprintable():
        return text
    return re.sub(_UNPRINTABLE, "\ufffd", text.replace("\r\n", "\n").replace("\t", " "))


def one_line(text: str) -> str:
    return printable(text).replace("\n", " ")


def is_narrow(text: str) -> bool:
    return text.isprintable() if text.isascii() else _ALL_NARROW.fullmatch(text) is not None


@lru_cache(maxsize=2048)
def cells(text: str) -> tuple[str, ...]:
    """One string for each cell of a line. The second cell of a wide character is empty."""
    from rich.cells import split_graphemes  # Plain text never pays for the import.

    text = one_line(text)
    found: list[str] = []
    for start, end, size in split_graphemes(text)[0]:
        if size:
            found += [text[start:end], *[""] * (size - 1)]
    return tuple(found)


def width(text: str) -> int:
    return len(text) if text.isascii() or is_narrow(text) else len(cells(text))


def pad(text: str, size: int, *, right: bool = False) -> str:
    space = " " * (size - width(text))
    return space + text if right else text + space


def head(text: str, size: int) -> str:
    """As much of the start as fits in that many cells."""
    if is_narrow(text):
        return text[:size]
    found = cells(text)
    if 0 < size < len(found) and not found[size]:  # The cut would halve a wide character.
        size -= 1
    return "".join(found[:size])


def shortened(text: str, size: int) -> str:
    text = text[: 8 * size + 8]
    return text if width(text) <= size else head(text, max(size - 1, 0)) + "…"


def _pieces(word: str, size: int) -> list[str]:
    """A word that is too long for a line, cut between its characters."""
    pieces, used = [""], 0
    found = word if is_narrow(word) else cells(word)
    for index, cell in enumerate(found):
        needed = 2 if index + 1 < len(found) and not found[index + 1] else 1
        if cell and used and used + needed > size:
            pieces.append("")
            used = 0
        pieces[-1] += cell
        used += 1
    return pieces


@lru_cache(maxsize=1024)
def _wrap_paragraph(paragraph: str, size: int) -> tuple[str, ...]:
    if width(paragraph) <= size:
        return (paragraph,)
    lines: list[str] = []
    used = size
    for word in paragraph.split(" "):
        length = width(word)
        if used + 1 + length <= size:
            lines[-1] += f" {word}"
            used += 1 + length
        else:
            lines += _pieces(word, size) if length > size else [word]
            used = width(lines[-1])
    return tuple(lines)


def wrap(text: str, size: int) -> list[str]:
    """Wraps by terminal cells, which `textwrap` does not count."""
    return [line for paragraph in printable(text).split("\n") for line in _wrap_paragraph(paragraph, max(size, 2))]
