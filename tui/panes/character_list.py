"""A list about a character. Its notes say what is wrong, what the row is, and what the keys would do to it."""

from collections.abc import Mapping, Sequence
from itertools import islice

from textual.geometry import Size

from rules import Refusal, derive
from rules.engine.actions.context import Action
from rules.engine.character import Character
from rules.engine.sheet import Value
from saves.text import width
from tui.base.keys import bind
from tui.panes.list_pane import K, ListPane, with_what_fits
from tui.panes.previews import Lookahead, changes, summed_up, tried
from tui.widgets.explanations import explanation, problem_lines
from tui.widgets.lines import TextLine, wrapped

_MOST_PROBLEMS = 2
_TALL = 12
_ROOM_FOR_PREVIEWS = 7
_LONG_LEDGER = 1000
"""Past this many entries, a change to creation is not previewed: all would be judged anew for it."""
_LOST_IN_WRAPPING = 24
"""The most cells that are lost because a line breaks only between words."""


class CharacterListPane(ListPane[Character, K]):
    BINDINGS = [bind("explain")]
    watched: Sequence[str] = ()
    """Values that a preview mentions besides the derived figures."""

    def prepare(self) -> None:
        super().prepare()
        self._lookahead = Lookahead()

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

    def previews(self, key: K) -> Mapping[str, Action]:
        """The actions to foretell, each under a lead-in."""
        return {} if self.columns.dial is None else {"←": self.shifted(key, -1), "→": self.shifted(key, 1)}

    def typed_into(self, document: Character, key: K, text: str) -> tuple[Character, str]:
        result = self.result_of(self.typed(key, text), document)
        return result.character, result.message

    def action_shift(self, direction: int) -> None:
        self.do(self.shifted(self.selected(), direction))

    def action_explain(self) -> None:
        from tui.questions.explain import explain

        self.app.show(explain(self.values_of(self.selected())))

    # Notes

    def note_lines(self, size: Size) -> Sequence[TextLine]:
        key = self.row_list.selected
        about = "" if key is None else self.about(key).removeprefix(self.message[0]).lstrip()
        problems = (each for each in self.sheet.problems if each.step == self.step.id and each.kind != "unfinished")
        worst = [each for each in islice(problems, _MOST_PROBLEMS) if each.message not in about]
        lines = [line for each in worst for line in problem_lines(each, size.width)] + wrapped(about, size.width)
        previews = {} if key is None else self.previews(key)
        if previews:
            # After a key, its preview is of the same key once more.
            self._lookahead.prepare(self.document, list(previews.values()), 1 if self._has_long_ledger else 2)
        if key is not None:
            lines += self._preview_lines(key, previews, size.with_height(size.height - len(lines)))
        if key is not None and size.height >= _TALL:
            values = [each._replace(about="") for each in self.values_of(key)]
            lines = with_what_fits(lines, explanation(values, size.width, with_odds=False), size.height)
        return self.with_help(lines, size, _ROOM_FOR_PREVIEWS if previews else 0)

    @property
    def _has_long_ledger(self) -> bool:
        return len(self.document.ledger) > _LONG_LEDGER

    def _preview_lines(self, key: K, previews: Mapping[str, Action], size: Size) -> list[TextLine]:
        outcomes = {lead_in: tried(self.document, action) for lead_in, action in previews.items()}
        if len(outcomes) == 2 and isinstance(outcomes.get("←"), str) and outcomes["←"] == outcomes.get("→"):
            outcomes = {"←→": outcomes["←"]}
        rows_each = max(size.height // max(len(outcomes), 1), 1)
        room = size.width if rows_each == 1 else rows_each * size.width - _LOST_IN_WRAPPING
        lines = []
        for lead_in, outcome in outcomes.items():
            if isinstance(outcome, Character) and self._has_long_ledger and outcome.ledger == self.document.ledger:
                continue
            if isinstance(outcome, Character):
                found = changes(self.sheet, derive(outcome), self.watched, self.explains(key))
                outcome = summed_up(found, room - width(lead_in) - 1)
            lines += wrapped(outcome and f"{lead_in} {outcome}", size.width, "faint")
        return lines
