"""The GM's table: the party as it is now, the opponents, the order of turns and the shared log."""

from collections.abc import Collection, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.geometry import Size

from rules import Refusal
from rules.encounters import Opponent, unhurt
from rules.engine.result import FollowUp, Result
from saves.table.gm_table import GmTable
from saves.table.seats import GMS_SEAT, Seat
from saves.text import one_line
from saves.toml import Unreadable, reason
from tui.base.destinations import ToLibrary
from tui.base.keys import bind
from tui.panes.digits import Digits
from tui.screens.gm_table.gm_actions import GmActions
from tui.screens.gm_table.roster import Roster, state_of
from tui.screens.place import Place
from tui.widgets.bars import KeyBar, TitleBar
from tui.widgets.lines import Notes, Span, TextLine, wrapped
from tui.widgets.log_panel import LogPanel
from tui.widgets.row_list import RowList
from tui.widgets.sheet_panel import whole_sheet

if TYPE_CHECKING:
    from tui.screens.gm_table.opponents import OpponentQuestions
    from tui.screens.gm_table.questions import GmQuestions

_SECONDS_BETWEEN_ROLL_CALLS = 1
_OF_A_FIGHT = ("next-turn", "initiative", "next-round", "end-fight", "conditions")
_HIGHEST_DIFFICULTY = 99
_LEAST_ROWS_BELOW = 11


