"""What the games' stat blocks share: rolls as a book prints them, and the sheet's parts."""

import re
from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Annotated, NamedTuple, Protocol, cast

from rules.engine.career import Career
from rules.engine.dice import typed_dice
from rules.engine.errors import Location, Refusal
from rules.engine.rolling import Rolling
from rules.engine.schema.containers import ListOf, MapOf, Record
from rules.engine.schema.reading import Fields, Reading, wrong_type
from rules.engine.schema.shapes import LABEL, OneOf, Shape, Whole
from rules.engine.sheet import Line, Part, Rollable, Track, Value, down_at, line
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.roll_kinds import INITIATIVE, PLAIN, Purpose, RollKind, WeaponKind
from rules.engine.tables import TableRow
from rules.engine.words import fold

AddRoll = Callable[[str, str, str, RollKind], Rollable]
"""A function that adds a typed roll to the sheet, from its id, label, text and kind."""
_ROLLS, _NO_ROLL = ("attack", "damage"), "none"
_BEFORE_A_ROLL = re.compile(rf"(?<![-+\s])\s+(?=\d|d\d|{_NO_ROLL}\b)", re.IGNORECASE)
_NO_FIGURE = ("immune", "none", "never", "na", "n/a", "", "–", "—")


class _Figure(Whole):
    """A stat block's number. 0 stands for none, as does a book's `immune` or a dash."""

    def read(self, raw: object, location: Location, reading: Reading) -> int:
        return 0 if isinstance(raw, str) and fold(raw) in _NO_FIGURE else super().read(raw, location, reading)


FIGURE = _Figure(0, 9999)


class RollText(Shape[str]):
    """Dice, or a bare number, which each game reads in its own way."""

    def __init__(self, hint: str) -> None:
        self.hint = hint

    def read(self, raw: object, location: Location, reading: Reading) -> str:
        number = int(raw) if isinstance(raw, float) and raw.is_integer() else raw
        text = str(number).strip() if type(number) in (int, str) else "?"
        text = re.sub(r"^step\s*(?=\d+$)", "", text, flags=re.IGNORECASE)
        if text and not (text.isdecimal() and len(text) <= 3 and 0 < int(text) <= 100):
            try:
                typed_dice(text)
            except Refusal:
                raise wrong_type(location, self.hint, raw) from None
        return text

    def write(self, value: object) -> object:
        return int(str(value)) if str(value).isdecimal() else value


class _Attack(Record):
    def __init__(self, roll: RollText, hint: str, options: Mapping[str, OneOf]) -> None:
        super().__init__({"name": LABEL, "attack": roll, "damage": roll, **options}, ["name"])
        self.hint, self._options = hint, options

    def from_text(self, text: str) -> object:
        chosen = {}
        for key, shape in reversed(list(self._options.items())):
            start, _, last = text.rpartition(",")
            if start and (found := shape.find(last, Reading())):
                text, chosen[key] = start, found
        pieces = _BEFORE_A_ROLL.split(text.replace("/", " ").strip())
        in_name = max(len(pieces) - len(_ROLLS), 1)
        rolls = {key: roll for key, roll in zip(_ROLLS, pieces[in_name:], strict=False) if roll.lower() != _NO_ROLL}
        return {"name": " ".join(pieces[:in_name]), **rolls, **dict(reversed(chosen.items()))}

    def to_text(self, value: object) -> str:
        fields = cast("Fields", value)
        name, rolls = str(fields["name"]), [str(fields.get(key) or _NO_ROLL) for key in _ROLLS]
        while rolls[-1:] == [_NO_ROLL] and not _BEFORE_A_ROLL.search(name):
            rolls.pop()
        chosen = [str(fields[key]).replace("_", " ") for key in self._options if key in fields]
        return ", ".join([" ".join([name, *rolls]), *chosen])


class Attacks(ListOf[Fields]):
    """A stat block's attacks. The `options` are the keys that one may have besides its name and its rolls."""

    line_label, least_lines = "Attack", 3

    def __init__(self, roll: RollText, example: str, **options: OneOf) -> None:
        super().__init__(_Attack(roll, f"name, attack and damage: {example}", options), 12, between=" | ")


