"""The play step: the character's state above, its choices on the left, and the log on the right."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from operator import attrgetter
from typing import TYPE_CHECKING

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal

from rules.engine.actions.context import Action
from rules.engine.actions.rounds import PassRound, StopFighting
from rules.engine.career import MoneyChange
from rules.engine.dice.odds import MOST_SIDES, has_odds
from rules.engine.result import Result
from rules.engine.rolling import Attempt, labelled
from rules.engine.schema.shapes import Number
from rules.engine.sheet import Rollable, Value
from rules.engine.sheet.roll_kinds import EFFECT, INITIATIVE
from rules.engine.words import joined
from rules.fight import Choice
from rules.fight.offering import Prospect, main_attack
from rules.fight.resolving import Do, RollAny
from rules.fight.scene import Play
from tui.base.keys import Hint, bind
from tui.panes.next_roll import NextRoll
from tui.screens.play.play_pane import PlayPane
from tui.widgets.log_panel import LogPanel
from tui.widgets.row_list import Columns, Heading, Row
from tui.widgets.sheet.explanations import origin_text
from tui.widgets.sheet.odds_text import chance_text, usual_result
from tui.widgets.state_strip import StateStrip

if TYPE_CHECKING:
    from tui.dialogs.menu import MenuItem
    from tui.questions.playing.fighting import FightQuestions

_MOST_THREADS_SHOWN = 9
_ANY_ROLL = "Any other roll…"
_MONEY = Number(-9_999_999, 9_999_999, may_be_zero=False)


class RollsPane(PlayPane[str]):
    """A row's key is the id of one of the character's choices, or that of the row on which any dice are rolled."""

    BINDINGS = [
        bind("press"),
        bind("right", "modify(1)", "Add 1 to the next roll"),
        bind("left", "modify(-1)", "Take 1 off the next roll"),
        *map(bind, ("erase", "hit", "conditions", "next-round", "real-dice", "end-fight", "log", "money")),
        *map(bind, ("recover", "write-line", "hand-over", "recap")),
    ]
    help_text = (
        "Select anything and press Enter to roll it. Before that, type its difficulty, and change it with + and -. "
        "= takes the total of real dice instead. In the GM's fight, an attack asks at whom. Each act is saved at once."
    )
    columns = Columns(("Roll", "Dice"), ends_matter=True)
    main_label = "roll"
    extra_hints: Sequence[Hint] = (Hint("hit", "hit"), Hint("conditions", "conditions"), Hint("next-round", "round"))
    has_sheet_beside = False
    number_label = "Difficulty"
    """What a typed number stands for."""

    def prepare(self) -> None:
        super().prepare()
        self.row_list.border_title = "Do"
        self._state, self._log_panel = StateStrip(), LogPanel(self.place.playing.newest_lines)
        self.next_roll = NextRoll(self.app)
        self._listed: Sequence[Choice] = ()
        self._choices: Mapping[str, Choice] = {}
        self._asked = self._before_asking = self._to_select = self._last_any = ""

    def compose(self) -> ComposeResult:
        yield self._state
        yield Horizontal(self.row_list, self._log_panel, id="doing")
        yield self.notes

    def main_thing(self) -> str:
        choice = self._choices.get(self.row_list.selected or "")
        return self.main_label if choice is None or choice.test else "do it"

    def on_click(self, event: events.Click) -> None:
        if event.widget is self._log_panel:
            self.app.command("log")

    def show(self) -> None:
        playing = self.place.playing
        self._state.show(playing.view, playing.sighting)
        self._log_panel.redraw()
        if playing.choices is not self._listed:
            selected = self.row_list.selected
            self.fill()
            if selected not in (*self._choices, _ANY_ROLL):  # A stray key must not end a turn, or roll initiative.
                self.row_list.select(self._main_attack())
            self._select_what_is_asked(selected or "")
        follow_up, self._to_select = self._to_select, ""
        if follow_up and not self._asked:
            self.row_list.select(follow_up)
        super().show()

    def _is_initiative(self, key: str) -> bool:
        choice = self._choices.get(key)
        return choice is not None and choice.test is not None and choice.test.kind == INITIATIVE

    def _main_attack(self) -> str:
        attack = main_attack(self._listed)
        return attack.id if attack else ""

    def _select_what_is_asked(self, selected: str) -> None:
        """Selects a new question's first answer, or an awaited initiative. Afterwards it goes back, or to an attack."""
        asked = next((each.id for each in self._listed if each.is_answer), "")
        if not asked and self.place.playing.sighting.is_awaited:
            asked = next(filter(self._is_initiative, self._choices), "")
        if asked == self._asked:
            return
        if not self._asked:
            self._before_asking = selected
        if self._is_initiative(self._before_asking) or self._before_asking not in self._choices:
            self._before_asking = self._main_attack() or self._before_asking
        self._asked = asked
        self.row_list.select(asked or self._before_asking)

    # The rows

    def row_keys(self) -> Sequence[str | Heading]:
        self._listed = self.place.playing.choices
        self._choices = {each.id: each for each in self._listed}
        keys: list[str | Heading] = []
        for group, choices in groupby(self._listed, attrgetter("group")):
            if group or keys:
                keys.append(Heading(group or "Rolls"))
            keys += (each.id for each in choices)
        return [*keys, _ANY_ROLL]

    def cells(self, test: Rollable) -> Sequence[str]:
        return (test.values[0].text if test.values else str(test.dice),)

    def row(self, key: str) -> Row:
        if (choice := self._choices.get(key)) is None:
            return Row(key, (), "", "faint")
        done, needed = choice.progress
        label = joined(" ", ("●" * done + "○" * (needed - done))[:_MOST_THREADS_SHOWN], choice.label)
        if choice.test and choice.test.kind == EFFECT and not choice.is_answer:
            label = f"  {label}"
        cells = self.cells(choice.test) if choice.test else ()
        if key in (self._asked, self.next_roll.follow_ups.get(self.place.playing.me)):
            return Row(label, cells, "!", "warning")
        return Row(label, cells, "", "faint" if choice.refusal else "text")

    def values_of(self, key: str) -> Sequence[Value]:
        choice = self._choices.get(key)
        return choice.test.values if choice and choice.test else ()

    # The next roll

    def attempt(self, key: str) -> Attempt:
        return self.next_roll.attempt(self._choices.get(key))

    def legend(self) -> str:
        number, modifier = self.next_roll.number, self.next_roll.modifier
        typed = joined(
            ", ", f"{self.number_label} {number}" if number else "", f"modifier {modifier:+}" if modifier else ""
        )
        return typed or f"{self.number_label}: type a number"

    def odds_text(self, choice: Choice, attempt: Attempt, prospect: Prospect) -> str:
        dice, _, difficulty = prospect
        if not has_odds(dice):
            return f"{dice}: odds are worked out for dice of {MOST_SIDES:,} sides in all, at the most."
        if dice.at_most is not None:
            return f"{dice}, {dice.at_most} or less: {chance_text(dice, 0)}."
        if difficulty is None:
            return f"{dice}: half of all rolls reach {usual_result(dice)}."
        return f"{dice} against {difficulty}: {chance_text(dice, difficulty)}."

    def about(self, key: str) -> str:
        press = self.app.key_for("accept").capitalize()
        if (choice := self._choices.get(key)) is None:
            return f"{press} asks for {self.game.rolling.hint}."
        if choice.refusal:
            return choice.refusal
        if choice.ways:
            return joined(" ", choice.about, f"{press} offers the ways.")
        attempt, test = self.attempt(key), choice.test
        if test and choice.prospect:
            prospect = choice.prospect((), attempt)
            if prospect.modifier or prospect.difficulty or attempt.how_many:
                done, needed = choice.progress
                stage = f", thread {done + 1} of {needed}" if done < needed else ""
                return f"{labelled(test, attempt)}{stage}: {self.odds_text(choice, attempt, prospect)}"
        asking = f"{press} asks at whom." if choice.targets else ""
        has_origin = test and test.values and (test.damage or not choice.about)
        dice = f"{test.dice}." if test and test.dice.sides and len(test.values) > 1 else ""
        return joined(" ", dice, asking, choice.about, origin_text(test.values[0]) if test and has_origin else "")

    def _next_roll_changed(self) -> None:
        self.fill()
        self.notes.redraw()

    def takes(self, text: str) -> bool:
        return text.isascii() and text.isdigit()

    def type_number(self, text: str) -> None:
        self.next_roll.type_digits(text)
        self._next_roll_changed()

    def action_modify(self, by: int) -> None:
        self.next_roll.modify(by)
        self._next_roll_changed()

    def action_erase(self) -> None:
        self.next_roll.erase()
        self._next_roll_changed()

    # Acting

    def act(self, choice: Choice | Play) -> None:
        """The log shows what came of it, and the roll that usually follows is selected."""
        outcome = self.place.act(choice)
        self.app.say("")
        self.next_roll.take_in(self.place.playing.me, choice, outcome)
        if isinstance(choice, RollAny):
            self._last_any = choice.text
        if outcome.follow_up:
            self._to_select = outcome.follow_up.rollable_id
        self.host.show()

    def play(self, action: Action, message: str = "") -> None:
        self.act(Do(action, message))

    def say_result(self, result: Result) -> None:
        """The log shows it."""
        super().say_result(result)
        self.app.say("")

    def undone(self) -> None:
        self.next_roll.follow_ups.clear()

    def questions(self) -> "FightQuestions":
        from tui.questions.playing.fighting import FightQuestions

        return FightQuestions(self.app, self.game.id, self.place.playing.view, self.act)

    def roll(self, attempt: Attempt, *, by_hand: bool = False) -> None:
        if choice := self._choices.get(self.selected()):
            last_targets = self.next_roll.last_targets.get(self.place.playing.me, ())
            self.questions().choose(choice, attempt, last_targets, by_hand=by_hand)
        else:
            self.questions().roll_any(attempt, self._last_any, by_hand=by_hand)

    def action_press(self) -> None:
        self.roll(self.attempt(self.selected()))

    def action_real_dice(self) -> None:
        self.roll(self.attempt(self.selected()), by_hand=True)

    # All else that happens in a fight

    def action_hit(self) -> None:
        self.questions().hit("Take a hit")

    def action_recover(self) -> None:
        self.questions().heal("Heal")

    def action_money(self) -> None:
        self.ask_amount("Gain or spend money", "Gained, or with - spent", _MONEY, MoneyChange)

    def action_next_round(self) -> None:
        self.play(PassRound())

    def action_end_fight(self) -> None:
        self.play(StopFighting())

    def more_conditions(self) -> "Sequence[MenuItem]":
        return ()

    def action_conditions(self) -> None:
        from tui.questions.playing.conditions import conditions_menu

        self.app.show(conditions_menu(self.app, self.document, self.sheet, self.play, self.more_conditions()))

    def action_log(self) -> None:
        from tui.questions.playing.log import LogReader

        self.app.show(LogReader(self.place.playing.whole_log()))

    def action_write_line(self) -> None:
        from tui.questions.playing.recap import line_form

        self.app.show(line_form(self.act, by_gm=False))

    def action_recap(self) -> None:
        from tui.questions.playing.recap import RecapReader

        campaign = self.document.campaign
        self.app.show(RecapReader(self.app, self.place.playing.recap(), campaign.name if campaign else ""))