class GmTableScreen(Place):
    BINDINGS = [
        bind("accept", "sheet", "sheet"),
        bind("press", label="roll"),
        bind("right", "copy", "copy"),
        bind("real-dice", label=""),
        bind("recover", label="heal"),
        *map(
            bind, ("hit", "conditions", "next-turn", "initiative", "add-opponents", "award", "next-round", "end-fight")
        ),
        *map(
            bind,
            (
                "secret",
                "encounters",
                "edit-opponent",
                "remove-opponent",
                "party",
                "log",
                "undo",
                "erase",
                "back",
                "library",
            ),
        ),
    ]

    def __init__(self, table: GmTable) -> None:
        super().__init__()
        self.gm_table, self.actions = table, GmActions(table, self.app.rng)
        self._title_bar, self._key_bar = TitleBar(), KeyBar(self._quiet_keys)
        self._roster = Roster(table)
        self.row_list: RowList[str] = RowList(self._roster.row, self._show_selected)
        self._log_panel, self._notes = LogPanel(lambda: table.lines), Notes(self._note_lines, id="notes")
        self._preview = Notes(self._preview_lines, "Sheet", id="preview")
        self._message: Span = ("", "text")
        self._presence = ExitStack()
        self._called_for: dict[str, FollowUp] = {}
        self._digits, self._difficulty = Digits(self.app, _HIGHEST_DIFFICULTY), 0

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
            "Everyone in the fight, in the order of their turns; ● is a player who is connected. Add opponents, roll "
            "their initiative, and step through the turns. Players roll their own, and all that they do shows here "
            "by itself. Type a number before a roll to set its difficulty. Players see the totals of your rolls "
            "unless they are secret, and never an opponent's figures."
        )

    def say(self, message: str, role: str) -> None:
        self._message = (message, role)
        self._notes.redraw()

    # Showing

    def _take_in(self, changed: set[Path]) -> None:
        try:
            self.gm_table.take_in(changed)
        except (OSError, Unreadable) as error:
            self.say(
                reason(error) if isinstance(error, OSError) else f"{self.gm_table.file.path.name}: {error.cause}", "bad"
            )
        self.app.watcher.watch(self.gm_table.folders(), self._take_in)
        self.show()

    def _call_the_roll(self) -> None:
        with suppress(OSError):
            if (present := self.gm_table.folder.present() - {GMS_SEAT}) != self._roster.connected:
                self._roster.connected = present
                self.show()

    def show(self) -> None:
        table, encounter = self.gm_table, self.gm_table.encounter
        self._roster.catch_up()
        columns, order = self._roster.columns, table.order()
        self.row_list.fill(columns, order, (), "Nobody is here yet. The campaign's characters come by themselves.")
        self.row_list.set_height(min(max(len(order), 2) + 3, max(self.app.size.height - _LEAST_ROWS_BELOW, 5)))
        title = one_line(encounter.name + (f", round {encounter.round}" if encounter.round else ""))
        if title != self.row_list.border_title:
            self.row_list.border_title = Content(title)
        state = (
            ("rolls are secret", "warning")
            if table.is_secret
            else (f"{len(self._roster.connected)} connected", "faint")
        )
        self._title_bar.show("The table", (table.campaign.name if table.campaign else "",), state)
        self._log_panel.redraw()
        self._show_selected()

    def _show_selected(self) -> None:
        self._notes.redraw()
        self._preview.redraw()
        self._key_bar.follow()

    def _note_lines(self, size: Size) -> Sequence[TextLine]:
        if self._message[0]:
            return wrapped(self._message[0], size.width, self._message[1])
        if (who := self.row_list.selected) is None:
            return []
        member, sheet = self.gm_table.members.get(who), self._roster.sheets[who]
        name, player = self.gm_table.name_of(who), f" ({member.player})" if member and member.player else ""
        facts = [(name if name.startswith(sheet.summary) else f"{name}: {sheet.summary}") + player]
        facts += [sheet.status] if member and sheet.status != "ready" else []
        facts += [f"difficulty {self._difficulty}"] if self._difficulty else []
        if (call := self._called_for.get(who)) and call.rollable_id in sheet.rollables:
            facts.append(f"{self.app.key_for('press')} rolls {sheet.rollables[call.rollable_id].label}")
        return wrapped(one_line("; ".join([*facts, *state_of(sheet)])), size.width, "faint")

    def _preview_lines(self, size: Size) -> Sequence[TextLine]:
        return whole_sheet(self._roster.sheets[who], size.width) if (who := self.row_list.selected) else []

    def _quiet_keys(self) -> Collection[str]:
        if not self._roster.opponents:
            return "right", "recover", "edit-opponent", "remove-opponent", *_OF_A_FIGHT
        is_fighting = self.gm_table.encounter.round
        return "right", "recover", "accept", "next-round", "initiative" if is_fighting else "next-turn"

    # The selected one

    def _who(self) -> str:
        if (who := self.row_list.selected) is None:
            raise Refusal("Nobody is here yet.")
        return who

    def _opponent(self) -> Opponent:
        if (opponent := self._roster.opponents.get(self._who())) is None:
            raise Refusal("That is a player's character. Select an opponent.")
        return opponent

    def _questions(self) -> "GmQuestions":
        from tui.screens.gm_table.questions import GmQuestions

        return GmQuestions(self.app, self.actions, self._after)

    def _after(self, who: str = "", result: Result | None = None) -> None:
        if result:
            self._called_for.pop(who, None)
            if result.follow_up:
                self._called_for[who] = result.follow_up
            self._difficulty = 0 if result.outcome else self._difficulty
        self.show()
        self.row_list.select(who)
        self._show_selected()

    def on_key(self, event: events.Key) -> None:
        if event.character and event.character in "0123456789":
            event.stop()
            self._difficulty = self._digits.add(event.character)
            self._notes.redraw()

    def action_erase(self) -> None:
        self._difficulty = 0
        self._called_for.pop(self._who(), None)
        self._notes.redraw()

    async def on_row_list_chosen(self) -> None:
        await self.run_action("sheet")

    def action_sheet(self) -> None:
        self._questions().show_sheet(self._roster.sheets[self._who()])

    def action_press(self) -> None:
        who = self._who()
        self._questions().roll(who, self._roster.sheets[who], self._difficulty or None, self._called_for.get(who))

    def action_hit(self) -> None:
        self._questions().hit(self._who())

    def action_recover(self) -> None:
        self._questions().heal(self._who())

    def action_conditions(self) -> None:
        self._questions().conditions(self._who(), self._roster.sheets[self._who()])

    def action_real_dice(self) -> None:
        self._questions().initiative(self._who())

    def action_copy(self) -> None:
        self.actions.change_encounter(self.gm_table.encounter.joined_by(unhurt(self._opponent())))
        self.show()

    def action_remove_opponent(self) -> None:
        self.actions.change_encounter(self.gm_table.encounter.without(self._opponent().name, self.gm_table.members))
        self.show()

    # Everyone

    def _opponent_questions(self) -> "OpponentQuestions":
        from tui.screens.gm_table.opponents import OpponentQuestions

        return OpponentQuestions(self.app, self.actions, self._after)

    def action_add_opponents(self) -> None:
        self._opponent_questions().add()

    def action_edit_opponent(self) -> None:
        self._opponent_questions().edit(self._opponent())

    def action_encounters(self) -> None:
        self._opponent_questions().choose_encounter()

    def action_award(self) -> None:
        self._questions().award()

    def action_initiative(self) -> None:
        self.actions.roll_initiative()
        self.show()

    def action_next_turn(self) -> None:
        self.actions.next_turn()
        self._after(self.gm_table.encounter.turn)

    def action_next_round(self) -> None:
        self.actions.next_round()
        self.show()

    def action_end_fight(self) -> None:
        self.actions.end_fight()
        self.show()

    def action_secret(self) -> None:
        self.gm_table.switch_secrecy()
        self.show()

    def action_undo(self) -> None:
        self.actions.undo()
        self._called_for.clear()
        self.show()

    def action_party(self) -> None:
        from tui.questions.party import PartyDialog

        if not self.gm_table.members:
            raise Refusal("Nobody is here yet.")
        self.app.show(PartyDialog([member.stored for member in self.gm_table.members.values()]))

    def action_log(self) -> None:
        from tui.questions.log import LogReader

        self.app.show(LogReader(list(self.gm_table.lines)))

    def action_library(self) -> None:
        self.app.go(ToLibrary())

    def action_back(self) -> None:
        self.action_library()
