"""Earthdawn's stat blocks."""

from collections.abc import Mapping, Sequence
from functools import partial
from types import MappingProxyType
from typing import Annotated, NamedTuple

from rules.engine.career import Career
from rules.engine.fighting.stat_blocks import FIGURE, Attacks, RollText, derive_rolls, figures_of
from rules.engine.schema.containers import MapOf
from rules.engine.schema.reading import Fields
from rules.engine.schema.shapes import LABEL
from rules.engine.sheet import Line, Part, Track, fallen_at
from rules.engine.sheet.builder import SheetBuilder
from rules.engine.sheet.roll_kinds import KNOCKDOWN
from rules.engine.tables import Table
from rules.games.earthdawn.rolling import StepRolling
from rules.games.earthdawn.tables import ARMOR, DEFENSE

_NEVER = 1_000_000
"""The figure that stands in for a rating that is not given, or that the creature is immune to."""
_STEP = RollText(StepRolling.hint)
_ATTACKS = Attacks(_STEP, "Bite 12 9, or Gaze 9 6, spell defense, mystic", against=DEFENSE, armor=ARMOR)


class Creature(NamedTuple):
    id: str
    label: str
    initiative: Annotated[str, _STEP] = ""
    attacks: Annotated[Sequence[Fields], _ATTACKS] = ()
    physical_defense: Annotated[int, FIGURE] = 0
    spell_defense: Annotated[int, FIGURE] = 0
    social_defense: Annotated[int, FIGURE] = 0
    physical_armor: Annotated[int, FIGURE] = 0
    mystic_armor: Annotated[int, FIGURE] = 0
    death_rating: Annotated[int, FIGURE] = 0
    unconsciousness_rating: Annotated[int, FIGURE] = 0
    wound_threshold: Annotated[int, FIGURE] = 0
    knockdown: Annotated[str, _STEP] = ""
    tests: Annotated[Mapping[str, str], MapOf(LABEL, _STEP, "such as: perception 6, strength 8")] = MappingProxyType({})
    about: str = ""
    source: str = ""


CREATURES = Table(__file__, "creatures", "stat block", Creature)


def derive_creature(block: Creature, career: Career, sheet: SheetBuilder) -> None:
    defenses = figures_of(block, sheet, "physical_defense", "spell_defense", "social_defense", if_none=0)
    armor = figures_of(block, sheet, "physical_armor", "mystic_armor", if_none=0)
    ratings = figures_of(block, sheet, "death_rating", "unconsciousness_rating", "wound_threshold", if_none=_NEVER)
    sheet.figures("Figures", *defenses, *armor, *(each for each in ratings if each.number < _NEVER / 2))
    sheet.glance += [Line("Defense", tuple(defenses), "{}/{}/{}"), Line("Armor", tuple(armor), "{}/{}")]
    damage = sheet.total("damage", "Damage", Part("Taken", career.damage)).whole
    death, unconsciousness, _ = ratings
    fallen = fallen_at(damage, unconsciousness.number, death.number)
    sheet.tracks.append(Track("Damage", damage, death.whole if block.death_rating else None, "taken", fallen=fallen))
    if block.wound_threshold:
        sheet.tracks.append(Track("Wounds", career.wounds, None, "taken"))
    add_roll = partial(StepRolling().test_of, sheet, career.character)
    derive_rolls(block, sheet, add_roll, ("Knockdown", block.knockdown, KNOCKDOWN))
