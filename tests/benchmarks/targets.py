"""The rows that have a target."""

import shutil
from functools import partial
from itertools import count

from rules.installed import catalogue
from tests.benchmarks import samples
from tests.benchmarks.rig import OURS_READY, in_turn, median_key, memory_kb
from tests.support.terminal import BACK_TAB, BACKSPACE, DOWN, LEFT, RIGHT, TAB, Terminal

GAMES = [game.id for game in catalogue()]


def _scores_step(game):
    return "improvements" if game == "edd2" else "attributes"


def _file(rig, game):
    return samples.saved(samples.usual(game), rig.home / f"{game}.toml")


def start(rig):
    starts = {
        "library": (),
        **{f"open {game}": ("open", _file(rig, game), "--step", _scores_step(game)) for game in GAMES},
    }
    floor, *ours = in_turn(rig.floor_start, *(partial(rig.our_start, *arguments) for arguments in starts.values()))
    for name, seconds in zip(starts, ours, strict=True):
        rig.report(f"Start to first frame: {name}", seconds, floor, 1.15)


def keys(rig):
    for game in GAMES:
        with rig.app("open", _file(rig, game), "--step", _scores_step(game)) as terminal:
            # Every row in turn, and two keys each way, so that most keys come to a sheet not seen just before.
            seconds, floor, size = rig.key(
                terminal, (LEFT, LEFT, RIGHT, RIGHT, DOWN) if game != "edd2" else (RIGHT, LEFT, DOWN), 30
            )
            rig.report(f"Key on {_scores_step(game)}: {game}", seconds, floor, 2.5)
            rig.report("  bytes sent", size, 800, 1, "bytes")
            seconds, floor, size = rig.key(terminal, (TAB, TAB, BACK_TAB, BACK_TAB, BACK_TAB, TAB))
            rig.report(f"Going to another step: {game}", seconds, floor, 15)
            rig.report("  bytes sent", size, 8192, 1, "bytes")
            rig.report(f"Memory: {game}", memory_kb(terminal.process.pid, "Rss"), rig.floor_memory(), 1.3, "MB")
    for step in ("equipment", "spells"):
        with rig.app("open", _file(rig, "earthdawn"), "--step", step) as terminal:
            seconds, floor, _ = rig.key(terminal, (RIGHT, LEFT, DOWN), 30)
            rig.report(f"Key on {step}: earthdawn", seconds, floor, 2.5)


def commands(rig):
    runs = {f"{name}: {game}": (name, _file(rig, game)) for game in GAMES for name in ("show", "check")}
    pdf = {f"PDF sheet: {game}": ("export", _file(rig, game), "-o", "sheet.pdf", "--force") for game in GAMES}
    floor, *ours = in_turn(rig.floor_start, *(partial(rig.command, *each) for each in (runs | pdf).values()), runs=7)
    for name, seconds in zip(runs | pdf, ours, strict=True):
        rig.report(name, seconds, floor, 1.5 if name in pdf else 0.4)


def random(rig):
    folders = (rig.home / f"random-{number}" for number in count())

    def make(game, how_many):
        folder = next(folders)
        seconds = rig.command("random", game, "--count", how_many, "-o", folder)
        shutil.rmtree(folder)
        return seconds

    for game in GAMES:
        one, thousand = in_turn(partial(make, game, 1), partial(make, game, 1000), runs=5)
        rig.report(f"random --count 1000 against 1: {game}", thousand, one, 5)


def library(rig):
    full = rig.home / "full"
    for game in GAMES:
        rig.command("random", game, "--count", 2500, "--seed", 1, "-o", full)
    empty, ours = in_turn(
        partial(rig.our_start, "--saves", rig.home / "empty"), partial(rig.our_start, "--saves", full)
    )
    rig.report("Library of 10,000: first frame, against an empty one", ours, empty, 1.5)
    with Terminal([rig.program, "--saves", full], rig.env) as terminal:
        terminal.seconds_until(OURS_READY)
        typing = ("a", "r", BACKSPACE, BACKSPACE, "t", "o", BACKSPACE, BACKSPACE)
        rig.report("  a filter key, while the files are being read", *rig.key(terminal, typing, 16)[:2], 10)
        terminal.settle(1.5)
        rig.report("  a filter key, once they are read", *rig.key(terminal, typing)[:2], 10)
    rig.report("  list, against the floor's start", rig.command("list", "--saves", full), rig.floor_start())


def ledger(rig):
    new = samples.usual("earthdawn")
    files = [
        samples.saved(samples.with_ledger(new, entries), rig.home / f"{entries}.toml") for entries in (0, 2000, 20_000)
    ]
    for step, pressed in (("attributes", (LEFT, LEFT, RIGHT, RIGHT)), ("play", ("t", "n"))):
        seconds = []
        for file in files[:2]:
            with rig.app("open", file, "--step", step) as terminal:
                seconds.append(median_key(terminal, pressed)[0])
        rig.report(f"Key on {step} with 2,000 entries, against none", seconds[1], seconds[0], 2)
    _, some, many = in_turn(*(partial(rig.command, "show", file) for file in files), runs=3)
    rig.report("show with ten times those entries", many, some, 10)
