"""An adept's sheet, section by section."""

from rules.engine.builder import SheetBuilder
from rules.engine.character import Character
from rules.engine.sheet import Line, Part
from rules.engine.sources import OTHER_EDITION, UNCONFIRMED
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.attributes import derive_attributes
from rules.games.earthdawn.characteristics import derive_characteristics
from rules.games.earthdawn.equipment import derive_possessions, derive_weapons
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.skills import derive_skills, languages_text
from rules.games.earthdawn.spells import derive_spells
from rules.games.earthdawn.talents import derive_talents


def _legend(adept: Adept, sheet: SheetBuilder) -> None:
    circle = sheet.total("circle", "Circle", Part("At creation", 1), Part("Circles gained", adept.circle - 1))
    awarded = Part("Awarded", adept.legend_awarded)
    total = sheet.total("legend_total", "Total Legend Points", awarded)
    left = sheet.total("legend_points", "Legend Points to spend", awarded, Part("Spent", -adept.legend_spent))
    sheet.table("Legend", (), [Line("Circle", (circle,)), Line("Legend Points", (left, total), "{} of {}")])


def derive_sheet(character: Character, sheet: SheetBuilder) -> None:
    adept = LEDGER_RULES.career(character)
    race, discipline = adept.race, adept.discipline
    derive_attributes(adept, sheet)
    derive_characteristics(adept, sheet)
    _legend(adept, sheet)
    derive_talents(adept, sheet)
    derive_weapons(adept, sheet)
    derive_spells(adept, sheet)
    derive_skills(adept, sheet)
    derive_possessions(adept, sheet)
    sheet.prose(
        "Traits",
        ("Abilities", race.abilities, race.source or OTHER_EDITION),
        ("Languages", languages_text(character), UNCONFIRMED),
        ("Thread Weaving", discipline.weaving if "thread-weaving" in adept.talents else ""),
        ("Karma ritual", discipline.ritual, discipline.source or OTHER_EDITION),
    )
