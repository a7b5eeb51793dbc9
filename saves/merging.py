"""Two writers' changes to one character, put together. Entries go by their ids, and choices by their keys."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeVar, cast

from rules.catalogue import load
from rules.engine.character import Character
from rules.engine.character.ledger import Entry, Ledger, free_id
from rules.engine.errors import BadData
from rules.engine.files.documents import reread
from rules.engine.schema.reading import RowChanges, UnknownKey
from rules.engine.words import listed

Side = Literal["ours", "theirs"]
K = TypeVar("K")
V = TypeVar("V")


class Disagreement(Exception):
    """Both have changed the same things, differently."""

    def __init__(self, things: Sequence[str]) -> None:
        super().__init__(listed(things[:8]))


class _Merge:
    def __init__(self, prefer: Side | None) -> None:
        self._prefer = prefer
        self.disputed: list[str] = []

    def one(self, name: str, base: V, ours: V, theirs: V) -> V:
        if ours in (base, theirs):
            return theirs
        if theirs == base:
            return ours
        if not self._prefer:
            self.disputed.append(name)
        return theirs if self._prefer == "theirs" else ours

    def mapping(self, name: str, base: Mapping[K, V], ours: Mapping[K, V], theirs: Mapping[K, V]) -> Mapping[K, V]:
        """Merges key by key, however deep the mappings go."""
        if ours == base or theirs == base:
            return self.one(name, base, ours, theirs)
        merged = {}
        for key in {**theirs, **ours}:
            sides = [each.get(key) for each in (base, ours, theirs)]
            location = f"{name}.{key}" if name else str(key)
            if all(each is None or isinstance(each, Mapping) for each in sides):
                mappings = [cast("Mapping[object, object]", each or {}) for each in sides]
                value: object = self.mapping(location, *mappings)
                if not value and {} not in sides[1:]:  # An empty mapping stays only if a side has it so.
                    value = None
            else:
                value = self.one(location, *sides)
            if value is not None:
                merged[key] = cast("V", value)
        return merged

    def rows(self, name: str, base: RowChanges, ours: RowChanges, theirs: RowChanges) -> RowChanges:
        """Merges a table's rows. Unlike a mapping of choices, a row that is empty is still there."""
        if ours == base or theirs == base:
            return self.one(name, base, ours, theirs)
        merged = {}
        for row in {**theirs, **ours}:
            if row in ours and row in theirs:
                merged[row] = self.mapping(f"{name}.{row}", base.get(row, {}), ours[row], theirs[row])
            elif (kept := self.one(f"{name}.{row}", base.get(row), ours.get(row), theirs.get(row))) is not None:
                merged[row] = kept
        return merged

    def ledger(self, base: Ledger, ours: Ledger, theirs: Ledger) -> Ledger:
        """Merges entries in their order. Our new ones come last, or before the older entry that they stood before."""
        if ours == base or theirs == base:
            return self.one("the ledger", base, ours, theirs)
        was, mine, yours = ({entry.id: entry for entry in each} for each in (base, ours, theirs))
        before: dict[str, list[Entry]] = {}
        waiting: list[Entry] = []
        for entry in ours:
            if entry.id in was and entry.id in yours:
                before[entry.id], waiting = waiting, []
            elif entry.id in was:
                if kept := self.one(f"entry {entry.id}", was[entry.id], entry, None):
                    waiting.append(kept)
            elif entry.id not in yours:
                waiting.append(entry)
            elif entry != yours[entry.id]:  # Two entries without ids were numbered by the same position.
                taken = {*mine, *yours, *(each.id for each in waiting)}
                waiting.append(entry._replace(id=free_id(len(theirs), taken)))
        entries: list[Entry] = []
        for entry in theirs:
            kept = self.one(f"entry {entry.id}", was[entry.id], mine.get(entry.id), entry) if entry.id in was else entry
            entries += before.get(entry.id, ())
            if kept:
                entries.append(kept)
        return Ledger().plus([*entries, *waiting])


def _merged_unknown(*sides: Character) -> tuple[UnknownKey, ...]:
    by_location = ({key.location: key for key in each.unknown} for each in sides)
    return tuple(_Merge("ours").mapping("", *by_location).values())


def common_ground(ours: Character, theirs: Character) -> Character:
    """A base for two characters whose real one is lost. Against it, neither has removed anything."""
    choices = {key: value for key, value in ours.choices.items() if theirs.choices.get(key) == value}
    yours = {entry.id: entry for entry in theirs.ledger}
    ledger = Ledger().plus(entry for entry in ours.ledger if yours.get(entry.id) == entry)
    return Character(ours.game).with_choices(choices).with_ledger(ledger)


def merged(base: Character, ours: Character, theirs: Character, prefer: Side | None = None) -> Character:
    """Raises Disagreement if both changed one thing, unless a side is preferred."""
    if ours == base or theirs == base:
        return theirs if ours == base else ours
    if theirs.game != base.game:
        raise Disagreement(["the game"])
    merge = _Merge(prefer)
    character = (
        theirs.with_choices(merge.mapping("", base.choices, ours.choices, theirs.choices))
        .with_ledger(merge.ledger(base.ledger, ours.ledger, theirs.ledger))
        .with_campaign(merge.one("the campaign", base.campaign, ours.campaign, theirs.campaign))
        .with_unknown(_merged_unknown(base, ours, theirs))
    )
    for table in {**theirs.own, **ours.own}:
        sides = (each.own.get(table, {}) for each in (base, ours, theirs))
        character = character.with_own(table, merge.rows(f"own.{table}", *sides))
    if merge.disputed:
        raise Disagreement(merge.disputed)
    if ours.own == theirs.own and ours.campaign == theirs.campaign:
        return character
    try:
        return reread(load(base.game), character)
    except BadData as error:  # One removed a row that the other has begun to use.
        if prefer is None:
            raise Disagreement([str(error)]) from None
        return ours if prefer == "ours" else theirs
