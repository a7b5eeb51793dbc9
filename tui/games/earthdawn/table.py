"""Adepts and creatures at the GM's table."""

from rules.games.earthdawn.actions.harm import ARMOR, TakeHit
from rules.games.earthdawn.actions.rolls import MakeTest
from rules.games.earthdawn.events.goods import SilverChange
from tui.screens.fighting import Fighting

FIGHTING = Fighting(lambda test, attempt: MakeTest(test, *attempt), TakeHit, ARMOR, SilverChange)
