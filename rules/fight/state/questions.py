"""What a fighter is asked. A question is state: it stays until it is answered, and nothing else waits on it."""

from msgspec import Struct

from rules.engine.fighting.moves import Blow, Reaction


class Strike(Struct, frozen=True, omit_defaults=True):
    """A move that has reached its targets, and whose blow is still to be dealt."""

    striker: str
    label: str
    total: int
    blow: Blow | None
    is_rolled_by_hand: bool = False
    """Whether the striker is asked for the damage roll, even where there is nothing to choose."""


class _Question(Struct, frozen=True, omit_defaults=True, tag=True, tag_field="question"):
    act_id: str
    """The id of the act that it follows from."""


class DodgeOffered(_Question, frozen=True):
    strike: Strike
    reactions: tuple[Reaction, ...]


class DamageOwed(_Question, frozen=True):
    strike: Strike
    targets: tuple[str, ...]


class RollOwed(_Question, frozen=True):
    rollable_id: str
    difficulty: int | None = None
    entry_id: str = ""
    """The entry that brought it about. While the ledger lacks that, nothing is owed."""
    is_the_gms: bool = False
    """Whether the GM has asked for it, and so has set its difficulty."""
    answer_id: str = ""
    """The entry that its roll made, if any. Once the ledger lacks that, the roll is owed again."""


Question = DodgeOffered | DamageOwed | RollOwed


def others_in(question: Question) -> tuple[str, ...]:
    """The ids of the fighters whom it involves, besides the one who is asked."""
    if isinstance(question, DodgeOffered):
        return (question.strike.striker,)
    return question.targets if isinstance(question, DamageOwed) else ()
