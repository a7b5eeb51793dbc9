"""What a game adds to the shared screens. Its folder in `tui/games/` says so as `SCREENS`, without loading Textual."""

from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, NamedTuple

from rules.engine.actions.context import Action
from rules.engine.character import Character

if TYPE_CHECKING:
    from tui.panes.pane import Pane

PaneClass = type["Pane[Character]"]

_USUAL_PLAY_STEPS = {"play": "Play", "advance": "Advance", "ledger": "Ledger"}


class GameScreens(NamedTuple):
    pane_for: Callable[[str], PaneClass | None] = lambda step_id: None
    """The game's own pane for a step. It imports the pane only then, so that a start waits for only one."""
    characteristics_before: str = "details"
    play_steps: Mapping[str, str] = _USUAL_PLAY_STEPS
    """The titles of the steps of play, by id."""
    has_step: Callable[[Character, str], bool] = lambda character, step_id: True
    """Whether a step of play is of use to the character."""
    from_paper: Action | None = None
    """What makes a new character one that is typed in from its sheet."""


def package_of(game_id: str) -> str:
    return f"tui.games.{game_id.replace('-', '_')}"


@cache
def screens_of(game_id: str) -> GameScreens:
    if find_spec(package_of(game_id)) is None:
        return GameScreens()
    screens: GameScreens = import_module(package_of(game_id)).SCREENS
    return screens
