"""The improvements that are bought with a level's points."""

from random import Random

from rules.engine.character import Character
from rules.engine.creation.spend import Pool, Spend
from rules.engine.sheet import Severity
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.sources import HOUSE, OTHER_EDITION
from rules.games.edd2 import tables
from rules.games.edd2.callings import CALLINGS, Calling, bought_with
from rules.games.edd2.career import ban_on, most_of, overspending, points_at_creation, points_spent_at_creation
from rules.games.edd2.skills import SKILL_POOL
from rules.games.edd2.tables import IMPROVEMENTS, race_of, starting_level

_KEPT_FOR_POWERS = 0.3
"""The share of a deity's follower's points that a suggestion keeps for powers."""
_FEW_POINTS = 10
"""Up to this many may well be saved for one dear improvement."""


class _Improvements(Pool):
    id = "improvements"
    title = "Improvements"
    unit = "point"
    key = tables.BOUGHT
    table = IMPROVEMENTS
    most = 999
    unspent = None

    def cap(self, character: Character, item: str) -> int:
        return 0 if ban_on(character, item) else most_of(character, item, starting_level(character))

    def cap_rule(self, character: Character, item: str) -> str:
        if item in race_of(character).attributes:
            return f"The race is {item} already, and an attribute is held once ({OTHER_EDITION})"
        source = IMPROVEMENTS.get(character, item).source
        usual = super().cap_rule(character, item)
        return ban_on(character, item) or (f"{usual} ({source})" if source else usual)

    def over_cap(self, character: Character, item: str) -> Severity:
        is_stand_in = IMPROVEMENTS.get(character, item).source not in ("", HOUSE)
        return "advice" if is_stand_in and not ban_on(character, item) else "illegal"

    def cost(self, character: Character, item: str, count: int) -> int:
        return IMPROVEMENTS.get(character, item).cost * count

    def spent(self, character: Character) -> int:
        return points_spent_at_creation(character)

    def budget(self, character: Character) -> int:
        return points_at_creation(character)

    def overspent(self, character: Character) -> Severity:
        return overspending(character)

    def _choose(self, character: Character, calling: Calling, rng: Random) -> Character:
        points = self.budget(character) - self.spent(character)
        if calling.first == "faith":
            points -= int(points * _KEPT_FOR_POWERS)
        held = bought_with(character, character[self.key], calling, points, starting_level(character), rng)
        return character.set(self.key, held)

    def check(self, character: Character, sheet: SheetBuilder, step: str) -> None:
        super().check(character, sheet, step)
        if not character[self.key] and self.can_buy_more(character, self.budget(character) - self.spent(character)):
            message = "Choose improvements. Points that you leave are saved."
            sheet.problem("improvements-missing", "unfinished", step, message, self.id)
        elif (left := sheet.values["improvement_points"].whole) * 2 > self.budget(
            character
        ) > _FEW_POINTS and not character.ledger:
            message = (
                f"{left} of the {self.budget(character)} improvement points are unspent. They are saved for later."
            )
            sheet.problem("improvements-saved", "advice", step, message, self.id)

    def fill(self, character: Character, rng: Random) -> Character:
        callings = [each for each in CALLINGS if not ban_on(character, each.first)] or CALLINGS
        character = self._choose(character, rng.choice(callings), rng)
        if not character[self.key]:
            character = self._choose(character, Calling("skill", dict.fromkeys(self.offered(character), 1)), rng)
        return SKILL_POOL.fill(character, rng) if character[self.key].get("skill") else character


class _ImprovementStep(Spend):
    def cleared(self, character: Character) -> Character:
        """Clears the improvements, and all that was chosen because of them."""
        followers = (tables.RESISTANCES, tables.DEITY, tables.GRANTED, tables.KNOWN_SPELLS, tables.SPELLS_LEFT_OPEN)
        skills = (tables.SKILL_LEVELS, tables.LANGUAGES) if character[tables.BOUGHT].get("skill") else ()
        return character.without(*self.keys, *followers, *skills)


IMPROVEMENT_STEP = _ImprovementStep("improvements", "Improvements", _Improvements())
