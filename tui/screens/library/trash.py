"""Restoring from the trash, and emptying it."""

from collections.abc import Callable
from pathlib import Path

from rules import Refusal
from rules.catalogue import Document
from rules.engine.words import counted
from saves.disk import when
from saves.library import Folder
from saves.library.versions import last_written
from saves.library.writing import empty_trash, gone_files, restore_from_trash, restore_gone_file, trashed
from tui.base.app import BaseApp
from tui.dialogs.menu import Menu, MenuItem


def trash_menu(app: BaseApp, folder: Folder[Document], restored: Callable[[Path], object]) -> Menu:
    def restoring(path: Path) -> MenuItem:
        owner = folder.owner(path.parents[1])
        detail = f"last saved {when(path)}" + (f", by {owner}" if owner else "")
        return MenuItem(path.stem, lambda: restored(restore_from_trash(folder, path)), detail)

    def restoring_gone(path: Path) -> MenuItem:
        detail = f"last saved {when(last_written(path))}, then deleted or moved by another program"
        return MenuItem(path.stem, lambda: restored(restore_gone_file(folder, path)), detail)

    def empty() -> None:
        empty_trash(folder)
        app.say("Your trash is empty.")

    def confirm() -> None:
        owners = [*(folder.owner(path.parents[1]) for path in paths), *map(folder.owner, gone)]
        own = counted(owners.count(""), "file")
        choices = [MenuItem("Keep them"), MenuItem("Delete them for good", empty)]
        app.show(Menu("Empty the trash", choices, f"{own} of yours would be gone for good."))

    paths, gone = trashed(folder), gone_files(folder)
    if not paths and not gone:
        raise Refusal("The trash is empty.")
    choices = [*map(restoring, paths), *map(restoring_gone, gone), MenuItem("Empty the trash…", confirm)]
    return Menu("Restore from the trash", choices)
