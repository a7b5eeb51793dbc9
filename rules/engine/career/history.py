"""Replays a ledger, judging each event against the character as it stood then."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar, cast

from rules.engine.career import SHARED_KINDS, Career
from rules.engine.career.conditions import CONDITION_KINDS
from rules.engine.character import Character
from rules.engine.character.events import FREE, AnyEvent, Event, EventKind, Terms
from rules.engine.character.keys import COPY_OF, LOOKS, NAME, NOTES, PLAYER, WAIVERS
from rules.engine.character.ledger import MOST_ENTRIES, Entry, Ledger, free_id
from rules.engine.errors import Refusal
from rules.engine.schema.shapes import OneOf
from rules.engine.sheet import Problem

C_co = TypeVar("C_co", bound=Career, covariant=True)

LEDGER_STEP = "ledger"
_HISTORIES_REMEMBERED = 8
_OF_NO_CONSEQUENCE = (NAME, PLAYER, LOOKS, NOTES, WAIVERS, COPY_OF)


class History(NamedTuple, Generic[C_co]):
    career: C_co
    ledger: Ledger
    faults: tuple[Problem, ...]
    costs: Mapping[str, int]
    """What each entry cost, by its id."""


def happen(event: AnyEvent, career: Career) -> Terms:
    """Lets the event happen. The cast is safe, since a game's events are made for its own kind of career."""
    return cast("Event[Career]", event).happen(career)


class LedgerRules(Generic[C_co]):
    def __init__(self, start: Callable[[Character], C_co], *kinds: EventKind) -> None:
        self._start = start
        self.kinds = {kind.name: kind for kind in (*kinds, *SHARED_KINDS, *CONDITION_KINDS)}
        self.choice = OneOf("kind of entry", self.kinds)
        self._by_class = {kind.event_class: kind for kind in self.kinds.values()}
        self._remembered: Sequence[History[C_co]] = ()
        self._last: tuple[Character, History[C_co]] | None = None

    def kind_of(self, event: AnyEvent) -> EventKind:
        if type(event) not in self._by_class:
            raise Refusal(f"This game has no {type(event).__name__}.")
        return self._by_class[type(event)]

    def career(self, character: Character) -> C_co:
        return self.history(character).career

    def history(self, character: Character) -> History[C_co]:
        if self._last is None or self._last[0] is not character:
            self._last = (character, self._replayed(character))
        return self._last[1]

    def _replayed(self, character: Character) -> History[C_co]:
        """Goes on from an earlier replay where it can, so that one more event costs one step."""
        ledger = character.ledger
        if not ledger:
            return History(self._start(character), ledger, (), {})
        creation = character.without(*_OF_NO_CONSEQUENCE).with_ledger(Ledger())
        longest_first = sorted(self._remembered, key=lambda each: len(each.ledger), reverse=True)
        alike = (each for each in longest_first if each.career.character == creation)
        latest = next((each for each in alike if ledger.begins_with(each.ledger)), None)
        latest = latest or History(self._start(creation), Ledger(), (), {})
        if len(latest.ledger) < len(ledger):
            latest = self._continued(latest, ledger)
            self.remember(latest)
        return latest

    def remember(self, history: History[Career]) -> None:
        """Lets a replay go on from this one. A fight has more fighters than are remembered unasked."""
        if history.ledger:
            others = (each for each in self._remembered if each is not history)
            self._remembered = (cast("History[C_co]", history), *others)[:_HISTORIES_REMEMBERED]

    def _continued(self, history: History[C_co], ledger: Ledger) -> History[C_co]:
        career = history.career.copy()
        faults = list(history.faults)
        costs = dict(history.costs)
        for number, entry in enumerate(ledger.since(len(history.ledger)), len(history.ledger) + 1):
            terms = happen(entry.event, career)
            if terms is FREE:
                continue
            cost, fault, severity, wider_rule = terms
            if cost:
                costs[entry.id] = cost
            if fault:
                what = entry.kind.describe(entry.event, career.character)
                message = f"Entry {number}, {what}: {fault} Mend or remove it."
                faults.append(Problem(entry.rule, severity, LEDGER_STEP, message, wider_rule, (entry.id,)))
        return History(career, ledger, tuple(faults), costs)

    def terms(self, character: Character, event: AnyEvent) -> Terms:
        """Finds what the event would cost, or why it may not happen, without changing the character."""
        return happen(event, self.career(character).copy())

    def recorded(self, character: Character, events: Iterable[AnyEvent], note: str = "") -> Character:
        """The character with those events, as if they were typed by hand: unjudged, and without dates."""
        taken = {entry.id for entry in character.ledger}
        entries = [
            Entry(free_id(position, taken), self.kind_of(event), event, note)
            for position, event in enumerate(events, len(character.ledger))
        ]
        return appended(character, *entries)


def appended(character: Character, *entries: Entry) -> Character:
    if len(character.ledger) + len(entries) > MOST_ENTRIES:
        raise Refusal(f"The ledger is full at {MOST_ENTRIES:,} entries. Remove some old ones.")
    return character.with_ledger(character.ledger.plus(entries))
