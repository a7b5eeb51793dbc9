"""FullPlate."""

from rules.engine.character import Character
from rules.engine.creation.details import Details
from rules.engine.game import Game, GameInfo
from rules.engine.words import joined
from rules.games.fullplate import tables
from rules.games.fullplate.adjust import MovePoints
from rules.games.fullplate.attributes import ATTRIBUTES
from rules.games.fullplate.book import BOOK, LISTS
from rules.games.fullplate.career import LEDGER_RULES, Levels
from rules.games.fullplate.figures import derive_sheet
from rules.games.fullplate.origin import PickOrigin
from rules.games.fullplate.style import OPTION_STEP, STYLE_STEP
from rules.games.fullplate.tables import origins_of, style_of


def _summary(character: Character) -> str:
    origins = [origin.label for origin in origins_of(character) if origin.source]
    return joined(" ", style_of(character).label, " ".join(origins) or "adventurer")


GAME = Game(
    GameInfo.beside(__file__),
    steps=[
        STYLE_STEP,
        OPTION_STEP,
        PickOrigin(tables.RACES, tables.RACE),
        PickOrigin(tables.CLASSES, tables.CLASS),
        ATTRIBUTES,
        MovePoints(),
        BOOK,
        LISTS,
        Details(lambda character: origins_of(character)[0].names),
    ],
    derive=derive_sheet,
    summary=_summary,
    costs=("spell_failure",),
    ledger=LEDGER_RULES,
    advancement=Levels(tables.LEVEL),
    tables=[tables.STYLES, tables.RACES, tables.CLASSES, *LISTS.tables],
    restricted=[tables.METHODS, tables.STYLES, tables.OPTIONS, tables.RACES],
    settings=[tables.POINTS, tables.LEVEL],
)
