"""Asking what a character that is made at once should be."""

from collections.abc import Callable, Sequence
from functools import partial

from rules import apply
from rules.catalogue import load
from rules.engine.actions.choices import Pick
from rules.engine.actions.suggestions import MakeUp
from rules.engine.character import Character
from rules.engine.creation.pick import PickOne
from tui.base.app import BaseApp
from tui.dialogs.form import Field, Form


def instant_form(
    app: BaseApp,
    character: Character,
    then: Callable[[Callable[[], Character]], object],
    more: Sequence[Field[object]] = (),
) -> Form:
    """The form for an instant character. `then` gets a function that makes one as the form says."""
    game = load(character.game)
    picks = {}
    for step in game.steps:
        if isinstance(step, PickOne) and step.required and step.applies(character):
            picks[step.id] = Field(step.title, step.table.choice, optional=True)
            picks[step.id].hint = step.table.permitted_text(character)
    setting = game.advancement.starting_level
    level = Field(setting.label, setting.shape, optional=True) if setting and not setting.is_set(character) else None

    def make() -> Character:
        made = character
        for step_id, field in picks.items():
            if not field.is_blank:
                made = apply(made, Pick(step_id, field.value), app.rng).character
        return apply(made, MakeUp(level.value if level and not level.is_blank else None), app.rng).character

    fields = [*picks.values(), level] if level else list(picks.values())
    text = "What you leave blank is left to chance. The start of a name will do."
    return Form(f"Instant character: {game.title}", [*fields, *more], partial(then, make), text, character)
