"""Things that pass from hand to hand, each with the rows that its new owner may lack."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.engine.actions.context import Action, Context
from rules.engine.actions.entries import RecordEvent
from rules.engine.actions.own_rows import SetOwnRow
from rules.engine.character import Character
from rules.engine.character.events import AnyEvent
from rules.engine.errors import Refusal
from rules.engine.result import Result
from rules.engine.schema.reading import TableChanges
from rules.engine.tables import AnyTable, TableRow
from rules.engine.words import match
from rules.games.earthdawn.adept.possessions import Possession, possession_of
from rules.games.earthdawn.downtime.secrets import keys_to_learn, known_to_rank, secret_items
from rules.games.earthdawn.events import LEDGER_RULES
from rules.games.earthdawn.events.goods import ForgeItem, Trade
from rules.games.earthdawn.events.threads import GainThreadItem
from rules.games.earthdawn.tables import ITEMS, THREAD_ITEMS, Item, ThreadItem


def _with_row(context: Context, table: AnyTable, row: TableRow) -> Context:
    return context.on(SetOwnRow.like(table, row).perform(context).character)


class _Receive(NamedTuple):
    thing: Possession
    pattern: ThreadItem | None
    keys_known: int
    note: str

    def _with_rows(self, context: Context) -> Context:
        item, pattern = self.thing.item, self.pattern
        theirs = ITEMS.rows(context.character).get(item.id)
        if theirs is None:
            context = _with_row(context, ITEMS, item)
        elif item.id not in ITEMS.packaged and theirs._replace(source="") != item._replace(source=""):
            raise Refusal(f"They have another kind of thing that is called {item.label}. Rename one of the two.")
        if pattern is None or pattern.id in THREAD_ITEMS.packaged:
            return context
        known = THREAD_ITEMS.rows(context.character).get(pattern.id)
        return (
            context if known and len(known.ranks) >= len(pattern.ranks) else _with_row(context, THREAD_ITEMS, pattern)
        )

    def perform(self, context: Context) -> Result:
        thing, context = self.thing, self._with_rows(context)
        is_one_of_a_kind = thing.pattern or thing.forged
        if is_one_of_a_kind and (
            thing.amount > 1 or thing.identity in LEDGER_RULES.career(context.character).possessions
        ):
            raise Refusal(f"Nobody can have two of {thing.label}.")
        events: list[AnyEvent] = [
            GainThreadItem(thing.pattern) if thing.pattern else Trade(thing.item.id, thing.amount, name=thing.name)
        ]
        if thing.forged:
            events.append(ForgeItem(thing.item.id, thing.name, thing.forged))
        if self.pattern:
            events += keys_to_learn(context.character, self.pattern, self.keys_known)
        return Result(context.record_all(events, self.note))


class Goods(NamedTuple):
    thing: Possession
    pattern: ThreadItem | None = None
    keys_known: int = 0
    """The rank up to which its last owner can tell its key knowledges."""

    @property
    def label(self) -> str:
        return self.thing.name or self.thing.item.label

    @property
    def amount(self) -> int:
        return self.thing.amount

    def gain(self, amount: int, note: str) -> Action:
        return _Receive(self.thing._replace(amount=amount), self.pattern, self.keys_known, note)

    def loss(self, amount: int, note: str) -> Action:
        return RecordEvent(Trade(self.thing.item.id, -amount, name=self.thing.name), note)


def held_by(character: Character, *, is_veiled: bool) -> list[Goods]:
    adept, lots = LEDGER_RULES.career(character), []
    for thing in adept.belongings():
        if not thing.pattern:
            lots.append(Goods(thing))
        elif is_veiled:
            lots.append(Goods(thing, known_to_rank(THREAD_ITEMS.get(character, thing.pattern), 0)))
        else:
            lots.append(
                Goods(thing, THREAD_ITEMS.get(character, thing.pattern), adept.keys_known.get(thing.pattern, 0))
            )
    return lots


def wares(like: Character, secrets: TableChanges) -> Mapping[str, Item | ThreadItem]:
    """The rows by their labels."""
    items = (each for each in ITEMS.rows(like).values() if each.kind != "service")
    rows: list[Item | ThreadItem] = [*secret_items(secrets).values(), *items, *THREAD_ITEMS.packaged.values()]
    by_label: dict[str, Item | ThreadItem] = {}
    for row in rows:
        by_label.setdefault(row.label, row)
    return by_label


def named(name: str, amount: int, like: Character, secrets: TableChanges) -> Goods:
    rows = wares(like, secrets)
    label = match(name, rows) or match(name.removesuffix("s"), rows)
    if label is None:
        return Goods(Possession(ITEMS.get(like, "trinket"), amount, name))
    if isinstance(row := rows[label], Item):
        return Goods(Possession(row, amount))
    return Goods(possession_of(like, row)._replace(amount=amount), known_to_rank(row, 0))
