"""The commands that open the app."""

import sys
from argparse import Namespace

from rules import Refusal, new_character
from rules.catalogue import load
from rules.engine.character.campaign import Campaign
from rules.engine.words import listed, match
from saves.library import Stored
from saves.library.finding import expanded, find, find_only
from tui.base.destinations import Destination, ToFile, ToGmTable, ToLibrary
from tui.base.setup import Setup, default_config_folder
from tui.commands.campaign_option import campaign_of
from tui.screens.game_screens import screens_of


def _require_a_terminal() -> None:
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        raise Refusal("the app needs a terminal. Over SSH, use ssh -t. Without one, try list, show, check or export.")


def _run(arguments: Namespace, campaign: Campaign | None, start: Destination) -> int:
    _require_a_terminal()
    # asyncio and shutil do without these where they can't be imported. The app needs none, and saves 6 ms and 2 MB.
    for name in ("ssl", "bz2", "lzma"):
        sys.modules.setdefault(name, None)  # type: ignore[arg-type]
    from tui.launch import run  # Only now: it loads Textual.

    library, guest = arguments.library, arguments.guest
    if guest:
        return run(Setup(library, library.root / ".config", campaign, guest.ssh_command, guest.player), start)
    return run(Setup(library, default_config_folder(), campaign), start)


def library(arguments: Namespace) -> int:
    return _run(arguments, campaign_of(arguments), ToLibrary())


def new(arguments: Namespace) -> int:
    campaign = campaign_of(arguments)
    if not arguments.game:
        return _run(arguments, campaign, ToLibrary(starts_new=True))
    return _run(arguments, campaign, ToFile(Stored(new_character(arguments.game, campaign))))


def open_file(arguments: Namespace) -> int:
    stored = find(arguments.library, arguments.file)
    game = load(stored.document.game)
    steps = [*(step.id for step in game.steps), "characteristics", "review", *screens_of(game.id).play_steps]
    if (step := match(arguments.step, steps)) is None:
        raise Refusal(f'there is no step "{arguments.step}"; use {listed(steps, "or")}')
    return _run(arguments, campaign_of(arguments), ToFile(stored, step))


def table(arguments: Namespace) -> int:
    from saves.table.gm.seating import Seating, seating_of_a_group

    library, campaign = arguments.library, campaign_of(arguments)
    _require_a_terminal()
    if arguments.files:
        seated = Seating(library, [find_only(library, name) for name in expanded(library, arguments.files)])
    else:
        seated = seating_of_a_group(library, campaign and new_character(campaign.game, campaign))
    return _run(arguments, campaign, ToGmTable(seated))
