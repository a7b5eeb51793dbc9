"""A list about a character. Its card says what is wrong, what the row is, and what the keys would do to it."""

from asyncio import TimerHandle, get_running_loop
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from textual.geometry import Size

from rules import Refusal, derive
from rules.engine.actions.context import Action
from rules.engine.character import Character
from rules.engine.sheet import Problem, Sheet, Value
from rules.engine.words import joined
from saves.text import width
from tui.panes.list_pane import K, ListPane
from tui.panes.previews import LEFT, RIGHT, Lead, Lookahead, tried
from tui.widgets.lines import BLANK, TextLine, wrapped
from tui.widgets.sheet.changes import Change, change_lines, changes, summed_up
from tui.widgets.sheet.explanations import explanation, problem_lines

_MOST_PROBLEMS = 2
_ROWS_FOR_A_LIST = 4
"""With fewer rows for each preview, its changes are summed up in a line."""
_LONG_LEDGER = 1000
"""Past this many entries, a change to creation is not previewed: all would be judged anew for it."""
_LARGE_SHEET = 300
"""Past this many values a sheet takes longer to derive than a key may, so a preview waits for a pause."""
_SECONDS_OF_A_PAUSE = 0.15


class CharacterListPane(ListPane[Character, K]):
    watched: Sequence[str] = ()
    """Values that a preview mentions besides the derived figures."""

    def prepare(self) -> None:
        super().prepare()
        self._last_tried: tuple[object, Character | str] = None, ""
        self._lookahead = Lookahead()
        self._pause: TimerHandle | None = None
        self._paused_on: tuple[Character, K] | None = None

    def explains(self, key: K) -> Sequence[str]:
        """The ids of the values behind a row."""
        return ()

    def values_of(self, key: K) -> Sequence[Value]:
        values = self.sheet.values
        return [values[name] for name in self.explains(key) if name in values]

    def shifted(self, key: K, direction: int) -> Action:
        raise NotImplementedError

    def typed(self, key: K, text: str) -> Action:
        raise Refusal("Left and right change this")

    def previews(self, key: K) -> Mapping[Lead, Action]:
        """The actions to foretell."""
        return {} if self.columns.dial is None else {RIGHT: self.shifted(key, 1), LEFT: self.shifted(key, -1)}

    def typed_into(self, document: Character, key: K, text: str) -> tuple[Character, str]:
        result = self.result_of(self.typed(key, text), document)
        return result.character, result.message

    def action_shift(self, direction: int) -> None:
        self.do(self.shifted(self.selected(), direction))

    # The card

    def problems_beside(self, key: K) -> Iterator[Problem]:
        """What is wrong on this step, unless the row's text or a message says it too."""
        steps, said = (self.step.id, *self.step.also), self.about(key) + self.message[0]
        return (
            each
            for each in self.sheet.problems
            if each.step in steps and each.kind != "unfinished" and each.message not in said
        )

    def problem_lines(self, key: K, size: int) -> list[TextLine]:
        return [
            line for each in islice(self.problems_beside(key), _MOST_PROBLEMS) for line in problem_lines(each, size)
        ]

    def row_lines(self, key: K, size: Size) -> list[TextLine]:
        lines = [*self.heading_lines(key, size), *self.problem_lines(key, size.width)]
        return lines + self.preview_lines(key, size.with_height(size.height - len(lines)))

    def details(self, key: K, size: int) -> list[list[TextLine]]:
        return explanation(self.values_of(key), size)

    @property
    def _has_long_ledger(self) -> bool:
        return len(self.document.ledger) > _LONG_LEDGER

    @property
    def _has_large_sheet(self) -> bool:
        return len(self.sheet.values) > _LARGE_SHEET

    def may_preview(self, key: K) -> bool:
        """Whether there is time for a preview now. If not, the pane is shown again after a pause."""
        if not self._has_large_sheet or self._paused_on == (self.document, key):
            return True
        if self._pause:
            self._pause.cancel()
        self._pause = get_running_loop().call_later(_SECONDS_OF_A_PAUSE, self.call_later, self._after_a_pause)
        return False

    def _after_a_pause(self) -> None:
        if (key := self.row_list.selected) is not None and self.display:
            self._paused_on = self.document, key
            self.host.show()

    def sheet_as_shown(self) -> Sheet:
        """The sheet that a preview starts from."""
        return self.sheet

    def tried(self, action: Action) -> Character | str:
        """The card and the sheet beside it both ask, so the last answer is kept."""
        asked = self.document, type(action), action
        if asked != self._last_tried[0]:
            self._last_tried = asked, tried(self.document, action)
        return self._last_tried[1]

    def _changes(self, key: K, outcome: Character) -> list[Change]:
        if self._has_long_ledger and outcome.ledger == self.document.ledger:
            return []
        return changes(self.sheet_as_shown(), derive(outcome), self.watched, self.explains(key))

    def preview_lines(self, key: K, size: Size) -> list[TextLine]:
        if not (previews := self.previews(key)) or not self.may_preview(key):
            return []
        if not self._has_large_sheet:  # After a key, its preview is of the same key once more.
            self._lookahead.prepare(self.document, list(previews.values()), 1 if self._has_long_ledger else 2)
        outcomes = {lead: self.tried(action) for lead, action in previews.items()}
        if isinstance(refusal := outcomes.get(LEFT), str) and refusal == outcomes.get(RIGHT):
            outcomes = {Lead("←→"): refusal}
        rows_each = max(size.height // len(outcomes), 1)
        spacing = [BLANK] if rows_each >= _ROWS_FOR_A_LIST else []
        lines: list[TextLine] = []
        for lead, outcome in outcomes.items():
            found = self._changes(key, outcome) if isinstance(outcome, Character) else []
            if found and spacing:
                heading = wrapped(joined(" ", *lead), size.width, "heading")
                lines += [BLANK, *heading, *change_lines(found, size.width, rows_each - 1 - len(heading))]
            elif found:
                opening = f"{lead.key} {lead.words}:" if lead.key and lead not in (LEFT, RIGHT) else lead.key
                text = summed_up(found, size.width - width(opening) - 1)
                lines += wrapped(joined(" ", opening, text), size.width, "faint")
            elif isinstance(outcome, str) and outcome and outcome.rstrip(".") not in self.message[0]:
                lines += [*spacing, *wrapped(joined(" ", lead.key, outcome), size.width, "faint")]
        return lines
