"""The GM's table as far as a fight needs it: everyone in the order of their turns, and the log."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.geometry import Size

from rules import Refusal
from rules.engine.rolling import Attempt
from rules.engine.words import joined, listed
from rules.fight import GM, Choice, choices, view
from rules.fight.encounters import Opponent
from rules.fight.running import Hide, Join, Remove, RollInSecret
from rules.fight.scene import Play
from rules.fight.state.fighters import Fighter
from rules.fight.turns import EndRound, EndTheFight, NextTurn, RollInitiative
from rules.fight.views import Line
from saves.table.folder import GMS_SEAT, Seat
from saves.table.gm.seating import Seating
from saves.text import one_line
from saves.toml import Unreadable, reason
from tui.base.destinations import ToLibrary
from tui.base.keys import bind
from tui.base.limits import USUAL, WIDE
from tui.dialogs.menu import MenuItem
from tui.panes.next_roll import NextRoll
from tui.questions.playing.fighting import FightQuestions
from tui.screens.gm_table.questions import answers_menu, choices_menu, initiative_form, sheet_reader
from tui.screens.gm_table.roster import Roster
from tui.screens.place import Place
from tui.widgets.bars import KeyBar, TitleBar
from tui.widgets.lines import Notes, Span, TextLine, wrapped
from tui.widgets.log_panel import LogPanel
from tui.widgets.row_list import RowList
from tui.widgets.sheet.panel import SheetPanel

_SECONDS_BETWEEN_ROLL_CALLS = 1
_OF_AN_OPPONENT = ("remove-opponent", "copy-opponent", "hide")
_LEAST_ROWS_BELOW = 11
_PERCENT_BESIDE_A_SHEET = 58


class FightScreen(Place):
    BINDINGS = [
        bind("accept", "press"),
        bind("press"),
        bind("sheet"),
        bind("right", "modify(1)", "Add 1 to the next roll"),
        bind("left", "modify(-1)", "Take 1 off the next roll"),
        bind("real-dice", about="Type the selected fighter's initiative"),
        bind("karma-roll"),
        bind("recover", about="Heal the selected fighter"),
        bind("hit", about="Deal damage to the selected fighter"),
        *map(bind, ("next-turn", "initiative", "next-round")),
        *map(bind, ("end-fight", "secret", *_OF_AN_OPPONENT, "own-dice", "log", "undo")),
        *map(bind, ("erase", "back", "library")),
    ]

    def __init__(self, seating: Seating) -> None:
        super().__init__()
        self._seating, self.gm_table = seating, seating.table
        self._title_bar, self._key_bar = TitleBar(), KeyBar(self.hints)
        self._connected: Collection[str] = ()
        self.view = view(self.gm_table.fight, GM)
        self._roster = Roster(self.view, (), ())
        self.row_list: RowList[str] = RowList(lambda who: self._roster.row(who), self._show_selected)
        self._log_panel, self._notes = LogPanel(self._newest_lines), Notes(self._note_lines, id="notes")
        self._preview = SheetPanel(id="preview")
        self._message: Span = ("", "text")
        self._trouble = ""
        self._presence = ExitStack()
        self._next_roll = NextRoll(self.app)

    def compose(self) -> ComposeResult:
        yield self._title_bar
        with Horizontal(id="body"):
            yield Vertical(self.row_list, self._log_panel, self._notes, id="files")
            yield self._preview
        yield self._key_bar

    def on_mount(self) -> None:
        self.set_focus(self.row_list, scroll_visible=False)
        with suppress(OSError):
            self._presence.enter_context(Seat(self.gm_table.folder, GMS_SEAT).taken())
        self.set_interval(_SECONDS_BETWEEN_ROLL_CALLS, self._call_the_roll)
        self._take_in(set())
        self.call_after_refresh(self._call_the_roll)

    def on_unmount(self) -> None:
        self._presence.close()

    def on_resize(self) -> None:
        self.show()

    @property
    def help_page(self) -> tuple[str, str]:
        return "The table", (
            "Everyone in the fight, in the order of their turns: ★ has the turn, ✓ has acted, ? has still to roll "
            "initiative, ! is asked something, and ● is a player who is connected. Add opponents, begin the fight, and "
            "step through the turns. Enter acts or answers for anyone; pick an attack and whom, and the rest follows. "
            "Before that, type a number to change the difficulty, and + or - for steps. Players see the totals of your "
            "rolls unless they are secret, and never an opponent's figures."
        )

    def say(self, message: str, role: str) -> None:
        self._message = (message, role)
        self._notes.redraw()

    # Showing

    def _take_in(self, changed: set[Path]) -> None:
        shown = self._trouble, self.gm_table.record, self._away
        fight, self._trouble = self.gm_table.fight, ""
        try:
            self._seating.take_in(changed)
        except Unreadable as error:
            self._trouble = f"{Path(str(error.path)).name}: {error.cause}"
        except OSError as error:
            self._trouble = reason(error)
        self.app.watcher.watch(self._seating.folders(), self._take_in)
        if (
            not changed
            or fight is not self.gm_table.fight
            or shown != (self._trouble, self.gm_table.record, self._away)
        ):
            self.show()

    @property
    def _away(self) -> list[str]:
        return [seat for seat, each in self.gm_table.members.items() if each.is_away]

    def _call_the_roll(self) -> None:
        with suppress(OSError):
            if (present := self.gm_table.folder.present() - {GMS_SEAT}) != self._connected:
                self._connected = present
                self.show()

    def show(self) -> None:
        """A selection that is on whoever has the turn goes on with the turn."""
        table, earlier = self.gm_table, self.view.turn
        self.view = view(table.fight, GM)
        self._roster = Roster(self.view, self._connected, self._away, self._list_width())
        if (self.row_list.border_subtitle or "") != self._roster.legend:
            self.row_list.border_subtitle = Content(self._roster.legend)
        order, is_following = list(self._roster.fighters), self.row_list.selected == earlier
        self.row_list.fill(
            self._roster.columns, order, (), "Nobody is here yet. The campaign's characters come by themselves."
        )
        self.row_list.set_height(min(max(len(order), 2) + 3, max(self.app.size.height - _LEAST_ROWS_BELOW, 5)))
        if is_following and self.view.turn != earlier:
            self.row_list.select(self.view.turn)
        title = one_line(joined(", ", table.record.fight.name, f"round {self.view.round}" if self.view.round else ""))
        if title != self.row_list.border_title:
            self.row_list.border_title = Content(title)
        state = (
            ("rolls are secret", "warning") if self.view.is_secret else (f"{len(self._connected)} connected", "faint")
        )
        campaign = self._seating.campaign
        self._title_bar.show("The table", (campaign.name if campaign else "",), state)
        self._log_panel.redraw()
        self._show_selected()

    def _newest_lines(self) -> Iterator[Line]:
        return reversed(self.view.log)

    def _list_width(self) -> int:
        """The roster's width, as the stylesheet has it. Before the first frame there is none to measure."""
        window = self.app.size.width
        return window if window < WIDE else max(window * _PERCENT_BESIDE_A_SHEET // 100, USUAL)

    def _show_selected(self) -> None:
        self._notes.redraw()
        self._preview.show(self._roster.fighters[who].sheet if (who := self.row_list.selected) else None)
        self._key_bar.follow()

    def _facts_about(self, who: str) -> list[str]:
        fighter, member = self._roster.fighters[who], self.gm_table.members.get(who)
        sheet, difficulty, modifier = fighter.sheet, self._next_roll.number, self._next_roll.modifier
        assert sheet
        player = self.gm_table.library.owner(member.path) if member else ""
        name = fighter.name if fighter.name.startswith(sheet.summary) else f"{fighter.name}: {sheet.summary}"
        follow_up = sheet.rollables.get(self._next_roll.follow_ups.get(who, ""))
        return [
            f"{name} ({player})" if player else name,
            sheet.status if member and sheet.status != "ready" else "",
            f"difficulty {difficulty}" if difficulty else "",
            f"modifier {modifier:+}" if modifier else "",
            f"{self.app.key_for('accept')} rolls {follow_up.label}" if follow_up else "",
            *self._roster.state_of(fighter),
        ]

    def _note_lines(self, size: Size) -> Sequence[TextLine]:
        if self._message[0]:
            return wrapped(self._message[0], size.width, self._message[1])
        who = self.row_list.selected
        asked = listed(each.name for each in self.view.fighters if each.questions and each.id != who)
        return [
            *wrapped(self._trouble, size.width, "bad"),
            *wrapped(one_line(f"Still to answer: {asked}.") if asked else "", size.width, "warning"),
            *wrapped(one_line(joined("; ", *self._facts_about(who))) if who else "", size.width, "faint"),
        ]

    # Acting

    def _act(self, who: str, choice: Choice | Play) -> None:
        play, known = choice.play if isinstance(choice, Choice) else choice, set(self._roster.fighters)
        try:
            outcome = self.gm_table.do(who, play, self.app.rng)
        finally:
            self.show()
        self._next_roll.take_in(who, choice, outcome)
        if isinstance(play, Join):
            self.row_list.select(next(each.id for each in reversed(outcome.fight.opponents) if each.id not in known))
        elif isinstance(play, NextTurn):
            self.row_list.select(self.view.turn)
        self._show_selected()

    def _selected(self) -> Fighter:
        if (who := self.row_list.selected) is None or who not in self.gm_table.fight.fighters:
            raise Refusal("Nobody is here yet.")
        return self.gm_table.fight.fighters[who]

    def _opponent(self) -> Fighter:
        if not self._selected().is_opponent:
            raise Refusal("That is a player's character. Select an opponent.")
        return self._selected()

    def _questions(self, fighter: Fighter) -> FightQuestions:
        return FightQuestions(self.app, fighter.body.character.game, self.view, partial(self._act, fighter.id))

    def on_key(self, event: events.Key) -> None:
        if event.character and event.character in "0123456789":
            event.stop()
            self._next_roll.type_digits(event.character)
            self._notes.redraw()

    def action_modify(self, by: int) -> None:
        self._next_roll.modify(by)
        self._notes.redraw()

    def action_erase(self) -> None:
        self._next_roll.erase()
        self._next_roll.follow_ups.pop(self._selected().id, None)
        self._notes.redraw()

    def _choose(self, *, with_karma: bool = False, by_hand: bool = False, skips_answers: bool = False) -> None:
        fighter, next_roll = self._selected(), self._next_roll
        questions, found = self._questions(fighter), choices(self.gm_table.fight, fighter.id, by_gm=True)

        def attempt(choice: Choice | None) -> Attempt:
            return next_roll.attempt(choice)._replace(with_karma=with_karma)

        def choose(choice: Choice) -> None:
            questions.choose(choice, attempt(choice), next_roll.last_targets.get(fighter.id, ()), by_hand=by_hand)

        follow_up = next((each for each in found if each.id == next_roll.follow_ups.get(fighter.id)), None)
        if not skips_answers and (answers := [each for each in found if each.is_answer]):
            skip = partial(self._choose, with_karma=with_karma, by_hand=by_hand, skips_answers=True)
            self.app.show(answers_menu(fighter.name, answers, attempt, choose, MenuItem("Something else…", skip)))
        elif follow_up:
            del next_roll.follow_ups[fighter.id]
            choose(follow_up)
        else:
            topic = joined(", ", fighter.name, "in secret" if self.view.is_secret else "")
            other = MenuItem("Any other roll…", partial(questions.roll_any, attempt(None), by_hand=by_hand))
            moves, is_awaited = (
                [each for each in found if not each.is_answer],
                self._roster.fighters[fighter.id].is_awaited,
            )
            self.app.show(choices_menu(topic, moves, attempt, choose, other, is_awaited=is_awaited))

    def action_press(self) -> None:
        self._choose()

    def action_karma_roll(self) -> None:
        if not self._selected().body.rules.has_karma:
            raise Refusal("This game has no karma.")
        self._choose(with_karma=True)

    def action_own_dice(self) -> None:
        self._choose(by_hand=True)

    # The selected one

    def action_sheet(self) -> None:
        self.app.show(sheet_reader(self._selected().sheet))

    def action_hit(self) -> None:
        self._questions(self._selected()).hit(f"Hit {self._selected().name}")

    def action_recover(self) -> None:
        self._questions(self._selected()).heal(f"Heal {self._selected().name}")

    def action_real_dice(self) -> None:
        self.app.show(initiative_form(self._selected().name, partial(self._act, self._selected().id)))

    def action_copy_opponent(self) -> None:
        opponent = self._opponent()
        self._act(GM, Join([Opponent(self.gm_table.as_it_came(opponent.id), 1, opponent.standing.is_hidden)]))

    def action_remove_opponent(self) -> None:
        self._act(self._opponent().id, Remove())

    def action_hide(self) -> None:
        self._act(self._opponent().id, Hide(not self._opponent().standing.is_hidden))

    # Everyone

    def action_initiative(self) -> None:
        self._act(GM, RollInitiative())

    def action_next_turn(self) -> None:
        self._act(GM, NextTurn())

    def action_next_round(self) -> None:
        self._act(GM, EndRound())

    def action_end_fight(self) -> None:
        self._act(GM, EndTheFight())

    def action_secret(self) -> None:
        self._act(GM, RollInSecret(not self.view.is_secret))

    def action_undo(self) -> None:
        self.gm_table.undo()
        self._next_roll.follow_ups.clear()
        self.show()

    def action_log(self) -> None:
        from tui.questions.playing.log import LogReader

        self.app.show(LogReader(self.gm_table.whole_log(GM)))

    def action_library(self) -> None:
        self.app.go(ToLibrary())

    def action_back(self) -> None:
        self.action_library()
