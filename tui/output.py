"""Results go to standard output and messages to standard error, with users' text made harmless."""

import sys
from typing import TextIO

from rules.engine.errors import Refusal
from saves.text import printable


def _write(stream: TextIO, text: str) -> None:
    encoding = stream.encoding or "utf-8"
    stream.write(printable(text).encode(encoding, "replace").decode(encoding) + "\n")


def result(text: str) -> None:
    _write(sys.stdout, text)


def send(data: bytes, name: str) -> None:
    """Sends a file to a player on a server."""
    if sys.stdout.isatty():
        raise Refusal(f"the file comes through standard output: leave out -t, and add > {name}")
    sys.stdout.buffer.write(data)


def note(text: str) -> None:
    _write(sys.stderr, text)


def complain(text: str) -> int:
    note(f"charwright: {text}")
    return 2


def print_json(data: object) -> None:
    import json

    print(json.dumps(data, indent=2))
