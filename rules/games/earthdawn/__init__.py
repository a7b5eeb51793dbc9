"""Earthdawn, first edition."""

from rules.engine.creation.details import Details
from rules.engine.game import Game, GameInfo
from rules.games.earthdawn import tables
from rules.games.earthdawn.adept import choices
from rules.games.earthdawn.adept.choices import race_of
from rules.games.earthdawn.advancement import Circles
from rules.games.earthdawn.attributes import ATTRIBUTES
from rules.games.earthdawn.creation.established import ESTABLISHED_STEP
from rules.games.earthdawn.creation.origin import PickDiscipline, PickRace
from rules.games.earthdawn.creation.shop import SHOP
from rules.games.earthdawn.creation.skills import SKILL_STEP
from rules.games.earthdawn.creation.spells import SPELL_STEP
from rules.games.earthdawn.creation.talents import TALENT_STEP
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.rolling import StepRolling
from rules.games.earthdawn.sheet import derive_sheet, summary
from rules.games.earthdawn.sheet.reference import reference

GAME = Game(
    GameInfo.beside(__file__),
    steps=[
        ESTABLISHED_STEP,
        PickRace(tables.RACES, choices.RACE),
        PickDiscipline(tables.DISCIPLINES, choices.DISCIPLINE),
        ATTRIBUTES,
        TALENT_STEP,
        SKILL_STEP,
        SPELL_STEP,
        SHOP,
        Details(lambda character: race_of(character).names),
    ],
    derive=derive_sheet,
    summary=summary,
    reference=reference,
    costs=("karma_cost", "load"),
    ledger=LEDGER_RULES,
    advancement=Circles(choices.CIRCLE),
    tables=[
        tables.RACES,
        tables.TALENTS,
        tables.ITEMS,
        tables.SPELLS,
        tables.DISCIPLINES,
        tables.KNACKS,
        tables.THREAD_ITEMS,
        tables.CONDITIONS,
    ],
    restricted=[tables.METHODS, tables.RACES, tables.DISCIPLINES],
    rolling=StepRolling(),
    optional_rules=tables.RULES,
    settings=[choices.ATTRIBUTE_POINTS, choices.TALENT_RANKS, choices.SILVER, choices.CIRCLE],
)
