"""A creature's or a townsman's figures, as a book prints them."""

import re
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Annotated, NamedTuple, cast

from rules.engine.character import Character
from rules.engine.dice import typed_dice
from rules.engine.errors import Location, Refusal
from rules.engine.game import Game
from rules.engine.rolling import Rolling
from rules.engine.schema.containers import ListOf, MapOf, Record
from rules.engine.schema.reading import Fields, Reading, wrong_type
from rules.engine.schema.shapes import LABEL, Shape, Whole
from rules.engine.sheet import Line, Part, Sheet, Track, Value, fallen_at
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.roll_kinds import (
    INITIATIVE,
    KNOCKDOWN,
    PLAIN,
    Purpose,
    RollKind,
    WeaponKind,
)

_FIGURE = Whole(0, 9999)
_NEVER = 1_000_000
"""The figure that stands in for a rating that is not given, or that the creature is immune to."""
_ROLLS, _NO_ROLL = ("attack", "damage"), "none"
_BEFORE_A_ROLL = re.compile(rf"(?<![-+\s])\s+(?=\d|d\d|{_NO_ROLL}\b)", re.IGNORECASE)


class RollText(Shape[str]):
    hint = "a step, or dice such as 2d6+1"

    def read(self, raw: object, location: Location, reading: Reading) -> str:
        text = str(raw).strip() if type(raw) in (int, str) else "?"
        if text and not (text.isdecimal() and len(text) <= 3 and 0 < int(text) <= 100):
            try:
                typed_dice(text)
            except Refusal:
                raise wrong_type(location, self.hint, raw) from None
        return text

    def write(self, value: object) -> object:
        return int(str(value)) if str(value).isdecimal() else value


class _Attack(Record):
    hint = "its name, then its attack and its damage: Bite 12 9, or Breath none 9"

    def __init__(self) -> None:
        super().__init__({"name": LABEL, "attack": RollText(), "damage": RollText()}, ["name"])

    def from_text(self, text: str) -> object:
        pieces = _BEFORE_A_ROLL.split(text.replace("/", " "))
        in_name = max(len(pieces) - len(_ROLLS), 1)
        rolls = zip(_ROLLS, pieces[in_name:], strict=False)
        return {"name": " ".join(pieces[:in_name]), **{key: roll for key, roll in rolls if roll.lower() != _NO_ROLL}}

    def to_text(self, value: object) -> str:
        fields = cast("Fields", value)
        name, rolls = str(fields["name"]), [str(fields.get(key) or _NO_ROLL) for key in _ROLLS]
        while rolls[-1:] == [_NO_ROLL] and not _BEFORE_A_ROLL.search(name):
            rolls.pop()
        return " ".join([name, *rolls])


class _Attacks(ListOf[Fields]):
    line_label, least_lines = "Attack", 3


class StatBlock(NamedTuple):
    id: str
    label: str
    initiative: Annotated[str, RollText()] = ""
    attacks: Annotated[Sequence[Fields], _Attacks(_Attack(), 12, between=" | ")] = ()
    physical_defense: Annotated[int, _FIGURE] = 0
    spell_defense: Annotated[int, _FIGURE] = 0
    social_defense: Annotated[int, _FIGURE] = 0
    physical_armor: Annotated[int, _FIGURE] = 0
    mystic_armor: Annotated[int, _FIGURE] = 0
    death_rating: Annotated[int, _FIGURE] = 0
    unconsciousness_rating: Annotated[int, _FIGURE] = 0
    wound_threshold: Annotated[int, _FIGURE] = 0
    knockdown: Annotated[str, RollText()] = ""
    tests: Annotated[Mapping[str, str], MapOf(LABEL, RollText(), "such as: perception 6, strength 8")] = (
        MappingProxyType({})
    )
    about: str = ""
    source: str = ""


def _tests(block: StatBlock, character: Character, rolling: Rolling, sheet: SheetBuilder) -> None:
    def add(prefix: str, label: str, text: object, kind: RollKind = PLAIN) -> Line | None:
        if not text:
            return None
        test = rolling.test_of(sheet, character, prefix, label, str(text), kind)
        return Line(label, test.values or ("", str(test.dice)), source=block.source)

    lines = [add("initiative", "Initiative", block.initiative, INITIATIVE)]
    for location, attack in enumerate(block.attacks):
        hit, harm = f"weapon_{location}_attack", f"weapon_{location}_damage"
        lines.append(
            add(hit, f"{attack['name']} attack", attack.get("attack"), RollKind(Purpose.ATTACK, WeaponKind.MELEE))
        )
        lines.append(
            add(harm, f"{attack['name']} damage", attack.get("damage"), RollKind(Purpose.DAMAGE, WeaponKind.MELEE))
        )
        if hit in sheet.rollables and harm in sheet.rollables:
            sheet.rollables[hit] = sheet.rollables[hit]._replace(leads_to=harm)
    lines.append(add("knockdown", "Knockdown", block.knockdown, KNOCKDOWN))
    lines += [
        add(f"test_{location}", name.capitalize(), text) for location, (name, text) in enumerate(block.tests.items())
    ]
    sheet.grid("Rolls", ("", "Dice"), filter(None, lines))


def sheet_of_block(game: Game, block: StatBlock, state: Character) -> Sheet:
    """Derives a stat block's sheet. `state` has no choices; its ledger holds the damage and the conditions."""
    career = game.ledger.career(state)
    sheet = SheetBuilder(career.effects())

    def figures(*names: str, if_none: int = 0) -> tuple[Value, ...]:
        parts = {name: Part("Its figure", getattr(block, name) or if_none, block.source) for name in names}
        return tuple(sheet.total(name, name.replace("_", " ").title(), part) for name, part in parts.items())

    defenses, armor = (
        figures("physical_defense", "spell_defense", "social_defense"),
        figures("physical_armor", "mystic_armor"),
    )
    ratings = figures("death_rating", "unconsciousness_rating", "wound_threshold", if_none=_NEVER)
    sheet.figures("Figures", *defenses, *armor, *(each for each in ratings if each.number < _NEVER / 2))
    sheet.glance += [Line("Defense", defenses, "{}/{}/{}"), Line("Armor", armor, "{}/{}")]
    damage, (death, out, _) = sheet.total("damage", "Damage", Part("Taken", career.damage)).whole, ratings
    fallen = fallen_at(damage, out.number, death.number)
    sheet.tracks.append(Track("Damage", damage, death.whole if block.death_rating else None, "taken", fallen=fallen))
    if block.wound_threshold:
        sheet.tracks.append(Track("Wounds", career.wounds, None, "taken"))
    _tests(block, state, game.rolling, sheet)
    sheet.prose("Notes", (block.label, block.about, block.source))
    finished = sheet.finished(state.name, block.label, game.title)
    return finished._replace(conditions=tuple(career.conditions.values()), round=career.round)
