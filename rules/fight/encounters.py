"""An encounter: the opponents that a GM has prepared, to and from a file's data."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import count, groupby
from types import MappingProxyType
from typing import NamedTuple, cast

from rules.catalogue import data_of, downtime_of, fighting_of, load, read_character
from rules.engine.errors import BadData, Location, Refusal
from rules.engine.files.documents import FORMAT, check_format, header_value
from rules.engine.schema.containers import MapOf, Record
from rules.engine.schema.reading import Fields, Reading, UnknownKey, as_list, as_mapping
from rules.engine.schema.shapes import LABEL, LONG_TEXT, Flag, IfItFits, Number, Shape, Text, Unfit, Whole
from rules.engine.words import match
from rules.fight.state.bodies import Body
from rules.fight.state.loot import THINGS, Loot

MOST_OPPONENTS = 60
_COUNT = Whole(1, MOST_OPPONENTS)
_OWN_KEYS = ("name", "creature", "count", "villain")
_TOP_SHAPES: Mapping[str, Shape[object]] = {"format": _COUNT, "game": LABEL, "name": Text()}
_PREPARED_SHAPES: Mapping[str, Shape[object]] = {
    "notes": IfItFits(LONG_TEXT),
    "loot": IfItFits(THINGS),
    "money": IfItFits(Number(0, 9_999_999)),
}
_FORMER_SHAPES: Mapping[str, Shape[object]] = {
    "round": Whole(0, 99_999),
    "turn": Text(),
    "initiatives": MapOf(LABEL, Whole(-999, 9999)),
}


class Opponent(NamedTuple):
    """A prepared opponent, or several alike."""

    body: Body
    number: int = 1
    is_hidden: bool = False


class FormerFight(NamedTuple):
    """The fight that release 1.2 kept in an encounter. It calls an opponent by name, and a character by its seat."""

    round: int = 0
    turn: str = ""
    initiatives: Mapping[str, int] = MappingProxyType({})


class Encounter(NamedTuple):
    game: str
    name: str
    opponents: tuple[Opponent, ...] = ()
    other_keys: Fields = MappingProxyType({})
    """The keys that are unknown."""
    former_fight: FormerFight = FormerFight()
    notes: str = ""
    loot: Loot = Loot()


def stem_of(name: str) -> str:
    """The name without the number that tells several alike apart."""
    return re.sub(r" \d+$", "", name)[:190] or "Opponent"


def with_free_names(opponents: Iterable[Opponent], taken: Sequence[str] = ()) -> list[Opponent]:
    """The opponents one by one. Those that would share a name are numbered."""
    names = set(taken)
    singles: list[Opponent] = []
    for body, number, is_hidden in opponents:
        if len(taken) + len(singles) + number > MOST_OPPONENTS:
            raise Refusal(f"An encounter can have {MOST_OPPONENTS} opponents.")
        stem = stem_of(body.character.name)
        numbered = (f"{stem} {each}" for each in count(2 if stem in names else 1))
        for _ in range(number):
            name = body.character.name
            if number > 1 or not name or name in names:
                name = next(each for each in numbered if each not in names)
            names.add(name)
            singles.append(Opponent(body.renamed(name), 1, is_hidden))
    return singles


def grouped(singles: Sequence[Opponent]) -> tuple[Opponent, ...]:
    """The shortest list that `with_free_names` makes these of."""
    groups: list[Opponent] = []
    done = 0
    for alike, members in groupby(singles, lambda each: each._replace(body=each.body.renamed(stem_of(each.body.name)))):
        run = list(members)
        group = alike._replace(number=len(run))
        is_a_group = with_free_names([group], [each.body.name for each in singles[:done]]) == run
        groups += [group] if is_a_group else run
        done += len(run)
    return tuple(groups)


def read_opponent(game: str, raw: object, location: Location, reading: Reading) -> Opponent:
    rules = fighting_of(game)
    creatures = rules.creatures
    shapes = {"name": Text(), "creature": creatures.choice, "count": _COUNT, "hidden": IfItFits(Flag())}
    shapes["villain"] = IfItFits(Text())
    data = dict(as_mapping(raw, location))
    whole, ledger = data.pop("character", None), data.pop("ledger", [])
    for former, key in rules.former_keys.items():
        if former in data and key not in data:
            data[key] = data.pop(former)
    fields = dict(Record({**shapes, **creatures.record.fields}).read(data, location, reading))
    creature = str(fields.get("creature", ""))
    try:
        character = read_character({"game": game, **(as_mapping(whole, ()) if whole else {"ledger": ledger})})
    except BadData as error:
        raise BadData(location, str(error)) from None
    name = str(fields.get("name") or character.name or (creature and creatures.packaged[creature].label))
    is_hidden = fields.pop("hidden", False) is True
    figures = {key: value for key, value in fields.items() if key not in _OWN_KEYS}
    if isinstance(villain := fields.get("villain", ""), str) and (whole or (villain and not figures and not creature)):
        body = Body(character.renamed(name or villain.removesuffix(".toml")), None, creature, villain)
    else:
        body = Body(
            character.renamed(name), None if whole else figures | ({"villain": villain} if villain else {}), creature
        )
    return Opponent(body, cast("int", fields.get("count", 1)), is_hidden)


def _as_money(top: Mapping[str, object], raw: object) -> float | None:
    """A number, or a text such as "1 gp" in the game's coins."""
    if isinstance(raw, str):
        with suppress(BadData):
            return downtime_of(load(str(header_value(top, "game"))).id).money.parse(raw)
    return raw if isinstance(raw, int | float) else None


