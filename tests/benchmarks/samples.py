"""Characters to measure on. They come from seeds, not from the examples that the code was tuned on."""

from datetime import datetime
from random import Random

import tomli_w

from rules import new_character
from rules.catalogue import data_of, load
from rules.engine.actions.choices import Pick
from rules.engine.actions.exceptions import Adjust
from rules.engine.actions.suggestions import MakeUp
from rules.engine.career import Healing, Hit
from rules.engine.character.keys import NOTES
from rules.engine.character.ledger import Ledger, Stamp
from rules.games.earthdawn.adept.choices import EQUIPMENT
from rules.games.earthdawn.events.goods import SilverChange
from rules.games.earthdawn.events.health import Injury, NewDay
from rules.games.earthdawn.events.legend import AwardLegend
from rules.games.earthdawn.tables import ITEMS
from saves.library.writing import encode
from tests.support.characters import after, character, sheet

# Earthdawn's is a magician, so that every step is there.
_FIXED = {"earthdawn": [Pick("discipline", "wizard")]}


def usual(game_id, level=None):
    return after(new_character(game_id), *_FIXED.get(game_id, ()), MakeUp(level), rng=Random(20270101))


def with_ledger(character, entries):
    day = [Hit(3), Healing(3)]
    if character.game == "earthdawn":
        day = [Injury(3), Healing(3), NewDay(), AwardLegend(50), SilverChange(5)]
    return load(character.game).ledger.recorded(character, (day * entries)[:entries], "a fall")


def veteran(entries=3000, character=None):
    """At circle 15, with that many events in all."""
    character = character or usual("earthdawn", 15)
    return with_ledger(character, entries - len(character.ledger))


def tenfold(game_id):
    character = usual(game_id, 15 if game_id == "earthdawn" else 40)
    if game_id == "earthdawn":
        character = character.set(EQUIPMENT, dict.fromkeys(list(ITEMS.packaged)[:70], 1))
    return with_ledger(character.set(NOTES, "A long tale, told again and again. " * 100), 100)


def saved(character, path):
    path.write_bytes(encode(character))
    return path


def with_ledger_as_tables(character):
    tables = (f"\n[[ledger]]\n{tomli_w.dumps(entry)}" for entry in data_of(character)["ledger"])
    return encode(character.with_ledger(Ledger())) + "".join(tables).encode()


def with_initiative(character, step):
    return after(character, Adjust("initiative_step", step - sheet(character).values["initiative_step"].whole))


def with_weapon(dice):
    return character(game="fullplate", own={"weapons": {"Odd": {"attack": dice}}}, from_book={"weapons": ["Odd"]})


def as_played(character):
    """With the ids and dates that the app gives its entries."""
    stamp = Stamp.at(datetime(2027, 1, 31, 20, 15), "Ann")
    entries = (entry._replace(id=f"e{at:09x}", note="", stamp=stamp) for at, entry in enumerate(character.ledger))
    return character.with_ledger(Ledger().plus(entries))
