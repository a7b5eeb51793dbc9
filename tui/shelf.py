"""The library's files as the library page knows them. They are read between keys, those in view first."""

import os
from collections.abc import Sequence
from pathlib import Path

from rules.character import NAME
from rules.steps.base import LazyRows, Row
from saves.drafts import drafts_in
from saves.library import Library
from saves.text import caseless
from saves.toml_files import Unreadable

NEW = "+"


class Book:
    """One file. Until it is read, it goes by the file's name."""

    __slots__ = ("cause", "game", "haystack", "is_draft", "is_read", "name", "path", "status", "summary")

    def __init__(self, path: str, is_draft: bool = False) -> None:
        self.path, self.is_draft = path, is_draft
        self.name = path.rpartition(os.sep)[2][:-5]
        self.haystack = caseless(self.name)
        self.is_read = False
        self.game = self.summary = self.status = self.cause = ""

    def read(self, library: Library, with_status: bool) -> None:
        path, self.is_read = Path(self.path), True
        try:
            character = library.open(path).character
        except Unreadable as error:
            self.status, self.summary, self.cause = "unreadable", error.cause, str(error)
            return
        self.cause, owner = "", library.owner(path)
        self.name = (character[NAME] or "Unnamed") + (f" ({owner})" if owner else "")
        self.game, self.summary = character.game.title, character.game.summary(character)
        self.haystack = caseless(f"{path.stem} {self.name} {self.game} {self.summary}")
        if with_status:
            self.status = "draft" if self.is_draft else character.game.sheet(character).status


def books_in(library: Library) -> list[Book]:
    return [*(Book(path, is_draft=True) for path in drafts_in(library)), *map(Book, library.files())]


class BookRows(LazyRows):
    """Unless the list is searched, the first row makes a new one."""

    def __init__(self, books: list[Book], marked: Sequence[str], new_label: str) -> None:
        self._books, self._marked = books, marked
        self._first = [Row(NEW, new_label, (), "+")] if new_label else []
        super().__init__(len(self._first) + len(books), self._row)

    def book_at(self, index: int) -> Book | None:
        return self._books[index - len(self._first)] if len(self._first) <= index < len(self) else None

    def _row(self, index: int) -> Row:
        if (book := self.book_at(index)) is None:
            return self._first[index]
        mark = "✓" if book.path in self._marked else "✗" if book.cause else "●" if book.is_draft else ""
        name = f"Resume {book.name if book.is_read else 'draft'}" if book.is_draft else book.name
        return Row(book.path, name, (book.summary, book.game, book.status), mark)
