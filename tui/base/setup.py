"""What the app is started with: whose library and settings it uses, and under which campaign."""

import os
from pathlib import Path
from typing import NamedTuple

from rules.engine.character.campaign import Campaign
from saves.library import Library


class Setup(NamedTuple):
    library: Library
    config_folder: Path
    campaign: Campaign | None = None
    """The campaign that new characters join, and that opened ones are offered."""
    ssh_command: str = ""
    """Under a server: what the player types at home to reach it."""
    player: str = ""
    """Under a server: who logged in."""


def default_config_folder() -> Path:
    if chosen := os.environ.get("CHARWRIGHT_CONFIG"):
        return Path(chosen).expanduser()
    from platformdirs import user_config_path

    return user_config_path("charwright", appauthor=False)
