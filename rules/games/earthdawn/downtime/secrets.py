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
from rules.games.earthdawn.events.threads import LearnKey, next_key
from rules.games.earthdawn.tables import THREAD_ITEMS, ThreadItem


def secret_items(secrets: TableChanges) -> Mapping[str, ThreadItem]:
    holder = Campaign("earthdawn", house=secrets)
    return {name: THREAD_ITEMS.get(holder, name) for name in THREAD_ITEMS.secret_rows(holder)}


def known_to_rank(item: ThreadItem, rank: int) -> ThreadItem:
    """The item as one knows it who has learned so many of its ranks. Without any, that is only its looks."""
    if rank:
        return item._replace(ranks=tuple(item.ranks[:rank]))
    return ThreadItem(item.id, item.label, item.item, item.about, weight=item.weight, source=item.source)


class _Reveal(NamedTuple):
    known: ThreadItem

    def perform(self, context: Context) -> Result:
        item = self.known
        fields = {key: value for key, value in item._asdict().items() if key in THREAD_ITEMS.record.fields}
        character = SetOwnRow(THREAD_ITEMS.name, item.id, fields).perform(context).character
        key = next_key(LEDGER_RULES.career(character), item)
        if key and key[0] == len(item.ranks):
            character = context.on(character).record(LearnKey(item.id)).character
        return Result(character, _about_its_last_rank(item))


def _about_its_last_rank(item: ThreadItem) -> str:
    if not item.ranks:
        return item.about
    rank = ranks_of(item)[-1]
    return joined(" ", f"Key knowledge: {rank.key}." if rank.key else "", f"It gives: {rank_text(rank)}.")


def untold_ranks(character: Character, secrets: TableChanges) -> Iterator[Secret]:
    """For each of the GM's items that the character holds: its next rank, or else what the GM has since changed."""
    held = {each.pattern for each in LEDGER_RULES.career(character).belongings()}
    for name, item in secret_items(secrets).items():
        if name in held and name in THREAD_ITEMS.own_rows(character):
            known = THREAD_ITEMS.get(character, name)
            whole = known_to_rank(item, len(known.ranks) + 1)._replace(source=known.source)
            if whole != known._replace(ranks=tuple(known.ranks)):
                news = f"rank {len(whole.ranks)}" if len(whole.ranks) > len(known.ranks) else "as it is now"
                yield Secret(f"{item.label}, {news}", _about_its_last_rank(whole), _Reveal(whole))
