"""The library: every character, draft and unreadable file, and what can be done with them.

This is the first screen, so each dialog is imported only when it is wanted.
"""

import asyncio
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.geometry import Size

from rules import Refusal, new_character
from rules.catalogue import Document, sheet_of
from rules.engine.character import Character
from rules.engine.sheet import REVIEW, Sheet
from rules.engine.words import counted
from saves.disk import when
from saves.library import PLAYERS, Folder, Stored
from saves.text import one_line, shortened
from saves.toml import Unreadable
from tui.base.destinations import PLAY, ToFile, ToGmTable, ToLibrary
from tui.base.keys import Hint, bind
from tui.base.limits import WIDE
from tui.screens.library.listing import ListedFile, Listing
from tui.screens.library.welcome import FIRST_STARTS, NEW_CAMPAIGN, USUAL_STARTS, Start, Wordmark, games_lines
from tui.screens.place import Place
from tui.widgets.bars import KeyBar, TitleBar
from tui.widgets.lines import Notes, Span, TextLine, wrapped
from tui.widgets.row_list import Columns, Row, RowList
from tui.widgets.sheet.panel import SheetPanel
from tui.widgets.text_fields import SearchField
from tui.widgets.typed_text import typed_character

if TYPE_CHECKING:
    from tui.screens.library.file_changes import FileChanges

_COLUMNS = Columns((f"{'Name':14}", f"{'Who':18}", f"{'Game':9}", "State"), first_to_go=("State", f"{'Game':9}"))
_NO_COLUMNS = Columns(("",))
_READS_BETWEEN_FRAMES = 500
_FOR_CHARACTERS = (
    "instant",
    "idea",
    "from_paper",
    "example",
    "open_in_play",
    "campaigns",
    "party",
    "mark",
    "table",
    "take_away",
    "import",
    "change_player",
)
_IS_A_DRAFT = "That is a draft. Open it, and save it first."


