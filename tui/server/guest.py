"""One player's process. It is forked from a process that holds the app, but no key and no other player's data."""

import fcntl
import os
import shlex
import sys
import termios
from collections.abc import Mapping, Sequence
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from rules.character import Character
from rules.steps.base import Refused
from rules.words import listed
from saves.library import PLAYERS, Library, Quota
from saves.toml_files import Unreadable
from tui.arguments import build_parser
from tui.cli import dispatch

TERMINAL_VARIABLES = ("TERM", "COLORTERM", "NO_COLOR", "TERM_PROGRAM")
COMMANDS = ("list", "show", "check", "export", "new", "open")
_PARSER = build_parser(for_guest=True)


class Guest(NamedTuple):
    player: str
    root: Path
    quota: Quota
    campaign_file: Path | None
    ssh_command: str
    words: Sequence[str]
    environment: Mapping[str, str]

    @property
    def campaign(self) -> Character | None:
        """Read at each login, so the GM's changes need no restart."""
        try:
            return Library(self.root).campaigns.open(self.campaign_file).character if self.campaign_file else None
        except Unreadable as error:
            raise Refused(f"the campaign can't be read; tell your GM: {error.cause}") from None


def words_of(command: str) -> list[str]:
    """Splits a command as a shell would, though it never meets one. Raises Refused unless it is ours."""
    try:
        words = shlex.split(command)
    except ValueError:
        raise Refused("A quote in the command is not closed. Use the file's name, as list shows it.") from None
    words = words[1:] if words[:1] == ["charwright"] else words
    if words and words[0] not in (*COMMANDS, "--help", "-h", "--version"):
        raise Refused(f"There is no shell here. Connect without a command, or use {listed(COMMANDS, 'or')}.")
    return words


def _attach(streams: Sequence[Connection]) -> None:
    os.setsid()
    for number, stream in enumerate(streams):
        os.dup2(stream.fileno(), number)
    for stream in set(streams):
        stream.close()
    if os.isatty(0):
        fcntl.ioctl(0, termios.TIOCSCTTY, 0)  # From now on, resizes and the hang-up arrive as signals.
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        file = open(number, "w" if number else "r", encoding="utf-8", closefd=False)  # noqa: SIM115
        setattr(sys, name, file)
        setattr(sys, f"__{name}__", file)


def run(guest: Guest, *streams: Connection) -> None:
    """Runs the player's command on their own library."""
    _attach(streams)
    for name in TERMINAL_VARIABLES:
        os.environ.pop(name, None)
    os.environ.update(guest.environment)
    arguments = _PARSER.parse_args(guest.words)
    arguments.guest, arguments.library = guest, Library(guest.root / PLAYERS / guest.player, guest.quota)
    sys.exit(dispatch(arguments))
