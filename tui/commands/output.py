"""Results go to standard output and messages to standard error, with users' text made harmless."""

import sys
from argparse import Namespace
from typing import TextIO

from rules.engine.campaign import Campaign
from rules.engine.errors import place_text
from saves.finding import find
from saves.library import Stored
from saves.text import printable


def _write(stream: TextIO, text: str) -> None:
    encoding = stream.encoding or "utf-8"
    stream.write(printable(text).encode(encoding, "replace").decode(encoding) + "\n")


def result(text: str) -> None:
    _write(sys.stdout, text)


def note(text: str) -> None:
    _write(sys.stderr, text)


def complain(text: str) -> int:
    note(f"charwright: {text}")
    return 2


def print_json(data: object) -> None:
    import json

    print(json.dumps(data, indent=2))


def stored_campaign(arguments: Namespace) -> Stored[Campaign] | None:
    """The campaign that `--campaign` names. Its typos are told, since each leaves a usual rule in force."""
    if not arguments.campaign:
        return None
    stored = find(arguments.library.campaigns, arguments.campaign)
    for key in stored.document.unknown[:20]:
        note(f"{stored.path}: the key {place_text(key.place)} is unknown; {key.hint}")
    return stored


def campaign_of(arguments: Namespace) -> Campaign | None:
    if arguments.guest:
        campaign: Campaign | None = arguments.guest.campaign
        return campaign
    return stored.document if (stored := stored_campaign(arguments)) else None
