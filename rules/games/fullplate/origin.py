"""Race and class."""

from rules.engine.character import Character
from rules.engine.creation.pick import Card, PickOne, every_modifier
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.words import listed
from rules.games.fullplate.attributes import ATTRIBUTES
from rules.games.fullplate.tables import Origin


class PickOrigin(PickOne[Origin]):
    required = False

    def check(self, character: Character, sheet: SheetBuilder) -> None:
        super().check(character, sheet)
        if not self.chosen(character).source:  # A packaged row without a source is only a placeholder.
            sheet.await_book(f"{self.id}-not-named", self.id, f"Type in your {self.table.noun}. Its name is enough.")

    def weight(self, character: Character, row_id: str) -> float:
        """Prefers a row that was typed in to one that is only a placeholder."""
        return 0 if self.table.changed(character) and not self.table.get(character, row_id).source else 1

    def draft_card(self, character: Character, row_id: str) -> Card:
        origin = self.table.get(character, row_id)
        modifiers = every_modifier(ATTRIBUTES.attributes, origin.modifiers)
        raised = listed(label for label, amount in modifiers if amount > 0)
        suits = f"Suits an adventurer who relies on {raised}." if raised else "Favors no attribute over another."
        return Card(origin.in_short, origin.about, modifiers, (), suits)
