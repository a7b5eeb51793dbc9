"""Where a number comes from, what its dice are likely to roll, and what is wrong, as lines."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import zip_longest
from math import ceil
from typing import NamedTuple

from rules.engine.dice import Dice
from rules.engine.dice.odds import chances_of_totals, has_odds
from rules.engine.sheet import Problem, Severity, Value
from rules.engine.words import tidy
from saves.text import one_line, pad, width, wrap
from tui.widgets.lines import BLANK, Span, TextLine, wrapped

_AMOUNT_WIDTH = 6
_MOST_IN_ONE_COLUMN = 8
_LEAST_CHANCE = 0.01
_LONGEST_BAR = 50
_MOST_BARS = 100
"""A longer chart has only every few of the likely totals."""


class ChartBar(NamedTuple):
    """A bar from `start` to `end`, on a scale of 0 to 1."""

    label: str
    start: float
    end: float
    text: str


def _amounts(value: Value) -> list[str]:
    """Each part's amount, signed from the second on."""
    amounts = []
    for index, part in enumerate(value.parts):
        if isinstance(part.value, str):
            amounts.append(part.value)
        else:
            text = str(tidy(part.value)) if isinstance(value.form, str) else value.form(part.value)
            amounts.append(f"+{text}" if index and part.value >= 0 else text)
    return amounts


def parts_text(value: Value) -> str:
    """A value's parts in one line: `Dexterity 11 on the Attribute Table (7), Windling (+2)`."""
    if len(value.parts) == 1:
        return value.parts[0].label
    return ", ".join(f"{part.label} ({amount})" for part, amount in zip(value.parts, _amounts(value), strict=True))


def origin_text(value: Value) -> str:
    return f"{value.label} {value.text}: {parts_text(value)}. {value.about}".strip()


def value_lines(value: Value, size: int) -> list[TextLine]:
    lines = [*wrapped(f"{value.label}: {value.text}", size, "title"), *wrapped(value.about, size, "faint")]
    amounts = _amounts(value)
    if amounts == [value.text]:
        amounts = [""]  # The title has just said it.
    indent = max(_AMOUNT_WIDTH, *map(width, amounts)) if any(amounts) else 0
    for part, amount in zip(value.parts, amounts, strict=True):
        label = f"{part.label} ({part.source})" if part.source else part.label
        for depth, text in enumerate(wrap(label, size - indent - 2)):
            lines.append(((pad("" if depth else amount, indent, right=True), "heading"), (f"  {text}", "text")))
    return lines


def chart_lines(bars: Sequence[ChartBar], size: int) -> list[TextLine]:
    label_width, text_width = max(width(bar.label) for bar in bars), max(width(bar.text) for bar in bars)
    cells = min(size - label_width - text_width - 2, _LONGEST_BAR)
    lines: list[TextLine] = []
    for label, start, end, text in bars:
        before = round(start * cells)
        filled = max(round(end * cells) - before, 1 if start > 0 else 0)
        bar = (("░" * before, "rule"), ("█" * filled, "good"), ("░" * (cells - before - filled), "rule"))
        lines.append(((f"{pad(one_line(label), label_width, right=True)} ", "text"), *bar, (f" {text}", "text")))
    return lines


@lru_cache(maxsize=32)
def odds_lines(dice: Dice, size: int) -> tuple[TextLine, ...]:
    """The chance to reach each difficulty, until it falls below one in a hundred. A long chart has two columns."""
    chances = chances_of_totals(dice)
    shown = [total for total, chance in chances.items() if total == 2 or (total > 2 and chance >= _LEAST_CHANCE)]
    if len(shown) > _MOST_BARS:
        shown = [total for total in shown if chances[total] <= 1 - _LEAST_CHANCE] or shown[-1:]
        shown = shown[:: ceil(len(shown) / _MOST_BARS)]
    bars = [ChartBar(f"{total:2}", 0, chances[total], f"{chances[total]:6.1%}  ") for total in shown]
    half = ceil(len(bars) / 2) if len(bars) > _MOST_IN_ONE_COLUMN else len(bars)
    columns = [chart_lines(part, size // 2) for part in (bars[:half], bars[half:]) if part]
    rows = [sum(row, BLANK) for row in zip_longest(*columns, fillvalue=BLANK)]
    return (((f"Chance that {dice} reaches", "title"),), *rows)


def explanation(values: Sequence[Value], size: int, *, with_odds: bool = True) -> list[list[TextLine]]:
    """A block of lines for each value, and for each set of dice."""
    blocks = [value_lines(value, size) for value in values]
    dice = dict.fromkeys(value.dice for value in values if with_odds)
    return blocks + [list(odds_lines(each, size)) for each in dice if each and each.at_most is None and has_odds(each)]


PROBLEM_MARKS: Mapping[Severity, Span] = {
    "illegal": ("✗", "bad"),
    "unfinished": ("○", "warning"),
    "advice": ("!", "faint"),
}


def problem_lines(problem: Problem, size: int) -> list[TextLine]:
    mark, role = PROBLEM_MARKS[problem.kind]
    return [((f"{' ' if depth else mark} {line}", role),) for depth, line in enumerate(wrap(problem.message, size - 2))]


def source_note(source: str) -> str:
    return f" Source: {source}." if source else ""
