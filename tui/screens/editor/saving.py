"""Saving, with its questions: a name clash, a changed file, a failed write, unsaved work."""

from functools import partial
from pathlib import Path
from typing import Generic

from rules import Refusal
from rules.engine.character.campaign import Campaign
from saves.editing.open_file import D, OpenFile
from saves.library import Conflict, writing
from saves.merging import Disagreement, Side
from saves.toml import reason
from tui.base.app import BaseApp
from tui.base.ordered_input import Job
from tui.dialogs.form import Form
from tui.dialogs.menu import Menu, MenuItem
from tui.questions.paths import path_field, replace_menu


def draft_failure(error: OSError) -> str:
    return f"The draft could not be kept: {reason(error)}. Save in another place."


def keep_draft(write: Job | None) -> None:
    try:
        if write:
            write()
    except OSError as error:
        raise Refusal(draft_failure(error)) from None


class UnsavedMenu(Menu):
    """The question about unsaved work. Quitting again while it is open keeps the draft."""


class Saving(Generic[D]):
    def __init__(self, app: BaseApp, file: OpenFile[D], then: Job) -> None:
        """`then` follows once the work is saved, kept or discarded."""
        self._app, self._file, self._then = app, file, then

    def save(self, prefer: Side | None = None) -> None:
        file = self._file
        save: Job = partial(file.save, prefer)
        if file.stored.path and isinstance(was := file.stored.document, Campaign) and was.name != file.document.name:
            from saves.table.gm.groups import renaming

            save = partial(renaming, self._app.setup.library, was, file.document.name or file.stored.path.stem, save)
        self._try(save, file.stored.path or writing.path_for(file.folder.root, file.document))

    def _write(self, path: Path, fingerprint: str = "") -> None:
        self._try(partial(self._file.save_as, path, fingerprint), path)

    def _try(self, save: Job, path: Path) -> None:
        file, folder = self._file, self._file.folder
        was_gone = path == file.stored.path and not path.exists()
        try:
            save()
        except Disagreement as things:
            self._ask_whose(str(things))
        except Conflict as conflict:
            self._ask_about(conflict)
        except OSError as error:
            text = f"{folder.shown(path)} could not be saved: {reason(error)}. What was saved before is still whole."
            if folder.is_confined:
                raise Refusal(text) from None
            self.ask_for_path(text)
        else:
            assert file.stored.path
            remark = ", which had been renamed or deleted and is now made anew" if was_gone else ""
            self._app.toast(f"Saved as {folder.shown(file.stored.path)}{remark}")
            self._app.before_next_key(self._then)

    def _ask_whose(self, things: str) -> None:
        assert self._file.stored.path
        other = writing.free_path_for(self._file.stored.path.parent, self._file.document)
        choices = [
            MenuItem("Keep mine", partial(self.save, "ours"), "theirs is kept as an earlier version"),
            MenuItem("Take theirs", partial(self.save, "theirs"), "your other changes are saved"),
            MenuItem(f"Save as {other.name}", partial(self._write, other)),
            MenuItem("Go on editing"),
        ]
        self._app.show(
            Menu("Two changes", choices, f"Someone else has changed {things} too. All else is put together.")
        )

    def _ask_about(self, conflict: Conflict) -> None:
        path = conflict.path
        cause = "has changed on disk since you opened it" if path == self._file.stored.path else "is already there"
        replace = MenuItem(
            "Replace it", partial(self._write, path, conflict.fingerprint), "it is kept as an earlier version"
        )
        other = writing.free_path_for(path.parent, self._file.document)
        self._app.show(replace_menu(f"{path.name} {cause}.", other, self._write, replace))

    def ask_for_path(self, text: str = "") -> None:
        target = path_field(writing.path_for(Path("~"), self._file.document))

        def write() -> None:
            path = writing.path_for(target.value, self._file.document) if target.value.is_dir() else target.value
            self._write(path if path.suffix.lower() == ".toml" else Path(f"{path}.toml"))

        self._app.show(Form("Save in another place", [target], write, text))

    def ask_if_unsaved(self, verb: str, write_draft: Job) -> None:
        def keep() -> None:
            keep_draft(write_draft)
            self._then()

        if not self._file.is_dirty:
            self._drop()
            return
        choices = [
            MenuItem(f"Save and {verb}", self.save),
            MenuItem(f"Keep as a draft and {verb}", keep, "the library offers to resume it"),
            MenuItem(f"Discard and {verb}", partial(self._discard, verb), "the changes go to the trash"),
            MenuItem("Go on editing"),
        ]
        self._app.show(UnsavedMenu("Unsaved changes", choices))

    def _drop(self) -> None:
        self._file.keeper.drop()
        self._then()

    def _discard(self, verb: str) -> None:
        try:
            self._file.keeper.discard()
        except OSError as error:
            choices = [MenuItem("Go on editing"), MenuItem(f"Discard for good and {verb}", self._drop)]
            self._app.show(Menu("Discard", choices, f"The changes can't go to the trash: {reason(error)}."))
        else:
            self._then()
