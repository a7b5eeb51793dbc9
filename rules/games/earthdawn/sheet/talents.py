"""Each talent's step, dice and costs, as the sheet shows them."""

from collections.abc import Mapping

from rules.engine.dice import Dice
from rules.engine.sheet import Holding, Line, Part, Rollable, Value
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.roll_kinds import PLAIN, Purpose, RollKind, WeaponKind
from rules.engine.sheet.sources import OTHER_EDITION
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.adept.choices import first_talents, is_established
from rules.games.earthdawn.adept.steps import rank_parts, step_part
from rules.games.earthdawn.tables import KNACKS, STAND_INS, TALENTS, Talent
from rules.games.earthdawn.tables.effect_names import KINDS_BY_NAME, talent_prefix

ATTACK_TALENTS = {
    WeaponKind.MELEE: "melee-weapons",
    WeaponKind.MISSILE: "missile-weapons",
    WeaponKind.THROWN: "throwing-weapons",
    WeaponKind.UNARMED: "unarmed-combat",
}


def kind_of_test(talent: Talent, held: Mapping[str, int]) -> RollKind:
    """The talent's kind of roll. One that attacks with any weapon goes with the adept's better kind."""
    if talent.use == "attack":
        is_an_archer = held.get("missile-weapons", 0) > held.get("melee-weapons", 0)
        return RollKind(Purpose.ATTACK, WeaponKind.MISSILE if is_an_archer else WeaponKind.MELEE)
    return PLAIN if talent.use in ("", *STAND_INS) else KINDS_BY_NAME[talent.use]


def costs_of_use(talent: Talent, is_of_discipline: bool) -> tuple[str, str, str]:
    """The cells for whether a talent takes the action, its Strain, and whether karma may or must be spent."""
    karma = "may" if is_of_discipline else "no"
    if talent.needs_karma:
        karma = "must"
    return "yes" if talent.action else "no", str(talent.strain), karma


def _rank_step_and_dice(adept: Adept, sheet: SheetBuilder, talent: Talent, at_first: int) -> tuple[Value | str, ...]:
    prefix, label = talent_prefix(talent.id), talent.label
    ranks = rank_parts(adept.character, at_first, adept.talents[talent.id])
    rank = sheet.total(f"{prefix}_rank", f"{label} rank", *ranks)
    if talent.attribute:
        attribute = step_part(sheet, talent.attribute)
        kind = kind_of_test(talent, adept.talents)
        parts = (Part("Rank", rank.value), attribute, Part("The talent's own bonus", talent.bonus))
        return rank, *adept.steps.test(sheet, prefix, label, *parts, about=talent.about, talent=talent.id, kind=kind)
    if talent.gives or talent.also_gives:
        sheet.rollables[prefix] = Rollable(prefix, label, Dice(()), (rank._replace(about=talent.about),), talent.id)
    return rank, "", ""


def derive_talents(adept: Adept, sheet: SheetBuilder) -> None:
    character = adept.character
    rows = TALENTS.rows(character)
    at_first = first_talents(character)
    with_karma = adept.discipline_talents()
    list_source = "" if is_established(character) else adept.discipline.source or OTHER_EDITION
    lines = []
    for name in sorted(adept.talents):
        talent = rows[name]
        figures = _rank_step_and_dice(adept, sheet, talent, at_first.get(name, 0))
        if not talent.matrix:
            cells = (*figures, *costs_of_use(talent, name in with_karma))
            lines.append(Line(talent.label, cells, source=talent.source or list_source, about=talent.about))
    sheet.grid("Talents", ("Rank", "Step", "Dice", "Action", "Strain", "Karma"), lines, Holding.OTHER)
    lines = []
    for knack in (KNACKS.get(character, name) for name in sorted(adept.knacks)):
        cells = (TALENTS.get(character, knack.talent).label, str(knack.strain))
        lines.append(Line(knack.label, cells, source=knack.source, about=knack.about))
    sheet.grid("Knacks", ("Talent", "Strain"), lines, Holding.OTHER)
