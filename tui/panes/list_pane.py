"""A step that is a list: one row is selected, `/` searches, and digits set a number."""

from collections.abc import Collection, Iterable, Sequence
from typing import TYPE_CHECKING, Generic, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from rules import Refusal
from saves.editing.open_file import D
from saves.text import one_line
from tui.base.keys import bind
from tui.base.searching import MOST_WITHOUT_SEARCH, best_matches
from tui.panes.pane import NARROWEST_PANE, Pane
from tui.panes.typed_number import TypedNumber
from tui.widgets.gauges import Gauge
from tui.widgets.lines import BLANK, TextLine, wrapped
from tui.widgets.row_list import Columns, Heading, Row, RowList

if TYPE_CHECKING:
    from tui.widgets.text_fields import SearchField

K = TypeVar("K")

DIAL_KEYS = (bind("right", "shift(1)", "change"), bind("left", "shift(-1)"))
_BORDER = 2
_ROOMY = 60


class ListPane(Pane[D], Generic[D, K]):
    BINDINGS = [
        bind("search"),
        bind("accept", "take_match", "go to it"),
        bind("back", "end_search", "end search"),
        bind("up", "move(-1)"),
        bind("down", "move(1)"),
    ]
    columns = Columns(())
    empty_text = ""

    def prepare(self) -> None:
        self.row_list: RowList[K] = RowList(self.row, self._moved)
        self.row_list.border_title = self.step.title
        self._search: SearchField | None = None
        self._before_search: K | None = None
        self._filled_from: D | None = None
        self._typed = TypedNumber(self.app, self.host, self._with_typed)

    def compose(self) -> ComposeResult:
        yield self.row_list
        yield self.notes

    def focus_target(self) -> Widget:
        return self._search or self.row_list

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
        keys, gauges, row_list = self.row_keys(), self.gauges(), self.row_list
        if self._search and (words := self._search.words):
            keys = best_matches((key for key in keys if not isinstance(key, Heading)), words, self._searched_texts)
        row_list.fill(self.columns, keys, gauges, "Nothing matches." if self._search else self.empty_text)
        if (row_list.border_subtitle or "") != (legend := one_line(self.legend())):
            row_list.border_subtitle = Content(legend)
        self.fit_list(len(keys) + len(gauges) + any(self.columns.headings))

    def fit_list(self, rows: int) -> None:
        """Sets the list's height. A short one leaves the rest to the notes."""
        self.row_list.set_height(max(rows, 4) + _BORDER)

    def widths(self) -> tuple[int, int] | None:
        return max(self.row_list.wanted_width(), NARROWEST_PANE), max(
            self.row_list.wanted_width(with_spare=True), _ROOMY
        )

    def note_lines(self, size: Size) -> Sequence[TextLine]:
        key = self.row_list.selected
        lines = wrapped(self.about(key), size.width) if key is not None else []
        return self.with_help(lines, size)

    def with_help(self, lines: list[TextLine], size: Size, reserved: int = 0) -> list[TextLine]:
        """Adds the help if it fits: at the foot, where it holds still while the notes above it change."""
        help_lines = wrapped(self.help_text, size.width, "faint")
        room = size.height - len(help_lines)
        needed = max(len(lines) + bool(lines), reserved)
        return [*lines, *[BLANK] * (room - len(lines)), *help_lines] if room >= needed else lines

    def selected(self) -> K:
        if (key := self.row_list.selected) is None:
            raise Refusal(self.empty_text or "Nothing matches.")
        return key

    def _moved(self) -> None:
        self.file.before = None
        self.host.show()

    async def on_row_list_chosen(self) -> None:
        if hasattr(self, "action_press"):
            await self.run_action("press")

    # Searching

    def _searched_texts(self, key: K) -> Sequence[str]:
        row = self.row(key)
        return row.label, *row.cells

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("search", "end_search", "take_match"):
            return (self._search is None) == (action == "search")
        return True

    def quiet_keys(self) -> Collection[str]:
        return () if len(self.row_list.keys) > MOST_WITHOUT_SEARCH else ("search",)

    async def action_search(self) -> None:
        from tui.widgets.text_fields import SearchField

        self._search, self._before_search = SearchField(), self.row_list.selected
        await self.mount(self._search, before=0)
        self.screen.set_focus(self._search)

    def on_input_changed(self) -> None:
        if self._search and self._search.words:
            self.fill()
            self.row_list.action_first()
        else:
            self.fill()

    def action_take_match(self) -> None:
        if self.row_list.selected is None:
            raise Refusal(f"Nothing matches. {self.app.key_for('back').capitalize()} ends the search.")
        self.action_end_search()

    def action_end_search(self) -> None:
        """Ends the search, and leaves the match selected."""
        if search := self._search:
            self._search = None
            self.screen.set_focus(self.row_list if self.display else self.screen.focused)
            self.app.before_next_key(search.remove)
            has_match = self.row_list.selected is not None
            self.fill()
            if not has_match and self._before_search is not None:
                self.row_list.select(self._before_search)
            self.host.show()

    def enter(self) -> None:
        self.action_end_search()

    def action_move(self, by: int) -> None:
        self.row_list.action_move(by)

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
        if event.character and self.takes(event.character):
            event.stop()
            with self.app.saying_refusals():
                self.type_number(event.character)
        else:
            event.stop()
            self.app.post_message(event)  # For the bindings. Nothing between here and there takes keys.

    def on_paste(self, event: events.Paste) -> None:
        with self.app.saying_refusals():
            if not self.takes(event.text.strip()):
                raise Refusal("There is nowhere to paste here.")
            self.type_number(event.text.strip())


def with_what_fits(lines: list[TextLine], blocks: Iterable[Sequence[TextLine]], height: int) -> list[TextLine]:
    """Adds each block for which there is room."""
    for block in blocks:
        spaced = [BLANK, *block] if lines else block
        if block and len(lines) + len(spaced) <= height:
            lines += spaced
    return lines
