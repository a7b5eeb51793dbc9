"""An adept's skills and languages, as the sheet shows them."""

from collections.abc import Iterator

from rules.engine.character import Character
from rules.engine.schema.containers import Counts
from rules.engine.sheet import Line, Part
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.words import listed, value_id
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.adept.choices import GENERAL, LANGUAGES, LANGUAGES_READ
from rules.games.earthdawn.adept.steps import rank_parts, step_part
from rules.games.earthdawn.creation import skills
from rules.games.earthdawn.creation.skills import native_languages
from rules.games.earthdawn.sheet.talents import kind_of_test
from rules.games.earthdawn.tables import TALENTS, rule


def _named_skill_lines(adept: Adept, sheet: SheetBuilder, pool: skills.SkillPool, held: Counts) -> Iterator[Line]:
    adds = rule(adept.character, "skill-attributes")
    for name, now in sorted(held.items()):
        prefix = value_id(pool.id, name)
        ranks = rank_parts(adept.character, adept.character[pool.key].get(name, 0), now)
        rank = sheet.total(f"{prefix}_rank", f"{name} rank", *ranks)
        attribute = [step_part(sheet, pool.attribute)._replace(source=adds.source)] if adds.on else []
        yield Line(name, (rank, *adept.steps.test(sheet, prefix, name, Part("Rank", rank.value), *attribute)))


def _general_skill_lines(adept: Adept, sheet: SheetBuilder) -> Iterator[Line]:
    for name, now in sorted(adept.general.items()):
        talent = TALENTS.get(adept.character, name)
        prefix = value_id("skill", name)
        label = f"{talent.label} skill" if name in adept.talents else talent.label
        ranks = rank_parts(adept.character, adept.character[GENERAL].get(name, 0), now)
        rank = sheet.total(f"{prefix}_rank", f"{label} rank", *ranks)
        attribute = [step_part(sheet, talent.attribute)] if talent.attribute else []
        kind = kind_of_test(talent, adept.general)
        test = adept.steps.test(sheet, prefix, label, Part("Rank", rank.value), *attribute, kind=kind)
        sheet.rollables[prefix] = sheet.rollables[prefix]._replace(skill_of=name)
        yield Line(label, (rank, *test), source=talent.source, about=talent.about)


def skill_lines(adept: Adept, sheet: SheetBuilder) -> list[Line]:
    knowledge = _named_skill_lines(adept, sheet, skills.KNOWLEDGE_POOL, adept.knowledge)
    artisan = _named_skill_lines(adept, sheet, skills.ARTISAN_POOL, adept.artisan)
    return [*knowledge, *artisan, *_general_skill_lines(adept, sheet)]


def languages_text(character: Character) -> str:
    spoken = listed(dict.fromkeys([*native_languages(character), *sorted(character[LANGUAGES])]))
    written = listed(dict.fromkeys([skills.COMMON_TONGUE, *sorted(character[LANGUAGES_READ])]))
    return f"speaks {spoken}; reads and writes {written}"
