"""The log of rolls and actions."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice, zip_longest

from textual.geometry import Size

from rules.engine.words import joined
from rules.fight.state.reports import Happening, SeenRoll
from rules.fight.views import Line
from saves.text import one_line, pad, width, wrap
from tui.widgets.lines import BLANK, Notes, TextLine, length, wrapped

_ROLES = {Happening.FALL: "bad", Happening.TURN: "title"}
_RESULT_ROLES = {True: "good", False: "bad", None: "title"}
_WIDTH_FOR_NAMES = 54
"""From this width the names have a column. Below it they stand above their rolls."""
_WIDEST_NAMES, _WIDEST_LABEL, _LEAST_LABEL = 22, 24, 13
_TOTAL, _SHORT_VERDICT, _WHOLE_VERDICT = 3, len("Excellent"), len("Extraordinary success")


def _set_in(lines: Iterable[TextLine], indent: int) -> list[TextLine]:
    return [((" " * indent, "text"), *line) if indent else line for line in lines]


class LogLayout:
    """Lays out lines so that their names, labels, totals and verdicts stand in columns."""

    def __init__(self, size: int, *, has_names: bool, with_authors: bool = False, is_brief: bool = False) -> None:
        self._is_brief = is_brief
        """Whether a roll goes without its dice and its difficulty."""
        self._size, self._has_names, self._with_authors = size, has_names, with_authors
        self._names = min(size // 3, _WIDEST_NAMES) if has_names and size >= _WIDTH_FOR_NAMES else 0
        self._indent = self._names or int(has_names)
        self._label = max(min(size - self._indent - _TOTAL - _SHORT_VERDICT - 2, _WIDEST_LABEL), 2)

    def _who(self, line: Line) -> str:
        if line.who and line.by not in ("", line.name) and self._with_authors:
            return one_line(f"{line.who} (by {line.by})")
        return one_line(line.who or line.by or ("You" if line.roll and self._has_names else ""))

    def _roll(self, roll: SeenRoll, after: str, role: str) -> list[TextLine]:
        room, result_role = self._size - self._indent, _RESULT_ROLES[roll.succeeds]
        verdict, _, why = one_line(roll.verdict).partition(", ")
        if room - self._label - _TOTAL - 2 < _WHOLE_VERDICT:
            verdict = verdict.partition(" ")[0]
        total = "" if roll.total is None else str(roll.total)
        result = f" {total:>{_TOTAL}} {verdict[:1].upper()}{verdict[1:]}".rstrip()
        label, label_room = one_line(roll.label), min(self._label, room - width(result))
        *first, last = wrap(label, label_room)
        if len(first) > 1 or (first and label_room < _LEAST_LABEL):
            first, last = wrap(label, room), ""
        details = joined(", ", f"against {roll.against}" if roll.against else "", why)
        beneath = ["" if self._is_brief else one_line(joined("; ", details, roll.faces)), one_line(after)]
        if width(together := joined(". ", *beneath)) < room:
            beneath = [together]
        return [
            *(((each, role),) for each in first),
            ((pad(last, label_room), role), (result, result_role)),
            *_set_in((line for text in beneath for line in wrapped(text, room - 1, "faint")), 1),
        ]

    def _message(self, who: str, text: str, role: str) -> list[TextLine]:
        """A message without a column of names: it goes on from the name, and its further lines are set in."""
        first, *rest = wrap(joined(": ", who, text), self._size - 1)
        lead = f"{who}:" if who and first.startswith(f"{who}:") else ""
        opening = ((lead, "heading"), (first[len(lead) :], role)) if lead else ((first, role),)
        return [opening, *_set_in((((each, role),) for each in rest), 1)]

    def lines(self, line: Line, role: str, above: Line | None = None) -> list[TextLine]:
        """A roll does not repeat the name of the roll `above` it, if that is of the same act."""
        who, text, role = self._who(line), one_line(line.text), _ROLES.get(line.kind, role)
        if line.roll is None and not (who and self._names):
            return self._message(who, text, role)
        if line.roll is None:
            body = wrapped(text, self._size - self._names, role)
        else:
            body = self._roll(line.roll, line.after_the_roll, role)
            if above and above.roll and above.at == line.at and above.name == line.name and line.who in ("", line.name):
                who = ""
        if not self._names:
            return [*wrapped(who, self._size, "heading"), *_set_in(body, self._indent)]
        names = wrapped(who, self._names - 1, "heading")
        if len(names) > max(len(body), 2):  # As for an area's targets.
            return [*wrapped(who, self._size, "heading"), *_set_in(body, self._indent)]
        rows = zip_longest(names, body, fillvalue=BLANK)
        return [(*name, (" " * (self._names - length(name)), "text"), *rest) for name, rest in rows]


class LogPanel(Notes):
    def __init__(self, newest_first: Callable[[], Iterable[Line]]) -> None:
        super().__init__(self._newest, "Log", id="log")
        self._newest_first = newest_first

    def _newest(self, size: Size) -> Sequence[TextLine]:
        """The last lines that fit, with the newest at the bottom. Those of earlier acts are faint.

        Where the newest act would not fit, its rolls go without their dice.
        """
        lines = list(islice(self._newest_first(), size.height))
        if not lines:
            return wrapped("What is rolled and done shows here.", size.width, "faint")
        has_names, act = any(each.who for each in lines), [each for each in lines if each.at == lines[0].at]
        strong = "text" if any(each.roll for each in act) else "changed"  # Nothing may outshine a total.

        def drawn_with(layout: LogLayout) -> Iterator[list[TextLine]]:
            for line, above in zip(lines, [*lines[1:], None], strict=True):
                yield layout.lines(line, strong if line.at == lines[0].at else "faint", above)

        whole = drawn_with(LogLayout(size.width, has_names=has_names))
        of_the_act = list(islice(whole, len(act)))
        blocks: Iterator[list[TextLine]] = chain(of_the_act, whole)
        if len(act) > 1 and sum(map(len, of_the_act)) > size.height:
            blocks = drawn_with(LogLayout(size.width, has_names=has_names, is_brief=True))
        shown: list[TextLine] = []
        for block in blocks:
            if len(shown) + len(block) > size.height:
                return shown or block  # Half of a roll would be dice without a total.
            shown[:0] = block
        return shown
