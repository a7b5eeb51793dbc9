"""The TOML files that come with the rules."""

import os
import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Generic, TypeVar

import tomli

from rules.engine.words import id_of

R_co = TypeVar("R_co", covariant=True)
_ROW_UNDER_A_HEADING = r'\n\["?([^".\]]+).*(?:\nid = "(.+)")?'
_ROW_ON_A_LINE = r'\n"?([^"#=\n]+)"? = \{(?: id = "([^"]+)")?'


def _text(module_file: str, name: str) -> str:
    with open(os.path.join(os.path.dirname(module_file), f"{name}.toml"), encoding="utf-8") as file:
        return file.read()


@cache
def packaged(module_file: str, name: str) -> Mapping[str, object]:
    """The TOML file `name` that lies beside a module."""
    return tomli.loads(_text(module_file, name))


class PackagedRows(Mapping[str, R_co], Generic[R_co]):
    """A table's rows by id. Each is parsed when it is first wanted, so a character pays only for those that it has.

    The rows are either all `Label = { fields }`, each on one line, or all under headings. An `id` that is not
    the label's is its row's first field. Keys above the first row hold for all of them.
    """

    def __init__(self, module_file: str, name: str, make_row: Callable[[Mapping[str, object]], R_co]) -> None:
        text = "\n" + _text(module_file, name)
        starts = list(re.finditer(_ROW_UNDER_A_HEADING if "\n[" in text else _ROW_ON_A_LINE, text))
        edges = [*(start.start() for start in starts), len(text)]
        self._shared, self._make_row = tomli.loads(text[: edges[0]]), make_row
        self._texts: dict[str, str] = {}
        self._rows: dict[str, R_co] = {}
        for start, end in zip(starts, edges[1:], strict=True):
            row_id = start[2] or id_of(start[1])
            self._texts[row_id] = self._texts.get(row_id, "") + text[start.start() : end]

    def __getitem__(self, row_id: str) -> R_co:
        if row_id not in self._rows:
            ((label, fields),) = tomli.loads(self._texts[row_id]).items()
            self._rows[row_id] = self._make_row({"id": row_id, "label": label, **self._shared, **fields})
        return self._rows[row_id]

    def __contains__(self, row_id: object) -> bool:
        return row_id in self._texts

    def __iter__(self) -> Iterator[str]:
        return iter(self._texts)

    def __len__(self) -> int:
        return len(self._texts)
