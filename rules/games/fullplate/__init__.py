"""FullPlate."""

from rules.engine.character import Character
from rules.engine.creation.details import Details
from rules.engine.creation.pick import PickOne
from rules.engine.game import Game, GameInfo
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.words import joined
from rules.games.fullplate import tables
from rules.games.fullplate.adjust import MovePoints
from rules.games.fullplate.attributes import ATTRIBUTES
from rules.games.fullplate.book import BOOK, LISTS
from rules.games.fullplate.career import LEDGER_RULES, Levels
from rules.games.fullplate.figures import derive_sheet
from rules.games.fullplate.style import OPTION_STEP, STYLE_STEP
from rules.games.fullplate.tables import Origin, origins_of, style_of


class _PickOrigin(PickOne[Origin]):
    required = False

    def check(self, character: Character, sheet: SheetBuilder) -> None:
        super().check(character, sheet)
        if not self.chosen(character).source:  # A packaged row without a source is only a placeholder.
            sheet.await_book(f"{self.id}-not-named", self.id, f"Type in your {self.table.noun}. Its name is enough.")

    def weight(self, character: Character, row_id: str) -> float:
        """Prefers a row that was typed in to one that is only a placeholder."""
        return 0 if self.table.changed(character) and not self.table.get(character, row_id).source else 1


def _summary(character: Character) -> str:
    origins = [origin.label for origin in origins_of(character) if origin.source]
    return joined(" ", style_of(character).label, " ".join(origins) or "adventurer")


GAME = Game(
    GameInfo.beside(__file__),
    steps=[
        STYLE_STEP,
        OPTION_STEP,
        _PickOrigin(tables.RACES, tables.RACE),
        _PickOrigin(tables.CLASSES, tables.CLASS),
        ATTRIBUTES,
        MovePoints(),
        BOOK,
        LISTS,
        Details(lambda character: origins_of(character)[0].names),
    ],
    derive=derive_sheet,
    summary=_summary,
    ledger=LEDGER_RULES,
    advancement=Levels(tables.LEVEL),
    tables=[tables.STYLES, tables.RACES, tables.CLASSES, *LISTS.tables],
    restricted=[tables.METHODS, tables.STYLES, tables.OPTIONS, tables.RACES],
    settings=[tables.POINTS, tables.LEVEL],
)
