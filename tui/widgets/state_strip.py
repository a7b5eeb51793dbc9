"""A character's tracks, figures and conditions, always in view in play."""

from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from operator import attrgetter
from typing import NamedTuple

from textual.geometry import Size

from rules.engine.sheet import Line, Track
from rules.engine.words import joined
from rules.fight.views import Sighting, View
from saves.sheets.printout import track_text
from saves.text import one_line, width
from tui.widgets.fight_marks import health_bar, in_whole_words, mark_of, names_of_parts, short_name, wound_marks
from tui.widgets.lines import Lines, TextLine, length

_GAP = "   "
_BAR = 10
_LONGEST_NAME, _LONGEST_CONDITION, _ROOM_FOR_NAMES = 20, 34, 70
_NARROW = 60
_LEAST_ROWS, _MOST_ROWS, _MOST_ROWS_IF_NARROW = 3, 6, 4
_MAIN_FIGURES = _MAIN_CONDITIONS = 2


class _Need(IntEnum):
    """How much an item is needed, from most to least. The last give way first."""

    HEALTH = auto()
    TURN = auto()
    WOUNDS = auto()
    CONDITION = auto()
    ORDER = auto()
    POINTS_LEFT = auto()
    FIGURE = auto()
    FURTHER_CONDITION = auto()
    ROUND = auto()
    OTHER = auto()


class _Item(NamedTuple):
    need: _Need
    whole: TextLine
    brief: TextLine = ()
    """A shorter form, if it has one."""

    @property
    def shortened(self) -> "_Item":
        return _Item(self.need, self.brief or self.whole)


def _labelled(need: _Need, label: str, text: str, brief: str = "") -> _Item:
    heading = (f"{one_line(label)} ", "heading")
    return _Item(need, (heading, (one_line(text), "text")), (heading, (one_line(brief), "text")) if brief else ())


def _track(track: Track, *, is_health: bool) -> _Item:
    start: TextLine = ((f"{track.label} ", "heading"),)
    remark: TextLine = ((f", {track.remark}", "bad" if track.fallen else "text"),) if track.remark else ()
    need = {"taken": _Need.WOUNDS, "left": _Need.POINTS_LEFT, "used": _Need.OTHER}[track.counts]
    if is_health:
        filled, empty = health_bar(track, _BAR)
        need, role = _Need.HEALTH, "bad" if track.counts == "taken" else "good"
        start += ((filled, role), (f"{empty} ", "rule")) if track.size else ()
    elif marks := wound_marks(track):
        return _Item(need, (*start, (marks, "bad"), *remark))
    if not track.size:
        return _Item(need, (*start, (str(track.amount), "text"), *remark))
    brief = joined(" ", f"{track.amount}/{track.size}", "used" if track.counts == "used" else "")
    return _Item(need, (*start, (track_text(track), "text"), *remark), (*start, (brief, "text"), *remark))


def _figure(line: Line, need: _Need) -> _Item:
    if not (names := names_of_parts(line)):
        return _labelled(need, line.label, line.text)
    named = ", ".join(f"{value.text} {name}" for value, name in zip(line.values, names, strict=True))
    return _labelled(need, line.label, named, line.text)


def _as_many_as_fit(names: Sequence[str], size: int) -> str:
    lists = (", ".join([*names[:count], "…"] if count < len(names) else names) for count in range(len(names), 0, -1))
    return next((each for each in lists if width(each) <= size), names[0])


