"""Quest of Destiny."""

from rules.game import Game
from rules.installed import info_of
from rules.quest_of_destiny import tables
from rules.quest_of_destiny.attributes import ATTRIBUTES
from rules.quest_of_destiny.career import ENTRY_KINDS, Experience, SavesAndTracks
from rules.quest_of_destiny.choices import CHOICES
from rules.quest_of_destiny.figures import derive
from rules.quest_of_destiny.origin import PickClass, PickRace
from rules.quest_of_destiny.skills import TRAINING
from rules.quest_of_destiny.tables import class_of, race_of
from rules.steps.history import History
from rules.steps.pages import Characteristics, Details, Review

_ADVANCE = Experience(tables.LEVEL)
GAME = Game(
    *info_of(__file__),
    steps=[
        PickRace(tables.RACES, tables.RACE),
        PickClass(tables.CLASSES, tables.CLASS),
        ATTRIBUTES,
        CHOICES,
        Characteristics(),
        TRAINING,
        Details(lambda character: race_of(character).names),
        Review(),
        SavesAndTracks(),
        _ADVANCE,
        History(_ADVANCE),
    ],
    derive=derive,
    summary=lambda character: f"{race_of(character).label} {class_of(character).label}".strip(),
    tables=[tables.RACES, tables.CLASSES],
    restricted=[tables.METHODS, tables.RACES, tables.CLASSES],
    settings=[tables.LEVEL],
    entry_kinds=ENTRY_KINDS,
)
