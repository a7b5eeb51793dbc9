"""Experience, levels, and what is bought with them."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from rules.engine.career import HIT, MONEY, THING, Career
from rules.engine.career.history import LedgerRules
from rules.engine.character import Character
from rules.engine.character.events import FREE, EventKind, Terms
from rules.engine.schema.shapes import COUNT
from rules.engine.sheet import Part, Severity
from rules.engine.words import counted, with_article
from rules.games.edd2 import tables
from rules.games.edd2.armor import in_use
from rules.games.edd2.tables import IMPROVEMENTS, POWERS, SKILLS, Item, race_of, skill_cap, starting_level

EXPERIENCE_PER_LEVEL = 10
BUY_OFF = "buy-off-vulnerability"


def ban_on(character: Character, improvement: str) -> str:
    race = race_of(character)
    if improvement in race.banned:
        who = with_article(race.label.lower()).capitalize()
        return f"{who} can't take {IMPROVEMENTS.get(character, improvement).label}"
    if improvement == BUY_OFF and not race.vulnerable:
        return "There is no vulnerability to buy off"
    return ""


def most_of(character: Character, improvement: str, level: int) -> int:
    """How often an improvement can be taken. In the first edition: an attribute once, and health once a level."""
    most = IMPROVEMENTS.get(character, improvement).most
    return min(most, level) if improvement == "health" else most - (improvement in race_of(character).attributes)


def points_at_creation(character: Character) -> int:
    return starting_level(character) * tables.POINTS_PER_LEVEL.of(character)


def points_spent_at_creation(character: Character) -> int:
    improvements, powers = IMPROVEMENTS.rows(character), POWERS.rows(character)
    bought = sum(improvements[name].cost * count for name, count in character[tables.BOUGHT].items())
    return bought + sum(powers[name].cost * count for name, count in character[tables.GRANTED].items())


def _doubtful_cost(character: Character, bought: Mapping[str, int]) -> int:
    """How much of the price rests on stand-in costs. The book says only that each improvement costs at least 1."""
    rows = IMPROVEMENTS.rows(character)
    return sum(max(rows[name].cost - 1, 0) * count for name, count in bought.items() if rows[name].source)


def _kind_of_overspending(character: Character, bought: Mapping[str, int], over: int) -> Severity:
    """How grave overspending is: only advice, while the book's real costs might yet fit the budget."""
    return "illegal" if tables.costs_are_set(character) or over > _doubtful_cost(character, bought) else "advice"


def overspending(character: Character) -> Severity:
    over = points_spent_at_creation(character) - points_at_creation(character)
    return _kind_of_overspending(character, character[tables.BOUGHT], over)


class Hero(Career):
    def __init__(self, character: Character) -> None:
        super().__init__(character)
        self.race = race_of(character)
        self.improvements = dict(character[tables.BOUGHT])
        self.skills = dict(character[tables.SKILL_LEVELS])
        self.powers = dict(character[tables.GRANTED])
        self.points_spent = points_spent_at_creation(character)
        self.experience_awarded = 0

    def has(self, improvement: str) -> int:
        return self.improvements.get(improvement, 0)

    def attribute(self, name: str) -> int:
        return self.has(name) + (name in self.race.attributes)

    @cached_property
    def items(self) -> Sequence[Item]:
        return in_use(self.character)

    def item_parts(self, field: str) -> list[Part]:
        """A part for each item in use, from one field of its row."""
        return [Part(item.label, getattr(item, field), item.source) for item in self.items]

    @property
    def bonus_experience(self) -> int:
        return self.experience_awarded // EXPERIENCE_PER_LEVEL if self.race.learns_faster else 0

    @property
    def level(self) -> int:
        gained = (self.experience_awarded + self.bonus_experience) // EXPERIENCE_PER_LEVEL
        return starting_level(self.character) + gained

    @property
    def skill_levels_left(self) -> int:
        return self.level + self.has("skill") + self.points_adjusted_by("skill_levels") - sum(self.skills.values())

    @property
    def points_left(self) -> int:
        earned = self.level * tables.POINTS_PER_LEVEL.of(self.character)
        return earned + self.points_adjusted_by("improvement_points") - self.points_spent

    def take(self, held: dict[str, int], name: str, cost: int, most: int, ban: str) -> Terms:
        """Buys one more of an improvement or a power."""
        left = self.points_left
        held[name] = held.get(name, 0) + 1
        self.points_spent += cost
        if ban:
            return Terms(cost, f"{ban}.")
        if cost > left:
            severity = _kind_of_overspending(self.character, self.improvements, cost - left)
            return Terms(cost, f"It costs {counted(cost, 'point')}, with {left} saved.", severity)
        return Terms(cost, "You have as much of it as you can." if held[name] > most else "", "advice")


class AwardExperience(NamedTuple):
    points: int

    def happen(self, hero: Hero) -> Terms:
        hero.experience_awarded += self.points
        if hero.level > tables.HIGHEST_LEVEL:
            return Terms(0, f"That makes level {hero.level}, and the highest is {tables.HIGHEST_LEVEL}.", "advice")
        return FREE


class Improve(NamedTuple):
    improvement: str

    def happen(self, hero: Hero) -> Terms:
        character, name = hero.character, self.improvement
        cost = IMPROVEMENTS.get(character, name).cost
        most = most_of(character, name, hero.level)
        return hero.take(hero.improvements, name, cost, most, ban_on(character, name))


class GainPower(NamedTuple):
    power: str

    def happen(self, hero: Hero) -> Terms:
        power = POWERS.get(hero.character, self.power)
        is_granted = hero.has("faith") and power.is_granted_by(hero.character[tables.DEITY])
        ban = "" if is_granted else "It takes a faith level, and a deity who grants it"
        return hero.take(hero.powers, self.power, power.cost, power.most, ban)


class RaiseSkill(NamedTuple):
    skill: str

    def happen(self, hero: Hero) -> Terms:
        hero.skills[self.skill] = hero.skills.get(self.skill, 0) + 1
        if hero.skills[self.skill] > skill_cap(hero.level):
            return Terms(0, f"At level {hero.level} a skill can't go above {skill_cap(hero.level)}.")
        if hero.skill_levels_left < 0:
            return Terms(0, "No free skill level is left; buy one first.", overspending(hero.character))
        return FREE


LEDGER_RULES = LedgerRules(
    Hero,
    HIT,
    MONEY,
    THING,
    EventKind("experience", "Experience", AwardExperience, amount=COUNT),
    EventKind("improvement", "Improvement", Improve, what=IMPROVEMENTS.choice),
    EventKind("skill", "Skill level", RaiseSkill, what=SKILLS.choice),
    EventKind("power", "Power", GainPower, what=POWERS.choice),
)
