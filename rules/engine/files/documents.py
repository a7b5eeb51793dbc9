"""Characters and campaigns to and from plain nested data, as a TOML file holds it."""

from collections.abc import Collection, Mapping
from functools import cache

from rules.engine.character import Character
from rules.engine.character.campaign import Campaign
from rules.engine.character.keys import NAME, NOTES, WAIVERS, Key
from rules.engine.errors import BadData, Location
from rules.engine.files.entries import entry_data, read_ledger
from rules.engine.game import Game
from rules.engine.schema.containers import Bag
from rules.engine.schema.reading import Names, Reading, UnknownKey, as_mapping, wrong_type
from rules.engine.schema.shapes import Flag, Unfit, Whole
from rules.engine.words import match

FORMAT = 1

Data = dict[str, object]
KeyPath = tuple[str, ...]


class _Layout:
    """The keys that a file may have, nested as in it."""

    def __init__(self, paths: Collection[KeyPath]) -> None:
        self.names = Names(dict.fromkeys(path[0] for path in paths).keys())
        self.nested: dict[str, _Layout] = {}
        for name in self.names.known:
            if below := [path[1:] for path in paths if path[0] == name and len(path) > 1]:
                self.nested[name] = _Layout(below)

    def sort_out(
        self, raw: object, location: Location, reading: Reading, within: KeyPath = ()
    ) -> dict[KeyPath, object]:
        """Returns the value of each known key. The rest is kept as unknown."""
        mapping = as_mapping(raw, (*location, *within))
        found: dict[KeyPath, object] = {}
        named = self.names.of_keys(mapping, (*location, *within))
        for key, value in mapping.items():
            if key not in named:
                reading.keep((*location, *within, key), value, self.names)
            elif named[key] in self.nested:
                found |= self.nested[named[key]].sort_out(value, location, reading, (*within, named[key]))
            else:
                found[(*within, named[key])] = value
        return found


@cache
def _character_layout(game: Game) -> _Layout:
    own = [("own", table.name) for table in game.tables]
    return _Layout([("format",), ("game",), ("campaign",), ("ledger",), *own, *(key.path for key in game.keys)])


@cache
def _campaign_layout(game: Game) -> _Layout:
    allowed = [("allowed", table.name) for table in game.restricted]
    start = [("start", setting.name) for setting in game.settings]
    house = [("house", table.name) for table in game.tables]
    return _Layout([("format",), ("game",), ("name",), ("notes",), ("allow_waivers",), *allowed, *start, *house])


def is_the_other_kind(game: Game, data: Mapping[str, object], *, as_campaign: bool) -> bool:
    """Whether the file is plainly a character where a campaign is wanted, or the other way round."""
    wanted, other = _character_layout(game).names, _campaign_layout(game).names
    if as_campaign:
        wanted, other = other, wanted
    return all(other.find(key) for key in data) and not all(wanted.find(key) for key in data)


def header_value(raw: Mapping[str, object], name: str) -> object:
    return raw[name] if name in raw else raw.get(match(name, raw) or name)


def check_format(raw: Mapping[str, object], location: Location = ()) -> None:
    if (version := header_value(raw, "format")) is None:
        return
    try:
        number = Whole(1, 2**63).read(version, location, Reading())
    except BadData:
        raise wrong_type((*location, "format"), f"a whole number such as {FORMAT}", version) from None
    if number > FORMAT:
        cause = f"this file is from a newer Charwright, and this one reads format {FORMAT}; upgrade to open it"
        raise BadData((*location, "format"), cause)


def _check_header(game: Game, raw: object, location: Location) -> None:
    check_format(as_mapping(raw, location), location)
    named = header_value(as_mapping(raw, location), "game")
    if named is not None and not match(str(named), [game.id]):
        raise BadData((*location, "game"), f"is for another game than {game.id}")


def _headings(game: Game, *path: str) -> dict[object, str]:
    return {table.choice: f"[{'.'.join(path)}.{table.name}]" for table in game.tables if table.takes_new_rows}


