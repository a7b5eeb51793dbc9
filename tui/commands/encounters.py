"""The commands that take an encounter: `rehearse`, and `check`."""

import gc
import os
from argparse import Namespace
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain

from rules import Refusal, new_character
from rules.downtime.rehearsal import Ending, Rehearsal
from rules.downtime.treasure import Hoard, secrets_in, wares
from rules.engine.character.campaign import Campaign
from rules.engine.words import nearest
from rules.fight import Fight
from rules.fight.state.bodies import Body
from saves.library import Library
from saves.library.finding import expanded, find_only
from saves.preparation.encounters import EncounterFile, Encounters, open_encounter
from saves.preparation.villains import Villains
from saves.sheets.rehearsal import findings_of, method_of
from saves.table.gm.migration import as_prepared
from saves.table.gm.seating import MOST_SEATS
from saves.text import wrap
from saves.toml import Unreadable
from tui.output import note, print_json, result

_OBJECTS_BETWEEN_COLLECTIONS = 50_000
_LEAST_FIGHTS_A_CORE = 25


def _advice(library: Library, file: EncounterFile, campaign: Campaign | None) -> Iterator[str]:
    encounter = file.encounter
    yield from (f"The {key.complaint}" for key in file.unknown)
    for body, *_ in encounter.opponents:
        if body.villain and not (path := Villains(library).file_of(body)).exists():
            yield f"The library has no {path.name}, so {body.name} fights as this file has it."
    campaigns = [each for each in (*library.campaigns.readable(), campaign) if each and each.game == encounter.game]
    fight, secrets = (
        Fight.of(new_character(encounter.game, campaigns[-1] if campaigns else None)),
        secrets_in(encounter.game, campaigns, ()),
    )
    known = wares(fight, secrets)
    for lot in Hoard(encounter.loot, secrets).stock(fight).lots:
        if lot.label not in known and (guess := nearest(lot.label, known)):
            yield f"In the loot, {lot.label} is only a name; did you mean {guess}?"


def findings_of_an_encounter(library: Library, name: str, campaign: Campaign | None) -> list[tuple[str, str]] | None:
    """None if that is no encounter."""
    if library.is_confined or (path := Encounters(library).locate(name)) is None:
        return None
    return [("advice", text) for text in _advice(library, open_encounter(path), campaign)]


def _encounter_of(arguments: Namespace) -> EncounterFile:
    encounters = Encounters(arguments.library)
    if (path := encounters.locate(arguments.encounter)) is None:
        raise Unreadable(arguments.encounter, f"is no encounter's file, nor a name in {encounters.root}")
    return open_encounter(path)


def _rehearsal_of(arguments: Namespace, seed: int) -> Rehearsal:
    library, encounter = arguments.library, _encounter_of(arguments).encounter
    party = {
        each.path: each.document for each in (find_only(library, name) for name in expanded(library, arguments.files))
    }
    if len(party) > MOST_SEATS:
        raise Refusal(f"a party has {MOST_SEATS} characters at most")
    if stranger := next((path for path, each in party.items() if each.game != encounter.game), None):
        raise Unreadable(stranger, f"is not for {encounter.game}, as the encounter is")
    opponents = [
        each._replace(body=Villains(library).as_it_is_now(as_prepared(each.body, encounter)))
        for each in encounter.opponents
    ]
    return Rehearsal(list(map(Body, party.values())), opponents, seed)


def _play(rehearsal: Rehearsal, numbers: range) -> list[Ending]:
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    gc.enable()
    return rehearsal.play(numbers)


def _play_in_another_process(arguments: Namespace, seed: int, numbers: range) -> list[Ending]:
    return _play(_rehearsal_of(arguments, seed), numbers)


def _play_on_all_cores(rehearsal: Rehearsal, arguments: Namespace, seed: int) -> None:
    cores = max(min(os.cpu_count() or 1, arguments.count // _LEAST_FIGHTS_A_CORE), 1)
    first, *others = (range(core, arguments.count, cores) for core in range(cores))
    if not others:
        _play(rehearsal, first)
        return
    with ProcessPoolExecutor(len(others)) as pool:
        shares = pool.map(partial(_play_in_another_process, arguments, seed), others)
        _play(rehearsal, first)
        rehearsal.endings += chain.from_iterable(shares)


def rehearse(arguments: Namespace) -> int:
    seed = int.from_bytes(os.urandom(4)) if arguments.seed is None else arguments.seed
    file, rehearsal = _encounter_of(arguments), _rehearsal_of(arguments, seed)
    for key in file.unknown[:20]:
        note(f"{file.path}: the {key.complaint}")
    _play_on_all_cores(rehearsal, arguments, seed)
    if arguments.json:
        shares = {"party_wins": rehearsal.party_wins, "someone_falls": rehearsal.someone_falls}
        shares |= {"undecided": rehearsal.undecided, "rounds": rehearsal.rounds}
        falls = [{"name": name, "falls": share} for name, share in rehearsal.falls]
        print_json({"fights": len(rehearsal.endings), **shares, "party": falls, "seed": seed})
        return 0
    lines = [f"{each.label}{each.figure}" for each in findings_of(rehearsal)]
    result("\n".join([*lines, "", *wrap(f"{method_of(rehearsal)} The seed was {seed}.", 78)]))
    return 0
