"""Earthdawn, first edition."""

from rules.character import Character
from rules.earthdawn import tables
from rules.earthdawn.advance import ADVANCE, derive_legend
from rules.earthdawn.attributes import ATTRIBUTES, derive_attributes
from rules.earthdawn.career import ENTRY_KINDS, adept_of
from rules.earthdawn.characteristics import derive_characteristics
from rules.earthdawn.equipment import derive_possessions, derive_weapons
from rules.earthdawn.origin import PickDiscipline, PickRace
from rules.earthdawn.play import PLAY
from rules.earthdawn.shop import SHOP
from rules.earthdawn.skills import SKILL_STEP, derive_skills, languages_text
from rules.earthdawn.spells import SPELL_STEP, derive_spells
from rules.earthdawn.tables import discipline_of, race_of
from rules.earthdawn.talents import TALENT_STEP, derive_talents
from rules.game import Game
from rules.installed import info_of
from rules.sheet import SheetBuilder
from rules.steps.history import History
from rules.steps.pages import Characteristics, Details, Review
from rules.tables import OTHER_EDITION, UNCONFIRMED


def _derive(character: Character, sheet: SheetBuilder) -> None:
    adept, race, discipline = adept_of(character), race_of(character), discipline_of(character)
    derive_attributes(character, adept, sheet)
    derive_characteristics(character, adept, sheet)
    derive_legend(character, adept, sheet)
    derive_talents(character, adept, sheet)
    derive_weapons(character, sheet)
    derive_spells(character, sheet)
    derive_skills(character, adept, sheet)
    derive_possessions(character, sheet)
    sheet.prose(
        "Traits",
        ("Abilities", race.abilities, race.source or OTHER_EDITION),
        ("Languages", languages_text(character), UNCONFIRMED),
        ("Thread Weaving", discipline.weaving if "thread-weaving" in adept.talents else ""),
        ("Karma ritual", discipline.ritual, discipline.source or OTHER_EDITION),
    )


GAME = Game(
    *info_of(__file__),
    steps=[
        PickRace(tables.RACES, tables.RACE),
        PickDiscipline(tables.DISCIPLINES, tables.DISCIPLINE),
        ATTRIBUTES,
        Characteristics(),
        TALENT_STEP,
        SKILL_STEP,
        SPELL_STEP,
        SHOP,
        Details(lambda character: race_of(character).names),
        Review(),
        PLAY,
        ADVANCE,
        History(ADVANCE),
    ],
    derive=_derive,
    summary=lambda character: f"{race_of(character).label} {discipline_of(character).label}".strip(),
    tables=[tables.RACES, tables.TALENTS, tables.ITEMS, tables.SPELLS, tables.DISCIPLINES],
    restricted=[tables.METHODS, tables.RACES, tables.DISCIPLINES],
    settings=[tables.ATTRIBUTE_POINTS, tables.TALENT_RANKS, tables.SILVER, tables.CIRCLE],
    entry_kinds=ENTRY_KINDS,
)
