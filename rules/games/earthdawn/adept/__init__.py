"""An adept at one moment of a career."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain
from types import MappingProxyType
from typing import NamedTuple

from rules.engine.career import Career
from rules.engine.character import Character
from rules.engine.character.keys import NAME
from rules.engine.sheet import Condition, sum_of
from rules.engine.sheet.effects import EVERY_TEST, Effect, effects_text
from rules.engine.sheet.sources import OTHER_EDITION, UNCONFIRMED
from rules.engine.words import fold, id_of, tidy
from rules.games.earthdawn.adept import choices
from rules.games.earthdawn.adept.abilities import circle_bonuses
from rules.games.earthdawn.adept.choices import discipline_of, first_circles, first_talents, is_established, race_of
from rules.games.earthdawn.adept.item_effects import effects_of_item
from rules.games.earthdawn.adept.possessions import Identity, Possession, bought_at_creation, silver_at_start
from rules.games.earthdawn.adept.steps import Steps
from rules.games.earthdawn.adept.talent_lists import (
    CIRCLES_IN_THE_RULEBOOK,
    DURABILITY,
    THREAD_WEAVING,
    VITALITY,
    Loan,
    loans,
    talent_lists_at_first,
    weaving_of,
)
from rules.games.earthdawn.tables import CONDITIONS, DISCIPLINES, TALENTS, Discipline, Situation, rule
from rules.games.earthdawn.tables.effect_names import target_of

_BEHIND_THE_RATINGS = (
    "toughness",
    "death_rating",
    "recovery_tests",
    "karma_maximum",
    "karma_cost",
    target_of(DURABILITY),
    target_of(VITALITY),
)
TAIL_ATTACK, TAIL_ATTACK_ID, TAIL_PENALTY = "Tail attack", "weapon_tail_attack", -2
"""A tail attack lowers all the steps of its round, its own among them."""


class Ratings(NamedTuple):
    """The derived figures by which events are judged."""

    death_rating: float
    unconsciousness_rating: float
    recovery_tests: float
    karma_maximum: float
    karma_cost: float
    karma_at_start: float


class Casting(NamedTuple):
    """A spell that is being woven or cast."""

    spell: str
    woven: int
    needed: int

    @property
    def is_woven(self) -> bool:
        return self.woven >= self.needed


class Adept(Career):
    def __init__(self, character: Character) -> None:
        super().__init__(character)
        self.race, self.discipline = race_of(character), discipline_of(character)
        self.steps = Steps(rule(character, "high-steps"))
        self.circles = first_circles(character)
        """The circle in each discipline, the first discipline first."""
        self.talent_lists = talent_lists_at_first(character)
        self.talents = first_talents(character)
        self.brought = frozenset(self.talents if is_established(character) else ())
        """The talents that an established adept came with. They are open, whatever circle our lists give."""
        self.knacks = dict(character[choices.PAST_KNACKS])
        self.knowledge, self.artisan = dict(character[choices.KNOWLEDGE]), dict(character[choices.ARTISAN])
        self.general = dict(character[choices.GENERAL])
        self.spells = set(character[choices.SPELL_CHOICES])
        self.matrices = dict(character[choices.MATRICES])
        self.casting: Casting | None = None
        self.last_cast = ""
        self.increases: dict[str, int] = {}
        self.may_increase = False
        self.legend_awarded = self.legend_spent = 0
        self.possessions = bought_at_creation(character)
        self.threads = {name: rank for name, rank in character[choices.PAST_THREADS].items() if rank}
        self.keys_known = dict(self.threads)
        """For each thread item, the highest rank up to which its key knowledges are learned."""
        self.silver_at_start = sum_of(silver_at_start(character))
        self.silver_gained: float = 0
        self.karma_bought = self.karma_spent = self.karma_bought_today = 0
        self.recovery_tests_today = 0
        self.uses_today: dict[Identity, int] = {}
        self.day = self.day_of_wound = 0
        self.day_of_recovery: int | None = None
        self.ratings: Ratings | None = None
        """The ratings, kept from one event to the next until something changes them."""

    def figures_changed(self) -> None:
        self.ratings = None

    @property
    def is_only_a_name(self) -> bool:
        """True of a stat block's ledger. Its karma and Recovery Tests are on its sheet, and are judged by that."""
        return self.character.choices.keys() <= {NAME}

    @property
    def circle(self) -> int:
        """The circle in the first discipline."""
        return self.circles[self.discipline.id]

    def disciplines(self) -> list[tuple[Discipline, int]]:
        return [(DISCIPLINES.get(self.character, name), circle) for name, circle in self.circles.items()]

    @property
    def legend_points(self) -> int:
        brought = self.character[choices.PAST_LEGEND_POINTS] or 0
        return brought + self.legend_awarded - self.legend_spent + self.points_adjusted_by("legend_points")

    @property
    def silver(self) -> float:
        """The silver in the purse. Overspending at creation is its own problem, not held against later events."""
        return tidy(max(self.silver_at_start, 0) + self.silver_gained + self.adjusted_by("silver"))

    # Talents

    @cached_property
    def loans(self) -> Mapping[str, Loan]:
        return MappingProxyType(loans(self.character))

    def is_early(self, talent: str, discipline: str) -> bool:
        """Whether the rulebook has the talent by its last circle, whatever the later edition's list says."""
        return talent in DISCIPLINES.get(self.character, discipline).by_circle_8

    def circle_of(self, talent: str, discipline: str) -> int:
        """The circle at which a talent on the discipline's list comes."""
        listed = self.talent_lists[discipline][talent]
        is_sooner = listed > CIRCLES_IN_THE_RULEBOOK and self.is_early(talent, discipline)
        return CIRCLES_IN_THE_RULEBOOK if is_sooner else listed

    def is_listed(self, talent: str) -> bool:
        """Whether the talent is a discipline's own, so that Versatility can't borrow it."""
        for name, talents in self.talent_lists.items():
            if talent in talents:
                is_sure = talents[talent] <= CIRCLES_IN_THE_RULEBOOK and not self.is_early(talent, name)
                if is_sure or self.is_open(talent, name):
                    return True
        return False

    def is_open(self, talent: str, discipline: str) -> bool:
        """Whether the adept has reached a talent on the discipline's list."""
        return self.circle_of(talent, discipline) <= self.circles[discipline] or talent in self.brought

    def held_as(self, talent: str) -> str:
        """The id under which a talent is held: the first discipline's own weaving has the general name."""
        return THREAD_WEAVING if talent == id_of(self.discipline.weaving) else talent

    def borrowed(self) -> list[str]:
        """The talents that were learned through Versatility."""
        return [name for name in self.talents if not self.is_listed(name)]

    def discipline_talents(self) -> set[str]:
        """The talents on which karma may be spent."""
        return {
            weaving_of(self.character, discipline) if name == THREAD_WEAVING else name
            for discipline, _ in self.disciplines()
            for name in discipline.discipline_talents
        }

    def most_threads(self) -> int:
        """How many threads the adept can hold: the rank of their best kind of Thread Weaving."""
        rows = TALENTS.rows(self.character)
        return max((rank for name, rank in self.talents.items() if rows[name].weaving), default=0)

    # Conditions

    def _situation(self, row: Situation) -> Condition:
        condition = self.condition_of(row.label, row.effects, row.source)
        return condition._replace(rounds=row.rounds, ends_with="fight", strain=row.strain, about=row.about)

    def usual_conditions(self) -> Sequence[Condition]:
        return [self._situation(row) for row in CONDITIONS.rows(self.character).values()]

    def usual_condition(self, name: str) -> Condition | None:
        rows = CONDITIONS.rows(self.character)
        row = rows.get(name) or rows.get(id_of(name))
        return self._situation(row) if row else None

    def condition_of(self, label: str, amounts: Mapping[str, int], source: str = "") -> Condition:
        effects = tuple(Effect(target_of(name), amount, label, source) for name, amount in amounts.items())
        return Condition(label, effects, effects_text(amounts), source=source)

    def condition_changed(self, condition: Condition) -> None:
        if any(effect.target in _BEHIND_THE_RATINGS for effect in condition.effects):
            self.figures_changed()

    def is_changed_by_a_fights_end(self) -> bool:
        return bool(self.casting or self.last_cast) or super().is_changed_by_a_fights_end()

    def end_fight(self) -> None:
        super().end_fight()
        self.casting, self.last_cast = None, ""

    # Things

    def belongings(self) -> list[Possession]:
        return [self.possessions[identity] for identity in sorted(self.possessions)]

    def in_use(self) -> list[Possession]:
        return [each for each in self.belongings() if not each.is_stowed]

    def worn(self) -> list[Possession]:
        """The best armor and the best shield that are not stowed. One with a thread woven to it is the best."""

        def worth(piece: Possession) -> tuple[int, int]:
            return self.threads.get(piece.pattern, 0), piece.item.physical + piece.item.mystic + piece.forged

        in_use = self.in_use()
        kinds = ([each for each in in_use if each.item.kind == kind] for kind in ("armor", "shield"))
        return [max(pieces, key=worth) for pieces in kinds if pieces]

    def _effects_of_things(self) -> Iterator[Effect]:
        worn = self.worn()
        for each in self.in_use():
            if each in worn or not each.item.is_worn:
                yield from effects_of_item(self.character, each, self.threads.get(each.pattern, 0))

    def _rank_under(self, effects: Iterable[Effect], talent: str) -> int:
        """A talent's rank with the effects on it. They add nothing to a talent that is not held."""
        if not (bought := self.talents.get(talent, 0)):
            return 0
        target = target_of(talent)
        return max(bought + int(sum(effect.amount for effect in effects if effect.target == target)), 0)

    def rank(self, talent: str) -> int:
        """A talent's rank, with what items, conditions and adjustments add."""
        return self._rank_under(chain(self._effects_of_things(), super().effects()), talent)

    def effects(self) -> Iterator[Effect]:
        character, race, discipline = self.character, self.race, self.discipline
        of_things, of_the_moment = list(self._effects_of_things()), list(super().effects())
        yield from of_things
        if rank := self._rank_under(of_things + of_the_moment, DURABILITY):
            if len(self.circles) > 1 and not rule(character, "first-durability").on:
                discipline = max((each for each, _ in self.disciplines()), key=lambda each: each.durability_death)
            label, source = f"Durability rank {rank}", discipline.source
            yield Effect("death_rating", rank * discipline.durability_death, label, source)
            yield Effect("unconsciousness_rating", rank * discipline.durability_unconsciousness, label, source)
        if rank := self._rank_under(of_things + of_the_moment, VITALITY):
            yield Effect("recovery_tests", rank, f"Vitality rank {rank}", OTHER_EDITION)
        if race.tail_damage and fold(TAIL_ATTACK) not in self.conditions:
            yield Effect(f"{TAIL_ATTACK_ID}_step", TAIL_PENALTY, TAIL_ATTACK, race.source or UNCONFIRMED)
        for figure, amount in race.bonuses.items():
            yield Effect(figure, amount, race.label, race.source or race.bonus_source)
        yield from circle_bonuses(character, self.disciplines())
        if self.wounds > 1:
            yield Effect(EVERY_TEST, 1 - self.wounds, f"{self.wounds} Wounds, less the first")
        yield from of_the_moment
