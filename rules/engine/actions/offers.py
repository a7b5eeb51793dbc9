"""What a character could choose or buy now."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.engine.actions.choices import Pick, SetCount
from rules.engine.actions.context import Action
from rules.engine.career.advancement import ADVANCE_STEP, Purchase
from rules.engine.character import Character
from rules.engine.creation.pick import PickOne
from rules.engine.creation.spend import Spend
from rules.engine.creation.step import CreationStep
from rules.engine.game import Game


class Offer(NamedTuple):
    step: str
    label: str
    action: Action
    cost: float = 0
    refusal: str = ""
    """The reason why the offer can't be taken; empty if it can."""
    now: str = ""
    value_id: str = ""
    group: str = ""
    about: str = ""


def _at_creation(step: CreationStep, character: Character) -> Iterator[Offer]:
    if isinstance(step, PickOne):
        for row in step.table.rows(character).values():
            yield Offer(step.id, row.label, Pick(step.id, row.id), 0, step.refusal(character, row.id))
    elif isinstance(step, Spend):
        for pool in step.open_pools(character):
            for item, label in pool.offered(character).items():
                held = character[pool.key].get(item, 0)
                action = SetCount(str(pool.key), item, held + 1)
                cost = pool.cost_of_next(character, item)
                refusal = pool.refusal(character, item, held + 1)
                yield Offer(step.id, label, action, cost, refusal, now=str(held), group=pool.title)


def offer_of(game: Game, character: Character, purchase: Purchase) -> Offer:
    label, now, event, value_id, group, about = purchase
    terms = game.ledger.terms(character, event)
    return Offer(ADVANCE_STEP, label, event, terms.cost, terms.fault, now, value_id, group, about)


def offers_for(game: Game, character: Character, step_id: str) -> list[Offer]:
    steps = (step for step in game.steps if step_id in ("", step.id) and step.applies(character))
    found = [offer for step in steps for offer in _at_creation(step, character)]
    if step_id in ("", ADVANCE_STEP):
        purchases = game.advancement.purchases(character, game.sheet(character))
        found += [offer_of(game, character, each) for each in purchases]
    return found
