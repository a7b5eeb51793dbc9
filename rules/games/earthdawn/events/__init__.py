"""An adept's ledger."""

from rules.engine.career.history import LedgerRules
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.events.kinds import KINDS

LEDGER_RULES = LedgerRules(Adept, *KINDS)
