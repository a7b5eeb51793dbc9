"""A new magician's spells."""

from collections.abc import Iterable, Mapping, Sequence

from rules.engine.actions.context import Action
from rules.engine.creation.spend import Pool
from rules.engine.sheet.sources import UNCONFIRMED
from rules.games.earthdawn.actions import AttuneAtCreation
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.tables import SPELLS
from tui.games.earthdawn.spell_list import SPELL_HEADINGS, SpellList, spell_cells, spell_text
from tui.panes.previews import Lead
from tui.screens.creator.spending import PoolRow, SpendingPane
from tui.widgets.row_list import Columns, Row


class SpellsPane(SpellList[PoolRow], SpendingPane):
    help_text = (
        f"You have as many spell points as your Perception step, and a spell costs its circle ({UNCONFIRMED}). "
        "A spell is cast from a matrix of at least its circle in rank; each thread takes a round to weave first. "
        "Will is your Willpower step, Rank your Spellcasting rank."
    )
    columns = Columns(("Spell", "Known", *SPELL_HEADINGS), spare=4, dial=0)
    _adept: Adept | None = None

    def adept(self) -> Adept:
        if self._adept is None or self._adept.character is not self.document:
            self._adept = Adept(self.document)
        return self._adept

    def spell_of(self, key: PoolRow) -> str:
        return key.item

    def attuning(self, spell: str, matrix: str) -> Action:
        return AttuneAtCreation(spell, matrix)

    def items_of(self, pool: Pool, offered: Mapping[str, str]) -> Iterable[str]:
        items = super().items_of(pool, offered)
        return [item for item in items if self.is_shown(SPELLS.get(self.document, item))] if self.circle else items

    def row(self, key: PoolRow) -> Row:
        row = super().row(key)
        return row._replace(mark=row.mark or self.mark(key.item))

    def cells(self, key: PoolRow) -> Sequence[str]:
        return spell_cells(self.spell(key))

    def describe(self, key: PoolRow) -> str:
        return spell_text(self.spell(key))

    def previews(self, key: PoolRow) -> Mapping[Lead, Action]:
        return {}
