"""Weapons, armor, gear, skills, spells, powers and feats that a player types in."""

from collections.abc import Sequence

from rules.engine.creation.own_lists import Ability, Armor, Gear, Weapon
from rules.engine.tables import TableRow
from rules.engine.words import with_article
from tui.base.keys import bind
from tui.screens.creator.spending import PoolRow, SpendingPane
from tui.widgets.explanations import source_note
from tui.widgets.row_list import Columns, Heading, Row


def _figures(row: TableRow) -> str:
    if isinstance(row, Weapon):
        return ", ".join(filter(None, (row.attack, row.damage)))
    if isinstance(row, Ability):
        roll = f"{row.roll} ≤ {row.at_most}" if row.at_most else row.roll
        return ", ".join(filter(None, (roll, row.damage)))
    return f"{row.bonus:+}" if isinstance(row, Armor) else ""


class OwnListsPane(SpendingPane):
    BINDINGS = [bind("keep-rows")]
    help_text = (
        "Type in what your character has, from your book. Whatever has dice can be rolled in play. "
        "Rows that a campaign keeps are listed for all its characters, and Space takes one."
    )
    columns = Columns(("Name", "Have", "Figures"), dial=0)

    def row_keys(self) -> Sequence[PoolRow | Heading]:
        """The row that adds to a list names it, so the headings would only take up room."""
        return [key for key in super().row_keys() if not isinstance(key, Heading)]

    def _row_of(self, key: PoolRow) -> TableRow:
        assert key.pool.table
        return key.pool.table.get(self.document, key.item)

    def row(self, key: PoolRow) -> Row:
        assert key.pool.table
        return super().row(key) if key.item else Row(f"Add {with_article(key.pool.table.noun)}…", (), "+", "faint")

    def cells(self, key: PoolRow) -> Sequence[str]:
        return (_figures(self._row_of(key)),)

    def about(self, key: PoolRow) -> str:
        return self.describe(key) if key.item else f"{self.app.key_for('press').capitalize()} types one in."

    def describe(self, key: PoolRow) -> str:
        row = self._row_of(key)
        assert isinstance(row, Weapon | Armor | Gear | Ability)
        return f"{row.label}: {row.about or 'on your list of ' + key.pool.id + '.'}{source_note(row.source)}"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "keep_rows":
            return not self.file.folder.is_confined
        return super().check_action(action, parameters)

    def action_keep_rows(self) -> None:
        from tui.screens.creator.keeping_rows import ask_where_to_keep

        ask_where_to_keep(self)
