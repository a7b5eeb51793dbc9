"""The process that players' processes are forked from. It holds the app, but no key and no player's data."""

import gc
import os
import pkgutil
import signal
import socket
import sys
import traceback
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from multiprocessing.connection import Connection
from typing import NoReturn

from rules import new_character
from rules.catalogue import catalogue, load
from saves.library import Stored
from tui.base.destinations import ToFile
from tui.launch import warm_up
from tui.ssh import guest_process
from tui.ssh.forks import PID_BYTES
from tui.ssh.guest import Guest

if sys.platform == "win32":
    raise ImportError(f"{__name__} needs POSIX")

_PRELOADED = (
    "tui.terminal.driver",
    "tui.commands.interactive",
    "tui.commands.reports",
    "saves.editing.recovery",
    "saves.editing.sharing",
    "tomli_w",
    "watchdog.observers",
)
_PRELOADED_WHOLE = ("tui.screens", "tui.dialogs", "tui.questions", "tui.games")


def _preload() -> None:
    """Imports and warms up the app, so that each player's process starts with that done, and shares it."""
    for module in _PRELOADED:
        import_module(module)
    for package in map(import_module, _PRELOADED_WHOLE):
        for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(found.name)
    for info in catalogue():
        game = load(info.id)
        game.sheet(game.new())
    warm_up(ToFile(Stored(new_character(catalogue()[0].id)), "attributes"))
    gc.collect()
    gc.disable()  # As the command line does, until the first frame.
    gc.freeze()  # The collector would otherwise write to every shared page, and make it private.


def _run_guest(link: "Connection[object, Guest]", streams: Sequence[int]) -> NoReturn:
    code = 1
    try:
        # A signal that is ignored here, or by nohup, would stay ignored.
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        signal.signal(signal.SIGHUP, signal.SIG_DFL)
        signal.signal(signal.SIGINT, signal.default_int_handler)
        code = guest_process.run(link.recv(), streams)
    except Exception:
        traceback.print_exc()
    finally:
        for stream in (sys.stdout, sys.stderr):
            with suppress(OSError):
                stream.flush()
        with suppress(OSError):
            link.send_bytes(bytes([code]))
        os._exit(code)


def _fork(requests: socket.socket, link: int, streams: Sequence[int]) -> int:
    """The new process's number, or 0 if the system can't make one."""
    try:
        pid = os.fork()
    except OSError:
        return 0
    if pid == 0:
        requests.close()
        _run_guest(Connection(link), streams)
    return pid


def main() -> None:
    """Answers the server on the socket that is its standard input, until the server closes it."""
    _preload()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # Each child sends the server its exit code, so nobody need wait.
    with socket.socket(fileno=os.dup(0)) as requests, suppress(ConnectionError):
        while descriptors := socket.recv_fds(requests, 1, 4)[1]:
            link, *streams = descriptors
            pid = _fork(requests, link, streams)
            for descriptor in descriptors:
                os.close(descriptor)
            requests.sendall(pid.to_bytes(PID_BYTES))
