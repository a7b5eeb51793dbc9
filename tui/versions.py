"""Restoring an earlier version of a file."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from rules.steps.base import Refused
from saves.library import Library
from saves.version_contrasts import VersionContrasts
from saves.versions import versions_of
from tui.dialogs import Choice, Menu

if TYPE_CHECKING:
    from tui.app import Charwright
    from tui.editor import Editor


def when(path: Path) -> str:
    return f"{datetime.fromtimestamp(path.lstat().st_mtime):%Y-%m-%d %H:%M:%S}"


def offer(app: "Charwright", library: Library, path: Path | None, restore: Callable[[Path], object]) -> None:
    if path is None or not (kept := versions_of(path)):
        raise Refused("There is no earlier version. One is kept each time a save replaces the file.")
    contrasts = VersionContrasts(library, path)
    choices = [
        Choice(
            when(each) + " (the first)" * (each == kept[0]),
            partial(restore, each),
            describe=partial(contrasts.of, each),
        )
        for each in reversed(kept)
    ]
    app.show(Menu(app, "Restore an earlier version", choices))


def restore_in(editor: "Editor") -> None:
    """As a change that can be undone."""

    def restore(version: Path) -> None:
        character = editor.library.open(version).character
        if character.game is not editor.game:
            raise Refused(f"That version is of {character.game.title}. Restore it from the library.")
        editor.carry_out(character)
        editor.app.say("Restored. Save to keep it, or undo.")

    offer(editor.app, editor.library, editor.session.stored.path, restore)
