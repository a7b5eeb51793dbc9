"""What a game supplies between fights. Its folder has a `downtime.py` with `DOWNTIME`, unless these defaults serve."""

from collections.abc import Collection, Sequence
from itertools import takewhile
from random import Random
from typing import NamedTuple, Protocol

from rules.engine.actions.context import Action, Context
from rules.engine.actions.entries import RecordEvent
from rules.engine.career import Career, Healing, ThingChange
from rules.engine.career.conditions import EndFight
from rules.engine.character import Character
from rules.engine.character.events import AnyEvent
from rules.engine.game import Game
from rules.engine.result import Result
from rules.engine.schema.reading import TableChanges
from rules.engine.schema.shapes import Number
from rules.engine.sheet import Sheet
from rules.engine.words import fold, number

MOST_MONEY = 9_999_999


class Lot(Protocol):
    """Things of one kind, as they pass from hand to hand."""

    @property
    def label(self) -> str: ...
    @property
    def amount(self) -> int: ...
    def gain(self, amount: int, note: str) -> Action: ...
    def loss(self, amount: int, note: str) -> Action: ...


class _NamedLot(NamedTuple):
    label: str
    amount: int

    def gain(self, amount: int, note: str) -> Action:
        return RecordEvent(ThingChange(self.label, amount), note)

    def loss(self, amount: int, note: str) -> Action:
        return self.gain(-amount, note)


class Secret(NamedTuple):
    """The next thing that the GM could tell a character about what it holds."""

    label: str
    about: str
    telling: Action


class Nights(NamedTuple):
    """How the party rests."""

    number: int = 1
    with_karma: bool = True
    """Whether those who can buy karma do."""
    healed: int = 0
    """The damage that each night heals, in a game whose rule for that we lack."""


class _PlainRest(NamedTuple):
    nights: Nights

    def perform(self, context: Context) -> Result:
        career = context.game.ledger.career(context.character)
        healed = min(self.nights.healed * self.nights.number, career.damage, 9999)
        events: list[AnyEvent] = [EndFight()] if career.is_changed_by_a_fights_end() else []
        events += [Healing(healed)] if healed else []
        return Result(context.record_all(events, "Rest"), f"Heals {healed}." if healed else "Rested.")


class Climb(NamedTuple):
    """The way to a higher level."""

    awards: Sequence[AnyEvent]
    purchases: Sequence[AnyEvent]


class Downtime:
    money: Number = Number(0, MOST_MONEY)
    smallest_coin: float = 1
    has_a_rule_for_rest = False

    def __init__(self, game: Game) -> None:
        self.game = game

    def money_text(self, amount: float) -> str:
        return f"{number(amount)} in money"

    def worth_as_money(self, name: str) -> float | None:
        """For the name of a coin or of a sum, its worth."""
        return 1 if fold(name) == "money" else None

    def purse(self, career: Career) -> float:
        return career.money

    def held(self, character: Character, *, by_an_opponent: bool) -> Sequence[Lot]:
        """What the character could hand over. An opponent's secrets don't come with it."""
        return [_NamedLot(*each) for each in sorted(self.game.ledger.career(character).things.items())]

    def wares(self, like: Character, secrets: TableChanges) -> Sequence[str]:
        """The names of the things that the tables have, the secret ones first."""
        return ()

    def lot_named(self, name: str, amount: int, like: Character, secrets: TableChanges) -> Lot:
        """New things: one of the `wares`, or else something that is only a name."""
        return _NamedLot(name, amount)

    def untold(self, character: Character, secrets: TableChanges) -> Sequence[Secret]:
        return ()

    def rest(self, nights: Nights) -> Action:
        return _PlainRest(nights)

    def climb(self, character: Character, sheet: Sheet, level: int, rng: Random) -> Climb:
        raised = self.game.advancement.raised_to(character, sheet, level, rng)
        events = [entry.event for entry in raised.ledger.since(len(character.ledger))]
        awards = list(takewhile(lambda event: type(event) is type(events[0]), events))
        return Climb(awards, events[len(awards) :])

    def advances(self, character: Character, sheet: Sheet) -> Collection[type]:
        """The classes of the events by which the character grows."""
        return {type(each.event) for each in self.game.advancement.purchases(character, sheet)}
