"""Spend ranks, pick several, buy several: one or more pools of things, each with its budget."""

from collections.abc import Collection, Mapping, Sequence
from math import ceil
from random import Random

from rules.engine.character import Character
from rules.engine.character.keys import Key, StoredKey
from rules.engine.creation.step import CreationStep
from rules.engine.errors import Refusal
from rules.engine.schema.containers import Counts
from rules.engine.schema.shapes import LABEL
from rules.engine.sheet import Severity
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.tables import AnyTable
from rules.engine.words import counted, match, tidy


class Pool:
    """Things that are held in some number. Games override what is particular to theirs."""

    id = ""
    title = ""
    unit = "rank"
    units = ""
    key: Key[Counts]
    table: AnyTable | None = None
    """The table of the things, to which the player may add if `takes_own`. Without one, any name will do."""
    takes_own = False
    most = 1
    unspent: Severity | None = "unfinished"

    def applies(self, character: Character) -> bool:
        return True

    def offered(self, character: Character) -> Mapping[str, str]:
        """The labels of the things that can be chosen, by their ids."""
        return {row.id: row.label for row in self.table.rows(character).values()} if self.table else {}

    def group(self, character: Character, item: str) -> str:
        """The heading that the item stands under, in a long list."""
        return ""

    def held_already(self, character: Character) -> Sequence[str]:
        """Names that the character has for free, and so can't type in."""
        return ()

    def label(self, character: Character, item: str) -> str:
        return self.table.get(character, item).label if self.table else item

    def cap(self, character: Character, item: str) -> int:
        return self.most

    def cap_rule(self, character: Character, item: str) -> str:
        return f"{self.label(character, item)} can't go above {self.cap(character, item)}"

    def cost(self, character: Character, item: str, count: int) -> float:
        return count

    def budget(self, character: Character) -> float | None:
        return None

    def overspent(self, character: Character) -> Severity:
        return "illegal"

    def over_cap(self, character: Character, item: str) -> Severity:
        return "illegal"

    def weight(self, character: Character, item: str) -> float:
        """How much a suggestion favours the item. One of zero is never suggested."""
        return 1

    def held(self, character: Character, item: str, count: int) -> Character:
        return character.put(self.key, item, count)

    def refusal(self, character: Character, item: str, count: int) -> str:
        """The reason why that many can't be had. Overspending is allowed, so that points can be shifted about."""
        if count < 0:
            return f"You have no {self.label(character, item)} to give back."
        if count <= character[self.key].get(item, 0):
            return ""
        if match(item, self.held_already(character)):
            return f"You have {item} already."
        if not self.is_offered(character, item):
            return f"{self.label(character, item)} is not open to this character."
        return f"{self.cap_rule(character, item)}." if count > self.cap(character, item) else ""

    def is_offered(self, character: Character, item: str) -> bool:
        return not self.not_offered(character, [item])

    def not_offered(self, character: Character, items: Collection[str]) -> Collection[str]:
        """The items, among those given, that are not open to the character."""
        return () if self.takes_own and not self.table else set(items).difference(self.offered(character))

    def set(self, character: Character, name: str, count: int) -> Character:
        if self.table:
            item = self.table.choice.checked(name, character)
        else:
            item = match(name, [*self.offered(character), *character[self.key]]) or LABEL.checked(name)
        if refusal := self.refusal(character, item, count):
            raise Refusal(refusal)
        return self.held(character, item, count)

    def cost_of_next(self, character: Character, item: str) -> float:
        count = character[self.key].get(item, 0)
        return tidy(self.cost(character, item, count + 1) - self.cost(character, item, count))

    def amount(self, amount: float) -> str:
        return counted(amount, self.unit, self.units)

    def spent(self, character: Character) -> float:
        return tidy(sum(self.cost(character, item, count) for item, count in character[self.key].items()))

    def can_buy_more(self, character: Character, left: float) -> bool:
        held = character[self.key]
        return any(
            held.get(item, 0) < self.cap(character, item) and self.cost_of_next(character, item) <= left
            for item in self.offered(character)
        )

    def check(self, character: Character, sheet: SheetBuilder, step: str) -> None:
        self.check_items(character, sheet, step)
        if (budget := self.budget(character)) is None:
            return
        left = tidy(budget - self.spent(character))
        if left < 0:
            message = f"{self.title}: {self.amount(-left)} over the {self.amount(budget)} allowed. Give some back."
            sheet.problem(f"{self.id}-overspent", self.overspent(character), step, message, self.id)
        elif left > 0 and self.unspent and (not self.table or self.can_buy_more(character, left)):
            message = f"{self.title}: {self.amount(left)} still open."
            sheet.problem(f"{self.id}-unspent", self.unspent, step, message, self.id)

    def check_items(self, character: Character, sheet: SheetBuilder, step: str) -> None:
        held = character[self.key]
        not_offered = self.not_offered(character, held) if held and self.table else ()
        for item, count in held.items():
            if count and item in not_offered:
                message = f"{self.label(character, item)} is not open to this character. Remove it."
                sheet.problem(f"{self.id}-not-offered:{item}", "illegal", step, message, self.id, item)
            elif count > self.cap(character, item):
                message = f"{self.cap_rule(character, item)}. Lower it from {count}."
                sheet.problem(f"{self.id}-cap:{item}", self.over_cap(character, item), step, message, self.id, item)

    def fill(self, character: Character, rng: Random) -> Character:
        budget = self.budget(character)
        left = 0 if budget is None else budget - self.spent(character)
        if left <= 0:
            return character
        weights = {item: weight for item in self.offered(character) if (weight := self.weight(character, item))}
        return self.spread(character, weights, {item: self.cap(character, item) for item in weights}, left, rng)

    def spread(
        self, character: Character, favoured: Mapping[str, float], caps: Mapping[str, int], left: float, rng: Random
    ) -> Character:
        """Spends what is left one at a time, by chance and by weight."""
        held, weights = dict(character[self.key]), dict(favoured)
        while weights and left > 0:
            # Drawn in batches, which is quicker; an item that has dropped out since is passed over.
            for item in rng.choices(list(weights), list(weights.values()), k=min(ceil(left), 20)):
                if item in weights and left > 0:
                    count = held.get(item, 0)
                    price = self.cost(character, item, count + 1) - self.cost(character, item, count)
                    if price > left or count >= caps[item]:
                        del weights[item]
                    else:
                        held[item] = count + 1
                        left -= price
        return character.set(self.key, held)


class Spend(CreationStep):
    def __init__(self, step_id: str, title: str, *pools: Pool, more_keys: Sequence[StoredKey] = ()) -> None:
        self.id, self.title, self.pools = step_id, title, pools
        self.keys = [*(pool.key for pool in pools), *more_keys]

    def open_pools(self, character: Character) -> list[Pool]:
        return [pool for pool in self.pools if character[pool.key] or pool.applies(character)]

    def applies(self, character: Character) -> bool:
        return bool(self.open_pools(character))

    def check(self, character: Character, sheet: SheetBuilder) -> None:
        for pool in self.open_pools(character):
            pool.check(character, sheet, self.id)

    def fill(self, character: Character, rng: Random) -> Character:
        for pool in self.pools:
            if pool.applies(character):
                character = pool.fill(character, rng)
        return character