def _names(label: str, names: Sequence[str], first_ones: Sequence[str], size: int) -> _Item:
    """Where all the names are too long, those that matter first are listed."""
    room = min(size - len(label) - 1, _ROOM_FOR_NAMES)
    text = ", ".join(names)
    whole = text if width(text) <= room else _as_many_as_fit(first_ones or names, room)
    return _labelled(_Need.ORDER, label, whole, _as_many_as_fit(first_ones or names, room // 2))


def _of_the_fight(view: View, me: Sighting, size: int) -> Iterator[_Item]:
    if view.turn == me.id:
        yield _Item(_Need.TURN, ((" Your turn ", "selected"),))
    in_order = [each for each in view.fighters if each.takes_turns and not each.fallen and not each.is_awaited]
    if view.round and in_order:
        names = {each.id: mark_of(each, view) + short_name(each.name, _LONGEST_NAME) for each in in_order}
        yield _names("Order", list(names.values()), [names[each.id] for each in in_order if not each.has_acted], size)
    waiting = [each.id for each in in_order if not each.has_acted]
    if size < _NARROW and view.round and me.id in waiting[1:] and view.turn != me.id:  # Its name may not fit.
        yield _labelled(_Need.TURN, "Before you", str(waiting.index(me.id)))
    if awaited := [short_name(each.name, _LONGEST_NAME) for each in view.fighters if each.is_awaited]:
        yield _names("To roll", awaited, awaited, size)


def _items(view: View, me: Sighting, size: int) -> Iterator[_Item]:
    sheet = me.sheet
    assert sheet
    for position, track in enumerate(sheet.tracks):
        yield _track(track, is_health=not position)
    for position, line in enumerate(sheet.glance):
        yield _figure(line, _Need.FIGURE if position < _MAIN_FIGURES else _Need.OTHER)
    if view.round or sheet.round > 1:
        yield _labelled(_Need.ROUND, "Round", str(view.round or sheet.round))
    yield from _of_the_fight(view, me, size)
    for position, text in enumerate(me.conditions):
        need = _Need.CONDITION if position < _MAIN_CONDITIONS else _Need.FURTHER_CONDITION
        yield _Item(need, ((f"[{in_whole_words(text, _LONGEST_CONDITION)}]", "warning"),))


def _flowed(items: Sequence[_Item], size: int) -> list[TextLine]:
    """Each item goes into the first line that has room for it."""
    gap, lines, used = _GAP if size >= _NARROW else _GAP[1:], list[TextLine](), list[int]()
    for item in items:
        spans = item.whole if length(item.whole) <= size else item.shortened.whole
        needed = length(spans)
        row = next((row for row, each in enumerate(used) if each + len(gap) + needed <= size), None)
        if row is None:
            lines.append(spans)
            used.append(needed)
        else:
            lines[row] += ((gap, "text"), *spans)
            used[row] += len(gap) + needed
    return lines


def _fitted(items: Sequence[_Item], size: Size) -> list[TextLine]:
    """The least needed are shortened until all fit. If that is not enough, they are left out."""
    shown = dict(enumerate(items))
    least_needed_first = sorted(shown, key=lambda at: (items[at].need, at), reverse=True)
    hidden_conditions = 0

    def flowed() -> list[TextLine]:
        more = [_Item(_Need.CONDITION, ((f"[{hidden_conditions} more]", "warning"),))] if hidden_conditions else []
        return _flowed([*shown.values(), *more], size.width)

    lines = flowed()
    for at in least_needed_first:
        if len(lines) > size.height and shown[at].brief:
            shown[at] = shown[at].shortened
            lines = flowed()
    for at in least_needed_first[:-1]:
        if len(lines) > size.height:
            hidden_conditions += shown.pop(at).need in (_Need.CONDITION, _Need.FURTHER_CONDITION)
            lines = flowed()
    return lines


class StateStrip(Lines):
    _seen: tuple[View, Sighting] | None = None
    _rows = 0

    def show(self, view: View, me: Sighting) -> None:
        if self._seen is None or view is not self._seen[0]:
            self._seen = view, me
            self._fit()

    def on_resize(self) -> None:
        self._fit()

    def _items(self, size: int) -> list[_Item]:
        items = list(_items(*self._seen, size)) if self._seen else []
        return sorted(items, key=attrgetter("need")) if size < _NARROW else items

    def _fit(self) -> None:
        """Grows the strip to fit. It does not shrink by itself, since a change of height moves all that is below."""
        size = self.room.width if self.room.width > 0 else self.app.size.width - 2 * self.margin
        needed = len(_flowed([each.shortened for each in self._items(size)], size))
        rows = min(max(needed, self._rows, _LEAST_ROWS), _MOST_ROWS_IF_NARROW if size < _NARROW else _MOST_ROWS)
        if rows != self._rows:
            self._rows = self.styles.height = rows
        self.redraw()

    def lines(self, size: Size, top: int) -> Sequence[TextLine]:
        return _fitted(self._items(size.width), size)
