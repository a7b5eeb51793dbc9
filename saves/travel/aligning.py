"""Telling a brought file's real changes from what only looks like one, before it is merged."""

from collections import Counter, defaultdict, deque
from collections.abc import Collection, Iterable
from hashlib import sha256

from rules.downtime.taking_home import signed
from rules.engine.character import Character
from rules.engine.character.ledger import Entry, Ledger
from saves.merging import common_ground


def _content(entry: Entry) -> str:
    """All but its id and its author, which a server writes anew."""
    return repr(signed(entry, "")[1:])


def _with_lasting_ids(ledger: Ledger, earlier: Ledger) -> Ledger:
    """An entry that has only its line's number is known by what it says, since a line may be typed above it."""
    waiting: defaultdict[str, deque[str]] = defaultdict(deque)
    for entry in (each for each in earlier if each.has_no_own_id):
        waiting[_content(entry)].append(entry.id)
    numbered = [each for each in ledger if each.has_no_own_id]
    ids = {each.id: alike.popleft() for each in numbered if (alike := waiting[_content(each)])}
    unmatched, repeats = {entry_id for each in waiting.values() for entry_id in each}, Counter[str]()
    for entry in (each for each in numbered if each.id not in ids):
        repeats[content := _content(entry)] += 1
        new_id = sha256(f"{content} {repeats[content]} {len(earlier)}".encode()).hexdigest()[:10]
        ids[entry.id] = entry.id if entry.id in unmatched else new_id
    return Ledger().plus(each._replace(id=ids.get(each.id, each.id)) for each in ledger)


def _as_signed_here(ledger: Iterable[Entry], held: Ledger) -> Ledger:
    here = {entry.id: entry for entry in held}

    def is_the_same(entry: Entry) -> bool:
        return entry.id in here and signed(entry, here[entry.id].stamp.author) == here[entry.id]

    return Ledger().plus(here[each.id] if is_the_same(each) else each for each in ledger)


def aligned(
    brought: Character, held: Character, base: Character | None, copies: Iterable[Character], seen: Collection[str]
) -> tuple[Character, Character]:
    """The base to merge from, and the brought character.

    `base` is the newest copy in common, if one is kept. An entry that it lacks may still have been here: in another
    of the `copies`, or among the ids that were `seen`. If the file has it as it once was, that is no change.
    """
    ledger = _with_lasting_ids(brought.ledger, (base or held).ledger)
    knows_every_form = base is not None  # The copies since the base are kept for as long as it is.
    base = base or common_ground(brought.with_ledger(ledger), held)
    here, in_base = {entry.id: entry for entry in held.ledger}, {entry.id for entry in base.ledger}
    later = [each for each in ledger if each.id not in in_base and (each.id in seen or each.id in here)]
    ids = {each.id for each in later}
    earlier = [each for copy in copies for each in copy.ledger if each.id in ids] if ids else []
    forms = {(each.id, _content(each)) for each in earlier}
    oldest = {each.id: each for each in reversed(earlier)} if knows_every_form else {}

    def as_it_was(entry: Entry) -> Entry:
        if entry.id not in here or (entry.id, _content(entry)) in forms or _content(entry) == _content(here[entry.id]):
            return entry
        return oldest.get(entry.id, entry._replace(note=f"{entry.note}?"))  # If it is like neither, they are asked.

    known = _as_signed_here([*base.ledger, *map(as_it_was, later)], held.ledger)
    return base.with_ledger(known), brought.with_ledger(_as_signed_here(ledger, held.ledger))
