"""Choosing the game, or a campaign, for something new."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from rules.character import NAME, NOTES, Character
from rules.installed import catalogue, load
from rules.steps.base import Row
from tui.frame import Area, Frame
from tui.keys import Action
from tui.page import Page
from tui.widgets.table import Table

if TYPE_CHECKING:
    from tui.app import Charwright


class GamePage(Page):
    title = "Game"
    help = "Which game is it for? A campaign is a game with a GM's own limits and house rules."

    def __init__(
        self, app: "Charwright", heading: str, campaigns: Sequence[Character], then: Callable[[Character], object]
    ) -> None:
        """`then` gets a new character of the game, in its campaign."""
        super().__init__(app)
        self._heading, self._then = heading, then
        self._games, self._campaigns = catalogue(), campaigns
        rows = [Row(str(index), game.title) for index, game in enumerate(self._games)]
        rows += [Row("", "Campaigns", heading=True)] if campaigns else []
        rows += [
            Row(str(index), each[NAME], (each.game.title,)) for index, each in enumerate(campaigns, len(self._games))
        ]
        self._table = Table(self._choose)
        self._table.fill(("", ""), rows)

    def _selected(self) -> int:
        assert self._table.selected
        return int(self._table.selected.id)

    def _choose(self) -> None:
        index = self._selected()
        campaign = self._campaigns[index - len(self._games)] if index >= len(self._games) else None
        character = load(campaign.game.id if campaign else self._games[index].id).new(campaign)
        self.app.close(self)
        self._then(character)

    def actions(self) -> Sequence[Action]:
        moves = [action._replace(label="select") if action.id == "down" else action for action in self._table.actions()]
        return [Action("accept", self._choose, "choose"), Action("back", lambda: self.app.close(self)), *moves]

    def draw(self, frame: Frame, area: Area) -> None:
        frame.put(area.x, 0, self._heading, "title")
        frame.put(area.x, 1, "Which game?")
        frame.rule(2)
        below = area.below(self._table.draw(frame, Area(area.x, 4, area.width, area.height - 10)) + 1)
        if (index := self._selected()) < len(self._games):
            y = frame.paragraph(below, self._games[index].about)
            frame.paragraph(
                below.below(y + 1), f"{self._games[index].credit} Charwright is an unofficial aid.", "faint"
            )
        else:
            frame.paragraph(below, self._campaigns[index - len(self._games)][NOTES])
