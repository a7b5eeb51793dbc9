"""Characters to measure on. They come from seeds, not from the examples that the code was tuned on."""

from random import Random

from rules.character import NOTES
from rules.earthdawn.tables import DISCIPLINE, EQUIPMENT, ITEMS
from rules.installed import load
from rules.ledger import Entry, recorded
from rules.steps.base import Turn
from rules.suggest import generate
from saves.writing import encode

# Earthdawn's is a magician, so that every step is there.
_FIXED = {"earthdawn": {DISCIPLINE: "wizard"}}


def usual(game_id, level=None):
    character = load(game_id).new()
    for key, value in _FIXED.get(game_id, {}).items():
        character = character.set(key, value)
    return generate(Turn(character, Random(20270101), number=level))


def with_ledger(character, entries):
    day = [Entry("hit", amount=3, note="a fall"), Entry("healing", amount=3)]
    if character.game.id == "earthdawn":
        day += [Entry("new-day"), Entry("legend", amount=50), Entry("silver", amount=5)]
    return recorded(character, *(day * entries)[:entries])


def tenfold(game_id):
    character = usual(game_id, 8 if game_id == "earthdawn" else 40)
    if game_id == "earthdawn":
        character = character.set(EQUIPMENT, dict.fromkeys(list(ITEMS.book)[:70], 1))
    return with_ledger(character.set(NOTES, "A long tale, told again and again. " * 100), 100)


def saved(character, path):
    path.write_bytes(encode(character))
    return path
