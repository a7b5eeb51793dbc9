"""Saying what the next circle needs, costs and brings, and asking whether to take it."""

from collections.abc import Callable
from functools import partial

from rules.engine.actions.context import Action
from rules.engine.character import Character
from rules.engine.sheet.sources import OTHER_EDITION
from rules.engine.words import joined, listed
from rules.games.earthdawn.actions import ReachNextCircle
from rules.games.earthdawn.adept import Adept
from rules.games.earthdawn.advancement.next_circle import NextCircle
from rules.games.earthdawn.money import coins
from rules.games.earthdawn.tables import TALENTS, rule
from saves.sheets.printout import marks
from tui.dialogs.menu import Menu, MenuItem


def _needs_text(character: Character, way: NextCircle) -> str:
    rank = way.rank_needed
    needs = f"It needs {way.talents_needed} talents at rank {rank}, one of them of circle {way.circle - 1}"
    if not way.to_raise:
        return f"{needs}, and you have them."
    raised = ", ".join(f"{TALENTS.get(character, name).label} {held}→{rank}" for name, held in way.to_raise.items())
    return f"{needs}. The cheapest way: {raised}."


def costs_text(character: Character, way: NextCircle) -> str:
    costs = [f"{way.cost:,} Legend Points"] if way.cost else []
    if way.fee:
        costs.append(f"{coins(way.fee)} for a trainer ({rule(character, 'training-fees').source})")
    return f"Circle {way.circle} costs {listed(costs)}." if costs else f"Circle {way.circle} is yours to take."


def circle_menu(adept: Adept, way: NextCircle, do: Callable[[Action], object]) -> Menu:
    def going_up(label: str, fee: int, detail: str = "") -> MenuItem:
        return MenuItem(label, partial(do, ReachNextCircle(way.discipline.id, fee)), detail)

    choices = [going_up("Advance", 0)]
    if way.fee:
        choices = [going_up("Advance, without a fee", 0, "settle it with your GM")]
        if way.can_pay_fee:
            choices.insert(0, going_up(f"Advance, and pay {coins(way.fee)}", way.fee))
    warning = ""
    if way.points_lacking:
        choices = [MenuItem("Not yet", detail=f"it takes {way.points_lacking:,} more Legend Points")]
    elif way.loses_an_increase:
        warning = "This circle's attribute increase is still open, and would be lost."
        choices.insert(0, MenuItem("Not yet", detail="first raise an attribute"))
    else:
        choices.append(MenuItem("Not yet"))
    costs = costs_text(adept.character, way)
    if way.fee:
        costs += f" The purse holds {coins(adept.silver)}."
    gains = f"It brings {listed(way.gains)}{marks([way.discipline.source or OTHER_EDITION])}." if way.gains else ""
    text = joined("\n", warning, _needs_text(adept.character, way), costs, gains)
    return Menu(f"{way.discipline.label} circle {way.circle}", choices, text)