class LibraryScreen(Place):
    BINDINGS = [
        bind("accept"),
        bind("idea", about="Make a character from an idea"),
        bind("up", "move(-1)"),
        bind("down", "move(1)"),
        *map(
            bind,
            ("open-in-play", "new", "from-paper", "instant", "example", "duplicate", "rename", "delete", "campaigns"),
        ),
        *map(bind, ("trash", "versions", "mark", "party", "table", "search", "erase", "back")),
        *map(bind, ("take-away", "import", "change-player")),
    ]

    def __init__(self, request: ToLibrary) -> None:
        super().__init__()
        library = self.app.setup.library
        self._request = request
        self._folder: Folder[Document] = library.campaigns if request.of_campaigns else library
        self._title_bar, self._key_bar, self._search = TitleBar(), KeyBar(self.hints), SearchField()
        self._search.placeholder = "Type to search"
        self.row_list: RowList[ListedFile | Start] = RowList(self._row, self._show_selected)
        self.row_list.border_title = self.topic
        self._notes, self._preview = Notes(self._note_lines, id="notes"), SheetPanel(id="preview")
        self._wordmark, self._welcome = Wordmark(self._note_lines), Notes(games_lines, "The games", id="welcome")
        self._welcome.visible = self.app.setup.campaign is None  # A campaign has chosen the game.
        self._message: Span = ("", "text")
        self._marked: list[str] = []
        self._listing = Listing(self._folder)
        self._previewed: tuple[ListedFile, Sheet] | None = None
        self.is_reading = False
        self.set_class(self._is_empty, "-empty", update=False)

    def compose(self) -> ComposeResult:
        yield self._title_bar
        with Horizontal(id="body"):
            yield Vertical(self._wordmark, self._search, self.row_list, self._welcome, self._notes, id="files")
            yield self._preview
        yield self._key_bar

    def on_mount(self) -> None:
        self.set_focus(self.row_list, scroll_visible=False)
        self._show_listing(self._request.select)
        self._watch_files()
        if self._request.starts_new:
            self.action_new()

    @property
    def topic(self) -> str:
        return "Campaigns" if self._request.of_campaigns else "Library"

    @property
    def help_page(self) -> tuple[str, str]:
        return self.topic, (
            f"Your {self._folder.noun}s, each a file. Type to search; down goes from the search to the list. "
            "Enter opens. A draft is unsaved work that was kept for you. Deleted files wait in the trash."
        )

    def say(self, message: str, role: str) -> None:
        self._message = (message, role)
        self._redraw_notes()

    def _redraw_notes(self) -> None:
        (self._wordmark if self._is_empty else self._notes).redraw()

    @property
    def _is_empty(self) -> bool:
        """Whether there is nothing to list, and so room for a welcome."""
        return not self._listing.files and not self._request.of_campaigns

    def _starts(self) -> list[Start]:
        if self._request.of_campaigns:
            return [NEW_CAMPAIGN]
        starts = FIRST_STARTS if self._is_empty else USUAL_STARTS
        return [each for each in starts if self.check_action(each.action_id, ())]

    # The list

    def _list_files(self, select: Path | None = None) -> None:
        was = self._selected
        self._listing.list_anew(select)
        if was and select and was not in self._listing.files:  # It is renamed.
            self._marked = [str(select) if path == was.path else path for path in self._marked]
        self._show_listing(select)

    def _show_listing(self, select: Path | None) -> None:
        if select:
            self._search.set_text("")
        self._narrow()
        wanted = (file for file in self._listing.files if (file.path == str(select) if select else file.is_draft))
        if not self._search.words and (first := next(wanted, None)):
            self.row_list.select(first)
        self._show_selected()

    def _watch_files(self) -> None:
        players = [] if self._folder.is_confined else [self._folder.root / PLAYERS]
        self.app.watcher.watch([*self._folder.folders(), *players], self._take_in)

    def _take_in(self, changed: set[Path]) -> None:
        """Shows what others have saved."""
        paths = {str(path) for path in changed if path.suffix.lower() == ".toml"}
        if len(paths) < len(changed):
            self._watch_files()
        if not paths and not self._listing.is_out_of_date():
            return
        for file in self._listing.take_in(paths):
            self.app.say(f"{file.name} was changed by {file.author}.", "changed")
        self._previewed = None
        self._narrow()
        self._show_selected()

    def _narrow(self) -> None:
        words = self._search.words
        files = self._listing.matching(words)
        where = "" if self._folder.is_confined else f"in {self._folder.root}"
        count = f"{len(files):,} found" if words else counted(len(files), "file")
        self._title_bar.show("Charwright", (self.topic, where), (count, "faint"))
        nothing = "Nothing matches yet; still reading." if self._listing.unread else "Nothing matches."
        starts = self._starts()
        self.row_list.fill(
            _NO_COLUMNS if self._is_empty else _COLUMNS, files if words else [*starts, *files], (), nothing
        )
        self.row_list.set_height(len(starts) + 2 if self._is_empty else None)
        self.set_class(self._is_empty, "-empty")

    def _row(self, file: ListedFile | Start) -> Row:
        return (
            Row(file.label, (), "", "key") if isinstance(file, Start) else file.row(is_marked=file.path in self._marked)
        )

    @property
    def _selected(self) -> ListedFile | None:
        return selected if isinstance(selected := self.row_list.selected, ListedFile) else None

    def _show_selected(self) -> None:
        self._redraw_notes()
        if self.app.size.width >= WIDE:
            self._preview.show(self._sheet_to_preview())
        self._key_bar.follow()
        if not self.is_reading and (self._listing.unread or self._unread_in_view()):
            self.is_reading = True
            self.call_after_refresh(self.run_worker, self._read_files)

    def on_resize(self) -> None:
        self.call_after_refresh(self._show_selected)

    def _unread_in_view(self) -> list[ListedFile]:
        return [file for file in self.row_list.keys_in_view() if isinstance(file, ListedFile) and not file.status]

    async def _read_files(self) -> None:
        """Reads the files between keys, those in view first."""
        while (in_view := self._unread_in_view()) or self._listing.unread:
            if in_view:
                in_view[0].read(self._folder, with_status=True)
            else:
                self._listing.read_next()
            if len(in_view) == 1 or not (in_view or len(self._listing.unread) % _READS_BETWEEN_FRAMES):
                self._narrow()
                self._show_selected()
            await asyncio.sleep(0)
            await self.app.is_settled.wait()
        self.is_reading = False

    def _note_lines(self, size: Size) -> Sequence[TextLine]:
        file, (message, role) = self._selected, self._message
        if message:
            return wrapped(message, size.width, role)
        if file and file.cause:
            return wrapped(file.cause, size.width, "bad")
        if file:
            path = Path(file.path)
            text = f"Unsaved work from {when(path)}." if file.is_draft and path.exists() else self._folder.shown(path)
            if file.is_read:
                text = shortened(one_line(f"{file.name} · {file.summary}"), size.width) + "\n" + text
        elif self._search.words:
            text = f"{self.app.key_for('back').capitalize()} clears the search."
        else:
            text = start.about if isinstance(start := self.row_list.selected, Start) else ""
        return wrapped(text, size.width, "faint")

    def _sheet_to_preview(self) -> Sheet | None:
        if (file := self._selected) is None or not file.status or file.cause:
            return None
        if self._previewed is None or self._previewed[0] is not file:
            try:
                self._previewed = (file, sheet_of(self._folder.open(Path(file.path)).document))
            except Unreadable:
                return None
        return self._previewed[1]

    # Searching

    def on_key(self, event: events.Key) -> None:
        """A letter that is no action's key starts a search."""
        if typed_character(event) and event.key not in self.active_bindings:
            event.stop()
            self._search_for(typed_character(event))

    def on_paste(self, event: events.Paste) -> None:
        self._search_for(one_line(event.text))

    def _search_for(self, text: str) -> None:
        with self.app.saying_refusals():
            self.action_search()
            self._search.insert_text_at_cursor(text)

    def action_search(self) -> None:
        if self._is_empty:
            raise Refusal(f"There is no character to find yet. {self.app.key_for('accept')} starts the selected row.")
        self.set_focus(self._search, scroll_visible=False)

    def action_erase(self) -> None:
        self.action_search()
        self._search.action_delete_left()

    def on_input_changed(self) -> None:
        self._narrow()
        if self._search.words:
            self.row_list.go_to_row(0)
        self._show_selected()

    def action_move(self, by: int) -> None:
        """Moves in the list, and takes the focus there from the search."""
        leaves_a_search = self.focused is self._search and bool(self._search.words)
        self.set_focus(self.row_list, scroll_visible=False)
        self.row_list.action_move(0 if leaves_a_search else by)

    def action_back(self) -> None:
        if self._search.value or self._search.has_focus:
            self._search.set_text("")
            self.action_move(0)
        elif self._request.of_campaigns:
            self.app.go(ToLibrary())
        else:
            raise Refusal(f"This is the first screen. {self.app.key_for('quit')} quits.")

    # Opening

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("campaigns", "table", "change_player") and self._folder.is_confined:
            return False
        return action not in _FOR_CHARACTERS or not self._request.of_campaigns

    def hints(self) -> Sequence[Hint]:
        hints = [Hint("accept", "open" if self._selected else "start")]
        if self._search.value or self._request.of_campaigns:
            hints.append(Hint("back", "back"))
        if self._selected and not self._request.of_campaigns:
            hints.append(Hint("open-in-play", "play"))
        if self._marked:
            hints.append(Hint("party", "party"))
        if self._listing.files:
            hints.append(Hint("", "type to find"))
        if self._listing.files and self.check_action("table", ()):
            hints.append(Hint("table", "GM's table"))
        return *hints, Hint("quit", "quit")

    def _file(self) -> ListedFile:
        if self._selected is None:
            raise Refusal(f"Select a {self._folder.noun} first.")
        return self._selected

    def _stored(self) -> Stored[Document]:
        if self._file().is_draft:
            raise Refusal(_IS_A_DRAFT)
        return self._folder.open(Path(self._file().path))

    def action_accept(self) -> None:
        from tui.screens.library.opening import resume_draft

        if isinstance(start := self.row_list.selected, Start):
            self.app.command(start.action_id)
        elif self._file().is_draft:
            resume_draft(self.app, self._folder, Path(self._file().path))
        else:
            self.app.go(ToFile(self._stored(), REVIEW, back_closes=True))

    def action_open_in_play(self) -> None:
        if self._selected is None and len(self._listing.files) == 1:
            self.row_list.select(self._listing.files[0])
        self.app.go(ToFile(self._stored(), PLAY, back_closes=True))

    def action_new(self) -> None:
        from tui.screens.library.opening import start_campaign, start_character

        (start_campaign if self._request.of_campaigns else start_character)(self.app)

    def action_from_paper(self) -> None:
        from tui.screens.library.opening import start_from_paper

        start_from_paper(self.app)

    def action_idea(self) -> None:
        from tui.screens.library.opening import start_from_an_idea

        start_from_an_idea(self.app)

    def action_instant(self) -> None:
        from tui.screens.library.opening import make_instant_character

        make_instant_character(self.app)

    def action_example(self) -> None:
        from tui.screens.library.opening import choose_example

        choose_example(self.app)

    def action_campaigns(self) -> None:
        self.app.go(ToLibrary(of_campaigns=True))

    def action_mark(self) -> None:
        if self._file().is_draft:
            raise Refusal(_IS_A_DRAFT)
        if (path := self._file().path) in self._marked:
            self._marked.remove(path)
        else:
            self._marked.append(path)
        self.set_focus(self.row_list, scroll_visible=False)
        self.row_list.action_move(1)
        self.app.say(f"{len(self._marked_paths())} marked. {self.app.key_for('party')} shows them side by side.")

    def _marked_paths(self) -> list[Path]:
        present = {file.path for file in self._listing.files}
        return [Path(path) for path in self._marked if path in present]

    def _marked_characters(self) -> list[Stored[Character]]:
        return [self.app.setup.library.open(path) for path in self._marked_paths()]

    def action_party(self) -> None:
        from tui.questions.party import PartyDialog

        if not (marked := self._marked_characters()):
            raise Refusal(f"First mark the party's characters with {self.app.key_for('mark')}.")
        self.app.show(PartyDialog(marked))

    def action_table(self) -> None:
        """Opens the GM's table for the marked characters, or else for the selected one's group."""
        from saves.table.gm.seating import Seating, seating_of_a_group
        from tui.screens.library.opening import open_an_empty_table

        library = self.app.setup.library
        if marked := self._marked_characters():
            self.app.go(ToGmTable(Seating(library, marked)))
            return
        file, campaign = self._selected, self.app.setup.campaign
        like = campaign and new_character(campaign.game, campaign)
        if file and not file.is_draft:
            like = library.open(Path(file.path)).document
        if like or library.files():
            self.app.go(ToGmTable(seating_of_a_group(library, like)))
        else:
            open_an_empty_table(self.app)

    # Changing files

    def _changes(self) -> "FileChanges":
        from tui.screens.library.file_changes import FileChanges

        return FileChanges(self.app, self._folder, self._list_files)

    def action_duplicate(self) -> None:
        self._changes().duplicate(self._stored())

    def action_rename(self) -> None:
        self._changes().rename(self._stored())

    def action_delete(self) -> None:
        file, index = self._file(), self.row_list.index
        self._changes().delete(Path(file.path), file.name, is_draft=file.is_draft)
        self.row_list.action_move(index - self.row_list.index)

    def action_trash(self) -> None:
        self._changes().restore_from_trash()

    def action_versions(self) -> None:
        self._changes().restore_version(Path(self._file().path))

    def action_take_away(self) -> None:
        from tui.screens.library.travel import ask_where_to_export

        self._stored()  # It refuses a draft.
        ask_where_to_export(self.app, self.app.setup.library.open(Path(self._file().path)))

    def action_import(self) -> None:
        from tui.screens.library.travel import ask_what_to_import

        ask_what_to_import(self.app, self._list_files)

    def action_change_player(self) -> None:
        from tui.questions.players import players_menu

        name = self._stored().document.name or "Unnamed"
        self.app.show(players_menu(self.app, Path(self._file().path), name, self._list_files))
