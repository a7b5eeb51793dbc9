"""Asking where a file goes, for saves and exports alike."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from rules.engine.errors import Location
from rules.engine.schema.reading import Reading
from rules.engine.schema.shapes import Shape, Text
from tui.dialogs.form import Field
from tui.dialogs.menu import Menu, MenuItem


class _PathShape(Shape[Path]):
    def read(self, raw: object, location: Location, reading: Reading) -> Path:
        return Path(os.path.abspath(os.path.expanduser(Text(4000, required=True).read(raw, location, reading))))


def path_field(suggested: Path | str) -> Field[Path]:
    return Field("File", _PathShape(), str(suggested))


def replace_menu(text: str, other: Path, write: Callable[[Path], object], replace: MenuItem) -> Menu:
    choices = [MenuItem("Keep both", partial(write, other), f"write {other.name}"), replace, MenuItem("Cancel")]
    return Menu("Replace the file?", choices, text)
