"""Each talent's step, dice and costs, as the sheet shows them."""

from collections.abc import Mapping, Sequence

from rules.engine.dice import Dice
from rules.engine.sheet import Line, Part, Rollable, Value
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.sources import OTHER_EDITION
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.adept.choices import (
    first_talents,
    is_established,
)
from rules.games.earthdawn.adept.steps import Steps, rank_parts, step_part
from rules.games.earthdawn.tables import ATTRIBUTE_IDS, KNACKS, STAND_INS, TALENTS, Talent
from rules.games.earthdawn.tables.effect_names import talent_prefix

ATTACK_TALENTS = {
    "melee": "melee-weapons",
    "missile": "missile-weapons",
    "thrown": "throwing-weapons",
    "unarmed": "unarmed-combat",
}


def kind_of_test(talent: Talent, held: Mapping[str, int]) -> str:
    """A talent that attacks with any weapon goes with the kind that the adept is better at."""
    if talent.use == "attack":
        return "missile_attack" if held.get("missile-weapons", 0) > held.get("melee-weapons", 0) else "melee_attack"
    return "" if talent.use in STAND_INS else talent.use


def costs_of_use(talent: Talent, is_of_discipline: bool) -> tuple[str, str, str]:
    """Whether it takes the action, its Strain, and whether karma may or must be spent."""
    karma = "must" if talent.needs_karma else "may" if is_of_discipline else "no"
    return "yes" if talent.action else "no", str(talent.strain), karma


def _talent_line(
    sheet: SheetBuilder,
    talent: Talent,
    ranks: Sequence[Part],
    attribute: Part | None,
    is_of_discipline: bool,
    source: str,
    kind: str,
    steps: Steps,
) -> Line:
    prefix, label = talent_prefix(talent.id), talent.label
    rank = sheet.total(f"{prefix}_rank", f"{label} rank", *ranks)
    roll: tuple[Value | str, ...] = ("", "")
    if attribute:
        parts = (Part("Rank", rank.value), attribute, Part("The talent's own bonus", talent.bonus))
        roll = steps.test(sheet, prefix, label, *parts, about=talent.about, talent=talent.id, kind=kind)
    elif talent.gives:
        sheet.rollables[prefix] = Rollable(prefix, label, Dice(()), (rank._replace(about=talent.about),), talent.id)
    return Line(label, (rank, *roll, *costs_of_use(talent, is_of_discipline)), source=source, about=talent.about)


def derive_talents(adept: Adept, sheet: SheetBuilder) -> None:
    character = adept.character
    rows, at_first, with_karma = TALENTS.rows(character), first_talents(character), adept.discipline_talents()
    attributes = {name: step_part(sheet, name) for name in ATTRIBUTE_IDS}
    list_source = "" if is_established(character) else adept.discipline.source or OTHER_EDITION
    lines = []
    for name, rank in sorted(adept.talents.items()):
        talent, ranks = rows[name], rank_parts(character, at_first.get(name, 0), rank)
        inputs = (talent, ranks, attributes.get(talent.attribute), name in with_karma, talent.source or list_source)
        line = sheet.remembered(name, _talent_line, *inputs, kind_of_test(talent, adept.talents), adept.steps)
        if not talent.matrix:
            lines.append(line)
    sheet.table("Talents", ("Rank", "Step", "Dice", "Action", "Strain", "Karma"), lines)
    knacks = [KNACKS.get(character, name) for name in sorted(adept.knacks)]
    sheet.table(
        "Knacks",
        ("Talent", "Strain"),
        (
            Line(each.label, (TALENTS.get(character, each.talent).label, str(each.strain)), "", each.source, each.about)
            for each in knacks
        ),
    )
