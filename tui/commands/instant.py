"""The `random` command."""

import gc
import os
import sys
from argparse import Namespace

from rules.character import Character
from rules.installed import load
from rules.steps.base import Refused
from rules.steps.pick import PickOne
from rules.words import listed, match
from saves import batch
from tui.commands.output import campaign_of, note, result


def _with_picks(character: Character, arguments: Namespace) -> Character:
    steps = {step.id: step for step in character.game.steps if isinstance(step, PickOne)}
    for pick in arguments.picks or ():
        name, _, text = pick.partition("=")
        if (step := steps.get(match(name, steps) or "")) is None:
            raise Refused(f"{character.game.title} has no {name} to fix, only {listed(steps)}")
        chosen = step.table.choice.parse(text, character)
        if not step.table.permits(character, chosen):
            raise Refused(f"the campaign does not allow the {name} {chosen}")
        character = step.choose(character, chosen)
    return character


def _check_level(character: Character, level: int | None) -> None:
    setting = next((each for each in character.game.settings if each.name == "level"), None)
    if level is None:
        return
    if setting is None or not setting.limits[0] <= level <= setting.limits[1]:
        raise Refused(
            f"--level must be from {setting.limits[0]} to {setting.limits[1]}" if setting else "this game has no levels"
        )
    if setting.is_set(character) and level != setting.of(character):
        raise Refused(f"the campaign starts at level {setting.of(character)}; leave out --level")


def random(arguments: Namespace) -> int:
    campaign = campaign_of(arguments)
    if not arguments.game and not campaign:
        raise Refused("name a game, or give --campaign")
    start = _with_picks(load(arguments.game or campaign.game.id).new(campaign), arguments)  # type: ignore[union-attr]
    _check_level(start, arguments.level)
    seed = int.from_bytes(os.urandom(3)) if arguments.seed is None else arguments.seed
    count, folder = arguments.count, arguments.output
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    gc.freeze()
    gc.enable()
    order = batch.Order(start.game.write(start), seed, arguments.level, as_files=folder is not None)
    shows_progress = count > batch.CHUNK and (folder or not sys.stdout.isatty())
    done = 0
    for chunk in batch.in_chunks(order, count):
        result("\n".join(batch.write_new(each, folder) if folder else each.data.decode() for each in chunk))
        done += len(chunk)
        if shows_progress and (sys.stderr.isatty() or done == count or not done % (10 * batch.CHUNK)):
            print(f"{done:,} of {count:,}", end="\r" if sys.stderr.isatty() and done < count else "\n", file=sys.stderr)
    note(f"Seed {seed}." + ("" if folder else f" To keep them as files, add --seed {seed} -o DIR."))
    return 0
