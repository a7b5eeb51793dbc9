"""Choose one of several."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from rules import Refusal
from rules.engine.words import joined
from saves.text import one_line, pad, shortened, width
from tui.base.keys import bind
from tui.base.limits import USUAL
from tui.base.ordered_input import Job
from tui.base.searching import MOST_WITHOUT_SEARCH, best_matches
from tui.dialogs.dialog import Dialog
from tui.widgets.text_fields import SearchField

_SHORTCUTS = "123456789abcdefghijklmnopqrstuvwxyz"
_REMARK_ROWS, _WORDY_REMARK_ROWS = 3, 7
_SHORTCUT_WIDTH = 3
_WIDEST_LABEL = 40


class MenuItem(NamedTuple):
    label: str
    run: Job = lambda: None
    detail: str = ""
    describe: Callable[[], str] | None = None
    """A longer text, which is asked for only when the choice is selected."""
    group: str = ""
    """The heading that it stands under."""
    key: str = ""
    """The short cut that does the same without the menu."""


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
    BINDINGS = [bind("accept", "choose"), bind("search")]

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
        self._choices, self._text = choices, text
        self._start = start
        most_unsearched = len(_SHORTCUTS) if has_letters else MOST_WITHOUT_SEARCH
        self._search = SearchField() if searches or len(choices) > most_unsearched else None
        self._label_width = min(max(width(one_line(choice.label)) for choice in choices), _WIDEST_LABEL) + 2
        self._listed: list[MenuItem | None] = []
        """What each of the list's rows stands for. None is a heading."""

    def contents(self) -> ComposeResult:
        has_remark = any(choice.describe or self._is_cut(choice) for choice in self._choices)
        remark_rows = _WORDY_REMARK_ROWS if self.has_class("wordy") else _REMARK_ROWS
        rows = self.room.height - bool(self._search) - (remark_rows if has_remark else 0)
        if self._text:
            text, taken = self.paragraph(self._text, max(rows - min(len(self._choices), MOST_WITHOUT_SEARCH) - 1, 2))
            rows -= taken
            yield text
        if self._search:
            yield self._search
        self._list(self._choices, self._start, with_headings=True)
        self.options.styles.height = min(len(self._listed), rows)
        yield self.options
        if has_remark:
            yield self.remark

    def _is_cut(self, choice: MenuItem) -> bool:
        label = max(width(choice.label) + 2, self._label_width) if choice.detail else width(choice.label)
        return _SHORTCUT_WIDTH + label + width(choice.detail) + width(choice.key) > self.room.width

    def _prompt(self, position: int, choice: MenuItem) -> Content:
        if choice.group:
            room = self.room.width - width(choice.key) - 2
            return Content.assemble(pad(shortened(f" {one_line(choice.label)}", room - 1), room), (choice.key, "bold"))
        shortcut = "" if self._search else f"{_SHORTCUTS[position]}  "
        label = pad(f"{one_line(choice.label)}  ", self._label_width)
        is_left_to_the_remark = self._is_cut(choice) and self.app.size.width < USUAL
        detail = "" if is_left_to_the_remark else one_line(choice.detail)
        return Content.assemble((shortcut, "bold"), label, (detail, "italic"))

    def _list(self, choices: Sequence[MenuItem], start: int, *, with_headings: bool) -> None:
        options, self._listed, group = [], [], ""
        for position, choice in enumerate(choices):
            if with_headings and choice.group != group:
                group = choice.group
                options.append(Option(Content(group), disabled=True))
                self._listed.append(None)
            options.append(Option(self._prompt(position, choice)))
            self._listed.append(choice)
        self.options.set_options(options or [Option("Nothing matches.", disabled=True)])
        self.options.highlighted = [at for at, each in enumerate(self._listed) if each][start] if choices else None

    @property
    def selected(self) -> MenuItem | None:
        index = self.options.highlighted
        return self._listed[index] if index is not None and index < len(self._listed) else None

    def hint(self) -> str:
        if (choice := self.selected) is None:
            return ""
        if choice.describe:
            return choice.describe()
        return joined(": ", choice.label, choice.detail) if self._is_cut(choice) else ""

    def on_option_list_option_highlighted(self) -> None:
        self.say("", "")

    def on_option_list_option_selected(self) -> None:
        self.app.command("accept")

    def on_input_changed(self) -> None:
        assert self._search
        self.find(self._search.words)

    def find(self, words: Sequence[str]) -> None:
        self._list(
            best_matches(self._choices, words, lambda each: (each.label, each.detail)), 0, with_headings=not words
        )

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
            raise Refusal("Erase some of the search.")
        self.close_and_run(choice.run)

    def close_and_run(self, job: Job) -> None:
        self.dismiss()
        self.app.before_next_key(job)
