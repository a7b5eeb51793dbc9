"""edd2."""

from rules.engine.character import Character
from rules.engine.creation.details import Details
from rules.engine.game import Game, GameInfo
from rules.games.edd2 import tables
from rules.games.edd2.advancement import Levels
from rules.games.edd2.book import BOOK, LISTS
from rules.games.edd2.career import LEDGER_RULES
from rules.games.edd2.equipment import EQUIPMENT_STEP
from rules.games.edd2.figures import derive_sheet
from rules.games.edd2.follow_ups import FOLLOW_UPS, PickDeity
from rules.games.edd2.improvements import IMPROVEMENT_STEP
from rules.games.edd2.origin import Concept, PickRace
from rules.games.edd2.rolling import PoolRolling
from rules.games.edd2.skills import SKILL_STEP
from rules.games.edd2.tables import race_of


def _summary(character: Character) -> str:
    return f"Level {LEDGER_RULES.career(character).level} {race_of(character).label}".strip()


GAME = Game(
    GameInfo.beside(__file__),
    steps=[
        Concept(),
        PickRace(tables.RACES, tables.RACE),
        SKILL_STEP,
        IMPROVEMENT_STEP,
        PickDeity(tables.DEITIES, tables.DEITY),
        FOLLOW_UPS,
        EQUIPMENT_STEP,
        BOOK,
        LISTS,
        Details(lambda character: race_of(character).names),
    ],
    derive=derive_sheet,
    summary=_summary,
    rolling=PoolRolling(),
    ledger=LEDGER_RULES,
    advancement=Levels(),
    tables=[
        tables.IMPROVEMENTS,
        tables.SKILLS,
        tables.DEITIES,
        tables.SPELLS,
        tables.ITEMS,
        tables.POWERS,
        tables.RACES,
        *LISTS.tables,
    ],
    restricted=[tables.RACES, tables.DEITIES],
    settings=[tables.STARTING_LEVEL, tables.POINTS_PER_LEVEL],
)
