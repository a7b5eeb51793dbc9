"""The place where a character is played: rolls and tracks, advancement, and the ledger."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from rules import Refusal
from rules.engine.actions.context import Action
from rules.engine.actions.suggestions import SpendAwards
from rules.engine.career.advancement import ADVANCE_STEP
from rules.engine.character import Character
from rules.engine.creation.own_lists import OwnLists
from rules.engine.sheet import REVIEW
from rules.engine.words import joined
from rules.fight import Choice, Outcome
from rules.fight.scene import Play
from saves.editing.open_file import NotSaved, OpenFile
from saves.table.playing import Playing
from tui.base.destinations import PLAY, ToFile, ToStep
from tui.base.keys import Hint, bind
from tui.base.ordered_input import Job
from tui.screens.editor.character_screen import CharacterEditor, step_of
from tui.screens.game_screens import PaneClass, screens_of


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


class PlayScreen(CharacterEditor):
    BINDINGS = [bind("creator")]
    other_place = Hint("creator", "Creator")

    def __init__(self, file: OpenFile[Character], request: ToFile | ToStep, player: str) -> None:
        game_id = file.document.game
        titles = screens_of(game_id).play_steps
        steps = [step_of(game_id, each, title, partial(_usual_pane, each)) for each, title in titles.items()]
        self.playing = Playing(file, player, self._say_not_saved)
        super().__init__(file, steps, request)

    def on_unmount(self) -> None:
        self.playing.leave()

    def folders_to_watch(self) -> list[Path]:
        return [*super().folders_to_watch(), *self.playing.folders]

    def take_in(self, changed: set[Path]) -> None:
        playing = self.playing
        seen, newest_line = playing.view, next(playing.newest_lines(), None)
        was_my_turn, were_asked = seen.turn == playing.me, playing.sighting.questions
        playing.catch_up()
        super().take_in(changed)
        if playing.view is not seen or next(playing.newest_lines(), None) != newest_line:
            self.show()
        asked = [each for each in playing.sighting.questions if each not in were_asked]
        if asked or (playing.view.turn == playing.me and not was_my_turn):
            self.app.bell()
            if self.pane.step.id != PLAY or not self.is_active:
                way = "see the Play step" if self.is_active else "close this first"
                self.app.say(f"{asked[0] if asked else 'It is your turn'}: {way}.", "warning")

    def _say_not_saved(self, cause: NotSaved) -> None:
        self.app.toast(f"Not saved: {cause}. {self.app.key_for('save')} settles it.", "error")

    @contextmanager
    def _following_the_file(self) -> Iterator[None]:
        """A refused change may have brought in another's, and a saved one may have made the file."""
        try:
            yield
        except Refusal:
            self.show()
            raise
        self.watch_files()

    def act(self, choice: Choice | Play) -> Outcome:
        with self._following_the_file():
            return self.playing.act(choice, self.app.rng, self.pane.stamp_for(self.file.document), self.pane.step.id)

    def change(self, document: Character, run: object = None) -> None:
        level = self.file.sheet.text_of("level")
        with self._following_the_file():
            self.playing.change(document, self.pane.step.id, run)
        self.show()
        if self.file.sheet.outgrown and self.file.sheet.text_of("level") != level:
            from tui.screens.play.new_level import new_level_form

            self.app.show(new_level_form(self.pane))

    def record(self, message: str) -> None:
        with self._following_the_file():
            self.playing.note(message)

    def action_undo(self) -> None:
        done = self.file.document
        with self._following_the_file():
            step_id = self.playing.undo()
        self._tell_of_travel(step_id, "Undone", self.file.document, done)

    def action_redo(self) -> None:
        undone = self.file.document
        with self._following_the_file():
            step_id = self.playing.redo()
        self._tell_of_travel(step_id, "Redone", undone, self.file.document)

    def _tell_of_travel(self, step_id: str, word: str, undone: Character, done: Character) -> None:
        from tui.screens.editor.news import entries_changed

        message = f"{joined(': ', word, entries_changed(undone, done))}."
        self.record(message)
        self.after_travel(step_id, message)

    def applies(self, step_id: str) -> bool:
        return screens_of(self.game.id).has_step(self.file.document, step_id)

    def suggestion(self) -> Action | None:
        return SpendAwards() if self.pane.step.id == ADVANCE_STEP else None

    def destinations(self) -> Iterator[tuple[str, Job]]:
        yield from super().destinations()
        yield "Review", partial(self.go_to, REVIEW)
        play_titles = screens_of(self.game.id).play_steps.values()
        for step in self.game.steps:
            if step.applies(self.file.document) and not isinstance(step, OwnLists):
                title = f"{step.title}, at creation" if step.title in play_titles else step.title
                yield title, partial(self.go_to, step.id)

    def go_past_the_end(self, direction: int) -> None:
        if direction < 0:
            self.go_to(REVIEW)
        else:
            super().go_past_the_end(direction)

    def action_creator(self) -> None:
        self.go_to(REVIEW)

    def back_leaves(self) -> bool:
        return self.back_closes
