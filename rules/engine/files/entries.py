"""A ledger to and from a file's data."""

from datetime import date, time
from functools import cache
from typing import cast

from rules.engine.career import Career
from rules.engine.career.history import LedgerRules
from rules.engine.character.events import EventKind
from rules.engine.character.ledger import MOST_ENTRIES, UNSTAMPED, Entry, Ledger, Stamp, free_id
from rules.engine.errors import Location
from rules.engine.schema.containers import Record
from rules.engine.schema.reading import Reading, as_list, as_mapping
from rules.engine.schema.shapes import Day, IfItFits, Shape, Text, TimeOfDay, Unfit

_ENVELOPE: dict[str, Shape[object]] = {
    "kind": Text(),
    "note": Text(),
    "date": Day(),
    "time": IfItFits(TimeOfDay()),
    "by": IfItFits(Text()),
    "id": IfItFits(Text(40, required=True)),
}


@cache
def _record_of(kind: EventKind) -> Record:
    shapes = {key: IfItFits(shape) if key in kind.defaults else shape for key, shape in kind.shapes.items()}
    return Record({**_ENVELOPE, **shapes}, [key for key in kind.shapes if key not in kind.defaults])


def _kind_of(raw: object, rules: LedgerRules[Career], location: Location) -> EventKind:
    name = as_mapping(raw, location).get("kind")
    if not isinstance(name, str) or name not in rules.kinds:
        name = str(Record({"kind": rules.choice}, ["kind"]).read(raw, location, Reading())["kind"])
    return rules.kinds[name]


def _read_entry(raw: object, rules: LedgerRules[Career], location: Location, reading: Reading) -> Entry:
    kind = _kind_of(raw, rules, location)
    record = _record_of(kind)
    fields, unknown = {}, []
    for key, value in record.read(raw, location, reading).items():
        if isinstance(value, Unfit):
            unknown.append((key, value.value))
        elif key in record.fields:
            fields[key] = value
        else:
            unknown.append((key, value))
    stamp = UNSTAMPED
    if "date" in fields or "time" in fields or "by" in fields:
        day, moment = cast("date | None", fields.get("date")), cast("time | None", fields.get("time"))
        stamp = Stamp(day, moment, str(fields.get("by", "")))
    entry_id, note = str(fields.get("id", "")), str(fields.get("note", ""))
    return Entry(entry_id, kind, kind.event_of(fields), note, stamp, tuple(unknown))


def read_ledger(raw: object, rules: LedgerRules[Career], location: Location, reading: Reading) -> Ledger:
    items = as_list(raw, location, MOST_ENTRIES)
    entries = [_read_entry(item, rules, (*location, index), reading) for index, item in enumerate(items)]
    taken = {entry.id for entry in entries}
    seen = {""}
    for position, entry in enumerate(entries):
        if entry.id in seen:  # It has none, or its line is a copy of another.
            entries[position] = Entry(free_id(position, taken), *entry[1:])
        seen.add(entry.id)
    return Ledger().plus(entries)


def entry_data(entry: Entry, position: int | None = None) -> dict[str, object]:
    """An id that is only the line's number is left out, so that a hand-typed ledger stays as is."""
    day, moment, author = entry.stamp
    data: dict[str, object] = {"date": day} if day else {}
    data |= {"kind": entry.kind.name, **entry.kind.written(entry.event)}
    is_implied = position is not None and entry.id == str(position + 1)
    rest = {"note": entry.note, "time": moment, "by": author, "id": "" if is_implied else entry.id}
    return {**data, **{key: value for key, value in rest.items() if value}, **dict(entry.unknown)}
