"""The `completion` command."""

import argparse
from collections.abc import Iterator

import shtab

from rules.catalogue import catalogue
from tui.arguments import build_parser

_COMPLETED_AS = {
    "FILE": shtab.FILE,
    "KEYFILE": shtab.FILE,
    "ENCOUNTER": shtab.FILE,
    "OUT": shtab.FILE,
    "DIR": shtab.DIRECTORY,
}


def _arguments(parser: argparse.ArgumentParser) -> Iterator[argparse.Action]:
    for action in parser._actions:
        yield action
        if isinstance(action.choices, dict):
            for command in action.choices.values():
                yield from _arguments(command)


def completion(arguments: argparse.Namespace) -> int:
    parser = build_parser()
    for action in _arguments(parser):
        if action.metavar == "GAME":
            action.choices = [game.id for game in catalogue()]
        elif action.metavar in _COMPLETED_AS:
            action.complete = _COMPLETED_AS[str(action.metavar)]  # type: ignore[attr-defined]
    print(shtab.complete(parser, arguments.shell))
    return 0
