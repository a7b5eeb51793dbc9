"""What the creator and play share: both have a character open, and each leads to the other."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from rules import Refusal
from rules.catalogue import load
from rules.engine.actions.context import Act
from rules.engine.actions.exceptions import JoinCampaign
from rules.engine.campaign import Campaign
from rules.engine.character import Character
from tui.dialogs.joining import choose_campaign, offer_changes
from tui.keys import bind
from tui.open_file import OpenFile
from tui.screens.editor import Editor
from tui.screens.pane import Host, Pane, Step

PaneMaker = Callable[[Host[Character], Step[Character]], Pane[Character]]


class GameScreens(NamedTuple):
    """What one game's screens need beyond the shared ones."""

    panes: Mapping[str, PaneMaker] = {}
    """By the step's id."""
    characteristics_before: str = "details"


class CharacterEditor(Editor[Character]):
    BINDINGS = [bind("suggest"), bind("campaign")]

    def __init__(self, file: OpenFile[Character], steps: Sequence[Step[Character]], step_id: str) -> None:
        self.game = load(file.document.game)
        super().__init__(file, steps, step_id)

    def facts(self) -> Sequence[str]:
        character = self.file.document
        return self.game.summary(character), self.game.title, character.campaign.name if character.campaign else ""

    def opened(self) -> None:
        super().opened()
        with self.app.telling():
            offer_changes(self.app, self.file.document, self._join)

    def _join(self, campaign: Campaign | None) -> None:
        self.pane.do(JoinCampaign(campaign))

    def suggestion(self) -> Act | None:
        """For the step that is open."""
        raise NotImplementedError

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "suggest":
            return self.suggestion() is not None
        if action == "campaign":
            return not self.file.folder.is_confined
        return super().check_action(action, parameters)

    def action_suggest(self) -> None:
        act, before = self.suggestion(), self.file.document
        assert act is not None
        self.pane.do(act)
        if self.file.document is before:
            raise Refusal("The suggestion is what you have.")
        self.pane.suggested()
        self.show()
        self.app.say(f"Suggested. {self.app.key_for('undo')} takes it back.")

    def action_campaign(self) -> None:
        choose_campaign(self.app, self.file.document, self._join)
