"""Between an encounter, which the GM prepares, and a fight's record, which starts from it."""

import os
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from rules.engine.words import listed
from rules.fight.encounters import Encounter, FormerFight, Opponent, grouped, stem_of, with_free_names
from rules.fight.state.fighters import Standing
from saves.preparation.encounters import EncounterFile
from saves.table.gm.migration import as_prepared
from saves.table.opponents import OpponentFiles
from saves.table.records import FightRecord, OpponentRecord
from saves.text import shortened

Prepared = Mapping[str, tuple[str, bool]]
"""For each opponent's name, its definition and whether it is hidden."""
_LONGEST_LIST = 100


def _is_hidden(fight: FightRecord, opponent_id: str) -> bool:
    return fight.standings.get(opponent_id, Standing()).is_hidden


def prepared_in(fight: FightRecord) -> dict[str, tuple[str, bool]]:
    """What the encounter would hold if the fight's opponents were written into it."""
    in_order = sorted(fight.opponents.items(), key=lambda each: each[1].position)
    return {each.name: (each.definition, _is_hidden(fight, opponent_id)) for opponent_id, each in in_order}


def encounter_with(fight: FightRecord, encounter: Encounter, files: OpponentFiles) -> Encounter:
    records, hidden = sorted(fight.opponents.values(), key=lambda each: each.position), prepared_in(fight)
    singles = [Opponent(files.as_it_came(each), 1, hidden[each.name][1]) for each in records]
    return encounter._replace(opponents=grouped(singles), former_fight=FormerFight())


def as_they_came(fight: FightRecord) -> FightRecord:
    """A fight that has not begun, with the same opponents."""
    opponents = {opponent_id: replace(each, entries=()) for opponent_id, each in fight.opponents.items()}
    hidden = {each: Standing(is_hidden=True) for each in opponents if _is_hidden(fight, each)}
    return FightRecord(fight.name, opponents=opponents, standings=hidden)


def _renamed(earlier: Prepared, now: Prepared) -> dict[str, str]:
    """The new name for each that has given way to one of the same stem, or else to one with the same figures."""
    new_names: dict[str, str] = {}
    stems = {name: stem_of(name) for name in (*earlier, *now)}
    definitions = {name: definition for name, (definition, _) in (*earlier.items(), *now.items())}
    for trait in (stems, definitions):
        for old in (each for each in earlier if each not in now and each not in new_names):
            free = (each for each in now if each not in earlier and each not in new_names.values())
            if new := next((each for each in free if trait[each] == trait[old]), None):
                new_names[old] = new
    return new_names


def _with_unknown_keys(file: EncounterFile) -> set[str]:
    """The names of the opponents that have one. It may be a slip for `hidden`."""
    listed_at = {key.location[1] for key in file.unknown if len(key.location) > 2}
    positions = (at for at, each in enumerate(file.encounter.opponents) for _ in range(each.number))
    singles = with_free_names(file.encounter.opponents)
    return {each.body.name for each, at in zip(singles, positions, strict=True) if at in listed_at}


def _remark(form: str, names: Sequence[str]) -> list[str]:
    return [form.format(shortened(listed(names), _LONGEST_LIST))] if names else []


def _under_new_names(fight: FightRecord, now: Prepared) -> FightRecord:
    taken = {each.name for each in fight.opponents.values()}
    names = {old: new for old, new in _renamed(fight.prepared, now).items() if new not in taken}
    opponents = {key: replace(each, name=names.get(each.name, each.name)) for key, each in fight.opponents.items()}
    prepared = {names.get(name, name): each for name, each in fight.prepared.items()}
    return replace(fight, prepared=prepared, opponents=opponents)


def synced_with_encounter(
    fight: FightRecord, file: EncounterFile, files: OpponentFiles
) -> tuple[FightRecord, list[str]]:
    """The fight with what has changed in the encounter since it was last read, and remarks on what is not followed.

    Once the fight is begun, a file removes nobody from it and shows nobody, since the change may be a slip.
    """
    now = {
        each.body.name: (files.define(as_prepared(each.body, file.encounter)), each.is_hidden)
        for each in with_free_names(file.encounter.opponents)
    }
    fight = _under_new_names(fight, now)
    opponents, standings = dict(fight.opponents), dict(fight.standings)
    ids = {each.name: opponent_id for opponent_id, each in opponents.items()}
    missing = [name for name in fight.prepared if name in ids and name not in now]
    for name in () if fight.is_begun else missing:
        del opponents[ids[name]]
        standings.pop(ids[name], None)
    in_doubt = _with_unknown_keys(file) if fight.is_begun else set()
    first_free = max((each.position for each in opponents.values()), default=0) + 1
    kept_hidden = []
    for position, (name, (definition, is_hidden)) in enumerate(now.items(), first_free):
        earlier_definition, was_hidden = fight.prepared.get(name, ("", False))
        if name in ids and definition != earlier_definition:
            opponents[ids[name]] = replace(opponents[ids[name]], definition=definition)
        elif name not in ids and name not in fight.prepared:
            ids[name] = os.urandom(5).hex()
            opponents[ids[name]] = OpponentRecord(position, name, definition)
            if name in in_doubt and not is_hidden:
                is_hidden = True
                kept_hidden.append(name)
        if name in ids and is_hidden != was_hidden:
            if is_hidden or not fight.is_begun:
                standings[ids[name]] = replace(standings.get(ids[name], Standing()), is_hidden=is_hidden)
            elif _is_hidden(fight, ids[name]):
                kept_hidden.append(name)
    remarks = _remark("Not in the file, but still in the fight: {}.", missing if fight.is_begun else ())
    remarks += _remark("Hidden until you show them here: {}.", kept_hidden)
    prepared = fight.prepared | now if fight.is_begun else now
    fight = replace(fight, name=file.encounter.name, encounter=file.path.name, fingerprint=file.fingerprint)
    return replace(fight, prepared=prepared, opponents=opponents, standings=standings), remarks
