"""Experience, stamina and resolve."""

from math import ceil
from random import Random
from typing import NamedTuple

from rules.engine.career import HIT, MONEY, THING
from rules.engine.career.advancement import Advancement
from rules.engine.career.history import LedgerRules
from rules.engine.character import Character
from rules.engine.character.events import FREE, AnyEvent, EventKind, Terms
from rules.engine.schema.shapes import Whole
from rules.engine.sheet import Sheet
from rules.games.quest_of_destiny.figures import EXPERIENCE_PER_RATING, reserves_of
from rules.games.quest_of_destiny.hero import Hero

_CHANGE = Whole(-999, 999, may_be_zero=False)


def _terms(name: str, amount: int, spent: int, size: int | None) -> Terms:
    if amount > 0 and size is not None and spent > size:
        return Terms(0, f"It takes {amount} {name}, with {size - spent + amount} left.", wider_rule=f"{name}-overspent")
    return FREE


class SpendStamina(NamedTuple):
    amount: int
    """A negative amount regains stamina."""

    def happen(self, hero: Hero) -> Terms:
        hero.stamina_spent = max(0, hero.stamina_spent + self.amount)
        return _terms("stamina", self.amount, hero.stamina_spent, reserves_of(hero).stamina)


class SpendResolve(NamedTuple):
    amount: int
    """A negative amount regains resolve."""

    def happen(self, hero: Hero) -> Terms:
        hero.resolve_spent = max(0, hero.resolve_spent + self.amount)
        return _terms("resolve", self.amount, hero.resolve_spent, reserves_of(hero).resolve)


class AwardExperience(NamedTuple):
    points: int

    def happen(self, hero: Hero) -> Terms:
        hero.experience += self.points
        hero.figures_changed()
        return FREE


LEDGER_RULES = LedgerRules(
    Hero,
    HIT,
    MONEY,
    THING,
    EventKind("stamina", "Stamina spent", SpendStamina, amount=_CHANGE),
    EventKind("resolve", "Resolve spent", SpendResolve, amount=_CHANGE),
    EventKind("experience", "Experience", AwardExperience, amount=Whole(1, 99_999_999)),
)


class Levels(Advancement):
    def award(self, amount: int) -> AnyEvent:
        return AwardExperience(amount)

    def raised_to(self, character: Character, sheet: Sheet, level: int, rng: Random) -> Character:
        needed = sum(range(level)) * sheet.values["experience_rating"].number * EXPERIENCE_PER_RATING
        if (missing := ceil(needed - LEDGER_RULES.career(character).experience)) <= 0:
            return character
        return LEDGER_RULES.recorded(character, [AwardExperience(missing)], f"To start at level {level}")
