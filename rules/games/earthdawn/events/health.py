"""Damage, Wounds and healing."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import NamedTuple, Self

from rules.engine.career.conditions import StartCondition
from rules.engine.character.events import FREE, Terms
from rules.engine.sheet import Sheet
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.characteristics import ratings_of
from rules.games.earthdawn.events.karma import spend_karma

NO_RECOVERY_TEST = "No Recovery Test is left today."
_DAYS_FOR_HALF_A_TEST = 2


class Wound(NamedTuple):
    def happen(self, adept: Adept) -> Terms:
        adept.wounds += 1
        adept.day_of_wound = adept.day
        return FREE


def gives_a_wound(damage: int, sheet: Sheet) -> bool:
    return damage >= sheet.values["wound_threshold"].number


class Injury(NamedTuple):
    """A hit's damage after armor, with the Wound that it gave."""

    damage: int
    wound: bool = False

    def happen(self, adept: Adept) -> Terms:
        adept.damage += self.damage
        return Wound().happen(adept) if self.wound else FREE

    def mending(self, old: Self, sheet_then: Callable[[], Sheet]) -> Self:
        """Makes the Wound follow the mended damage, unless the Wound was changed too."""
        if self.wound != old.wound or self.damage == old.damage:
            return self
        return self._replace(wound=gives_a_wound(self.damage, sheet_then()))


class Strain(NamedTuple):
    damage: int

    def happen(self, adept: Adept) -> Terms:
        adept.damage += self.damage
        return FREE


def has_recovery_test(adept: Adept) -> bool:
    if (tests := ratings_of(adept).recovery_tests) >= 1 or tests <= 0:
        return adept.recovery_tests_today < int(tests)
    return adept.day_of_recovery is None or adept.day - adept.day_of_recovery >= _DAYS_FOR_HALF_A_TEST


def why_no_recovery(adept: Adept) -> str:
    if adept.damage >= ratings_of(adept).death_rating:
        return "The dead make no Recovery Tests. If the GM allows a way back, record it as healing."
    return "" if has_recovery_test(adept) else NO_RECOVERY_TEST


def _would_live_without_armor(adept: Adept) -> bool:
    """Whether only living armor's blood damage kills the adept. A group may have played without it."""
    return adept.damage < ratings_of(adept).death_rating + sum(each.item.blood for each in adept.worn())


def _use_recovery_test(adept: Adept) -> None:
    adept.recovery_tests_today += 1
    adept.day_of_recovery = adept.day


class Recovery(NamedTuple):
    damage: int
    karma: int = 0

    def happen(self, adept: Adept) -> Terms:
        fault = why_no_recovery(adept)
        is_excused = bool(fault) and has_recovery_test(adept) and _would_live_without_armor(adept)
        adept.damage = max(0, adept.damage - self.damage)
        _use_recovery_test(adept)
        if (paid := spend_karma(adept, self.karma)).fault:
            return paid
        return Terms(0, fault, "advice" if is_excused else "illegal")


def _why_no_wound_heals(adept: Adept) -> str:
    if not adept.wounds:
        return "There is no Wound to heal."
    if adept.damage:
        return "A Wound heals only once all damage is healed."
    if adept.recovery_tests_today or adept.day == adept.day_of_wound:
        return "A Wound heals with the first Recovery Test after a night's rest."
    return why_no_recovery(adept)


class WoundHealed(NamedTuple):
    def happen(self, adept: Adept) -> Terms:
        fault = _why_no_wound_heals(adept)
        adept.wounds = max(0, adept.wounds - 1)
        _use_recovery_test(adept)
        return Terms(0, fault)


class Treatment(NamedTuple):
    """What a potion or a charm healed. Unlike rest, it can mend a Wound at any time, and reach the dead."""

    thing: str
    wounds: int = 0
    healed: int = 0
    recovery: bool = False
    """Whether it took a Recovery Test."""

    def happen(self, adept: Adept) -> Terms:
        lacks_a_test = self.recovery and not has_recovery_test(adept)
        if self.recovery:
            _use_recovery_test(adept)
        adept.wounds, adept.damage = max(0, adept.wounds - self.wounds), max(0, adept.damage - self.healed)
        return Terms(0, NO_RECOVERY_TEST) if lacks_a_test else FREE


class NewDay(NamedTuple):
    def happen(self, adept: Adept) -> Terms:
        adept.day += 1
        adept.recovery_tests_today = adept.karma_bought_today = 0
        adept.uses_today = {}
        adept.end_fight()
        adept.end_conditions(lambda condition: condition.ends_with == "day")
        return FREE


class Exertion(NamedTuple):
    """What a test cost, and what it did to the adept."""

    test: str
    strain: int = 0
    karma: int = 0
    recovery: bool = False
    """Whether the test took a Recovery Test."""
    healed: int = 0
    condition: str = ""
    effects: Mapping[str, int] = MappingProxyType({})
    rounds: int = 0
    today: bool = False

    def happen(self, adept: Adept) -> Terms:
        lacks_a_test = self.recovery and not has_recovery_test(adept) and not adept.is_only_a_name
        if self.recovery:
            _use_recovery_test(adept)
        adept.damage = max(0, adept.damage - self.healed) + self.strain
        if self.condition:
            StartCondition(self.condition, self.effects, self.rounds, self.today).happen(adept)
        paid = spend_karma(adept, self.karma)
        return Terms(0, NO_RECOVERY_TEST) if lacks_a_test else paid
