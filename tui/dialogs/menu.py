"""Choose one of several."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import OptionList

from rules import Refusal
from saves.text import one_line, pad, width, wrap
from tui.base.keys import bind
from tui.base.ordered_input import Job
from tui.base.searching import MOST_WITHOUT_SEARCH, best_matches
from tui.dialogs.dialog import TEXT_WIDTH, Dialog, paragraph
from tui.widgets.text_fields import SearchField

_SHORTCUTS = "123456789abcdefghijklmnopqrstuvwxyz"
_BOX_ROWS = 7
_WIDEST_LABEL = 40


class MenuItem(NamedTuple):
    label: str
    run: Job = lambda: None
    detail: str = ""
    describe: Callable[[], str] | None = None
    """A longer text, which is asked for only when the choice is selected."""


class _Options(OptionList, can_focus=False):
    """The menu's list. It never takes the focus, so that a search field can keep it."""


class ListDialog(Dialog):
    """A dialog around a list, which the arrows move in."""

    BINDINGS = [
        bind("up", "list('cursor_up')"),
        bind("down", "list('cursor_down')"),
        bind("page-up", "list('page_up')"),
        bind("page-down", "list('page_down')"),
        bind("first", "list('first')"),
        bind("last", "list('last')"),
    ]

    def __init__(self, topic: str) -> None:
        super().__init__(topic)
        self.options = _Options(compact=True)

    async def action_list(self, action: str) -> None:
        await self.options.run_action(action)


class Menu(ListDialog):
    help_text = (
        "Up and down select, and Enter chooses. "
        "The number or letter before a row chooses it at once; where there is none, typing searches."
    )
    BINDINGS = [bind("accept", "choose", "choose"), bind("search")]

    def __init__(
        self,
        topic: str,
        choices: Sequence[MenuItem],
        text: str = "",
        *,
        searches: bool = False,
        has_letters: bool = False,
        start: int = 0,
    ) -> None:
        """With `has_letters`, a long menu too is chosen from by one key, and not searched. It opens at `start`."""
        super().__init__(topic)
        self._choices, self._found, self._text = choices, choices, text
        self._start = start
        most_unsearched = len(_SHORTCUTS) if has_letters else MOST_WITHOUT_SEARCH
        self._search = SearchField() if searches or len(choices) > most_unsearched else None
        self._label_width = min(max(width(one_line(choice.label)) for choice in choices), _WIDEST_LABEL) + 2
        self.options.add_options(self._prompts())

    def contents(self) -> ComposeResult:
        rows = self.app.size.height - _BOX_ROWS
        if self._text:
            most_lines = rows - min(len(self._choices), MOST_WITHOUT_SEARCH)
            rows -= min(len(wrap(self._text, TEXT_WIDTH)), most_lines)
            yield paragraph(self._text, most_lines)
        if self._search:
            yield self._search
        self.options.styles.height = min(len(self._choices), rows)
        self.options.highlighted = self._start
        yield self.options
        if any(choice.describe or self._is_cut(choice) for choice in self._choices):
            yield self.remark

    def _is_cut(self, choice: MenuItem) -> bool:
        return max(width(choice.label) + 2, self._label_width) + width(choice.detail) + 3 > TEXT_WIDTH

    def _prompts(self) -> Iterator[Content]:
        for position, choice in enumerate(self._found):
            shortcut = "" if self._search else f"{_SHORTCUTS[position]}  "
            label = pad(f"{one_line(choice.label)}  ", self._label_width)
            yield Content.assemble((shortcut, "bold"), label, (one_line(choice.detail), "italic"))

    @property
    def selected(self) -> MenuItem | None:
        index = self.options.highlighted
        return self._found[index] if index is not None and index < len(self._found) else None

    def hint(self) -> str:
        if (choice := self.selected) is None:
            return ""
        if choice.describe:
            return choice.describe()
        return choice.detail if self._is_cut(choice) else ""

    def on_option_list_option_highlighted(self) -> None:
        self.say("", "")

    def on_option_list_option_selected(self) -> None:
        with self.app.saying_refusals():
            self.action_choose()

    def on_input_changed(self) -> None:
        assert self._search
        self._found = best_matches(self._choices, self._search.words, lambda each: (each.label, each.detail))
        self.options.set_options(list(self._prompts()))
        self.options.highlighted = 0 if self._found else None

    def on_key(self, event: events.Key) -> None:
        if not self._search and event.key in list(_SHORTCUTS[: len(self._choices)]):
            event.stop()
            self.options.highlighted = _SHORTCUTS.index(event.key)
            self.on_option_list_option_selected()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "search" or self._search is None

    def action_search(self) -> None:
        self.dismiss()
        self.app.show(type(self)(self.topic, self._choices, self._text, searches=True).add_class(*self.classes))

    def action_choose(self) -> None:
        if (choice := self.selected) is None:
            raise Refusal("Nothing matches. Erase some of the search.")
        self.close_and_run(choice.run)

    def close_and_run(self, job: Job) -> None:
        self.dismiss()
        self.app.before_next_key(job)