DICE = RollText("dice, such as d20+2")
ATTACKS = Attacks(DICE, "Bite d20+4 1d6, or Breath none 3d6")
TESTS = MapOf(LABEL, DICE, "such as: perception d20+2, will d20")


class StatBlock(TableRow, Protocol):
    """What every game's stat block has."""

    @property
    def initiative(self) -> str: ...
    @property
    def attacks(self) -> Sequence[Fields]: ...
    @property
    def tests(self) -> Mapping[str, str]: ...
    @property
    def about(self) -> str: ...


class Listing(NamedTuple):
    """A stat block as a bestiary lists it."""

    summary: str
    kind: str = ""
    strength: int = 0
    """0 if it is not rated."""


class PlainBlock(NamedTuple):
    id: str
    label: str
    hit_points: Annotated[int, FIGURE] = 0
    armor_class: Annotated[int, FIGURE] = 0
    attacks: Annotated[Sequence[Fields], ATTACKS] = ()
    initiative: Annotated[str, DICE] = ""
    tests: Annotated[Mapping[str, str], TESTS] = MappingProxyType({})
    about: str = ""
    source: str = ""


def figures_of(block: StatBlock, sheet: SheetBuilder, *names: str, if_none: int | None = None) -> list[Value]:
    """The block's figures of those names. One that it lacks is left out, unless there is a number `if_none`."""
    values = []
    for name in names:
        if (figure := getattr(block, name) or if_none) is not None:
            values.append(sheet.total(name, name.replace("_", " ").title(), Part("Its figure", figure, block.source)))
    return values


def derive_rolls(block: StatBlock, sheet: SheetBuilder, add_roll: AddRoll, *more: tuple[str, str, RollKind]) -> None:
    """Adds the block's rolls. Each of `more` is a label, a roll's text and its kind."""
    lines = []

    def add(prefix: str, label: str, text: object, kind: RollKind) -> Rollable | None:
        if not text:
            return None
        test = add_roll(prefix, label, str(text), kind)
        lines.append(Line(label, test.values or ("", str(test.dice)), source=block.source))
        return test

    add("initiative", "Initiative", block.initiative, INITIATIVE)
    for position, attack in enumerate(block.attacks):
        weapon = WeaponKind(str(attack.get("weapon", WeaponKind.MELEE)))
        hit, harm = (
            add(f"weapon_{position}_{roll}", f"{attack['name']} {roll}", attack.get(roll), RollKind(purpose, weapon))
            for roll, purpose in (("attack", Purpose.ATTACK), ("damage", Purpose.DAMAGE))
        )
        armor = str(attack.get("armor", ""))
        if harm:
            sheet.rollables[harm.id] = harm._replace(armor=armor)
        if hit:
            against, leads_to = str(attack.get("against", "")), harm.id if harm else ""
            sheet.rollables[hit.id] = hit._replace(against=against, armor=armor, leads_to=leads_to)
    for label, text, kind in more:
        add(label.lower(), label, text, kind)
    for position, (name, text) in enumerate(block.tests.items()):
        add(f"test_{position}", name.capitalize(), text, PLAIN)
    sheet.grid("Rolls", ("", "Dice"), lines)


def derive_plain_block(block: StatBlock, career: Career, sheet: SheetBuilder, defenses: Sequence[str]) -> None:
    """For a block with `hit_points`, whose rolls are plain dice."""
    hit_points, at_a_glance = figures_of(block, sheet, "hit_points"), figures_of(block, sheet, *defenses)
    sheet.figures("Figures", *hit_points, *at_a_glance)
    sheet.glance += map(line, at_a_glance)
    size = hit_points[0].whole if hit_points else None
    sheet.tracks.append(Track("Damage", career.damage, size, "taken", fallen=down_at(career.damage, size)))
    derive_rolls(block, sheet, lambda *roll: Rolling().test_of(sheet, career.character, *roll))
