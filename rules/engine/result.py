"""What an action comes to."""

from typing import NamedTuple

from rules.engine.character import Character


class Result(NamedTuple):
    character: Character
    message: str = ""
    """What happened, where the new sheet alone would not tell."""
