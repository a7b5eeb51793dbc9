"""A stat block's powers: what one may say, and how it is typed."""

import re
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Annotated, NamedTuple, cast

from rules.engine.career.conditions import BAR, MOST_HURTS, NATURE
from rules.engine.errors import BadData, Location
from rules.engine.fighting.stat_blocks import RollText
from rules.engine.schema.containers import ListOf, Record
from rules.engine.schema.reading import Fields, Reading
from rules.engine.schema.shapes import LABEL, Blankable, OneOf, Whole
from rules.engine.tables import Table
from rules.engine.words import fold, id_of, spelling_hint
from rules.games.earthdawn.rolling import StepRolling
from rules.games.earthdawn.tables import ARMOR, ATTRIBUTE, CONDITIONS, DEFENSE, EFFECTS

STEP = RollText(StepRolling.hint)
_SMALL = Whole(0, 99)
_MOST_POWERS = 20


class Power(NamedTuple):
    id: str
    label: str
    step: Annotated[str, STEP] = ""
    rank: Annotated[int, _SMALL] = 1
    is_cast: bool = False
    """Whether its test is Spellcasting, so that its own step gives the result."""
    against: Annotated[str, DEFENSE] = "spell_defense"
    reach: Annotated[str, OneOf("reach", ("self", "one", "several", "area"))] = "one"
    follows: str = ""
    """The attacks, with commas between, whose damage brings it without a test."""
    needs_a_wound: bool = False
    """Whether that damage has to Wound."""
    strain: Annotated[int, _SMALL] = 0
    armor: Annotated[str, Blankable(ARMOR)] = ""
    """With this, its result is damage."""
    wounds: Annotated[int, _SMALL] = 0
    """The fewest Wounds that it gives."""
    wounds_by_rank: bool = False
    knocks_down: bool = False
    heals: bool = False
    """Whether its result heals the creature, for a Recovery Test."""
    rounds: Annotated[int, _SMALL] = 0
    lasts: Annotated[str, Blankable(OneOf("time", ("rank", "result", "day", "until ended")))] = ""
    effects: Annotated[Mapping[str, int], EFFECTS] = MappingProxyType({})
    counts_as: Annotated[str, Blankable(CONDITIONS.choice)] = ""
    escape: Annotated[str, Blankable(ATTRIBUTE)] = ""
    escape_against: Annotated[str, OneOf("figure", ("result", "step"))] = "result"
    escape_difficulty: Annotated[int, _SMALL] = 0
    bars: Annotated[str, BAR] = ""
    nature: Annotated[str, NATURE] = ""
    hurts: Annotated[Sequence[int], ListOf(_SMALL, MOST_HURTS)] = ()
    """Its damage in each round; the last figure goes on."""
    each_round: bool = False
    """Whether its step is rolled for damage in each later round too."""
    lingers: bool = False
    about: str = ""
    source: str = ""

    @property
    def leaves_a_condition(self) -> bool:
        lasts = self.rounds or self.lasts
        return bool(lasts or self.effects or self.counts_as or self.escape or self.bars or self.hurts)

    @property
    def hurts_by_its_step(self) -> bool:
        """Whether the end of a round rolls its damage. The GM aims dice that are no step."""
        return self.each_round and bool(self.armor) and self.step.isdecimal()

    def comes_with(self, attack: str) -> bool:
        return fold(attack) in map(fold, self.follows.split(","))


POWERS = Table(__file__, "powers", "power", Power)


def power_of(fields: Fields) -> Power:
    """The listed power of that name, if there is one, with what the stat block says of it."""
    name = str(fields["name"])
    usual = POWERS.packaged.get(id_of(name)) or Power(id_of(name), name)
    return POWERS.with_fields(usual, {key: value for key, value in fields.items() if key in POWERS.record.fields})


class _PowerShape(Record):
    hint = "name and step, then any keys: Terror 18; rank 8"

    def __init__(self) -> None:
        super().__init__({"name": LABEL, **POWERS.record.fields}, ["name"])

    def read(self, raw: object, location: Location, reading: Reading) -> Fields:
        return super().read(self.from_text(raw, location) if isinstance(raw, str) else raw, location, reading)

    def from_text(self, text: str, location: Location = ()) -> object:
        terms, _, about = (each.strip() for each in text.partition("; about "))
        first, *others = (each.strip() for each in terms.split(";"))
        found = re.fullmatch(r"(.*?)\s+(\d*d?\d\S*)", first, re.IGNORECASE)
        fields: dict[str, object] = {"name": found[1], "step": found[2]} if found else {"name": first}
        for term in filter(None, others):
            spelled = f"{term.replace('_', ' ').lower()} "
            keys = [key for key in self.fields if spelled.startswith(f"{key.replace('_', ' ')} ")]
            if not keys:
                raise BadData(location, f'"{term[:40]}" is not known; {spelling_hint(term.split()[0], self.fields)}')
            key = max(keys, key=len)
            fields[key] = self.fields[key].from_text(term[len(key) :].strip() or "yes")
        return {**fields, "about": about} if about else fields

    def to_text(self, value: object) -> str:
        fields = cast("Fields", value)
        keys = (key for key in self.fields if key in fields and key not in ("name", "step"))
        terms = (f"{key.replace('_', ' ')} {self.fields[key].to_text(fields[key])}" for key in keys)
        return "; ".join([f"{fields['name']} {fields.get('step', '')}".strip(), *terms])


class Powers(ListOf[Fields]):
    line_label, least_lines = "Power", 2

    def __init__(self) -> None:
        super().__init__(_PowerShape(), _MOST_POWERS, between=" | ")

    def _list_of_one(self, text: str, location: Location, reading: Reading) -> list[str]:
        return [text] if text.strip() else []
