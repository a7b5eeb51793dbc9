"""The commands and their arguments."""

import argparse
import os
from collections.abc import Callable
from pathlib import Path

SHELLS = ("bash", "zsh", "tcsh", "fish")
MOST_RANDOM = 100_000


def _between(low: int, high: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(f"must be from {low:,} to {high:,}")
        return int(text)

    return number


def _folder(text: str) -> Path:
    return Path(os.path.expanduser(text))


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object) -> None:
        from importlib.metadata import version  # Slower to import than all that `show` needs.

        print(f"charwright {version('charwright')}")
        parser.exit()


def build_parser(*, for_guest: bool = False) -> argparse.ArgumentParser:
    """A guest on a server gets the commands that need no other place than their own library."""
    description = "Make, print and play tabletop characters. With no command, opens the library."
    parser = argparse.ArgumentParser(prog="charwright", description=description, allow_abbrev=False)
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    parser.set_defaults(run="interactive.library", saves=None, campaign=None)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def add_places(target: argparse.ArgumentParser, *, campaign: bool) -> None:
        if not for_guest:
            target.add_argument(
                "--saves", metavar="DIR", type=_folder, default=argparse.SUPPRESS, help="the library folder"
            )
        if campaign and not for_guest:
            target.add_argument("--campaign", metavar="FILE", help="a campaign's file, or its name in the library")

    def command(name: str, run: str, summary: str, *, campaign: bool = False) -> argparse.ArgumentParser:
        sub = commands.add_parser(
            name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.", allow_abbrev=False
        )
        sub.set_defaults(run=run)
        add_places(sub, campaign=campaign)
        return sub

    add_places(parser, campaign=False)
    one_name = "+" if for_guest else None  # ssh delivers a quoted name as several words.
    file_help = "a path, or a name in the library"
    add = command("new", "interactive.new", "make a new character", campaign=True).add_argument
    add("game", metavar="GAME", nargs="?", help="left out, the app asks")
    add = command("open", "interactive.open_file", "open a character", campaign=True).add_argument
    add("file", metavar="FILE", nargs=one_name, help=file_help)
    add("--step", metavar="ID", default="review", help="such as attributes, review or play")
    add = command("list", "reports.list_library", "list the library").add_argument
    add("--json", action="store_true", help="as JSON")
    add = command("show", "reports.show", "print a character's sheet").add_argument
    add("file", metavar="FILE", nargs=one_name, help=file_help)
    add("--json", action="store_true", help="as JSON, with every number's parts")
    add = command(
        "check", "reports.check", "list problems; exit 1 if a rule is broken, 2 if a file can't be read", campaign=True
    ).add_argument
    add("files", metavar="FILE", nargs="+", help=file_help)
    add = command("export", "reports.export", "write a sheet, or of several characters a party sheet").add_argument
    add("files", metavar="FILE", nargs="+", help=file_help)
    add("-o", "--output", metavar="OUT", required=True, help="its ending picks .pdf, .html, .md or .txt")
    add("--paper", type=str.lower, choices=("a4", "letter"), default="a4", help="for PDF; a4 by default")
    add("--force", action="store_true", help="replace OUT if it exists")
    if for_guest:
        return parser
    add = command("random", "instant.random", "make finished, legal characters", campaign=True).add_argument
    add("game", metavar="GAME", nargs="?", help="may be left out with --campaign")
    for pick in ("race", "discipline", "class"):
        add(
            f"--{pick}", metavar="ID", dest="picks", action="append", type=f"{pick}={{}}".format, help=f"fix the {pick}"
        )
    add("--pick", metavar="STEP=ID", dest="picks", action="append", help="fix any other pick, such as style=epic")
    add("--level", metavar="N", type=int, help="the level or circle")
    add("--seed", metavar="N", type=_between(0, 2**63), help="the same seed gives the same characters")
    add("--count", metavar="N", type=_between(1, MOST_RANDOM), default=1, help="how many")
    add("-o", "--output", metavar="DIR", type=_folder, help="write files there; without it, print the sheets")
    add = command("invite", "hosting.invite", "let a public key in as a player").add_argument
    add("name", metavar="NAME", help="the name that the player logs in with")
    key_help = "the player's public key, such as id_ed25519.pub; left out, it is read from standard input"
    add("keyfile", metavar="KEYFILE", nargs="?", default="-", help=key_help)
    command("invites", "hosting.invites", "list the invited players and their keys")
    add = command("revoke", "hosting.revoke", "shut a player out at once; their characters stay").add_argument
    add("name", metavar="NAME")
    add = command("serve", "hosting.serve", "run the SSH server", campaign=True).add_argument
    add("--port", metavar="N", type=_between(0, 65535), default=2222, help="2222 by default; 0 picks a free one")
    add("--listen", metavar="ADDRESS", default="127.0.0.1", help="loopback by default; 0.0.0.0 lets other machines in")
    add = command("completion", "completion.completion", "print a shell's completion script").add_argument
    add("shell", choices=SHELLS)
    return parser
