"""The vocabulary in which a weapon, a talent or a spell says what it does."""

from collections.abc import Callable, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from msgspec import Struct

from rules.engine.actions.context import Action
from rules.engine.rolling import Attempt
from rules.engine.sheet import Rollable


class Reach(StrEnum):
    SELF = auto()
    ONE = auto()
    SEVERAL = auto()
    AREA = auto()


class Manner(StrEnum):
    """What a blow is meant to do."""

    HARM = auto()
    STUN = auto()
    KNOCK_DOWN = auto()
    HEAL = auto()
    BASH = auto()
    """Harm, after which it is harder to stay standing."""
    TAKE_ON = auto()
    """Moves damage from the target to the striker."""
    PASS_ON = auto()
    """Moves damage from the striker to the target."""


class Blow(Struct, frozen=True, omit_defaults=True):
    """Damage or healing. With neither `rolls` nor an `amount`, the move's own result is the amount."""

    rolls: tuple[str, ...] = ()
    """The ids of the striker's rolls that can give the amount, the usual one first."""
    amount: int = 0
    armor: str = ""
    manner: Manner = Manner.HARM
    cause: str = ""
    """The id of a row, such as a spell's, from which the game works out what the amount does in place of a hit."""


class Impact(NamedTuple):
    """Whom a move reaches, what it is tested against, and its blow. Its action gives any lasting effect."""

    reach: Reach = Reach.ONE
    against: str = ""
    """The id of the targets' value whose highest is the difficulty."""
    blow: Blow | None = None
    per_further_target: int = 0
    """What each target after the first adds to the difficulty."""
    is_friendly: bool = False
    """Whether it is meant for one's own side, and so can reach oneself."""
    gives_effects: bool = False
    """Whether it changes a target's numbers, and so is worth aiming even when one is alone."""
    needs_initiative: bool = False
    """Whether it can be aimed only at those whose initiative is lower."""


class Move(NamedTuple):
    """Something that a fighter can do."""

    id: str
    label: str
    action: Callable[[Attempt, bool], Action] | None
    """Makes its action from an attempt, and from whether it is aimed at anyone. None if it only has `ways`."""
    test: Rollable | None = None
    difficulty: int | None = None
    """Its own difficulty, where it has one whoever the target is."""
    impact: Impact | None = None
    group: str = ""
    about: str = ""
    counts: str = ""
    """What an attempt's `how_many` stands for, if it takes one."""
    ways: "Callable[[], Sequence[Move]] | None" = None
    """The ways of doing it, of which one is chosen."""
    progress: tuple[int, int] = (0, 0)
    """How many of the steps that lead up to it are done, and how many there are."""
    for_targets: Action | None = None
    """What each of its targets then does or undergoes."""
    on_failure: Action | None = None
    """What befalls each target if the test fails."""
    seen: str = ""
    """What onlookers see of a move that has no roll."""
    difficulty_by: str = ""
    """The name of whoever's result or step the difficulty is, if it is another's."""
    is_an_escape: bool = False
    """Whether it tries to end a condition, which one who can't act may still do."""


class Reaction(Struct, frozen=True, omit_defaults=True):
    """A test by which a defender can foil an attack, once a round."""

    test_id: str
    margin: int = 0
    """By how much it has to beat the attack's result."""
    strikes_back: Blow | None = None
    """The blow that its result deals, if that would hit the attacker."""
    is_repeatable: bool = False
    """Whether it can meet every attack of a round."""
