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
from saves.table.gm.seating import seating_of_a_group
from tests.benchmarks import samples
from tests.benchmarks.holds import TARGET
from tests.benchmarks.rig import in_turn
from tests.support.characters import random_character
from tests.support.ssh import Server
from tests.support.terminal import END, ENTER, ESCAPE, UP, ctrl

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
    # The keys that lead up to it, the one that is timed, what then shows, and the keys that close it.
    cases = {
        "the recap": ((), "j", b"Recap of", (ESCAPE,)),
        "the menu of treasure": ((), "g", b"The loot", (ESCAPE,)),
        "the list of things": (("g",), "2", b"Give what?", (ESCAPE,)),
        "splitting silver": (("g", "1", "1", "8", "0", ENTER, END, UP), ENTER, b"Gets", (ESCAPE,)),
        "asking everyone": (("u", ENTER), ENTER, b"Everyone", ()),
        "a week's rest": (("z", "7"), ctrl("s"), b"Unhurt", ()),
        "taking that back": ((), ctrl("z"), b"Taken back", ()),
        "stopping a rehearsal": ((ctrl("e"),), ESCAPE, b"Bog gob", ()),
    }
    with rig.app("table", "--saves", library) as gm:
        gm.send(ctrl("o"), "2").expect("Bog gob").settle(0.3)
        for work, (leading, key, shown, closing) in cases.items():
            for each in leading:
                gm.send(each).settle(0.1, 0.3)
            seconds = _until_shown(gm, key, shown)
            for each in closing:
                gm.send(each).settle(0.3)
            rig.report(f"  {work}", seconds, rig.floor_key(), TARGET)


def _until_shown(terminal, key, marker, rest=0.3):
    before, start = len(terminal.output), time.perf_counter()
    terminal.send(key).until(lambda: marker in terminal.output[before:], marker)
    seconds = time.perf_counter() - start
    terminal.settle(rest, rest)
    return seconds


def _in_the_library(rig, name, character):
    (library := rig.home / f"away-{len(character.ledger)}").mkdir()
    samples.saved(character.renamed(library.name), library / f"{library.name}.toml")
    with rig.app("--saves", library) as app:
        app.send(END).settle(1)
        app.send("?", "own file", ENTER).expect("Take it away").send(ctrl("u"), str(copy := library / "copy.txt"))
        app.settle(0.3)
        rig.report(f"Export in the library, held: {name}", _longest_hold(app, b"Exported"), rig.floor_key(), TARGET)
        copy.write_bytes(b"looks = 'Tall'\n" + copy.read_bytes())
        app.send("?", "import", ENTER).expect("is added").send(ctrl("u"), str(copy)).settle(0.3)
        rig.report(f"Import in the library, held: {name}", _longest_hold(app, b"Merged"), rig.floor_key(), TARGET)


def _longest_hold(app, marker):
    """The slowest of the keys that are pressed from Enter until that shows."""
    before = len(app.output)
    holds = [_until_shown(app, ENTER, b"ing", 0)]
    while marker not in app.output[before:] and len(holds) < 200:
        holds.append(_until_shown(app, (UP, END)[len(holds) % 2 == 0], "▸".encode(), 0))
    app.settle(0.5, 0.5)
    return max(holds)


def downtime(rig):
    _rehearsals(rig)
    travellers = {f"{entries:,} entries": samples.as_played(samples.veteran(entries)) for entries in (3000, 15_000)}
    for name, character in {"a new character": samples.usual("earthdawn"), **travellers}.items():
        _travels(rig, name, character)
        _in_the_library(rig, name, character)
    _at_the_table(rig, "Four of circle 2", [random_character("earthdawn", seed, 2) for seed in range(4)], 300)
    heroes = [random_character("earthdawn", seed, 15).renamed(f"Hero {seed}") for seed in range(8)]
    veterans = [samples.as_played(samples.veteran(character=each)) for each in heroes]
    _at_the_table(rig, "Eight veterans", veterans, 8000)
