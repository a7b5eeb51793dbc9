"""Saying what someone else has done to a character."""

from rules import derive
from rules.engine.character import Character
from rules.engine.character.ledger import Entry
from rules.engine.sheet import differences
from rules.engine.words import listed

_MOST_NAMED = 3


def entry_text(entry: Entry, character: Character) -> str:
    amount = entry.kind.fields_of(entry.event).get("amount", "")
    return f"{entry.kind.describe(entry.event, character)} {amount}".strip()


def news_of(before: Character, after: Character) -> str:
    known = {entry.id for entry in before.ledger}
    new = [entry for entry in after.ledger if entry.id not in known]
    if not new:
        changes = differences(derive(before), derive(after))[:_MOST_NAMED]
        return f"Changed elsewhere: {'; '.join(changes) or 'no number'}."
    texts = [entry_text(entry, after) for entry in new[-_MOST_NAMED:]]
    more = f", and {len(new) - _MOST_NAMED} more" if len(new) > _MOST_NAMED else ""
    asking = " For the new level, review asks for figures from your book." if derive(after).outgrown else ""
    authors = listed(dict.fromkeys(entry.stamp.author or "someone else" for entry in new))
    return f"By {authors}: {'; '.join(texts)}{more}.{asking}"
