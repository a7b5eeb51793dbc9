"""What using a thing does, as a file holds it and as a GM types it."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple, cast

from rules.engine.schema.containers import ListOf, MapOf, Record
from rules.engine.schema.reading import Fields
from rules.engine.schema.shapes import Flag, OneOf, Shape, Text, Whole
from rules.engine.sheet.effects import effects_text
from rules.engine.words import counted, joined

_MOST_USAGES = 4
_DURATIONS = {
    "test": "on the next test",
    "round": "this round",
    "rank": "for a round per thread rank",
    "day": "today",
}


class Usage(NamedTuple):
    gives: Mapping[str, int] = MappingProxyType({})
    lasts: str = ""
    """How long its condition lasts. One that gives something lasts for a test, unless this says otherwise."""
    spent: bool = False
    strain: int = 0
    takes_recovery: bool = False
    daily: int = 0
    """How often a day it can be used; 0 for no limit."""
    scales: bool = False
    """Whether its Strain can be taken several times over, for as many times its effects."""
    shared: bool = False
    """Whether it can be given to someone else."""
    wounds: int = 0
    """The Wounds that it mends."""
    step: int = 0
    """The step at which it heals someone who has no Recovery Test left."""
    revives: str = ""
    """For a thing that is only for the dead, how many of their Recovery Tests they make: one or all."""
    potion: bool = False
    """Whether it is one of those of which only the strongest helps a Recovery Test."""
    stops_poison: bool = False
    against_foes: bool = False
    """Whether what it gives counts only against those at whom it is aimed."""
    effect: str = ""
    """For an attack, its damage as a spell's is written."""
    test: str = "thrown"
    """For an attack, whether it is thrown at one or cast at several."""

    @staticmethod
    def of(stored: Fields) -> "Usage":
        return Usage._make(stored.get(name, usual) for name, usual in Usage._field_defaults.items())

    @property
    def duration(self) -> str:
        return self.lasts or ("test" if self.gives else "")

    @property
    def subject(self) -> str:
        """What tells it from a thing's other uses."""
        if self.effect:
            return "its attack"
        return next(iter(self.gives), "healing").replace("_", " ")

    @property
    def gift_text(self) -> str:
        return f"{effects_text(self.gives)} {_DURATIONS[self.duration]}" if self.gives else ""

    @property
    def text(self) -> str:
        """What it does and what it takes, in a few words."""
        tests = {"one": "a Recovery Test", "all": "all their Recovery Tests"}.get(self.revives)
        return joined(
            "; ",
            f"the dead make {tests}" if tests else "",
            f"mends {counted(self.wounds, 'Wound')}" if self.wounds else "",
            f"{self.test}, for {self.effect}" if self.effect else "",
            "stops poison" if self.stops_poison else "",
            self.gift_text,
            f"with no Recovery Test left, heals step {self.step}" if self.step else "",
            "takes a Recovery Test" if self.takes_recovery else "",
            f"{self.strain} Strain" if self.strain else "",
            f"{self.daily} a day" if self.daily else "",
        )


class UsageShape(Record):
    hint = "such as: recovery 8; wounds 1; spent; shared; strain 1; lasts round"

    def __init__(self, effects: MapOf[int]) -> None:
        few = Whole(0, 99)
        shapes: dict[str, Shape[object]] = {
            "gives": effects,
            "lasts": OneOf("time", _DURATIONS.keys()),
            "effect": Text(),
            "test": OneOf("test", ("thrown", "cast")),
            "revives": OneOf("number of tests", ("one", "all")),
            **dict.fromkeys(("spent", "takes_recovery", "scales", "shared"), Flag()),
            **dict.fromkeys(("potion", "stops_poison", "against_foes"), Flag()),
            **dict.fromkeys(("strain", "daily", "wounds", "step"), few),
        }
        super().__init__(shapes)

    def from_text(self, text: str) -> object:
        """Reads pieces with semicolons between: a flag's name, a key and its value, or else the effects."""
        fields: dict[str, object] = {}
        for piece in filter(None, map(str.strip, text.split(";"))):
            flag = piece.lower().replace(" ", "_")
            key, _, value = piece.partition(" ")
            key = key.lower()
            if isinstance(self.fields.get(flag), Flag):
                fields[flag] = True
            elif key in self.fields:
                fields[key] = self.fields[key].from_text(value)
            else:
                fields["gives"] = self.fields["gives"].from_text(piece)
        return fields

    def to_text(self, value: object) -> str:
        pieces = []
        for key, item in cast("Fields", value).items():
            if not item or (shape := self.fields.get(key)) is None:
                continue
            if isinstance(shape, Flag):
                pieces.append(key.replace("_", " "))
            else:
                pieces.append(joined(" ", "" if key == "gives" else key, shape.to_text(item)))
        return "; ".join(pieces)


class Usages(ListOf[Fields]):
    line_label = "Use"
    least_lines = 2

    def __init__(self, effects: MapOf[int]) -> None:
        super().__init__(UsageShape(effects), _MOST_USAGES, between=" | ")
