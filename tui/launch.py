"""Starting the app in a terminal, and what is left to do however it ends."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from types import FrameType

from tui.setup import Setup

# Textual reads these once, when it is first imported.
os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")  # That protocol loses composed text in iTerm2.
os.environ.setdefault("TEXTUAL_SMOOTH_SCROLL", "0")
os.environ.setdefault("ESCDELAY", "30")

from textual import constants

from saves.library import Stored
from saves.text import printable
from saves.toml_files import reason
from tui.app import Charwright
from tui.colours import colour_depth

_SECONDS_TO_RESTORE_THE_TERMINAL = 2
_CRASH_LOG = ".crash.log"

Start = Callable[[Charwright], None]


def on_library(app: Charwright) -> None:
    app.show(LibraryPage(app, app.library))
    app.page.resume()


def on_new(app: Charwright) -> None:
    app.show(LibraryPage(app, app.library))
    opening.new(app, app.library)


def on_character(stored: Stored, step: str) -> Start:
    def start(app: Charwright) -> None:
        app.show(LibraryPage(app, app.library))
        opening.open_file(app, app.library, stored, step)

    return start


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
    return (
        f"Your unsaved work is kept as a draft, which the library offers to resume: {app.library.shown(path)}"
        if path
        else ""
    )


def _stop_on_signals(app: Charwright) -> None:
    """Plain handlers, since those of the event loop would not run while a stalled terminal blocks it."""

    def stop(number: int, _: FrameType | None) -> None:
        _draft_note(app)
        if number != signal.SIGTERM or sys.platform == "win32":
            os._exit(128 + number)  # The terminal is gone, and writing to it would hang.
        signal.alarm(_SECONDS_TO_RESTORE_THE_TERMINAL)
        app.call_soon(lambda: app.exit(return_code=128 + number))

    for name in ("SIGTERM", "SIGHUP", "SIGALRM"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), stop)


def _report_crash(app: Charwright, error: Exception) -> None:
    import traceback

    print(printable(f"Charwright stopped on a fault of its own: {error!r}"), file=sys.stderr)
    with suppress(OSError):
        app.library.root.mkdir(parents=True, exist_ok=True)
        (app.library.root / _CRASH_LOG).write_text("".join(traceback.format_exception(error)), errors="replace")
        print(f"The details are in {app.library.shown(app.library.root / _CRASH_LOG)}", file=sys.stderr)


def _choose_colours() -> None:
    """Textual read TEXTUAL_COLOR_SYSTEM on import, which under `serve` was before the player came.

    It looks at its constant again when an app is made. On Windows, Rich asks the console itself.
    """
    if sys.platform != "win32" and constants.COLOR_SYSTEM == "auto":
        constants.COLOR_SYSTEM = colour_depth(os.environ)  # type: ignore[misc]


def run(setup: Setup, start: Start) -> int:
    for name in ("COLUMNS", "LINES"):
        os.environ.pop(name, None)  # They would pin the size through every resize.
    _choose_colours()
    app = Charwright(setup, start)
    _stop_on_signals(app)
    try:
        app.run()
    finally:
        note = _draft_note(app)
        if app.crash:
            _report_crash(app, app.crash)
        if note:
            print(printable(note), file=sys.stderr)
    return app.return_code or 0
