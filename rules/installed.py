"""Finds the games. A game is a folder here with a `game.toml`, and is imported only once it is picked."""

import os
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

import rules
from rules.character import NAME, NOTES, Character
from rules.document import check_format, header_value
from rules.shapes import Misfit, as_table
from rules.tables import packaged
from rules.words import listed, match

if TYPE_CHECKING:
    from rules.game import Game


class GameInfo(NamedTuple):
    id: str
    title: str
    order: int
    about: str
    credit: str


def _folders() -> dict[str, str]:
    paths = (os.path.join(root, name, "game.toml") for root in rules.__path__ for name in sorted(os.listdir(root)))
    return {os.path.basename(os.path.dirname(path)).replace("_", "-"): path for path in paths if os.path.exists(path)}


def catalogue() -> list[GameInfo]:
    games = (GameInfo(game_id, **packaged(path, "game")) for game_id, path in _folders().items())
    return sorted(games, key=lambda game: game.order)


def info_of(module_file: str) -> tuple[str, str]:
    """The id and the title of the game in whose folder a module lies."""
    folder = os.path.basename(os.path.dirname(module_file))
    return folder.replace("_", "-"), packaged(module_file, "game")["title"]


@cache
def load(name: str) -> "Game":
    game_id = match(name, _folders())
    if game_id is None:
        raise Misfit(("game",), f'unknown game "{name[:60]}"; use {listed(_folders(), "or")}')
    game: Game = import_module(f"rules.{game_id.replace('-', '_')}").GAME
    return game


def _game_of(data: dict[str, Any]) -> "Game":
    check_format(as_table(data, ()))  # A newer format may name a game that we lack: say the former.
    name = header_value(data, "game")
    if not isinstance(name, str):
        raise Misfit(("game",), f'must name the game in "quotes": {listed(_folders(), "or")}')
    return load(name)


def _read(data: dict[str, Any], *, as_campaign: bool) -> Character:
    game = _game_of(data)
    found = (game.campaign_editor if as_campaign else game).read(data)
    if found.unknown and found.choices.keys() <= {NAME, NOTES}:
        other = game if as_campaign else game.campaign_editor
        others_keys = {key.path[0] for key in (*other.choice_keys, *other.table_keys)}
        if all(len(path) == 1 and match(str(path[0]), others_keys) for path, _ in found.unknown):
            raise Misfit((), "is a character, not a campaign" if as_campaign else "is a campaign, not a character")
    return found


def read_character(data: dict[str, Any]) -> Character:
    return _read(data, as_campaign=False)


def read_campaign(data: dict[str, Any]) -> Character:
    return _read(data, as_campaign=True)
