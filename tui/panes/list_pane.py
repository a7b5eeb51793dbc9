"""A step that is a list: one row is selected, typing finds one, and digits set a number."""

from collections.abc import Mapping, Sequence
from typing import Generic, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from rules import Refusal
from rules.engine.words import joined, searchable
from saves.editing.open_file import D
from saves.sheets.printout import marks
from saves.text import one_line, width
from tui.base.keys import Hint, bind
from tui.base.searching import best_matches
from tui.panes.pane import NEXT, Pane
from tui.panes.typed_number import TypedNumber
from tui.widgets.card import Term, term_lines
from tui.widgets.gauges import Gauge
from tui.widgets.lines import BLANK, TextLine, spaced, wrapped
from tui.widgets.row_list import Columns, Heading, Row, RowList
from tui.widgets.sheet.explanations import source_note
from tui.widgets.typed_text import typed_character

K = TypeVar("K")

DIAL_KEYS = (bind("right", "shift(1)"), bind("left", "shift(-1)"))
_LONGEST_SEARCH = 100
_ROWS_FOR_A_TITLE = 8
_SURELY_IN_THE_LIST = 14
"""A low card leaves out a title of this width, which no list cuts short."""
_WIDTH_FOR_A_FOOT = 34


class ListPane(Pane[D], Generic[D, K]):
    BINDINGS = [bind("search"), bind("explain"), bind("back", "end_search")]
    columns = Columns(())
    empty_text = ""
    when_not_found = ""
    """Where else to look, when a search finds nothing."""
    finds_by_typing = False
    """Whether its rows are picked by name, so that a letter starts a search and is no action's key."""
    dial_label = "change"
    terms: Sequence[Term] = ()
    """The words of the game that the step uses."""

    def prepare(self) -> None:
        self.row_list: RowList[K] = RowList(self.row, self._moved)
        self.row_list.border_title, self.row_list.is_typed = self.step.title, self._is_searched_for
        self.row_list.foot, self.row_list.when_resized = self._foot_of_the_list, self.notes.redraw
        self._search: str | None = None
        self._searched: Mapping[K, Sequence[str]] | None = None
        self._before_search: K | None = None
        self.name_not_found = ""
        """What was last searched for in vain. It is offered as the name of a row of one's own."""
        self._filled_from: D | None = None
        self._typed = TypedNumber(self.app, self.host, self._with_typed)
        self._chosen_keys = {key for keys in self.app.settings.chosen_keys.values() for key in keys}

    def compose(self) -> ComposeResult:
        yield self.row_list
        yield self.notes

    def focus_target(self) -> Widget:
        return self.row_list

    # What a list says about itself

    def row_keys(self) -> Sequence[K | Heading]:
        raise NotImplementedError

    def row(self, key: K) -> Row:
        raise NotImplementedError

    def gauges(self) -> Sequence[Gauge]:
        return ()

    def legend(self) -> str:
        """A few words for the list's lower edge."""
        return ""

    def about(self, key: K) -> str:
        return ""

    def source_of(self, key: K) -> str:
        """Where the row is from, if not from the rulebook."""
        return ""

    def searched_texts(self, key: K) -> Sequence[str]:
        row = self.row(key)
        return row.label, *row.cells

    def rows_for_ones_own(self) -> list[K]:
        """The rows that type in what a search does not find."""
        return []

    def action_press(self) -> None:
        raise NotImplementedError

    def do_main_thing(self) -> None:
        """What Enter does to the selected row, unless its `main_thing` is only to go on."""
        self.action_press()

    def typed_into(self, document: D, key: K, text: str) -> tuple[D, str]:
        """The document with the row set to a typed number, and what there is to say of it."""
        raise Refusal("There is no number to set here")

    # Showing

    def show(self) -> None:
        if self._filled_from is not self.document:
            self._filled_from = self.document
            self.fill()
        super().show()

    def fill(self) -> None:
        self._searched = None
        self._list()
        if (self.row_list.border_subtitle or "") != (legend := one_line(self.legend())):
            self.row_list.border_subtitle = Content(legend)

    def _list(self) -> None:
        self.row_list.is_filtered = self._search is not None
        if self._search is None:
            self.row_list.fill(self.columns, self.row_keys(), self.gauges(), self.empty_text)
            return
        if (texts := self._searched) is None:
            texts = self._searched = {
                key: self.searched_texts(key) for key in self.row_keys() if not isinstance(key, Heading)
            }
        keys = best_matches(texts, searchable(self._search).split(), texts.__getitem__)
        self.name_not_found = "" if keys else self._search.strip()
        keys = keys or self.rows_for_ones_own()
        nothing = joined(
            " ", "Nothing matches.", self.when_not_found, f"{self.app.key_for('back').capitalize()} shows all."
        )
        self.row_list.fill(self.columns, keys, [*self.gauges(), Gauge("Find", f"{self._search}_")], nothing)

    def hints(self) -> Sequence[Hint]:
        main, *others = super().hints()
        if self._search is not None:
            return Hint("accept", main.label if self.row_list.keys else ""), Hint("back", "show all")
        dial = [Hint("right", self.dial_label)] if self.columns.dial is not None else []
        return main, *dial, *others, *([Hint("", "type to find")] if self.finds_by_typing else [])

    # The card

    def heading_lines(self, key: K, size: Size) -> list[TextLine]:
        """The row's name with a quiet mark of its source, and what it is."""
        title = self.row(key).label.strip().removesuffix("…") + marks(filter(None, [self.source_of(key)]))
        has_title = size.height >= _ROWS_FOR_A_TITLE or width(title) > _SURELY_IN_THE_LIST
        about = self.about(key).removeprefix(self.message[0]).lstrip()
        return [
            *wrapped(title if has_title else "", size.width, "title"),
            *wrapped(about, size.width),
        ]

    def row_lines(self, key: K, size: Size) -> list[TextLine]:
        """What the card says about a row."""
        return self.heading_lines(key, size)

    def _foot(self, size: int, rows: int) -> list[TextLine]:
        """As many of the game's words as fit, or else the help."""
        foot: list[TextLine] = []
        for block in [term_lines(each, size) for each in self.terms] or [wrapped(self.help_text, size, "faint")]:
            if len(foot) + len(block) < rows:
                foot += block
        return foot

    def _foot_of_the_list(self, size: int) -> list[TextLine]:
        return self._foot(size, self.row_list.free_rows) if self._search is None and size >= _WIDTH_FOR_A_FOOT else []

    def note_lines(self, size: Size) -> Sequence[TextLine]:
        """The words of the game hold still at the foot, unless they have room below the list."""
        key = self.row_list.selected
        lines = self.row_lines(key, size) if key is not None else []
        if self._foot_of_the_list(self.row_list.room.width):
            return lines
        foot = self._foot(size.width, size.height - len(lines))
        return [*lines, *[BLANK] * (size.height - len(lines) - len(foot)), *foot]

    def details(self, key: K, size: int) -> list[list[TextLine]]:
        """What an explanation adds to the card."""
        return []

    def action_explain(self) -> None:
        from tui.dialogs.reader import Reader

        key = self.selected()

        def lay_out(size: int) -> list[TextLine]:
            blocks = [
                self.row_lines(key, Size(size, 999)),
                wrapped(source_note(self.source_of(key)).strip(), size, "faint"),
            ]
            blocks += [*self.details(key, size), [line for each in self.terms for line in term_lines(each, size)]]
            return spaced(filter(None, [*blocks, wrapped(self.help_text, size, "faint")]))

        self.app.show(Reader("Explanation", lay_out))

    # The selected row

    def selected(self) -> K:
        if (key := self.row_list.selected) is None:
            raise Refusal(self.empty_text if self._search is None else "Nothing matches.")
        return key

    def _moved(self) -> None:
        if self._search is None:
            self.name_not_found = ""
        self.file.before = None
        self.host.show()

    def accept(self) -> None:
        if self._search is not None:
            self.selected()
            self.action_end_search()
            if self.main_thing() == NEXT:
                return
        if self.main_thing() == NEXT:
            super().accept()
        else:
            self.do_main_thing()

    # Searching

    def _is_searched_for(self, character: str) -> bool:
        """A letter that the player has given to an action stays that action's, until a search has begun."""
        if self._search is not None:
            return character.isprintable() and character != "?"
        return self.finds_by_typing and character.isalpha() and character not in self._chosen_keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "end_search" or self._search is not None

    def _search_for(self, text: str) -> None:
        if self._search is None:
            self._before_search = self.row_list.selected
        self._search = text[:_LONGEST_SEARCH]
        self._list()
        if text:
            self.row_list.go_to_row(0)
        self._moved()

    def action_search(self) -> None:
        self._search_for("")

    def action_end_search(self) -> None:
        """Ends the search, and leaves the match selected."""
        if self._search is not None:
            self._search, has_match = None, self.row_list.selected is not None
            self._list()
            if not has_match and self._before_search is not None:
                self.row_list.select(self._before_search)
            self.host.show()

    def enter(self) -> None:
        self.action_end_search()

    # Typed numbers

    def takes(self, text: str) -> bool:
        return self.columns.dial is not None and text.isascii() and text.isdigit()

    def type_number(self, text: str) -> None:
        self.selected()
        self._typed.add(text)

    @property
    def typed_so_far(self) -> str:
        return self._typed.so_far

    def _with_typed(self, document: D, text: str) -> tuple[D, str]:
        return self.typed_into(document, self.selected(), text)

    def on_key(self, event: events.Key) -> None:
        event.stop()
        character = typed_character(event)
        with self.app.saying_refusals():
            if character and self._is_searched_for(character):
                self._search_for((self._search or "") + character)
            elif self._search is not None and event.key in ("backspace", "ctrl+u"):
                self._erase_search("" if event.key == "ctrl+u" else self._search[:-1])
            elif character and self.takes(character):
                self.type_number(character)
            else:
                self.app.post_message(event)  # For the bindings. Nothing between here and there takes keys.

    def _erase_search(self, left: str) -> None:
        if left:
            self._search_for(left)
        else:
            self.action_end_search()

    def on_paste(self, event: events.Paste) -> None:
        text = one_line(event.text).strip()
        with self.app.saying_refusals():
            if self._search is None and self.takes(text):
                self.type_number(text)
            else:
                self._search_for((self._search or "") + text)
