"""Between fights: rehearsal, taking a character home, and the table's actions for the party."""

import subprocess
import time
from functools import partial
from random import Random
from statistics import median

from rules.downtime.recap import WriteLine
from rules.fight import GM
from rules.fight.resolving import RollAny
from saves import toml
from saves.library import Library
from saves.table.seating import seating_of_a_group
from tests.benchmarks import samples
from tests.benchmarks.holds import TARGET
from tests.benchmarks.rig import in_turn
from tests.support.characters import random_character
from tests.support.ssh import Server
from tests.support.terminal import DOWN, ENTER, ESCAPE, UP, ctrl

_FIGHTS = {1: "bog gob", 4: "cadaver man", 8: "ogre", 15: "wormskull"}


def _library(rig, name, party, creature="bog gob"):
    library = rig.home / name
    (library / "encounters").mkdir(parents=True)
    loot = {"loot": {"healing potion": 9000}, "money": 90_000}
    data = {"game": "earthdawn", **loot, "opponents": [{"creature": creature, "count": 6}]}
    (library / "encounters/bench.toml").write_bytes(toml.dumps(data))
    return library, [samples.saved(each, library / f"{at}.toml") for at, each in enumerate(party)]


def _rehearsals(rig):
    for circle, creature in _FIGHTS.items():
        party = [random_character("earthdawn", seed, circle) for seed in range(40, 44)]
        library, files = _library(rig, f"rehearsal-{circle}", party, creature)
        rehearse = partial(rig.command, "rehearse", "bench", *files, "--seed", 1, "--saves", library)
        floor, ours = in_turn(rig.floor_start, rehearse, runs=1)
        rig.report(f"rehearse: four of circle {circle} against six {creature}", ours, floor, 25)


def _travels(rig, name, character):
    (home := rig.home / f"travel-{len(character.ledger)}").mkdir()
    with Server(home, program=(rig.program,)) as server:
        server.invite("ann")
        (server.library / "players/ann").mkdir(parents=True)
        samples.saved(character, server.library / "players/ann/hero.toml")
        times, own = {}, ("--saves", home / "own")

        def timed(work, *command, **options):
            start = time.perf_counter()
            done = subprocess.run(command, env=server.env, check=True, capture_output=True, **options)
            times.setdefault(work, []).append(time.perf_counter() - start)
            return done.stdout

        for turn in range(3):
            data = timed("export over SSH", *server.command("ann"), "export hero -o hero.toml")
            timed("import", rig.program, "import", "-", *own, input=data)
            rig.command("award", 5, character.name, *own)
            timed("export", rig.program, "export", character.name, "-o", back := home / f"{turn}.toml", *own)
            timed("import over SSH", *server.command("ann"), "import -", input=back.read_bytes())
    floor = median(rig.floor_start() for _ in range(5))
    for work, seconds in times.items():
        rig.report(f"{work}: {name}", median(seconds), floor)


def _at_the_table(rig, name, party, acts):
    library, _ = _library(rig, f"evening-{len(party)}", party)
    table = seating_of_a_group(Library(library)).table
    table.do(GM, WriteLine("The evening begins."), Random())
    table.do(table.fight.party[0].id, RollAny("8"), Random())
    log = table.folder.path / "acts.jsonl"
    log.write_bytes(log.read_bytes() + log.read_bytes().splitlines(keepends=True)[-1] * acts)
    floor, ours = in_turn(rig.floor_start, partial(rig.our_start, "table", "--saves", library), runs=5)
    rig.report(f"{name}: the table's start, with its recap", ours, floor)
    cases = {
        "the recap": ((), "j", (ESCAPE,)),
        "the menu of treasure": ((), "g", (ESCAPE,)),
        "the list of things": (("g",), "2", (ESCAPE,)),
        "splitting silver": (("g", "1", "1", "8", "0", ENTER, "\x1b[F", UP), ENTER, ()),
        "asking everyone": (("u", ENTER), ENTER, ()),
        "a week's rest": (("z", "7"), ctrl("s"), ()),
        "taking that back": ((), ctrl("z"), ()),
        "a key during a rehearsal": ((ctrl("e"),), DOWN, (ESCAPE,)),
    }
    with rig.app("table", "--saves", library) as gm:
        gm.send(ctrl("o"), "2").expect("Bog gob").settle(0.3)
        for work, (leading, key, closing) in cases.items():
            for each in leading:
                gm.send(each).settle(0.1, 0.3)
            seconds = gm.held_by(key)
            for each in closing:
                gm.send(each).settle(0.3)
            rig.report(f"  {work}", seconds, rig.floor_key(), TARGET)


def downtime(rig):
    _rehearsals(rig)
    _travels(rig, "a new character", samples.usual("earthdawn"))
    _travels(rig, "15,000 entries", samples.as_played(samples.veteran(15_000)))
    _at_the_table(rig, "Four of circle 2", [random_character("earthdawn", seed, 2) for seed in range(4)], 300)
    veterans = [samples.as_played(samples.veteran()).renamed(f"Hero {number}") for number in range(8)]
    _at_the_table(rig, "Eight veterans, 10,000 acts", veterans, 10_000)
