"""Skills and languages. For knowledge and artisan skills any name will do; the lists are ideas."""

from collections.abc import Collection, Mapping, Sequence
from random import Random

from rules.engine.character import Character
from rules.engine.character.keys import Key
from rules.engine.creation.spend import Pool, Spend
from rules.engine.schema.containers import Counts
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.words import counted
from rules.games.earthdawn.adept import choices
from rules.games.earthdawn.adept.choices import discipline_of, is_established, race_of
from rules.games.earthdawn.adept.prices import HIGHEST_SKILL_RANK
from rules.games.earthdawn.adept.talent_lists import READ_LANGUAGE, SPEAK_LANGUAGE
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.tables import RACES, TALENTS, rule

COMMON_TONGUE = "Dwarven"
_KNOWLEDGE_IDEAS = (
    "Ancient Weapons",
    "Barsaive History",
    "Creature Lore",
    "Herbs and Poisons",
    "Horror Lore",
    "Legends and Heroes",
    "Racial Lore",
    "Trade Routes",
)


class SkillPool(Pool):
    takes_own = True
    most = HIGHEST_SKILL_RANK

    def __init__(self, kind: str, key: Key[Counts], ranks: int, attribute: str) -> None:
        self.id, self.title, self.key = kind, kind.capitalize(), key
        self._ranks, self.attribute = ranks, attribute

    def offered(self, character: Character) -> Mapping[str, str]:
        ideas = (
            _KNOWLEDGE_IDEAS if self.key is choices.KNOWLEDGE else discipline_of(character).artisan_skills or ("Music",)
        )
        return dict(zip(ideas, ideas, strict=True))

    def budget(self, character: Character) -> int | None:
        return None if is_established(character) else self._ranks

    def cap(self, character: Character, item: str) -> int:
        return self.most if is_established(character) else self._ranks


class _GeneralSkills(Pool):
    """General skills, of which a new adept has none: they come with Legend Points, or from paper."""

    id = "general"
    title = "General"
    key = choices.GENERAL
    table = TALENTS
    most = HIGHEST_SKILL_RANK

    def applies(self, character: Character) -> bool:
        return is_established(character)

    def offered(self, character: Character) -> Mapping[str, str]:
        return {row.id: row.label for row in TALENTS.rows(character).values() if row.skill}

    def not_offered(self, character: Character, items: Collection[str]) -> Collection[str]:
        return () if is_established(character) else items


def native_languages(character: Character) -> list[str]:
    return list(dict.fromkeys(filter(None, (race_of(character).language, COMMON_TONGUE))))


class _Languages(Pool):
    """The languages that a talent teaches, one for each rank."""

    takes_own = True
    talent = ""

    def taught(self, character: Character) -> int:
        return LEDGER_RULES.career(character).talents.get(self.talent, 0)

    def offered(self, character: Character) -> Mapping[str, str]:
        known = ("", *self.held_already(character))
        return {race.language: race.language for race in RACES.rows(character).values() if race.language not in known}

    def _left(self, character: Character) -> int:
        return self.taught(character) - len(character[self.key])

    def check(self, character: Character, sheet: SheetBuilder, step: str) -> None:
        if (left := self._left(character)) > 0 and self.offered(character).keys() - character[self.key].keys():
            message = f"{TALENTS.get(character, self.talent).label} teaches {counted(left, 'more language')}."
            sheet.problem(f"{self.id}-unspent", "advice", step, f"{message} Choose under {self.title}.", self.id)

    def fill(self, character: Character, rng: Random) -> Character:
        """Chooses the languages that are still open, the adept's own tongue first."""
        others = [name for name in self.offered(character) if name not in character[self.key]]
        others.sort(key=lambda name: (name != race_of(character).language, rng.random()))
        chosen = others[: max(self._left(character), 0)]
        return character.set(self.key, {**character[self.key], **dict.fromkeys(chosen, 1)})


class _SpokenLanguages(_Languages):
    id = "languages"
    title = "More languages"
    key = choices.LANGUAGES
    talent = SPEAK_LANGUAGE

    def held_already(self, character: Character) -> Sequence[str]:
        return native_languages(character)

    def check(self, character: Character, sheet: SheetBuilder, step: str) -> None:
        super().check(character, sheet, step)
        most = rule(character, "starting-languages")
        spoken = {*native_languages(character), *character[self.key]}
        if most.on and len(spoken) > most.figure() + self.taught(character) and not is_established(character):
            limit = f"An adept starts with {counted(most.figure(), 'language')} ({most.source})"
            message = f"{limit}, and Speak Language adds one a rank. Drop one, or ask your GM."
            sheet.problem("languages-extra", "advice", step, message, self.id)


class _WrittenLanguages(_Languages):
    id = "languages-read"
    title = "Languages to read and write"
    key = choices.LANGUAGES_READ
    talent = READ_LANGUAGE

    def applies(self, character: Character) -> bool:
        return bool(self.taught(character))

    def held_already(self, character: Character) -> Sequence[str]:
        return (COMMON_TONGUE,)

    def check(self, character: Character, sheet: SheetBuilder, step: str) -> None:
        super().check(character, sheet, step)
        if self._left(character) < 0 and not is_established(character):
            message = "Read and Write Language teaches one language a rank. Drop one, or ask your GM."
            sheet.problem(f"{self.id}-extra", "advice", step, message, self.id)


_LANGUAGE_POOLS = (_SpokenLanguages(), _WrittenLanguages())


def with_languages_chosen(character: Character, rng: Random) -> Character:
    for pool in _LANGUAGE_POOLS:
        character = pool.fill(character, rng)
    return character


KNOWLEDGE_POOL = SkillPool("knowledge", choices.KNOWLEDGE, 2, "perception")
ARTISAN_POOL = SkillPool("artisan", choices.ARTISAN, 1, "charisma")
SKILL_STEP = Spend("skills", "Skills", KNOWLEDGE_POOL, ARTISAN_POOL, *_LANGUAGE_POOLS, _GeneralSkills())
