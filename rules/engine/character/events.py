"""What an event is, and how one is stored.

An event is a small named tuple with a `happen` method. That one method judges it against the career as it then
stands, and changes the career, so an offer and the audit can't disagree.
"""

from collections.abc import Mapping
from typing import NamedTuple, Never, Protocol, TypeVar, cast

from rules.engine.schema.reading import Fields, HasRows
from rules.engine.schema.shapes import Shape
from rules.engine.sheet import Severity

C_contra = TypeVar("C_contra", contravariant=True)


class Terms(NamedTuple):
    """What an event costs, and why it may not happen. With a fault, it has happened all the same."""

    cost: int = 0
    fault: str = ""
    severity: Severity = "illegal"
    wider_rule: str = ""
    """A rule whose waiver covers this fault too."""


FREE = Terms()


class Event(Protocol[C_contra]):
    def happen(self, career: C_contra, /) -> Terms: ...


AnyEvent = Event[Never]


class _EventClass(Protocol):
    _fields: tuple[str, ...]
    _field_defaults: Mapping[str, object]

    def __call__(self, *values: object) -> AnyEvent: ...


class EventKind:
    def __init__(self, name: str, label: str, event_class: type[AnyEvent], /, **shapes: Shape[object]) -> None:
        """The names of the `shapes` are the file's keys for the event's fields, in their order."""
        self.name, self.label, self.event_class, self.shapes = name, label, event_class, shapes
        self._make = cast("_EventClass", event_class)
        keys = dict(zip(self._make._fields, shapes, strict=True))
        self.defaults = {keys[field]: default for field, default in self._make._field_defaults.items()}

    def __repr__(self) -> str:
        return self.name

    def event_of(self, fields: Fields) -> AnyEvent:
        return self._make(*[fields[key] if key in fields else self.defaults[key] for key in self.shapes])

    def fields_of(self, event: AnyEvent) -> dict[str, object]:
        return dict(zip(self.shapes, cast("tuple[object, ...]", event), strict=True))

    def checked(self, event: AnyEvent, rows: HasRows) -> AnyEvent:
        """The event as it would be read back after a save. Raises BadData if it would not be."""
        return self.event_of({key: self.shapes[key].checked(value, rows) for key, value in self.stored(event).items()})

    def stored(self, event: AnyEvent) -> dict[str, object]:
        fields = self.fields_of(event)
        return {key: value for key, value in fields.items() if key not in self.defaults or value != self.defaults[key]}

    def written(self, event: AnyEvent) -> dict[str, object]:
        return {key: self.shapes[key].write(value) for key, value in self.stored(event).items()}

    def subject_of(self, event: AnyEvent, rows: HasRows) -> str:
        fields = self.fields_of(event)
        subject = self.shapes["what"].label(fields["what"], rows) if "what" in fields else fields.get("to", "")
        return f"{fields['name']} ({subject})" if fields.get("name") else str(subject)

    def describe(self, event: AnyEvent, rows: HasRows) -> str:
        """A short name for the event, such as `Talent rank: Tracking`."""
        return f"{self.label}: {subject}" if (subject := self.subject_of(event, rows)) else self.label
