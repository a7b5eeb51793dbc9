"""The commands and their arguments."""

import argparse
import os
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from pathlib import Path

SHELLS = ("bash", "zsh", "tcsh", "fish")
MOST_RANDOM = 100_000
MOST_FIGHTS = 10_000
_FILE_HELP = "a path, or a name in the library"


class _Help(argparse.HelpFormatter):
    def __init__(self, prog: str) -> None:
        super().__init__(prog, width=78)  # To ask the terminal, every command would import shutil.


def _between(low: int, high: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        text = text.replace(",", "")
        if not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(f"must be from {low:,} to {high:,}")
        return int(text)

    return number


def _folder(text: str) -> Path:
    return Path(os.path.expanduser(text))


class _Version(argparse.Action):
    def __call__(self, parser: ArgumentParser, *_: object) -> None:
        from importlib.metadata import version  # Slower to import than all that `show` needs.

        print(f"charwright {version('charwright')}")
        parser.exit()


class _Commands:
    """Adds commands to a parser: those that are `wanted`, or with None all of them."""

    def __init__(self, parser: ArgumentParser, wanted: Sequence[str] | None, for_guest: bool) -> None:
        self.parsers = parser.add_subparsers(title="commands", metavar="COMMAND")
        self._wanted, self.for_guest = wanted, for_guest

    def add(self, name: str, run: str, summary: str, *, takes_campaign: bool = False) -> ArgumentParser | None:
        """The command's own parser, or None if it is not wanted. `run` names its function in `tui.commands`."""
        if self._wanted is not None and name not in self._wanted:
            return None
        command = self.parsers.add_parser(name, help=summary, allow_abbrev=False, formatter_class=_Help)
        command.description = f"{summary[0].upper()}{summary[1:]}."
        command.set_defaults(run=run)
        if not self.for_guest:
            _add_saves_option(command)
            if takes_campaign:
                command.add_argument("--campaign", metavar="FILE", help="a campaign's file, or its name in the library")
        return command


def _add_saves_option(parser: ArgumentParser) -> None:
    parser.add_argument("--saves", metavar="DIR", type=_folder, default=argparse.SUPPRESS, help="the library folder")


def _add_everyones_commands(commands: _Commands) -> None:
    name_words = "+" if commands.for_guest else None  # ssh delivers a quoted name as several words.
    if command := commands.add("new", "interactive.new", "make a new character", takes_campaign=True):
        command.add_argument("game", metavar="GAME", nargs="?", help="left out, the app asks")
    if command := commands.add("open", "interactive.open_file", "open a character", takes_campaign=True):
        command.add_argument("file", metavar="FILE", nargs=name_words, help=_FILE_HELP)
        command.add_argument("--step", metavar="ID", default="review", help="such as attributes, review or play")
    if command := commands.add("list", "reports.list_library", "list the library"):
        command.add_argument("--json", action="store_true", help="as JSON")
    if command := commands.add("show", "reports.show", "print a character's sheet"):
        command.add_argument("file", metavar="FILE", nargs=name_words, help=_FILE_HELP)
        command.add_argument("--json", action="store_true", help="as JSON, with every number's parts")
    summary = "list problems; exit 1 if a rule is broken, 2 if a file can't be read"
    if command := commands.add("check", "reports.check", summary, takes_campaign=True):
        command.add_argument("files", metavar="FILE", nargs="+", help=_FILE_HELP)
    if command := commands.add("export", "reports.export", "write a sheet, or of several characters a party sheet"):
        add = command.add_argument
        add("files", metavar="FILE", nargs="+", help=_FILE_HELP)
        add(
            "-o",
            "--output",
            metavar="OUT",
            required=True,
            help="its ending picks .pdf, .html, .md or .txt; .toml is the character's own file",
        )
        add("--paper", type=str.lower, choices=("a4", "letter"), default="a4", help="for PDF; a4 by default")
        add("--force", action="store_true", help="replace OUT if it exists")
    if command := commands.add("import", "travel.bring", "add a character's file, or merge it back"):
        command.add_argument("source", metavar="FILE", help="a path, or - for standard input")
        prefer_help = "whose change counts where both have changed one choice"
        command.add_argument("--prefer", type=str.lower, choices=("file", "library"), help=prefer_help)
        restore_help = "take it as a backup: entries that were removed come back, and its choices count"
        command.add_argument("--restore", action="store_true", help=restore_help)


def _add_owners_commands(commands: _Commands) -> None:
    if command := commands.add("random", "instant.random", "make finished, legal characters", takes_campaign=True):
        add = command.add_argument
        add("game", metavar="GAME", nargs="?", help="may be left out with --campaign")
        for pick in ("race", "discipline", "class"):
            as_pick = f"{pick}={{}}".format
            add(f"--{pick}", metavar="ID", dest="picks", action="append", type=as_pick, help=f"fix the {pick}")
        add("--pick", metavar="STEP=ID", dest="picks", action="append", help="fix any other pick, such as style=epic")
        add("--level", metavar="N", type=int, help="the level or circle")
        add("--seed", metavar="N", type=_between(0, 2**63), help="the same seed gives the same characters")
        add("--count", metavar="N", type=_between(1, MOST_RANDOM), default=1, help="how many")
        add("-o", "--output", metavar="DIR", type=_folder, help="write files there; without it, print the sheets")
    if command := commands.add("table", "interactive.table", "open the GM's table", takes_campaign=True):
        add = command.add_argument
        add("files", metavar="FILE", nargs="*", help="left out, the campaign's, or the last group to play")
    if command := commands.add("award", "gm.award", "give each character Legend Points, or experience"):
        add = command.add_argument
        add("amount", metavar="AMOUNT", type=_between(1, 99_999_999), help="Legend Points, or experience")
        add("files", metavar="FILE", nargs="+", help=_FILE_HELP)
        add("--note", metavar="TEXT", default="", help="what it is for")
    if command := commands.add("rehearse", "encounters.rehearse", "play an encounter many times, to see its danger"):
        add = command.add_argument
        add("encounter", metavar="ENCOUNTER", help="a path, or the name of one of the library's encounters")
        add("files", metavar="FILE", nargs="+", help=_FILE_HELP)
        add("--count", metavar="N", type=_between(1, MOST_FIGHTS), default=100, help="how many fights; 100 by default")
        add("--seed", metavar="N", type=_between(0, 2**63), help="the same seed gives the same fights")
        add("--json", action="store_true", help="as JSON")
    if command := commands.add("invite", "hosting.invite", "let a public key in as a player"):
        command.add_argument("name", metavar="NAME", help="the name that the player logs in with")
        key_help = "the player's public key, such as id_ed25519.pub; left out, it is read from standard input"
        command.add_argument("keyfile", metavar="KEYFILE", nargs="?", default="-", help=key_help)
    commands.add("invites", "hosting.invites", "list the invited players and their keys")
    if command := commands.add("revoke", "hosting.revoke", "shut a player out at once; their characters stay"):
        command.add_argument("name", metavar="NAME")
    if command := commands.add("serve", "hosting.serve", "run the SSH server", takes_campaign=True):
        add = command.add_argument
        add("--port", metavar="N", type=_between(0, 65535), default=2222, help="2222 by default; 0 picks a free one")
        listen_help = "loopback by default; 0.0.0.0 lets other machines in"
        add("--listen", metavar="ADDRESS", default="127.0.0.1", help=listen_help)
    if command := commands.add("completion", "completion.completion", "print a shell's completion script"):
        command.add_argument("shell", choices=SHELLS)


def build_parser(words: Sequence[str] | None = None, *, for_guest: bool = False) -> ArgumentParser:
    """The command line's parser. A guest on a server gets the commands that need only their own library.

    Given the `words` that it will parse, it leaves out the commands that they can't reach, which is quicker.
    """
    description = "Make, print and play tabletop characters. With no command, opens the library."
    parser = ArgumentParser(prog="charwright", description=description, allow_abbrev=False, formatter_class=_Help)
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    parser.set_defaults(run="interactive.library", saves=None, campaign=None)
    if not for_guest:
        _add_saves_option(parser)
    commands = _Commands(parser, None if words is None else words[:1], for_guest)
    _add_everyones_commands(commands)
    if not for_guest:
        _add_owners_commands(commands)
    if words and not commands.parsers.choices:  # The first word is an option or a mistake, so any command may matter.
        return build_parser(for_guest=for_guest)
    return parser
