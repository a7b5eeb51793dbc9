"""Refusing an edit that would take the file past its limit, without encoding the character at every key."""

from functools import cached_property

from rules import Refusal
from rules.catalogue import Document, data_of
from rules.engine.character import Character
from rules.engine.character.ledger import Ledger
from saves import toml
from saves.library import Stored, size_in
from saves.toml import MOST_BYTES, MOST_WRITTEN

# Closer to the limit than this, nothing is estimated. One long entry can change the layout of a whole ledger.
_NEAR = 100_000
_BYTES_PER_CHANGE = 64
_BYTES_PER_ID = 15
_MOST_BYTES_PER_BYTE_OF_REPR = 4


def _encoded_size(document: Document) -> int:
    return len(toml.dumps(data_of(document)))


def _repr_size(value: object) -> int:
    return len(repr(value).encode())


def _new_entries_size(old: Ledger, new: Ledger) -> int:
    """The most that a ledger grows by. Once an entry is removed, those after it have their ids written."""
    if new.begins_with(old):
        return sum(map(_repr_size, new.since(len(old))))
    known = set(map(id, old))
    return sum(_BYTES_PER_ID * entry.has_no_own_id if id(entry) in known else _repr_size(entry) for entry in new)


def _growth(was: object, value: object) -> int:
    return 0 if value is was else max(0, _repr_size(value) - _repr_size(was))


def _most_growth(earlier: Document, document: Document) -> int:
    if isinstance(earlier, Character) and isinstance(document, Character):
        growth = _new_entries_size(earlier.ledger, document.ledger)
        growth += _growth(earlier.own, document.own) + _growth(earlier.campaign, document.campaign)
        for key, value in document.choices.items():
            if value is not (was := earlier.choices.get(key)):
                growth += _growth(was and key.shape.write(was), key.shape.write(value))
    else:
        growth = _growth(earlier, document)
    return _BYTES_PER_CHANGE + _MOST_BYTES_PER_BYTE_OF_REPR * growth


class SizeGuard:
    """Counts down the room that is certainly left, and measures only when that is used up."""

    def __init__(self, opened: Stored[Document], *, is_saved: bool) -> None:
        self._opened = self._last = opened.document
        self._file_size = size_in(opened.fingerprint) if is_saved else 0
        # A tightly written file takes more room as a draft.
        self._room = MOST_WRITTEN - _NEAR - 2 * self._file_size if self._file_size else 0
        if self._room < _NEAR and self._file_size:
            self._room = self._room_in_a_large_file()

    @cached_property
    def _comments_size(self) -> int:
        return max(0, self._file_size - _encoded_size(self._opened)) if self._file_size else 0

    def _room_in_a_large_file(self) -> int:
        """The room left, measured without the entries that Charwright wrote: those take no more in a draft."""
        typed = self._opened
        if isinstance(typed, Character):
            typed = typed.with_ledger(Ledger().plus(entry for entry in typed.ledger if entry.has_no_own_id))
        return MOST_WRITTEN - _NEAR - self._file_size - _encoded_size(typed)

    def check(self, current: Document, changed: Document) -> None:
        """Raises Refusal if the change would leave a file too large to save. One that adds nothing always passes."""
        room = self._room - _most_growth(self._last, changed)
        if room < 0:
            size = _encoded_size(changed)
            left = MOST_WRITTEN - self._comments_size - size
            if left < 0 and size > _encoded_size(current):
                cause = f"That would take the file past its limit of {MOST_BYTES:,} bytes"
                raise Refusal(f"{cause}. Shorten some notes, or remove old ledger entries.")
            room = left - _NEAR
        self._last, self._room = changed, room
