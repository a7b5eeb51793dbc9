"""What a player's process is given: whose it is, and what to run."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from rules import Refusal
from rules.engine.character.campaign import Campaign
from saves.library import Library, Quota
from saves.toml import Unreadable

TERMINAL_VARIABLES = ("TERM", "COLORTERM", "NO_COLOR", "TERM_PROGRAM")


class Guest(NamedTuple):
    player: str
    root: Path
    quota: Quota
    campaign_file: Path | None
    ssh_command: str
    words: Sequence[str]
    environment: Mapping[str, str]

    @property
    def campaign(self) -> Campaign | None:
        """The server's campaign. It is read at each login, so the GM's changes need no restart."""
        try:
            return Library(self.root).campaigns.open(self.campaign_file).document if self.campaign_file else None
        except Unreadable as error:
            raise Refusal(f"the campaign can't be read; tell your GM: {error.cause}") from None
