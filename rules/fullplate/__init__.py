"""FullPlate."""

from rules.character import Character
from rules.fullplate import tables
from rules.fullplate.adjust import Adjust
from rules.fullplate.attributes import ATTRIBUTES
from rules.fullplate.career import ADVANCE, ENTRY_KINDS, PercentRolls
from rules.fullplate.figures import derive
from rules.fullplate.origin import PickOrigin
from rules.fullplate.style import OPTION_STEP, STYLE_STEP
from rules.game import Game
from rules.installed import info_of
from rules.steps.history import History
from rules.steps.pages import Characteristics, Details, Review


def _summary(character: Character) -> str:
    origins = [origin.label for origin in tables.origins_of(character) if origin.source]
    return " ".join(filter(None, [tables.style_of(character).label, *(origins or ["adventurer"])]))


GAME = Game(
    *info_of(__file__),
    steps=[
        STYLE_STEP,
        OPTION_STEP,
        PickOrigin(tables.RACES, tables.RACE),
        PickOrigin(tables.CLASSES, tables.CLASS),
        ATTRIBUTES,
        Adjust(),
        Characteristics(),
        Details(lambda character: tables.origins_of(character)[0].names),
        Review(),
        PercentRolls(),
        ADVANCE,
        History(ADVANCE),
    ],
    derive=derive,
    summary=_summary,
    tables=[tables.STYLES, tables.RACES, tables.CLASSES],
    restricted=[tables.METHODS, tables.STYLES, tables.OPTIONS, tables.RACES],
    settings=[tables.POINTS, tables.LEVEL],
    entry_kinds=ENTRY_KINDS,
)
