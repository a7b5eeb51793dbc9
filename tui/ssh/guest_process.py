"""One player's process: the ordinary command line, on their own library."""

import fcntl
import os
import sys
import termios
from collections.abc import Sequence

from saves.library import PLAYERS, Library
from tui.arguments import build_parser
from tui.cli import dispatch
from tui.ssh.command_line import names_in
from tui.ssh.guest import TERMINAL_VARIABLES, Guest

if sys.platform == "win32":
    raise ImportError(f"{__name__} needs POSIX")

_PARSER = build_parser(for_guest=True)


def _attach(streams: Sequence[int]) -> None:
    os.setsid()
    for number, stream in enumerate(streams):
        os.dup2(stream, number)
    for stream in streams:
        os.close(stream)
    if os.isatty(0):
        fcntl.ioctl(0, termios.TIOCSCTTY, 0)  # From now on, resizes and the hang-up arrive as signals.
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        file = open(number, "w" if number else "r", encoding="utf-8", closefd=False)  # noqa: SIM115
        setattr(sys, name, file)
        setattr(sys, f"__{name}__", file)


def run(guest: Guest, streams: Sequence[int]) -> int:
    """Runs the player's command, and gives its exit code."""
    _attach(streams)
    for name in TERMINAL_VARIABLES:
        os.environ.pop(name, None)
    os.environ.update(guest.environment)
    try:
        arguments = _PARSER.parse_args(guest.words)
    except SystemExit as stop:  # After --help, or a mistake.
        return int(stop.code or 0)
    arguments.guest = guest
    arguments.library = Library(guest.root / PLAYERS / guest.player, guest.quota)
    if "file" in arguments:
        arguments.file = " ".join(arguments.file)
    if "files" in arguments:
        arguments.files = names_in(arguments.files, arguments.library)
    return dispatch(arguments)
