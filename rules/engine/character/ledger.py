"""The ledger: all that has happened to a character since creation, oldest first."""

import datetime
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from operator import indexOf, itemgetter
from typing import NamedTuple

from rules.engine.character.events import AnyEvent, EventKind

MOST_ENTRIES = 20_000
_PAGE = 128
_SHORTEST_OWN_NUMBER = 10
"""The length of a random id, which may happen to be all digits."""


class Stamp(NamedTuple):
    """The date, time and author of an entry. The rules have no clock, so the caller supplies them."""

    date: datetime.date | None = None
    time: datetime.time | None = None
    author: str = ""

    @classmethod
    def at(cls, moment: datetime.datetime, author: str) -> "Stamp":
        return cls(moment.date(), moment.time().replace(microsecond=0), author)


UNSTAMPED = Stamp()
GM = "the GM"
"""The GM as an author, and in a fight as a viewer and an actor. No player can have a name with a space."""
TABLE = "the table"
"""The author of both halves of a hand-over, of which no player can take back one."""


class Entry(NamedTuple):
    id: str
    """An id never changes. An entry that was written without one has its line's number."""
    kind: EventKind
    event: AnyEvent
    note: str = ""
    stamp: Stamp = UNSTAMPED
    unknown: tuple[tuple[str, object], ...] = ()

    @property
    def has_no_own_id(self) -> bool:
        """Whether the id is only the line's number, as for an entry that was typed by hand."""
        return len(self.id) < _SHORTEST_OWN_NUMBER and self.id.rstrip("+").isdecimal()

    @property
    def rule(self) -> str:
        """The id of a problem with this entry, and of its waiver."""
        return f"ledger:{self.id}:{self.kind.name}"


class Ledger:
    """An immutable list of entries, held in pages so that an undo history's ledgers share all but the last page."""

    def __init__(self, pages: tuple[tuple[Entry, ...], ...] = ()) -> None:
        self._pages = pages
        self._length = sum(map(len, pages))

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, position: int) -> Entry:
        return self._pages[position // _PAGE][position % _PAGE]

    def __iter__(self) -> Iterator[Entry]:
        return chain.from_iterable(self._pages)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ledger) and self._pages == other._pages

    def __repr__(self) -> str:
        return f"Ledger({list(self)})"

    def plus(self, entries: Iterable[Entry]) -> "Ledger":
        rest = (*(self._pages[-1] if self._pages else ()), *entries)
        return Ledger((*self._pages[:-1], *(rest[start : start + _PAGE] for start in range(0, len(rest), _PAGE))))

    def without(self, entry_ids: Collection[str]) -> "Ledger":
        """Only the pages from the first of those entries on are made anew."""
        gone = [entry for entry in map(self.find, entry_ids) if entry]
        first = min((indexOf(map(itemgetter(0), self), entry.id) for entry in gone), default=len(self)) // _PAGE
        kept = (entry for entry in self.since(first * _PAGE) if entry.id not in entry_ids)
        return Ledger(self._pages[:first]).plus(kept) if gone else self

    def since(self, position: int) -> Iterator[Entry]:
        return islice(chain.from_iterable(self._pages[position // _PAGE :]), position % _PAGE, None)

    def begins_with(self, other: "Ledger") -> bool:
        if len(other) > len(self):
            return False
        pages = reversed(list(zip(self._pages, other._pages, strict=False)))  # A copy's differs only at its end.
        return all(ours is theirs or ours[: len(theirs)] == theirs for ours, theirs in pages)

    def find(self, entry_id: str) -> Entry | None:
        with suppress(ValueError):
            return self[indexOf(map(itemgetter(0), self), entry_id)]  # Each new entry asks, so this must be quick.
        return None


def free_id(position: int, taken: set[str]) -> str:
    """The id of an entry that has none: its line's number, unless another entry has that."""
    entry_id = str(position + 1)
    while entry_id in taken:
        entry_id += "+"
    return entry_id
