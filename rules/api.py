"""All that a program needs in order to make and play a character of any game."""

from collections.abc import Sequence
from random import Random

from rules.catalogue import load
from rules.engine.actions.context import Action, Context
from rules.engine.actions.offers import Offer, offers_for
from rules.engine.character import Character
from rules.engine.character.campaign import Campaign
from rules.engine.character.ledger import UNSTAMPED, Stamp
from rules.engine.result import Result
from rules.engine.sheet import Sheet


def new_character(game: str, campaign: Campaign | None = None) -> Character:
    return load(game).new(campaign)


def derive(character: Character) -> Sheet:
    """Returns the sheet: every value with its parts, and every problem. It never raises."""
    return load(character.game).sheet(character)


def offers(character: Character, step: str = "") -> Sequence[Offer]:
    """Lists what could be chosen or bought, with its cost or why not: on one step, on `advance`, or on all."""
    return offers_for(load(character.game), character, step)


def apply(character: Character, action: Action, rng: Random, stamp: Stamp = UNSTAMPED) -> Result:
    """Does an action, or records an event. Raises Refusal with the reason. `stamp` dates what goes into the ledger."""
    return Context(load(character.game), character, rng, stamp).apply(action)
