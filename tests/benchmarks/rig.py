"""Installing the program, and timing it through a pseudo-terminal."""

import shutil
import subprocess
import time
import venv
from pathlib import Path
from statistics import median

from tests.support.terminal import Terminal, environment

ROOT = Path(__file__).parents[2]
FLOOR_READY, OURS_READY = b"keys so far", b"all actions"
STARTS, KEYS = 15, 40


def installed(name, *requirements):
    """An environment of its own inside .venv, so that nothing is measured from the checkout."""
    folder = ROOT / ".venv" / name
    if not (folder / "bin/pip").exists():
        venv.create(folder, with_pip=True)
    subprocess.run([folder / "bin/pip", "install", "--quiet", *requirements], check=True, stderr=subprocess.DEVNULL)
    return folder / "bin"


def memory_kb(pid, *fields):
    lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
    return sum(int(line.split()[1]) for line in lines if line.split(":")[0] in fields)


def _medians(samples):
    drawn = [(seconds, size) for seconds, size in samples if size]  # The same refusal twice draws nothing.
    assert len(drawn) > len(samples) / 2, "the keys change nothing"
    return median(seconds for seconds, _ in drawn), median(size for _, size in drawn)


def median_key(terminal, keys, count=KEYS):
    """The median seconds and bytes of the keys, taken in turn."""
    return _medians([terminal.timed(keys[index % len(keys)]) for index in range(count)])


def in_turn(*measures, runs=STARTS):
    """The medians of measures that take turns, so that a busy moment falls on all alike."""
    samples = [[measure() for measure in measures] for _ in range(runs + 1)][1:]
    return [median(column) for column in zip(*samples, strict=True)]


class Rig:
    def __init__(self, home):
        programs = installed("installed-program", str(ROOT))
        self.home, self.program = home, programs / "charwright"
        self.floor = [programs / "python", shutil.copy(Path(__file__).with_name("floor.py"), home)]
        self.env = environment(home, CHARWRIGHT_SAVES=str(home / "library"))
        self.misses = 0
        self._floor_apps = {}

    def app(self, *arguments, size=(80, 24)):
        shutil.rmtree(self.home / "library/.drafts", ignore_errors=True)  # Of the runs that were killed before.
        terminal = Terminal([self.program, *arguments], self.env, size)
        terminal.seconds_until(OURS_READY if size[0] >= 80 else b"menu")
        terminal.settle(0.15, 0.15)
        return terminal

    def start(self, command, marker, env=None):
        with Terminal(command, env or self.env) as terminal:
            return terminal.seconds_until(marker)

    def floor_start(self):
        return self.start(self.floor, FLOOR_READY)

    def our_start(self, *arguments):
        return self.start([self.program, *arguments], OURS_READY)

    def command(self, *arguments):
        started = time.perf_counter()
        subprocess.run(
            [self.program, *map(str, arguments)], env=self.env, cwd=self.home, check=True, capture_output=True
        )
        return time.perf_counter() - started

    def _floor_app(self, size):
        if size not in self._floor_apps:
            terminal = self._floor_apps[size] = Terminal(self.floor, self.env, size)
            terminal.seconds_until(FLOOR_READY)
            terminal.settle(0.3, 0.3)
        return self._floor_apps[size]

    def presses(self, terminal, keys, count=KEYS, between=()):
        """The seconds and bytes of each key, and the median seconds of the floor's keys, pressed in turn with them.

        `between` is sent untimed after each.
        """
        floor, ours, theirs = self._floor_app((terminal.display.columns, terminal.display.lines)), [], []
        for index in range(count):
            theirs.append(floor.timed("a"))
            ours.append(terminal.timed(keys[index % len(keys)]))
            for key in between:
                terminal.timed(key)
        return ours, _medians(theirs)[0]

    def key(self, terminal, keys, count=KEYS, between=()):
        """The median seconds of the keys, of the floor's, and the median bytes."""
        ours, floor = self.presses(terminal, keys, count, between)
        seconds, size = _medians(ours)
        return seconds, floor, size

    def floor_key(self):
        return median_key(self._floor_app((80, 24)), "a", 9)[0]

    def floor_memory(self):
        return memory_kb(self._floor_app((80, 24)).process.pid, "Rss")

    def close(self):
        for terminal in self._floor_apps.values():
            terminal.close()

    def report(self, work, ours, baseline, target=None, unit="ms"):
        scale = {"ms": 1000, "MB": 1 / 1024}.get(unit, 1)
        ratio = ours / baseline
        verdict = "" if target is None else f"≤ {target:<5g} {'holds' if ratio <= target else 'MISSED'}"
        self.misses += "MISSED" in verdict
        print(
            f"{work:<58}{ratio:6.2f} ×  {ours * scale:8.1f} /{baseline * scale:8.1f} {unit:<5} {verdict}".rstrip(),
            flush=True,
        )
