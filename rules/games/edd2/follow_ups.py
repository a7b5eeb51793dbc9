"""The choices that improvements lead to: resistances, languages, a deity with its powers, and spells."""

from collections.abc import Mapping, Sequence
from random import Random

from rules.engine.character import Character
from rules.engine.creation.pick import Card, PickOne
from rules.engine.creation.spend import Pool, Spend
from rules.engine.sheet import Severity
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.words import listed
from rules.games.edd2 import tables
from rules.games.edd2.career import LEDGER_RULES, points_at_creation, points_spent_at_creation
from rules.games.edd2.miracles import ANY_MAJOR
from rules.games.edd2.tables import DEITY, HARMS, KNOWN_SPELLS, POWERS, SPELLS, SPELLS_LEFT_OPEN, race_of, spell_level

SPELLS_A_LEVEL = 6
_MOST_USES_SUGGESTED = 3


class PickDeity(PickOne[tables.Deity]):
    def applies(self, character: Character) -> bool:
        return bool(LEDGER_RULES.career(character).has("faith"))

    def draft_card(self, character: Character, row_id: str) -> Card:
        deity = self.table.get(character, row_id)
        powers = [each for each in POWERS.rows(character).values() if each.is_granted_by(row_id)]
        facts = (
            ("Grants", deity.powers),
            ("Healing Touches", f"{deity.healing_touches} an hour" if deity.healing_touches else ""),
            ("You can buy", listed(each.label for each in powers if each.id != ANY_MAJOR)),
        )
        suits = "Suits a healer of any race." if deity.healing_touches else "Suits a follower of any race."
        return Card(deity.in_short, deity.about, (), facts, suits)


class _Resistances(Pool):
    id = "resistances"
    title = "Resistances"
    unit = "choice"
    key = tables.RESISTANCES

    def applies(self, character: Character) -> bool:
        return bool(self.budget(character))

    def offered(self, character: Character) -> Mapping[str, str]:
        return {harm: harm.capitalize() for harm in HARMS}

    def label(self, character: Character, item: str) -> str:
        return item.capitalize()

    def budget(self, character: Character) -> int:
        return min(LEDGER_RULES.career(character).has("resistance"), len(HARMS))

    def weight(self, character: Character, item: str) -> float:
        return 0.001 if item in race_of(character).resistances else 1


class _Languages(Pool):
    id = "languages"
    title = "Languages"
    unit = "language"
    key = tables.LANGUAGES
    takes_own = True
    unspent = "advice"

    def held_already(self, character: Character) -> Sequence[str]:
        return race_of(character).languages

    def applies(self, character: Character) -> bool:
        return bool(self.budget(character))

    def offered(self, character: Character) -> Mapping[str, str]:
        return {name: name for name in ("Dwarf", "Elf") if name not in race_of(character).languages}

    def budget(self, character: Character) -> int:
        return LEDGER_RULES.career(character).skills.get("language", 0)


class _Powers(Pool):
    id = "powers"
    title = "Powers"
    key = tables.GRANTED
    table = POWERS
    takes_own = True
    most = 999

    def applies(self, character: Character) -> bool:
        return bool(character[tables.BOUGHT].get("faith") and character[DEITY])

    def offered(self, character: Character) -> Mapping[str, str]:
        powers = POWERS.rows(character).values() if self.applies(character) else ()
        return {power.id: power.label for power in powers if power.is_granted_by(character[DEITY])}

    def cap(self, character: Character, item: str) -> int:
        return POWERS.get(character, item).most

    def over_cap(self, character: Character, item: str) -> Severity:
        return "advice"

    def cap_rule(self, character: Character, item: str) -> str:
        return f"Taking {self.label(character, item)} again would add nothing"

    def cost(self, character: Character, item: str, count: int) -> int:
        return POWERS.get(character, item).cost * count

    def check(self, character: Character, sheet: SheetBuilder, step: str) -> None:
        super().check(character, sheet, step)
        held = character[self.key]
        if held.get(ANY_MAJOR) and not any(POWERS.get(character, name).major for name in held):
            message = "Any major power does nothing without a major power. Take one."
            sheet.problem("any-major-wasted", "advice", step, message, self.id, ANY_MAJOR)

    def fill(self, character: Character, rng: Random) -> Character:
        if character[self.key]:
            return character
        left = points_at_creation(character) - points_spent_at_creation(character)
        weights = {item: 1.0 for item in self.offered(character) if item != ANY_MAJOR}
        caps = {item: min(self.cap(character, item), _MOST_USES_SUGGESTED) for item in weights}
        return self.spread(character, weights, caps, left, rng)


def missing_spells(character: Character, highest: int) -> tuple[int, int] | None:
    """The first level below the highest that lacks its six spells, and by how many. A lower spell counts too."""
    levels = [SPELLS.get(character, name).level for name in character[KNOWN_SPELLS]]
    for level in range(1, highest):
        if (missing := SPELLS_A_LEVEL * level - sum(each <= level for each in levels)) > 0:
            return level, missing
    return None


class _Spells(Pool):
    id = "spells"
    title = "Spells"
    key = KNOWN_SPELLS
    table = SPELLS
    takes_own = True

    def highest(self, character: Character) -> int:
        return spell_level(LEDGER_RULES.career(character).has("magic"))

    def applies(self, character: Character) -> bool:
        return self.highest(character) > 0

    def offered(self, character: Character) -> Mapping[str, str]:
        highest = self.highest(character)
        return {spell.id: spell.label for spell in SPELLS.rows(character).values() if spell.level <= highest}

    def cap_rule(self, character: Character, item: str) -> str:
        return f"{self.label(character, item)} can be learned only once"

    def check(self, character: Character, sheet: SheetBuilder, step: str) -> None:
        super().check(character, sheet, step)
        highest = spell_level(character[tables.BOUGHT].get("magic", 0))
        if not character[SPELLS_LEFT_OPEN] and (short := missing_spells(character, highest)):
            level, count = short
            rows = SPELLS.rows(character).values()
            left = sum(row.level <= level and row.id not in character[self.key] for row in rows)
            way = f"Choose {count} more of level {level} or lower"
            if left < count:
                way = f"{count} more of level {level} or lower are open, and the list has {left or 'none'} left"
                way += ": type them in from your book"
            message = f"Each level below {highest} takes {SPELLS_A_LEVEL} spells. {way}, or leave the rest unchosen."
            sheet.problem("spells-missing", "unfinished", step, message, self.id)

    def fill(self, character: Character, rng: Random) -> Character:
        if not character[self.key] and (offered := list(self.offered(character))):
            # So few are known that all mages would be alike if each took them all. One is of the highest level.
            best = max(rng.sample(offered, len(offered)), key=lambda name: SPELLS.get(character, name).level)
            some = rng.sample(offered, rng.randint((len(offered) + 1) // 2, (len(offered) * 3 + 3) // 4))
            character = character.set(self.key, {name: 1 for name in offered if name in (best, *some)})
        return character.set(SPELLS_LEFT_OPEN, missing_spells(character, self.highest(character)) is not None)


FOLLOW_UPS = Spend(
    "choices", "Choices", _Resistances(), _Languages(), _Powers(), _Spells(), more_keys=[SPELLS_LEFT_OPEN]
)
