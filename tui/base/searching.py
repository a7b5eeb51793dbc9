"""Finding rows by what was typed."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from rules.engine.words import searchable

T = TypeVar("T")

MOST_WITHOUT_SEARCH = 9


def best_matches(items: Iterable[T], words: Sequence[str], texts_of: Callable[[T], Sequence[str]]) -> list[T]:
    """The items whose texts hold all the words. First come those whose first text begins with the first word."""
    begun: list[T] = []
    others: list[T] = []
    for item in items:
        text = searchable(" ".join(texts_of(item)))
        if all(word in text for word in words):
            matches = begun if not words or text.startswith(words[0]) else others
            matches.append(item)
    return [*begun, *others]
