"""Eight players over SSH and a GM act at once, while links drop and the server is killed."""

import contextlib
import os
import signal
import subprocess
import threading
import time
import tomllib
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from random import Random

from tests.support.characters import PIP
from tests.support.ssh import Server
from tests.support.terminal import CHARWRIGHT, ENTER, PATIENCE, Terminal

PLAYERS = [f"p{number}" for number in range(8)]
_FIRST_AMOUNT = 100_000


class _Crowd:
    """Each act is a gift of an amount of its own, by which it is known in the files."""

    def __init__(self, home, acts):
        self.server, self.actions = Server(home), acts
        self.amounts, self.lock = count(_FIRST_AMOUNT), threading.Lock()
        self.shown, self.drops, self.kills = [], 0, 0

    def next_amount(self):
        with self.lock:
            return next(self.amounts) if len(self.shown) < self.actions else None

    def play(self, name, rng):
        while len(self.shown) < self.actions:
            with self.server.connect(name, "open Pip --step play") as terminal:
                is_there = _shows(terminal, "Recovery")
                while is_there and (amount := self.next_amount()):
                    terminal.send("m", str(amount), ENTER)
                    if rng.random() < 0.03:
                        time.sleep(rng.random() * 0.05)
                        self.drops += 1
                        break
                    if is_there := _shows(terminal, f"+{amount:,}"):
                        self.shown.append((amount, [name]))

    def award_at_the_table(self):
        with Terminal([CHARWRIGHT, "table"], self.server.env) as terminal:
            terminal.expect("Tonight")
            while amount := self.next_amount():
                terminal.send("a", str(amount), ENTER).expect(f"Awarded to each: {amount:,}")
                self.shown.append((amount, PLAYERS))

    def award_by_command(self, rng):
        while amount := self.next_amount():
            name = rng.choice(PLAYERS)
            self.server.gm("award", str(amount), f"{name}/pip")
            self.shown.append((amount, [name]))

    def kill_the_server_midway(self):
        while len(self.shown) < self.actions / 2:
            time.sleep(0.01)
        os.killpg(self.server.process.pid, signal.SIGKILL)
        self.server.stop()
        self.server, self.kills = Server(self.server.home), 1


def _shows(terminal, text):
    """False if the link ends first."""
    deadline = time.monotonic() + PATIENCE * 2
    while text not in terminal.screen:
        assert time.monotonic() < deadline, f"never saw {text}:\n{terminal.screen}"
        if not terminal.read(0.1) and terminal.process.poll() is not None:
            return False
    return True


def _stopping_all_if_it_fails(crowd, job, *arguments):
    try:
        job(*arguments)
    except (AssertionError, OSError, subprocess.CalledProcessError):
        crowd.actions = 0
        raise


def run(root, acts, seed=0):
    """Returns how many acts were shown as done, and how many links were dropped."""
    crowd = _Crowd(root, acts)
    with contextlib.ExitStack() as stack:
        stack.callback(lambda: crowd.server.stop())
        for name in PLAYERS:
            crowd.server.invite(name)
            (folder := crowd.server.library / "players" / name).mkdir(parents=True)
            (folder / "pip.toml").write_text(PIP)
        jobs = [(crowd.play, name, Random(f"{name} {seed}")) for name in PLAYERS]
        jobs += [(crowd.award_at_the_table,), (crowd.award_by_command, Random(seed)), (crowd.kill_the_server_midway,)]
        with ThreadPoolExecutor(len(jobs)) as pool:
            list(pool.map(lambda job: _stopping_all_if_it_fails(crowd, *job), jobs))
    ledgers = {
        name: tomllib.loads((crowd.server.library / "players" / name / "pip.toml").read_text()).get("ledger", [])
        for name in PLAYERS
    }
    found = Counter((entry["amount"], name) for name, ledger in ledgers.items() for entry in ledger)
    assert not [(amount, name) for amount, names in crowd.shown for name in names if found[amount, name] != 1]
    assert set(found.values()) == {1} and crowd.kills
    authors = {
        (entry["kind"], entry["by"] == name, entry["by"] == "the GM") for name in PLAYERS for entry in ledgers[name]
    }
    assert authors == {("silver", True, False), ("legend", False, True)}
    return len(crowd.shown), crowd.drops
