"""Whose app this is."""

import os
from pathlib import Path
from typing import NamedTuple

from rules.engine.character.campaign import Campaign
from saves.library import Library


class Setup(NamedTuple):
    library: Library
    config_folder: Path
    campaign: Campaign | None = None
    """New characters join it, and opened ones are offered it."""
    ssh_command: str = ""
    """Under a server: what the player types at home to reach it."""
    player: str = ""
    """Under a server: who logged in."""


def default_config_folder() -> Path:
    if chosen := os.environ.get("CHARWRIGHT_CONFIG"):
        return Path(chosen).expanduser()
    from platformdirs import user_config_path

    return user_config_path("charwright", appauthor=False)
