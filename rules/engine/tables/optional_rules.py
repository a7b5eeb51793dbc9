"""The rules that are not certainly the book's. A campaign can switch each off, or give it other figures."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from rules.engine.schema.containers import ListOf
from rules.engine.schema.shapes import Whole


class OptionalRule(NamedTuple):
    id: str
    label: str
    on: bool = True
    figures: Annotated[Sequence[int], ListOf(Whole(0, 99_999_999))] = ()
    about: str = ""
    """A note on what the figures stand for, and on what holds without the rule."""
    source: str = ""
    is_often_changed: bool = False

    def figure(self, index: int = 0) -> int:
        """One of the rule's figures, or zero if it is off. A list that is too short repeats its last."""
        return self.figures[min(index, len(self.figures) - 1)] if self.on and self.figures else 0
