"""What a key would do, shown before it is pressed."""

import asyncio
from collections.abc import Sequence
from itertools import takewhile
from random import Random

from rules import Refusal, apply, derive
from rules.engine.actions.context import Action
from rules.engine.character import Character
from rules.engine.sheet import Sheet
from saves.text import width
from tui.widgets.sheet_panel import changed_lines

_SECONDS_AFTER_THE_FRAME = 0.012


class _NeedsDice(Exception):
    pass


class _NoDice(Random):
    """A generator that refuses to roll: a preview must not show a roll that the key would not repeat."""

    def random(self) -> float:
        raise _NeedsDice

    def randint(self, a: int, b: int) -> int:
        raise _NeedsDice


_NO_DICE = _NoDice()


def tried(character: Character, action: Action) -> Character | str:
    """The character that the action would give, or else why it would be refused. Empty if it needs dice."""
    try:
        return apply(character, action, _NO_DICE).character
    except Refusal as refusal:
        return str(refusal)
    except _NeedsDice:
        return ""


class Lookahead:
    """Derives, between two keys, the sheets that the next one would need. The rules remember them."""

    _due: asyncio.TimerHandle | None = None

    def prepare(self, character: Character, actions: Sequence[Action], times: int) -> None:
        """Derives the sheet after doing each action that many times. A key waits for one sheet at the most."""
        if self._due:
            self._due.cancel()
        if actions:
            loop = asyncio.get_running_loop()
            self._due = loop.call_later(_SECONDS_AFTER_THE_FRAME, self._derive_the_first, character, actions, times)

    def _derive_the_first(self, character: Character, actions: Sequence[Action], times: int) -> None:
        outcome: Character | str = character
        for _ in range(times):
            outcome = tried(outcome, actions[0]) if isinstance(outcome, Character) else outcome
        if isinstance(outcome, Character):
            derive(outcome)
        self.prepare(character, actions[1:], times)


def changes(before: Sheet, after: Sheet, watched: Sequence[str] = (), own: Sequence[str] = ()) -> list[str]:
    """The watched values and the figures that differ; if no figure does, the row's own values."""

    def among(names: Sequence[str]) -> list[str]:
        differing = (name for name in names if after.text_of(name) not in ("", before.text_of(name)))
        return [f"{after.values[name].label} {after.text_of(name)}" for name in differing]

    figures = [f"{label} {line.text}" for label, (line, _) in changed_lines(before, after).items()]
    return [*among(watched), *(figures or _named_once(among(own)))]


def _named_once(items: Sequence[str]) -> list[str]:
    """`Tracking rank 2, Tracking step 7` becomes `Tracking rank 2, step 7`."""
    shared = sum(1 for _ in takewhile(lambda words: len(set(words)) == 1, zip(*map(str.split, items), strict=False)))
    return [*items[:1], *(item.split(maxsplit=shared)[-1] for item in items[1:])]


def summed_up(items: Sequence[str], room: int) -> str:
    """As many of the items as fit, and how many more there are."""
    for count in range(len(items), 0, -1):
        text = ", ".join(items[:count]) + (f" and {len(items) - count} more" if count < len(items) else "")
        if width(text) <= room:
            return text
    return items[0] if items else ""
