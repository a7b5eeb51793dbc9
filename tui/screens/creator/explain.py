"""The dialog that explains numbers."""

from collections.abc import Sequence

from rules import Refusal
from rules.engine.sheet import Value
from tui.dialogs.reader import Reader
from tui.widgets.lines import spaced
from tui.widgets.sheet.explanations import explanation


def explain(values: Sequence[Value]) -> Reader:
    if not values:
        raise Refusal("There is no number here to explain yet.")
    return Reader("Explanation", lambda size: spaced(explanation(values, size)))
