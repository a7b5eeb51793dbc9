"""Reads a line that was copied from a paper sheet: its name, its number, and the rows that the name could mean."""

import re
from collections.abc import Iterable
from string import capwords

from rules.engine.tables import TableRow
from rules.engine.words import match, searchable

_TRAILING_NUMBER = re.compile(r"(.*?)[\s:=×]+(?:(?:rank|circle|x)\s*)?(\d{1,3})", re.IGNORECASE | re.DOTALL)
_LEADING_NUMBER = re.compile(r"(\d{1,3})\s*[x×]?\s+(.*)", re.DOTALL)
_BETWEEN_WORDS = str.maketrans("&/", "  ", "'’")
_BESIDE_THE_POINT = re.compile(r"\s*\([^()]*\)|(?<=\d)(?:/\d+|(?:st|nd|rd|th)(?: circle)?)$", re.IGNORECASE)
"""Matches a remark in brackets, the step after a rank, and the ending of `6th circle`."""
_FORGED = re.compile(r"(.*?)\s*\+(\d{1,2})", re.DOTALL)


def name_and_number(typed: str) -> tuple[str, int | None]:
    """Splits `melee 7` or `2 x dagger`."""
    typed = _BESIDE_THE_POINT.sub("", typed)
    if found := _TRAILING_NUMBER.fullmatch(typed):
        return found[1], int(found[2])
    if found := _LEADING_NUMBER.fullmatch(typed):
        return found[2], int(found[1])
    return typed, None


def name_and_forging(typed: str) -> tuple[str, str]:
    """Splits `broadsword +2` into the name and the digits, which are empty for a thing that is not forged."""
    found = _FORGED.fullmatch(typed)
    return (found[1], found[2]) if found else (typed, "")


def last_piece(typed: str) -> str:
    return typed.rpartition(",")[2].strip()


def as_a_name(typed: str) -> str:
    return capwords(typed) if typed.islower() else typed


def words_of(name: str) -> list[str]:
    return searchable(name).translate(_BETWEEN_WORDS).split()


def rows_named(rows: Iterable[TableRow], name: str) -> list[TableRow]:
    """The row of exactly that name; else those with a word that begins with each typed one; else those that hold it."""
    by_label = {row.label: row for row in rows}
    for form in (name, name.removesuffix("s"), re.sub(r"(?i) armou?r$", "", name)):
        if exact := match(form, by_label):
            return [by_label[exact]]
    starts = [re.compile(rf"\b{re.escape(word)}") for word in words_of(name)]
    texts = {label: " ".join(words_of(label)) for label in by_label}
    labels = [label for label, text in texts.items() if starts and all(start.search(text) for start in starts)]
    labels.sort(key=lambda label: not searchable(label).startswith(searchable(name[:1])))
    if not labels and len(name) > 3:
        labels = [label for label in by_label if searchable(name) in searchable(label)]
    return [by_label[label] for label in labels]
