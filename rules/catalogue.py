"""Finds the games. A game is a folder in `rules/games/` with a `game.toml`, and is imported only once it is wanted."""

import os
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, cast

import rules.games
from rules.engine.actions.campaign_edits import campaign_sheet
from rules.engine.character import Character
from rules.engine.character.campaign import Campaign
from rules.engine.errors import BadData
from rules.engine.files import documents
from rules.engine.game import Game, GameInfo
from rules.engine.schema.reading import as_mapping
from rules.engine.sheet import Sheet
from rules.engine.words import listed, match

if TYPE_CHECKING:
    from rules.engine.downtime import Downtime
    from rules.engine.fighting import Fighting
    from rules.engine.fighting.stat_blocks import StatBlock

Document = Character | Campaign


def _game_files() -> dict[str, str]:
    """The path of each game's `game.toml`, by the game's id."""
    files = {}
    for root in rules.games.__path__:
        for folder in sorted(os.listdir(root)):
            if os.path.exists(path := os.path.join(root, folder, "game.toml")):
                files[folder.replace("_", "-")] = path
    return files


def catalogue() -> list[GameInfo]:
    return sorted(map(GameInfo.beside, _game_files().values()), key=lambda game: game.order)


@cache
def load(name: str) -> Game:
    game_id = match(name, _game_files())
    if game_id is None:
        raise BadData(("game",), f'unknown game "{name[:60]}"; use {listed(_game_files(), "or")}')
    game: Game = import_module(f"rules.games.{game_id.replace('-', '_')}").GAME
    return game


@cache
def fighting_of(game_id: str) -> "Fighting[StatBlock]":
    """What the game supplies to a fight. Only play waits for the import."""
    from rules.engine.fighting import PlainFighting

    module = f"rules.games.{game_id.replace('-', '_')}.fighting"
    return cast("Fighting[StatBlock]", import_module(module).FIGHTING if find_spec(module) else PlainFighting())


@cache
def downtime_of(game_id: str) -> "Downtime":
    """What the game supplies between fights."""
    from rules.engine.downtime import Downtime

    module = f"rules.games.{game_id.replace('-', '_')}.downtime"
    return cast("Downtime", import_module(module).DOWNTIME) if find_spec(module) else Downtime(load(game_id))


def _game_of(data: Mapping[str, object], *, as_campaign: bool) -> Game:
    documents.check_format(as_mapping(data, ()))  # First, since a newer format may name a game that we lack.
    name = documents.header_value(data, "game")
    if not isinstance(name, str):
        raise BadData(("game",), f'must name the game in "quotes": {listed(_game_files(), "or")}')
    game = load(name)
    if documents.is_the_other_kind(game, data, as_campaign=as_campaign):
        raise BadData((), "is a character, not a campaign" if as_campaign else "is a campaign, not a character")
    return game


def read_character(data: Mapping[str, object]) -> Character:
    """Reads a TOML file's data. Raises BadData, which says where and why."""
    return documents.read_character(_game_of(data, as_campaign=False), data)


def read_campaign(data: Mapping[str, object]) -> Campaign:
    return documents.read_campaign(_game_of(data, as_campaign=True), data)


def follows(character: Character, campaign: Campaign) -> bool:
    """Whether the character carries the campaign's rules as they are now."""
    if character.campaign is None or campaign.game != character.game:
        return False
    game = load(character.game)
    return game.for_players(character.campaign) == game.for_players(campaign)


def sheet_of(document: Document) -> Sheet:
    game = load(document.game)
    if isinstance(document, Character):
        return game.sheet(document)
    return campaign_sheet(game, document)


def data_of(document: Document) -> dict[str, object]:
    """Returns what the document's TOML file holds."""
    if isinstance(document, Campaign):
        return documents.campaign_data(load(document.game), document)
    return documents.character_data(load(document.game), document)
