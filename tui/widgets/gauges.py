"""Budgets and tracks, as bars."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.engine.words import number
from saves.text import pad, width, wrap
from tui.widgets.lines import TextLine, length

_LONGEST_BAR = 24


class Gauge(NamedTuple):
    label: str
    text: str
    """It says whether the bar counts what is used or what is left."""
    amount: float = 0
    size: float | None = None
    role: str = "good"


def spending(label: str, spent: float, budget: float, unit: str) -> Gauge:
    over = f": {number(spent - budget)} over" if spent > budget else ""
    return Gauge(label, f"{number(spent)} of {unit} spent{over}", spent, budget)


def gauge_lines(gauges: Sequence[Gauge], size: int) -> list[TextLine]:
    indent = max((width(gauge.label) for gauge in gauges), default=0) + 2
    longest_text = max((width(gauge.text) for gauge in gauges if gauge.size is not None), default=0)
    # Rounded down, so that the bar holds still while its text changes.
    cells = min((size - indent - longest_text - 2) // 8 * 8, _LONGEST_BAR)
    lines: list[TextLine] = []
    for label, text, amount, limit, role in gauges:
        is_over = limit is not None and amount > limit
        spans = [(pad(label, indent), "heading")]
        if limit is not None and cells > 0:
            filled = cells if is_over else round(cells * max(amount, 0) / (limit or 1))
            spans += [("█" * filled, "bad" if is_over else role), ("░" * (cells - filled) + " ", "rule")]
        for part in wrap(text, size - length(spans)):
            lines.append((*spans, (part, "bad" if is_over else "text")))
            spans = [(" " * length(spans), "text")]
    return lines
