"""The library's files as its screen knows them."""

import os
from collections.abc import Collection, Iterable
from pathlib import Path

from rules.catalogue import Document, load, sheet_of
from rules.engine.character import Character
from rules.engine.words import searchable
from saves.editing.drafts import drafts_in
from saves.library import Folder
from saves.toml import Unreadable
from tui.widgets.row_list import Row


class ListedFile:
    """A file in the library's list. Until it is read, it goes by the file's name."""

    def __init__(self, path: str, is_draft: bool = False) -> None:
        self.path, self.is_draft = path, is_draft
        self.name = path.rpartition(os.sep)[2].rpartition(".")[0]
        self.searched_text = searchable(self.name)
        self.is_read = False
        self.game = self.summary = self.status = self.cause = self.author = ""
        self.entries = -1
        """How many entries its ledger has. `author` made the last."""

    def read(self, folder: Folder[Document], *, with_status: bool) -> None:
        """Reads the file. Its status takes the whole sheet, so that is only for the rows in view."""
        path, self.is_read = Path(self.path), True
        try:
            stored = folder.open(path)
        except Unreadable as error:
            self.status, self.summary, self.cause = "unreadable", error.cause, str(error)
            return
        document = stored.document
        game, owner = load(document.game), folder.owner(path)
        self.name = (document.name or "Unnamed") + (f" ({owner})" if owner else "")
        self.game, self.cause = game.title, ""
        self.summary = game.summary(document) if isinstance(document, Character) else "Campaign"
        self.searched_text = searchable(f"{path.stem} {self.name} {self.game} {self.summary}")
        if isinstance(document, Character):
            self.entries = len(document.ledger)
            self.author = document.ledger[self.entries - 1].stamp.author if self.entries else ""
        if with_status:
            folder.follow(stored)  # So that the preview, and opening it, need not read a long file again.
            self.status = "draft" if self.is_draft else sheet_of(document).status

    def row(self, *, is_marked: bool) -> Row:
        cells = (self.summary, self.game, self.status)
        if self.is_draft:
            return Row(f"Resume {self.name if self.is_read else 'draft'}", cells, "●", "warning")
        if is_marked:
            return Row(self.name, cells, "✓", "good")
        return Row(self.name, cells, "✗", "bad") if self.status in ("unreadable", "illegal") else Row(self.name, cells)


class Listing:
    """A folder's files, the drafts first. They are read one at a time, between keys."""

    def __init__(self, folder: Folder[Document]) -> None:
        self._folder = folder
        self.files: list[ListedFile] = []
        self.unread: list[ListedFile] = []
        self.list_anew()

    def list_anew(self, changed: Path | None = None) -> None:
        """Lists the files. What is known of those that have not changed is kept, so that a search still finds them."""
        known = {
            file.path: file for file in self.files if not (changed and (file.is_draft or file.path == str(changed)))
        }
        drafts = (ListedFile(path, is_draft=True) for path in drafts_in(self._folder))
        self.files = [known.get(file.path, file) for file in (*drafts, *map(ListedFile, self._folder.files()))]
        self.unread = [file for file in reversed(self.files) if not file.is_read]

    def is_out_of_date(self) -> bool:
        return self._folder.files() != [file.path for file in self.files if not file.is_draft]

    def matching(self, words: Iterable[str]) -> list[ListedFile]:
        files = self.files
        for word in words:
            files = [file for file in files if word in file.searched_text]
        return files

    def read_next(self) -> None:
        if not (file := self.unread.pop()).is_read:
            file.read(self._folder, with_status=False)

    def take_in(self, paths: Collection[str]) -> list[ListedFile]:
        """Reads those files again, and gives the ones in whose ledger somebody has written."""
        self.list_anew()
        written_in = []
        for file in (file for file in self.files if file.path in paths):
            entries = file.entries
            file.read(self._folder, with_status=True)
            if file.author and 0 <= entries < file.entries:
                written_in.append(file)
        return written_in
