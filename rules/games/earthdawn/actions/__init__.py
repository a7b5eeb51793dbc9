"""What an adept does, where dice or the sheet decide which event it comes to."""

from rules.games.earthdawn.actions.casting import BeginCasting, Reattune, WorkSpell
from rules.games.earthdawn.actions.harm import Recover, StartDay, TakeHit, TakeStrain
from rules.games.earthdawn.actions.rolls import MakeTest
from rules.games.earthdawn.actions.things import UseItem
from rules.games.earthdawn.actions.upkeep import (
    AttuneAtCreation,
    BuyItem,
    ChangeSilver,
    ReachNextCircle,
    SellItem,
    StowAtCreation,
)

__all__ = [
    "AttuneAtCreation",
    "BeginCasting",
    "BuyItem",
    "ChangeSilver",
    "MakeTest",
    "ReachNextCircle",
    "Reattune",
    "Recover",
    "SellItem",
    "StartDay",
    "StowAtCreation",
    "TakeHit",
    "TakeStrain",
    "UseItem",
    "WorkSpell",
]
