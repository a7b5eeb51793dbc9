"""Eight players over SSH and a GM act at once, while links drop, and sessions and the server are killed."""

import contextlib
import os
import re
import signal
import subprocess
import threading
import time
import tomllib
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from random import Random

from rules.fight import GM
from saves.library import Library
from saves.table.gm.seating import seating_of_a_group
from tests.support.characters import PIP
from tests.support.ssh import Server
from tests.support.terminal import BACK_TAB, CHARWRIGHT, DOWN, ENTER, PATIENCE, TAB, Terminal, ctrl

PLAYERS = [f"p{number}" for number in range(8)]
_FIRST_AMOUNT = 100_000
_END_THE_SEARCH = (TAB, BACK_TAB)  # Esc would make Alt of the key that follows.
# Bless costs its user Strain, and gives its result to two others: one act in three files and the log.
_BLESSER = """
adjustments = [{ to = "death_rating", amount = 900 }, { to = "unconsciousness_rating", amount = 900 }]
talents = { Bless = 1 }

[own.talents.Bless]
attribute = "charisma"
strain = 1
reach = "several"
gives = { carrying_capacity = 1 }
gives_by = "result"
lasts = "until ended"

[attributes]"""

# Each process of the program imports this at its start. Now and then it is killed just before it replaces a
# character's file for an act that the table's record already has.
_KILLER = """
import os, pathlib, random, sys

def replace(source, target, real=os.replace, home=pathlib.Path(__file__).parent):
    is_due = os.path.basename(target) == "pip.toml" and "award" not in sys.argv
    is_due = is_due and random.SystemRandom().random() < 0.02
    if is_due and any(b'"deliveries"' in each.read_bytes() for each in home.glob("library/.tables/*/table.json")):
        (home / f"killed-{os.getpid()}").touch()
        os.kill(os.getpid(), 9)
    real(source, target)

os.replace = replace
"""


class _Crowd:
    """Each act is a gift or a blessing with a number of its own, by which it is known in the files."""

    def __init__(self, home, acts):
        (home / "sitecustomize.py").write_text(_KILLER)
        self.server, self.actions = Server(home, PYTHONPATH=str(home)), acts
        self.amounts, self.lock = count(_FIRST_AMOUNT), threading.Lock()
        self.shown, self.drops, self.kills = [], 0, 0
        self.totals, self.blessings, self.awards_to_all = count(1), [], []

    def next_amount(self):
        with self.lock:
            return next(self.amounts) if len(self.shown) < self.actions else None

    def play(self, name, rng):
        while len(self.shown) < self.actions:
            with self.server.connect(name, "open pip --step play", size=(100, 50)) as terminal:
                is_there = _shows(terminal, "Recovery")
                while is_there and (amount := self.next_amount()):
                    if rng.random() < 0.6:
                        is_there = self.bless(terminal, name)
                        continue
                    terminal.send("m", str(amount), ctrl("s"))
                    if rng.random() < 0.03:
                        time.sleep(rng.random() * 0.05)
                        self.drops += 1
                        break
                    if is_there := _shows(terminal, f"Gained {amount:,} sp"):
                        self.shown.append((amount, [name]))

    def bless(self, terminal, name):
        with self.lock:
            total = next(self.totals)
        time.sleep(0.2)  # The table's limit on a player's rate.
        terminal.send("/", "Bless", *_END_THE_SEARCH, "=", DOWN, " ", DOWN, " ", ENTER, str(total), ctrl("s"))
        if is_there := _shows(terminal, f" +{total}."):
            self.blessings.append((total, name))
            self.shown.append((total, []))
        return is_there

    def award_at_the_table(self):
        while len(self.shown) < self.actions:
            with Terminal([CHARWRIGHT, "table"], self.server.env, (100, 50)) as terminal:
                is_there = _shows(terminal, "Tonight")
                while is_there and (amount := self.next_amount()):
                    self.awards_to_all.append(amount)
                    if is_there := _shows(terminal.send("a", str(amount), ctrl("s")), f"Awarded to each: {amount:,}"):
                        self.shown.append((amount, PLAYERS))
                        time.sleep(1)

    def award_by_command(self, rng):
        while amount := self.next_amount():
            name = rng.choice(PLAYERS)
            self.server.gm("award", str(amount), f"{name}/pip")
            self.shown.append((amount, [name]))
            time.sleep(0.5)

    def kill_the_server_midway(self):
        while len(self.shown) < self.actions / 2:
            time.sleep(0.01)
        os.killpg(self.server.process.pid, signal.SIGKILL)
        self.server.stop()
        self.server, self.kills = Server(self.server.home, PYTHONPATH=str(self.server.home)), 1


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
    """Returns how many acts were shown as done, how many links were dropped, and how many kills came in mid-act."""
    crowd = _Crowd(root, acts)
    with contextlib.ExitStack() as stack:
        stack.callback(lambda: crowd.server.stop())
        for name in PLAYERS:
            crowd.server.invite(name)
            (folder := crowd.server.library / "players" / name).mkdir(parents=True)
            (folder / "pip.toml").write_text(PIP.replace("Pip", name).replace("\n[attributes]", _BLESSER))
        table = seating_of_a_group(Library(crowd.server.library)).table
        jobs = [(crowd.play, name, Random(f"{name} {seed}")) for name in PLAYERS]
        jobs += [(crowd.award_at_the_table,), (crowd.award_by_command, Random(seed)), (crowd.kill_the_server_midway,)]
        with ThreadPoolExecutor(len(jobs)) as pool:
            list(pool.map(lambda job: _stopping_all_if_it_fails(crowd, *job), jobs))
    table.catch_up()
    ledgers = {
        name: tomllib.loads(member.path.read_text()).get("ledger", [])
        for name, member in zip(PLAYERS, table.members.values(), strict=True)
    }
    _check_gifts(crowd, ledgers)
    _check_blessings(crowd, ledgers, table.whole_log(GM))
    assert crowd.kills
    return len(crowd.shown), crowd.drops, len(list(root.glob("killed-*")))


def _check_gifts(crowd, ledgers):
    gifts = [(entry, name) for name, ledger in ledgers.items() for entry in ledger if "amount" in entry]
    found = Counter((entry["amount"], name) for entry, name in gifts)
    assert not [(amount, name) for amount, names in crowd.shown for name in names if found[amount, name] != 1]
    assert set(found.values()) == {1}
    authors = {(entry["kind"], entry["by"] == name, entry["by"] == GM) for entry, name in gifts}
    assert authors == {("silver", True, False), ("legend", False, True)}
    assert {sum(found[amount, name] for name in PLAYERS) for amount in crowd.awards_to_all} <= {0, len(PLAYERS)}


def _check_blessings(crowd, ledgers, log):
    """Each is in the log, in two targets' files and in its user's, or it is nowhere."""
    logged = Counter((int(found[1]), line.by) for line in log if (found := re.match(r"Bless: (\d+)", line.text)))
    entries = [entry for ledger in ledgers.values() for entry in ledger]
    received = Counter((*each["effects"].values(), each["caster"]) for each in entries if each["kind"] == "condition")
    assert set(logged.values()) == {1} and received == logged + logged and logged.keys() >= set(crowd.blessings)
    assert Counter(each["by"] for each in entries if each["kind"] == "test") == Counter(name for _, name in logged)
