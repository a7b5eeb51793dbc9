"""What a character who plays alone reads of an action."""

from rules.fight.resolving import Do
from tests.support.fights import Bout


def read_after(who, action, *faces):
    """The action's message and the fight's reports of what followed from it, as one text."""
    bout = Bout(who.renamed("Me"), against=(), begins=False).do("Me", Do(action), *faces)
    return " ".join(line.text for line in bout.view("Me").log)
