"""Budgets and tracks, as bars."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.engine.words import number
from saves.text import pad, width, wrap
from tui.widgets.lines import TextLine, length

_LONGEST_BAR = 24


class Gauge(NamedTuple):
    label: str
    text: str
    """The words beside the bar, which say whether it counts what is used or what is left."""
    amount: float = 0
    size: float | None = None
    role: str = "good"

    @property
    def is_over(self) -> bool:
        return self.size is not None and self.amount > self.size


def bar(gauge: Gauge, cells: int) -> TextLine:
    if gauge.size is None or cells <= 0:
        return ()
    filled = cells if gauge.is_over else round(cells * max(gauge.amount, 0) / (gauge.size or 1))
    return ("█" * filled, "bad" if gauge.is_over else gauge.role), ("░" * (cells - filled) + " ", "rule")


def spending(label: str, spent: float, budget: float, unit: str, written: Callable[[float], str] = number) -> Gauge:
    over = f": {written(spent - budget)} over" if spent > budget else ""
    return Gauge(label, f"{written(spent)} of {unit} spent{over}", spent, budget)


@lru_cache(maxsize=8)
def gauge_lines(gauges: tuple[Gauge, ...], size: int) -> Sequence[TextLine]:
    indent = max((width(gauge.label) for gauge in gauges), default=0) + 2
    longest_text = max((width(gauge.text) for gauge in gauges if gauge.size is not None), default=0)
    # Rounded down, so that the bar holds still while its text changes.
    cells = min((size - indent - longest_text - 2) // 4 * 4, _LONGEST_BAR)
    lines: list[TextLine] = []
    for gauge in gauges:
        spans = [(pad(gauge.label, indent), "heading"), *bar(gauge, cells)]
        for part in wrap(gauge.text, size - length(spans)):
            lines.append((*spans, (part, "bad" if gauge.is_over else "text")))
            spans = [(" " * length(spans), "text")]
    return lines
