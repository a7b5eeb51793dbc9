"""The TOML files that come with the rules."""

import os
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import TypeVar

import tomli

from rules.engine.words import id_of

R_co = TypeVar("R_co", covariant=True)


def _text_of(module_file: str, name: str) -> str:
    with open(os.path.join(os.path.dirname(module_file), f"{name}.toml"), encoding="utf-8") as file:
        return file.read()


@cache
def read_packaged(module_file: str, name: str) -> Mapping[str, object]:
    """The TOML file `name` that lies beside a module."""
    return tomli.loads(_text_of(module_file, name))


class RowsByLine(Mapping[str, R_co]):
    """The rows of a long file that has one on each line, by id. A line is parsed when its row is first wanted."""

    def __init__(self, module_file: str, name: str, make: Callable[[str, Mapping[str, object]], R_co]) -> None:
        self._make = make
        self._lines: dict[str, str] = {}
        self._rows: dict[str, R_co] = {}
        others = []
        for line in _text_of(module_file, name).split("\n"):
            key, is_a_row, _ = line.partition(" = {")
            if is_a_row and not line.startswith("#"):
                self._lines[id_of(key.strip('"'))] = line
            else:
                others.append(line)
        self._shared = tomli.loads("\n".join(others))

    def __getitem__(self, row_id: str) -> R_co:
        if row_id not in self._rows:
            [(label, fields)] = tomli.loads(self._lines[row_id]).items()
            self._rows[row_id] = self._make(label, {**self._shared, **fields})
        return self._rows[row_id]

    def __contains__(self, row_id: object) -> bool:
        return row_id in self._lines

    def __iter__(self) -> Iterator[str]:
        return iter(self._lines)

    def __len__(self) -> int:
        return len(self._lines)
