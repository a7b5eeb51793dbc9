"""Offering what the GM has kept, and forgetting it."""

from functools import partial

from rules.downtime.kit import Kit
from rules.engine.actions.context import Action
from rules.engine.career.conditions import StartCondition
from rules.fight.fighters import Fighter
from rules.fight.resolving import Do
from saves.preparation.kits import KitFile
from tui.base.app import BaseApp
from tui.dialogs.menu import Menu, MenuItem
from tui.questions.conditions import conditions_menu
from tui.screens.gm_table.questions import Act


def conditions_with_the_kept(app: BaseApp, file: KitFile, fighter: Fighter, act: Act) -> Menu:
    def do(action: Action) -> None:
        act(Do(action))
        if isinstance(action, StartCondition) and action not in kept:
            file.change(lambda kit: kit.with_condition(action))

    kept = file.read().conditions
    return conditions_menu(app, fighter.body.character, fighter.sheet, do, kept=kept)


def forgetting_menu(app: BaseApp, file: KitFile) -> Menu:
    def forget(name: str, change: "partial[Kit]") -> None:
        file.change(change)
        app.say(f"{name} is forgotten.")

    kit, items = file.read(), []
    for body in kit.opponents:
        change = partial(Kit.without_opponent, body=body)
        items.append(
            MenuItem(body.name, partial(forget, body.name, change), "villain" if body.villain else "stat block")
        )
    for name in (each.name for each in kit.conditions):
        items.append(MenuItem(name, partial(forget, name, partial(Kit.without_condition, name=name)), "condition"))
    return Menu("Forget which?", items, "It is no longer offered. Encounters that have it keep it.")
