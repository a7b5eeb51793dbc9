"""The `random` command."""

import gc
import os
import sys
from argparse import Namespace
from random import Random

from rules import Refusal, apply, derive, new_character
from rules.catalogue import load
from rules.engine.actions.choices import Pick
from rules.engine.character import Character
from saves.library.batch import NewFiles, made_characters
from saves.sheets import plain
from saves.sheets.printout import printout_of
from tui.commands.campaign_option import campaign_of
from tui.output import note, result

_BETWEEN_REPORTS = 1000


def _check_level(character: Character, level: int | None) -> None:
    if level is None:
        return
    setting = next((each for each in load(character.game).settings if each.name == "level"), None)
    if setting is None:
        raise Refusal("this game has no levels")
    if not setting.shape.low <= level <= setting.shape.high:
        raise Refusal(f"--level must be from {setting.shape.low} to {setting.shape.high}")
    if setting.is_set(character) and level != setting.of(character):
        raise Refusal(f"the campaign starts at level {setting.of(character)}; leave out --level")


def _start(arguments: Namespace) -> Character:
    """A new character with the picks that are fixed."""
    campaign = campaign_of(arguments)
    if not (game := arguments.game or (campaign and campaign.game)):
        raise Refusal("name a game, or give --campaign")
    character = new_character(game, campaign)
    for pick in arguments.picks or ():
        step, _, row = pick.partition("=")
        character = apply(character, Pick(step, row), Random()).character
    _check_level(character, arguments.level)
    return character


def random(arguments: Namespace) -> int:
    start, count = _start(arguments), arguments.count
    seed = int.from_bytes(os.urandom(3)) if arguments.seed is None else arguments.seed
    files = NewFiles(arguments.output) if arguments.output else None
    gc.freeze()
    gc.enable()
    for done, character in enumerate(made_characters(start, seed, count, arguments.level), 1):
        result(str(files.write(character)) if files else plain.render(printout_of(derive(character))))
        if not done % _BETWEEN_REPORTS and (files or not sys.stdout.isatty()):
            note(f"{done:,} of {count:,}")
    note(f"Seed {seed}." + ("" if files else f" To keep them as files, add --seed {seed} -o DIR."))
    return 0
