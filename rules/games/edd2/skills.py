"""The free improvements: skill levels."""

from random import Random

from rules.engine.character import Character
from rules.engine.creation.spend import Pool, Spend
from rules.engine.sheet import Severity
from rules.games.edd2 import tables
from rules.games.edd2.armor import in_use
from rules.games.edd2.career import overspending
from rules.games.edd2.tables import SKILLS, skill_cap, starting_level


class _Skills(Pool):
    id = "skills"
    title = "Skills"
    unit = "level"
    key = tables.SKILL_LEVELS
    table = SKILLS
    takes_own = True
    most = 999

    def cap(self, character: Character, item: str) -> int:
        return skill_cap(starting_level(character))

    def cap_rule(self, character: Character, item: str) -> str:
        return f"At level {starting_level(character)}, {super().cap_rule(character, item)}"

    def budget(self, character: Character) -> int:
        return starting_level(character) + character[tables.BOUGHT].get("skill", 0)

    def overspent(self, character: Character) -> Severity:
        return overspending(character)

    def weight(self, character: Character, item: str) -> float:
        # A language needs a name, which a suggestion can't give. Favouring some skills makes specialists.
        if item == "language" or (item == "stealth" and any(each.stealth < -1 for each in in_use(character))):
            return 0
        return 6 if item in character[self.key] else 1

    def can_buy_more(self, character: Character, left: float) -> bool:
        held, skills = character[self.key], self.offered(character)
        return any(held.get(item, 0) < self.cap(character, item) for item in skills if self.weight(character, item))

    def fill(self, character: Character, rng: Random) -> Character:
        if not character[self.key] and (budget := self.budget(character)) and starting_level(character):
            favourites = rng.sample([item for item in SKILLS.packaged if self.weight(character, item)], min(budget, 4))
            character = character.set(self.key, dict.fromkeys(favourites, 1))
        return super().fill(character, rng)


SKILL_POOL = _Skills()
SKILL_STEP = Spend("skills", "Free skills", SKILL_POOL)
