"""Giving a character to another player of the GM's server. Its versions, its log and its seat go with it."""

from contextlib import ExitStack, suppress
from pathlib import Path
from random import Random

from msgspec.structs import replace

from rules import Refusal
from rules.downtime.party import MarkAbsent
from saves.disk import free_path
from saves.invitations import Invitations
from saves.library import PLAYERS, Library, moving, writing
from saves.preparation.villains import forget_villain
from saves.table.folder import is_in_play, seat_of, way_to
from saves.table.logs import gms_stamp
from saves.table.shared import SharedTable
from saves.toml import Unreadable


def players_of(library: Library) -> list[str]:
    return Invitations(library.root).players()


def hand_over(library: Library, path: Path, player: str) -> Path:
    """Returns where its file now is. With a `player` it is no longer absent, and without one it is the GM's."""
    if is_in_play(path):
        raise Refusal("That character is in play. Its player has to close it first.")
    if any(moving.drafts_of(library, path)):
        raise Refusal("That character has unsaved work. Have it saved or discarded first.")
    folder, seat = library.root / PLAYERS / player if player else library.root, seat_of(path)
    with ExitStack() as locks:
        table = None
        with suppress(Unreadable):
            table = SharedTable(seat.folder) if seat else None
        if table:
            locks.enter_context(table.locked())
        with writing.locked(path):
            target = free_path(folder, path.stem)
            moving.move(library, path, target)
            forget_villain(target)
        if seat and table and (held := table.record.seats.get(seat.id)):
            seat.folder.lead_to(target, seat.id)
            seats = {**table.record.seats, seat.id: replace(held, path=way_to(target, seat.folder.path))}
            table.commit(replace(table.record, seats=seats))
    if seat and table and player and (fighter := table.fight.fighters.get(seat.id)) and fighter.standing.is_absent:
        table.act(seat.id, MarkAbsent(False), Random(), gms_stamp(), by_gm=True)
    return target
