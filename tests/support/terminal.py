"""A program in a real pseudo-terminal."""

import contextlib
import fcntl
import os
import select
import subprocess
import sys
import termios
import time
from pathlib import Path

import pyte

CHARWRIGHT = Path(sys.executable).with_name("charwright")
UP, DOWN, RIGHT, LEFT, END = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\x1b[F"
HOME = "\x1b[H"
ENTER, TAB, ESCAPE, BACKSPACE, BACK_TAB = "\r", "\t", "\x1b", "\x7f", "\x1b[Z"
PATIENCE = int(os.environ.get("CHARWRIGHT_TEST_PATIENCE", "30"))
_BORDERS = str.maketrans("│┃▌", "   ")


def ctrl(letter):
    return chr(ord(letter) & 31)


def environment(home, **changes):
    """A newcomer's: nothing of the machine's own settings."""
    base = {"PATH": os.environ["PATH"], "HOME": str(home), "TERM": "xterm-256color", "LANG": "C.UTF-8"}
    return {**base, **changes}


class Terminal:
    def __init__(self, command, env, size=(80, 24), cwd=None, prepare=lambda: None):
        self.master, self.inner = os.openpty()
        termios.tcsetwinsize(self.master, size[::-1])
        self.output, self._probes = b"", 0
        self.display = pyte.Screen(*size)
        self._stream, self._fed = pyte.ByteStream(self.display), 0

        def in_child():
            fcntl.ioctl(0, termios.TIOCSCTTY, 0)
            prepare()

        self.started = time.perf_counter()
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), self.inner)
        self.process = subprocess.Popen(
            list(map(str, command)),
            env=env,
            cwd=cwd or env["HOME"],
            start_new_session=True,
            preexec_fn=in_child,
            **streams,
        )

    def read(self, seconds):
        poll = select.poll()
        poll.register(self.master, select.POLLIN)
        data = os.read(self.master, 1 << 16) if poll.poll(seconds * 1000) else b""
        self.output += data
        return data

    @property
    def screen(self):
        # pyte does not know the queries that terminals answer or ignore.
        fresh = self.output[self._fed :]
        for query in (b"\x1b[?2026$p", b"\x1b[?2048$p", b"\x1b[<u"):
            fresh = fresh.replace(query, b"")
        self._stream.feed(fresh)
        self._fed = len(self.output)
        # pyte's own `display` fails in the middle of a frame that has overwritten half of a wide character.
        columns, rows = range(self.display.columns), range(self.display.lines)
        return "\n".join("".join(self.display.buffer[y][x].data for x in columns).rstrip() for y in rows)

    @property
    def words(self):
        """Line by line, and then the panel on the right alone, for phrases that wrap in it."""
        screen = self.screen
        beside = (line.partition("││")[2] for line in screen.split("\n"))
        return " ".join(" ".join([screen, *beside]).translate(_BORDERS).split())

    def send(self, *keys):
        os.write(self.master, b"".join(key if isinstance(key, bytes) else key.encode() for key in keys))
        return self

    def until(self, is_done, what):
        deadline = time.monotonic() + PATIENCE
        while not is_done():
            assert time.monotonic() < deadline, f"never saw {what}:\n{self.screen}"
            self.read(0.02)
        return self

    def expect(self, text):
        return self.until(lambda: text in self.words, repr(text))

    def seconds_until(self, marker):
        """From the start of the program. It looks at the raw bytes, so that emulation takes none of the time."""
        self.until(lambda: marker in self.output, marker)
        return time.perf_counter() - self.started

    def settle(self, quiet=0.04, patience=2):
        """Returns when the last output came."""
        last, wait = time.perf_counter(), patience
        while self.read(wait):
            last, wait = time.perf_counter(), quiet
        return last

    def timed(self, key):
        """The seconds and the bytes until the screen has settled after a key."""
        before, start = len(self.output), time.perf_counter()
        self.send(key)
        return self.settle(patience=0.5) - start, len(self.output) - before

    def held_by(self, key):
        """The seconds until an unbound key that follows this one is answered."""
        self._probes += 1
        probe, name = (("\x1b[23~", b"f11"), ("\x1b[24~", b"f12"))[self._probes % 2]
        before, start = len(self.output), time.perf_counter()
        self.send(key, probe).until(lambda: name in self.output[before:], name)
        seconds = time.perf_counter() - start
        self.settle(0.3, 0.3)
        return seconds

    def resize(self, columns, rows):
        self.display.resize(rows, columns)
        termios.tcsetwinsize(self.master, (rows, columns))
        return self

    def exit_code(self):
        self.until(lambda: self.process.poll() is not None, "the program exit")
        while self.read(0):
            pass
        return self.process.returncode

    def hang_up(self):
        for descriptor in (self.inner, self.master):
            with contextlib.suppress(OSError):
                os.close(descriptor)
        self.inner = self.master = -1

    def close(self):
        self.process.kill()
        self.process.wait()
        self.hang_up()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()
