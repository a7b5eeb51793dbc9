"""Finding a ledger's entries in a file's text, so that a long one need not be read whole for each new entry."""

import re
from collections.abc import Iterator

from rules.catalogue import read_character
from rules.engine.character import Character
from rules.engine.character.ledger import MOST_ENTRIES
from rules.engine.errors import BadData
from saves import toml
from saves.toml import Unreadable

ENTRY_START = re.compile(r"^[ \t]*(?:\{.*\bkind\b|\[\[[ \t]*ledger\b)", re.IGNORECASE | re.MULTILINE)


def starts_from_the_end(text: str) -> Iterator[int]:
    """Where each line that begins an entry is."""
    end = len(text)
    while end > 0:
        start = text.rfind("\n", 0, end - 1) + 1
        if ENTRY_START.match(text, start, end):
            yield start
        end = start


def read_on(earlier: bytes, held: Character, data: bytes) -> Character | None:
    """The character in `data`, if that only adds entries to the `earlier` file of `held`. Else None."""
    text, ledger = earlier.decode(errors="replace"), held.ledger
    first, last = ENTRY_START.search(text), next(starts_from_the_end(text), None)
    if not ledger or first is None or last is None:
        return None
    head, kept = text[: first.start()].encode(), len(earlier) - len(text[last:].encode())
    if not data.startswith(memoryview(earlier)[:kept]):
        return None
    try:
        found = read_character(toml.parse(head + data[kept:], ""))
    except (Unreadable, BadData):
        return None
    if not found.ledger:
        return None
    was, now = ledger[len(ledger) - 1], found.ledger[0]
    if now[1:] != was[1:] or not (now.id == was.id or (now.has_no_own_id and was.has_no_own_id)):
        return None
    new = list(found.ledger.since(1))
    if any(entry.has_no_own_id or entry.unknown or ledger.find(entry.id) for entry in new):
        return None
    # The location of an entry's unknown key counts entries, and so differs in the excerpt.
    others = [[key for key in each.unknown if key.location[0] != "ledger"] for each in (found, held)]
    if others[0] != others[1] or found.with_ledger(ledger).with_unknown(held.unknown) != held:
        return None
    return held.with_ledger(ledger.plus(new)) if len(ledger) + len(new) <= MOST_ENTRIES else None
