"""Race and class."""

from rules.engine.character import Character
from rules.engine.creation.pick import PickOne
from rules.engine.sheet.builder import SheetBuilder
from rules.games.quest_of_destiny.tables import CharacterClass, Race

NOT_KNOWN = "figures are not known. Edit the row to supply them, or fill in the blanks that they leave."


class PickOrigin(PickOne[Race | CharacterClass]):
    def weight(self, character: Character, row_id: str) -> float:
        """Suggests only a row whose figures give hit points."""
        return bool(self.table.get(character, row_id).hit_point_scores)

    def check(self, character: Character, sheet: SheetBuilder) -> None:
        super().check(character, sheet)
        row = self.chosen(character)
        if row.id and not row.hit_point_scores and not row.source and sheet.missing:
            sheet.problem(f"{self.id}-figures-unknown", "advice", self.id, f"The {row.label}'s {NOT_KNOWN}")
