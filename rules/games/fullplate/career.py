"""Levels, and the attribute points that they bring."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from rules.engine.career import HIT, MONEY, THING, Career
from rules.engine.career.advancement import Advancement, Purchase
from rules.engine.career.history import LedgerRules, happen
from rules.engine.character import Character
from rules.engine.character.events import FREE, AnyEvent, EventKind, Terms
from rules.engine.sheet import Sheet
from rules.games.fullplate.attributes import ATTRIBUTES
from rules.games.fullplate.exceptional import HIGHEST_ROLL, TOP_BAND, Strength
from rules.games.fullplate.tables import ATTRIBUTE, style_of

HIGHEST_SCORE = 25
BONUS_POINTS_INSTEAD = 3


class Adventurer(Career):
    def __init__(self, character: Character) -> None:
        super().__init__(character)
        self.style = style_of(character)
        self.scores = dict(ATTRIBUTES.scores(character))
        self.level = 1
        self.points_spent = self.bonus_points = 0

    @property
    def points_earned(self) -> int:
        return self.level // self.style.levels_per_point if self.style.levels_per_point else 0

    def cap(self, name: str) -> int:
        attribute = ATTRIBUTES.attributes[name]
        rises = self.level // self.style.levels_per_cap if self.style.levels_per_cap else 0
        cap = attribute.rung(min(HIGHEST_ROLL + rises, HIGHEST_SCORE))
        return max(cap, TOP_BAND) if isinstance(attribute, Strength) else cap

    def spend_point(self, fault: str) -> Terms:
        self.points_spent += 1
        if not self.style.levels_per_point:
            return Terms(1, "In this style of adventure, attributes do not rise with level.")
        if self.points_spent > self.points_earned:
            return Terms(1, f"No attribute point is left; one comes every {self.style.levels_per_point} levels.")
        return Terms(1, fault)


class GainLevel(NamedTuple):
    def happen(self, adventurer: Adventurer) -> Terms:
        adventurer.level += 1
        return FREE


class RaiseAttribute(NamedTuple):
    attribute: str

    def happen(self, adventurer: Adventurer) -> Terms:
        adventurer.scores[self.attribute] += 1
        cap = adventurer.cap(self.attribute)
        too_high = f"The cap before race is {ATTRIBUTES.attributes[self.attribute].score(cap)}."
        return adventurer.spend_point(too_high if adventurer.scores[self.attribute] > cap else "")


class TakeBonusPoints(NamedTuple):
    def happen(self, adventurer: Adventurer) -> Terms:
        adventurer.bonus_points += BONUS_POINTS_INSTEAD
        not_heroic = "Only a Heroic character may take Bonus Points instead."
        return adventurer.spend_point("" if adventurer.style.trades_points else not_heroic)


LEDGER_RULES = LedgerRules(
    Adventurer,
    HIT,
    MONEY,
    THING,
    EventKind("level", "New level", GainLevel),
    EventKind("attribute", "Attribute point", RaiseAttribute, what=ATTRIBUTE),
    EventKind("bonus-points", "Bonus Points instead", TakeBonusPoints),
)


def _best_to_raise(adventurer: Adventurer) -> AnyEvent | None:
    rising = [name for name, score in adventurer.scores.items() if score < adventurer.cap(name)]
    return RaiseAttribute(max(rising, key=adventurer.scores.__getitem__)) if rising else None


class Levels(Advancement):
    def purchases(self, character: Character, sheet: Sheet) -> Iterator[Purchase]:
        yield Purchase("Level", sheet.text_of("level"), GainLevel(), "level")
        for name, attribute in ATTRIBUTES.attributes.items():
            yield Purchase(attribute.label, sheet.text_of(name), RaiseAttribute(name), name, "Attribute points")
        if style_of(character).trades_points:
            label = f"{BONUS_POINTS_INSTEAD} Bonus Points instead"
            now = sheet.text_of("bonus_points") or "0"
            yield Purchase(label, now, TakeBonusPoints(), "bonus_points", "Attribute points")

    def recommended(self, character: Character, rng: Random) -> Sequence[AnyEvent]:
        event = _best_to_raise(LEDGER_RULES.career(character))
        return [event] if event and not LEDGER_RULES.terms(character, event).fault else []

    def raised_to(self, character: Character, sheet: Sheet, level: int, rng: Random) -> Character:
        character = LEDGER_RULES.recorded(character, [GainLevel()] * (level - LEDGER_RULES.career(character).level))
        adventurer = LEDGER_RULES.career(character).copy()
        events = []
        while (event := _best_to_raise(adventurer)) is not None and not happen(event, adventurer).fault:
            events.append(event)
        return LEDGER_RULES.recorded(character, events)
