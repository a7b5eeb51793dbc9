"""What differs between two states of plain data, in terms of the keys and items that a file has."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from rules.engine.words import match

_FARTHEST_SHIFT = 40
_LONGEST_RUN_COMPARED = 20


class KeyChange(NamedTuple):
    """A key's old and new value. TOML has no null, so None means that there is no value."""

    key: str
    """The key as the file spells it, if the file has it."""
    old: object
    new: object


class ListChange(NamedTuple):
    """The `old` items, from a position in the old list, give way to the `new` ones."""

    position: int
    old: Sequence[object]
    new: Sequence[object]


def _is_same(old: object, new: object) -> bool:
    return old == new or (old != old and new != new)  # An unknown key may hold nan.


def key_changes(spellings: Iterable[str], old: Mapping[str, object], new: Mapping[str, object]) -> list[KeyChange]:
    names = {**old, **new}
    changed = [name for name in names if not _is_same(old.get(name), new.get(name))]
    spelled = {spelling: spelling for spelling in spellings}
    for spelling in [each for each in spelled if each not in names]:
        spelled.setdefault(match(spelling, names) or spelling, spelling)
    return [KeyChange(spelled.get(name, name), old.get(name), new.get(name)) for name in changed]


def _run_length(old: Sequence[object], new: Sequence[object], at_old: int, at_new: int) -> int:
    most = min(_LONGEST_RUN_COMPARED, len(old) - at_old, len(new) - at_new)
    length = 0
    while length < most and old[at_old + length] == new[at_new + length]:
        length += 1
    return length


def _next_agreement(old: Sequence[object], new: Sequence[object], at_old: int, at_new: int) -> tuple[int, int]:
    """The nearest positions from which the lists agree again."""
    if at_old == len(old) or at_new == len(new):
        return len(old), len(new)
    for far in range(1, _FARTHEST_SHIFT):
        positions = [(at_old + far, at_new + near) for near in range(far, -1, -1)]
        positions += [(at_old + near, at_new + far) for near in range(far)]
        best = max(positions, key=lambda position: _run_length(old, new, *position))
        if _run_length(old, new, *best):
            return best
    # Perhaps many entries in a row were removed.
    after_removal = (position for position in range(at_old, len(old)) if _run_length(old, new, position, at_new))
    position = next(after_removal, None)
    return (len(old), len(new)) if position is None else (position, at_new)


def _changes(old: Sequence[object], new: Sequence[object]) -> list[ListChange]:
    """The runs of items that differ. difflib would take quadratic time over a ledger, whose entries repeat."""
    shared_end = 0
    is_only_added_to = new[: len(old)] == old
    while not is_only_added_to and shared_end < min(len(old), len(new)) and old[~shared_end] == new[~shared_end]:
        shared_end += 1
    old, new = old[: len(old) - shared_end], new[: len(new) - shared_end]
    changes, at_old, at_new = [], 0, 0
    while at_old < len(old) or at_new < len(new):
        if at_old < len(old) and at_new < len(new) and old[at_old] == new[at_new]:
            at_old, at_new = at_old + 1, at_new + 1
            continue
        to_old, to_new = _next_agreement(old, new, at_old, at_new)
        changes.append(ListChange(at_old, old[at_old:to_old], new[at_new:to_new]))
        at_old, at_new = to_old, to_new
    return changes


def _with_ids(items: Sequence[object]) -> list[object]:
    """The entries, each with an id. One that lacks it has its position's number, which is written out once it moves."""
    return [{"id": str(position), **item} if isinstance(item, dict) else item for position, item in enumerate(items, 1)]


def _changes_by_id(old: Sequence[object], new: Sequence[object]) -> list[ListChange]:
    found, at_old, at_new = [], 0, 0
    for position, gone, come in (*_changes(_with_ids(old), _with_ids(new)), ListChange(len(old), (), ())):
        for was, now in zip(old[at_old:position], new[at_new : at_new + position - at_old], strict=True):
            if was != now:
                found.append(ListChange(at_old, [was], [now]))
            at_old, at_new = at_old + 1, at_new + 1
        if gone or come:
            found.append(ListChange(at_old, old[at_old : at_old + len(gone)], new[at_new : at_new + len(come)]))
        at_old, at_new = at_old + len(gone), at_new + len(come)
    return found


def _in_order_of(order: Sequence[str], names: Sequence[str]) -> list[str]:
    left = Counter(names)
    found = []
    for name in (*order, *names):
        if left[name]:
            left[name] -= 1
            found.append(name)
    return found


def list_changes(written: Sequence[object], old: Sequence[object], new: Sequence[object]) -> list[ListChange]:
    """The changes from `old` to `new`. `written` is the file's own form of `old`, item for item."""
    if all(isinstance(item, str) for item in (*written, *old, *new)):
        # Reading gathers repeated names, so the file may have them in another order.
        names = [str(item) for item in old]
        order = [str(item) if item in names else match(str(item), names) or "" for item in written]
        if order != names and sorted(order) == sorted(names):
            return _changes(order, _in_order_of(order, [str(item) for item in new]))
    has_moved = any(isinstance(item, dict) and str(item.get("id")).isdecimal() for item in (*old, *new))
    return _changes_by_id(old, new) if has_moved else _changes(old, new)
