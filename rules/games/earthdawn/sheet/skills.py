"""An adept's skills and languages, as the sheet shows them."""

from collections.abc import Sequence

from rules.engine.character import Character
from rules.engine.sheet import Line, Part
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.roll_kinds import PLAIN, RollKind
from rules.engine.words import listed, value_id
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.adept.choices import (
    GENERAL,
    LANGUAGES,
    LANGUAGES_READ,
)
from rules.games.earthdawn.adept.steps import rank_parts, step_part
from rules.games.earthdawn.creation.skills import ARTISAN_POOL, COMMON_TONGUE, KNOWLEDGE_POOL, native_languages
from rules.games.earthdawn.sheet.talents import kind_of_test
from rules.games.earthdawn.tables import TALENTS, rule


def _skill_line(
    adept: Adept,
    sheet: SheetBuilder,
    prefix: str,
    label: str,
    ranks: Sequence[Part],
    attribute: Part | None,
    kind: RollKind = PLAIN,
) -> Line:
    rank = sheet.total(f"{prefix}_rank", f"{label} rank", *ranks)
    parts = (Part("Rank", rank.value), *([attribute] if attribute else ()))
    return Line(label, (rank, *adept.steps.test(sheet, prefix, label, *parts, kind=kind)))


def skill_lines(adept: Adept, sheet: SheetBuilder) -> list[Line]:
    character, lines = adept.character, []
    adds = rule(character, "skill-attributes")
    for pool, held in ((KNOWLEDGE_POOL, adept.knowledge), (ARTISAN_POOL, adept.artisan)):
        attribute = step_part(sheet, pool.attribute)._replace(source=adds.source) if adds.on and held else None
        for name, rank in sorted(held.items()):
            prefix, ranks = value_id(pool.id, name), rank_parts(character, character[pool.key].get(name, 0), rank)
            lines.append(_skill_line(adept, sheet, prefix, name, ranks, attribute))
    for name, rank in sorted(adept.general.items()):
        talent, prefix = TALENTS.get(character, name), value_id("skill", name)
        ranks = rank_parts(character, character[GENERAL].get(name, 0), rank)
        attribute = step_part(sheet, talent.attribute) if talent.attribute else None
        label = f"{talent.label} skill" if name in adept.talents else talent.label
        line = _skill_line(adept, sheet, prefix, label, ranks, attribute, kind_of_test(talent, adept.general))
        lines.append(line._replace(source=talent.source, about=talent.about))
    return lines


def languages_text(character: Character) -> str:
    spoken = listed(dict.fromkeys([*native_languages(character), *sorted(character[LANGUAGES])]))
    written = listed(dict.fromkeys([COMMON_TONGUE, *sorted(character[LANGUAGES_READ])]))
    return f"speaks {spoken}; reads and writes {written}"
