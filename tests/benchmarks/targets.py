"""The rows that have a target."""

import shutil
from functools import partial

from rules.catalogue import catalogue, load
from tests.benchmarks import samples
from tests.benchmarks.rig import OURS_READY, in_turn, median_key, memory_kb
from tests.support.terminal import BACK_TAB, BACKSPACE, DOWN, ESCAPE, HOME, LEFT, RIGHT, TAB, UP, Terminal, ctrl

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
        rig.report(f"Start to first frame: {name}", seconds, floor, 1.4)


def _key_row(rig, work, terminal, pressed, count=30):
    seconds, floor, size = rig.key(terminal, pressed, count)
    rig.report(work, seconds, floor, 3)
    rig.report("  bytes sent", size, 1024, 1, "bytes")


def keys(rig):
    for game in GAMES:
        with rig.app("open", _file(rig, game), "--step", _scores_step(game)) as terminal:
            # Every row in turn, and two keys each way, so that most keys come to a sheet not seen just before.
            pressed = (LEFT, LEFT, RIGHT, RIGHT, DOWN) if game != "edd2" else (RIGHT, LEFT, DOWN)
            _key_row(rig, f"Key on {_scores_step(game)}: {game}", terminal, pressed)
    moves = (DOWN, DOWN, DOWN, UP, UP, UP)
    steps = {"race": moves, "equipment": (RIGHT, LEFT, DOWN), "spells": (RIGHT, LEFT, DOWN), "play": (" ", DOWN, UP)}
    for step, pressed in steps.items():
        with rig.app("open", _file(rig, "earthdawn"), "--step", step) as terminal:
            _key_row(rig, f"Key on {step}: earthdawn", terminal, pressed)
    with rig.app("open", _file(rig, "earthdawn"), "--step", "details") as terminal:
        rig.report("A typed letter: the name", *rig.key(terminal, "abcdefgh")[:2], 3)
        terminal.send(DOWN, DOWN, DOWN).settle()
        rig.report("A typed letter: notes", *rig.key(terminal, "abcdefg ")[:2], 3)


def steps(rig):
    for game in GAMES:
        with rig.app("open", _file(rig, game), "--step", load(game).steps[0].id) as terminal:
            count = sum(step.applies(samples.usual(game)) for step in load(game).steps)
            rig.report(f"First visit to a step: {game}", *rig.key(terminal, (TAB,), count - 2)[:2], 30)
            rig.report(f"Back to a step: {game}", *rig.key(terminal, (BACK_TAB,) * 4 + (TAB,) * 4, 24)[:2], 15)
            for name, key in (("all actions", "?"), ("go to", ctrl("t"))):
                rig.report(f"A dialog opened: {name}", *rig.key(terminal, (key,), 9, [ESCAPE])[:2], 30)
            rig.report(
                "Memory, after all those keys", memory_kb(terminal.process.pid, "Rss"), rig.floor_memory(), None, "MB"
            )
        with rig.app("open", _file(rig, game), "--step", load(game).steps[0].id) as terminal:
            for key in (*[TAB] * 16, "?", ESCAPE, ctrl("t"), ESCAPE, ctrl("l")):
                terminal.timed(key)
            terminal.expect("Library")
            rig.report(
                "Memory, after every screen", memory_kb(terminal.process.pid, "Rss"), rig.floor_memory(), 1.5, "MB"
            )


def commands(rig):
    veteran = samples.saved(samples.usual("earthdawn", 15), rig.home / "veteran.toml")
    files = {game: _file(rig, game) for game in GAMES} | {"circle 15": veteran}
    runs = {}
    for name, file in files.items():
        target = 0.7 if file is veteran else 0.5
        runs |= {f"{command}: {name}": (target, command, file) for command in ("show", "check")}
        runs[f"PDF sheet: {name}"] = (1.5, "export", file, "-o", "sheet.pdf", "--force")
        if name in ("earthdawn", "circle 15"):
            runs[f"award: {name}"] = (target, "award", 5, shutil.copy(file, file.with_stem(f"awarded-{file.stem}")))
    runs["random --level 15"] = (1.5, "random", "earthdawn", "--level", 15)
    floor, *ours = in_turn(rig.floor_start, *(partial(rig.command, *each[1:]) for each in runs.values()), runs=7)
    for (name, (target, *_)), seconds in zip(runs.items(), ours, strict=True):
        rig.report(name, seconds, floor, target)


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
    new, veteran = samples.usual("earthdawn"), samples.veteran()
    cases = {
        "A roll in play": ("play", (" ",)),
        "A move in play": ("play", (DOWN, DOWN, UP)),
        "A saved act in play": ("play", ("t", ctrl("z"))),
        "A move on advance": ("advance", (DOWN, DOWN, UP)),
        "A move among all spells": ("grimoire", (DOWN, DOWN, UP)),
        "A move on gear": ("gear", (DOWN, UP)),
        "A key on attributes": ("attributes", (LEFT, LEFT, DOWN)),  # Mostly to a character not seen before.
    }
    for work, (step, pressed) in cases.items():
        seconds = []
        for character in (new, veteran):
            with rig.app("open", samples.saved(character, rig.home / "career.toml"), "--step", step) as terminal:
                if step == "play":
                    terminal.send(HOME).settle()  # Initiative, which asks nothing.
                seconds.append(median_key(terminal, pressed, 24)[0])
        rig.report(f"{work}: circle 15, 3,000 events, against new", seconds[1], seconds[0], 1.5)
    clean = samples.saved(veteran, rig.home / "career.toml").read_bytes()
    forms = {
        "clean": clean,
        "a comment": clean.replace(b"ledger = [\n", b"ledger = [\n    # The kaer\n"),
        "CRLF": clean.replace(b"\n", b"\r\n"),
        "[[ledger]] tables": samples.with_ledger_as_tables(veteran),
    }
    seconds = {}
    for index, (form, data) in enumerate(forms.items()):
        (path := rig.home / f"typed-{index}.toml").write_bytes(data)
        with rig.app("open", path, "--step", "play") as terminal:
            seconds[form] = median_key(terminal, ("t", ctrl("z")), 24)[0]
        if form != "clean":
            rig.report(f"A saved act among 3,000 with {form}, against clean", seconds[form], seconds["clean"], 1.5)
    files = [samples.saved(samples.with_ledger(new, size), rig.home / f"{size}.toml") for size in (2000, 20_000)]
    some, many = in_turn(*(partial(rig.command, "show", file) for file in files), runs=3)
    rig.report("show with 20,000 events, against 2,000", many, some, 12)
