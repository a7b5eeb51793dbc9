"""Damage, Wounds and healing."""

from typing import NamedTuple

from rules.engine.events import FREE, Terms
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.characteristics import ratings_of

_DAYS_FOR_HALF_A_TEST = 2


class Wound(NamedTuple):
    def happen(self, adept: Adept) -> Terms:
        adept.wounds += 1
        adept.day_of_wound = adept.day
        return FREE


class Injury(NamedTuple):
    """A hit's damage after armor, with the Wound that it gave."""

    damage: int
    wound: bool = False

    def happen(self, adept: Adept) -> Terms:
        adept.damage += self.damage
        return Wound().happen(adept) if self.wound else FREE


class Strain(NamedTuple):
    damage: int

    def happen(self, adept: Adept) -> Terms:
        adept.damage += self.damage
        return FREE


def why_no_recovery(adept: Adept) -> str:
    ratings = ratings_of(adept)
    if adept.damage >= ratings.death_rating:
        return "The dead make no Recovery Tests. If the GM allows a way back, record it as healing."
    if ratings.recovery_tests >= 1:
        is_used_up = adept.recovery_tests_today >= ratings.recovery_tests
    else:
        is_used_up = adept.day_of_recovery is not None and adept.day - adept.day_of_recovery < _DAYS_FOR_HALF_A_TEST
    return "No Recovery Test is left today." if is_used_up else ""


def _use_recovery_test(adept: Adept) -> None:
    adept.recovery_tests_today += 1
    adept.day_of_recovery = adept.day


class Recovery(NamedTuple):
    damage: int

    def happen(self, adept: Adept) -> Terms:
        fault = why_no_recovery(adept)
        adept.damage = max(0, adept.damage - self.damage)
        _use_recovery_test(adept)
        return Terms(0, fault)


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


class NewDay(NamedTuple):
    def happen(self, adept: Adept) -> Terms:
        adept.day += 1
        adept.recovery_tests_today = adept.karma_bought_today = 0
        return FREE
