"""A character's tracks, figures and conditions, always in view in play."""

from collections.abc import Iterator, Sequence

from textual.geometry import Size

from rules.engine.sheet import Track
from rules.fight.views import Sighting, View
from saves.sheets.printout import track_text
from saves.text import one_line, shortened, width
from tui.base.limits import SMALLEST_WINDOW
from tui.widgets.gauges import Gauge, bar
from tui.widgets.lines import Lines, TextLine, length

_GAP = "   "
_BAR = 10
_LONGEST_NAME = 20
_ROOM_FOR_THE_ORDER = 70
_LEAST_ROWS, _MOST_ROWS = 3, 6


def _track(track: Track, with_bar: bool) -> TextLine:
    role = "bad" if track.counts == "taken" else "good"
    gauge = Gauge(track.label, "", min(track.amount, track.size or 0), track.size, role)
    amount = track_text(track) if track.size else str(track.amount)
    line = ((f"{track.label} ", "heading"), *bar(gauge, _BAR if with_bar else 0), (amount, "text"))
    if track.remark:
        line += ((f", {track.remark}", "bad" if track.fallen else "text"),)
    return line


def _name(fighter: Sighting) -> str:
    return shortened(one_line(fighter.name), _LONGEST_NAME)


def _order(view: View) -> TextLine:
    """The order of turns. Where it is too long, those who have acted are left out."""
    in_order = [each for each in view.fighters if each.takes_turns and not each.fallen and not each.is_awaited]
    names = [(mark_of(each, view) + _name(each), each.has_acted) for each in in_order]
    text = ", ".join(name for name, _ in names)
    if width(text) > _ROOM_FOR_THE_ORDER:
        text = ", ".join(name for name, has_acted in names if not has_acted)
    return (("Order ", "heading"), (shortened(text, _ROOM_FOR_THE_ORDER), "text")) if text else ()


def mark_of(fighter: Sighting, view: View) -> str:
    if fighter.id == view.turn:
        return "★"
    if fighter.has_acted:
        return "✓"
    return "…" if fighter.is_holding else ""


def _items(view: View, me: Sighting) -> Iterator[TextLine]:
    sheet = me.sheet
    assert sheet
    for position, track in enumerate(sheet.tracks):
        yield _track(track, with_bar=not position)
    for line in sheet.glance:
        yield (f"{one_line(line.label)} ", "heading"), (one_line(line.text), "text")
    yield ("Round ", "heading"), (str(view.round or sheet.round), "text")
    if view.turn == me.id:
        yield ((" Your turn ", "selected"),)
    if view.round and (order := _order(view)):
        yield order
    if awaited := [_name(each) for each in view.fighters if each.is_awaited]:
        yield ("To roll ", "heading"), (shortened(", ".join(awaited), _ROOM_FOR_THE_ORDER), "text")
    for text in me.conditions:
        yield ((f"[{shortened(one_line(text), 40)}]", "warning"),)


class StateStrip(Lines):
    _items: Sequence[TextLine] = ()
    _view: View | None = None
    _rows = 0

    def show(self, view: View, me: Sighting) -> None:
        if view is not self._view:
            self._view, self._items = view, list(_items(view, me))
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
