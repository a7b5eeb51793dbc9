"""A track as boxes to tick, in groups of ten."""

from typing import NamedTuple

from rules.engine.sheet import Track
from saves.sheets.printout import track_text

GROUP = 10
# A track without a size gets a multiple of this many boxes.
_OPEN_TRACK = 10
_ONLY_OPEN_TRACK = 50
_MOST_BOXES = 300


class Box(NamedTuple):
    number: int
    is_filled: bool
    is_mark: bool
    """Whether one of the track's marks falls in it, such as the point of falling unconscious."""


class Boxes(NamedTuple):
    label: str
    caption: str
    groups: list[list[Box]]


def _last_point(track: Track, *, is_alone: bool) -> int:
    if track.size:
        return max(track.size, track.amount)
    multiple = _ONLY_OPEN_TRACK if is_alone else _OPEN_TRACK
    return (max(track.amount, 0) // multiple + 1) * multiple


def boxes_of(track: Track, *, is_alone: bool) -> Boxes:
    """The track's boxes. On a very long track, a box stands for several points."""
    last = _last_point(track, is_alone=is_alone)
    stride = max(1, -(-last // _MOST_BOXES))
    boxes = []
    for top in range(stride, last + stride, stride):
        number = min(top, last)
        is_mark = any(top - stride < mark <= top for mark in track.marks)
        boxes.append(Box(number, number <= track.amount, is_mark))
    state = track_text(track) if track.amount or track.counts == "left" else track.counts
    groups = [boxes[start : start + GROUP] for start in range(0, len(boxes), GROUP)]
    return Boxes(track.label, ", ".join(filter(None, (state, track.remark))), groups)
