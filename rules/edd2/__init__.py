"""edd2."""

from rules.character import Character
from rules.edd2 import tables
from rules.edd2.career import ENTRY_KINDS, Hero
from rules.edd2.equipment import EQUIPMENT_STEP
from rules.edd2.figures import derive
from rules.edd2.follow_ups import FOLLOW_UPS, PickDeity
from rules.edd2.improvements import IMPROVEMENT_STEP
from rules.edd2.origin import Concept, PickRace
from rules.edd2.play import Improve, Tests
from rules.edd2.skills import SKILL_STEP
from rules.game import Game
from rules.installed import info_of
from rules.steps.history import History
from rules.steps.pages import Characteristics, Details, Review


def _summary(character: Character) -> str:
    return f"Level {Hero(character).level} {tables.race_of(character).label}".strip()


_ADVANCE = Improve(None)
GAME = Game(
    *info_of(__file__),
    steps=[
        Concept(),
        PickRace(tables.RACES, tables.RACE),
        SKILL_STEP,
        IMPROVEMENT_STEP,
        PickDeity(tables.DEITIES, tables.DEITY),
        FOLLOW_UPS,
        EQUIPMENT_STEP,
        Characteristics(),
        Details(lambda character: tables.race_of(character).names),
        Review(),
        Tests(),
        _ADVANCE,
        History(_ADVANCE),
    ],
    derive=derive,
    summary=_summary,
    tables=[
        tables.IMPROVEMENTS,
        tables.SKILLS,
        tables.DEITIES,
        tables.SPELLS,
        tables.ITEMS,
        tables.POWERS,
        tables.RACES,
    ],
    restricted=[tables.RACES, tables.DEITIES],
    settings=[tables.STARTING_LEVEL, tables.POINTS_PER_LEVEL],
    entry_kinds=ENTRY_KINDS,
)
