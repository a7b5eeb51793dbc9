"""What an action has to work with."""

from random import Random
from typing import NamedTuple, Protocol, runtime_checkable

from rules.engine.character import Character
from rules.engine.errors import BadData, Refusal
from rules.engine.events import AnyEvent
from rules.engine.game import Game
from rules.engine.history import appended
from rules.engine.ledger import Entry, Stamp
from rules.engine.result import Result
from rules.engine.shapes import Text
from rules.engine.sheet import Sheet

_ID_BITS = 40


@runtime_checkable
class Action(Protocol):
    def perform(self, context: "Context", /) -> Result: ...


Act = Action | AnyEvent


class Context(NamedTuple):
    game: Game
    character: Character
    rng: Random
    stamp: Stamp

    @property
    def sheet(self) -> Sheet:
        return self.game.sheet(self.character)

    def on(self, character: Character) -> "Context":
        return self._replace(character=character)

    def apply(self, act: Act) -> Result:
        try:
            result = act.perform(self) if isinstance(act, Action) else self.record(act)
            self._verify(result.character)
        except BadData as error:
            cause = str(error)
            raise Refusal(f"{cause[:1].upper()}{cause[1:]}{'' if cause.endswith('?') else '.'}") from None
        return result

    def record(self, event: AnyEvent, message: str = "", note: str = "") -> Result:
        """Puts the event into the ledger, if it may happen now."""
        rules, character = self.game.ledger, self.character
        kind = rules.kind_of(event)
        event = kind.checked(event, character)
        cost, fault, _, _ = rules.terms(character, event)
        if fault:
            raise Refusal(fault)
        entry = Entry(self._new_id(), kind, event, Text().checked(note), self.stamp)
        usual = kind.describe(event, character) + (f", for {cost:,}." if cost else ".")
        return Result(appended(character, entry), message or usual)

    def _new_id(self) -> str:
        """A caller may give each action a generator with the same seed."""
        while True:
            entry_id = f"{self.rng.getrandbits(_ID_BITS):010x}"
            if self.character.ledger.find(entry_id) is None:
                return entry_id

    def _verify(self, changed: Character) -> None:
        """No action leaves a choice that could be saved but not read back."""
        for key, value in changed.choices.items():
            if value is not self.character.choices.get(key):
                try:
                    key.shape.checked(value, changed)
                except BadData as error:
                    raise BadData(key.path, error.cause) from None
