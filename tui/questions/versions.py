"""Choosing an earlier version of a file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from rules import Refusal
from rules.catalogue import Document
from saves.disk import when
from saves.editing.recovery import notice_outside_change
from saves.editing.version_contrasts import VersionContrasts
from saves.library import Folder
from saves.library.versions import versions_of
from tui.dialogs.menu import Menu, MenuItem


def versions_menu(folder: Folder[Document], path: Path | None, restore: Callable[[Path], object]) -> Menu:
    if path:
        notice_outside_change(path)
    if path is None or not (kept := versions_of(path)):
        raise Refusal("There is no earlier version. One is kept each time a save replaces the file.")
    contrasts = VersionContrasts(folder, path)
    choices = [
        MenuItem(
            when(each), partial(restore, each), "the first" if each == kept[0] else "", partial(contrasts.of, each)
        )
        for each in reversed(kept)
    ]
    return Menu("Restore an earlier version", choices)
