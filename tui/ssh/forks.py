"""Starting players' processes, by asking the fork server.

The fork server of `multiprocessing` does not suit a program that runs for months. It is reached through a socket in the
temporary folder, which gets cleaned; it dies of any signal to the process group, and then loses track of its children;
and on Python 3.11 it imports from the working folder.
"""

import errno
import multiprocessing
import os
import signal
import socket
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing.connection import Connection

from tui.ssh.guest import Guest

if sys.platform == "win32":
    raise ImportError(f"{__name__} needs POSIX")

PID_BYTES = 4
# It finds modules exactly where this process does, and nowhere else.
_PROGRAM = "import sys; sys.path[:] = sys.argv[1:]; from tui.ssh.fork_server import main; main()"


class Process:
    """A player's process. `link` becomes readable when it ends."""

    def __init__(self, pid: int, link: "Connection[Guest, object]") -> None:
        self._pid, self.link = pid, link

    def send_signal(self, number: signal.Signals) -> None:
        if not self.link.poll():  # Once it has ended, its number may be another's.
            with suppress(ProcessLookupError):
                os.kill(self._pid, number)

    def wait(self) -> int:
        """The process's exit code, or 1 if it was killed before it could give one."""
        with self.link:
            try:
                return self.link.recv_bytes(1)[0]
            except (EOFError, OSError):
                return 1


class Forks:
    def __init__(self) -> None:
        self._launch()

    def _launch(self) -> None:
        self._requests, theirs = socket.socketpair()
        with theirs:
            self._fork_server = subprocess.Popen(
                [sys.executable, "-c", _PROGRAM, *map(os.path.abspath, sys.path)],
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                cwd="/",
                start_new_session=True,
            )

    def start(self, guest: Guest, streams: Sequence[int]) -> Process:
        """Starts a guest's process, with `streams` as its standard input, output and error. Raises OSError."""
        if self._fork_server.poll() is not None:
            self._requests.close()
            self._launch()
        link, theirs = multiprocessing.Pipe()
        with theirs:
            socket.send_fds(self._requests, [b"\0"], [theirs.fileno(), *streams])
            pid = int.from_bytes(self._requests.recv(PID_BYTES, socket.MSG_WAITALL))
        if not pid:
            link.close()
            raise OSError(errno.EAGAIN, os.strerror(errno.EAGAIN))
        link.send(guest)
        return Process(pid, link)

    def close(self) -> None:
        self._requests.close()
        self._fork_server.wait()
