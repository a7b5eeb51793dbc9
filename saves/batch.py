"""Instant characters, in any number."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from rules.character import NAME, Character
from rules.installed import read_character
from rules.steps.base import Turn
from rules.suggest import generate
from saves import versions
from saves.disk import file_stem, numbered, taken_names
from saves.draft_origins import origins_in
from saves.owners import give_to_folders_owner
from saves.sheets import render
from saves.sheets.printout import printout_of
from saves.text import caseless
from saves.writing import encode

CHUNK = 100
_LEAST_WORTH_PROCESSES = 400
_MOST_PROCESSES = 4


class Order(NamedTuple):
    start: dict[str, Any]
    """A character with the picks that are fixed, as a document, which another process can be sent."""
    seed: int
    level: int | None
    as_files: bool
    """Character files, or else text sheets."""


class Made(NamedTuple):
    stem: str
    data: bytes


def characters(start: Character, seed: int, positions: range, level: int | None) -> Iterator[Character]:
    """Each has a seed of its own, so the fifth is the same however many are made."""
    for position in positions:
        yield generate(Turn(start, Random(seed << 32 | position), number=level))


def _make(order: Order, positions: range) -> list[Made]:
    def data_of(character: Character) -> bytes:
        return (
            encode(character) if order.as_files else render(printout_of(character.game.sheet(character)), ".txt").data
        )

    made = characters(read_character(order.start), order.seed, positions, order.level)
    return [Made(file_stem(each[NAME]), data_of(each)) for each in made]


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle.
    if sys.platform == "linux":
        # A core each: left alone, a scheduler may keep so short a job on one.
        cores = sorted(os.sched_getaffinity(0))
        os.sched_setaffinity(0, [cores[os.getpid() % len(cores)]])


def in_chunks(order: Order, count: int) -> Iterator[list[Made]]:
    """In order, however many processes share the work."""
    _taken_in.cache_clear()
    chunks = [range(first, min(first + CHUNK, count)) for first in range(0, count, CHUNK)]
    processes = min(os.cpu_count() or 1, _MOST_PROCESSES)
    if count < _LEAST_WORTH_PROCESSES or processes == 1:
        yield from map(partial(_make, order), chunks)
        return
    import multiprocessing

    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    with context.Pool(processes, _start_worker) as pool:
        yield from pool.imap(partial(_make, order), chunks)


@cache
def _taken_in(folder: Path) -> set[str]:
    """Listed once for each order. A name is taken too while a deleted file's versions or draft still bear it."""
    drafted = [origin.path.name for _, origin in origins_in(folder) if origin.path]
    return taken_names(folder) | set(map(caseless, [*versions.names_in(folder), *drafted]))


def write_new(made: Made, folder: Path) -> str:
    """Never replaces a file. It is not synced, which would take longer than all else: the seed can make it again."""
    taken = _taken_in(folder)
    for name in numbered(made.stem):
        if caseless(name) in taken:
            continue
        taken.add(caseless(name))
        path = os.path.join(folder, name)
        try:
            with open(path, "xb") as file:
                file.write(made.data)
        except FileExistsError:
            continue
        except OSError as error:
            with suppress(OSError):
                os.unlink(path)
            error.filename = path
            raise
        give_to_folders_owner(Path(path))
        return path
    raise AssertionError("the names never run out")
