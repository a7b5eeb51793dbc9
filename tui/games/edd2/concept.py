"""Who a character of edd2 is, and at which level."""

from collections.abc import Mapping, Sequence

from rules import Refusal
from rules.engine.actions.choices import SetChoice
from rules.engine.actions.context import Action
from rules.engine.character.keys import StoredKey
from rules.games.edd2 import tables
from rules.games.edd2.tables import starting_level
from tui.base.keys import bind
from tui.panes.character_list import CharacterListPane
from tui.panes.list_pane import DIAL_KEYS
from tui.panes.pane import NEXT
from tui.panes.previews import Lead
from tui.widgets.row_list import Columns, Row


class ConceptPane(CharacterListPane[StoredKey]):
    BINDINGS = [*DIAL_KEYS, bind("press")]
    help_text = "Who the character is, and the level that your GM sets. The game is mainly meant for level 20 and up."
    columns = Columns(("From the GM", ""), dial=0)

    def row_keys(self) -> Sequence[StoredKey]:
        """HD are asked for under From your book, so they have a row here only if the file gives them here."""
        if self.document[tables.HIT_DICE]:
            return tables.LEVEL, tables.HIT_DICE, tables.CONCEPT
        return tables.LEVEL, tables.CONCEPT

    def _amount(self, key: StoredKey) -> int:
        return starting_level(self.document) if key is tables.LEVEL else self.document[tables.HIT_DICE]

    def row(self, key: StoredKey) -> Row:
        if key is tables.CONCEPT:
            return Row("Concept…" if self.document[tables.CONCEPT] else "Write a concept…")
        return Row("Level" if key is tables.LEVEL else "HD", (str(self._amount(key)),))

    def about(self, key: StoredKey) -> str:
        if key is tables.LEVEL:
            return "Each level gives improvement points and a skill level."
        if key is tables.HIT_DICE:
            return "Hit dice: the damage that you can take before health levels. At 0, From your book asks for it."
        return self.document[tables.CONCEPT] or "History, situation and personality, in a line or two."

    def explains(self, key: StoredKey) -> Sequence[str]:
        return (str(key),)

    def shifted(self, key: StoredKey, direction: int) -> Action:
        return self.typed(key, str(self._amount(key) + direction))

    def typed(self, key: StoredKey, text: str) -> Action:
        if key is tables.CONCEPT:
            raise Refusal(f"{self.app.key_for('accept').capitalize()} writes the concept.")
        return SetChoice(str(key), int(text))

    def previews(self, key: StoredKey) -> Mapping[Lead, Action]:
        return {} if key is tables.CONCEPT else super().previews(key)

    def action_press(self) -> None:
        from tui.dialogs.form import Field, Form

        concept = Field("Concept", tables.CONCEPT.shape, self.document[tables.CONCEPT])
        self.app.show(Form("Who is this character?", [concept], lambda: self.do(SetChoice("concept", concept.value))))

    def main_thing(self) -> str:
        return "write" if self.row_list.selected is tables.CONCEPT else NEXT

    def accept(self) -> None:
        self.do(SetChoice("level", starting_level(self.document)))
        super().accept()
