"""Experience, levels, and what is bought with them."""

from collections.abc import Mapping

from rules.character import Character
from rules.edd2 import tables
from rules.edd2.tables import IMPROVEMENTS, POWERS, SKILLS, race_of, skill_cap, starting_level
from rules.ledger import COUNT, Career, Entry, EntryKind, Quote, Tally, adding, tally_of
from rules.sheet import Kind
from rules.steps.play import DAMAGE_KINDS
from rules.words import counted, with_article

EXPERIENCE_PER_LEVEL = 10
BUY_OFF = "buy-off-vulnerability"


def _collect(tally: Tally, entry: Entry) -> None:
    tally.collect(entry.kind, entry.what, 1)


ENTRY_KINDS = {
    **DAMAGE_KINDS,
    "experience": EntryKind("Experience", adding("experience"), COUNT),
    "improvement": EntryKind("Improvement", _collect, what=IMPROVEMENTS.choice, is_purchase=True),
    "skill": EntryKind("Skill level", _collect, what=SKILLS.choice, is_purchase=True),
    "power": EntryKind("Power", what=POWERS.choice, is_purchase=True),
}


def taken(character: Character, name: str) -> int:
    """How much of an improvement or a skill the character has by now, without auditing the career."""
    kind, key = ("skill", tables.SKILL_LEVELS) if name in SKILLS.book else ("improvement", tables.BOUGHT)
    return character[key].get(name, 0) + tally_of(character).groups.get(kind, {}).get(name, 0)


def ban_on(character: Character, improvement: str) -> str:
    race = race_of(character)
    if improvement in race.banned:
        return (
            f"{with_article(race.label.lower()).capitalize()} can't take "
            f"{IMPROVEMENTS.get(character, improvement).label}"
        )
    if improvement == BUY_OFF and not race.vulnerable:
        return "There is no vulnerability to buy off"
    return ""


def most_of(character: Character, improvement: str, level: int) -> int:
    """The first edition's limits: an attribute once, and no more health levels than levels."""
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


def _kind_of_overspending(character: Character, bought: Mapping[str, int], over: int) -> Kind:
    """Advice while the book's real costs might yet fit the budget."""
    return "illegal" if tables.costs_are_set(character) or over > _doubtful_cost(character, bought) else "advice"


def overspending(character: Character) -> Kind:
    over = points_spent_at_creation(character) - points_at_creation(character)
    return _kind_of_overspending(character, character[tables.BOUGHT], over)


class Hero(Career):
    """The creation choices with the ledger's purchases on top."""

    def __init__(self, character: Character) -> None:
        super().__init__()
        self.character = character
        self.held = {
            "improvement": dict(character[tables.BOUGHT]),
            "skill": dict(character[tables.SKILL_LEVELS]),
            "power": dict(character[tables.GRANTED]),
        }
        self.spent = points_spent_at_creation(character)
        tally = tally_of(character)
        self.replay(tally.purchases)
        self.level = self.level_at(tally.totals)

    def has(self, improvement: str) -> int:
        return self.held["improvement"].get(improvement, 0)

    def bonus_experience(self, awarded: float) -> int:
        return int(awarded) // EXPERIENCE_PER_LEVEL if race_of(self.character).learns_faster else 0

    def level_at(self, totals: Mapping[str, float]) -> int:
        awarded = int(totals.get("experience", 0))
        return starting_level(self.character) + (awarded + self.bonus_experience(awarded)) // EXPERIENCE_PER_LEVEL

    def skill_levels_left(self, level: int) -> int:
        return level + self.has("skill") - sum(self.held["skill"].values())

    def quote(self, entry: Entry, totals: Mapping[str, float]) -> Quote:
        character, level = self.character, self.level_at(totals)
        count = self.held[entry.kind].get(entry.what, 0)
        if entry.kind == "skill":
            if count >= skill_cap(level):
                return Quote(0, f"At level {level} a skill can't go above {skill_cap(level)}.")
            return Quote(
                0,
                "" if self.skill_levels_left(level) > 0 else "No free skill level is left; buy one first.",
                overspending(character),
            )
        if entry.kind == "power":
            power = POWERS.get(character, entry.what)
            cost, most = power.cost, power.most
            if not self.has("faith") or character[tables.DEITY] not in power.deities:
                return Quote(cost, "It takes a faith level, and a deity who grants it.")
        else:
            cost, most = IMPROVEMENTS.get(character, entry.what).cost, most_of(character, entry.what, level)
            if ban := ban_on(character, entry.what):
                return Quote(cost, f"{ban}.")
        if count >= most:
            return Quote(cost, "You have as much of it as you can.", "advice")
        if cost > (left := level * tables.POINTS_PER_LEVEL.of(character) - self.spent):
            bought = self.held["improvement"] | ({entry.what: count + 1} if entry.kind == "improvement" else {})
            kind = _kind_of_overspending(character, bought, cost - left)
            return Quote(cost, f"It costs {counted(cost, 'point')}, with {left} saved.", kind)
        return Quote(cost)

    def take(self, entry: Entry) -> None:
        held = self.held[entry.kind]
        held[entry.what] = held.get(entry.what, 0) + 1
