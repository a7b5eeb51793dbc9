"""What a race or a class leaves to the player."""

from collections.abc import Callable, Mapping, Sequence

from rules.engine.character import Character
from rules.engine.character.keys import Key
from rules.engine.creation.spend import Pool, Spend
from rules.engine.schema.containers import Counts
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.words import listed
from rules.games.quest_of_destiny import tables
from rules.games.quest_of_destiny.tables import CHOSEN_MODIFIER, class_of, race_of


class Choice(Pool):
    """A choice that a race or class leaves open. Under one that does not, it is kept but counts for nothing."""

    unit = "choice"

    def __init__(
        self,
        key: Key[Counts],
        title: str,
        among: Callable[[Character], Sequence[str]],
        picks: Callable[[Character], int] = lambda _: 1,
    ) -> None:
        self.id, self.key, self.title = key.path[-1].replace("_", "-"), key, title
        self._among, self._picks = among, picks

    def applies(self, character: Character) -> bool:
        return bool(self._among(character) and self._picks(character))

    def offered(self, character: Character) -> Mapping[str, str]:
        return {name: self.label(character, name) for name in self._among(character)}

    def label(self, character: Character, item: str) -> str:
        if item == "philosophy" and class_of(character).philosophy:
            return class_of(character).philosophy
        return item.capitalize()

    def cap(self, character: Character, item: str) -> int:
        return self._picks(character) if item in self._among(character) else 0

    def cap_rule(self, character: Character, item: str) -> str:
        return f"{self.title} can go to {listed(self.offered(character).values(), 'or') or 'nothing'}, once"

    def budget(self, character: Character) -> int | None:
        return int(self._picks(character)) if self.applies(character) else None

    def weight(self, character: Character, item: str) -> float:
        is_primary = item in class_of(character).primary
        if self.key is not tables.BONUS:
            return 0.01 if is_primary else 1
        if item in character[tables.PENALTY]:
            return 0.01
        return 20 if is_primary else 1

    def taken(self, character: Character, item: str) -> int:
        return min(character[self.key].get(item, 0), self.cap(character, item))

    def held(self, character: Character, item: str, count: int) -> Character:
        if count and self._picks(character) == 1:
            character = character.without(self.key)
        return super().held(character, item, count)

    def check(self, character: Character, sheet: SheetBuilder, step: str) -> None:
        if self.applies(character):
            super().check(character, sheet, step)


PENALTY = Choice(
    tables.PENALTY, f"Attribute to lower by {CHOSEN_MODIFIER}", lambda character: race_of(character).penalty_among
)
BONUS = Choice(
    tables.BONUS, f"Attribute to raise by {CHOSEN_MODIFIER}", lambda character: race_of(character).bonus_among
)
DEFENSE = Choice(tables.DEFENSE_BONUS, "Defense to raise by 1", lambda character: race_of(character).defense_among)
RACE_RANK = Choice(
    tables.RACE_RANK,
    "Your race's rank",
    lambda _: ("physical", "mental"),
    lambda character: race_of(character).ranks_to_place,
)
CLASS_RANK = Choice(
    tables.CLASS_RANK,
    "Your class's rank",
    lambda _: ("philosophy", "physical", "mental"),
    lambda character: bool(class_of(character).philosophy),
)


CHOICES = Spend("choices", "Choices", PENALTY, BONUS, DEFENSE, RACE_RANK, CLASS_RANK)
