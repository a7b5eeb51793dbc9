"""A track as boxes to tick, in groups of ten."""

from typing import NamedTuple

from rules.engine.sheet import Track
from saves.sheets.printout import track_text

GROUP = 10
_OPEN_TRACK = 10
_ONLY_TRACK = 50
_MOST_BOXES = 300


class Box(NamedTuple):
    number: int
    is_filled: bool
    is_mark: bool


class Boxes(NamedTuple):
    label: str
    caption: str
    groups: list[list[Box]]


def boxes_of(track: Track, *, is_alone: bool) -> Boxes:
    """A track without a size gets room to spare. On a very long one, a box stands for several points."""
    spare = _ONLY_TRACK if is_alone else _OPEN_TRACK
    last = max(track.size, track.amount) if track.size else (max(track.amount, 0) // spare + 1) * spare
    stride = max(1, -(-last // _MOST_BOXES))
    boxes = [
        Box(min(top, last), min(top, last) <= track.amount, any(top - stride < mark <= top for mark in track.marks))
        for top in range(stride, last + stride, stride)
    ]
    state = track_text(track) if track.amount or track.counts == "left" else track.counts
    groups = [boxes[start : start + GROUP] for start in range(0, len(boxes), GROUP)]
    return Boxes(track.label, ", ".join(filter(None, (state, track.remark))), groups)
