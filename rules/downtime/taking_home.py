"""What a player may take away with a character, and what they may change by bringing it back."""

from random import Random

from rules import apply
from rules.engine.actions.exceptions import JoinCampaign
from rules.engine.character import Character
from rules.engine.character.campaign import Campaign
from rules.engine.character.ledger import Entry, Ledger


def _without_others_figures(entry: Entry) -> Entry:
    kind = entry.kind
    secret = {key: kind.defaults[key] for key, shape in kind.shapes.items() if shape.is_secret}
    return entry._replace(event=kind.event_of(kind.fields_of(entry.event) | secret)) if secret else entry


def _in(campaign: Campaign | None, character: Character) -> Character:
    return apply(character, JoinCampaign(campaign), Random(0)).character if campaign else character


def without_secrets(character: Character) -> Character:
    return _in(character.campaign, character.with_ledger(Ledger().plus(map(_without_others_figures, character.ledger))))


def signed(entry: Entry, author: str) -> Entry:
    return entry._replace(stamp=entry.stamp._replace(author=author))


def as_a_players_new_one(character: Character, player: str, campaign: Campaign | None) -> Character:
    entries = (signed(each, player) if each.stamp.author else each for each in character.ledger)
    return _in(campaign, character.with_ledger(Ledger().plus(entries)))


def as_a_players_change(base: Character, changed: Character, held: Character, player: str) -> tuple[Character, int]:
    """No more of the change than the player may make, and how many entries of others it tried to drop or alter."""
    was, now, in_file = ({entry.id: entry for entry in each.ledger} for each in (base, held, changed))
    others = {entry_id for entry_id, entry in now.items() if entry.stamp.author != player}
    guarded = {entry_id for entry_id in others & was.keys() if in_file.get(entry_id) != was[entry_id]}
    new_before: dict[str, list[Entry]] = {}
    new: list[Entry] = []
    for entry in changed.ledger:
        if entry.id in was:
            new_before[entry.id], new = new, []
        else:
            new.append(now[entry.id] if entry.id in others else signed(entry, player))
    entries = []
    for entry in base.ledger:  # In this order, since moving one entry would move others' against it.
        entries += new_before.get(entry.id, [])
        if entry.id in guarded or in_file.get(entry.id) == entry:
            entries.append(entry)
        elif entry.id in in_file:
            entries.append(signed(in_file[entry.id], player))
    changed = changed.with_ledger(Ledger().plus([*entries, *new])).with_campaign(base.campaign)
    for table, rows in base.own.items() if guarded else ():  # Those entries may name them.
        changed = changed.with_own(table, {**rows, **changed.own.get(table, {})})
    return changed, len(guarded)
