"""The server's log: one line on standard error for each event."""

import sys
from contextlib import suppress
from datetime import datetime

from saves.text import one_line


def log(event: str, player: str, address: str, detail: str) -> None:
    line = f"{datetime.now():%Y-%m-%d %H:%M:%S} {event} {player} from {address}"
    if detail:
        line += f": {detail}"
    with suppress(OSError):  # A closed log must not take the players down.
        print(one_line(line), file=sys.stderr, flush=True)
