"""The actions by which a game's characters roll, are hit and are paid."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple

from rules.engine.actions.context import Action
from rules.engine.actions.rolls import Roll
from rules.engine.career import Hit
from rules.engine.character.events import AnyEvent
from rules.engine.rolling import Attempt
from rules.engine.schema.shapes import OneOf
from rules.engine.sheet import Rollable
from tui.screens.game_screens import package_of


def plain_roll(test: Rollable, attempt: Attempt) -> Action:
    return Roll(test, attempt.difficulty, 1, attempt.modifier, attempt.total)


class Fighting(NamedTuple):
    """A game's actions in a fight. Its folder in `tui/games/` may have its own, as `table.FIGHTING`."""

    test: Callable[[Rollable, Attempt], Action] = plain_roll
    hit: Callable[[int, str], Action] = lambda damage, armor: Hit(damage)
    armor: OneOf | None = None
    money: Callable[[int], AnyEvent] | None = None


@cache
def fighting_of(game_id: str) -> Fighting:
    package = package_of(game_id)
    if find_spec(package) is None or find_spec(f"{package}.table") is None:
        return Fighting()
    fighting: Fighting = import_module(f"{package}.table").FIGHTING
    return fighting
