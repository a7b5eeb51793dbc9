"""The place where a character is played: rolls and tracks, advancement, and the ledger."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from rules import Refusal
from rules.engine.actions.context import Action
from rules.engine.actions.suggestions import SpendAwards
from rules.engine.career.advancement import ADVANCE_STEP
from rules.engine.character import Character
from rules.engine.creation.own_lists import OwnLists
from rules.engine.sheet import REVIEW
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
        self.playing = Playing(file, player)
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

    def act(self, choice: Choice | Play) -> Outcome:
        playing, step = self.playing, self.pane.step.id
        stamp = self.pane.stamp_for(self.file.document)
        if playing.is_at_a_table and self.file.is_dirty:
            self._save()
        if playing.is_at_a_table:
            return playing.act_at_the_table(choice, self.app.rng, stamp, step)
        outcome, character = playing.act_alone(choice, self.app.rng, stamp)
        self.file.change(character, step)
        self._save()
        playing.acted_alone(outcome)
        return outcome

    def action_undo(self) -> None:
        if self.playing.has_reached_others:
            raise Refusal("Your last act was not yours alone. The GM can take it back.")
        super().action_undo()

    def change(self, document: Character, run: object = None) -> None:
        level = self.file.sheet.text_of("level")
        self.file.change(document, self.pane.step.id, run)
        self.playing.acted_on_oneself()
        self._save()
        self.show()
        if self.file.sheet.outgrown and self.file.sheet.text_of("level") != level:
            from tui.screens.play.new_level import new_level_form

            self.app.show(new_level_form(self.pane))

    def after_travel(self, step_id: str, message: str) -> None:
        self._save()
        self.playing.note(message)
        super().after_travel(step_id, message)

    def record(self, message: str) -> None:
        if self.file.stored.path is None:
            self._save()  # The log lies beside the file.
        self.playing.note(message)

    def _save(self) -> None:
        try:
            self.file.save_action()
        except Refusal:
            self.show()
            raise
        except NotSaved as cause:
            self.app.toast(f"Not saved: {cause}. {self.app.key_for('save')} settles it.", "error")
        self.playing.catch_up()
        self.watch_files()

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
