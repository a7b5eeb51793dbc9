"""What the library does to a file: duplicate, rename, delete and restore it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from rules import Refusal
from rules.catalogue import Document
from rules.engine.character import Character
from rules.engine.character.campaign import Campaign
from rules.engine.character.keys import COPY_OF
from rules.engine.schema.shapes import LABEL
from saves.disk import file_stem
from saves.library import Conflict, Folder, Stored, writing
from saves.preparation.villains import Villains, is_a_villain
from saves.table.folder import is_in_play
from tui.base.app import BaseApp
from tui.dialogs.form import Field, Form
from tui.questions.versions import versions_menu
from tui.screens.library.trash import trash_menu


def _refuse_if_in_play(path: Path | None, name: str) -> None:
    if path and is_in_play(path):
        raise Refusal(f"{name} is in play at a table. Its player has to close it first.")


class FileChanges:
    def __init__(self, app: BaseApp, folder: Folder[Document], list_files: Callable[[Path | None], object]) -> None:
        """`list_files` is called after each change, with the file to select."""
        self._app, self._folder, self._list_files = app, folder, list_files

    def _done(self, message: str, path: Path | None) -> None:
        self._list_files(path)
        self._app.before_next_key(partial(self._app.say, message))

    def _write(self, write: Callable[[], Stored[Document]], message: str) -> None:
        try:
            path = write().path
        except Conflict as conflict:
            self._list_files(conflict.path)
            raise Refusal("The file changed on disk just now, so nothing was written. Try again.") from None
        self._done(message.format(path.name if path else ""), path)

    def duplicate(self, stored: Stored[Document]) -> None:
        document, path, _ = stored
        assert path
        copy = document.renamed(f"{document.name[:190]} (copy)".strip())
        copy = copy.without(COPY_OF) if isinstance(copy, Character) else copy  # Or it would merge into the original.

        def save_copy() -> Stored[Document]:
            saved = writing.save_copy(self._folder, copy, path.parent, path)
            if saved.path and is_a_villain(path):
                Villains(self._app.setup.library).mark(saved.path)
            return saved

        self._write(save_copy, "Duplicated as {}.")

    def rename(self, stored: Stored[Document]) -> None:
        _refuse_if_in_play(stored.path, stored.document.name)
        document = stored.document
        name = Field("Name", LABEL, document.name)

        def write() -> Stored[Document]:
            rename = partial(writing.rename, self._folder, stored, name.value)
            if isinstance(document, Campaign):
                from saves.table.gm.groups import renaming

                return renaming(self._app.setup.library, document, name.value, rename)
            return rename()

        text = "Its characters and its table go along." if isinstance(document, Campaign) else ""
        self._app.show(Form("Rename", [name], partial(self._write, write, "Renamed; the file is {}."), text))

    def delete(self, path: Path, name: str, *, is_draft: bool) -> None:
        _refuse_if_in_play(path, name)
        if is_draft:
            writing.move_draft_to_trash(self._folder, path, f"{file_stem(name)}-draft.toml")
        else:
            writing.move_to_trash(self._folder, path)
        self._done(f"{name} is in the trash. {self._app.key_for('trash')} brings it back.", None)

    def restore_from_trash(self) -> None:
        self._app.show(trash_menu(self._app, self._folder, partial(self._done, "Restored.")))

    def restore_version(self, path: Path) -> None:
        def restore(version: Path) -> None:
            write = partial(writing.restore_version, self._folder, path, version)
            self._write(write, "Restored. What it replaced is kept as a version.")

        self._app.show(versions_menu(self._folder, path, restore))
