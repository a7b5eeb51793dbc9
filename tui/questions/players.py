"""Choosing whose a character is, on the GM's server."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from rules import Refusal
from saves.table.handing_over import hand_over, players_of
from tui.base.app import BaseApp
from tui.dialogs.menu import Menu, MenuItem


def players_menu(app: BaseApp, path: Path, name: str, then: Callable[[Path], object]) -> Menu:
    def hand_to(player: str) -> None:
        then(hand_over(library, path, player))
        app.say(f"{name} is now {f'in the library of {player}' if player else 'yours'}.")

    library = app.setup.library
    owner = library.owner(path)
    items = [MenuItem(each, partial(hand_to, each)) for each in players_of(library) if each != owner]
    items += [MenuItem("Yourself", partial(hand_to, ""))] if owner else []
    if not items:
        raise Refusal("Nobody is invited yet. `charwright invite` lets a player in.")
    return Menu(f"Hand {name} to whom?", items, "It keeps its seat, its log and its versions.")
