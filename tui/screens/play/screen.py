"""The place where a character is played: rolls and tracks, advancement, and the ledger."""

from collections.abc import Collection, Iterator
from functools import partial
from pathlib import Path
from typing import Protocol, runtime_checkable

from rules import Refusal
from rules.engine.actions.context import Action
from rules.engine.actions.suggestions import SpendAwards
from rules.engine.career.advancement import ADVANCE_STEP
from rules.engine.character import Character
from rules.engine.result import FollowUp, Outcome
from rules.engine.sheet import REVIEW
from saves.editing.open_file import NotSaved, OpenFile
from tui.base.destinations import ToFile, ToStep
from tui.base.ordered_input import Job
from tui.screens.editor.character_screen import CharacterEditor, step_of
from tui.screens.game_screens import PaneClass, screens_of
from tui.screens.play.play_log import PlayLog


def _usual_pane(step_id: str) -> PaneClass:
    match step_id:
        case "advance":
            from tui.screens.play.advance import AdvancePane

            return AdvancePane
        case "ledger":
            from tui.screens.play.ledger import LedgerPane

            return LedgerPane
    from tui.screens.play.rolls import RollsPane

    return RollsPane


@runtime_checkable
class TakesCalls(Protocol):
    """A pane on which the GM can call for a roll."""

    def called_for(self, follow_up: FollowUp) -> None: ...


class PlayScreen(CharacterEditor):
    def __init__(self, file: OpenFile[Character], request: ToFile | ToStep, player: str) -> None:
        game_id = file.document.game
        titles = screens_of(game_id).play_steps
        steps = [step_of(game_id, each, title, partial(_usual_pane, each)) for each, title in titles.items()]
        self.play_log = PlayLog(file, player)
        self._call = self.play_log.open_call
        """The GM's call for a roll, until the player is on the step that can make it."""
        super().__init__(file, steps, request)

    def on_unmount(self) -> None:
        self.play_log.leave()

    def folders_to_watch(self) -> list[Path]:
        return [*super().folders_to_watch(), *self.play_log.folders]

    def take_in(self, changed: set[Path]) -> None:
        log = self.play_log
        was_my_turn, shown = log.is_my_turn, (log.turns, log.last_line)
        news = log.catch_up()
        super().take_in(changed)
        for line in news:
            self._call = line.call or self._call
        if log.is_my_turn and not was_my_turn:
            self.app.bell()
        if news or shown != (log.turns, log.last_line):
            self.show()

    def show(self) -> None:
        if self._call and isinstance(self.pane, TakesCalls):
            self.pane.called_for(self._call)
            self._call = None
        super().show()

    def change(self, document: Character, run: object = None) -> None:
        level = self.file.sheet.text_of("level")
        self.file.change(document, self.pane.step.id, run)
        self._save()
        self.show()
        if self.file.sheet.outgrown and self.file.sheet.text_of("level") != level:
            from tui.screens.play.new_level import new_level_form

            self.app.show(new_level_form(self.pane))

    def after_travel(self, step_id: str, message: str) -> None:
        self._save()
        self.play_log.add(message)
        super().after_travel(step_id, message)

    def record(self, message: str, outcome: Outcome | None = None) -> None:
        if self.file.stored.path is None:
            self._save()  # The log lies beside the file.
        self.play_log.add(message, outcome)

    def _save(self) -> None:
        try:
            self.file.save_action()
        except Refusal:
            self.show()
            raise
        except NotSaved as cause:
            self.app.toast(f"Not saved: {cause}. {self.app.key_for('save')} settles it.", "error")
        self.watch_files()

    def applies(self, step_id: str) -> bool:
        return screens_of(self.game.id).has_step(self.file.document, step_id)

    def suggestion(self) -> Action | None:
        return SpendAwards() if self.pane.step.id == ADVANCE_STEP else None

    def quiet_keys(self) -> Collection[str]:
        return *super().quiet_keys(), "accept", "" if self.file.is_dirty else "save"

    def destinations(self) -> Iterator[tuple[str, Job]]:
        yield from super().destinations()
        yield "Review", partial(self.go_to, REVIEW)
        play_titles = screens_of(self.game.id).play_steps.values()
        for step in self.game.steps:
            if step.applies(self.file.document):
                title = f"{step.title}, at creation" if step.title in play_titles else step.title
                yield title, partial(self.go_to, step.id)

    def go_past_the_end(self, direction: int) -> None:
        if direction < 0:
            self.go_to(REVIEW)
        else:
            super().go_past_the_end(direction)

    def action_back(self) -> None:
        if self.back_closes:
            self.action_library()
        else:
            self.go_on(-1)
