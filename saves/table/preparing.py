"""Between an encounter, which the GM prepares, and a fight's record, which starts from it."""

import os
from collections.abc import Mapping
from itertools import takewhile
from typing import cast

from msgspec.structs import replace

from rules.fight.encounters import Encounter, Opponent, grouped, unhurt, with_free_names
from rules.fight.fighters import Standing
from saves.table.encounters import EncounterFile
from saves.table.members import entries_text
from saves.table.opponents import OpponentFiles
from saves.table.records import FightRecord, OpponentRecord

_FIGHT_KEYS = ("round", "turn", "initiatives")


def prepared_in(fight: FightRecord) -> dict[str, tuple[str, bool]]:
    """What the encounter would hold if the fight's opponents were written into it."""
    in_order = sorted(fight.opponents.items(), key=lambda each: each[1].position)
    return {each.name: (each.definition, fight.standings.get(name, Standing()).is_hidden) for name, each in in_order}


def encounter_with(fight: FightRecord, encounter: Encounter, files: OpponentFiles) -> Encounter:
    records, hidden = sorted(fight.opponents.values(), key=lambda each: each.position), prepared_in(fight)
    singles = [Opponent(files.as_it_came(each), 1, hidden[each.name][1]) for each in records]
    other_keys = {key: value for key, value in encounter.other_keys.items() if key not in _FIGHT_KEYS}
    return encounter._replace(opponents=grouped(singles), other_keys=other_keys)


def following(fight: FightRecord, file: EncounterFile, files: OpponentFiles) -> FightRecord:
    """The fight with what has changed in the encounter since it was last read. Opponents go by their names."""
    singles = with_free_names(file.encounter.opponents)
    prepared = {each.body.name: (files.define(unhurt(each.body)), each.is_hidden) for each in singles}
    gone = fight.prepared.keys() - prepared.keys()
    opponents = {name: each for name, each in fight.opponents.items() if each.name not in gone}
    standings = {
        name: each for name, each in fight.standings.items() if name in opponents or name not in fight.opponents
    }
    ids = {each.name: name for name, each in opponents.items()}
    first_free = max((each.position for each in opponents.values()), default=0) + 1
    for position, (name, (definition, is_hidden)) in enumerate(prepared.items(), first_free):
        was = fight.prepared.get(name)
        if was == (definition, is_hidden):
            continue
        if name in ids:
            opponents[ids[name]] = replace(opponents[ids[name]], definition=definition)
        elif was is None:
            ids[name] = os.urandom(5).hex()
            opponents[ids[name]] = OpponentRecord(position, name, definition)
        if name in ids and is_hidden != (was is not None and was[1]):
            standings[ids[name]] = replace(standings.get(ids[name], Standing()), is_hidden=is_hidden)
    fight = replace(fight, name=file.encounter.name, encounter=file.path.name, fingerprint=file.fingerprint)
    return replace(fight, prepared=prepared, opponents=opponents, standings=standings)


def resumed_from_release_1_2(fight: FightRecord, encounter: Encounter) -> FightRecord:
    """Release 1.2 kept the fight in the encounter: the round, the turn, the initiatives and the opponents' entries."""
    opponents, ids = dict(fight.opponents), {each.name: name for name, each in fight.opponents.items()}
    for body, *_ in with_free_names(encounter.opponents):
        if entries := entries_text(body.character.ledger.since(len(unhurt(body).character.ledger))):
            opponents[ids[body.name]] = replace(opponents[ids[body.name]], entries=(entries,))
    round_ = cast("int", encounter.other_keys.get("round", 0))
    initiatives = cast("Mapping[str, int]", encounter.other_keys.get("initiatives", {}))
    turn = str(encounter.other_keys.get("turn", ""))
    order = sorted(initiatives, key=lambda name: (-initiatives[name], name in ids))
    have_acted = list(takewhile(lambda name: name != turn, order)) if turn else []
    standings = dict(fight.standings)
    for name, initiative in initiatives.items():
        fighter = ids.get(name, name)
        standing = standings.get(fighter, Standing())
        standings[fighter] = replace(standing, initiative=initiative, has_acted=name in have_acted)
    is_begun = round_ > 0 or opponents != fight.opponents
    fight = replace(fight, round=round_, turn=ids.get(turn, turn), standings=standings)
    return replace(fight, is_begun=is_begun, opponents=opponents)
