"""What an action has to work with."""

from collections.abc import Callable, Collection, Iterable
from random import Random
from typing import NamedTuple, Protocol

from rules.engine.career.history import appended, happen
from rules.engine.character import Character
from rules.engine.character.events import AnyEvent
from rules.engine.character.ledger import Entry, Stamp
from rules.engine.errors import BadData, Refusal
from rules.engine.game import Game
from rules.engine.result import Result
from rules.engine.schema.shapes import Text
from rules.engine.sheet import Sheet
from rules.engine.words import as_sentence

_ID_BITS = 40


class Performable(Protocol):
    def perform(self, context: "Context", /) -> Result: ...


Action = Performable | AnyEvent


class Context(NamedTuple):
    game: Game
    character: Character
    rng: Random
    stamp: Stamp
    derive: Callable[[Character], Sheet] | None = None
    """What derives the sheet in the game's stead, for an opponent whose figures are a stat block's."""

    @property
    def sheet(self) -> Sheet:
        return (self.derive or self.game.sheet)(self.character)

    def on(self, character: Character) -> "Context":
        return self._replace(character=character)

    def apply(self, action: Action) -> Result:
        try:
            result = action.perform(self) if hasattr(action, "perform") else self.record(action)
            self._verify(result.character)
        except BadData as error:
            cause = str(error)
            raise Refusal(as_sentence(cause[:1].upper() + cause[1:])) from None
        return result

    def record(self, event: AnyEvent, message: str = "", note: str = "") -> Result:
        """Puts the event into the ledger, if it may happen now."""
        character = self.record_all([event], note)
        entry = character.ledger[len(character.ledger) - 1]
        cost = self.game.ledger.history(character).costs.get(entry.id)
        usual = entry.kind.describe(entry.event, character)
        amount = entry.kind.fields_of(entry.event).get("amount")
        if usual == entry.kind.label and isinstance(amount, int):
            usual += f": {amount:,}"
        usual += f", for {cost:,}." if cost else "."
        return Result(character, message or usual)

    def record_all(self, events: Iterable[AnyEvent], note: str = "") -> Character:
        """Puts all the events into the ledger, or refuses them all."""
        career = self.game.ledger.career(self.character).copy()
        entries: dict[str, Entry] = {}
        for event in events:
            kind = self.game.ledger.kind_of(event)
            checked = kind.checked(event, self.character)
            if fault := happen(checked, career).fault:
                raise Refusal(fault)
            entry_id = self._new_id(entries)
            entries[entry_id] = Entry(entry_id, kind, checked, Text().checked(note), self.stamp)
        return appended(self.character, *entries.values())

    def _new_id(self, taken: Collection[str]) -> str:
        """Draws until an id is free, since a caller may give each action a generator with the same seed."""
        while True:
            entry_id = f"{self.rng.getrandbits(_ID_BITS):010x}"
            if entry_id not in taken and self.character.ledger.find(entry_id) is None:
                return entry_id

    def _verify(self, changed: Character) -> None:
        """Raises BadData for a changed choice that could be saved but not read back."""
        for key, value in changed.choices.items():
            if value is not self.character.choices.get(key):
                try:
                    key.shape.checked(value, changed)
                except BadData as error:
                    raise BadData(key.path, error.cause) from None
