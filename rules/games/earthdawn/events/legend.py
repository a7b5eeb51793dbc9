"""Legend Points, and what they buy."""

from typing import NamedTuple

from rules.engine.character.events import FREE, Terms
from rules.engine.words import match
from rules.games.earthdawn.adept import Adept, prices
from rules.games.earthdawn.adept.choices import GENERAL
from rules.games.earthdawn.adept.circles import why_no_new_circle
from rules.games.earthdawn.adept.talent_lists import DURABILITY, VITALITY, talents_of, with_early_talents
from rules.games.earthdawn.events.goods import SilverChange
from rules.games.earthdawn.tables import DISCIPLINES, KNACKS, TALENTS, rule


def pay(adept: Adept, cost: int, fault: str = "") -> Terms:
    left = adept.legend_points
    adept.legend_spent += cost
    if not fault and cost > max(left, 0):
        fault = f"It costs {cost:,} Legend Points, with {left:,} to spend."
    return Terms(cost, fault)


class AwardLegend(NamedTuple):
    points: int

    def happen(self, adept: Adept) -> Terms:
        adept.legend_awarded += self.points
        return FREE


class SpendLegend(NamedTuple):
    """Legend Points spent on something that the rules here don't know. The entry's note says what."""

    points: int

    def happen(self, adept: Adept) -> Terms:
        return pay(adept, self.points)


class RaiseTalent(NamedTuple):
    talent: str

    def happen(self, adept: Adept) -> Terms:
        terms = pay(adept, *prices.talent_price(adept, self.talent))
        adept.talents[self.talent] = adept.talents.get(self.talent, 0) + 1
        if self.talent in (DURABILITY, VITALITY):
            adept.figures_changed()
        return terms


class LearnKnack(NamedTuple):
    knack: str
    self_taught: bool = False

    def happen(self, adept: Adept) -> Terms:
        terms = pay(adept, *prices.knack_price(adept, KNACKS.get(adept.character, self.knack), self.self_taught))
        adept.knacks[self.knack] = 1
        return terms


def _raise_skill(skills: dict[str, int], typed: str) -> prices.Price:
    name = match(typed, skills) or typed
    skills[name] = skills.get(name, 0) + 1
    return prices.skill_price(skills[name])


class RaiseKnowledge(NamedTuple):
    skill: str

    def happen(self, adept: Adept) -> Terms:
        return pay(adept, *_raise_skill(adept.knowledge, self.skill))


class RaiseArtisan(NamedTuple):
    skill: str

    def happen(self, adept: Adept) -> Terms:
        return pay(adept, *_raise_skill(adept.artisan, self.skill))


class RaiseSkill(NamedTuple):
    """A general skill: what a talent does, learned without magic."""

    talent: str

    def happen(self, adept: Adept) -> Terms:
        cost, fault = _raise_skill(adept.general, self.talent)
        may_be = TALENTS.get(adept.character, self.talent).skill or self.talent in adept.character[GENERAL]
        return pay(adept, cost, fault if may_be else "It can't be learned as a skill.")


class RaiseAttribute(NamedTuple):
    attribute: str

    def happen(self, adept: Adept) -> Terms:
        terms = pay(adept, *prices.increase_price(adept, self.attribute))
        adept.increases[self.attribute] = adept.increases.get(self.attribute, 0) + 1
        adept.may_increase = False
        adept.figures_changed()
        return terms


def brings_an_increase(adept: Adept, discipline: str) -> bool:
    """Whether the discipline's next circle brings an attribute increase. An unused one is then lost."""
    every = 1 if discipline == adept.discipline.id else rule(adept.character, "later-increases").figure()
    return every > 0 and (adept.circles[discipline] + 1) % every == 0


class GainCircle(NamedTuple):
    discipline: str = ""
    """The discipline that rises; empty for the first."""
    silver: float = 0
    """The trainer's fee, as a negative amount."""

    def happen(self, adept: Adept) -> Terms:
        name = self.discipline or adept.discipline.id
        if name not in adept.circles:
            return Terms(0, "You do not follow that discipline.")
        fault = why_no_new_circle(adept, name)
        adept.may_increase |= brings_an_increase(adept, name)
        adept.circles[name] += 1
        adept.figures_changed()
        paid = SilverChange(self.silver).happen(adept)
        return Terms(0, fault) if fault else paid


class TakeUpDiscipline(NamedTuple):
    """Takes up a discipline, and buys the first rank of each of its first-circle talents that is new."""

    discipline: str

    def happen(self, adept: Adept) -> Terms:
        discipline = DISCIPLINES.get(adept.character, self.discipline)
        terms = pay(adept, *prices.discipline_price(adept, discipline))
        if discipline.id not in adept.circles:
            adept.talents |= dict.fromkeys(prices.talents_taught_by(adept, discipline), 1)
            adept.circles[discipline.id] = 1
            adept.talent_lists[discipline.id] = with_early_talents(discipline, talents_of(adept.character, discipline))
            adept.figures_changed()
        return terms
