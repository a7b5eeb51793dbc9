"""A character's tracks, figures and conditions, always in view in play."""

from collections.abc import Iterator, Sequence

from textual.geometry import Size

from rules.engine.sheet import Condition, Sheet, Track
from rules.engine.words import counted
from saves.sheets.printout import track_text
from saves.table.seats import Turns
from saves.text import one_line, shortened
from tui.base.limits import SMALLEST_WINDOW
from tui.widgets.gauges import Gauge, bar
from tui.widgets.lines import Lines, TextLine, length

_GAP = "   "
_BAR = 10
_ROOM_FOR_THE_ORDER = 70
_LEAST_ROWS, _MOST_ROWS = 3, 6


def condition_text(condition: Condition) -> str:
    return condition.label + (f", {counted(condition.rounds, 'round')}" if condition.rounds > 1 else "")


def _track(track: Track, with_bar: bool) -> TextLine:
    role = "bad" if track.counts == "taken" else "good"
    gauge = Gauge(track.label, "", min(track.amount, track.size or 0), track.size, role)
    amount = track_text(track) if track.size else str(track.amount)
    line = ((f"{track.label} ", "heading"), *bar(gauge, _BAR if with_bar else 0), (amount, "text"))
    if track.remark:
        line += ((f", {track.remark}", "bad" if track.fallen else "text"),)
    return line


def _order(turns: Turns) -> TextLine:
    """The order of turns, starting with whoever's turn it is."""
    names = [shortened(one_line(name), 20) for name in turns.names[turns.turn or 0 :]]
    label = "Order " if turns.turn is None else "Turn "
    return (label, "heading"), (shortened(", ".join(names), _ROOM_FOR_THE_ORDER), "text")


def _items(sheet: Sheet, turns: Turns, is_my_turn: bool) -> Iterator[TextLine]:
    for position, track in enumerate(sheet.tracks):
        yield _track(track, with_bar=not position)
    for line in sheet.glance:
        yield (f"{one_line(line.label)} ", "heading"), (one_line(line.text), "text")
    yield ("Round ", "heading"), (str(turns.round or sheet.round), "text")
    if is_my_turn:
        yield ((" Your turn ", "selected"),)
    elif turns.turn is not None and sheet.name in (to_come := turns.names[turns.turn :]):
        yield ("You ", "heading"), (f"in {counted(to_come.index(sheet.name), 'turn')}", "text")
    if turns.round:
        yield _order(turns)
    for condition in sheet.conditions:
        yield ((f"[{shortened(one_line(condition_text(condition)), 40)}]", "warning"),)


class StateStrip(Lines):
    _items: Sequence[TextLine] = ()
    _sheet: Sheet | None = None
    _turns = Turns()
    _rows = 0

    def show(self, sheet: Sheet, turns: Turns, is_my_turn: bool) -> None:
        if sheet is not self._sheet or turns != self._turns:
            self._sheet, self._turns = sheet, turns
            self._items = list(_items(sheet, turns, is_my_turn))
            self._fit()

    def on_resize(self) -> None:
        self._fit()

    def _fit(self) -> None:
        """Grows the strip to fit. It never shrinks, since each change of height moves all that is below."""
        room = self.room.width if self.room.width > 0 else SMALLEST_WINDOW[0] - 2
        rows = min(max(len(self._flowed(room)), self._rows, _LEAST_ROWS), _MOST_ROWS)
        if rows != self._rows:
            self._rows = self.styles.height = rows
        self.redraw()

    def _flowed(self, size: int) -> list[TextLine]:
        lines: list[TextLine] = []
        for item in self._items:
            if lines and length(lines[-1]) + len(_GAP) + length(item) <= size:
                lines[-1] += ((_GAP, "text"), *item)
            else:
                lines.append(item)
        return lines

    def lines(self, size: Size, top: int) -> Sequence[TextLine]:
        lines = self._flowed(size.width)
        if len(lines) > size.height > 0:
            more = f"And more: {self.app.key_for('conditions')} lists the conditions."
            lines[size.height - 1 :] = [((more, "warning"),)]
        return lines
