"""Offering the conditions that the GM has kept, and forgetting what they have kept."""

from collections.abc import Callable
from functools import partial

from rules.downtime.kit import Kit
from rules.engine.actions.context import Action
from rules.engine.career.conditions import StartCondition
from rules.fight.resolving import Do
from rules.fight.state.fighters import Fighter
from saves.preparation.kits import KitFile
from saves.preparation.villains import forget_villain
from saves.table.gm import GmTable
from saves.toml import Unreadable
from tui.base.app import BaseApp
from tui.dialogs.menu import Menu, MenuItem
from tui.questions.playing.conditions import conditions_menu
from tui.screens.gm_table.questions import Act


def conditions_with_the_kept(app: BaseApp, file: KitFile, fighter: Fighter, act: Act) -> Menu:
    def do_and_keep(action: Action) -> None:
        act(Do(action))
        if isinstance(action, StartCondition):
            file.change(lambda kit: kit.with_condition(action))

    character, sheet = fighter.body.character, fighter.sheet
    try:
        return conditions_menu(app, character, sheet, do_and_keep, kept=file.read().conditions)
    except Unreadable as error:  # The fight goes on without the kit.
        app.toast(str(error), "warning")
        return conditions_menu(app, character, sheet, lambda action: act(Do(action)))


def forgetting_menu(app: BaseApp, table: GmTable) -> Menu:
    def item(name: str, kind: str, forget: Callable[[], object]) -> MenuItem:
        def run() -> None:
            forget()
            app.say(f"{name} is forgotten.")

        return MenuItem(name, run, kind)

    kit, change, items = table.kit.read(), table.kit.change, []
    for name in (each.name for each in kit.opponents):
        items.append(item(name, "stat block", partial(change, partial(Kit.without_opponent, name=name))))
    for body in table.villains.of(kit.game):
        items.append(item(body.name, "villain", partial(forget_villain, table.villains.file_of(body))))
    for name in (each.name for each in kit.conditions):
        items.append(item(name, "condition", partial(change, partial(Kit.without_condition, name=name))))
    return Menu("Forget which?", items, "It is no longer offered. Encounters that have it keep it.")