def read_campaign(game: Game, raw: object, location: Location = ()) -> Campaign:
    """Reads a campaign's data. Raises BadData for the first thing that is wrong."""
    _check_header(game, raw, location)
    layout = _campaign_layout(game)
    reading = Reading(top_keys=layout.names)
    reading.headings = _headings(game, *map(str, location), "house")
    found = layout.sort_out(raw, location, reading)
    for table in game.tables:
        if (path := ("house", table.name)) in found:
            rows = table.house_shape.read(found[path], (*location, *path), reading)
            reading.house = {**reading.house, table.name: rows} if rows else reading.house
    allowed, start = {}, {}
    for table in game.restricted:
        path = ("allowed", table.name)
        if ids := tuple(Bag(table.choice).read(found.get(path, []), (*location, *path), reading)):
            allowed[table.name] = ids
    for setting in game.settings:
        if (path := ("start", setting.name)) in found:
            start[setting.name] = setting.shape.read(found[path], (*location, *path), reading)
    name, notes = (key.shape.read(found.get(key.path, ""), (*location, *key.path), reading) for key in (NAME, NOTES))
    allows_waivers = Flag().read(found.get(("allow_waivers",), True), (*location, "allow_waivers"), reading)
    unknown = tuple(key._replace(location=key.location[len(location) :]) for key in reading.unknown)
    return Campaign(game.id, name, notes, allows_waivers, allowed, start, reading.house, unknown)


def read_character(game: Game, raw: object) -> Character:
    """Reads rows first, since the choices may name them. Raises BadData for the first thing that is wrong."""
    _check_header(game, raw, ())
    layout = _character_layout(game)
    reading = Reading(top_keys=layout.names)
    reading.headings = _headings(game, "own")
    found = layout.sort_out(raw, (), reading)
    campaign = read_campaign(game, found["campaign",], ("campaign",)) if ("campaign",) in found else None
    character = Character(game.id, campaign)
    reading.house = character.house
    for table in game.tables:
        if (path := ("own", table.name)) in found:
            character = character.with_own(table.name, table.own_shape.read(found[path], path, reading))
            reading.own = character.own
    for key in game.keys:
        if key.path in found and isinstance(key, Key):
            value = key.shape.read(found[key.path], key.path, reading)
            if isinstance(value, Unfit):
                reading.unknown[-1] = reading.unknown[-1]._replace(is_inline=False)
            else:
                character = character.set(key, value)
    ledger = read_ledger(found.get(("ledger",), []), game.ledger, ("ledger",), reading)
    return character.with_ledger(ledger).with_unknown(tuple(sorted(reading.unknown, key=lambda key: str(key.location))))


def _mapping_at(data: Data, location: Location) -> Data:
    branch: object = data
    for name in map(str, location):
        if isinstance(branch, list):
            branch = branch[int(name)]
        else:
            assert isinstance(branch, dict)
            spelling = name if name in branch else match(name, branch)
            branch = branch.setdefault(spelling or name, {})
    assert isinstance(branch, dict)
    return branch


def _with_unknown(data: Data, unknown: tuple[UnknownKey, ...]) -> Data:
    for key in unknown:
        if not key.is_inline:
            _mapping_at(data, key.location[:-1]).setdefault(str(key.location[-1]), key.value)
    return data


def campaign_data(game: Game, campaign: Campaign) -> Data:
    parts: Data = {
        "name": campaign.name,
        "notes": campaign.notes,
        "allowed": {name: list(ids) for name, ids in campaign.allowed.items()},
        "start": dict(campaign.start),
        "house": {name: game.table(name).house_shape.write(rows) for name, rows in campaign.house.items()},
    }
    data: Data = {"format": FORMAT, "game": game.id, **{key: part for key, part in parts.items() if part}}
    if not campaign.allows_waivers:
        data["allow_waivers"] = False
    return _with_unknown(data, campaign.unknown)


def character_data(game: Game, character: Character) -> Data:
    data: Data = {"format": FORMAT, "game": game.id}
    for key in game.keys:
        if key in character.choices:
            _mapping_at(data, key.path[:-1])[key.path[-1]] = key.shape.write(character.choices[key])
    if character.ledger:
        waived = character[WAIVERS]  # Such an entry has its id written out, so that no new line takes its waiver.
        data["ledger"] = [
            entry_data(entry, None if waived and entry.rule in waived else position)
            for position, entry in enumerate(character.ledger)
        ]
    if character.campaign:
        data["campaign"] = campaign_data(game, character.campaign)
    for table in game.tables:
        if rows := table.own_rows(character):
            _mapping_at(data, ("own",))[table.name] = table.own_shape.write(rows)
    return _with_unknown(data, character.unknown)


def reread(game: Game, character: Character) -> Character:
    """The character as it would open after a save. Raises BadData if it names a row that is gone."""
    return read_character(game, character_data(game, character))
