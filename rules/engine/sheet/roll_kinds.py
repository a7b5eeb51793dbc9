"""What a roll is for, as far as any game's rules tell rolls apart."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple


class Purpose(Enum):
    TEST = auto()
    """Any roll against a difficulty that has no purpose of its own below."""
    ATTACK = auto()
    DODGE = auto()
    KNOCKDOWN = auto()
    SAVE = auto()
    DAMAGE = auto()
    EFFECT = auto()
    """The roll for a spell's effect."""
    INITIATIVE = auto()
    RECOVERY = auto()
    HEALING = auto()


_GIVE_AN_AMOUNT = (Purpose.DAMAGE, Purpose.EFFECT, Purpose.INITIATIVE, Purpose.RECOVERY, Purpose.HEALING)


class WeaponKind(StrEnum):
    MELEE = auto()
    UNARMED = auto()
    MISSILE = auto()
    THROWN = auto()


class RollKind(NamedTuple):
    purpose: Purpose = Purpose.TEST
    weapon: WeaponKind | None = None
    attribute: str = ""
    """The attribute's id, for a test of an attribute alone."""

    @property
    def takes_difficulty(self) -> bool:
        return self.purpose not in _GIVE_AN_AMOUNT


PLAIN = RollKind()
ATTACK, DAMAGE = RollKind(Purpose.ATTACK), RollKind(Purpose.DAMAGE)
DODGE, KNOCKDOWN, SAVE = RollKind(Purpose.DODGE), RollKind(Purpose.KNOCKDOWN), RollKind(Purpose.SAVE)
EFFECT, INITIATIVE = RollKind(Purpose.EFFECT), RollKind(Purpose.INITIATIVE)
RECOVERY, HEALING = RollKind(Purpose.RECOVERY), RollKind(Purpose.HEALING)
