"""Quest of Destiny in a fight."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Annotated, NamedTuple

from rules.engine.actions.context import Action
from rules.engine.career import Career
from rules.engine.character import Character
from rules.engine.fighting import NO_ARMOR, Fighting, PlainFighting, stat_blocks
from rules.engine.fighting.moves import Manner, Move
from rules.engine.fighting.stat_blocks import ATTACKS, DICE, FIGURE, TESTS, derive_plain_block
from rules.engine.schema.reading import Fields
from rules.engine.schema.shapes import OneOf
from rules.engine.sheet import Rollable, Sheet
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.roll_kinds import SAVE
from rules.engine.tables import Table
from rules.games.quest_of_destiny.actions import TakeHit
from rules.games.quest_of_destiny.book import DEFENSES


class Creature(NamedTuple):
    id: str
    label: str
    hit_points: Annotated[int, FIGURE] = 0
    armor_class: Annotated[int, FIGURE] = 0
    attacks: Annotated[Sequence[Fields], ATTACKS] = ()
    initiative: Annotated[str, DICE] = ""
    fortitude: Annotated[int, FIGURE] = 0
    reflex: Annotated[int, FIGURE] = 0
    will: Annotated[int, FIGURE] = 0
    damage_reduction: Annotated[int, FIGURE] = 0
    tests: Annotated[Mapping[str, str], TESTS] = MappingProxyType({})
    about: str = ""
    source: str = ""


class _Fighting(Fighting[Creature]):
    creatures = Table(stat_blocks.__file__, "creatures", "stat block", Creature)
    former_keys = MappingProxyType({**PlainFighting.former_keys, "physical_armor": "damage_reduction"})
    usual_armor = "physical"
    armor = OneOf("armor", (usual_armor, NO_ARMOR))
    about_armor = "Damage Reduction comes off physical damage: slashing, chopping, bludgeoning and piercing."

    def derive_block(self, block: Creature, career: Career, sheet: SheetBuilder) -> None:
        derive_plain_block(block, career, sheet, ("armor_class", *DEFENSES, "damage_reduction"))

    def hit(self, damage: int, armor: str, note: str = "", manner: Manner = Manner.HARM) -> Action:
        return TakeHit(damage, armor != NO_ARMOR, note)

    def move_of(self, test: Rollable, character: Character, sheet: Sheet) -> Move:
        move = super().move_of(test, character, sheet)
        return move._replace(counts="d10s") if test.kind == SAVE else move


FIGHTING = _Fighting()
