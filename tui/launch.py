"""Starting the app in a terminal, and what is left to do however it ends."""

import asyncio
import os
import signal
import sys
from contextlib import suppress
from functools import partial
from io import StringIO
from pathlib import Path
from types import FrameType

from saves.library import Library

# Textual reads these once, when it is first imported.
if sys.platform != "win32":
    os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")  # That protocol loses composed text in iTerm2.
os.environ.setdefault("TEXTUAL_SMOOTH_SCROLL", "0")
os.environ.setdefault("TEXTUAL_FPS", "1000")  # A key is drawn with the next frame, so that must come soon.
os.environ.setdefault("ESCDELAY", "30")

from rich.console import Console
from textual import constants
from textual.pilot import Pilot

from saves.text import printable
from saves.toml import reason
from tui.app import Charwright
from tui.base.destinations import Destination
from tui.base.setup import Setup
from tui.terminal.colours import colour_depth

_SECONDS_TO_RESTORE_THE_TERMINAL = 2
_SECONDS_BETWEEN_THREADS = 0.0005
"""A frame is written by a thread, which would otherwise wait 5 ms whenever the app has more to do."""
_CRASH_LOG = ".crash.log"


def _draft_note(app: Charwright) -> str:
    """Writes the draft, in the system's temporary folder if the library can't take it."""
    if app.keeper is None:
        return ""
    try:
        path = app.keeper.flush()
    except OSError as error:
        try:
            return f"The library could not take the draft: {reason(error)}. It is in {app.keeper.rescue()}"
        except OSError:
            return f"The draft could not be kept: {reason(error)}."
    if path is None:
        return ""
    return f"Your unsaved work is kept as a draft, which the library offers to resume: {app.setup.library.shown(path)}"


def _stop_on_signals(app: Charwright) -> None:
    """Keeps the draft and stops on a signal. The event loop's handlers would not run while a terminal stalls it."""
    is_writing = False

    def stop(number: int, _: FrameType | None) -> None:
        nonlocal is_writing
        if is_writing:
            return  # A hang-up comes twice: from the kernel, and from the thread that reads the terminal.
        is_writing = True
        _draft_note(app)
        is_writing = False
        if number != signal.SIGTERM or sys.platform == "win32":
            os._exit(128 + number)  # The terminal is gone, and writing to it would hang.
        signal.alarm(_SECONDS_TO_RESTORE_THE_TERMINAL)
        # Not at once: Textual fails if it is stopped while it mounts a screen.
        leave = partial(app.exit, return_code=128 + number)
        asyncio.get_running_loop().call_soon_threadsafe(app.before_next_key, leave)

    for name in ("SIGTERM", "SIGHUP", "SIGALRM"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), stop)


def _report_crash(library: Library, details: str) -> None:
    print("Charwright stopped on a fault of its own.", file=sys.stderr)
    with suppress(OSError):
        library.root.mkdir(parents=True, exist_ok=True)
        (library.root / _CRASH_LOG).write_text(details, errors="replace")
        print(printable(f"The details are in {library.shown(library.root / _CRASH_LOG)}"), file=sys.stderr)


def _choose_colours() -> None:
    """Sets Textual's colour depth, which it read on import: under `serve`, before the player came.

    It looks at its constant again when an app is made. On Windows, Rich asks the console itself.
    """
    if sys.platform != "win32" and constants.COLOR_SYSTEM == "auto":
        constants.COLOR_SYSTEM = colour_depth(os.environ)  # type: ignore[misc]


def warm_up(start: Destination) -> None:
    """Runs the app once, unseen and without any file, for all that Textual imports and works out on first use."""

    async def leave(pilot: Pilot[object]) -> None:
        pilot.app.exit()

    nowhere = Path(os.devnull)
    Charwright(Setup(Library(nowhere), nowhere), start).run(headless=True, auto_pilot=leave)


def run(setup: Setup, start: Destination) -> int:
    for name in ("COLUMNS", "LINES"):
        os.environ.pop(name, None)  # They would pin the size through every resize.
    _choose_colours()
    sys.setswitchinterval(_SECONDS_BETWEEN_THREADS)
    app = Charwright(setup, start)
    crash = StringIO()
    # Textual would print a traceback with every local variable, which under `serve` is not the player's to see.
    app.error_console = Console(file=crash, width=120)
    _stop_on_signals(app)
    try:
        app.run()
    finally:
        note = _draft_note(app)
        if crash.getvalue():
            _report_crash(setup.library, crash.getvalue())
        if note:
            print(printable(note), file=sys.stderr)
    return app.return_code or 0
