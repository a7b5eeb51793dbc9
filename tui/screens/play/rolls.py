"""The play step: the character's state above, what it can roll on the left, and the log on the right."""

from collections.abc import Collection, Hashable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from rules import Refusal
from rules.engine.actions.context import Action
from rules.engine.actions.rounds import PassRound, StopFighting
from rules.engine.career import Healing, Hit
from rules.engine.character import Character
from rules.engine.dice.odds import MOST_SIDES, has_odds
from rules.engine.result import FollowUp, Result
from rules.engine.rolling import Attempt, labelled
from rules.engine.schema.shapes import COUNT, LABEL, Whole
from rules.engine.sheet import Rollable, Value
from tui.base.keys import SHORTCUTS, bind
from tui.base.limits import SMALLEST_WINDOW
from tui.panes.digits import Digits
from tui.screens.fighting import fighting_of
from tui.screens.play.play_pane import PlayPane
from tui.widgets.explanations import origin_text
from tui.widgets.log_panel import LogPanel
from tui.widgets.odds_text import chance_text, usual_result
from tui.widgets.row_list import Columns, Heading, Row
from tui.widgets.state_strip import StateStrip

if TYPE_CHECKING:
    from tui.dialogs.form import Field
    from tui.dialogs.menu import Choice

_HIGHEST_DIFFICULTY = 99
_UNDER_THE_LOG = ("real-dice", "log")
"""The actions that a narrow key bar has no room for."""
_MOST_MODIFIER = 30
_ROOMY = 100
_NARROWEST_LOG = 31


class AnyRoll(NamedTuple):
    """The row on which any dice are rolled."""

    topic: str = "Any other roll…"


RollRow = Hashable
"""A row: a rollable's id, `AnyRoll`, or what a game adds."""


