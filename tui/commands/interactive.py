"""The commands that open the app."""

import sys
from argparse import Namespace
from typing import TYPE_CHECKING

from rules.character import Character
from rules.installed import load
from rules.steps.base import Refused
from rules.words import listed, match
from saves.finding import find
from saves.library import Stored
from tui.commands.output import campaign_of

if TYPE_CHECKING:
    from tui.app import Setup


def _setup(arguments: Namespace, campaign: Character | None) -> "Setup":
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        raise Refused("the app needs a terminal. Over SSH, use ssh -t. Without one, try list, show, check or export.")
    import tui.launch  # noqa: F401  It must come before Textual.
    from tui.app import Setup
    from tui.settings import default_folder

    if guest := arguments.guest:
        return Setup(arguments.library, arguments.library.root / ".config", campaign, guest.ssh_command)
    return Setup(arguments.library, default_folder(), campaign)


def library(arguments: Namespace) -> int:
    setup = _setup(arguments, campaign_of(arguments))
    from tui.launch import on_library, run

    return run(setup, on_library)


def new(arguments: Namespace) -> int:
    campaign = campaign_of(arguments)
    character = load(arguments.game).new(campaign) if arguments.game else None
    setup = _setup(arguments, campaign)
    from tui.launch import on_character, on_new, run

    return run(setup, on_character(Stored(character), "") if character else on_new)


def open_file(arguments: Namespace) -> int:
    stored = find(arguments.library, arguments.file)
    steps = [step.id for step in stored.character.game.steps]
    if (step := match(arguments.step, steps)) is None:
        raise Refused(f'there is no step "{arguments.step}"; use {listed(steps, "or")}')
    setup = _setup(arguments, campaign_of(arguments))
    from tui.launch import on_character, run

    return run(setup, on_character(stored, step))
