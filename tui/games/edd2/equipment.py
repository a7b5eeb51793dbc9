"""What a character of edd2 carries."""

from collections.abc import Sequence

from rules.engine.words import joined, signed_list
from rules.games.edd2 import tables
from rules.games.edd2.actions import Pack
from tui.base.keys import bind
from tui.screens.creator.spending import PoolRow, SpendingPane
from tui.widgets.row_list import Columns


def _effects(item: tables.Item) -> str:
    if item.damage:
        return ", ".join(filter(None, (f"{item.damage} damage", item.range)))
    changes = {"stealth": item.stealth, "move": item.move, "perception": item.perception}
    return signed_list([("armor", item.armor + item.shield), *changes.items()])


class EquipmentPane(SpendingPane):
    BINDINGS = [bind("stow")]
    help_text = (
        "Ordinary equipment is free. Each level beyond 10 gives one magic item; "
        "the treasure list is missing, so type in what you and your GM agree on."
    )
    columns = Columns(("Item", "Have", "Effect"), spare=1, dial=0)

    def explains(self, key: PoolRow) -> Sequence[str]:
        return "armor", "armor_held", "move"

    def cells(self, key: PoolRow) -> Sequence[str]:
        if key.item in self.document[tables.PACKED]:
            return ("packed",)
        return (_effects(tables.ITEMS.get(self.document, key.item)),)

    def describe(self, key: PoolRow) -> str:
        if not key.pool.table:
            return ""
        item = tables.ITEMS.get(self.document, key.item)
        if_strong = f", or {item.strong_reload} if strong" if item.strong_reload else ""
        reloading = f" Reloading takes {item.reload}{if_strong}." if item.reload else ""
        packed = "It is packed." if key.item in self.document[tables.PACKED] else ""
        return joined("\n", packed, _effects(item), f"{item.about}{reloading}".strip())

    def action_stow(self) -> None:
        item = self.selected().item
        self.do(Pack(item, item not in self.document[tables.PACKED]))
