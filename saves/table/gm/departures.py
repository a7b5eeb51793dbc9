"""A table's record once fighters have left its fight, or the party has gone on to another."""

from msgspec.structs import replace

from rules.fight import Fight
from rules.fight.state.fighters import Standing
from rules.fight.state.leaving import with_the_party_of, without_fighters
from rules.fight.state.reports import Report
from saves.table.records import FightRecord, TableRecord
from saves.table.shared import SharedTable


def _with_standings_of(fight: Fight, record: FightRecord) -> FightRecord:
    standings = record.standings | {each.id: each.standing for each in fight.fighters.values()}
    standings = {fighter_id: each for fighter_id, each in standings.items() if each != Standing()}
    return replace(record, turn=fight.turn, standings=standings)


def without_the_gone(table: SharedTable, record: TableRecord) -> tuple[TableRecord, list[Report]]:
    """The record with nothing that waits on a fighter whom it has lost."""
    kept = {*record.seats, *record.fight.opponents}
    gone = [each for each in table.fight.fighters.values() if each.id not in kept]
    fight, reports = without_fighters(table.fight_of(record), gone)
    return replace(record, fight=_with_standings_of(fight, record.fight)), reports


def moved_to(table: SharedTable, fight: FightRecord) -> tuple[TableRecord, list[Report]]:
    """The record with the party in another fight, which may have waited for some who have since left."""
    there = with_the_party_of(table.fight, table.fight_of(replace(table.record, fight=fight)))
    there, reports = without_fighters(there, ())
    return replace(table.record, fight=_with_standings_of(there, fight)), reports
