"""edd2 in a fight."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Annotated, NamedTuple

from rules.engine.career import Career
from rules.engine.character import Character
from rules.engine.dice import typed_dice
from rules.engine.fighting import Fighting
from rules.engine.fighting.moves import Move
from rules.engine.fighting.stat_blocks import FIGURE, Attacks, RollText, derive_rolls, figures_of
from rules.engine.schema.containers import MapOf
from rules.engine.schema.reading import Fields
from rules.engine.schema.shapes import LABEL
from rules.engine.sheet import Fallen, Part, Rollable, Sheet, Track, line
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.roll_kinds import INITIATIVE, Purpose, RollKind
from rules.engine.tables import Table
from rules.games.edd2.actions import USUAL_DIFFICULTY
from rules.games.edd2.rolling import pool_of

_POOL = RollText("dice of which the best counts, such as 2d6")


class Creature(NamedTuple):
    id: str
    label: str
    hit_dice: Annotated[int, FIGURE] = 0
    armor: Annotated[int, FIGURE] = 0
    attacks: Annotated[Sequence[Fields], Attacks(_POOL, "Spear 1d6 1, for one die and 1 point")] = ()
    move: Annotated[int, FIGURE] = 0
    initiative: Annotated[str, _POOL] = ""
    tests: Annotated[Mapping[str, str], MapOf(LABEL, _POOL, "such as: save 2d6")] = MappingProxyType({})
    about: str = ""
    source: str = ""


def _derive_rolls(block: Creature, sheet: SheetBuilder) -> None:
    def add_roll(name: str, label: str, text: str, kind: RollKind) -> Rollable:
        dice = typed_dice(f"d{max(int(text), 2)}" if text.isdecimal() else text)
        if set(dice.sides) == {6} and not dice.bonus and kind.purpose is not Purpose.DAMAGE and kind != INITIATIVE:
            count = sheet.total(name, label, Part("Its dice", len(dice.sides), block.source))
            dice = pool_of(count.whole)
        sheet.rollables[name] = Rollable(name, label, dice, (), kind=kind)
        return sheet.rollables[name]

    # A bare number for damage is that many points, and is not rolled.
    points = {
        position: int(damage)
        for position, attack in enumerate(block.attacks)
        if (damage := str(attack.get("damage", ""))).isdecimal() and attack.get("attack")
    }
    attacks = [{**each, "damage": ""} if at in points else each for at, each in enumerate(block.attacks)]
    derive_rolls(block._replace(attacks=attacks), sheet, add_roll)
    for position, damage_points in points.items():
        name = f"weapon_{position}_attack"
        sheet.rollables[name] = sheet.rollables[name]._replace(damage=damage_points)
    sheet.prose("Damage", *((str(attacks[at]["name"]), str(amount), block.source) for at, amount in points.items()))


class _Fighting(Fighting[Creature]):
    creatures = Table(__file__, "creatures", "stat block", Creature)
    former_keys = MappingProxyType({"death_rating": "hit_dice", "physical_defense": "armor"})
    defense = "armor"

    def derive_block(self, block: Creature, career: Career, sheet: SheetBuilder) -> None:
        hit_dice, at_a_glance = figures_of(block, sheet, "hit_dice"), figures_of(block, sheet, "armor", "move")
        sheet.figures("Figures", *(line(each, "HD") for each in hit_dice), *at_a_glance)
        sheet.glance += map(line, at_a_glance)
        size = hit_dice[0].whole if hit_dice else None
        fallen = Fallen.DYING if size and career.damage >= size else None
        sheet.tracks.append(Track("Damage", career.damage, size, "taken", fallen=fallen))
        _derive_rolls(block, sheet)

    def move_of(self, test: Rollable, character: Character, sheet: Sheet) -> Move:
        move = super().move_of(test, character, sheet)
        if test.kind.purpose is Purpose.ATTACK:
            return move._replace(about=f"It does {test.damage} damage." if test.damage else "")
        return move._replace(difficulty=USUAL_DIFFICULTY) if test.dice.counts != "sum" else move


FIGHTING = _Fighting()
