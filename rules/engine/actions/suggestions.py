"""Letting the rules choose: one step, all open steps, or a whole character."""

from typing import NamedTuple

from rules.engine.actions.context import Context
from rules.engine.character import Character
from rules.engine.character.keys import COPY_OF
from rules.engine.creation.ideas import ideas_for, recipes_of
from rules.engine.creation.step import CreationStep
from rules.engine.errors import Refusal
from rules.engine.result import Result
from rules.engine.sheet import AWAITS_BOOK
from rules.engine.words import listed, match


def _is_open(context: Context, step: CreationStep) -> bool:
    problems = [problem for problem in context.sheet.problems if problem.step == step.id]
    return any(problem.kind == "unfinished" or problem.wider_rule == AWAITS_BOOK for problem in problems)


def _at_starting_level(context: Context, level: int | None = None) -> Character:
    character, advancement = context.character, context.game.advancement
    if advancement.starting_level is None:
        return character
    wanted = level or advancement.starting_level.of(character)
    if wanted > 1 and wanted > context.sheet.values[advancement.level_id].number:
        return advancement.raised_to(character, context.sheet, wanted, context.rng)
    return character


def _finished(context: Context) -> Character:
    for step in context.game.steps:
        if step.applies(context.character) and _is_open(context, step):
            context = context.on(step.fill(context.character, context.rng))
    return _at_starting_level(context)


class Suggest(NamedTuple):
    """Completes a step that was begun. A step that is complete or illegal starts afresh."""

    step: str

    def perform(self, context: Context) -> Result:
        step = context.game.step(CreationStep, self.step)
        character = context.character
        kinds = {problem.kind for problem in context.sheet.problems if problem.step == step.id}
        if "illegal" in kinds or "unfinished" not in kinds:
            character = step.cleared(character)
        return Result(step.fill(character, context.rng))


class Finish(NamedTuple):
    """Completes every open step, and leaves the choices already made as they are."""

    def perform(self, context: Context) -> Result:
        if (finished := _finished(context)) == context.character:
            raise Refusal("No step is open that a suggestion could finish.")
        was, now = context.character.choices, finished.choices
        filled = [step.title for step in context.game.steps if any(was.get(key) != now.get(key) for key in step.keys)]
        return Result(finished, f"Filled in for you: {listed(filled)}." if filled else "It has reached its level.")


class MakeUp(NamedTuple):
    """Makes a whole character out of a new one, in which only picks are made."""

    level: int | None = None

    def perform(self, context: Context) -> Result:
        character = context.character
        if self.level is not None:
            character = context.game.advancement.with_starting_level(character, self.level)
        for step in context.game.steps:
            if step.applies(character):
                character = step.fill(character, context.rng)
        return Result(_at_starting_level(context.on(character), self.level))


class StartFrom(NamedTuple):
    """Makes a whole character to an idea. Of the choices made so far, only the details and the level stay."""

    idea_id: str

    def perform(self, context: Context) -> Result:
        character, game = context.character, context.game
        if character.ledger:
            raise Refusal("An idea would replace the choices that the ledger builds on. Start a new character.")
        ideas = [idea.id for idea in ideas_for(character)]
        if not (idea := match(self.idea_id, ideas)):
            remedy = f"Choose {listed(ideas, 'or')}." if ideas else "Go step by step."
            raise Refusal(f"That idea is not open to this character. {remedy}")
        kept = {key for step in game.steps if step.outlasts_ideas for key in step.keys} | {COPY_OF}
        character = character.without(*(key for key in game.keys if key not in kept))
        return Result(_finished(context.on(recipes_of(game.id)[idea].begin(character, context.rng))))


class SpendAwards(NamedTuple):
    """Buys what the game recommends, for as long as it can be had."""

    def perform(self, context: Context) -> Result:
        start, game = context.character, context.game
        context = context.on(_at_starting_level(context))
        while events := game.advancement.recommended(context.character, context.rng):
            context = context.on(context.record_all(events))
        if context.character == start:
            raise Refusal("There is nothing to suggest until more is awarded.")
        return Result(context.character)
