"""The library: every character, draft and unreadable file, and what can be done with them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rules.character import LABEL, NAME
from rules.steps.base import Question, Refused
from rules.words import counted
from saves import writing
from saves.disk import file_stem
from saves.library import Conflict, Library, Stored
from saves.text import shortened, width
from saves.toml_files import Unreadable
from tui import opening, party, versions
from tui.dialogs import Choice, Form, Menu
from tui.frame import Area, Frame
from tui.keys import Action
from tui.page import Page
from tui.shelf import Book, BookRows, books_in
from tui.widgets.search import Search
from tui.widgets.sheet_preview import SheetPreview
from tui.widgets.table import Table

if TYPE_CHECKING:
    from tui.app import Charwright

_COLUMNS = ("Name", "Who", "Game", "State")
_WIDTHS = (22, 22, 16, 10)
_LIST_WIDTH = 78
_LEAST_PREVIEW = 50
_NOTES_HEIGHT = 3
_READS_BETWEEN_FRAMES = 500


class LibraryPage(Page):
    def __init__(self, app: "Charwright", library: Library) -> None:
        super().__init__(app)
        self._library = library
        self._noun = "campaign" if library.holds_campaigns else "character"
        self.title = "Campaigns" if library.holds_campaigns else "Library"
        self.help = (
            f"Your {self._noun}s, each a file. Type to search; Enter opens. "
            "A draft is unsaved work that was kept for you. "
            "Deleted files wait in the trash."
        )
        self._search = Search(self._narrow)
        self._table = Table(self._open, _WIDTHS)
        self._preview = SheetPreview()
        self._marked: list[str] = []
        self._books: list[Book] = []
        self._unread: list[Book] = []
        self._narrow()

    # The list

    def resume(self, select: Path | None = None) -> None:
        self._books = books_in(self._library)
        self._unread = self._books[::-1]
        self._preview = SheetPreview()
        self._narrow(self._table.index)
        if select:
            self._search.clear()
            self._table.index = next(
                (index for index, book in enumerate(self._books, 1) if book.path == str(select)), 0
            )
        elif self._books and self._books[0].is_draft and not self._search.words:
            self._table.index = 1

    def _narrow(self, index: int = 0) -> None:
        books, words = self._books, self._search.words
        for word in words:
            books = [book for book in books if word in book.haystack]
        self._rows = BookRows(books, self._marked, "" if words else f"New {self._noun}")
        self._table.fill(_COLUMNS, self._rows)
        self._table.index = min(index, max(len(self._rows) - 1, 0))

    def _unread_in_view(self) -> list[Book]:
        table = self._table
        books = (self._rows.book_at(index) for index in range(table.top, table.top + table.page_size))
        return [book for book in books if book and not book.status]

    @property
    def has_work(self) -> bool:
        return bool(self._unread or self._unread_in_view())

    def work(self) -> bool:
        if in_view := self._unread_in_view():
            in_view[0].read(self._library, with_status=True)
            return len(in_view) == 1
        if not (book := self._unread.pop()).is_read:
            book.read(self._library, with_status=False)
        if len(self._unread) % _READS_BETWEEN_FRAMES:
            return False
        if self._search.words:
            selected = self._table.selected
            self._narrow(self._table.index)
            self._table.select(selected.id if selected else "")
        return True

    def _book(self) -> Book:
        if (book := self._rows.book_at(self._table.index)) is None:
            raise Refused(f"Select a {self._noun} first.")
        return book

    def _stored(self) -> Stored:
        if self._book().is_draft:
            raise Refused("That is a draft. Open it, and save it first.")
        return self._library.open(Path(self._book().path))

    # Actions

    def _open(self) -> None:
        if self._table.index == 0 and not self._search.words:
            opening.new(self.app, self._library)
        elif (book := self._book()).is_draft:
            opening.resume(self.app, self._library, Path(book.path))
        else:
            opening.open_file(self.app, self._library, self._stored(), "review").back_closes = True

    def _done(self, path: Path | None, message: str) -> None:
        self.resume(path)
        self.app.say(message)

    def _writing(self, write: Callable[[], Stored], message: str) -> None:
        try:
            path = write().path
            self._done(path, message.format(path.name if path else ""))
        except Conflict:
            self.resume()
            raise Refused("The file changed on disk just now, so nothing was written. Try again.") from None

    def _duplicate(self) -> None:
        character, path, _ = self._stored()
        assert path
        copy = character.set(NAME, f"{character[NAME][:190]} (copy)".strip())
        self._writing(partial(writing.save_copy, self._library, copy, path.parent, path), "Duplicated as {}.")

    def _rename(self) -> None:
        stored = self._stored()

        warning = (
            "Characters follow a campaign by its name: each must join this one again." * self._library.holds_campaigns
        )

        def rename(said: Mapping[str, Any]) -> None:
            self._writing(partial(writing.rename, self._library, stored, said["name"]), "Renamed; the file is {}.")

        self.app.show(
            Form(
                self.app,
                "Rename",
                [Question("name", "Name", LABEL, stored.character[NAME])],
                rename,
                stored.character,
                warning,
            )
        )

    def _delete(self) -> None:
        book = self._book()
        path = Path(book.path)
        if book.is_draft:
            writing.move_draft_to_trash(self._library, path, f"{file_stem(book.name)}-draft.toml")
        else:
            writing.move_to_trash(self._library, path)
        index = self._table.index
        self._done(None, f"{book.name} is in the trash. {self.app.key_for('trash')} brings it back.")
        self._narrow(index)

    def _trash(self) -> None:
        app, library = self.app, self._library

        def restoring(path: Path) -> Choice:
            owner = library.owner(path.parents[1])
            detail = f"last saved {versions.when(path)}" + (f", by {owner}" if owner else "")
            return Choice(path.stem, lambda: self._done(writing.restore_from_trash(library, path), "Restored."), detail)

        def empty() -> None:
            writing.empty_trash(library)
            app.say("Your trash is empty.")

        if not (paths := writing.trashed(library)):
            raise Refused("The trash is empty.")
        own = counted(sum(not library.owner(path.parents[1]) for path in paths), "file")
        confirm = Menu(
            app,
            "Empty the trash",
            [Choice("Keep them"), Choice("Delete them for good", empty)],
            f"{own} of yours would be gone for good.",
        )
        app.show(
            Menu(
                app,
                "Restore from the trash",
                [*map(restoring, paths), Choice("Empty the trash…", partial(app.show, confirm))],
            )
        )

    def _versions(self) -> None:
        path = Path(self._book().path)

        def restore(version: Path) -> None:
            self._writing(
                partial(writing.restore_version, self._library, path, version),
                "Restored. What it replaced is kept as a version.",
            )

        versions.offer(self.app, self._library, path, restore)

    def _mark(self) -> None:
        path = self._book().path
        self._marked[:] = (
            [each for each in self._marked if each != path] if path in self._marked else [*self._marked, path]
        )
        self._table.move(1)
        self.app.say(f"{len(self._marked)} marked. {self.app.key_for('party')} shows them side by side.")

    def _party(self) -> None:
        listed = {book.path for book in self._books}
        if not (paths := [path for path in self._marked if path in listed]):
            raise Refused(f"First mark the party's characters with {self.app.key_for('mark')}.")
        party.show(self.app, [self._library.open(Path(path)) for path in paths])

    def _campaigns(self) -> None:
        self.app.show(page := LibraryPage(self.app, self._library.campaigns))
        page.resume()

    def _back(self) -> None:
        if not self._library.holds_campaigns:
            raise Refused(f"This is the first screen. {self.app.key_for('quit')} quits.")
        self.app.close(self)

    def wants(self, character: str) -> bool:
        return self._search.wants(character)

    def type(self, text: str) -> None:
        self._search.type(text)

    def actions(self) -> Sequence[Action]:
        app, library = self.app, self._library
        on_book = self._rows.book_at(self._table.index) is not None
        of_characters = [
            Action("instant", partial(opening.instant, app), in_footer=not on_book),
            Action("example", partial(opening.example, app), "example", in_footer=not on_book),
            *([] if library.is_confined else [Action("campaigns", self._campaigns, in_footer=not on_book)]),
            Action("party", self._party, in_footer=bool(self._marked)),
            Action("mark", self._mark),
        ]
        return [
            Action("accept", self._open, "open" if on_book else "new"),
            *self._search.actions(),
            Action("new", partial(opening.new, app, library), in_footer=on_book),
            *([] if library.holds_campaigns else of_characters),
            Action("duplicate", self._duplicate, in_footer=on_book),
            Action("rename", self._rename, in_footer=on_book),
            Action("delete", self._delete, in_footer=on_book),
            Action("trash", self._trash, in_footer=not on_book),
            Action("versions", self._versions),
            Action("back", self._back, in_footer=library.holds_campaigns),
            *self._table.actions(),
        ]

    # Drawing

    def _notes(self, book: Book | None) -> tuple[str, str]:
        if book is None:
            if self._search.words:
                return ("Nothing matches yet; still reading." if self._unread else "Nothing matches."), "faint"
            if self._library.holds_campaigns:
                return "A campaign holds a GM's limits, budgets and house rules for one game.", "faint"
            return (
                f"Press Enter and follow the steps. At any of them, {self.app.key_for('finish')} finishes the "
                "rest for you.",
                "faint",
            )
        if book.cause:
            return book.cause, "bad"
        path = Path(book.path)
        place = (
            f"Unsaved work from {versions.when(path)}."
            if book.is_draft and path.exists()
            else self._library.shown(path)
        )
        return f"{book.name} · {book.summary}\n{place}" if book.is_read else place, "faint"

    def draw(self, frame: Frame, area: Area) -> None:
        x = frame.put(frame.put(area.x, 0, "Charwright", "title"), 0, f" · {self.title}")
        count = counted(len(self._books), "file")
        place = "" if self._library.is_confined else f" in {self._library.root}"
        count += place if width(count + place) < area.right - x - 2 else ""
        frame.put(area.right - width(count), 0, shortened(count, area.width), "faint")
        self._search.draw(frame, area.below(1), len(self._rows))
        frame.rule(2)
        has_preview = area.width >= _LIST_WIDTH + _LEAST_PREVIEW
        main = Area(area.x, 3, _LIST_WIDTH if has_preview else area.width, area.height - 3 - _NOTES_HEIGHT)
        self._table.draw(frame, main)
        book = self._rows.book_at(self._table.index)
        frame.paragraph(Area(area.x, main.bottom, main.width, _NOTES_HEIGHT), *self._notes(book))
        if has_preview and book and book.status and not book.cause:
            side = Area(main.right + 1, 3, area.right - main.right - 1, area.height - 3)
            try:
                self._preview.draw(frame, side, book.path, lambda: self._library.open(Path(book.path)).character)
            except Unreadable:
                book.read(self._library, with_status=True)  # It has changed under us.