class RollsPane(PlayPane[RollRow]):
    BINDINGS = [
        bind("press", label="roll"),
        bind("right", "modify(1)", "modify"),
        bind("left", "modify(-1)"),
        *map(bind, ("erase", "hit", "conditions", "next-round", "real-dice", "end-fight", "log")),
        bind("recover", label="heal"),
    ]
    help_text = (
        "Select anything and press Space to roll it. Before that, type its difficulty, and change it with + and -. "
        "= takes the total of real dice instead. Each act is saved at once."
    )
    columns = Columns(("Roll", "Dice"), ends_matter=True)
    number_label = "Difficulty"
    """What a typed number stands for."""

    def prepare(self) -> None:
        super().prepare()
        self.row_list.border_title = "Do"
        self._state, self._log_panel = StateStrip(), LogPanel(lambda: self.play_log.lines)
        keys = "  ".join(f"{self.app.key_for(each)} {SHORTCUTS[each].label}" for each in _UNDER_THE_LOG)
        self._log_panel.border_subtitle = Content(keys)
        self.number: int | None = None
        self.modifier, self._width = 0, SMALLEST_WINDOW[0]
        self._called_for: FollowUp | None = None
        self._any: Rollable | None = None
        self._digits, self._least_width = Digits(self.app, _HIGHEST_DIFFICULTY), -1

    def quiet_keys(self) -> Collection[str]:
        return *super().quiet_keys(), *_UNDER_THE_LOG, "end-fight", "explain"

    def compose(self) -> ComposeResult:
        yield self._state
        yield Horizontal(self.row_list, self._log_panel)
        yield self.notes

    def fit_list(self, rows: int) -> None:
        """Sets the list's least width: the log gives way to long names."""
        least = min(self.row_list.wanted_width(), self._width - _NARROWEST_LOG)
        if least != self._least_width:
            self._least_width = self.row_list.styles.min_width = least

    def gets_width(self, width: int) -> None:
        self._width = width
        self.fit_list(0)

    def widths(self) -> tuple[int, int] | None:
        return SMALLEST_WINDOW[0], _ROOMY

    def show(self) -> None:
        self._state.show(self.sheet, self.play_log.turns, self.play_log.is_my_turn)
        self._log_panel.redraw()
        super().show()

    # The rows

    def row_keys(self) -> Sequence[RollRow | Heading]:
        return [*self.sheet.rollables, AnyRoll()]

    def test_of(self, key: RollRow) -> Rollable | None:
        return self.sheet.rollables[key] if isinstance(key, str) else self._any

    def usual_difficulty(self, key: RollRow) -> int | None:
        called_for = self._called_for
        return called_for.difficulty if called_for and called_for.rollable_id == key else None

    def cells(self, test: Rollable) -> Sequence[str]:
        return (test.values[0].text if test.values else str(test.dice),)

    def row(self, key: RollRow) -> Row:
        test = self.test_of(key)
        if isinstance(key, AnyRoll):
            return Row(key.topic, (), "", "faint")
        assert test
        is_called_for = self._called_for is not None and self._called_for.rollable_id == key
        return Row(test.label, self.cells(test), "!" if is_called_for else "", "warning" if is_called_for else "text")

    def values_of(self, key: RollRow) -> Sequence[Value]:
        test = None if isinstance(key, AnyRoll) else self.test_of(key)
        return test.values if test else ()

    # The next roll

    def attempt(self, key: RollRow) -> Attempt:
        test = self.test_of(key)
        has_none = test is not None and not test.kind.takes_difficulty
        return Attempt(None if has_none else self.number or self.usual_difficulty(key), modifier=self.modifier)

    def legend(self) -> str:
        called_for, rollables = self._called_for, self.sheet.rollables
        typed = [f"{self.number_label} {self.number}"] if self.number else []
        if not typed and called_for and called_for.difficulty and called_for.rollable_id in rollables:
            typed.append(f"{rollables[called_for.rollable_id].label} against {called_for.difficulty}")
        typed += [f"modifier {self.modifier:+}"] if self.modifier else []
        return ", ".join(typed) or f"{self.number_label}: type a number"

    def odds_text(self, test: Rollable, attempt: Attempt) -> str:
        dice = self.game.rolling.dice(self.document, test, attempt)
        if not has_odds(dice):
            return f"{dice}: odds are worked out for dice of {MOST_SIDES:,} sides in all, at the most."
        if dice.at_most is not None:
            return f"{dice}, {dice.at_most} or less: {chance_text(dice, 0)}."
        if attempt.difficulty is None:
            return f"{dice}: half of all rolls reach {usual_result(dice)}."
        return f"{dice} against {attempt.difficulty}: {chance_text(dice, attempt.difficulty)}."

    def about(self, key: RollRow) -> str:
        test, attempt = self.test_of(key), self.attempt(key)
        if isinstance(key, AnyRoll) or test is None:
            return f"{self.app.key_for('press').capitalize()} asks for {self.game.rolling.hint}."
        if test.dice.sides and (attempt.modifier or attempt.difficulty):
            return f"{labelled(test, attempt)}: {self.odds_text(test, attempt)}"
        return origin_text(test.values[0])

    def _next_roll_changed(self) -> None:
        self.fill()
        self.notes.redraw()

    def takes(self, text: str) -> bool:
        return text.isascii() and text.isdigit()

    def type_number(self, text: str) -> None:
        self.number = self._digits.add(text) or None
        self._next_roll_changed()

    def action_modify(self, by: int) -> None:
        self.modifier = max(-_MOST_MODIFIER, min(self.modifier + by, _MOST_MODIFIER))
        self._next_roll_changed()

    def action_erase(self) -> None:
        self.number, self.modifier = None, 0
        self._next_roll_changed()

    # Rolling

    def rolling_of(self, test: Rollable, attempt: Attempt) -> Action:
        return fighting_of(self.document.game).test(test, attempt)

    def roll(self, key: RollRow, attempt: Attempt) -> None:
        if isinstance(key, AnyRoll):
            self._ask_for_dice(attempt)
        elif test := self.test_of(key):
            self.do(self.rolling_of(test, attempt))

    def _ask_for_dice(self, attempt: Attempt) -> None:
        from tui.dialogs.form import Field, Form

        typed = Field("Roll", LABEL, self._any.label.removeprefix("Step ") if self._any else "")
        typed.hint = self.game.rolling.hint

        def roll() -> None:
            self._any = self.game.rolling.any_roll(self.document, typed.value)
            self.do(self.rolling_of(self._any, attempt))

        self.app.show(Form("Any other roll", [typed], roll))

    def say_result(self, result: Result) -> None:
        """Logs the result, uses up what was typed for a roll, and selects the next roll."""
        super().say_result(result)
        self.app.say("")
        if result.outcome:
            self.number, self.modifier = None, 0
        if result.follow_up or (
            result.outcome and self._called_for and self._called_for.rollable_id == self.row_list.selected
        ):
            self._called_for = result.follow_up
        self.fill()
        if result.follow_up:
            self.row_list.select(result.follow_up.rollable_id)
        self.host.show()

    def called_for(self, follow_up: FollowUp) -> None:
        """Selects the roll that the GM has called for."""
        self._called_for = follow_up
        self.fill()
        self.row_list.select(follow_up.rollable_id)

    def undone(self) -> None:
        self._called_for = None

    def action_press(self) -> None:
        self.roll(self.selected(), self.attempt(self.selected()))

    def action_real_dice(self) -> None:
        from tui.dialogs.form import Field, Form

        key = self.selected()
        test, attempt, total = self.test_of(key), self.attempt(key), Field("Total", Whole(-99, 999))
        fields = self.real_dice_fields()
        text = f"Roll {self.game.rolling.dice(self.document, test, attempt)}." if test and test.dice.sides else ""

        def roll() -> None:
            self.roll(key, attempt._replace(total=total.value, with_karma=any(each.value for each in fields)))

        self.app.show(Form(test.label if test else "Real dice", [total, *fields], roll, text))

    def real_dice_fields(self) -> "Sequence[Field[bool]]":
        return ()

    # All else that happens in a fight

    def action_hit(self) -> None:
        self.ask_amount("Take a hit", "Damage", COUNT, Hit)

    def action_recover(self) -> None:
        self.ask_amount("Heal", "Damage healed", COUNT, Healing)

    def result_of(self, action: Action, character: Character) -> Result:
        if isinstance(action, PassRound | StopFighting) and self.play_log.is_led_by_the_gm:
            raise Refusal("The GM ends the rounds of this fight.")
        result = super().result_of(action, character)
        if result.outcome:
            self.play_log.count_a_roll()
        return result

    def action_next_round(self) -> None:
        self.do(PassRound())

    def action_end_fight(self) -> None:
        self.do(StopFighting())

    def more_conditions(self) -> "Sequence[Choice]":
        return ()

    def action_conditions(self) -> None:
        from tui.questions.conditions import conditions_menu

        self.app.show(conditions_menu(self.app, self.document, self.sheet, self.do, self.more_conditions()))

    def action_log(self) -> None:
        from tui.questions.log import LogReader

        self.app.show(LogReader(self.play_log.whole()))
