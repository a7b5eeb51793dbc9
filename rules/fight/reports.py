"""What happened in a fight, in parts. `views` decides who reads which."""

from enum import StrEnum, auto

from msgspec import Struct

from rules.engine.result import RollResult


class Happening(StrEnum):
    DEED = auto()
    HARM = auto()
    EFFECT = auto()
    """An effect has begun or ended."""
    FALL = auto()
    """A fighter has fallen, or is back."""
    TURN = auto()
    NOTE = auto()


class Cover(StrEnum):
    """How much of a report the players are kept from."""

    NONE = auto()
    SCREEN = auto()
    """An opponent's: they see a roll's total, but not the dice, which would give its step away."""
    SECRET = auto()
    """They see what came of a roll, but no number."""
    HIDDEN = auto()


class Roll(Struct, frozen=True, omit_defaults=True):
    label: str
    total: int
    faces: str
    modifier: int = 0
    against: str = ""
    verdict: str = ""
    is_difficulty_known: bool = False
    """Whether the players know the difficulty anyway."""

    @classmethod
    def of(cls, rolled: RollResult, *, is_difficulty_known: bool) -> "Roll":
        parts = rolled.label, rolled.total, rolled.faces, rolled.modifier, rolled.against, rolled.verdict
        return cls(*parts, is_difficulty_known)


class Report(Struct, frozen=True, omit_defaults=True):
    kind: Happening
    text: str = ""
    """The message for the GM, and for the fighter's own player. It follows the roll, if there is one."""
    seen: str = ""
    """The message for the other players."""
    fighter: str = ""
    name: str = ""
    targets: tuple[str, ...] = ()
    """The names of those at whom the deed was aimed."""
    roll: Roll | None = None
    cover: Cover = Cover.NONE
    by: str = ""
    at: float = 0
    """The time in seconds since the epoch, if whoever keeps the fight has a clock."""
