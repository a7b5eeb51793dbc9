"""Refusing an edit that would take the file past its limit, without encoding the character at every key."""

from functools import cached_property

from rules.character import Character
from rules.ledger import LEDGER
from rules.shapes import Misfit
from saves import toml_files
from saves.library import Stored, size_in
from saves.toml_files import MOST_BYTES, MOST_WRITTEN

# Closer to the limit than this, nothing is estimated. One long entry can change the layout of a whole ledger.
_NEAR = 100_000
_BYTES_PER_CHANGE = 64
_MOST_BYTES_PER_BYTE_OF_REPR = 4


def _encoded_size(character: Character) -> int:
    return len(toml_files.dumps(character.game.write(character)))


def _repr_size(value: object) -> int:
    return len(repr(value).encode())


def _new_entries_size(earlier: Character, character: Character) -> int:
    old, new = earlier[LEDGER], character[LEDGER]
    last = len(old) - 1
    if len(new) > len(old) and (last < 0 or new[last] is old[last]):
        return sum(_repr_size(new[position]) for position in range(len(old), len(new)))
    known = set(map(id, old))
    return sum(_repr_size(entry) for entry in new if id(entry) not in known)


def _most_growth(earlier: Character, character: Character) -> int:
    growth = 0
    for key, value in character.choices.items():
        was = earlier.choices.get(key)
        if value is was:
            continue
        if key is LEDGER:
            growth += _new_entries_size(earlier, character)
        else:
            old_size = 0 if was is None else _repr_size(key.shape.write(was))
            growth += max(0, _repr_size(key.shape.write(value)) - old_size)
    return _BYTES_PER_CHANGE + _MOST_BYTES_PER_BYTE_OF_REPR * growth


class SizeGuard:
    """Counts down the room that is certainly left, and measures only when that is used up."""

    def __init__(self, opened: Stored, *, is_saved: bool) -> None:
        self._opened = self._last = opened.character
        self._file_size = size_in(opened.stamp) if is_saved else 0
        # A tightly written file takes more room as a draft.
        self._room = MOST_WRITTEN - _NEAR - 2 * self._file_size if self._file_size else 0

    @cached_property
    def _comments_size(self) -> int:
        return max(0, self._file_size - _encoded_size(self._opened)) if self._file_size else 0

    def check(self, current: Character, changed: Character) -> None:
        """Raises Misfit if the change would leave a file too large to save. One that adds nothing always passes."""
        room = self._room - _most_growth(self._last, changed)
        if room < 0:
            size = _encoded_size(changed)
            left = MOST_WRITTEN - self._comments_size - size
            if left < 0 and size > _encoded_size(current):
                cause = f"that would take the file past its limit of {MOST_BYTES:,} bytes"
                raise Misfit((), f"{cause}; shorten some notes or remove old ledger entries")
            room = left - _NEAR
        self._last, self._room = changed, room
