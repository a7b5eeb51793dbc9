"""Writing in the ledger, and putting it right. Entries go by their ids."""

import datetime
from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import NamedTuple, Protocol, runtime_checkable

from rules.engine.actions.context import Context
from rules.engine.character.events import AnyEvent
from rules.engine.character.keys import WAIVERS
from rules.engine.character.ledger import GM, TABLE, Entry, Ledger
from rules.engine.errors import Refusal
from rules.engine.files.documents import reread
from rules.engine.result import Result
from rules.engine.schema.shapes import Text
from rules.engine.sheet import Sheet


@runtime_checkable
class _HasDependentField(Protocol):
    """An event with a field that follows from another, and from the sheet as it was just before the event."""

    def mending(self, old: AnyEvent, sheet_then: Callable[[], Sheet], /) -> AnyEvent: ...


def _entry(context: Context, entry_id: str) -> Entry:
    if (entry := context.character.ledger.find(entry_id)) is None:
        raise Refusal("That entry is no longer in the ledger.")
    if entry.stamp.author == TABLE and context.stamp.author != GM:
        raise Refusal("That is one half of a hand-over. Have it handed back, or ask the GM.")
    return entry


class RecordEvent(NamedTuple):
    """Records an event with a note. An event without one can be applied as it is."""

    event: AnyEvent
    note: str

    def perform(self, context: Context) -> Result:
        return context.record(self.event, note=self.note)


class RecordEvents(NamedTuple):
    """Records all of the events, or none."""

    events: Sequence[AnyEvent]
    note: str = ""

    def perform(self, context: Context) -> Result:
        return Result(context.record_all(self.events, self.note))


class MendEntry(NamedTuple):
    """Rewrites an entry. Whoever mends it becomes its author."""

    entry_id: str
    event: AnyEvent
    note: str
    date: datetime.date | None

    def perform(self, context: Context) -> Result:
        character = context.character
        old = _entry(context, self.entry_id)
        kind = context.game.ledger.kind_of(self.event)
        event = kind.checked(self.event, character)
        if isinstance(event, _HasDependentField) and kind is old.kind:
            earlier = Ledger().plus(takewhile(lambda each: each is not old, character.ledger))
            event = event.mending(old.event, lambda: context.on(character.with_ledger(earlier)).sheet)
        stamp = old.stamp._replace(date=self.date, author=context.stamp.author)
        new = old._replace(kind=kind, event=event, note=Text().checked(self.note), stamp=stamp)
        return Result(character.with_ledger(Ledger().plus(new if each is old else each for each in character.ledger)))


class RemoveEntry(NamedTuple):
    """Removes an entry, and its waiver with it."""

    entry_id: str

    def perform(self, context: Context) -> Result:
        character = context.character
        gone = _entry(context, self.entry_id)
        left = Ledger().plus(each for each in character.ledger if each is not gone)
        character = character.with_ledger(left).put(WAIVERS, gone.rule, None)
        if character.unknown:  # An unknown key's location holds its entry's position, which may have changed.
            character = reread(context.game, character)
        return Result(character, f"Removed {gone.kind.describe(gone.event, character)}.")
