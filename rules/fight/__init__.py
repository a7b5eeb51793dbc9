"""A fight is a value, with three calls: `choices`, `act` and `view`. One who plays alone is a fight of one."""

from rules.engine.character.ledger import GM
from rules.fight.acting import Outcome, act
from rules.fight.offering import Choice, choices
from rules.fight.state.fighters import Fight
from rules.fight.views import View, view

__all__ = ["GM", "Choice", "Fight", "Outcome", "View", "act", "choices", "view"]
