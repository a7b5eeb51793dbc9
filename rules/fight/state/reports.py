"""What happened in a fight, in parts. `views` decides who reads which."""

from enum import StrEnum, auto

from msgspec import Struct, field

from rules.engine.result import RollResult, roll_text


class Happening(StrEnum):
    DEED = auto()
    HARM = auto()
    EFFECT = auto()
    """An effect has begun or ended."""
    FALL = auto()
    """A fighter has fallen, or is back."""
    TURN = auto()
    NOTE = auto()


class Secrecy(StrEnum):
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
    succeeds: bool | None = None

    @classmethod
    def of(cls, rolled: RollResult, *, is_difficulty_known: bool) -> "Roll":
        parts = rolled.label, rolled.total, rolled.faces, rolled.modifier, rolled.against, rolled.verdict
        return cls(*parts, is_difficulty_known, rolled.succeeds)


class SeenRoll(Struct, frozen=True, omit_defaults=True):
    """The parts of a roll that one viewer may know. The others are left empty."""

    label: str
    total: int | None = None
    against: str = ""
    verdict: str = ""
    faces: str = ""
    succeeds: bool | None = None

    @property
    def text(self) -> str:
        return roll_text(self.label, self.total, self.against, self.verdict, self.faces)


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
    secrecy: Secrecy = field(default=Secrecy.NONE, name="cover")
    by: str = ""
    at: float = 0
    """The time in seconds since the epoch, if whoever keeps the fight has a clock."""
    memory: str = ""
    """What a recap says of it. The players read that too, if they can see the report."""


def for_the_gm(text: str) -> Report:
    return Report(Happening.NOTE, text)
