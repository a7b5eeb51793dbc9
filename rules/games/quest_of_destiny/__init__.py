"""Quest of Destiny."""

from rules.engine.creation.details import Details
from rules.engine.game import Game, GameInfo
from rules.games.quest_of_destiny import tables
from rules.games.quest_of_destiny.attributes import ATTRIBUTES
from rules.games.quest_of_destiny.book import BOOK, LISTS
from rules.games.quest_of_destiny.career import LEDGER_RULES, Levels
from rules.games.quest_of_destiny.choices import CHOICES
from rules.games.quest_of_destiny.figures import derive_figures
from rules.games.quest_of_destiny.origin import PickClass, PickRace
from rules.games.quest_of_destiny.skills import TRAINING
from rules.games.quest_of_destiny.tables import class_of, race_of

GAME = Game(
    GameInfo.beside(__file__),
    steps=[
        PickRace(tables.RACES, tables.RACE),
        PickClass(tables.CLASSES, tables.CLASS),
        ATTRIBUTES,
        CHOICES,
        TRAINING,
        BOOK,
        LISTS,
        Details(lambda character: race_of(character).names),
    ],
    derive=lambda character, sheet: derive_figures(LEDGER_RULES.career(character), sheet),
    summary=lambda character: f"{race_of(character).label} {class_of(character).label}".strip(),
    costs=("experience_rating",),
    ledger=LEDGER_RULES,
    advancement=Levels(tables.LEVEL),
    tables=[tables.RACES, tables.CLASSES, *LISTS.tables],
    restricted=[tables.METHODS, tables.RACES, tables.CLASSES],
    settings=[tables.LEVEL],
)
