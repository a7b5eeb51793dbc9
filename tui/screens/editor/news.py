"""Saying what has been done to a character."""

from collections.abc import Sequence

from rules import derive
from rules.engine.character import Character
from rules.engine.character.ledger import Entry
from rules.engine.sheet import differences
from rules.engine.words import listed

_MOST_NAMED = 3


def entry_text(entry: Entry, character: Character) -> str:
    amount = entry.kind.fields_of(entry.event).get("amount", "")
    return f"{entry.kind.describe(entry.event, character)} {amount}".strip()


def _last_few(texts: Sequence[str]) -> str:
    more = f", and {len(texts) - _MOST_NAMED} more" if len(texts) > _MOST_NAMED else ""
    return "; ".join(texts[-_MOST_NAMED:]) + more


def entries_changed(before: Character, after: Character) -> str:
    """Names the entries that a change made, mended or removed."""
    earlier = {entry.id: entry for entry in before.ledger}
    texts = []
    for entry in after.ledger:
        old = earlier.pop(entry.id, None)
        if old is None:
            texts.append(entry_text(entry, after))
        elif old != entry:
            texts.append(f"mending {entry_text(old, before)}")
    texts += [f"removing {entry_text(entry, before)}" for entry in earlier.values()]
    return _last_few(texts)


def news_of(before: Character, after: Character) -> str:
    known = {entry.id for entry in before.ledger}
    new = [entry for entry in after.ledger if entry.id not in known]
    if not new:
        changes = differences(derive(before), derive(after))[:_MOST_NAMED]
        return f"Changed elsewhere: {'; '.join(changes) or 'no number'}."
    asking = " For the new level, review asks for figures from your book." if derive(after).outgrown else ""
    authors = listed(dict.fromkeys(entry.stamp.author or "someone else" for entry in new))
    return f"By {authors}: {_last_few([entry_text(entry, after) for entry in new])}.{asking}"
