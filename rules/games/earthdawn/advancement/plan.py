"""Spending Legend Points as a sensible player would, one circle after another."""

from collections import Counter
from random import Random

from rules.engine.career.history import happen
from rules.engine.character.events import AnyEvent
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.adept.circles import counting_talents, next_circle_needs, training_fee, way_to_next_circle
from rules.games.earthdawn.adept.matrices import filled, matrices_among
from rules.games.earthdawn.adept.prices import HIGHEST_TALENT_RANK, increase_price, knack_price
from rules.games.earthdawn.adept.spell_lists import spell_lists_of, spells_on, why_no_matrix
from rules.games.earthdawn.adept.talent_lists import DURABILITY, KARMA_RITUAL
from rules.games.earthdawn.characteristics import ratings_of
from rules.games.earthdawn.events import legend
from rules.games.earthdawn.events.health import NewDay
from rules.games.earthdawn.events.karma import BuyKarma, karma_in_hand
from rules.games.earthdawn.events.magic import Attune, EmptyMatrix, LearnSpell
from rules.games.earthdawn.tables import KNACKS, SPELLS
from rules.games.earthdawn.tables.priorities import by_priority, in_order_of_worth, priorities_of
from rules.games.earthdawn.tables.spell_terms import effect_of

_SPELLS_A_CIRCLE = 3
_HIGHEST_USUAL_SPELL = 10
_MOST_RITUALS = 8
_CIRCLES_A_FLOURISH = 4
_RAISED_ATTRIBUTES = 3
_USEFUL_TO_A_RANK = 3
"""Useful talents are kept one rank lower for each so many positions down their list."""
_AVERSION = 0.15
"""How much dearer a talent seems for each position down the list."""


class Plan:
    """A list of events, each of which is tried on a copy of the adept before it is taken."""

    def __init__(self, adept: Adept, rng: Random) -> None:
        self.adept, self.rng = adept.copy(), rng
        self.priorities = priorities_of(adept.discipline)
        self.events: list[AnyEvent] = []

    def take(self, event: AnyEvent) -> bool:
        trial = self.adept.copy()
        if happen(event, trial).fault:
            return False
        self.adept = trial
        self.events.append(event)
        return True

    def _raise(self, talent: str, rank: int) -> bool:
        while self.adept.talents.get(talent, 0) < rank:
            if not self.take(legend.RaiseTalent(talent)):
                return False
        return True

    def _increase_an_attribute(self) -> bool:
        """Raises the best attributes in turn. False if the increase has to wait for more points."""
        adept, order = self.adept, self.priorities.attributes
        turns = {name: (order.index(name) // _RAISED_ATTRIBUTES, adept.increases.get(name, 0)) for name in order}
        by_turn = sorted(order, key=turns.__getitem__)
        open_now = [name for name in by_turn if not increase_price(adept, name).fault]
        return not open_now or self.take(legend.RaiseAttribute(open_now[0]))

    def _wanted_ranks(self) -> dict[str, int]:
        adept, circle = self.adept, self.adept.circle
        offered = counting_talents(adept, adept.discipline.id)
        wanted = {name: min(circle + 1, HIGHEST_TALENT_RANK) for name in self.priorities.main if name in offered}
        if DURABILITY in offered:
            wanted.setdefault(DURABILITY, circle)
        for position, name in enumerate(name for name in self.priorities.useful if name in offered):
            wanted.setdefault(name, max(circle - position // _USEFUL_TO_A_RANK - 1, min(circle // 3, 3), 1))
        newest_first = matrices_among(adept.character, dict.fromkeys(offered, 1))[::-1]
        for position, matrix in enumerate(newest_first):
            wanted[matrix.id] = max(min(circle, _HIGHEST_USUAL_SPELL) - position, wanted.get(matrix.id, 1))
        return wanted

    def _learn_spells(self) -> None:
        character, known = self.adept.character, self.adept.spells
        spells = [each for each in spells_on(character, spell_lists_of(self.adept)) if each.circle <= self.adept.circle]
        wanted = Counter(SPELLS.get(character, name).circle for name in known)
        for spell in in_order_of_worth(self.adept.discipline, spells, self.rng):
            if spell.id not in known and wanted[spell.circle] < _SPELLS_A_CIRCLE and self.take(LearnSpell(spell.id)):
                wanted[spell.circle] += 1

    def attune(self) -> None:
        """Fills the matrices: a quick attack first, then the favorites from the highest circle down."""
        adept = self.adept
        character = self.adept.character
        favorites = self.priorities.spells
        spells = sorted((SPELLS.get(character, name) for name in adept.spells), key=lambda spell: spell.id)
        spells.sort(key=lambda spell: (spell.id not in favorites, -spell.circle))
        quick = [each for each in spells if not each.threads and not each.threads_vary and effect_of(each.effect).armor]
        wanted = list(dict.fromkeys(spell.id for spell in (*quick[:1], *spells) if not why_no_matrix(adept, spell)))
        for matrix, held in filled(character, adept.talents, wanted).items():
            if adept.matrices.get(matrix) != held:
                if len(held) > 1 and adept.matrices.get(matrix):
                    self.take(EmptyMatrix(matrix))
                for name in held:
                    self.take(Attune(name, matrix))

    def round_out(self) -> bool:
        """Buys what suits the present circle. False if the points ran out."""
        has_increase = self._increase_an_attribute()
        reached = [self._raise(name, rank) for name, rank in self._wanted_ranks().items()] if has_increase else []
        if self.adept.circle > 1:
            self._learn_spells()
        return has_increase and all(reached)

    def go_up(self) -> bool:
        """Gains the next circle, by the talents worth most. A fee that the purse lacks is left to the GM."""
        adept, name = self.adept, self.adept.discipline.id
        order = by_priority(adept.discipline, counting_talents(adept, name))
        way = way_to_next_circle(adept, name, lambda talent: 1 + _AVERSION * order.index(talent))
        if way is None or (needs := next_circle_needs(adept, name)) is None:
            return False
        reached = [self._raise(talent, needs[1]) for talent in by_priority(adept.discipline, way)]
        fee = training_fee(adept.character, adept.circle + 1)
        return all(reached) and (self.take(legend.GainCircle("", -fee)) or self.take(legend.GainCircle()))

    def add_flourishes(self) -> None:
        """Buys a knack, and a rank in each skill, for every few circles."""
        adept = self.adept
        if not (count := adept.circle // _CIRCLES_A_FLOURISH):
            return
        rows = KNACKS.rows(adept.character).values()
        knacks = [each for each in rows if adept.held_as(each.talent) in self.priorities.main]
        within_reach = [each.id for each in knacks if not knack_price(adept, each, False).fault]
        for name in self.rng.sample(within_reach, min(count, len(within_reach))):
            self.take(legend.LearnKnack(name))
        skills: list[AnyEvent] = [legend.RaiseKnowledge(name) for name in adept.knowledge]
        skills += [legend.RaiseArtisan(name) for name in adept.artisan]
        for event in skills * count:
            self.take(event)

    def fill_karma(self) -> None:
        for _ in range(_MOST_RITUALS):
            adept = self.adept
            room = ratings_of(adept).karma_maximum - karma_in_hand(adept)
            points = min(int(room), adept.talents.get(KARMA_RITUAL, 0))
            if points <= 0 or not self.take(BuyKarma(points)):
                return
            self.take(NewDay())
