"""Random walks through a game's actions."""

import contextlib
from random import Random

from rules import Refusal, apply, derive, new_character, offers
from rules.catalogue import load
from rules.engine.actions.choices import ChooseMethod, RollScores, SetChoice, SetCount, ShiftScore
from rules.engine.actions.entries import RemoveEntry
from rules.engine.actions.exceptions import Adjust, Waive
from rules.engine.actions.suggestions import SpendAwards, Suggest
from rules.engine.creation.scores import SetScores
from rules.engine.schema.containers import MapOf
from rules.engine.schema.shapes import Blankable, Flag, Number, OneOf, Whole
from rules.games.fullplate.adjust import MovePoint
from tests.support.characters import random_character


def _creating(character, rng):
    game = load(character.game)
    steps = [step for step in game.steps if step.applies(character)]
    step = rng.choice(steps)
    acts = [Suggest(step.id)]
    if found := offers(character, step.id):
        action = rng.choice(found).action
        acts += [action] * 3
        if isinstance(action, SetCount):
            acts.append(action._replace(amount=action.amount - 2))
    if isinstance(step, SetScores):
        name = rng.choice(list(step.attributes))
        acts += [ShiftScore(name, 1), ShiftScore(name, -1), RollScores(name)]
        acts.append(ChooseMethod(rng.choice(list(step.methods))))
    if step.id == "adjust":
        acts += [MovePoint(rng.choice(list(game.step(SetScores).attributes)), direction) for direction in (1, -1)]
    if step.id == "concept":
        acts.append(SetChoice("level", rng.randrange(30)))
    return rng.choice(acts)


def _any_value(shape, character, rng):
    if isinstance(shape, MapOf):
        return {rng.choice(["attack", "physical_defense", "toughness", "nothing"]): rng.choice([-2, 3])}
    if isinstance(shape, Blankable):
        return _any_value(shape.shape, character, rng)
    if isinstance(shape, OneOf):
        return rng.choice(list(shape.ids(character)))
    if isinstance(shape, Whole | Number):
        return rng.choice([1, 2, 9, 900 if shape.high > 900 else 3, -1 if shape.low < 0 else 1])
    return rng.random() < 0.5 if isinstance(shape, Flag) else rng.choice(["Ash", "Thorn"])


def _playing(character, rng):
    kind = rng.choice(list(load(character.game).ledger.kinds.values()))
    event = kind.event_of({key: _any_value(shape, character, rng) for key, shape in kind.shapes.items()})
    sheet = derive(character)
    acts = [event] * 4 + [SpendAwards(), Adjust(rng.choice(list(sheet.values)), rng.choice([-1, 2]))]
    if character.ledger:
        acts.append(RemoveEntry(rng.choice(list(character.ledger)).id))
    if sheet.has("illegal"):
        acts.append(Waive(sheet.problems[0].rule, "a gift"))
    return rng.choice(acts)


def wander(game, seed, count=30, *, plays=True):
    """The characters along a random walk, illegal and unfinished ones among them."""
    rng = Random(seed)
    character = random_character(game, seed) if seed % 2 else new_character(game)
    for _ in range(count):
        choose = _playing if plays and rng.random() < 0.4 else _creating
        with contextlib.suppress(Refusal):
            character = apply(character, choose(character, rng), rng).character
            yield character
