"""Scores without dice: bought with points, or set by the GM."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, reduce
from operator import or_
from random import Random

from rules.engine.character import Character
from rules.engine.character.settings import Setting
from rules.engine.creation.scores import Attribute, Limits, Method, Score, Spread
from rules.engine.result import Result
from rules.engine.sheet import Part
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.words import counted

# A suggestion's scores, from the most important to the least, where the budget is the book's.
_PROFILE = (17, 15, 13, 12, 11, 10)

Prices = tuple[tuple[int, int], ...]
"""The scores that one attribute can have, each with its cost, the cheapest first."""


@lru_cache(maxsize=256)
def _reachable(prices: tuple[Prices, ...]) -> list[int]:
    """For each position, the sums that one cost from each list from there on can come to, as a set of bits."""
    tails = [1]
    for each in reversed(prices):
        tails.append(reduce(or_, (tails[-1] << cost for _, cost in each)))
    return tails[::-1]


def _spend(points: int, prices: tuple[Prices, ...], wishes: Sequence[float], rng: Random) -> Iterator[int]:
    """Yields a score from each list, near its wished share, so that as many points as possible are spent."""
    reachable = _reachable(prices)
    left = (reachable[0] & ((2 << points) - 1)).bit_length() - 1  # The highest reachable sum within the points.
    for index, (each, rest) in enumerate(zip(prices, reachable[1:], strict=True)):
        share = left * wishes[index] / sum(wishes[index:]) * rng.uniform(0.9, 1.06)
        by_nearness = sorted([(abs(cost - share), score, cost) for score, cost in each if cost <= left])
        score, cost = next((score, cost) for _, score, cost in by_nearness if rest >> (left - cost) & 1)
        left -= cost
        yield score


class Buy(Method):
    origin = "Bought"

    def __init__(self, method_id: str, points: Setting, costs: Mapping[int, int]) -> None:
        self.id, self.points, self.costs = method_id, points, costs
        self._cheapest, self._dearest = min(costs), max(costs)
        self._reach = Limits(self._cheapest, self._dearest, " when it is bought", " when it is bought")
        self._all_prices = tuple(costs.items())

    def reach(self, attribute: Attribute) -> Limits:
        return self._reach

    def cost(self, score: int) -> int:
        return self.costs[min(max(score, self._cheapest), self._dearest)]

    def spent(self, character: Character) -> int:
        return sum(self.cost(score) for score in self.scores(character).values())

    def points_left(self, character: Character, sheet: SheetBuilder) -> int:
        scores = self.scores(character).items()
        return sheet.total(
            "points_left",
            "Points left",
            Part("Points to spend", self.points.of(character), self.points.source(character)),
            *(Part(self._purchase(name, score), -self.cost(score)) for name, score in scores),
        ).whole

    def _purchase(self, name: str, score: int) -> str:
        attribute = self.step.attributes[name]
        return f"{attribute.label} {attribute.score(score)}"

    def set(self, character: Character, attribute: Attribute, score: Score, rng: Random) -> Result:
        return super().set(character, attribute, attribute.score(attribute.rung(score)), rng)

    def check(self, character: Character, sheet: SheetBuilder) -> None:
        super().check(character, sheet)
        left = self.points_left(character, sheet)
        if left < 0:
            message = f"The attributes cost {counted(-left, 'point')} too many. Lower one."
            sheet.problem("points-overspent", "illegal", self.step.id, message)
        elif left and not self.step.unset(character):
            self.check_unspent(character, sheet, left)

    def check_unspent(self, character: Character, sheet: SheetBuilder, left: int) -> None:
        message = f"{counted(left, 'attribute point')} would go to waste. Raise a score."
        sheet.problem("points-wasted", "advice", self.step.id, message)

    def _prices(self, character: Character, attribute: Attribute) -> Prices:
        limits = self.limits(character, attribute)
        low = max(0, limits.low - self._cheapest)
        return self._all_prices[low : max(low, limits.high - self._cheapest) + 1] or self._all_prices[-1:]

    def fill(self, character: Character, rng: Random) -> Character:
        """Buys the open scores. Costs count from each score's cheapest, so a race's minimums are paid first."""
        attributes = self.step.attributes
        left = self.points.of(character)
        names = []
        prices = []
        wishes = []
        for name, wish in zip(self.step.order_of_worth(character, rng), _PROFILE, strict=False):
            if (stored := character[attributes[name].key]) is not None:
                left -= self.cost(attributes[name].rung(stored))
                continue
            each = self._prices(character, attributes[name])
            cheapest, dearest = each[0][1], each[-1][1]
            left -= cheapest
            names.append(name)
            prices.append(tuple((score, cost - cheapest) for score, cost in each))
            wishes.append(max(min(self.cost(wish), dearest) - cheapest, 0.01))
        scores = _spend(max(left, 0), tuple(prices), wishes, rng)
        return self.step.with_scores(character, dict(zip(names, scores, strict=True)))

    def spreads(self, character: Character) -> Iterator[Spread]:
        totals_by_cost = {0: {0}}
        for attribute in self.step.attributes.values():
            reached: dict[int, set[int]] = {}
            for spent, totals in totals_by_cost.items():
                for score, cost in self._prices(character, attribute):
                    reached.setdefault(spent + cost, set()).update((min(totals) + score, max(totals) + score))
            totals_by_cost = reached
        budget = self.points.of(character)
        if budget in totals_by_cost:
            yield Spread(f"Buying with {budget} points", min(totals_by_cost[budget]), None, max(totals_by_cost[budget]))


class Manual(Method):
    id = "manual"
    origin = "Set by the GM"

    def __init__(self, low: int, high: int) -> None:
        self.low, self.high = low, high

    def reach(self, attribute: Attribute) -> Limits:
        return Limits(self.low, attribute.rung(self.high), ", where the tables start", ", where the tables end")

    def fill(self, character: Character, rng: Random) -> Character:
        attributes = self.step.attributes
        order = self.step.order_of_worth(character, rng)
        scores = {
            name: self.limits(character, attributes[name]).nearest(wish)
            for name, wish in zip(order, _PROFILE, strict=False)
            if character[attributes[name].key] is None
        }
        return self.step.with_scores(character, scores)
