"""What one game's screens need beyond the shared ones. A game without a folder here gets only those."""

from importlib import import_module
from importlib.util import find_spec
from typing import Literal

from tui.screens.character_editor import GameScreens


def screens_for(game_id: str, place: Literal["creation", "play"]) -> GameScreens:
    package = f"{__name__}.{game_id.replace('-', '_')}"
    if find_spec(package) is None:
        return GameScreens()
    screens: GameScreens = import_module(f"{package}.{place}").SCREENS
    return screens
