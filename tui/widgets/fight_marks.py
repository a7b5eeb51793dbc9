"""A fighter's state in a few cells, alike in play's strip and in the GM's roster."""

from rules.engine.sheet import Line, Track
from rules.fight.views import Sighting, View
from saves.text import one_line, shortened, width, wrap

WOUND = "✚"
_MOST_WOUND_MARKS = 4


def mark_of(fighter: Sighting, view: View) -> str:
    if fighter.id == view.turn:
        return "★"
    if fighter.has_acted:
        return "✓"
    return "…" if fighter.is_holding else ""


def health_bar(track: Track, cells: int) -> tuple[str, str]:
    """The filled cells and the empty ones. Any damage shows, and only the whole track fills the bar."""
    if not track.size:
        return "", ""
    filled = round(cells * track.amount / track.size)
    filled = cells if track.amount >= track.size else min(max(filled, int(track.amount > 0)), cells - 1)
    return "█" * filled, "░" * (cells - filled)


def counts_wounds(track: Track) -> bool:
    """For a track after the first, whether it counts harm that has no limit."""
    return track.counts == "taken" and track.size is None


def wound_marks(track: Track) -> str:
    if not counts_wounds(track):
        return ""
    return WOUND * track.amount if track.amount <= _MOST_WOUND_MARKS else f"{WOUND}×{track.amount}"


def names_of_parts(line: Line) -> list[str]:
    """What each figure of a line such as `Defense 11/9/7` stands for. A single figure needs no name."""
    names = [each.label.replace(line.label, "").strip().lower() for each in line.values]
    return names if len(names) > 1 and all(names) else []


def in_whole_words(text: str, size: int) -> str:
    """The text, or as many of its words as fit. Only a word that is too long by itself is cut."""
    text = one_line(text[: 8 * size])
    return text if width(text) <= size else f"{wrap(text, size - 1)[0].rstrip(',')}…"


def short_name(name: str, size: int) -> str:
    """A name that is too long keeps its number, which tells it from others alike."""
    stem, _, number = one_line(name).rpartition(" ")
    if not (stem and number.isdecimal() and len(number) <= 2):
        return in_whole_words(name, size)
    return shortened(f"{in_whole_words(stem, size - len(number) - 1)} {number}", size)
