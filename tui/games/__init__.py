"""What one game's screens need beyond the shared ones. A game without a module here gets those as they are."""

from importlib import import_module
from importlib.util import find_spec

from tui.screens.character_editor import GameScreens


def screens_for(game_id: str) -> GameScreens:
    name = f"{__name__}.{game_id.replace('-', '_')}"
    if find_spec(name) is None:
        return GameScreens()
    screens: GameScreens = import_module(name).SCREENS
    return screens
