"""Playing FullPlate."""

from collections.abc import Sequence

from rules.games.fullplate.career import LEDGER_RULES
from tui.screens.play.advance import AdvancePane
from tui.screens.play.rolls import RollsPane
from tui.widgets.gauges import Gauge, spending
from tui.widgets.row_list import Columns


class AttacksPane(RollsPane):
    help_text = (
        "For an attack or a save, first type the number to reach; a chance is rolled on d100, at or under. "
        "Saves are here once you have filled their blanks."
    )
    columns = Columns(("Roll", "Figure"), ends_matter=True)


class LevelsPane(AdvancePane):
    help_text = (
        "Record each level of your highest class. Heroic and Epic characters gain an attribute point every four levels."
    )

    def gauges(self) -> Sequence[Gauge]:
        adventurer = LEDGER_RULES.career(self.document)
        earned = adventurer.points_earned
        return [spending("Attribute points", adventurer.points_spent, earned, str(earned))]
