"""What a character of edd2 has learned."""

from collections.abc import Sequence

from rules.engine.actions.choices import SetChoice
from rules.engine.sheet.sources import HOUSE
from rules.engine.words import counted, value_id
from rules.games.edd2 import tables
from tui.base.keys import bind
from tui.screens.creator.spending import PoolRow, SpendingPane
from tui.widgets.row_list import Columns


class SkillsPane(SpendingPane):
    help_text = (
        f"The free improvements. The book's list is missing; as a {HOUSE}, each level gives one skill level. "
        "No skill goes above a third of your level, rounded up. You roll as many dice as its level."
    )
    columns = Columns(("Skill", "Taken", "Dice"), dial=0)

    def explains(self, key: PoolRow) -> Sequence[str]:
        return value_id("skill", key.item), "skill_cap"

    def cells(self, key: PoolRow) -> Sequence[str]:
        return (self.sheet.text_of(value_id("skill", key.item)),)

    def describe(self, key: PoolRow) -> str:
        return tables.SKILLS.get(self.document, key.item).about


class ImprovementsPane(SpendingPane):
    help_text = (
        "Each level gives two points, and those that you leave are saved. The book's cost list is missing, so the "
        "first edition's costs stand in. Overspending them is only advice while the real costs might yet fit."
    )
    columns = Columns(("Improvement", "Taken", "Cost"), dial=0)
    terms = (("HD", "hit dice, the damage that you can take."),)

    def explains(self, key: PoolRow) -> Sequence[str]:
        return ("improvement_points",)

    def cells(self, key: PoolRow) -> Sequence[str]:
        return (str(tables.IMPROVEMENTS.get(self.document, key.item).cost),)

    def searched_texts(self, key: PoolRow) -> Sequence[str]:
        return *super().searched_texts(key), self.describe(key)

    def describe(self, key: PoolRow) -> str:
        return tables.IMPROVEMENTS.get(self.document, key.item).about


class ChoicesPane(SpendingPane):
    BINDINGS = [bind("leave-open")]
    help_text = (
        "What your improvements leave to choose, such as a deity's powers. "
        "A mage takes six spells of each level below the highest, or leaves places open for later."
    )
    columns = Columns(("Choice", "Taken", ""), dial=0)

    def legend(self) -> str:
        left = self.sheet.text_of("improvement_points")
        return f"Improvement points left: {left}" if self.document[tables.DEITY] else ""

    def explains(self, key: PoolRow) -> Sequence[str]:
        return ("spell_level",) if key.pool.table is tables.SPELLS else ()

    def cells(self, key: PoolRow) -> Sequence[str]:
        if key.pool.table is tables.POWERS:
            return (counted(tables.POWERS.get(self.document, key.item).cost, "point"),)
        return (f"level {tables.SPELLS.get(self.document, key.item).level}",) if key.pool.table is tables.SPELLS else ()

    def describe(self, key: PoolRow) -> str:
        if key.pool.table is tables.POWERS:
            power = tables.POWERS.get(self.document, key.item)
            uses = "Each time, one use a day. " if power.major or power.daily else ""
            return f"Paid for with improvement points. {uses}{power.about or 'Your book says what it does.'}"
        if key.pool.table is tables.SPELLS:
            return "The book's spell lists are missing: type in others with their levels, or leave the rest unchosen."
        return ""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "leave_open":
            return self.sheet.values["spell_level"].number > 0
        return super().check_action(action, parameters)

    def action_leave_open(self) -> None:
        is_open = not self.document[tables.SPELLS_LEFT_OPEN]
        message = "All spells are to be chosen now."
        if is_open:
            message = "The other spells stay unchosen, to be taken later."
        self.do(SetChoice(str(tables.SPELLS_LEFT_OPEN), is_open), message=message)
