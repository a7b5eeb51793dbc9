"""Asking for waivers and adjustments, and removing them."""

from collections.abc import Callable, Sequence
from functools import partial

from rules import Refusal
from rules.catalogue import load
from rules.engine.actions.context import Action
from rules.engine.actions.exceptions import Adjust, Unadjust, Unwaive, Waive
from rules.engine.actions.own_rows import RemoveOwnRow
from rules.engine.character import Character
from rules.engine.character.keys import WAIVERS
from rules.engine.schema.shapes import LABEL, Whole
from rules.engine.sheet import Problem, Value
from tui.base.app import BaseApp
from tui.dialogs.form import Field, Form
from tui.dialogs.menu import Menu, MenuItem

Do = Callable[[Action], object]

_AMOUNT = Whole(-9999, 9999, may_be_zero=False)


def ask_to_waive(app: BaseApp, problem: Problem | None, do: Do) -> None:
    if problem is None or not problem.rule:
        raise Refusal("Select a problem to waive it.")
    why = Field("Reason", LABEL)
    app.show(Form("Waive this problem", [why], lambda: do(Waive(problem.rule, why.value)), problem.message))


def ask_to_adjust(app: BaseApp, values: Sequence[Value], do: Do) -> None:
    def ask(value: Value) -> None:
        amount, why = Field("Add", _AMOUNT), Field("Reason", LABEL)
        app.show(Form(f"Adjust {value.label}", [amount, why], lambda: do(Adjust(value.id, amount.value, why.value))))

    numbers = [value for value in values if not isinstance(value.value, str)]
    if not numbers:
        raise Refusal("Select a number to adjust it.")
    if len(numbers) == 1:
        ask(numbers[0])
    else:
        app.show(Menu("Adjust which?", [MenuItem(value.label, partial(ask, value), value.text) for value in numbers]))


def removal_menu(character: Character, do: Do) -> Menu:
    game = load(character.game)
    removals: list[Action] = [Unwaive(rule) for rule in character[WAIVERS]]
    removals += [Unadjust(each) for each in game.ledger.career(character).adjustments]
    lines = game.sheet(character).exceptions
    choices = [
        MenuItem(line.label, partial(do, action), line.text) for line, action in zip(lines, removals, strict=True)
    ]
    for table in game.tables:
        for name in table.own_rows(character):
            choices.append(MenuItem(f"Own {table.noun}", partial(do, RemoveOwnRow(table.name, name)), name))
    if not choices:
        raise Refusal("There is no waiver, adjustment or row of your own to remove.")
    return Menu("Remove", choices)
