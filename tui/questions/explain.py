"""The dialog that explains numbers."""

from collections.abc import Sequence

from rules import Refusal
from rules.engine.sheet import Value
from tui.dialogs.reader import Reader
from tui.widgets.explanations import explanation
from tui.widgets.lines import spaced


def explain(values: Sequence[Value]) -> Reader:
    if not values:
        raise Refusal("There is no number here to explain yet.")
    return Reader("Explanation", lambda size: spaced(explanation(values, size)))
