"""A character to and from plain nested data, as TOML holds it."""

from functools import cache
from typing import TYPE_CHECKING, Any

from rules.character import Character, Key
from rules.shapes import Misfit, Names, Place, Reading, as_table, wrong_type
from rules.words import match

if TYPE_CHECKING:
    from rules.game import Game

FORMAT = 1
HEADER = ("format", "game")

Tree = dict[str, "Key[Any] | Tree | None"]


@cache
def _tree(game: "Game") -> Tree:
    """The game's keys, nested as in a file. The header's keys are known, but hold no choice."""
    tree: Any = dict.fromkeys(HEADER)
    for key in (*game.table_keys, *game.choice_keys):
        branch = tree
        for name in key.path[:-1]:
            branch = branch.setdefault(name, {})
        branch[key.path[-1]] = key
    return dict(tree)


def header_value(raw: dict[str, Any], name: str) -> object:
    return raw[name] if name in raw else raw.get(match(name, raw) or name)


def check_format(raw: dict[str, Any], place: Place = ()) -> None:
    version = header_value(raw, "format")
    version = int(version) if isinstance(version, str) and version.strip().isdecimal() and len(version) < 9 else version
    if version is not None and (type(version) is not int or version < 1):
        raise wrong_type((*place, "format"), f"a whole number such as {FORMAT}", version)
    if isinstance(version, int) and version > FORMAT:
        cause = f"this file is from a newer Charwright, and this one reads format {FORMAT}; upgrade to open it"
        raise Misfit((*place, "format"), cause)


def _sort_out(raw: object, tree: Tree, place: Place, reading: Reading) -> dict[Key[Any], tuple[object, Place]]:
    found: dict[Key[Any], tuple[object, Place]] = {}
    table, names = as_table(raw, place), Names(tree.keys())
    named = names.of_keys(table, place)
    for spelling, item in table.items():
        if (name := named.get(spelling)) is None:
            reading.keep((*place, spelling), item, names)
        elif isinstance(node := tree[name], dict):
            found |= _sort_out(item, node, (*place, name), reading)
        elif node is not None:
            found[node] = (item, (*place, name))
    return found


def read(game: "Game", raw: object, place: Place) -> Character:
    """Raises Misfit for the first thing that is wrong."""
    reading = Reading(game.new(), _tree(game).keys())
    found = _sort_out(raw, _tree(game), place, reading)
    assert isinstance(raw, dict)
    check_format(raw, place)
    named = header_value(raw, "game")
    if named is not None and not match(str(named), [game.id]):
        raise Misfit((*place, "game"), f"is for another game than {game.id}")
    for key in (*game.table_keys, *game.choice_keys):
        if key in found:
            reading.character = reading.character.set(key, key.shape.read(*found[key], reading))
    unknown = tuple((path[len(place) :], item) for path, item in reading.unknown)
    return Character(game, reading.character.choices, unknown, tuple(reading.strays))


def _branch(data: dict[str, Any], path: Place) -> dict[str, Any]:
    for name in path[:-1]:
        data = data.setdefault(match(str(name), data) or str(name), {})
    return data


def write(character: Character) -> dict[str, Any]:
    game = character.game
    data: dict[str, Any] = {"format": FORMAT, "game": game.id}
    for key in (*game.choice_keys, *game.table_keys):
        if key in character.choices:
            branch = data
            for name in key.path[:-1]:
                branch = branch.setdefault(name, {})
            branch[key.path[-1]] = key.shape.write(character.choices[key])
    for path, item in character.unknown:
        branch = _branch(data, path)
        if str(path[-1]) not in branch:
            branch[str(path[-1])] = item
    return data


def reread(character: Character) -> Character:
    """The character as it would open after a save. Raises Misfit if it names a row that is gone."""
    return character.game.read(write(character))
