"""Editing a character's file at a cost that does not grow with its ledger.

Runs of entries that stay as they are give way to a comment each. The excerpt that is left is edited and read back,
and then they are put in again.
"""

import os
from collections.abc import Sequence
from itertools import islice
from operator import ne

from rules.catalogue import data_of, read_character
from rules.engine.character import Character
from rules.engine.character.ledger import Ledger
from rules.engine.errors import BadData
from rules.engine.files.entries import entry_data
from saves import toml
from saves.library.long_ledgers import ENTRY_START, starts_from_the_end
from saves.toml import MOST_WRITTEN, Unreadable
from saves.toml.editing import edited

_LONG_LEDGER = 500
"""A file with a shorter ledger is quickly written afresh, which keeps its keys in their usual order."""


def _shared_ends(old: Ledger, new: Ledger) -> tuple[int, int]:
    """How many entries two ledgers share at their start, and how many of the rest at their end."""
    most = min(len(old), len(new))
    if new.begins_with(old) or old.begins_with(new):
        return most, 0
    first, last = list(map(ne, old, new)).index(True), 0
    # An entry that has only its position for an id gets that written once it moves.
    while first + last < most and (entry := old[len(old) - 1 - last]) == new[len(new) - 1 - last]:
        if len(old) != len(new) and entry.has_no_own_id:
            break
        last += 1
    return first, last


def _positions(ledger: Ledger, first: int, last: int) -> list[int]:
    """The positions that the excerpt keeps: what changes, one on each side of it, and the last."""
    return sorted({*range(max(first - 1, 0), min(len(ledger) - last + 1, len(ledger))), len(ledger) - 1})


def _data(character: Character, positions: Sequence[int]) -> dict[str, object]:
    entries = [entry_data(character.ledger[at], at) for at in positions]
    return {**data_of(character.with_ledger(Ledger())), "ledger": entries}


def _reads_as(text: str, character: Character, positions: Sequence[int]) -> bool:
    """Whether the excerpt holds the character, but for ids and unknown keys, which count entries."""
    try:
        found = read_character(toml.parse(text.encode(errors="replace"), ""))
    except (Unreadable, BadData):
        return False
    is_same_ledger = [entry[1:] for entry in found.ledger] == [character.ledger[at][1:] for at in positions]
    return is_same_ledger and found.with_ledger(character.ledger).with_unknown(character.unknown) == character


def edited_in_part(data: bytes, held: Character, wanted: Character) -> bytes | None:
    """The file for `wanted`, from that for `held`. None if the whole of it has to be edited."""
    old, new, text = held.ledger, wanted.ledger, data.decode()
    is_worth_it = len(old) > _LONG_LEDGER or held.with_ledger(new) == wanted
    if not (old and new and is_worth_it and (opening := ENTRY_START.search(text))):
        return None
    first, last = _shared_ends(old, new)
    before, after = _positions(old, first, last), _positions(new, first, last)
    starts = list(islice(starts_from_the_end(text), len(old) - before[0]))
    if len(starts) < len(old) - before[0]:
        return None
    cuts = [(starts[last - 2], starts[0])] if last > 2 else []
    cuts.append((opening.start(), starts[-1]))
    left_out = {}
    for start, end in cuts:
        if start < end:
            comment = f"# {os.urandom(8).hex()}" + ("\r\n" if text[end - 2] == "\r" else "\n")
            left_out[comment], text = text[start:end], text[:start] + comment + text[end:]
    if not _reads_as(text, held, before):
        return None
    bom = "\ufeff" if text.startswith("\ufeff") else ""
    text = bom + edited(text.removeprefix(bom), _data(held, before), _data(wanted, after))
    if not _reads_as(text, wanted, after):
        return None
    for comment, entries in left_out.items():
        if text.count(comment) != 1:
            return None
        text = text.replace(comment, entries)
    data = text.encode(errors="replace")
    return data if len(data) <= MOST_WRITTEN else None
