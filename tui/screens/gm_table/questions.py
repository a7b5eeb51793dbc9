"""The GM's questions about whoever is selected at the table."""

from collections.abc import Callable
from functools import partial

from rules import Refusal
from rules.catalogue import load
from rules.engine.actions.context import Action
from rules.engine.career import Healing
from rules.engine.result import FollowUp, Result
from rules.engine.rolling import Attempt
from rules.engine.schema.shapes import COUNT, LABEL, Text, Whole
from rules.engine.sheet import Rollable, Sheet
from saves.sheets.printout import shortened_list
from tui.base.app import BaseApp
from tui.dialogs.form import Field, Form
from tui.dialogs.menu import Choice, Menu
from tui.dialogs.reader import Reader
from tui.questions.conditions import conditions_menu
from tui.screens.fighting import Fighting, fighting_of
from tui.screens.gm_table.gm_actions import GmActions
from tui.widgets.explanations import problem_lines
from tui.widgets.lines import TextLine
from tui.widgets.sheet_panel import whole_sheet

After = Callable[[str, Result | None], object]


class GmQuestions:
    def __init__(self, app: BaseApp, actions: GmActions, after: After) -> None:
        self._app, self._actions, self._after = app, actions, after

    def _fighting(self, who: str) -> Fighting:
        return fighting_of(self._actions.character_of(who).game)

    def _name(self, who: str) -> str:
        return self._actions.gm_table.name_of(who)

    def _do(self, who: str, action: Action) -> None:
        result = self._actions.do(who, action)
        self._after(who, result if self._actions.opponent(who) else None)  # A player makes their own next roll.

    def show_sheet(self, sheet: Sheet) -> None:
        def lay_out(size: int) -> list[TextLine]:
            problems = [line for each in shortened_list(sheet.problems) for line in problem_lines(each, size)]
            return [*problems, *whole_sheet(sheet, size)]

        reader = Reader(f"{sheet.name} · {sheet.summary}", lay_out)
        reader.add_class("wide")
        self._app.show(reader)

    def roll(self, who: str, sheet: Sheet, difficulty: int | None, called_for: FollowUp | None) -> None:
        def roll(test: Rollable, against: int | None) -> None:
            self._after(who, self._actions.roll(who, self._fighting(who).test(test, Attempt(against))))

        if called_for and called_for.rollable_id in sheet.rollables:
            roll(sheet.rollables[called_for.rollable_id], difficulty or called_for.difficulty)
            return
        tests = sorted(sheet.rollables.values(), key=lambda test: not test.leads_to)
        choices = [Choice(test.label, partial(roll, test, difficulty), str(test.dice)) for test in tests]
        choices.append(Choice("Any other roll…", partial(self._roll_any, who)))
        topic = f"Roll for {self._name(who)}" + (f" against {difficulty}" if difficulty else "")
        self._app.show(Menu(topic + (", in secret" if self._actions.gm_table.is_secret else ""), choices))

    def _roll_any(self, who: str) -> None:
        character = self._actions.character_of(who)
        rolling, typed = load(character.game).rolling, Field("Roll", LABEL)
        typed.hint = rolling.hint

        def roll() -> None:
            self._actions.roll_without_a_fighter(rolling.any_roll(character, typed.value), character)
            self._after(who, None)

        self._app.show(Form("Any other roll", [typed], roll))

    def hit(self, who: str) -> None:
        fighting, damage = self._fighting(who), Field("Damage rolled", COUNT)
        armor = Field("Armor that counts", fighting.armor, "physical") if fighting.armor else None
        fields = [damage, armor] if armor else [damage]
        self._app.show(
            Form(
                f"Hit {self._name(who)}",
                fields,
                lambda: self._do(who, fighting.hit(damage.value, armor.value if armor else "")),
            )
        )

    def heal(self, who: str) -> None:
        healed = Field("Damage healed", COUNT)
        self._app.show(Form(f"Heal {self._name(who)}", [healed], lambda: self._do(who, Healing(healed.value))))

    def conditions(self, who: str, sheet: Sheet) -> None:
        self._app.show(conditions_menu(self._app, self._actions.character_of(who), sheet, partial(self._do, who)))

    def initiative(self, who: str) -> None:
        total = Field("Initiative", Whole(-99, 999))

        def store() -> None:
            self._actions.set_initiative(who, total.value)
            self._after(who, None)

        self._app.show(Form(self._name(who), [total], store))

    def award(self) -> None:
        game = self._actions.gm_table.game
        points = Field(load(game).advancement.award_name, Whole(0, 99_999_999), optional=True)
        money, note = Field("Silver", Whole(0, 9_999_999), optional=True), Field("Note", Text())

        def award() -> None:
            amounts = [0 if field.is_blank else field.value for field in (points, money)]
            if not any(amounts):
                raise Refusal("Type an amount.")
            self._actions.award(amounts[0], amounts[1], note.value)
            self._after("", None)

        fields = [points, money, note] if fighting_of(game).money else [points, note]
        self._app.show(Form("Award to each character", fields, award))
