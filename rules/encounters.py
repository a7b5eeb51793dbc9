"""A GM's opponents, and the state of the fight against them."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib import import_module
from random import Random
from types import MappingProxyType
from typing import NamedTuple, cast

from rules.catalogue import data_of, load, read_character
from rules.engine import stat_blocks
from rules.engine.actions.context import Action, Context
from rules.engine.character import Character
from rules.engine.character.ledger import UNSTAMPED, Ledger, Stamp
from rules.engine.errors import BadData, Location, Refusal
from rules.engine.files.documents import FORMAT, check_format, header_value
from rules.engine.result import Result
from rules.engine.schema.containers import MapOf, Record
from rules.engine.schema.reading import Fields, Reading, UnknownKey, as_list, as_mapping
from rules.engine.schema.shapes import LABEL, Text, Whole
from rules.engine.sheet import Sheet
from rules.engine.sheet.sources import HOUSE
from rules.engine.stat_blocks import StatBlock, sheet_of_block
from rules.engine.tables import Table
from rules.engine.words import fold

MOST_OPPONENTS = 60
_STATE_KEYS = ("name", "creature", "count", "ledger", "character")
_COUNT = Whole(1, MOST_OPPONENTS)


@cache
def creatures_of(game_id: str) -> Table[StatBlock]:
    """The table of the creatures in the game's `creatures.toml`. It is empty if the game has no such file."""
    module = import_module(f"rules.games.{game_id.replace('-', '_')}").__file__ or ""
    has_its_own = os.path.exists(os.path.join(os.path.dirname(module), "creatures.toml"))
    return Table(module if has_its_own else stat_blocks.__file__, "creatures", "stat block", StatBlock)


class Opponent(NamedTuple):
    character: Character
    """A whole character; or, for a stat block, one with only a name and a ledger."""
    figures: Fields | None = None
    """The stat block's figures that were typed in. None for a whole character."""
    creature: str = ""
    """The listed creature that supplies the figures that were not typed in."""

    @property
    def name(self) -> str:
        return self.character.name

    def block(self) -> StatBlock:
        table = creatures_of(self.character.game)
        usual = table.packaged.get(self.creature) or table.blank("Stat block")
        typed = {key: value for key, value in (self.figures or {}).items() if key in table.record.fields}
        return table.with_fields(usual, {**typed, "source": HOUSE if typed and self.creature else usual.source})

    def _sheet_with(self, state: Character) -> Sheet:
        game = load(state.game)
        return game.sheet(state) if self.figures is None else sheet_of_block(game, self.block(), state)

    @property
    def sheet(self) -> Sheet:
        return self._sheet_with(self.character)

    def apply(self, action: Action, rng: Random, stamp: Stamp = UNSTAMPED) -> tuple["Opponent", Result]:
        """Does any action that a character could take."""
        result = Context(load(self.character.game), self.character, rng, stamp, self._sheet_with).apply(action)
        return self._replace(character=result.character), result


def unhurt(opponent: Opponent) -> Opponent:
    """Returns the opponent as it came to the GM's table: only what happened there is dated, and is dropped."""
    ledger = Ledger().plus(entry for entry in opponent.character.ledger if not entry.stamp.date)
    return opponent._replace(character=opponent.character.with_ledger(ledger))


