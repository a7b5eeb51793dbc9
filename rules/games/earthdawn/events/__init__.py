"""An adept's ledger."""

from collections.abc import Sequence

from rules.engine.career.history import LedgerRules
from rules.engine.character.events import EventKind
from rules.games.earthdawn.adept import Adept


def _kinds() -> Sequence[EventKind]:
    from rules.games.earthdawn.events.kinds import KINDS  # A new character does not pay for the import.

    return KINDS


LEDGER_RULES = LedgerRules(Adept, later=_kinds)
