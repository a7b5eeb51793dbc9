"""The GM's table: with eight players over SSH, with sixty opponents, and with a very long ledger."""

import select
import time
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import median, quantiles

from rules.catalogue import data_of
from saves import toml
from tests.benchmarks import samples
from tests.benchmarks.rig import OURS_READY
from tests.support.characters import random_character
from tests.support.fights import warrior
from tests.support.ssh import Server
from tests.support.terminal import DOWN, ENTER, ESCAPE, UP, Terminal, ctrl, environment

_DUMMY = {"name": "Dummy", "initiative": 5, "physical_defense": 2, "physical_armor": 3, "count": 4}


def _prepare(library, opponents):
    (library / "encounters").mkdir(parents=True)
    (library / "encounters/bench.toml").write_bytes(toml.dumps({"game": "earthdawn", "opponents": opponents}))


def _rest(*terminals):
    time.sleep(0.15)
    for each in terminals:
        each.settle(0.005, 0.005)


def _until_drawn(actor, key, watchers):
    """The seconds until each of the watchers has begun to draw what the key did."""
    start, waiting = time.perf_counter(), list(watchers)
    actor.send(key)
    while waiting:
        assert time.perf_counter() - start < 10, "a screen does not change"
        ready, *_ = select.select([each.master for each in waiting], [], [], 1)
        waiting = [each for each in waiting if each.master not in ready]
    return time.perf_counter() - start


def _worst(delays):
    return quantiles(delays, n=20)[-1]


def _with_players(rig):
    """Each player in turn takes Strain, which is saved; rolls; and attacks an opponent."""
    home = rig.home / "table"
    home.mkdir()
    with Server(home, program=(rig.program,)) as server, ExitStack() as stack:
        names = [f"p{number}" for number in range(8)]
        for name in names:
            server.invite(name)
            (folder := server.library / "players" / name).mkdir(parents=True)
            samples.saved(warrior().renamed(name), folder / "hero.toml")
        _prepare(server.library, [_DUMMY])
        gm = stack.enter_context(Terminal([rig.program, "table"], server.env))
        players = [stack.enter_context(server.connect(name, "open hero --step play")) for name in names]
        gm.expect("8 connected").send(ctrl("o"), "2", "i").expect("Round 1")
        floor = rig.key(gm, (DOWN, UP))
        rig.report("A key at the table", *floor[:2], 3)
        for work, key in (("act", "t"), ("roll", " ")):
            delays = []
            for player in players * 5:
                if work == "roll":
                    player.send("/", "Perception", ESCAPE)
                _rest(gm, *players)
                delays.append(_until_drawn(player, key, [gm]))
            rig.report(f"A player's {work} until it is on the table, 19 in 20", _worst(delays), floor[1], 25)
        delays = []
        for player in players * 5:
            player.send("/", "sword attack", ENTER).expect("at whom?")
            _rest(gm, *players)
            delays.append(_until_drawn(player, ENTER, [gm, *(each for each in players if each is not player)]))
        rig.report("An attack until it is resolved on all nine screens, 19 in 20", _worst(delays), floor[1], 25)
        rig.report("  the median", median(delays), floor[1])


def _at_a_table(rig, name, hero, opponents):
    library = rig.home / name
    _prepare(library, opponents)
    samples.saved(hero, library / "hero.toml")
    env = environment(rig.home, CHARWRIGHT_SAVES=str(library))
    gm = Terminal([rig.program, "table"], env)
    gm.seconds_until(OURS_READY)
    gm.send(ctrl("o"), "2", "i").expect("Round 1").settle(0.3)
    return gm, env


def _with_sixty(rig):
    rng = Random(1)
    made = [random_character("earthdawn", seed, rng.randint(1, 10)) for seed in range(60)]
    gm, _ = _at_a_table(rig, "sixty", warrior(), [{"character": data_of(each)} for each in made])
    with gm:
        rig.report("A turn, with 60 made opponents", *rig.key(gm, "t")[:2], 30)
        rig.report("A round, with 60 made opponents", *rig.key(gm, "r", 15)[:2], 60)


def _taking_in(rig, entries):
    gm, env = _at_a_table(rig, f"long-{entries}", samples.as_played(samples.veteran(entries)), [_DUMMY])
    with gm, Terminal([rig.program, "open", "hero", "--step", "play"], env) as player:
        gm.expect("1 connected")
        ticks = []
        for _ in range(25):
            _rest(gm, player)
            before = cpu_seconds(gm.process.pid)
            player.send("t")
            gm.settle(0.15)
            ticks.append(cpu_seconds(gm.process.pid) - before)
        return median(ticks)


def cpu_seconds(pid):
    """The time that a process has spent running, in all its threads."""
    return sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9


def table(rig):
    _with_players(rig)
    _with_sixty(rig)
    rig.report(
        "The table taking in an act: 15,000 entries against 300", _taking_in(rig, 15_000), _taking_in(rig, 300), 1.5
    )
