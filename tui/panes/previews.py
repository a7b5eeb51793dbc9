"""What a key would do, shown before it is pressed."""

import asyncio
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from rules import Refusal, apply, derive
from rules.engine.actions.context import Action
from rules.engine.character import Character

_SECONDS_AFTER_THE_FRAME = 0.012


class Lead(NamedTuple):
    """What stands before a preview."""

    key: str
    words: str = ""


LEFT, RIGHT = Lead("←", "One less"), Lead("→", "One more")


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