def read_encounter(data: Mapping[str, object]) -> tuple[Encounter, Sequence[UnknownKey]]:
    """Reads a TOML file's data, and also returns the keys in it that are not known. Raises BadData."""
    check_format(data)
    spelling = next((key for key in data if match(key, ["opponents"])), "opponents")
    reading, raw = Reading(), data.get(spelling) or []
    top = {key: data[key] for key in data if key != spelling}
    if (name := match("money", top) or match("silver", top)) and (money := _as_money(top, top[name])) is not None:
        top = {"money" if key == name else key: money if key == name else value for key, value in top.items()}
    fields = dict(Record({**_TOP_SHAPES, **_PREPARED_SHAPES, **_FORMER_SHAPES}, ["game"]).read(top, (), reading))
    prepared = {
        key: fields.pop(key) for key in _PREPARED_SHAPES if key in fields and not isinstance(fields[key], Unfit)
    }
    fields = {key: value.value if isinstance(value, Unfit) else value for key, value in fields.items()}
    game = load(str(fields["game"])).id
    listed = as_list([raw] if isinstance(raw, Mapping) else raw, (spelling,), MOST_OPPONENTS)
    opponents = tuple(read_opponent(game, each, (spelling, index), reading) for index, each in enumerate(listed))
    if sum(each.number for each in opponents) > MOST_OPPONENTS:
        raise BadData((spelling,), f"An encounter can have {MOST_OPPONENTS} opponents.")
    other_keys = {key: value for key, value in fields.items() if key not in _TOP_SHAPES and key not in _FORMER_SHAPES}
    initiatives = cast("Mapping[str, int]", fields.get("initiatives", {}))
    former = FormerFight(cast("int", fields.get("round", 0)), str(fields.get("turn", "")), initiatives)
    name, notes = str(fields.get("name", "")), str(prepared.get("notes", ""))
    loot = Loot(cast("Mapping[str, int]", prepared.get("loot", {})), cast("float", prepared.get("money", 0)))
    return Encounter(game, name, opponents, other_keys, former, notes, loot), reading.unknown


def opponent_data(opponent: Opponent) -> dict[str, object]:
    body = opponent.body
    character = data_of(body.character)
    marks = {"count": opponent.number if opponent.number > 1 else 0, "hidden": opponent.is_hidden}
    if body.figures is None:
        link = {"villain": body.villain, **marks}
        return {**{key: value for key, value in link.items() if value}, "character": character}
    creatures = body.rules.creatures
    has_its_usual_name = body.creature and creatures.packaged[body.creature].label == body.character.name
    own = {"name": "" if has_its_usual_name else body.character.name, "creature": body.creature, **marks}
    figures = cast("Fields", creatures.record.write(body.figures))
    ledger = {"ledger": character["ledger"]} if character.get("ledger") else {}
    return {**{key: value for key, value in own.items() if value}, **figures, **ledger}


def encounter_data(encounter: Encounter) -> dict[str, object]:
    data = {"format": FORMAT, "game": encounter.game, "name": encounter.name, **encounter.other_keys}
    prepared = {"notes": encounter.notes, "money": encounter.loot.money, "loot": dict(encounter.loot.things)}
    data |= {key: value for key, value in {**prepared, **encounter.former_fight._asdict()}.items() if value}
    return {**data, "opponents": [opponent_data(each) for each in encounter.opponents]} if encounter.opponents else data
