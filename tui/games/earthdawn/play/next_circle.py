"""What the next circle needs, costs and brings."""

from collections.abc import Callable
from functools import partial

from rules import Refusal
from rules.engine.actions.context import Action
from rules.engine.sheet.sources import OTHER_EDITION
from rules.engine.words import listed
from rules.games.earthdawn.actions import ReachNextCircle
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.adept.abilities import abilities_at
from rules.games.earthdawn.adept.circles import next_circle_needs, training_fee, way_to_next_circle, why_no_new_circle
from rules.games.earthdawn.adept.prices import increase_price
from rules.games.earthdawn.events.legend import brings_an_increase
from rules.games.earthdawn.money import coins
from rules.games.earthdawn.tables import DISCIPLINES, TALENTS, rule
from rules.games.earthdawn.tables.effect_names import ATTRIBUTE_IDS
from saves.sheets.printout import marks
from tui.dialogs.menu import Menu, MenuItem


class NextCircle:
    def __init__(self, adept: Adept, discipline: str) -> None:
        self._adept, self._discipline = adept, DISCIPLINES.get(adept.character, discipline)
        self._circle = adept.circles[discipline] + 1
        self._needs = next_circle_needs(adept, discipline)
        self._way = way_to_next_circle(adept, discipline)
        self._fee = training_fee(adept.character, self._circle)
        self.is_open = self._way is not None
        self.cost = sum((self._way or {}).values())
        self.is_affordable = self.cost <= max(adept.legend_points, 0)

    def _label(self, talent: str) -> str:
        return TALENTS.get(self._adept.character, talent).label

    def _what_it_needs(self) -> str:
        assert self._needs and self._way is not None
        wanted, rank = self._needs
        held = self._adept.talents
        needs = f"It needs {wanted} talents at rank {rank}, one of them of circle {self._circle - 1}"
        if not self._way:
            return f"{needs}, and you have them."
        raised = ", ".join(f"{self._label(name)} {held.get(name, 0)}→{rank}" for name in self._way)
        return f"{needs}. The cheapest way: {raised}."

    def _what_it_brings(self) -> str:
        adept, discipline = self._adept, self._discipline
        talents = adept.talent_lists[discipline.id]
        gains = [self._label(name) for name in talents if adept.circle_of(name, discipline.id) == self._circle]
        gains += abilities_at(adept.character, discipline, self._circle)
        if brings_an_increase(adept, discipline.id):
            gains.append("an attribute increase")
        return f"It brings {listed(gains)}{marks([self._discipline.source or OTHER_EDITION])}." if gains else ""

    @property
    def _loses_an_increase(self) -> bool:
        adept = self._adept
        may_raise = any(not increase_price(adept, name).fault for name in ATTRIBUTE_IDS)
        return may_raise and brings_an_increase(adept, self._discipline.id)

    def _what_it_costs(self) -> str:
        source = rule(self._adept.character, "training-fees").source
        costs = [f"{self.cost:,} Legend Points"] if self.cost else []
        if self._fee:
            costs.append(f"{coins(self._fee)} for a trainer ({source})")
        return f"Circle {self._circle} costs {listed(costs)}." if costs else f"Circle {self._circle} is yours to take."

    def in_short(self, key: str) -> str:
        if not self.is_open:
            return why_no_new_circle(self._adept, self._discipline.id)
        return f"{self._what_it_costs()} {key.capitalize()} shows the cheapest way."

    def confirmation(self, do: Callable[[Action], object]) -> Menu:
        if not self.is_open:
            raise Refusal(why_no_new_circle(self._adept, self._discipline.id))

        def going_up(label: str, fee: int, detail: str = "") -> MenuItem:
            return MenuItem(label, partial(do, ReachNextCircle(self._discipline.id, fee)), detail)

        choices = [going_up("Advance", 0)]
        if self._fee:
            choices = [going_up("Advance, without a fee", 0, "settle it with your GM")]
        if 0 < self._fee <= self._adept.silver:
            choices.insert(0, going_up(f"Advance, and pay {coins(self._fee)}", self._fee))
        warning = ""
        if not self.is_affordable:
            lacking = self.cost - self._adept.legend_points
            choices = [MenuItem("Not yet", detail=f"it takes {lacking:,} more Legend Points")]
        elif self._loses_an_increase:
            warning = "This circle's attribute increase is still open, and would be lost."
            choices.insert(0, MenuItem("Not yet", detail="first raise an attribute"))
        else:
            choices.append(MenuItem("Not yet"))
        costs = self._what_it_costs()
        if self._fee:
            costs += f" The purse holds {coins(self._adept.silver)}."
        text = "\n".join(filter(None, (warning, self._what_it_needs(), costs, self._what_it_brings())))
        return Menu(f"{self._discipline.label} circle {self._circle}", choices, text)
