"""The ranks that a new adept spends on talents."""

from collections.abc import Mapping
from random import Random

from rules.engine.character import Character
from rules.engine.creation.spend import Pool, Spend
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.words import counted
from rules.games.earthdawn.adept.choices import DISCIPLINE, TALENT_CHOICES, TALENT_RANKS, discipline_of, is_established
from rules.games.earthdawn.adept.prices import HIGHEST_TALENT_RANK
from rules.games.earthdawn.adept.talent_lists import VERSATILITY, loans, talent_circles, unborrowable_talents
from rules.games.earthdawn.creation.spells import with_matrices_filled
from rules.games.earthdawn.tables import TALENTS, rule
from rules.games.earthdawn.tables.priorities import by_priority, priorities_of


class _Talents(Pool):
    id = "talents"
    title = "Talents"
    key = TALENT_CHOICES
    table = TALENTS
    most = HIGHEST_TALENT_RANK

    def applies(self, character: Character) -> bool:
        return bool(character[DISCIPLINE])

    def offered(self, character: Character) -> Mapping[str, str]:
        rows = TALENTS.rows(character)
        names = [name for name, circle in talent_circles(character).items() if circle == 1]
        if character[self.key].get(VERSATILITY):
            names += [name for name, loan in loans(character).items() if loan.circle == 1]
        return {name: rows[name].label for name in names}

    def group(self, character: Character, item: str) -> str:
        if not character[self.key].get(VERSATILITY):
            return ""
        return "Your own" if item in unborrowable_talents(character) else "Through Versatility, from other disciplines"

    def cap(self, character: Character, item: str) -> int:
        return rule(character, "starting-ranks").figure() or self.most

    def cap_rule(self, character: Character, item: str) -> str:
        return f"{self.label(character, item)} can't start above rank {self.cap(character, item)}"

    def budget(self, character: Character) -> int:
        return TALENT_RANKS.of(character)

    def held(self, character: Character, item: str, count: int) -> Character:
        return with_matrices_filled(super().held(character, item, count))

    def _own_by_worth(self, character: Character) -> list[str]:
        own = [name for name, circle in talent_circles(character).items() if circle == 1 and name != VERSATILITY]
        return by_priority(discipline_of(character), own)

    def can_buy_more(self, character: Character, left: float) -> bool:
        return any(
            character[self.key].get(name, 0) < self.cap(character, name) for name in self._own_by_worth(character)
        )

    def fill(self, character: Character, rng: Random) -> Character:
        """Spends a rank on each usual talent, then their usual ranks, then the rest mostly by worth."""
        own = self._own_by_worth(character)
        usual = priorities_of(discipline_of(character)).starting_ranks
        held = dict(character[self.key])
        left = self.budget(character) - int(self.spent(character))
        for name, rank in (*dict.fromkeys(usual, 1).items(), *usual.items()):
            more = min(min(rank, self.cap(character, name)) - held.get(name, 0), left)
            if name in own and more > 0:
                held[name] = held.get(name, 0) + more
                left -= more
        weights = {name: 1 / position for position, name in enumerate(own, 1)}
        caps = {name: self.cap(character, name) for name in own}
        return with_matrices_filled(self.spread(character.set(self.key, held), weights, caps, left, rng))

    def check_items(self, character: Character, sheet: SheetBuilder, step: str) -> None:
        super().check_items(character, sheet, step)
        held, own = character[self.key], unborrowable_talents(character)
        borrowed = sum(1 for name, rank in held.items() if rank and name not in own)
        if 0 < (rank := held.get(VERSATILITY, 0)) < borrowed:
            message = f"Versatility rank {rank} allows {counted(rank, 'talent')} of other disciplines, not {borrowed}."
            sheet.problem("versatility", "illegal", step, f"{message} Raise it, or drop one.", self.id, VERSATILITY)


class _TalentStep(Spend):
    def applies(self, character: Character) -> bool:
        return not is_established(character)

    def check(self, character: Character, sheet: SheetBuilder) -> None:
        super().check(character, sheet)
        if not self.open_pools(character):
            message = "The talents come with a discipline. Choose that first."
            sheet.problem("talents-waiting", "advice", self.id, message, TALENT_POOL.id)


TALENT_POOL = _Talents()
TALENT_STEP = _TalentStep("talents", "Talents", TALENT_POOL)
