"""Results go to standard output and messages to standard error, with users' text made harmless."""

import sys
from typing import TextIO

from saves.text import printable


def _write(stream: TextIO, text: str) -> None:
    encoding = stream.encoding or "utf-8"
    stream.write(printable(text).encode(encoding, "replace").decode(encoding) + "\n")


def result(text: str) -> None:
    _write(sys.stdout, text)


def note(text: str) -> None:
    _write(sys.stderr, text)


def complain(text: str) -> int:
    note(f"charwright: {text}")
    return 2


def print_json(data: object) -> None:
    import json

    print(json.dumps(data, indent=2))
