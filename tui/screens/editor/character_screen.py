"""What the creator and play share: both have a character open, and each leads to the other."""

from collections.abc import Callable, Sequence
from pathlib import Path

from rules import Refusal
from rules.catalogue import load
from rules.engine.actions.context import Action
from rules.engine.character import Character
from rules.engine.character.campaign import Campaign
from saves.editing.open_file import OpenFile
from tui.base.destinations import ToFile, ToStep
from tui.base.keys import bind
from tui.panes.pane import Host, Pane, Step
from tui.screens.editor.screen import Editor
from tui.screens.game_screens import PaneClass, screens_of


def step_of(game_id: str, step_id: str, title: str, usual_pane: Callable[[], PaneClass]) -> Step[Character]:
    """A step whose pane is the game's own, if it has one. Either is imported on the first visit."""

    def make_pane(host: Host[Character], step: Step[Character]) -> Pane[Character]:
        return (screens_of(game_id).pane_for(step_id) or usual_pane())(host, step)

    return Step(step_id, title, make_pane)


class CharacterEditor(Editor[Character]):
    BINDINGS = [bind("suggest"), bind("campaign")]

    def __init__(self, file: OpenFile[Character], steps: Sequence[Step[Character]], request: ToFile | ToStep) -> None:
        self.game = load(file.document.game)
        self._watched: list[Path] = []
        self._is_asking_about_entries = False
        super().__init__(file, steps, request)

    def facts(self) -> Sequence[str]:
        character = self.file.document
        return self.game.summary(character), self.game.title, character.campaign.name if character.campaign else ""

    def on_mount(self) -> None:
        self.watch_files()

    def folders_to_watch(self) -> list[Path]:
        return [self.file.stored.path.parent] if self.file.stored.path else []

    def watch_files(self) -> None:
        if (folders := self.folders_to_watch()) != self._watched:
            self._watched = folders
            self.app.watcher.watch(folders, self.take_in)

    def saved(self) -> None:
        self.watch_files()
        super().saved()

    def take_in(self, changed: set[Path]) -> None:
        """Shows what others have saved, and what has become of the file."""
        self.watch_files()
        file, loss = self.file, self.file.loss
        before = file.take_in()
        if file.loss != loss:
            self.show()
        if file.loss and file.loss != loss:
            self.app.toast(f"This character's file {file.loss}. {self.app.key_for('save')} saves it again.", "error")
        if before is not None and before != file.document:
            from tui.screens.editor.news import news_of

            self.show()
            self.app.say(news_of(before, file.document), "changed")
        if file.stored.path and not changed.isdisjoint((file.stored.path, file.stored.path.parent)):
            self._offer_vanished_entries()

    def _offer_vanished_entries(self) -> None:
        from saves.editing import recovery

        file, path = self.file, self.file.stored.path
        if path is None or self._is_asking_about_entries:
            return

        def leave_out() -> None:
            recovery.leave_out(path)
            self._is_asking_about_entries = False

        def put_back() -> None:
            file.take_in()
            file.change(recovery.with_vanished_entries(file.folder, path, file.document), self.pane.step.id)
            leave_out()
            self.action_save()

        if entries := recovery.vanished_entries(file.folder, path):
            from tui.screens.editor.vanished import vanished_menu

            self._is_asking_about_entries = True
            self.app.show(vanished_menu(entries, file.document, put_back, leave_out))

    def opened(self) -> None:
        super().opened()
        if self.file.document.campaign or self.app.setup.campaign:
            from tui.screens.editor.joining import offer_changes

            with self.app.saying_refusals():
                offer_changes(self.app, self.file.document, self._join)

    def _join(self, campaign: Campaign | None) -> None:
        from rules.engine.actions.exceptions import JoinCampaign

        self.pane.do(JoinCampaign(campaign))

    def suggestion(self) -> Action | None:
        """The action that fills the open step, if there is one."""
        raise NotImplementedError

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "suggest":
            return self.suggestion() is not None
        if action == "campaign":
            return not self.file.folder.is_confined
        return super().check_action(action, parameters)

    def action_suggest(self) -> None:
        action, before = self.suggestion(), self.file.document
        assert action is not None
        self.pane.do(action)
        if self.file.document is before:
            raise Refusal("The suggestion is what you have.")
        self.pane.suggested()
        self.show()
        self.app.say(f"{self.pane.suggestion_message(before)} {self.app.key_for('undo')} takes it back.")

    def action_campaign(self) -> None:
        from tui.screens.editor.joining import choose_campaign

        choose_campaign(self.app, self.file.document, self._join)
