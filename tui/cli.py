"""The command line. Each command imports only what it needs, so `show` and `check` never load Textual."""

import argparse
import atexit
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from tui.arguments import build_parser


def _give_up_stuck_output() -> None:
    """Drops output that can't be written, or Python would complain again when it flushes at exit."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def dispatch(arguments: argparse.Namespace) -> int:
    """Runs a command. Bad input is a message and exit 2, never a traceback."""
    from rules.engine.errors import BadData, Refusal
    from saves.toml import Unreadable, reason
    from tui.output import complain

    module, _, function = arguments.run.partition(".")
    try:
        code: int = getattr(import_module(f"tui.commands.{module}"), function)(arguments)
        sys.stdout.flush()
    except (Unreadable, Refusal, BadData) as error:
        return complain(str(error))
    except BrokenPipeError:  # Such as `| head`.
        _give_up_stuck_output()
        return 141
    except OSError as error:
        _give_up_stuck_output()
        where = arguments.library.shown(Path(error.filename)) if error.filename else ""
        return complain(f"{where}: {reason(error)}" if where else reason(error))
    except KeyboardInterrupt:
        return 130
    return code


def main(argv: Sequence[str] | None = None) -> int:
    gc.disable()  # Imports make no garbage, and collecting during them takes a sixth of the start.
    atexit.register(gc.freeze)  # Nor is there any use in collecting on the way out.
    words = sys.argv[1:] if argv is None else argv
    arguments = build_parser(words).parse_args(words)
    from saves.library import Library

    arguments.library = Library(arguments.saves)
    arguments.guest = None
    return dispatch(arguments)
