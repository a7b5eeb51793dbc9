"""The GM's own thread items, of which a character learns one rank at a time."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rules.engine.actions.context import Context
from rules.engine.actions.own_rows import SetOwnRow
from rules.engine.character import Character
from rules.engine.character.campaign import Campaign
from rules.engine.downtime import Secret
from rules.engine.result import Result
from rules.engine.schema.reading import TableChanges
from rules.engine.words import joined
from rules.games.earthdawn.adept.item_effects import rank_text, ranks_of
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.events.threads import LearnKey
from rules.games.earthdawn.tables import THREAD_ITEMS, ThreadItem


def secret_items(secrets: TableChanges) -> Mapping[str, ThreadItem]:
    holder = Campaign("earthdawn", house=secrets)
    return {name: THREAD_ITEMS.get(holder, name) for name in THREAD_ITEMS.secret_rows(holder)}


def known_to_rank(item: ThreadItem, rank: int) -> ThreadItem:
    """The item as one knows it who has learned so many of its ranks. Without any, that is only its looks."""
    if rank:
        return item._replace(ranks=tuple(item.ranks[:rank]))
    return ThreadItem(item.id, item.label, item.item, item.about, weight=item.weight, source=item.source)


def keys_to_learn(character: Character, item: ThreadItem, rank: int) -> list[LearnKey]:
    """The events by which the character learns the key knowledges that it lacks, up to that rank."""
    known = LEDGER_RULES.career(character).keys_known.get(item.id, 0)
    return [LearnKey(item.id) for each in ranks_of(item)[known:rank] if each.key]


class _Reveal(NamedTuple):
    known: ThreadItem

    def perform(self, context: Context) -> Result:
        item = self.known
        context = context.on(SetOwnRow.like(THREAD_ITEMS, item).perform(context).character)
        character = context.record_all(keys_to_learn(context.character, item, len(item.ranks)))
        return Result(character, _about_its_last_rank(item))


def _about_its_last_rank(item: ThreadItem) -> str:
    if not item.ranks:
        return item.about
    rank = ranks_of(item)[-1]
    return joined(" ", f"Key knowledge: {rank.key}." if rank.key else "", f"It gives: {rank_text(rank)}.")


def untold_ranks(character: Character, secrets: TableChanges) -> Iterator[Secret]:
    """For each of the GM's items that the character holds: its next rank, and what the GM has since changed."""
    held = {each.pattern for each in LEDGER_RULES.career(character).belongings()}
    for name, item in secret_items(secrets).items():
        if name in held and name in THREAD_ITEMS.own_rows(character):
            known = THREAD_ITEMS.get(character, name)
            rank = len(known.ranks)
            if len(item.ranks) > rank:
                more = known_to_rank(item, rank + 1)
                yield Secret(f"{item.label}, rank {rank + 1}", _about_its_last_rank(more), _Reveal(more))
            corrected = known_to_rank(item, rank)._replace(source=known.source)
            if corrected != known._replace(ranks=tuple(known.ranks)):
                yield Secret(f"{item.label}, as corrected", _about_its_last_rank(corrected), _Reveal(corrected))