class Encounter(NamedTuple):
    game: str
    name: str
    opponents: tuple[Opponent, ...] = ()
    round: int = 0
    """The round is 0 before the fight."""
    initiatives: Mapping[str, int] = MappingProxyType({})
    """This round's initiative totals, by an opponent's name or a player's seat."""
    turn: str = ""
    unknown: Fields = MappingProxyType({})

    def joined_by(self, opponent: Opponent, count: int = 1) -> "Encounter":
        """Adds copies of an opponent. Those that would share a name are numbered."""
        if len(self.opponents) + count > MOST_OPPONENTS:
            raise Refusal(f"An encounter can have {MOST_OPPONENTS} opponents.")
        opponents, stem = list(self.opponents), re.sub(r" \d+$", "", opponent.name)[:190] or "Opponent"
        for _ in range(count):
            taken = {each.name for each in opponents}
            keeps_its_name = count == 1 and opponent.name and opponent.name not in taken
            numbered = (f"{stem} {number}" for number in range(1 + (stem in taken), MOST_OPPONENTS + 3))
            name = opponent.name if keeps_its_name else next(each for each in numbered if each not in taken)
            opponents.append(opponent._replace(character=opponent.character.renamed(name)))
        return self._replace(opponents=tuple(opponents))

    def with_opponent(self, name: str, opponent: Opponent) -> "Encounter":
        """Replaces the opponent of that name. One that is renamed keeps its initiative and its turn."""
        return self._replace(
            opponents=tuple(opponent if each.name == name else each for each in self.opponents),
            initiatives={opponent.name if who == name else who: total for who, total in self.initiatives.items()},
            turn=opponent.name if self.turn == name else self.turn,
        )

    def without(self, name: str, seats: Iterable[str]) -> "Encounter":
        """Removes an opponent. If it was its turn, the next turn still goes to the one after it."""
        order = ["", *self.in_order(seats)]
        return self._replace(
            opponents=tuple(each for each in self.opponents if each.name != name),
            initiatives={who: total for who, total in self.initiatives.items() if who != name},
            turn=order[order.index(name) - 1] if self.turn == name else self.turn,
        )

    def in_order(self, seats: Iterable[str]) -> list[str]:
        """Lists the fighters, the highest initiative first and those who have none last."""
        names = [*seats, *(each.name for each in self.opponents)]
        return sorted(names, key=lambda name: (name not in self.initiatives, -self.initiatives.get(name, 0)))


def _read_opponent(game: str, raw: object, location: Location, reading: Reading) -> tuple[Opponent, int]:
    creatures = creatures_of(game)
    shapes = {"name": Text(), "creature": creatures.choice, "count": _COUNT, **creatures.record.fields}
    data = dict(as_mapping(raw, location))
    whole, ledger = data.pop("character", None), data.pop("ledger", [])
    fields = Record(shapes).read(data, location, reading)
    creature = str(fields.get("creature", ""))
    try:
        character = read_character({"game": game, **(as_mapping(whole, ()) if whole else {"ledger": ledger})})
    except BadData as error:
        raise BadData(location, str(error)) from None
    name = str(fields.get("name") or character.name or (creature and creatures.packaged[creature].label))
    figures = None if whole else {key: value for key, value in fields.items() if key not in _STATE_KEYS}
    return Opponent(character.renamed(name), figures, creature), cast("int", fields.get("count", 1))


def read_encounter(data: Mapping[str, object]) -> tuple[Encounter, Sequence[UnknownKey]]:
    """Reads a TOML file's data, and also returns the keys in it that are not known. Raises BadData."""
    check_format(data)
    reading, opponents = Reading(), header_value(data, "opponents") or []
    shapes = {"format": _COUNT, "game": LABEL, "name": Text(), "round": Whole(0, 99_999), "turn": Text()}
    top = Record({**shapes, "initiatives": MapOf(LABEL, Whole(-999, 9999))}, ["game"])
    fields = top.read({key: value for key, value in data.items() if fold(key) != "opponents"}, (), reading)
    encounter = Encounter(
        load(str(fields["game"])).id,
        str(fields.get("name", "")),
        (),
        cast("int", fields.get("round", 0)),
        cast("Mapping[str, int]", fields.get("initiatives", {})),
        str(fields.get("turn", "")),
        {key: value for key, value in fields.items() if key not in top.fields},
    )
    for index, raw in enumerate(as_list(opponents, ("opponents",), MOST_OPPONENTS)):
        try:
            encounter = encounter.joined_by(*_read_opponent(encounter.game, raw, ("opponents", index), reading))
        except Refusal as refusal:
            raise BadData(("opponents",), str(refusal)) from None
    return encounter, reading.unknown


def _opponent_data(opponent: Opponent) -> Mapping[str, object]:
    data = data_of(opponent.character)
    if opponent.figures is None:
        return {"character": data}
    figures = cast("Fields", creatures_of(opponent.character.game).record.write(opponent.figures))
    state = {"creature": opponent.creature, "ledger": data.get("ledger")}
    return {"name": opponent.name, **{key: value for key, value in state.items() if value}, **figures}


def encounter_data(encounter: Encounter) -> dict[str, object]:
    fight = {"round": encounter.round, "turn": encounter.turn, "initiatives": dict(encounter.initiatives)}
    data = {"format": FORMAT, "game": encounter.game, "name": encounter.name, **encounter.unknown}
    data |= {key: value for key, value in fight.items() if value}
    return {**data, "opponents": [_opponent_data(each) for each in encounter.opponents]}
