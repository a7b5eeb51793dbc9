"""What an act changed in a fight's record, and taking that back."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from rules.engine.character.ledger import Entry
from rules.fight.state.fighters import Standing
from saves.table.records import Before, Delivery, FightRecord


def before_of(
    earlier: FightRecord, later: FightRecord, gained: Mapping[str, Sequence[Entry]], rows: Sequence[Delivery] = ()
) -> Before | None:
    """None if nothing has changed."""
    if earlier == later and not gained and not rows:
        return None
    standings = {}
    for fighter in earlier.standings | later.standings:
        was, now = (each.standings.get(fighter, Standing()) for each in (earlier, later))
        if was != now:
            fields = tuple(name for name in Standing.__struct_fields__ if getattr(was, name) != getattr(now, name))
            standings[fighter] = (was, fields)
    opponents, acts_suffered = {}, {}
    for opponent_id in earlier.opponents | later.opponents:
        old, new = earlier.opponents.get(opponent_id), later.opponents.get(opponent_id)
        if old and new and old != new and replace(new, entries=new.entries[: len(old.entries)]) == old:
            acts_suffered[opponent_id] = len(old.entries)
        elif old != new:
            opponents[opponent_id] = old
    entry_ids = {seat: tuple(entry.id for entry in entries) for seat, entries in gained.items()}
    before = Before(earlier.round, earlier.turn, earlier.is_begun, standings, opponents, acts_suffered, entry_ids)
    return replace(before, given=None if earlier.given == later.given else earlier.given, rows=tuple(rows))


def can_undo_alone(fighter: str, before: Before | None, turn: str) -> bool:
    """Whether a player's undo, which only removes their own entries, leaves nothing of the act that they paid for."""
    if before is None:
        return True
    changed = {*before.standings, *before.opponents, *before.acts_suffered, *before.entry_ids}
    fields = {name for _, names in before.standings.values() for name in names}
    if changed - {fighter} or before.turn != turn or "has_acted" in fields:
        return False
    return not before.entry_ids or fields <= {"questions"}  # An owed roll lapses with the entry that caused it.


def taken_back(fight: FightRecord, before: Before) -> FightRecord:
    """The fight as it was, but for what players have since done to themselves alone, such as rolling initiative."""
    standings = dict(fight.standings)
    for fighter, (was, fields) in before.standings.items():
        standings[fighter] = replace(
            standings.get(fighter, Standing()), **{name: getattr(was, name) for name in fields}
        )
    standings = {fighter: each for fighter, each in standings.items() if each != Standing()}
    opponents = {opponent_id: each for opponent_id, each in {**fight.opponents, **before.opponents}.items() if each}
    for opponent_id in before.acts_suffered.keys() & opponents.keys():
        opponent = opponents[opponent_id]
        opponents[opponent_id] = replace(opponent, entries=opponent.entries[: before.acts_suffered[opponent_id]])
    fight = fight if before.given is None else replace(fight, given=before.given)
    return replace(
        fight, round=before.round, turn=before.turn, is_begun=before.is_begun, standings=standings, opponents=opponents
    )
