"""What differs between two sheets, as gains and losses."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.engine.sheet import Line, Sheet, Value
from saves.text import one_line, pad, width
from tui.widgets.lines import Span, TextLine, wrapped

_GAIN, _LOSS, _NEITHER = "good", "bad", "changed"


class Change(NamedTuple):
    label: str
    old: str
    new: str
    mark: Span
    """An arrow for the way that the number has gone, in the role of a gain or a loss."""


def _mark(earlier: Sequence[Value], later: Sequence[Value], sheet: Sheet) -> Span:
    for was, now in zip(earlier, later, strict=False):
        if not isinstance(was.value, str) and not isinstance(now.value, str) and was.value != now.value:
            has_risen = now.value > was.value
            return "▲" if has_risen else "▼", _GAIN if has_risen != (now.id in sheet.costs) else _LOSS
    return "•", _NEITHER


def changed_lines(before: Sheet, after: Sheet, kinds: Sequence[str] = ("figures",)) -> Iterator[Change]:
    earlier = {section.title: section.lines for section in before.sections}
    for section in after.sections:
        if section.kind not in kinds or section.lines == earlier.get(section.title):
            continue
        old = {line.label: line for line in earlier.get(section.title, ())}
        for line in section.lines:
            was = old.get(line.label, Line("", ()))
            if was.cells != line.cells and was.texts != line.texts:
                yield Change(line.label, was.text, line.text, _mark(was.values, line.values, after))


def _named_once(found: list[Change]) -> list[Change]:
    """`Tracking rank` and `Tracking step` become `Rank` and `Step`, since the card's title names the row."""
    if len(found) > 1 and len({each.label.rpartition(" ")[0] for each in found}) == 1:
        return [each._replace(label=each.label.rpartition(" ")[2].capitalize()) for each in found]
    return found


def changes(before: Sheet, after: Sheet, watched: Sequence[str] = (), own: Sequence[str] = ()) -> list[Change]:
    """The watched values and the figures that differ; if no figure does, the row's `own` values."""

    def among(names: Sequence[str]) -> Iterator[Change]:
        for name in names:
            if after.text_of(name) not in ("", before.text_of(name)):
                was, now = [before.values[name]] if name in before.values else [], after.values[name]
                yield Change(now.label, before.text_of(name), now.text, _mark(was, [now], after))

    figures = sorted(changed_lines(before, after), key=lambda change: not change.old)
    return [*among(watched), *(figures or _named_once(list(among(own))))]


def _lines_of(change: Change, size: int) -> list[TextLine]:
    label, (arrow, role) = one_line(change.label), change.mark
    old, new = f"{one_line(change.old)} → " if change.old else "", f"{one_line(change.new)} {arrow}"
    if width(old + new) > size:
        old = ""
    room = size - width(old + new)
    if width(label) < room:
        return [((pad(label, room), "text"), (old, "faint"), (new, role))]
    return [*wrapped(label, size), ((" " * room + old, "faint"), (new, role))]


def change_lines(found: Sequence[Change], size: int, most_lines: int) -> list[TextLine]:
    """A line such as `Physical Defense  6 → 9 ▲` for each, as far as there is room."""
    blocks = [_lines_of(change, size) for change in found]
    if sum(map(len, blocks)) <= most_lines:
        return [line for block in blocks for line in block]
    while blocks and sum(map(len, blocks)) >= most_lines:
        blocks.pop()
    return [*(line for block in blocks for line in block), ((f"and {len(found) - len(blocks)} more", "faint"),)]


def summed_up(found: Sequence[Change], room: int) -> str:
    """As many of the changes as fit in a line, and how many more there are."""
    items = [f"{each.label} {each.old} → {each.new}" if each.old else f"{each.label} {each.new}" for each in found]
    for count in range(len(items), 0, -1):
        text = ", ".join(items[:count]) + (f" and {len(items) - count} more" if count < len(items) else "")
        if width(text) <= room:
            return text
    return items[0] if items else ""
