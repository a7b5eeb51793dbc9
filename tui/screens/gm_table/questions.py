"""The GM's questions about whoever is selected at the table."""

from collections.abc import Callable, Sequence
from functools import partial

from rules.engine.rolling import Attempt
from rules.engine.schema.shapes import Whole
from rules.engine.sheet import Sheet
from rules.engine.sheet.roll_kinds import INITIATIVE
from rules.engine.words import joined
from rules.fight import Choice
from rules.fight.scene import Play
from rules.fight.turns import EndTurn, SetInitiative
from saves.sheets.printout import first_problems
from tui.dialogs.form import Field, Form
from tui.dialogs.menu import Menu, MenuItem
from tui.dialogs.reader import Reader
from tui.widgets.lines import TextLine
from tui.widgets.sheet.boxes import whole_sheet
from tui.widgets.sheet.explanations import problem_lines

Act = Callable[[Play], object]
AttemptAt = Callable[[Choice], Attempt]


def sheet_reader(sheet: Sheet) -> Reader:
    def lay_out(size: int) -> list[TextLine]:
        problems = [line for each in first_problems(sheet.problems) for line in problem_lines(each, size)]
        return [*problems, *whole_sheet(sheet, size)]

    return Reader(f"{sheet.name} · {sheet.summary}", lay_out).add_class("wide")


def _item(choice: Choice, attempt_at: AttemptAt, choose: Callable[[Choice], object]) -> MenuItem:
    done, needed = choice.progress
    details = [f"thread {done + 1} of {needed}" if done < needed else ""]
    if choice.prospect:
        dice, _, difficulty = choice.prospect((), attempt_at(choice))
        details.append(f"{dice} against {difficulty}" if difficulty else str(dice))
    detail = choice.refusal or joined(", ", *details, choice.tally)
    describe = (
        partial(joined, ". ", choice.tally.capitalize(), choice.about) if choice.about and choice.targets else None
    )
    return MenuItem(choice.label, partial(choose, choice), detail, describe)


def choices_menu(
    topic: str,
    choices: Sequence[Choice],
    attempt_at: AttemptAt,
    choose: Callable[[Choice], object],
    last: MenuItem,
    *,
    is_awaited: bool,
) -> Menu:
    """An initiative that `is_awaited` comes first."""
    listed = sorted((each for each in choices if not isinstance(each.play, EndTurn)), key=lambda each: each.precedence)
    if is_awaited:
        listed.sort(key=lambda each: not (each.test and each.test.kind == INITIATIVE))
    return Menu(topic, [*(_item(each, attempt_at, choose) for each in listed), last])


def answers_menu(
    name: str, answers: Sequence[Choice], attempt_at: AttemptAt, choose: Callable[[Choice], object], last: MenuItem
) -> Menu:
    return Menu(f"{name}: {answers[0].group}", [*(_item(each, attempt_at, choose) for each in answers), last])


def initiative_form(name: str, act: Act) -> Form:
    total = Field("Initiative", Whole(-99, 999))
    return Form(name, [total], lambda: act(SetInitiative(total.value)))
