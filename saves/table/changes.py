"""What an act changed in a fight's record, and taking that back."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from rules.engine.character.ledger import Entry
from rules.fight.fighters import Standing
from saves.table.records import Before, FightRecord


def before_of(earlier: FightRecord, later: FightRecord, gained: Mapping[str, Sequence[Entry]]) -> Before | None:
    """None if nothing has changed."""
    if earlier == later and not gained:
        return None
    standings = {}
    for fighter in earlier.standings | later.standings:
        was, now = (each.standings.get(fighter, Standing()) for each in (earlier, later))
        if was != now:
            fields = tuple(name for name in Standing.__struct_fields__ if getattr(was, name) != getattr(now, name))
            standings[fighter] = (was, fields)
    opponents, acts_suffered = {}, {}
    for name in earlier.opponents | later.opponents:
        old, new = earlier.opponents.get(name), later.opponents.get(name)
        if old and new and old != new and replace(new, entries=new.entries[: len(old.entries)]) == old:
            acts_suffered[name] = len(old.entries)
        elif old != new:
            opponents[name] = old
    entry_ids = {seat: tuple(entry.id for entry in entries) for seat, entries in gained.items()}
    return Before(earlier.round, earlier.turn, earlier.is_begun, standings, opponents, acts_suffered, entry_ids)


def is_only_about(fighter: str, before: Before | None, turn: str) -> bool:
    """Whether an act left all other fighters, and the turn, as they were."""
    if before is None:
        return True
    has_passed_the_turn = before.turn != turn or any("has_acted" in each[1] for each in before.standings.values())
    return not has_passed_the_turn and {
        *before.standings,
        *before.opponents,
        *before.acts_suffered,
        *before.entry_ids,
    } <= {fighter}


def taken_back(fight: FightRecord, before: Before) -> FightRecord:
    """The fight as it was, but for what players have since done to themselves alone, such as rolling initiative."""
    standings = dict(fight.standings)
    for fighter, (was, fields) in before.standings.items():
        standings[fighter] = replace(
            standings.get(fighter, Standing()), **{name: getattr(was, name) for name in fields}
        )
    standings = {fighter: each for fighter, each in standings.items() if each != Standing()}
    opponents = {name: each for name, each in {**fight.opponents, **before.opponents}.items() if each}
    for name in before.acts_suffered.keys() & opponents.keys():
        opponents[name] = replace(opponents[name], entries=opponents[name].entries[: before.acts_suffered[name]])
    return replace(
        fight, round=before.round, turn=before.turn, is_begun=before.is_begun, standings=standings, opponents=opponents
    )
