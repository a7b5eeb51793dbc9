"""An adept's sheet, section by section."""

from collections.abc import Iterator

from rules.engine.character import Character
from rules.engine.sheet import Holding, Line, Part, line
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.sources import OTHER_EDITION, UNCONFIRMED
from rules.engine.words import joined, listed, value_id
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.adept.abilities import circle_bonuses, karma_uses
from rules.games.earthdawn.adept.choices import ESTABLISHED, PAST_LEGEND_POINTS, first_circles, is_established, race_of
from rules.games.earthdawn.adept.talent_lists import CIRCLES_IN_THE_RULEBOOK, THREAD_WEAVING
from rules.games.earthdawn.attributes import derive_attributes
from rules.games.earthdawn.characteristics import derive_characteristics
from rules.games.earthdawn.creation.established import legend_brought
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.sheet.combat import derive_combat
from rules.games.earthdawn.sheet.equipment import derive_possessions, derive_thread_items, derive_weapons
from rules.games.earthdawn.sheet.granted import derive_granted
from rules.games.earthdawn.sheet.skills import languages_text, skill_lines
from rules.games.earthdawn.sheet.spells import derive_spells
from rules.games.earthdawn.sheet.talents import derive_talents
from rules.games.earthdawn.tables import DISCIPLINES, KARMA_USES, rule

_AT_A_GLANCE = {
    "Defense": ("physical_defense", "spell_defense", "social_defense"),
    "Armor": ("physical_armor", "mystic_armor"),
    "Legend": ("legend_points",),
    "Silver": ("silver",),
}


def summary(character: Character) -> str:
    """The adept in a few words, such as `Elf Wizard 5, Warrior 2`."""
    circles = LEDGER_RULES.career(character).circles if character.ledger else first_circles(character)
    labels = [(DISCIPLINES.get(character, name).label, circle) for name, circle in circles.items()]
    is_new = list(circles.values()) == [1]
    callings = labels[0][0] if is_new else ", ".join(f"{label} {circle}" for label, circle in labels)
    return f"{race_of(character).label} {callings}".strip() + (" (established)" if is_established(character) else "")


def _circles(adept: Adept, sheet: SheetBuilder) -> Iterator[Line]:
    character, at_first = adept.character, first_circles(adept.character)
    origin = ESTABLISHED if is_established(character) else "At creation"
    for discipline, circle in adept.disciplines():
        is_first = discipline.id == adept.discipline.id
        label = "Circle" if len(adept.circles) == 1 else f"{discipline.label} circle"
        began = at_first.get(discipline.id, 1)
        source = rule(character, "high-circles").source
        how = origin if discipline.id in at_first else "Taken up"
        start = Part(how, began, source if began > CIRCLES_IN_THE_RULEBOOK else "")
        gained = Part("Circles gained", circle - began, source if circle > CIRCLES_IN_THE_RULEBOOK else "")
        yield line(sheet.total("circle" if is_first else value_id("circle", discipline.id), label, start, gained))


def _legend(adept: Adept, sheet: SheetBuilder) -> None:
    character, awarded = adept.character, Part("Awarded", adept.legend_awarded)
    earned = [awarded]
    unspent = [awarded, Part("Spent", -adept.legend_spent)]
    if is_established(character):
        earned.insert(0, Part(ESTABLISHED, legend_brought(character)))
        unspent.insert(0, Part(ESTABLISHED, character[PAST_LEGEND_POINTS] or 0))
    total = sheet.total("legend_total", "Total Legend Points", *earned, form="{:,}")
    left = sheet.total("legend_points", "Legend Points to spend", *unspent, form="{:,}")
    lines = [*_circles(adept, sheet), Line("Legend Points", (left, total), "{} of {}")]
    if (fame := rule(character, "legendary-status")).on:
        passed = [Part(f"{least:,} Legend Points", 1, fame.source) for least in fame.figures if total.number >= least]
        about = "How widely you are known."
        status = sheet.total("legendary_status", "Legendary status", Part("Any adept", 1), *passed, about=about)
        if passed:
            lines.append(line(status))
    sheet.grid("Legend", (), lines)


def _traits(adept: Adept, sheet: SheetBuilder) -> None:
    character, race, discipline = adept.character, adept.race, adept.discipline
    uses = listed(KARMA_USES[use] for use in karma_uses(character, adept.disciplines()))
    bonuses = [each for each in circle_bonuses(character, adept.disciplines()) if each.amount]
    gains = ", ".join(f"{sheet.values[each.target].label} {each.amount:+}" for each in bonuses)
    abilities = joined(" ", f"{gains}, counted in." if gains else "", f"Karma also on {uses}." if uses else "")
    sheet.prose(
        "Traits",
        ("Established", "Came with a past, whose figures are taken as given." if is_established(character) else ""),
        ("Abilities", race.abilities, race.source or race.abilities_source),
        ("From circles", abilities, discipline.source or OTHER_EDITION),
        ("Languages", languages_text(character), UNCONFIRMED),
        ("Thread Weaving", discipline.weaving if THREAD_WEAVING in adept.talents else ""),
        ("Karma ritual", discipline.ritual, discipline.source or OTHER_EDITION),
    )


def derive_sheet(character: Character, sheet: SheetBuilder) -> None:
    adept = LEDGER_RULES.career(character)
    derive_attributes(adept, sheet)
    derive_characteristics(adept, sheet)
    _legend(adept, sheet)
    derive_talents(adept, sheet)
    skills = skill_lines(adept, sheet)
    derive_weapons(adept, sheet)
    derive_combat(adept, sheet)
    derive_spells(adept, sheet)
    derive_granted(adept, sheet)
    sheet.grid("Skills", ("Rank", "Step", "Dice"), skills, Holding.SKILLS)
    derive_thread_items(adept, sheet)
    derive_possessions(adept, sheet)
    _traits(adept, sheet)
    for label, names in _AT_A_GLANCE.items():
        sheet.glance.append(Line(label, tuple(sheet.values[name] for name in names), "/".join(["{}"] * len(names))))
