"""FullPlate's options for rolling and moving scores."""

from collections.abc import Sequence

from rules.games.fullplate.placing import MOVING_OPTIONS
from rules.games.fullplate.tables import OPTIONS
from tui.screens.creator.spending import PoolRow, SpendingPane
from tui.widgets.row_list import Columns


class OptionsPane(SpendingPane):
    help_text = "How dice are rolled and scores moved. Your DM says which apply; the style presets the usual ones."
    columns = Columns(("Option", "Taken", "Applies to"), spare=1, dial=0)

    def cells(self, key: PoolRow) -> Sequence[str]:
        return ("rolls and arrays" if key.item in MOVING_OPTIONS else "rolls",)

    def describe(self, key: PoolRow) -> str:
        return OPTIONS.packaged[key.item].about
