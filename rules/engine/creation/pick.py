"""Pick one row of a table."""

from random import Random
from typing import Generic

from rules.engine.character import Character
from rules.engine.character.keys import Key
from rules.engine.creation.step import CreationStep
from rules.engine.schema.shapes import Blankable
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.sources import OWN
from rules.engine.tables import AnyTable, R_co, Table
from rules.engine.words import with_article


def choice_key(path: str, table: AnyTable) -> Key[str]:
    return Key(path, Blankable(table.choice), "")


class PickOne(CreationStep, Generic[R_co]):
    takes_own = True
    required = True

    def __init__(self, table: Table[R_co], key: Key[str]) -> None:
        self.table, self.key = table, key
        self.id, self.title = table.noun.replace(" ", "-"), table.noun.capitalize()
        self.keys = (key,)

    def chosen(self, character: Character) -> R_co:
        return self.table.get(character, character[self.key])

    def weight(self, character: Character, row_id: str) -> float:
        """How much a suggestion favours the row. One of zero is suggested only if all are zero."""
        return 1

    def choose(self, character: Character, row_id: str) -> Character:
        return character.set(self.key, row_id)

    def refusal(self, character: Character, row_id: str) -> str:
        if self.table.permits(character, row_id):
            return ""
        label = self.table.get(character, row_id).label
        allowed = self.table.permitted_text(character)
        return f"The campaign does not allow {label}. Choose {allowed}."

    def check(self, character: Character, sheet: SheetBuilder) -> None:
        row = self.chosen(character)
        if not row.id:
            if self.required:
                sheet.problem(f"{self.id}-missing", "unfinished", self.id, f"Choose {with_article(self.table.noun)}.")
        elif refusal := self.refusal(character, row.id):
            sheet.problem(f"{self.id}-not-allowed", "illegal", self.id, refusal)
        elif row.source == OWN and row.id not in self.table.packaged:
            message = f"{row.label} is the player's own {self.table.noun}. Show it to the GM."
            sheet.problem(f"{self.id}-own", "advice", self.id, message)

    def fill(self, character: Character, rng: Random) -> Character:
        if character[self.key]:
            return character
        permitted = self.table.permitted(character)
        weights = [self.weight(character, row_id) for row_id in permitted]
        return self.choose(character, rng.choices(permitted, weights if any(weights) else None)[0])
