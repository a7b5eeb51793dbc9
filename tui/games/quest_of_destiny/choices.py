"""What a race and a class leave to choose in Quest of Destiny."""

from tui.screens.creator.spending import PoolRow, SpendingPane
from tui.widgets.row_list import Columns


class ChoicesPane(SpendingPane):
    help_text = "What your race and class leave to you. Ranks add to saves, stamina and resolve."
    columns = Columns(("Choice", "Taken"), dial=0)


class SkillsPane(SpendingPane):
    help_text = (
        "The game's lists of skills and languages were not found, so type in the names from your book. "
        "The skills shown are those that the races' pages name: check that yours may take them."
    )
    columns = Columns(("Name", "Rank"), dial=0)

    def describe(self, key: PoolRow) -> str:
        return "The first rank costs 1 point, the second and third 2 each." if key.pool.most > 1 else ""
